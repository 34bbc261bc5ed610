// Any other pool of ten-sided dice: an attack, or the damage of a spell.
import * as z from 'zod'
import { command, query } from '../../core/game/action'
import * as field from '../../core/fields'
import { override, sum } from '../../core/dice/sum'
import { dice, oddsOn, rollPool, type Result } from './dice'
import { record } from './kit'

const terms = {
  pool: field.whole(1, 100),
  difficulty: field.whole(1, 100).default(1),
  penalty: field.whole(0, 100).default(0).describe('External: successes taken away afterward'),
  damage: z.boolean().default(false).describe('A 10 counts once, and nothing botches'),
}

function meets({ successes }: Result, { difficulty, penalty }: { difficulty: number; penalty: number }): boolean {
  return successes - penalty >= difficulty
}

export const freeRoll = command(
  'exalted.roll',
  'Roll a pool of dice',
  { ...terms, label: field.line.default(''), visibility: field.openOrSecret.default('gm'), dice },
  (tx, { pool, visibility, dice: typed, ...given }) => {
    const roll = rollPool(tx, sum([override(pool, 'Pool')]), typed, given.damage)
    const succeeded = meets(roll, given)
    record(tx, { kind: 'roll', visibility, fact: { type: 'roll', ...given, roll, succeeded } })
    const { successes, botch } = roll
    return { total: Math.max(0, successes - given.penalty), succeeded, successes, botch }
  },
)

export const freeOdds = query('exalted.odds', terms, (world, given) => {
  const chance = oddsOn(world, given.pool, given.damage)
  return { succeeds: chance((result) => meets(result, given)), botch: chance(({ botch }) => botch) }
})
