import { deepCopy, lookUp } from '../campaign/campaign'
import * as field from '../fields'
import { gameOf, type Transaction } from '../game/game'
import { noteSetByHand } from '../gauges/ledger'
import { record } from '../journal/record'
import { isTree, same } from '../settings/merge-patch'
import type { Sorcerer } from './character'

/** Fields left out stay as they were, within a group of fields too. A list is replaced whole. */
function overlaid(was: unknown, change: unknown): unknown {
  if (!isTree(was) || !isTree(change)) return change
  const changed = Object.entries(change).map(([key, value]) => [key, overlaid(lookUp(was, key), value)])
  return { ...was, ...Object.fromEntries(changed) }
}

/** "rank 3 → 4", "spent moon 9 → 5". */
function changesIn(was: unknown, is: unknown, words = ''): string[] {
  if (isTree(was) && isTree(is))
    return Object.keys(is).flatMap((key) =>
      changesIn(was[key], is[key], `${words} ${key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}`.trim()),
    )
  if (same(was, is)) return []
  const [from, to] = [was, is].map((value) => (value === '' ? 'none' : String(value)))
  return [typeof is === 'object' ? words : `${words} ${from} → ${to}`]
}

export function editSheet(tx: Transaction, sorcerer: Sorcerer, change: Record<string, unknown>): void {
  const game = gameOf(tx, sorcerer.system)
  const was = deepCopy(game.formOf(sorcerer.sheet, tx))
  const form = field.checked(game.form, overlaid(was, change), 'sheet')
  const changes = changesIn(was, form)
  if (changes.length === 0) return
  sorcerer.sheet = game.sheetFrom(tx, form, deepCopy(sorcerer.sheet))
  noteSetByHand(tx, sorcerer)
  record(tx, { kind: 'sheet', character: sorcerer.id, visibility: 'gm', fact: { type: 'edited', changes } })
}
