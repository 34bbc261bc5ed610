import { moonIn } from '../../core/calendar/moon'
import type { House } from '../../core/campaign/campaign'
import type { Sorcerer } from '../../core/characters/character'
import type { Card, Meter, Pip, PlayerCard } from '../../core/game/card'
import type { World } from '../../core/game/game'
import { dateWords } from '../../core/time/minutes'
import { count, dotted, numeral } from '../../core/words'
import { rulesOf } from './kit'
import { numbersOf, pathIn, type FireNumbers } from './settings'
import { fireOf, marksOf, type MarkView, type SeenSheet, type Sheet } from './sheet'
import { nextReturns } from './sheet-changes'
import { DEBTS, type Debt, type Domain, type Path } from './words'

const PIPS: Record<Debt, Pip> = { cantrip: 'spark', first: 'sun', moon: 'moon' }
const SPENT_ON: Record<Debt, string> = {
  cantrip: 'back at noon or midnight',
  first: 'back daily',
  moon: 'back with the moon',
}

function meterOf({ campaign }: World, sheet: Sheet): Meter {
  const { current, max, unit } = fireOf(sheet)
  const owing = DEBTS.filter((debt) => sheet.spent[debt] > 0)
  return {
    figure: { value: current, of: max, unit },
    gauges: [
      {
        label: unit,
        words: [
          `${numeral(current)} of ${max} Fire`,
          ...owing.map((debt) => `${sheet.spent[debt]} ${SPENT_ON[debt]}`),
        ].join(', '),
        runs: [
          { pip: 'lit', count: Math.max(0, current) },
          ...owing.map((debt) => ({ pip: PIPS[debt], count: sheet.spent[debt] })),
        ],
      },
    ],
    status: nextReturns(campaign, sheet),
  }
}

export function card(world: World, { sheet, role }: Sorcerer<Sheet>): Card {
  const marks = marksOf(world, sheet).length
  const { name, emblem } = pathIn(numbersOf(world), sheet.path)
  return {
    emblem,
    line: dotted(
      `${name} ${sheet.rank}`,
      role === 'npc' && 'NPC',
      sheet.armor !== 'none' && `${sheet.armor} armor`,
      sheet.apprentice && `apprentice ${sheet.apprentice}`,
    ),
    meter: meterOf(world, sheet),
    badge: marks > 0 ? { flames: marks, text: count(marks, 'Mark') } : null,
    doing: '',
  }
}

export function playerCard(sheet: SeenSheet, world: { campaign: House }): PlayerCard {
  const { name, emblem } = pathIn(numbersOf(world), sheet.path)
  return {
    emblem,
    line: `${name} Path`,
    doing: '',
    marks: sheet.marks.map(({ text }) => text),
  }
}

export interface FireView extends Pick<
  Sheet,
  'path' | 'armor' | 'apprentice' | 'boon' | 'spent' | 'firstReturnsAt' | 'moonPhase'
> {
  fire: { current: number; max: number }
  /** The id of the moon that they follow. */
  moon: string
  marks: (MarkView & { date: string })[]
  /** The rungs of the ladder that their Marks have reached. */
  signs: string[]
}

export function view(world: World, { sheet }: Sorcerer<Sheet>): FireView {
  const { current, max } = fireOf(sheet)
  const { path, armor, apprentice, boon, spent, firstReturnsAt, moonPhase } = sheet
  const { calendar, moons } = world.campaign
  const marks = marksOf(world, sheet)
  return {
    fire: { current, max },
    marks: marks.map((mark) => ({ ...mark, date: dateWords(calendar, mark.at) })),
    signs: rulesOf(world).ladder.slice(0, marks.length),
    path,
    armor,
    apprentice,
    boon,
    spent,
    firstReturnsAt,
    moonPhase,
    moon: moonIn(moons, sheet.moon ?? null).id,
  }
}

export interface FireBoard {
  /** The moons that a sorcerer can be bound to. */
  moons: { id: string; name: string }[]
  paths: { id: Path; name: string; domains: Domain[] }[]
  domains: { id: Domain; name: string }[]
  price: FireNumbers['price']
}

export function board({ campaign }: World): FireBoard {
  const numbers = numbersOf({ campaign })
  return {
    moons: campaign.moons.map(({ id, name }) => ({ id, name })),
    paths: Object.keys(numbers.paths).map((id) => ({ id, ...pathIn(numbers, id) })),
    domains: Object.entries(numbers.domains).map(([id, { name }]) => ({ id, name })),
    price: numbers.price,
  }
}
