// What returns, and when. No amount depends on how much is spent, so any stretch of time is one multiplication.
import { nextPhase, phasesBetween } from '../../core/calendar/moon'
import { sunOn } from '../../core/calendar/seasons'
import type { Campaign } from '../../core/campaign/campaign'
import { totalOf } from '../../core/dice/sum'
import { DAY, dayOf, lengthWords, LONGEST_SKIP, NOON } from '../../core/time/minutes'
import { phaseName } from '../../core/words'
import type { GameDocument, Recovery } from './document'
import { extendScope, numberOf } from './evaluate'
import { sheetScope } from './fit-sheet'
import { charge, type Sheet, type Store } from './sheet'

type Sky = Pick<Campaign, 'calendar' | 'moons'>

/** One of a resource’s rules of recovery, with what it comes to for one store. "All" is Infinity, to clear an overdraft too. */
export interface RecoveryRule extends Omit<Recovery, 'amount'> {
  amount: number
}

export function recoveryRulesOf(
  game: GameDocument,
  { values }: Pick<Sheet, 'values'>,
  { resource, max, level }: Store,
): RecoveryRule[] {
  const scope = extendScope(sheetScope(game, values), {
    all: ['All', max],
    half: ['Half', Math.ceil(max / 2)],
    slot: ['Slot', level ?? 0],
  })
  const rules = game.resources.find(({ id }) => id === resource)?.recovery ?? []
  return rules
    .map((rule) => ({ ...rule, amount: rule.amount.toLowerCase() === 'all' ? Infinity : numberOf(rule.amount, scope) }))
    .filter(({ amount }) => amount > 0)
}

/** The minute of the day at which a daily rule applies; null for other rules. */
function hourOf({ calendar }: Sky, { when }: RecoveryRule, day: number): number | null {
  if (when === 'dawn' || when === 'dusk') return sunOn(calendar, day)[when]
  return when === 'noon' ? NOON : when === 'midnight' ? 0 : null
}

/** How often a rule applies in (from, to]. */
function timesIn(sky: Sky, rule: RecoveryRule, from: number, to: number): number {
  if (rule.when === 'moon') return phasesBetween(sky.moons[0], rule.phase, from, to)
  if (rule.when === 'every') return Math.floor(to / rule.minutes) - Math.floor(from / rule.minutes)
  const by = (minute: number): number => {
    const hour = hourOf(sky, rule, dayOf(minute))
    return hour === null ? 0 : dayOf(minute) + Number(minute % DAY >= hour)
  }
  return by(to) - by(from)
}

/** When a rule next applies; Infinity if time alone never triggers it. */
function nextTime(sky: Sky, rule: RecoveryRule, now: number): number {
  if (rule.when === 'moon') return nextPhase(sky.moons[0], rule.phase, now)
  if (rule.when === 'every') return (Math.floor(now / rule.minutes) + 1) * rule.minutes
  const on = (day: number): number => day * DAY + (hourOf(sky, rule, day) ?? Infinity)
  return on(dayOf(now)) > now ? on(dayOf(now)) : on(dayOf(now) + 1)
}

/** How much of what is spent comes back, given how often each rule applies. */
function amountRecovered({ spent }: Store, rules: RecoveryRule[], times: (rule: RecoveryRule) => number): number {
  return Math.min(spent, totalOf(rules.map((rule) => Math.min(spent, rule.amount) * times(rule))))
}

/** Applies recovery to a sheet. Returns the stores that regained anything, with the amounts. */
export function recover(
  game: GameDocument,
  sheet: Pick<Sheet, 'values' | 'stores'>,
  times: (rule: RecoveryRule) => number,
): (Store & { amount: number })[] {
  return sheet.stores.flatMap((store) => {
    const amount = store.spent > 0 ? amountRecovered(store, recoveryRulesOf(game, sheet, store), times) : 0
    charge(sheet, store.key, 0 - amount)
    return amount > 0 ? { ...store, amount } : []
  })
}

export const timesBetween =
  (sky: Sky, from: number, to: number) =>
  (rule: RecoveryRule): number =>
    timesIn(sky, rule, from, to)

export const onRest =
  (id: string) =>
  ({ when, rest }: RecoveryRule): number =>
    Number(when === 'rest' && rest === id)

/** When a store next regains something, and how much; null if time alone restores nothing. */
export function nextReturn(
  sky: Sky,
  store: Store,
  rules: RecoveryRule[],
  now: number,
): { at: number; amount: number } | null {
  const at = Math.min(...rules.map((rule) => nextTime(sky, rule, now)))
  return store.spent > 0 && at < Infinity
    ? { at, amount: amountRecovered(store, rules, timesBetween(sky, now, at)) }
    : null
}

/** When waiting will have brought back all that it can, within the longest skip. */
export function refilledAt(sky: Sky, store: Store, rules: RecoveryRule[], now: number): number {
  const by = (minute: number): number => amountRecovered(store, rules, timesBetween(sky, now, minute))
  let [early, late] = [now - 1, now + LONGEST_SKIP]
  const most = store.spent > 0 ? by(late) : 0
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
  { rests }: GameDocument,
  { when, rest, minutes, phase }: Omit<Recovery, 'amount'>,
): string {
  if (when === 'rest') return `with ${rests.find(({ id }) => id === rest)?.name ?? 'a rest'}`
  if (when === 'every') return `every ${lengthWords(minutes)}`
  return when === 'moon' ? `at the ${phaseName(phase)}` : when === 'scene' ? 'at the scene’s end' : `at ${when}`
}
