// Recovery saturates, so a change to the past cannot be applied as a difference: the whole ledger is folded again.
import { lookUp } from '../../core/campaign/campaign'
import type { Sorcerer } from '../../core/characters/character'
import type { Transaction } from '../../core/game/game'
import { poolChange } from '../../core/journal/amend'
import { momentWords } from '../../core/time/minutes'
import { numeral, present } from '../../core/words'
import { nextReturns } from './books'
import { fold, post } from './ledger'
import { fireOf, type Sheet } from './sheet'

const OVERDRAFTS_NAMED = 5

/** Brings today's sheet into line with the ledger, and says what that changes. Outcomes stand. */
export function recompute(tx: Transaction, sorcerer: Sorcerer<Sheet>): string[] {
  const { campaign, before } = tx
  const { id, sheet } = sorcerer
  const { spent, lost, overdrafts } = fold(tx.history.ledger(id), campaign.clock.minute)
  Object.assign(sheet, { spent, lost })

  const was = lookUp(before.campaign.characters, id)?.sheet as Sheet
  const [returned, returns] = [nextReturns(before.campaign, was), nextReturns(campaign, sheet)]
  const known = new Set(fold(before.history.ledger(id), campaign.clock.minute).overdrafts.map(({ entry }) => entry))
  const fresh = overdrafts.filter(({ entry }) => !known.has(entry))
  return present(
    ...poolChange(tx, sorcerer),
    sheet.mind !== was.mind && `Mind is ${numeral(sheet.mind)}, not ${numeral(was.mind)}.`,
    returns !== returned && `Next: ${returns} (was: ${returned}).`,
    ...fresh
      .slice(0, OVERDRAFTS_NAMED)
      .map(({ at, by }) => `The working of ${momentWords(campaign.calendar, at)} overdrew by ${by}. It stands.`),
    fresh.length > OVERDRAFTS_NAMED && `So did ${fresh.length - OVERDRAFTS_NAMED} more.`,
  )
}

/** An effect moves the pool no further than from empty to full. Its line is on its own entry, so a strike only folds again. */
export function movePool(tx: Transaction, sorcerer: Sorcerer<Sheet>, by: number, cause: number): number {
  const { sheet } = sorcerer
  const { current } = fireOf(sheet)
  if (tx.history.entry(cause)?.fact.type === 'pool') recompute(tx, sorcerer)
  else Object.assign(sheet, post(sheet, { moved: Math.max(by, -Math.max(0, current)) }))
  return fireOf(sheet).current - current
}
