import * as z from 'zod'
import * as field from '../fields'
import { command } from '../game/action'
import type { Transaction } from '../game/game'
import { recordBookkeeping } from '../journal/record'
import { count } from '../words'
import { keepOrDrop } from './keep-or-drop'
import type { Owed } from './owed'
import { dropOwed, owedWords, settle } from './tray'

function waiveRow(tx: Transaction, row: Owed): void {
  const { label, reason } = owedWords(tx, row)
  dropOwed(tx, row)
  recordBookkeeping(tx, { character: row.sorcerer, cause: row.cause }, `: ${label} waived.`, reason).kind =
    'consequence'
}

const waive = command('owed.waive', 'Waive what is owed', { owed: field.id }, (tx, { owed }) =>
  waiveRow(tx, settle(tx, owed)),
)

const waiveOptional = command(
  'owed.waive-optional',
  'Waive all that the rules only offer',
  {
    sorcerer: field.id.optional().describe('Only theirs'),
    group: z.string().max(64).optional().describe('Only this type'),
  },
  (tx, { sorcerer, group }) => {
    const rows = tx.history.owed({ required: false, sorcerer, type: group })
    for (const row of rows) dropOwed(tx, row)
    if (rows.length > 0) recordBookkeeping(tx, {}, `${count(rows.length, 'optional ruling')} waived.`)
  },
)

export const OWED_COMMANDS = [waive, waiveOptional, keepOrDrop('owed.concentration')]
