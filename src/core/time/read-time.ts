// The one grammar for every field that takes a time. It reads a whole phrase, or says where it stopped.
import type { Calendar } from '../calendar/calendar'
import { weekdayOf } from '../calendar/dates'
import { sunOn } from '../calendar/seasons'
import type { Roller } from '../dice/dice'
import { readPhrase, type Part, type Phrase } from '../dice/phrase'
import { rollPhrase, type FreeRoll } from '../dice/roll-phrase'
import { refuse } from '../refusal'
import { count, LIMITS, listed, present } from '../words'
import { DAY, dayOf, lengthWords, LONGEST_SKIP, momentWords, NOON } from './minutes'
import { cuts, folded, isName, type TimeContext } from './phrase'
import { dayReader, type Day } from './read-day'
import { EVENING, hourIn, type Hour } from './read-hour'
import { endOf, durationsIn, type Duration } from './read-length'

export interface Reading {
  /** A length keeps its distance from now when the clock is corrected. A date stays where it is. */
  kind: 'length' | 'date'
  at: number
  /** For the journal. */
  rolls: FreeRoll[]
  /** How it was read: "3 days, to Day 4, 08:00". For dice it gives their range, never their result. */
  echo: string
  /** Whether it says more than a day: an hour, or hours from now. */
  timed: boolean
}

export interface TimeOptions {
  /** No player will read the phrase itself, so it may name a hidden event. */
  unquoted?: boolean
  /** It may name today, or a day gone by. */
  past?: boolean
}

/** A phrase understood, with its dice still to roll. */
type Meaning = Relative | { day: Day | null; hour: Hour | null }

interface Relative {
  durations: Duration[]
  hour?: Hour
}

const LEAD = /^(?:(?:skip|wait|to|until|till|til|for|in|at|on|by|after|the|next|this) |\+ ?)/
const MOST_LEADS = 6
const LEADS_TO_HOUR = /\b(?:to|until|till|til|at|by) $/

/**
 * The phrase with its leading small words dropped, most dropped first. All are tried, since a name may start with one.
 */
function withoutLeads(phrase: string): { lead: string; rest: string }[] {
  const ways = [{ lead: '', rest: phrase }]
  for (let word; ways[0] && ways.length <= MOST_LEADS && (word = LEAD.exec(ways[0].rest)?.[0]);)
    ways.unshift({ lead: ways[0].lead + word, rest: ways[0].rest.slice(word.length) })
  return ways
}

/** An hour of the night after a day, so hours past midnight fall on the next day. */
function nightHour(phrase: string): Hour | null {
  const hour = phrase ? (hourIn(`${phrase} at night`, true) ?? hourIn(phrase, true)) : () => EVENING
  return hour && ((sun) => hour(sun) + (hour(sun) < NOON ? DAY : 0))
}

/** The hour beside a day: "at 9", "morning", "night at 11", "evening at 7". */
function hourBeside(phrase: string, certain: boolean): Hour | null {
  const [, part, at, rest = ''] =
    /^(?:(?:in the |at )?(night|morning|afternoon|evening)(?: |$))?(at )?(.*)$/.exec(phrase) ?? []
  if (part === 'night') return nightHour(rest)
  if (part) return hourIn(rest ? `${rest} in the ${part}` : part, true)
  return hourIn(rest, certain || Boolean(at))
}

function meaningOf(
  context: TimeContext,
  dayIn: (phrase: string) => Day | null,
  lead: string,
  said: string,
): Meaning | null {
  const certain = LEADS_TO_HOUR.test(lead)
  if (said === 'tonight' && context.clock.minute % DAY >= EVENING) return { day: null, hour: () => 0 }
  const phrase = said.replace(/^(?:(.+) )?tonight\b/, (_, hour?: string) => `today night${hour ? ` ${hour}` : ''}`)
  const hour = hourIn(phrase, certain)
  if (hour) return { day: null, hour }
  const one = /\b(?:next|the) $/.test(lead) && /^[a-z]{3,}$/.test(phrase) && !/^(night|moon)$|s$/.test(phrase)
  const durations = durationsIn(one ? `1 ${phrase}` : phrase, !certain && !/\b(?:on|the) $/.test(lead))
  if (durations) return { durations }
  for (const [head, tail] of cuts(phrase)) {
    const after = tail ? hourBeside(tail, false) : null
    const day = (after || !tail) && dayIn(head)
    if (day) return { day, hour: after }
    const days = after && durationsIn(head, false)
    if (after && days?.every(({ unit }) => unit !== 'hour' && unit !== 'minute'))
      return { durations: days, hour: after }
    const before = tail ? hourIn(head, certain) : null
    const later = before && dayIn(tail.replace(/^(?:on|of) (?:the )?/, ''))
    if (later) return { day: later, hour: before }
  }
  return null
}

