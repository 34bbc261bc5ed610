// What can be cast. A list and a grid come to the same thing: workings, each with an id.
import { findSpell } from '../../core/game/spell-book'
import { refuse } from '../../core/refusal'
import type { Doings, GameDocument } from './document'

export interface Working extends Doings {
  id: string
  name: string
  /** A spell's own, or its column's name. */
  tag: string
}

/** A grid's go row by row. */
export function workingsOf({ workings: { kind, spells, rows, columns } }: GameDocument): Working[] {
  if (kind === 'list') return spells
  return rows.flatMap((row) =>
    columns.map(({ id, name }) => ({ ...row, id: `${row.id}/${id}`, name: `${row.name} ${name}`, tag: name })),
  )
}

/** A grid is open to everyone, as is a list to one whose `spells` is null. */
export function knownTo(game: GameDocument, { spells }: { spells: string[] | null }): Working[] {
  const all = workingsOf(game)
  return spells && game.workings.kind === 'list' ? all.filter(({ id }) => spells.includes(id)) : all
}

/** By id, or else by name. */
export function workingIn(game: GameDocument, key: string, field = 'working'): Working {
  const found = findSpell(workingsOf(game), key)
  return found ?? refuse('not-found', `"${field}" names “${key}”, which ${game.name} does not have.`)
}
