import type { Transaction } from '../game/game'

/**
 * Stores something large beside the campaign, and gives its id. Entities, entries and undo steps hold only the id, so
 * no other command pays for it. A blob never changes: the one that it `replaces` serves again if it is the same.
 */
export function keepBlob(tx: Transaction, data: string, replaces?: string | null): string {
  if (replaces && tx.history.blob(replaces) === data) return replaces
  const id = tx.newId()
  tx.blobs.set(id, data)
  return id
}
