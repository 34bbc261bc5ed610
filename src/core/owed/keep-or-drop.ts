// What a wound owes one who is concentrating: the GM's word, or the base game's roll.
import * as z from 'zod'
import { characterIn } from '../campaign/campaign'
import * as field from '../fields'
import { command } from '../game/action'
import type { Command, Transaction } from '../game/game'
import { refuse } from '../refusal'
import { checkFields } from '../rolls/check'
import { rollCheck, type RollResult } from '../rolls/commands'
import { isSecret, originOf } from '../secrecy/for-games'
import { dropMaintained } from '../timers/concentration'
import { maintained } from '../timers/running'
import { CONCENTRATION, type Owed } from './owed'
import { settleOwn } from './tray'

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

/** The command that settles it, under this name. */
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
