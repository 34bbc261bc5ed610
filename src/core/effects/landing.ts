// Applies a cast's damage, healing, effects and lasting timers to its targets.
import { rollAmount, type Amount, type Rolled } from '../dice/amount'
import type { Transaction } from '../game/game'
import { heal, wound, type Blow } from '../gauges/wounds'
import { record } from '../journal/record'
import { startWorking, type NewTimer } from '../timers/running'
import type { Timer } from '../timers/timer'
import { sameName, type Took } from '../words'
import { applyEffects } from './apply'
import type { Effect } from './read'

interface Hit<Data = unknown> {
  character: string
  took: Took
  /** Overrides this target's damage or healing, for a game whose rule is not "half for a lesser hit". */
  amount?: number | undefined
  /** Applies the amount once for each member of a mob. */
  each?: boolean | undefined
  /** Overrides for this target's timer, such as a shorter `lasts`. Null gives the target no timer. */
  share?: Partial<NewTimer<Data>> | null | undefined
}

export interface Landing<Data> {
  /** The cast's journal entry. Everything applied here is withheld and struck along with it. */
  cause: number
  targets: readonly Hit<Data>[]
  /** Rolled once for all targets. A lesser hit takes half, rounded down. */
  damage?: Amount | Rolled | undefined
  healing?: Amount | undefined
  /** Parsed effects. Timers that they start are named `title`. `partOf` is the entry that started the working's timers, if not this call. */
  effects?: { title: string; list: Effect[]; partOf?: number | undefined } | undefined
  /** The lasting part: one timer on each target that was hit, or a single timer if the cast has no targets. */
  working?: Omit<NewTimer<Data>, 'cause'> | undefined
}

/** What one who is hit takes of an amount. */
export const shareOf = (total: number, took: Took): number => (took === 'full' ? total : Math.floor(total / 2))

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
    const rolled = typeof given === 'object' ? given : rollAmount(tx.roll, given, name)
    const blows = hits.map(({ character, took, each, amount }): Blow => ({
      character,
      each,
      amount: amount ?? shareOf(rolled.total, took),
    }))
    apply(tx, blows, { cause, working: rolled.working })
  }
  const shares = hits.flatMap(({ character, took, share }) =>
    share === null ? [] : { on: [character], ...(took === 'lesser' && { note: 'lesser' }), ...share },
  )
  const aimed = targets.map(({ character }) => character)
  const timers = working ? startWorking<Data>(tx, { ...working, cause }, aimed, aimed.length > 0 ? shares : [{}]) : []
  const those = (test: (hit: Hit<Data>) => unknown): string[] => hits.filter(test).map(({ character }) => character)
  if (!effects) return timers
  const { title, list, partOf } = effects
  const on = those(() => true)
  // A condition's end is told by its name, which the cast's own entry does not give.
  const names = list.flatMap((one) =>
    one.kind === 'lasting' && one.title && !sameName(one.title, title) ? one.title : [],
  )
  if (on.length > 0 && names.length > 0)
    record(tx, { kind: 'fight', cause, fact: { type: 'affected', on, title: '', names, text: '' } })
  applyEffects(tx, list, {
    cause,
    title,
    characters: on,
    lesser: those(({ took }) => took === 'lesser'),
    each: those(({ each }) => each),
    working: working ? cause : partOf,
  })
  return timers
}
