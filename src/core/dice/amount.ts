// A number, or dice that come to one: an initiative, a wound, a length in rounds.
import * as z from 'zod'
import * as field from '../fields'
import { refuse } from '../refusal'
import { numeral } from '../words'
import type { Roller } from './dice'
import { readPhrase } from './phrase'
import { rollPhrase } from './roll-phrase'

const MOST_HEALTH = 1_000_000

export type Amount = number | string

const orDice = (number: z.ZodNumber, wanted: string): z.ZodType<Amount, Amount> =>
  z.union([number, z.string().trim().min(1).max(100)], { error: `must be ${wanted}, or dice such as "2d6+1"` })

export const amount = orDice(field.whole(0, MOST_HEALTH), 'a whole number from 0')
export const initiative = orDice(z.number().min(-MOST_HEALTH).max(MOST_HEALTH), 'a number')

export interface Rolled {
  total: number
  /** "2d6: 4+2 = 6", or empty where no dice fell. */
  working: string
}

export function rollNumber(roll: Roller, given: Amount, name: string): Rolled {
  if (typeof given === 'number') return { total: given, working: '' }
  if (/^[-−+]?\d{1,6}(\.\d{1,6})?$/.test(given)) return { total: Number(given.replace('−', '-')), working: '' }
  const { formula, working, total } = rollPhrase(roll, readPhrase(given, name), name)
  return { total, working: `${formula}: ${working === numeral(total) ? working : `${working} = ${numeral(total)}`}` }
}

/** Rolls an amount. A negative total counts as 0. */
export function rollAmount(roll: Roller, given: Amount, name: string): Rolled {
  const { total, working } = rollNumber(roll, given, name)
  if (!working && (total < 0 || !Number.isInteger(total))) refuse('invalid', `"${name}" must be a whole number from 0.`)
  return { total: Math.min(MOST_HEALTH, Math.max(0, total)), working }
}

/** Checks an amount without really rolling it, so that a bad one is refused when it is typed. */
export function checkAmount(given: Amount, name: string, rolled = rollAmount): void {
  rolled(() => 1, given, name)
}
