// A stat block: named numbers, attacks and counters. All of it is optional.
import * as z from 'zod'
import { checkAmount, rollNumber } from '../dice/amount'
import * as field from '../fields'
import { refusalOf } from '../refusal'
import { comparable, OCCASIONS, PHASES } from '../words'

export const STAT_LIMITS = { numbers: 60, attacks: 30, counters: 20, size: 9_999 } as const

const number = field.whole(-STAT_LIMITS.size, STAT_LIMITS.size)

const numberOrDice = z.union(
  [
    number,
    z
      .string()
      .trim()
      .max(100)
      .refine((typed) => !refusalOf(() => checkAmount(typed, '', rollNumber)), 'must be dice such as "d6-1"'),
  ],
  { error: 'must be a whole number, or dice such as "d6-1"' },
)

const attack = z.strictObject({
  name: field.name,
  bonus: number.default(0),
  damage: numberOrDice.optional(),
})

const returning = z.strictObject({
  when: z.enum(OCCASIONS),
  amount: z
    .union([field.whole(1, 1_000_000), z.literal('all')], { error: 'must be a whole number from 1, or "all"' })
    .default('all'),
  rest: z.string().max(64).default('').describe('For "rest": its id. Left out, any rest of at least "minutes"'),
  minutes: field.whole(1, 1_000_000).default(60).describe('For "every" and "rest"'),
  phase: z.enum(PHASES).default('full').describe('For "moon"'),
})

const counter = z.strictObject({
  name: field.name,
  max: field.whole(0, 1_000_000).optional(),
  current: field.whole(-1_000_000, 1_000_000).optional().describe('Left out, it starts full, or at 0 with no "max"'),
  returns: z.array(returning).max(6).optional(),
})

// Commands refer to each of them by its name.
const differ = (names: string[]): boolean => new Set(names.map(comparable)).size === names.length
const TWICE = 'must give each a name of its own'

const named = <Item extends z.ZodType<{ name: string }>>(item: Item, most: number): z.ZodDefault<z.ZodArray<Item>> =>
  z
    .array(item)
    .max(most)
    .refine((items) => differ(items.map(({ name }) => name)), TWICE)
    .default([])

export const stats = z.strictObject({
  numbers: z
    .record(field.name, numberOrDice)
    .refine((all) => Object.keys(all).length <= STAT_LIMITS.numbers, `takes at most ${STAT_LIMITS.numbers} numbers`)
    .refine((all) => differ(Object.keys(all)), TWICE)
    .default({}),
  attacks: named(attack, STAT_LIMITS.attacks),
  counters: named(counter, STAT_LIMITS.counters),
})

/** Each counter has the key of its gauge in the ledger. Play may take it past what can be typed. */
export const storedStats = z.object({
  numbers: z.record(z.string(), z.union([z.number(), z.string()])),
  attacks: z.array(attack),
  counters: z.array(counter.extend({ key: z.string(), current: z.number() })),
})

export type StoredStats = z.output<typeof storedStats>
export type Counter = StoredStats['counters'][number]
export type Stats = z.output<typeof stats>
export type Attack = z.output<typeof attack>
