import { chanceOf } from '../../core/dice/odds'
import type { World } from '../../core/game/game'
import type { OpenWorld } from '../../core/game/seat'
import { whenWords } from '../../core/time/minutes'
import { rhythmOf } from './books'
import { post } from './ledger'
import { repaidAt } from './pool'
import { holdChance, isContested, type Target } from './resistance'
import { fireOf } from './sheet'
import { naturalOdds, succeeds } from './task-roll'
import type { Magnitude } from './words'
import {
  costsDue,
  DEBT_OF,
  extraDice,
  modifierOf,
  priceOf,
  raisedMagnitude,
  targetOf,
  type Caster,
  type Edge,
  type Working,
} from './working'

export type Proposal = Working & Edge & { targets: Target[] }

/** What one way of working something would mean. */
export interface Offer {
  worked: Magnitude
  price: number
  affordable: boolean
  costs: number
  /** Null where there is no roll. */
  chance: number | null
  /** That it takes hold on one who resists; null where nobody resists. */
  holds: number | null
  /** When the last of this Fire is back: "at noon", "on Day 71". */
  back: string
}

/** Each sum of the kept dice, its chance, and whether it would succeed. */
export function spreadOf(
  caster: Caster,
  proposal: Working & Edge,
  contested: boolean,
): { total: number; chance: number; succeeds: boolean }[] {
  const target = targetOf(caster, proposal, contested)
  if (target === null) return []
  const modifier = modifierOf(caster, proposal, proposal).total
  return [...naturalOdds(extraDice(caster, proposal))]
    .sort(([a], [b]) => a - b)
    .map(([natural, chance]) => {
      const total = natural + modifier
      return { total, chance, succeeds: succeeds({ natural, total }, target, caster.rules) }
    })
}

const oddsOf = <Result extends { chance: number }>(spread: Result[]): Map<Result, number> =>
  new Map(spread.map((result) => [result, result.chance]))

/** All that needs no target's numbers. Null where the working would be a Fourth Magnitude. */
export function ownOffer(
  { campaign }: OpenWorld,
  caster: Caster,
  proposal: Working & Edge,
  contested: boolean,
): Omit<Offer, 'holds'> | null {
  const worked = raisedMagnitude(proposal)
  if (!worked) return null
  const { sheet } = caster
  const now = campaign.clock.minute
  const price = priceOf(caster, proposal).total
  const debt = DEBT_OF[worked]
  const { spent } = post(sheet, { spend: { debt, price }, loses: worked === 'third' && !proposal.attribute })
  const spread = spreadOf(caster, proposal, contested)
  return {
    worked,
    price,
    affordable: price <= fireOf(sheet).current,
    costs: costsDue(caster, proposal).total,
    chance: spread.length > 0 ? chanceOf(oddsOf(spread), (result) => result.succeeds) : null,
    back: whenWords(campaign.calendar, now, repaidAt(spent, debt, rhythmOf(campaign, sheet), now)),
  }
}

export function offerFor(world: World, caster: Caster, proposal: Proposal): Offer | null {
  const contested = isContested(proposal.targets)
  const offer = ownOffer(world, caster, proposal, contested)
  if (!offer || !contested) return offer && { ...offer, holds: null }
  const holds = holdChance(world, proposal.targets)
  const odds = oddsOf(spreadOf(caster, proposal, contested))
  return { ...offer, holds: chanceOf(odds, (result) => result.succeeds && holds(result.total)) }
}
