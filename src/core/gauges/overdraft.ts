import * as z from 'zod'
import { warn, type Transaction } from '../game/game'
import { refuse } from '../refusal'
import { capital } from '../words'

export const overdraw = z.boolean().default(false).describe('Spend more than the pool holds')

const OVERDRAFT = { allow: 'allow the overdraft', state: 'Overdrawn' }

/** Refuses, offering `overdraw`, or warns where the GM has allowed it. `instead` is the way to stay within the rules. */
export function overdraft(
  tx: Transaction,
  allowed: boolean,
  shortfall: string,
  instead: string,
  words = OVERDRAFT,
): void {
  if (!allowed)
    refuse('overdraft', `${shortfall} ${instead}, or ${words.allow}.`, {
      label: capital(words.allow),
      fields: { overdraw: true },
    })
  warn(tx, `${words.state}: ${shortfall}`)
}
