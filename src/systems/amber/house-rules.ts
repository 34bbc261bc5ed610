import * as z from 'zod'
import * as field from '../../core/fields'

export const houseRules = z.strictObject({
  hangingMinutes: field.whole(1, 10_000).default(60).meta({
    title: 'Minutes to hang a spell',
    description: 'The base time, for a spell that has none of its own.',
  }),
  lynchpinsToDouble: field.whole(1, 100).default(6).meta({
    title: 'Lynchpins that double the hanging time',
    description: 'At 6, each lynchpin adds a sixth of the base time.',
  }),
  rackSize: field.whole(1, 100).default(12).meta({
    title: 'Spells to a rack',
    description: 'What the Pattern, the Logrus or one item holds.',
  }),
  staleDays: field.whole(0, 10_000).default(7).meta({
    title: 'Days until a hung spell is stale',
    description: 'It is flagged until it is rehung. At 0, spells never go stale.',
  }),
  breach: z
    .enum(['rest', 'nothing', 'all'])
    .default('rest')
    .meta({
      title: 'Past a beaten shield or counter',
      description: 'How much of the greater Power goes on to the target.',
      choices: { rest: 'The difference', nothing: 'None of it', all: 'All of it' },
    }),
  shieldMinutes: field.whole(1, 10_000).default(1).meta({
    title: 'Minutes of shield for a point of Power',
    description: 'For each point that goes to duration instead of strength.',
  }),
  restHours: field.whole(1, 1_000).default(8).meta({
    title: 'Hours until a drain wears off',
    description: 'Counted from the last personal or Shadow-powered spell.',
  }),
})

export type HouseRules = z.output<typeof houseRules>
