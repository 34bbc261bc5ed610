// The base game says how ordinary rolls, attacks and health work. Each is data: see docs/rolls.md.
import * as z from 'zod'
import type { Campaign, House } from '../campaign/campaign'
import type { World } from '../game/game'
import { memoize } from '../memoize'
import { houseNumber, houseNumbers, numberTable } from '../settings/house-numbers'

const numbers = z.strictObject({
  lemuria: numberTable('Lemuria', 'Only while it is the base game.', {
    target: houseNumber('A roll needs', 9, 2, 30),
    afterFight: houseNumber('Health back after a fight, in %', 50, 0, 100),
    atMidnight: houseNumber('Health back each midnight', 1, 0, 100),
  }),
  d20: numberTable('d20', 'Only while it is the base game.', {
    critical: houseNumber('A critical hit from', 20, 2, 20),
    restHours: houseNumber('Hours of rest that restore health', 8, 1, 168),
  }),
})

/** It stands beside the games wherever house numbers are listed or changed. */
export const BASE_NUMBERS = { id: 'base', name: 'The base game', numbers }

const { numbersOf } = houseNumbers(BASE_NUMBERS.id, numbers)

export interface RollRules {
  /** `add`: the numbers add to the dice. `under`: they are the most that the dice may show. `pool`: they are the dice. */
  numbers: 'add' | 'under' | 'pool'
  count: number
  sides: number
  /** What a roll needs if the GM gives no target. With null it has no verdict. */
  target: number | null
  /** What the dice alone decide: `from` and above succeed, and `upTo` and below fail. */
  naturals?: { from: number; upTo: number; attacksOnly?: true; doublesDamage?: true }
  /** The target's number that an attack's total is less by, or else must meet. With neither, an attack is as any roll. */
  less?: string
  meets?: string
  /** The GM says whether an attack hits. */
  ruled?: true
  /** The target's number that comes off damage. */
  protection?: string
  /** One who joins a fight with no initiative rolls the dice, plus the first of these numbers that they have, if any. */
  initiative?: string[]
}

export interface BaseGame {
  /** Null where nothing is rolled. */
  roll: RollRules | null
  health: {
    stopsAtZero?: true
    atMidnight?: number
    /** The percentage of what was lost in a fight that is offered back when it ends. */
    afterFight?: number
    /** A rest of so many minutes restores it. */
    restoredBy?: number
  }
}

const basesWith = memoize(({ lemuria, d20 }: z.output<typeof numbers>): Record<string, BaseGame> => ({
  lemuria: {
    roll: {
      numbers: 'add',
      count: 2,
      sides: 6,
      target: lemuria.target,
      naturals: { from: 12, upTo: 2 },
      less: 'Defense',
      protection: 'Protection',
    },
    health: { atMidnight: lemuria.atMidnight, afterFight: lemuria.afterFight },
  },
  d20: {
    roll: {
      numbers: 'add',
      count: 1,
      sides: 20,
      target: null,
      naturals: { from: d20.critical, upTo: 1, attacksOnly: true, doublesDamage: true },
      meets: 'AC',
      initiative: ['Initiative', 'Dexterity'],
    },
    health: { stopsAtZero: true, restoredBy: d20.restHours * 60 },
  },
  percentile: { roll: { numbers: 'under', count: 1, sides: 100, target: null }, health: {} },
  diceless: { roll: null, health: {} },
}))

/** A game with `poolFaces` is a base game too, by its own id. */
const POOL: BaseGame = { roll: { numbers: 'pool', count: 0, sides: 10, target: 1, ruled: true }, health: {} }

/** By id. */
export function baseNames({ games }: World): Record<string, string> {
  const pools = games
    .filter(({ poolFaces }) => poolFaces)
    .map(({ id, name }) => [id, `${name}: a pool of d10s`] as const)
  return {
    lemuria: 'Lemuria: 2d6 against 9',
    d20: 'd20',
    ...Object.fromEntries(pools),
    percentile: 'Percentile: d100 or under',
    diceless: 'Diceless',
  }
}

/** All that the base game is read from. It holds no secret. */
export interface Based {
  campaign: House & { settings: Pick<Campaign['settings'], 'base'> }
}

export function baseOf({ campaign }: Based): string {
  return campaign.settings.base ?? 'lemuria'
}

export function baseGame(world: Based): BaseGame {
  return basesWith(numbersOf(world))[baseOf(world)] ?? POOL
}
