import * as z from 'zod'
import { warn, type Transaction } from '../game/game'
import { refuse } from '../refusal'
import { capital } from '../words'

export const overdraw = z.boolean().default(false).describe('Spend more than the pool holds')

const OVERDRAFT = { allow: 'allow the overdraft', state: 'Overdrawn' }

/**
 * Handles spending more than a pool holds: warns if the GM has `allowed` it, and otherwise refuses and offers
 * `overdraw`. `instead` suggests how to stay within the rules.
 */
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
