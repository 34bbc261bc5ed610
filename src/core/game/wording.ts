import type { Calendar } from '../calendar/calendar'
import type { Die } from '../dice/dice'

/** All that a fact's wording is given, besides the fact as its reader may see it. */
export interface Voice {
  /** The entry's character. */
  name: string
  /** They are a mob. */
  many?: boolean
  calendar: Calendar
}

export interface Words {
  story: string
  details: string[]
  spotlight?: Spotlight
}

/** How the player display shows an entry large. */
export interface Spotlight {
  caption: string
  verdict: string
  tone: 'good' | 'bad' | 'plain'
  /** Reads as: dice, "+ 5 =", "12", "against 9". */
  roll: { dice: Die[]; sum: string; total: string; against: string } | null
  note: string
}

export type Detail = string | false | null | undefined

/** Builds `Words`, dropping empty details, such as those that the reader may not see. */
export function say(story: string, details: Detail[] = [], large?: Partial<Spotlight>): Words {
  const words = { story, details: details.filter((detail): detail is string => Boolean(detail)) }
  return large ? { ...words, spotlight: { ...plainSpotlight(story), ...large } } : words
}

const LONGEST_HEADLINE = 90

export function plainSpotlight(story: string): Spotlight {
  const long = story.length > LONGEST_HEADLINE
  return { caption: '', verdict: long ? '' : story, tone: 'plain', roll: null, note: long ? story : '' }
}
