import * as z from 'zod'
import * as field from '../../core/fields'
import { houseNumber, houseNumbers, numberTable } from '../../core/settings/house-numbers'
import { capital } from '../../core/words'
import { CIRCLES, CIRCLES_OF, SYSTEM, type Circle } from './words'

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

type Fields<Key extends string> = Record<Key, ReturnType<typeof houseNumber>>
type Row = ReturnType<typeof numberTable<Fields<'willpower' | 'actions' | 'dv' | 'yards' | 'difficulty' | 'goal'>>>

function rowOf(circle: Circle): Row {
  const rank = (CIRCLES.indexOf(circle) % CIRCLES_OF.sorcery.length) + 1
  return numberTable(capital(circle), '', {
    willpower: houseNumber('Willpower', rank, 0, 10),
    actions: houseNumber('Actions', rank, 1, 6),
    dv: houseNumber('DV', -(rank + 1), -20, 0),
    yards: houseNumber('Burn, yards', rank, 1, 1_000),
    difficulty: houseNumber('Difficulty', rank, 0, 20),
    goal: houseNumber('Goal', rank * 10, 1, 999),
  })
}

export const numbers = z.strictObject({
  circles: numberTable(
    'Circles',
    'Difficulty and goal are for inventing a spell. One that is being shaped keeps its actions and its DV.',
    Object.fromEntries(CIRCLES.map((circle) => [circle, rowOf(circle)])) as Record<Circle, Row>,
  ),
  dice: numberTable('Dice', 'On damage, no face counts twice. At 11, none ever does.', {
    success: houseNumber('A success from', 7, 2, 10),
    double: houseNumber('Two from', 10, 2, 11),
  }),
  shaping: numberTable('Shaping', 'In ticks, or in long ticks.', {
    speed: houseNumber('Speed of each action', 5, 1, 20),
  }),
  distraction: numberTable('Distraction', 'The successes that hold a spell, and the dice of Essence burn.', {
    needs: houseNumber('Unhurt', 1, 1, 20),
    perLevel: houseNumber('Each level lost', 1, 0, 10),
    burn: houseNumber('Dice per Essence', 1, 1, 10),
  }),
  anima: numberTable('The No Moon anima', 'How much it holds, and the most of a price that it takes off.', {
    perEssence: houseNumber('Motes per Essence', 2, 0, 20),
    most: houseNumber('Most off, in %', 50, 0, 100),
  }),
  recovery: numberTable('Recovery', 'The rates at ease and at rest are among the house rules.', {
    active: houseNumber('Motes an active hour', 0, 0, 100),
  }),
  invention: numberTable('Invention', 'Hours already gathered are kept.', {
    hours: houseNumber('Hours to a roll', 300, 1, 10_000),
  }),
})

export type ExaltedNumbers = z.output<typeof numbers>

export const { standard, numbersOf } = houseNumbers(SYSTEM, numbers)
