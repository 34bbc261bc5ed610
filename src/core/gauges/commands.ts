import * as z from 'zod'
import { distinctCharacters, characterIds } from '../characters/roster'
import { amount, rollAmount } from '../dice/amount'
import * as field from '../fields'
import { command } from '../game/action'
import type { Transaction } from '../game/game'
import { healingIn } from '../words'
import { heal, wound } from './wounds'

const healthFields = {
  characters: characterIds,
  amount: amount.describe('A number or dice, the same for all. After a plus sign, as in "+4", it heals'),
  each: z.boolean().default(false).describe('It falls on each member of a mob'),
  from: field.line.default('').describe('What did it'),
  visibility: field.openOrSecret.optional(),
}

function healthCommand(
  apply: typeof wound,
): (tx: Transaction, given: z.output<z.ZodObject<typeof healthFields>>) => { amount: number } {
  return (tx, { characters: ids, amount: given, each, ...source }) => {
    const healing = healingIn(String(given))
    const { total, working } = rollAmount(tx.roll, healing ?? given, 'amount')
    const change = healing ? heal : apply
    change(
      tx,
      distinctCharacters(tx, ids).map((character) => ({ character, amount: total, each })),
      { ...source, working },
    )
    return { amount: total }
  }
}

const woundCommand = command('character.wound', 'Wound', healthFields, healthCommand(wound))
const healCommand = command('character.heal', 'Heal', healthFields, healthCommand(heal))

export const HEALTH_COMMANDS = [woundCommand, healCommand]
