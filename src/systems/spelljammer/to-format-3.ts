import { moving, type ToFormat3 } from '../format-2'

type OldFact =
  | { type: 'begun' | 'cast'; step?: string; plan: { price: { total: number } }; pooled: number }
  | { type: 'rested'; points: number; pool: number }

export const toFormat3: ToFormat3<{ pointsSpent: number; poolSpent: number }, OldFact, unknown> = {
  base: 'percentile',
  entry({ character, system, fact, suspended }) {
    if (!system) return []
    delete suspended?.refund
    if (fact.type === 'rested')
      return [moving(character, 'points', -fact.points), moving(character, 'pool', -fact.pool)]
    if (fact.type === 'begun' || fact.step === 'cast') return [moving(character, 'points', fact.plan.price.total)]
    return fact.step === 'pool' ? [moving(character, 'pool', fact.pooled)] : []
  },
  pool: () => ['points'],
  spent: ({ pointsSpent, poolSpent }) => ({ points: pointsSpent, pool: poolSpent }),
}
