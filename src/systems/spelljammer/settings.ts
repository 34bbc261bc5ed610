import * as z from 'zod'
import * as field from '../../core/fields'
import { houseNumber, houseNumbers, numberTable } from '../../core/settings/house-numbers'
import { COMPONENT_NAMES, LEVEL_NAMES, SYSTEM, type Level } from './words'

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

type Whole = ReturnType<typeof houseNumber>

const modifier = (title: string, amount: number): Whole => houseNumber(title, amount, -200, 200)
const band = (level: Level, least: number): Whole => houseNumber(LEVEL_NAMES[level], least, -999, 999)
const reach = (
  level: Level,
  perRank: number,
  arc: number,
): ReturnType<typeof numberTable<Record<'perRank' | 'arc', Whole>>> =>
  numberTable(LEVEL_NAMES[level], '', {
    perRank: houseNumber('Feet per 2 ranks', perRank, 0, 100),
    arc: houseNumber('Arc, degrees', arc, 0, 360),
  })

const isDescending = (bands: Record<string, number>): boolean =>
  Object.values(bands).every((least, at, all) => least < (all[at - 1] ?? Infinity))

export const numbers = z.strictObject({
  bands: numberTable('Result bands', 'The least total of a Sorcery roll for each. Anything lower is a Blunder.', {
    'absolute-success': band('absolute-success', 176),
    success: band('success', 111),
    near: band('near', 91),
    partial: band('partial', 76),
    failure: band('failure', 6),
    'absolute-failure': band('absolute-failure', -24),
  }).refine(isDescending, 'must fall from each band to the next'),
  skill: numberTable('Sorcery skill', 'An MA under the average takes away.', {
    average: houseNumber('Average MA', 15, 0, 99),
    perMa: houseNumber('Each point of MA', 3, 0, 20),
    perRank: houseNumber('Each rank', 5, 0, 20),
  }),
  several: numberTable('Several uses', 'Added to each Sorcery roll.', {
    two: modifier('Two', -15),
    three: modifier('Three or more', -25),
  }),
  split: numberTable('Split', 'Added to its roll.', {
    two: modifier('Two targets', -5),
    further: modifier('Each one more', -10),
  }),
  arc: numberTable('A split attack’s arc', 'In degrees.', {
    base: houseNumber('Base', 60, 0, 360),
    perRank: houseNumber('Each rank', 3, 0, 90),
    most: houseNumber('At most', 180, 0, 360),
  }),
  triad: numberTable('Triad', 'Added to its roll.', { double: modifier('Double', -5), triad: modifier('Triad', -15) }),
  trickery: numberTable('Trickery', 'Added to its roll.', {
    verbal: modifier(COMPONENT_NAMES.verbal, 10),
    somatic: modifier(COMPONENT_NAMES.somatic, 0),
    both: modifier('Both', -10),
  }),
  losses: numberTable('Degradation', 'The percentage that a Split or a Triad loses.', {
    near: houseNumber(LEVEL_NAMES.near, 25, 0, 100),
    partial: houseNumber(LEVEL_NAMES.partial, 50, 0, 100),
  }),
  price: numberTable('Prices', 'Added to the spell points of a cast.', {
    range: houseNumber('Increase Range', 1, 0, 99),
    triad: houseNumber('Each further spell, in %', 100, 0, 500),
  }),
  pool: numberTable('The Spell Pool', 'What is spent stays spent.', {
    base: houseNumber('Base', 3, 0, 200),
    perRank: houseNumber('Each rank', 2, 0, 20),
    upTo: houseNumber('Up to rank', 7, 0, 50),
    after: houseNumber('Each rank after', 1, 0, 20),
    singleClass: houseNumber('Single class', 6, 0, 200),
  }),
  int: numberTable('The Spell Pool’s INT bonus', 'One for each step of INT, and one for each point at the top.', {
    from: houseNumber('Counted from', 16, 0, 99),
    step: houseNumber('Step', 2, 1, 20),
    top: houseNumber('Top from', 25, 0, 99),
  }),
  displacement: numberTable(
    'Displacement',
    'An Absolute Success adds MA in feet, and a Success what is above the average.',
    {
      'absolute-success': reach('absolute-success', 2, 360),
      success: reach('success', 2, 180),
      near: reach('near', 2, 60),
      partial: reach('partial', 1, 30),
    },
  ),
})

export type MageNumbers = z.output<typeof numbers>

export const { numbersOf, termOf } = houseNumbers(SYSTEM, numbers)
