import * as z from 'zod'
import * as field from '../../core/fields'

export const houseRules = z.strictObject({
  backfire: field.whole(0, 200).default(30).meta({
    title: 'A fast cast backfires past',
    description: 'A miss by more than this is a backfire. At 200, no cast roll backfires.',
  }),
  slowBackfire: field.whole(0, 200).default(40).meta({
    title: 'A slow cast backfires past',
    description: 'The same, for a slow cast or a ritual.',
  }),
  grievous: field.whole(0, 100).default(5).meta({
    title: 'Grievous success',
    description: 'A roll within this percentage of the cast chance.',
  }),
  critical: field.whole(0, 100).default(15).meta({
    title: 'Critical success',
    description: 'A roll within this percentage of the cast chance.',
  }),
  restRefillsPoints: z.boolean().default(true).meta({
    title: 'A night’s rest refills spell points',
    description: 'It always refills the Spell Pool.',
  }),
  restHours: field.whole(0, 24).default(8).meta({
    title: 'Hours in a night’s rest',
    description: 'How far the clock moves when everyone rests.',
  }),
})

export type HouseRules = z.output<typeof houseRules>
