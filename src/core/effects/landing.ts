// How a cast lands on its targets, in the command that casts it.
import { rollAmount, type Amount } from '../dice/amount'
import type { Transaction } from '../game/game'
import { heal, wound, type Blow } from '../gauges/wounds'
import { startWorking, type NewTimer } from '../timers/running'
import type { Timer } from '../timers/timer'
import type { Took } from '../words'
import { applyEffects } from './apply'
import type { Effect } from './read'

interface Hit<Data = unknown> {
  character: string
  took: Took
  /** Their own damage or healing, where the game's rule is not "half for lesser". */
  amount?: number | undefined
  /** It falls on each member of a mob. */
  each?: boolean | undefined
  /** How their share of the working differs, such as a shorter `lasts`. Null for no share. */
  share?: Partial<NewTimer<Data>> | null | undefined
}

export interface Landing<Data> {
  /** The cast's entry. All that lands is withheld and struck with it. */
  cause: number
  targets: readonly Hit<Data>[]
  /** Dice fall once for all. A lesser hit takes half, rounded down. */
  damage?: Amount | undefined
  healing?: Amount | undefined
  /** Read from plain words. Those that last are called by the `title`. */
  effects?: { title: string; list: Effect[] } | undefined
  /** What lasts: one timer on each who took any, or one on nobody if it has no targets. It may have `harm` and `modifiers`. */
  working?: Omit<NewTimer<Data>, 'cause'> | undefined
}

export function land<Data = null>(
  tx: Transaction,
  { cause, targets, damage, healing, effects, working }: Landing<Data>,
): Timer<Data>[] {
  const hits = targets.filter(({ took }) => took !== 'none')
  for (const [given, name, apply] of [
    [damage, 'damage', wound],
    [healing, 'healing', heal],
  ] as const) {
    if (given === undefined) continue
    const rolled = rollAmount(tx.roll, given, name)
    const blows = hits.map(({ character, took, each, amount }): Blow => ({
      character,
      each,
      amount: amount ?? (took === 'full' ? rolled.total : Math.floor(rolled.total / 2)),
    }))
    apply(tx, blows, { cause, working: rolled.working })
  }
  if (effects) {
    const characters = hits.map(({ character }) => character)
    const lesser = hits.flatMap(({ character, took }) => (took === 'lesser' ? character : []))
    applyEffects(tx, effects.list, { cause, characters, lesser, title: effects.title })
  }
  if (!working) return []
  const shares = hits.flatMap(({ character, took, share }) =>
    share === null ? [] : { on: [character], ...(took === 'lesser' && { note: 'lesser' }), ...share },
  )
  const aimed = targets.map(({ character }) => character)
  return startWorking<Data>(tx, { ...working, cause }, aimed, aimed.length > 0 ? shares : [{}])
}
