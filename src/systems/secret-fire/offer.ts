import { oddsOfSum } from '../../core/dice/added-dice'
import { chanceOf } from '../../core/dice/odds'
import type { World } from '../../core/game/game'
import type { OpenWorld } from '../../core/game/seat'
import { whenWords } from '../../core/time/minutes'
import { extraDice, modifierOf, targetNumberOf, type Caster } from './caster'
import { repaidAt } from './pool'
import { holdChance, isContested, type Target } from './resistance'
import { fireOf } from './sheet'
import { rhythmOf } from './sheet-changes'
import { naturalOdds, succeeds } from './task-roll'
import type { Magnitude } from './words'
import { costsDue, DEBT_OF, priceOf, raisedMagnitude, type RollOptions, type Working } from './working'

export type CastPlan = Working & RollOptions & { targets: Target[] }

/** The price and odds of a working, as shown before it is cast. */
export interface Offer {
  worked: Magnitude
  price: number
  affordable: boolean
  costs: number
  /** Null where there is no roll. */
  chance: number | null
  /** The chance that it takes hold on at least one target who resists; null if nobody resists. */
  holds: number | null
  /** When the last of this Fire is back: "at noon", "on Day 71". */
  back: string
}

/** Each total, its chance, and whether it would succeed. */
export function rollSpread(
  caster: Caster,
  castPlan: Working & RollOptions,
  contested: boolean,
): { total: number; chance: number; succeeds: boolean }[] {
  const target = targetNumberOf(caster, castPlan, contested)
  if (target === null) return []
  const modifiers = [...oddsOfSum(modifierOf(caster, castPlan, castPlan))]
  const results = [...naturalOdds(extraDice(caster, castPlan))].flatMap(([natural, chance]) =>
    modifiers.map(([modifier, also]) => {
      const total = natural + modifier
      return { total, chance: chance * also, succeeds: succeeds({ natural, total }, target, caster.rules) }
    }),
  )
  return [...Map.groupBy(results, (result) => `${result.total} ${result.succeeds}`).values()]
    .map((alike) => alike.reduce((all, { chance }) => ({ ...all, chance: all.chance + chance })))
    .sort((a, b) => a.total - b.total)
}

const oddsOf = <Result extends { chance: number }>(spread: Result[]): Map<Result, number> =>
  new Map(spread.map((result) => [result, result.chance]))

/**
 * The offer without resistance odds, which need the targets' sheets. Null if the working would be a Fourth Magnitude.
 */
export function unresistedOffer(
  { campaign }: OpenWorld,
  caster: Caster,
  castPlan: Working & RollOptions,
  contested: boolean,
): Omit<Offer, 'holds'> | null {
  const worked = raisedMagnitude(castPlan)
  if (!worked) return null
  const { sheet } = caster
  const now = campaign.clock.minute
  const price = priceOf(caster, castPlan).total
  const debt = DEBT_OF[worked]
  // The point that a Third Magnitude takes for good is not owed back.
  const lost = Number(worked === 'third' && !castPlan.attribute)
  const spent = { ...sheet.spent, [debt]: Math.max(0, sheet.spent[debt] + price - lost) }
  const spread = rollSpread(caster, castPlan, contested)
  return {
    worked,
    price,
    affordable: price <= fireOf(sheet).current,
    costs: costsDue(caster, castPlan).total,
    chance: spread.length > 0 ? chanceOf(oddsOf(spread), (result) => result.succeeds) : null,
    back: whenWords(campaign.calendar, now, repaidAt(spent, debt, rhythmOf(campaign, sheet), now)),
  }
}

export function offerFor(world: World, caster: Caster, castPlan: CastPlan): Offer | null {
  const contested = isContested(castPlan.targets)
  const offer = unresistedOffer(world, caster, castPlan, contested)
  if (!offer || !contested) return offer && { ...offer, holds: null }
  const holds = holdChance(world, castPlan.targets)
  const odds = oddsOf(rollSpread(caster, castPlan, contested))
  return { ...offer, holds: chanceOf(odds, (result) => result.succeeds && holds(result.total)) }
}