const EXAMPLES = '"3 days", "dawn", "14:30", "day 22" or "the full moon"'

function reader(context: TimeContext): (text: string) => Meaning | null {
  const dayIn = dayReader(context)
  return (text) => {
    for (const { lead, rest } of withoutLeads(folded(text).replace(/ (?:later|from now)$/, ''))) {
      const meaning = meaningOf(context, dayIn, lead, rest)
      if (meaning) return meaning
    }
    return null
  }
}

/** Parses a phrase. Hidden events are tried last, so that one never changes what a phrase would otherwise mean. */
function understand(context: TimeContext, typed: string, field: string): Meaning & { secret: boolean } {
  if (typed.length > LIMITS.name) refuse('limit', `"${field}" must be at most ${LIMITS.name} characters.`)
  const phrase = typed.trim().replace(/\s+/g, ' ')
  const open = Object.entries(context.events ?? {}).filter(([, { hidden }]) => !hidden)
  const known = reader({ ...context, events: Object.fromEntries(open) })(phrase)
  if (known) return { ...known, secret: false }
  const read = reader(context)
  const meaning = read(phrase)
  if (meaning) return { ...meaning, secret: true }
  const unread = cuts(phrase).find(([head, tail]) => tail && read(head))?.[1] ?? phrase
  return refuse('time', `"${field}" must be a time such as ${EXAMPLES}.${unread && ` “${unread}” is not understood.`}`)
}

function momentOf({ clock, calendar }: TimeContext, day: Day | null, hour: Hour | null): number | null {
  const now = clock.minute
  const from = (earliest: number): number | null => {
    const found = day ? day.from(earliest) : earliest
    return found === null ? null : found * DAY + (hour?.(sunOn(calendar, found)) ?? day?.hour ?? now % DAY)
  }
  const first = from(dayOf(now))
  return first !== null && first <= now && (!day || day.frequent) ? from(dayOf(now) + 1) : first
}

function arrivalWords(calendar: Calendar, at: number): string {
  return present(weekdayOf(calendar, dayOf(at))?.name, momentWords(calendar, at)).join(' ')
}

/** The minute at which the durations are over, given the total of each dice phrase. */
function endWith(
  context: TimeContext,
  { durations, hour }: Relative,
  total: (dice: Phrase) => number,
  field: string,
): number {
  const { calendar, clock } = context
  const known = durations.map(({ amount, unit }) => ({
    unit,
    amount: typeof amount === 'string' ? Math.max(0, total(readPhrase(amount, field))) : amount,
  }))
  const end = endOf(context, known)
  const at = hour && end - clock.minute <= LONGEST_SKIP ? dayOf(end) * DAY + hour(sunOn(calendar, dayOf(end))) : end
  // Dice that total 0 must not get the phrase refused, so they count as one minute.
  return durations.some(({ amount }) => typeof amount === 'string') ? Math.max(at, clock.minute + 1) : at
}

/** "2d6 days, to be rolled: 2 days to 12 days". The longest must fit, or some rolls would be refused. */
function rangeWords(context: TimeContext, meaning: Relative, field: string): string {
  const [least = 0, most = 0] = ([0, 1] as const).map(
    (side) => endWith(context, meaning, (dice) => boundsOf(dice.root)[side], field) - context.clock.minute,
  )
  checkReach(most, field)
  const parts = meaning.durations.map(({ amount, unit }) =>
    typeof amount === 'string' ? `${amount} ${unit}s` : count(amount, unit),
  )
  return `${listed(parts)}, to be rolled: ${lengthWords(least)} to ${lengthWords(most)}`
}

/** The lowest and highest totals of a phrase. Dice in a time never explode or divide. */
function boundsOf(part: Part): [number, number] {
  if (typeof part === 'number') return [part, part]
  if ('inner' in part) return boundsOf(part.inner)
  if ('kind' in part) {
    const kept = Math.min(part.count, part.keep)
    return part.kind === 'd66' ? [11, 66] : [kept, kept * part.sides]
  }
  const [[low, high], [least, most]] = [boundsOf(part.left), boundsOf(part.right)]
  if (part.operator === '×') return [low * least, high * most]
  return part.operator === '+' ? [low + least, high + most] : [low - most, high - least]
}

