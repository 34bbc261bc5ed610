import * as z from 'zod'
import { houseNumber, houseNumbers, numberTable } from '../../core/settings/house-numbers'
import { HOUR } from '../../core/time/minutes'
import { GREAT_POWERS, SORCERY_COST, SYSTEM } from './words'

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

/** So many percent of some points, with any fraction dropped. */
export function partOf(points: number, percent: number): number {
  return Math.trunc((points * percent) / 100) + 0
}
