import * as z from 'zod'
import * as field from '../fields'
import { command } from '../game/action'
import type { Turn } from '../game/game'
import { keepBooks } from '../journal/record'
import { count } from '../words'
import type { Owed } from './owed'
import { letGo, owedWords, settle } from './tray'

function waiveRow(turn: Turn, row: Owed): void {
  const { label, reason } = owedWords(turn, row)
  letGo(turn, row)
  keepBooks(turn, { character: row.sorcerer, cause: row.cause }, `: ${label} waived.`, reason).kind = 'consequence'
}

const waive = command('owed.waive', 'Waive what is owed', { owed: field.id }, (turn, { owed }) =>
  waiveRow(turn, settle(turn, owed)),
)

const waiveOptional = command(
  'owed.waive-optional',
  'Waive all that the rules only offer',
  {
    sorcerer: field.id.optional().describe('Only theirs'),
    group: z.string().max(64).optional().describe('Only this type'),
  },
  (turn, { sorcerer, group }) => {
    const rows = turn.history.owed({ required: false, sorcerer, type: group })
    for (const row of rows) letGo(turn, row)
    if (rows.length > 0) keepBooks(turn, {}, `${count(rows.length, 'optional ruling')} waived.`)
  },
)

export const OWED_COMMANDS = [waive, waiveOptional]
