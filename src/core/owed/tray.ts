import { plain } from '../campaign/campaign'
import { gameOf, type Turn, type World } from '../game/game'
import { refuse } from '../refusal'
import type { Due, Owed } from './owed'

export type NewOwed<Data extends Due> = Pick<Owed<Data>, 'sorcerer' | 'cause' | 'required' | 'system' | 'data'> & {
  lapses?: boolean
}

export function owe<Data extends Due>(turn: Turn, { lapses = false, ...given }: NewOwed<Data>): Owed<Data> {
  const order = (turn.history.owed({ cause: given.cause }).at(-1)?.order ?? 0) + 1
  return keepOwed(turn, { ...given, id: turn.newId(), order, lapses })
}

/** Writes a row, new or changed. */
export function keepOwed<Data extends Due>(turn: Turn, row: Owed<Data>): Owed<Data> {
  turn.owed.set(row.id, plain(row))
  return row
}

/** Takes a row out of the owed tray. */
export function settle(turn: Turn, id: string): Owed {
  const [row] = turn.history.owed({ id })
  if (!row) refuse('not-found', `"owed" names "${id}", which is not in the owed tray. It may be settled already.`)
  turn.owed.set(id, null)
  return row
}

/** Takes a row out with no ruling. */
export function letGo(turn: Turn, row: Owed): void {
  turn.owed.set(row.id, null)
  gameOf(turn, row.system).waived?.(turn, row)
}

export function owedWords(world: World, row: Owed): { label: string; reason: string } {
  return gameOf(world, row.system).owedWords?.(world, row) ?? { label: row.data.type, reason: '' }
}
