import * as z from 'zod'
import * as field from '../../core/fields'

export const houseRules = z.strictObject({
  easeRate: field.whole(0, 100).default(4).meta({
    title: 'Motes an hour at ease',
    description: 'For a sorcerer who is up and about, but not exerting themselves.',
  }),
  restRate: field.whole(0, 100).default(8).meta({
    title: 'Motes an hour at rest',
    description: 'For a sorcerer who sleeps or meditates.',
  }),
  noMoonAnima: z.boolean().default(true).meta({
    title: 'The No Moon anima',
    description: 'Motes spent on it cut the cost of each spell for the scene, to no less than half.',
  }),
})

export type HouseRules = z.output<typeof houseRules>
