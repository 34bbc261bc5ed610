import * as z from 'zod'
import { distinctCharacters, characterIds } from '../characters/roster'
import { amount, rollAmount } from '../dice/amount'
import * as field from '../fields'
import { command } from '../game/action'
import type { Transaction } from '../game/game'
import { heal, wound } from './wounds'

const blow = {
  characters: characterIds,
  amount: amount.describe('A number or dice, the same for all'),
  each: z.boolean().default(false).describe('It falls on each member of a mob'),
  from: field.line.default('').describe('What did it'),
  visibility: field.openOrSecret.optional(),
}

function changing(
  apply: typeof wound,
): (tx: Transaction, given: z.output<z.ZodObject<typeof blow>>) => { amount: number } {
  return (tx, { characters: ids, amount: given, each, ...telling }) => {
    const { total, working } = rollAmount(tx.roll, given, 'amount')
    apply(
      tx,
      distinctCharacters(tx, ids).map((character) => ({ character, amount: total, each })),
      { ...telling, working },
    )
    return { amount: total }
  }
}

const wounding = command('character.wound', 'Wound', blow, changing(wound))
const healing = command('character.heal', 'Heal', blow, changing(heal))

export const HEALTH_COMMANDS = [wounding, healing]
