// The hooks by which the core's fight, wounds and owed tray affect a sorcerer.
import { dueAt, movedBy, placeOf, schedule } from '../../core/fight/ticks'
import type { FightHooks, Transaction } from '../../core/game/game'
import type { Owed } from '../../core/owed/owed'
import { refuse } from '../../core/refusal'
import { possessive } from '../../core/words'
import { shapeAgain } from './cast'
import { clearOwed, owe } from './kit'
import type { Exalt, SeenSheet, Sheet } from './sheet'

export const fight: FightHooks<Sheet, SeenSheet> = {
  byTicks: true,
  note({ shaping }, ticks) {
    if (!shaping) return ''
    const { actions = 0, timer, rhythm } = shaping
    if (!ticks || !rhythm || timer || ticks.next === null) return 'shaping'
    const { of, speed } = rhythm
    const release = dueAt(ticks, ticks, true) + (of - actions) * speed
    return release === ticks.next ? 'Cast' : `Cast on ${release}`
  },
  act(tx, exalt) {
    const { shaping } = exalt.sheet
    if (!shaping) return false
    if (shaping.actions >= shaping.rhythm.of)
      refuse('shaped', `It is ${possessive(exalt.name)} turn to Cast “${shaping.spell.name}”. Cast it, or let it go.`)
    shapeAgain(tx, exalt, {})
    return true
  },
  placed: (tx, { id }) => clearOwed(tx, id, 'join'),
}

export function wounded(
  tx: Transaction,
  { id, sheet }: Exalt,
  { amount, cause }: { amount: number; cause: number },
): void {
  if (sheet.shaping && amount > 0)
    owe(tx, { sorcerer: id, cause, required: true, data: { type: 'distraction', levels: amount } })
}

/** With Join Battle waived, they are back in the order at once. */
export function waived(tx: Transaction, { sorcerer, cause, data }: Owed): void {
  const place = placeOf(tx, sorcerer)
  const at = place?.lostAt ?? null
  if (data.type !== 'join' || !place || at === null) return
  const back = (): unknown => schedule(tx, place, at, at)
  if (cause === null) back()
  else movedBy(tx, place.id, () => (back(), cause), true)
}
