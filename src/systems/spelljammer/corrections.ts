import type { Sorcerer } from '../../core/characters/character'
import { amendedTo } from '../../core/dice/sum'
import * as field from '../../core/fields'
import { query } from '../../core/game/action'
import { replaceLines } from '../../core/gauges/ledger'
import { spend } from '../../core/gauges/line'
import { refold } from '../../core/gauges/refold'
import { amendment } from '../../core/journal/amend'
import type { Entry } from '../../core/journal/entry'
import { stepsIn } from '../../core/journal/strike'
import { refuse } from '../../core/refusal'
import type { Fact } from './facts'
import type { Sheet } from './sheet'
import { SYSTEM } from './words'

type Step = Extract<Fact, { plan: unknown }>

const castsAmong = (steps: Entry[]): Step[] => steps.map(({ fact }) => fact as Fact).filter((fact) => 'plan' in fact)

/** Spell points are paid by the step that declares a cast, and the Spell Pool by its own step. */
function paidBy(step: Step): { gauge: 'points' | 'pool'; amount: number }[] {
  if (step.type === 'begun' || step.step === 'cast') return [{ gauge: 'points', amount: step.plan.price.total }]
  return step.step === 'pool' ? [{ gauge: 'pool', amount: step.pooled }] : []
}

function costOf(casts: Step[]): { points: number; pool: number } {
  const cost = { points: 0, pool: 0 }
  for (const { gauge, amount } of casts.flatMap(paidBy)) cost[gauge] += amount
  return cost
}

export const amend = amendment(
  SYSTEM,
  {
    points: field.whole(0, 999).optional().describe('The spell points that it cost'),
    pool: field.whole(0, 200).optional().describe('What it drew from the Spell Pool'),
  },
  (tx, mage: Sorcerer<Sheet>, steps, given) => {
    const casts = castsAmong(steps)
    if (casts.length === 0) refuse('invalid', '"entry" must be a cast: nothing else has a cost.')
    const was = costOf(casts)
    const { points = was.points, pool = was.pool } = given
    const drawn = casts.findIndex((cast) => cast.type === 'cast' && cast.step === 'pool')
    if (drawn < 0 && pool > 0) refuse('invalid', '"pool" must be 0: this cast did not draw on the Spell Pool.')
    for (const [index, cast] of casts.entries()) {
      if (points !== was.points) cast.plan.price = amendedTo(cast.plan.price, points)
      if (cast.type === 'cast' && drawn >= 0 && index >= drawn) cast.pooled = pool
    }
    for (const step of steps) {
      const paid = castsAmong([step]).flatMap(paidBy)
      if (paid.length > 0)
        replaceLines(
          step,
          paid.map(({ gauge, amount }) => spend(mage.id, gauge, amount)),
        )
    }
    return refold(tx)
  },
)

/**
 * What an entry's action cost: the values that the Amend dialog opens with. `pool` is null if it did not use the Spell
 * Pool.
 */
export const cost = query('spelljammer.cost', { entry: field.entry }, (world, { entry }) => {
  const casts = castsAmong(stepsIn(world, entry).filter(({ system }) => system === SYSTEM))
  const { points, pool } = costOf(casts)
  const drew = casts.some((cast) => cast.type === 'cast' && cast.step === 'pool')
  return casts.length > 0 ? { points, pool: drew ? pool : null } : null
})
