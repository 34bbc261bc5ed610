// Recovery saturates, so a change to the past cannot be applied as a difference: the whole ledger is folded again.
import { lookUp } from '../../core/campaign/campaign'
import type { Sorcerer } from '../../core/characters/character'
import type { Transaction } from '../../core/game/game'
import { poolChange } from '../../core/journal/amend'
import { momentWords } from '../../core/time/minutes'
import { numeral, present } from '../../core/words'
import { applyLine, fold } from './ledger'
import { fireOf, type Sheet } from './sheet'
import { nextReturns } from './sheet-changes'

const OVERDRAFTS_NAMED = 5

/** Recomputes the sheet's Fire from the ledger, and describes what changed. Past outcomes stay as they are. */
export function recompute(tx: Transaction, sorcerer: Sorcerer<Sheet>): string[] {
  const { campaign, before } = tx
  const { id, sheet } = sorcerer
  const { spent, lost, overdrafts } = fold(tx.history.ledger(id), campaign.clock.minute)
  Object.assign(sheet, { spent, lost })

  const was = lookUp(before.campaign.characters, id)?.sheet as Sheet
  const [returned, returns] = [nextReturns(before.campaign, was), nextReturns(campaign, sheet)]
  const oldOverdrafts = new Set(
    fold(before.history.ledger(id), campaign.clock.minute).overdrafts.map(({ entry }) => entry),
  )
  const newOverdrafts = overdrafts.filter(({ entry }) => !oldOverdrafts.has(entry))
  return present(
    ...poolChange(tx, sorcerer),
    sheet.mind !== was.mind && `Mind is ${numeral(sheet.mind)}, not ${numeral(was.mind)}.`,
    returns !== returned && `Next: ${returns} (was: ${returned}).`,
    ...newOverdrafts
      .slice(0, OVERDRAFTS_NAMED)
      .map(({ at, by }) => `The working of ${momentWords(campaign.calendar, at)} overdrew by ${by}. It stands.`),
    newOverdrafts.length > OVERDRAFTS_NAMED && `So did ${newOverdrafts.length - OVERDRAFTS_NAMED} more.`,
  )
}

/**
 * Applies an effect's gain or loss, keeping the pool between empty and full. If its ledger line is already written, as
 * on a strike, it recomputes instead.
 */
export function movePool(tx: Transaction, sorcerer: Sorcerer<Sheet>, by: number, cause: number): number {
  const { sheet } = sorcerer
  const { current } = fireOf(sheet)
  if (tx.history.entry(cause)?.fact.type === 'pool') recompute(tx, sorcerer)
  else Object.assign(sheet, applyLine(sheet, { moved: Math.max(by, -Math.max(0, current)) }))
  return fireOf(sheet).current - current
}
