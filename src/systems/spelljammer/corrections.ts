// Strike, lift and amend. Each applies the difference to today's sheet.
import type { Sorcerer } from '../../core/characters/character'
import { override, sum } from '../../core/dice/sum'
import * as field from '../../core/fields'
import { query } from '../../core/game/action'
import type { Struck, Transaction } from '../../core/game/game'
import { amendment, poolChange } from '../../core/journal/amend'
import type { Entry } from '../../core/journal/entry'
import { stepsIn } from '../../core/journal/strike'
import { refuse } from '../../core/refusal'
import { numeral } from '../../core/words'
import type { Fact, Refund } from './facts'
import { spellPoolOf, type Sheet } from './sheet'
import { SYSTEM } from './words'

type Step = Extract<Fact, { plan: unknown }>

const castsAmong = (steps: Entry[]): Step[] => steps.map(({ fact }) => fact as Fact).filter((fact) => 'plan' in fact)

/** Spell points are paid by the step that declares a cast, and the Spell Pool by its own step. */
function costOf(casts: Step[]): Refund {
  const cost = { points: 0, pool: 0 }
  for (const cast of casts)
    if (cast.type === 'begun' || cast.step === 'cast') cost.points += cast.plan.price.total
    else if (cast.step === 'pool') cost.pool += cast.pooled
  return cost
}

/** Charges points, or refunds negative ones, but never more than is still spent. Returns what was really charged. */
function charge(tx: Transaction, mage: Sorcerer<Sheet>, asked: Refund): { charged: Refund; changes: string[] } {
  const { name, sheet } = mage
  const charged = {
    points: Math.max(asked.points, 0 - sheet.pointsSpent),
    pool: Math.max(asked.pool, 0 - sheet.poolSpent),
  }
  sheet.pointsSpent += charged.points
  sheet.poolSpent += charged.pool
  const { current, max } = spellPoolOf(tx, sheet)
  const pool = charged.pool === 0 ? [] : [`The Spell Pool of ${name} is at ${numeral(current)} of ${max}.`]
  return { charged, changes: [...poolChange(tx, mage), ...pool] }
}

const negated = ({ points, pool }: Refund): Refund => ({ points: 0 - points, pool: 0 - pool })

export function strike(tx: Transaction, mage: Sorcerer<Sheet>, steps: Entry[]): Struck {
  const casts = castsAmong(steps)
  if (casts.length === 0) return { changes: [] }
  const { charged, changes } = charge(tx, mage, negated(costOf(casts)))
  return { refund: negated(charged), changes }
}

export function lift(tx: Transaction, mage: Sorcerer<Sheet>, _: Entry[], refund: unknown): Struck {
  return { changes: refund ? charge(tx, mage, refund as Refund).changes : [] }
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
      const rules = sum(cast.plan.price.terms.filter(({ label }) => label !== 'Amended'))
      if (points !== was.points) cast.plan.price = sum([...rules.terms, override(points - rules.total, 'Amended')])
      if (cast.type === 'cast' && drawn >= 0 && index >= drawn) cast.pooled = pool
    }
    const now = costOf(casts)
    return charge(tx, mage, { points: now.points - was.points, pool: now.pool - was.pool }).changes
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