function checkReach(minutes: number, field: string): void {
  if (Math.abs(minutes) > LONGEST_SKIP) refuse('limit', `"${field}" must be within ${LIMITS.skipYears} years.`)
}

/** The coming moment that a GM's phrase names: a length of time, an hour, a date, an event or a phase of a moon. */
export function readTime(
  context: TimeContext,
  typed: string,
  field: string,
  roll: Roller,
  options: TimeOptions = {},
): Reading {
  const { calendar, clock } = context
  const meaning = understand(context, typed, field)
  const rolls: FreeRoll[] = []
  const rolled = (dice: Phrase): number => {
    const result = rollPhrase(roll, dice, field)
    rolls.push(result)
    return result.total
  }
  const relative = 'durations' in meaning
  const at = relative ? endWith(context, meaning, rolled, field) : momentOf(context, meaning.day, meaning.hour)
  if (at === null)
    refuse('time', `"${field}" must be a day still to come, and the calendar has no “${typed.trim()}” ahead.`)
  if (at <= clock.minute && !options.past) refuse('time', `"${field}" must be later than now, by a minute or more.`)
  checkReach(at - clock.minute, field)
  if (meaning.secret && !options.unquoted)
    refuse(
      'hidden',
      `"${field}" names a hidden event, and players may read what is typed here. Type its date: ${momentWords(calendar, at)}.`,
    )
  const [length, arrival] = [lengthWords(at - clock.minute), arrivalWords(calendar, at)]
  const kind = relative && !meaning.hour ? 'length' : 'date'
  const timed = Boolean(meaning.hour) || (relative && (at - clock.minute) % DAY !== 0)
  const plainEcho =
    kind === 'length' ? `${length}, to ${arrival}` : at > clock.minute ? `${arrival}, in ${length}` : arrival
  return {
    kind,
    at,
    rolls,
    timed,
    echo: relative && rolls.length > 0 ? rangeWords(context, meaning, field) : plainEcho,
  }
}

/** Parses a phrase without really rolling, to validate or preview it. Dice count as their highest faces. */
export function checkTime(context: TimeContext, typed: string, field: string, options?: TimeOptions): Reading {
  return readTime(context, typed, field, (sides) => sides, options)
}

/** An hour of a given day, in minutes since its midnight. */
export function readHour(calendar: Calendar, day: number, typed: string, field: string): number {
  const hour = hourIn(withoutLeads(folded(typed))[0]?.rest ?? '', true)
  if (!hour) refuse('time', `"${field}" must be an hour such as 14:30, 9 pm or dawn. “${typed}” is not understood.`)
  return hour(sunOn(calendar, day))
}

/** Someone whom a phrase may name. */
interface Named {
  name: string
  aliases?: readonly string[]
}

/** Who is meant by "until Mira is full". Null for any other phrase, and for "until the moon is full". */
export function readFull<One extends Named>(
  { moons }: Pick<TimeContext, 'moons'>,
  typed: string,
  field: string,
  characters: readonly One[],
): One[] | 'everyone' | null {
  const phrase = /^(.+) (?:is|are) full$/.exec(folded(typed))?.[1]
  if (!phrase) return null
  const ways = withoutLeads(phrase).map(({ rest }) => rest)
  const [who = ''] = ways
  if (/^(?:every(?:one|body)|all|we|party)$/.test(who)) return 'everyone'
  const called = (fits: (name: string) => boolean): One[] =>
    characters.filter(({ name, aliases = [] }) => [name, ...aliases].some(fits))
  const whole = called((name) => ways.some((way) => isName(way, name)))
  if (whole.length > 0) return whole
  if (who === 'moon' || moons.some(({ name }) => isName(who, name))) return null
  return who.split(' and ').flatMap((part) => {
    const exact = called((name) => isName(part, name))
    if (exact.length > 0) return exact
    const found = called((name) => ` ${folded(name)} `.includes(` ${part} `))
    if (found.length === 0) refuse('time', `"${field}" names "${part}", and no sorcerer here is called that.`)
    if (found.length > 1)
      refuse(
        'time',
        `"${field}" names "${part}", who could be ${listed(
          found.map(({ name }) => name),
          'or',
        )}. Type more of the name.`,
      )
    return found
  })
}
