import type { Sun } from '../calendar/seasons'
import { DAY, HOUR, NOON } from './minutes'
import { inDigits } from './phrase'

/** Minutes after a day's 00:00, which for dawn and dusk depend on the season. */
export type Hour = (sun: Sun) => number

export const EVENING = 20 * HOUR

const NAMED: [RegExp, Hour][] = [
  [/^(12 )?midnight$/, () => 0],
  [/^(dawn|sunrise|sunup|daybreak|first light)$/, ({ dawn }) => dawn],
  [/^morning$/, () => 8 * HOUR],
  [/^((12 |high )?noon|midday)$/, () => NOON],
  [/^afternoon$/, () => 15 * HOUR],
  [/^(dusk|sunset|sundown|nightfall)$/, ({ dusk }) => dusk],
  [/^evening$/, () => EVENING],
]

const HALF = /^(.+?) ?(am|pm|in the (?:morning|afternoon|evening)|at night)$/

/** Parses an hour and minute. A bare number counts only if `certain`: the words around it make it an hour. */
function clockTime(phrase: string, certain: boolean): [hours: number, minutes: number] | null {
  const [, part, side, of] =
    /^(?:a )?(half|quarter|[1-5]?\d(?= past| min))(?: minutes?)? (past|to) (\d\d?)$/.exec(phrase) ?? []
  if (part && !(part === 'half' && side === 'to'))
    return [Number(of), (part === 'half' ? 30 : part === 'quarter' ? 15 : Number(part)) * (side === 'to' ? -1 : 1)]
  const [, hours, minutes = 0] =
    /^(\d\d?)(?:[:.]([0-5]\d)| ?oclock)$/.exec(phrase) ??
    /^(0\d)([0-5]\d)$/.exec(phrase) ??
    (certain ? /^(\d\d?)(?:[h ]?([0-5]\d))?$/.exec(phrase) : null) ??
    []
  return hours ? [Number(hours), Number(minutes)] : null
}

/** "noon", "14:30", "9 pm", "half past nine". With no "am" or "pm", it is on the 24-hour clock. */
export function hourIn(said: string, certain: boolean): Hour | null {
  const phrase = inDigits(said)
  const named = NAMED.find(([pattern]) => pattern.test(phrase))
  if (named) return named[1]
  const [, figures = phrase, half] = HALF.exec(phrase) ?? []
  const [hours, minutes] = clockTime(figures, certain || Boolean(half)) ?? []
  if (hours === undefined || minutes === undefined || hours > (half ? 12 : 23)) return null
  const late = half === 'at night' ? hours % 12 > 5 : !/^am$|morning/.test(half ?? 'am')
  return () => ((half ? hours % 12 : hours) * HOUR + (late ? NOON : 0) + minutes + DAY) % DAY
}
