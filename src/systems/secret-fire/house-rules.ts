import * as z from 'zod'
import * as field from '../../core/fields'

export const houseRules = z.strictObject({
  naturals: z.boolean().default(true).meta({
    title: 'Natural 12 and natural 2',
    description: 'Kept dice of 12 always succeed, and of 2 always fail.',
  }),
  firstRepays: z
    .enum(['full', 'four'])
    .default('full')
    .meta({
      title: 'First Magnitude Fire returns',
      description: 'How much comes back at each sorcerer’s own hour. How few is a house number.',
      choices: { full: 'In full', four: 'A few points a day' },
    }),
  cantripTarget: field.whole(2, 30).default(7).meta({
    title: 'Target for a cantrip',
    description: 'For a cantrip that needs a roll.',
  }),
  unnamedCosts: z
    .enum(['owed', 'rolled', 'ignored'])
    .default('owed')
    .meta({
      title: 'Costs not named before the roll',
      description: 'What happens when you cast without naming every Cost.',
      choices: { owed: 'Wait in the owed tray', rolled: 'Are rolled at once', ignored: 'Are left to the table' },
    }),
  ladder: z
    .array(field.name)
    .max(20)
    .default([
      'Spirits turn to look as they pass',
      'Priests find a reason to be elsewhere',
      'Their sleep is no longer only theirs',
      'Still water and mirrors get them wrong',
      'It is hard to say which of the two, sorcerer or Fire, is working the other',
    ])
    .meta({ title: 'The ladder of Marks', description: 'A prompt for one Mark, for two, and so on. One to a line.' }),
})

export type HouseRules = z.output<typeof houseRules>
