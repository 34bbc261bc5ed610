// What returns to a gauge, and when. No amount depends on how much is spent, so any length of time is one product.
import { nextPhase, phasesBetween } from '../calendar/moon'
import { sunOn } from '../calendar/seasons'
import type { Campaign } from '../campaign/campaign'
import { totalOf } from '../dice/sum'
import { DAY, dayOf, lengthWords, LONGEST_SKIP, NOON } from '../time/minutes'
import { phaseName, type Occasion, type Phase } from '../words'

type Heavens = Pick<Campaign, 'calendar' | 'moons'>

export interface Recovery {
  when: Occasion
  /** Infinity returns all, and so clears an overdraft too. */
  amount: number
  /** For `rest`: its id. A counter's or health's may be empty, for any rest of at least so many `minutes`. */
  rest: string
  /** For `every`. */
  minutes: number
  /** For `moon`. */
  phase: Phase
}

/** How many times a rule applies. */
export type Times = (rule: Recovery) => number

/** The minute of a day at which it comes, for those that come once a day. */
function hourOf({ calendar }: Heavens, { when }: Recovery, day: number): number | null {
  if (when === 'dawn' || when === 'dusk') return sunOn(calendar, day)[when]
  return when === 'noon' ? NOON : when === 'midnight' ? 0 : null
}

/** In the minutes (from, to]. */
export function timesBetween(heavens: Heavens, from: number, to: number): Times {
  return (rule) => {
    if (rule.when === 'moon') return phasesBetween(heavens.moons[0], rule.phase, from, to)
    if (rule.when === 'every') return Math.floor(to / rule.minutes) - Math.floor(from / rule.minutes)
    const by = (minute: number): number => {
      const hour = hourOf(heavens, rule, dayOf(minute))
      return hour === null ? 0 : dayOf(minute) + Number(minute % DAY >= hour)
    }
    return by(to) - by(from)
  }
}

/** Once, on an occasion that the clock does not bring. */
export function timesOn(occasion: Occasion, rest = ''): Times {
  return (rule) => Number(rule.when === occasion && (occasion !== 'rest' || rule.rest === rest))
}

/** How much the rules return, however little is spent. */
export function amountReturned(rules: Recovery[], times: Times): number {
  return totalOf(rules.flatMap((rule) => (times(rule) > 0 ? rule.amount * times(rule) : [])))
}

/** Infinity for one that waiting does not bring. */
function nextTime(heavens: Heavens, rule: Recovery, now: number): number {
  if (rule.when === 'moon') return nextPhase(heavens.moons[0], rule.phase, now)
  if (rule.when === 'every') return (Math.floor(now / rule.minutes) + 1) * rule.minutes
  const on = (day: number): number => day * DAY + (hourOf(heavens, rule, day) ?? Infinity)
  return on(dayOf(now)) > now ? on(dayOf(now)) : on(dayOf(now) + 1)
}

/** Null where waiting brings nothing. */
export function nextReturn(
  heavens: Heavens,
  spent: number,
  rules: Recovery[],
  now: number,
): { at: number; amount: number } | null {
  const at = Math.min(...rules.map((rule) => nextTime(heavens, rule, now)))
  if (spent <= 0 || at === Infinity) return null
  return { at, amount: Math.min(spent, amountReturned(rules, timesBetween(heavens, now, at))) }
}

/** When waiting will have brought back all that it can, within the longest skip. */
export function refilledAt(heavens: Heavens, spent: number, rules: Recovery[], now: number): number {
  const by = (minute: number): number => Math.min(spent, amountReturned(rules, timesBetween(heavens, now, minute)))
  let [early, late] = [now - 1, now + LONGEST_SKIP]
  const most = spent > 0 ? by(late) : 0
  if (most === 0) return now
  while (late - early > 1) {
    const middle = Math.floor((early + late) / 2)
    if (by(middle) < most) early = middle
    else late = middle
  }
  return late
}

/** "with Long rest", "every 1 h", "at dawn". */
export function occasionWords(
  { rests }: { rests: readonly { id: string; name: string }[] },
  { when, rest, minutes, phase }: Omit<Recovery, 'amount'>,
): string {
  if (when === 'rest') return `with ${rests.find(({ id }) => id === rest)?.name ?? 'a rest'}`
  if (when === 'every') return `every ${lengthWords(minutes)}`
  if (when === 'moon') return `at the ${phaseName(phase)}`
  return when === 'scene' ? 'at the scene’s end' : when === 'session' ? 'when a session starts' : `at ${when}`
}
