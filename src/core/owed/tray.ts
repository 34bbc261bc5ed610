import { deepCopy } from '../campaign/campaign'
import { nameOf } from '../characters/roster'
import { gameOf, type Transaction, type World } from '../game/game'
import { refuse } from '../refusal'
import type { AttackFact } from '../rolls/facts'
import { maintained } from '../timers/running'
import { listed, numeral } from '../words'
import type { CoreDue, Due, Owed } from './owed'

export type NewOwed<Data extends Due> = Pick<Owed<Data>, 'sorcerer' | 'cause' | 'required' | 'system' | 'data'> & {
  lapses?: boolean
}

export function owe<Data extends Due>(tx: Transaction, { lapses = false, ...given }: NewOwed<Data>): Owed<Data> {
  const order = (tx.history.owed({ cause: given.cause }).at(-1)?.order ?? 0) + 1
  return saveOwed(tx, { ...given, id: tx.newId(), order, lapses })
}

/** Writes a row, new or changed. */
export function saveOwed<Data extends Due>(tx: Transaction, row: Owed<Data>): Owed<Data> {
  tx.owed.set(row.id, deepCopy(row))
  return row
}

/** Takes a row out of the owed tray. */
export function settle(tx: Transaction, id: string): Owed {
  const [row] = tx.history.owed({ id })
  if (!row) refuse('not-found', `"owed" names "${id}", which is not in the owed tray. It may be settled already.`)
  tx.owed.set(id, null)
  return row
}

/** Like `settle`, but refuses a row of another game or type. */
export function settleOwn(tx: Transaction, id: string, system: string | null, type: string): Owed {
  const row = settle(tx, id)
  if (row.system === system && row.data.type === type) return row
  const code = row.system === system || !row.system || !system ? 'invalid' : 'wrong-game'
  return refuse(code, `"owed" names “${owedWords(tx, row).label}”, which another command settles.`)
}

/** Takes a row out with no ruling. */
export function dropOwed(tx: Transaction, row: Owed): void {
  tx.owed.set(row.id, null)
  if (row.system) gameOf(tx, row.system).waived?.(tx, row)
}

export function owedWords(world: World, row: Owed): { label: string; reason: string } {
  if (row.system) return gameOf(world, row.system).owedWords?.(world, row) ?? { label: row.data.type, reason: '' }
  const due = row.data as CoreDue
  if (due.type === 'recovery')
    return {
      label: 'does the party recover after the fight?',
      reason: listed(due.blows.map(({ character, amount }) => `${nameOf(world.campaign, character)} +${amount}`)),
    }
  if (due.type === 'hit') {
    const { weapon, target, total } = world.history.entry(row.cause)?.fact as AttackFact
    return {
      label: 'does the attack hit?',
      reason: `${weapon} at ${nameOf(world.campaign, target)}, with ${numeral(total)}`,
    }
  }
  const titles = new Set(maintained(world, row.sorcerer).map(({ title }) => title))
  return { label: 'wounded: drop concentration?', reason: listed([...titles]) }
}
