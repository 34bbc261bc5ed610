import * as z from 'zod'
import * as field from '../../core/fields'
import { houseNumber, houseNumbers, numberTable } from '../../core/settings/house-numbers'
import { HOUR } from '../../core/time/minutes'
import { GREAT_POWERS, SORCERY_COST, SYSTEM } from './words'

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

type Whole = ReturnType<typeof houseNumber>

const share = (title: string): Whole => houseNumber(title, 100, 0, 500)
const costs = GREAT_POWERS.map(({ key, name, cost }) => [key, houseNumber(name, cost, 0, 999)])

export const numbers = z.strictObject({
  power: numberTable('Power', 'How much of each counts toward a spell, in percent.', {
    psyche: share('Psyche'),
    power: share('A power'),
    shadow: share('Sorcery, on Shadow'),
    personal: share('Sorcery, personal'),
  }),
  defense: numberTable('Defense', 'How much of each counts against a Direct spell, in percent.', {
    psyche: share('Psyche'),
    power: share('A power raised'),
    endurance: share('Endurance'),
  }),
  costs: numberTable('Usual points', 'What each is worth to a defender who has no sheet.', {
    sorcery: houseNumber('Sorcery', SORCERY_COST, 0, 999),
    ...(Object.fromEntries(costs) as Record<(typeof GREAT_POWERS)[number]['key'], Whole>),
  }),
  shield: numberTable('Shields', 'Unless the cast says otherwise. The rest of its Power is duration.', {
    strength: houseNumber('Strength, in %', 50, 1, 99),
  }),
  unraveling: numberTable('Unraveling', 'One that is under way keeps its time.', {
    minutes: houseNumber('Minutes a Circle', HOUR, 1, 10_000),
  }),
})

export type AmberNumbers = z.output<typeof numbers>

export const { standard, numbersOf, termOf } = houseNumbers(SYSTEM, numbers)

/** Drops any fraction. Adding 0 turns −0 into 0. */
export function percentOf(points: number, percent: number): number {
  return Math.trunc((points * percent) / 100) + 0
}
