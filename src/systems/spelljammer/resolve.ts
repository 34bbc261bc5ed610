import type { Sorcerer } from '../../core/characters/character'
import { goesUnnamed, nameOf } from '../../core/characters/roster'
import type { TypedDice } from '../../core/fields'
import type { Transaction, World } from '../../core/game/game'
import type { Entry } from '../../core/journal/entry'
import type { NewEntry } from '../../core/journal/record'
import { isSecret } from '../../core/secrecy/for-games'
import type { Cast, Due, Levels, Orders, Plan, Result, Share, UseRoll } from './facts'
import { owe, record } from './kit'
import { hasDamageToRoll, landDamage, landLasting, rollDamage } from './landing'
import { isStealthy } from './plan'
import { resultOf } from './result'
import { levelOf, works } from './rolls'
import { numbersOf } from './settings'
import type { Sheet } from './sheet'
import type { Use, Verdict } from './words'

export function levelsOf(rolls: UseRoll[]): Levels {
  return Object.fromEntries(rolls.map(({ use, level }) => [use, level]))
}

/** The uses that still need a die. */
export function usesToRoll(plan: Plan, decided: Levels): Plan['uses'] {
  return plan.uses.filter(({ use }) => !decided[use])
}

/** Makes as many of the Sorcery rolls as the orders allow, and gives the spell its result if that is all of them. */
export function withSorcery(tx: Transaction, cast: Cast, { throws, levels, degradation }: Orders): Cast {
  const numbers = numbersOf(tx)
  const left = throws && [...throws]
  const rolls = cast.plan.uses.flatMap(({ use, skill }): UseRoll[] => {
    const level = levels[use]
    const earlier = cast.rolls.find((roll) => roll.use === use)
    if (level) return [{ use, die: null, total: null, level }]
    if (earlier) return [earlier]
    const thrown = left ? left.shift() : { die: tx.roll(100) }
    if (!thrown) return []
    const [die, total] = 'die' in thrown ? [thrown.die, thrown.die + skill.total] : [null, thrown.total]
    return [{ use, die, total, level: levelOf(numbers, total) }]
  })
  const done = rolls.length === cast.plan.uses.length
  return { ...cast, rolls, result: done ? resultOf(numbers, cast.plan, levelsOf(rolls), degradation) : null }
}

/** Whether an NPC's Trickery has hidden the cast. Who then notices is for the GM to say. */
export function isHiddenByTrickery({ role }: Sorcerer, { result, rolls }: Cast): boolean {
  return role === 'npc' && result?.fate === 'works' && works(levelsOf(rolls).trickery)
}

/** A step's place in its action, and the secrecy that the GM chose for it. */
export type EntryOptions = Pick<NewEntry<Cast>, 'cause' | 'step' | 'visibility'>

/** Whether a step is public, ignoring Trickery. */
export function isPublicStep(tx: Transaction, { id }: Sorcerer, { cause, visibility }: EntryOptions): boolean {
  const before = typeof cause === 'number' && tx.history.entry(cause)
  return !goesUnnamed(tx, id) && (visibility ? visibility === 'public' : !before || !isSecret(tx, before))
}

function dueAfter({ plan, die, offered, result }: Cast, orders: Orders): Due | null {
  if (offered) return { type: 'pool', orders, shortfall: die - plan.chance.total }
  if (!result) return { type: 'sorcery', orders }
  return result.fate === 'backfires' ? { type: 'backfire' } : null
}

export interface CastResult {
  entry: number
  /** The cast roll. */
  total: number
  /** False once the cast roll or a Sorcery roll has failed the spell. */
  succeeded: boolean
  chance: number
  verdict: Verdict
  rolls: UseRoll[]
  /** The uses still to roll for. */
  toRoll: Use[]
  /** Each share's `target` is the names of those whom it is `on`. */
  result: (Omit<Result, 'shares'> & { shares: (Share & { target: string })[] }) | null
  /** Each share's damage, if it was rolled. */
  totals: number[] | null
  /** What this left in the owed tray. */
  owed: { id: string; type: Due['type'] } | null
}

export function namesOf({ campaign }: World, { on }: Share): string {
  return on.map((id) => nameOf(campaign, id)).join(', ')
}

function resultFor(world: World, { id, fact }: Entry<Cast>): Omit<CastResult, 'owed'> {
  const { plan, die, verdict, rolls, result, damage } = fact
  return {
    entry: id,
    total: die,
    succeeded: !result || result.fate === 'works',
    chance: plan.chance.total,
    verdict,
    rolls,
    toRoll: result ? [] : usesToRoll(plan, levelsOf(rolls)).map(({ use }) => use),
    result: result && {
      ...result,
      shares: result.shares.map((share) => ({ ...share, target: namesOf(world, share) })),
    },
    totals: damage?.map(({ total }) => total) ?? null,
  }
}

/** Writes a step of a cast into the journal, and starts or owes whatever follows from it. */
export function recordStep(
  tx: Transaction,
  sorcerer: Sorcerer<Sheet>,
  cast: Cast,
  orders: Orders,
  { damageDice, ...options }: EntryOptions & { damageDice?: TypedDice | undefined },
): CastResult {
  const fact = { ...cast, veiled: cast.offered && isStealthy(sorcerer, cast.plan) }
  if (hasDamageToRoll(fact) && (orders.rollDamage || damageDice !== undefined))
    fact.damage = rollDamage(tx, fact, damageDice)
  const unnoticed = isHiddenByTrickery(sorcerer, fact) && isPublicStep(tx, sorcerer, options)
  const entry = record(tx, {
    ...options,
    ...(unnoticed && { visibility: 'effect' }),
    kind: 'cast',
    character: sorcerer.id,
    effect: fact.result?.fate === 'works' ? fact.plan.effect : '',
    fact,
  })
  landLasting(tx, entry)
  landDamage(tx, entry)
  const data = dueAfter(fact, orders)
  const owed = data && owe(tx, { sorcerer: sorcerer.id, cause: entry.id, required: data.type !== 'pool', data })
  return { ...resultFor(tx, entry), owed: owed && { id: owed.id, type: owed.data.type } }
}
