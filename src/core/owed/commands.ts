import * as z from 'zod'
import { characterIn } from '../campaign/campaign'
import * as field from '../fields'
import { command } from '../game/action'
import type { Command, Transaction } from '../game/game'
import { recordBookkeeping } from '../journal/record'
import { refuse } from '../refusal'
import { checkFields } from '../rolls/check'
import { rollCheck, type RollResult } from '../rolls/commands'
import { isSecret, originOf } from '../secrecy/for-games'
import { dropMaintained } from '../timers/concentration'
import { maintained } from '../timers/running'
import { count } from '../words'
import { CONCENTRATION, type Owed } from './owed'
import { dropOwed, owedWords, settle, settleOwn } from './tray'

const roll = z.strictObject({
  ...checkFields,
  target: field.whole(-9_999, 9_999).optional().describe('What it needs. Left out, the base game’s'),
  dice: field.typedDice.optional(),
})

function rollToKeep(tx: Transaction, { sorcerer, cause }: Owed, given: z.output<typeof roll>): RollResult {
  // It follows the wound's secrecy, and must not tell of a working that players do not know of.
  const visibility = maintained(tx, sorcerer).every((timer) => isSecret(tx, originOf(tx, timer))) ? 'gm' : undefined
  const told = { ...given, title: 'Concentration', cause, visibility } as const
  const result = rollCheck(tx, characterIn(tx.campaign, sorcerer), told, { sums: ['concentration', 'saves'] })
  return result.succeeded === null
    ? refuse('invalid', '"roll.target" is needed: the base game has none of its own.')
    : result
}

type Given = { owed: string; drop?: boolean | undefined; roll?: z.input<typeof roll> | undefined }

/** Settles what a wound owes one who is concentrating, by the GM's word or the base game's roll. `type` names it. */
export function keepOrDrop<Type extends string>(
  type: Type,
): Command<Type, Given & { type: Type }, RollResult | undefined> {
  return command(
    type,
    'Keep or drop concentration',
    {
      owed: field.id,
      drop: z.boolean().default(true),
      roll: roll.optional().describe('In place of "drop": they keep it if this succeeds'),
    },
    (tx, given) => {
      const row = settleOwn(tx, given.owed, null, CONCENTRATION)
      const rolled = given.roll && rollToKeep(tx, row, given.roll)
      if (rolled ? !rolled.succeeded : given.drop) dropMaintained(tx, row.sorcerer, row.cause)
      return rolled
    },
  )
}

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
