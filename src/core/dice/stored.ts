// The schemas of sums and dice, for the facts that store them.
import * as z from 'zod'
import type { Die } from './dice'
import type { Sum } from './sum'

export const storedSum: z.ZodType<Sum> = z.object({
  total: z.number(),
  terms: z.array(
    z.object({
      label: z.string(),
      amount: z.number(),
      authority: z.enum(['rule', 'ruling', 'override']),
      article: z.string().nullable(),
      namedBy: z.number().optional(),
      dice: z.object({ count: z.number(), sides: z.number() }).optional(),
    }),
  ),
})

export const storedDice: z.ZodType<Die[]> = z.array(
  z.object({ face: z.number(), sides: z.number(), dropped: z.boolean() }),
)
