import { dateWords, HOUR, lengthWords, whenWords } from '../../core/time/calendar'
import type { Campaign, Sorcerer } from '../../core/campaign/campaign'
import type { Card, Meter, Pip, PlayerCard } from '../../core/game/card'
import type { World } from '../../core/game/game'
import { capital, count, dotted, numeral } from '../../core/words'
import { rulesOf } from './kit'
import { returnsOf } from './pool'
import { fireOf, rhythmOf, type Mark, type Sheet } from './sheet'
import { DEBTS, PATH_EMBLEMS, type Debt } from './words'

const PIPS: Record<Debt, Pip> = { cantrip: 'spark', first: 'sun', moon: 'moon' }
const SPENT_ON: Record<Debt, string> = {
  cantrip: 'back at noon or midnight',
  first: 'back daily',
  moon: 'back with the moon',
}

/** "+5 at midnight, in 20 min", "+1 at midnight · +4 on Day 22". */
export function nextReturns(campaign: Campaign, sheet: Sheet): string {
  const now = campaign.clock.minute
  const [next, after] = returnsOf(sheet.spent, rhythmOf(campaign, sheet), now)
  if (!next) return 'Full'
  const [first, second] = [next, after].map(
    (back) => back && `+${back.amount} ${whenWords(campaign.calendar, now, back.at)}`,
  )
  return !after && next.at - now <= 2 * HOUR ? `${first}, in ${lengthWords(next.at - now)}` : dotted(first, second)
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
  const marks = sheet.marks.length
  return {
    emblem: PATH_EMBLEMS[sheet.path],
    line: dotted(
      `${capital(sheet.path)} ${sheet.rank}`,
      role === 'npc' && 'NPC',
      sheet.armor !== 'none' && `${sheet.armor} armor`,
      sheet.apprentice && `apprentice ${sheet.apprentice}`,
    ),
    meter: meterOf(world, sheet),
    badge: { flames: marks, text: marks === 0 ? 'No Marks' : count(marks, 'Mark') },
    doing: '',
  }
}

export function playerCard(world: World, { sheet }: Sorcerer<Sheet>): PlayerCard {
  return {
    emblem: PATH_EMBLEMS[sheet.path],
    line: `${capital(sheet.path)} Path`,
    meter: meterOf(world, sheet),
    doing: '',
    marks: sheet.marks.filter(({ visibility }) => visibility === 'public').map(({ text }) => text),
  }
}

export interface FireView extends Pick<
  Sheet,
  'path' | 'armor' | 'apprentice' | 'spent' | 'firstReturnsAt' | 'moonPhase'
> {
  fire: { current: number; max: number }
  marks: (Mark & { date: string })[]
  /** The rungs of the ladder that their Marks have reached. */
  signs: string[]
}

export function view(world: World, { sheet }: Sorcerer<Sheet>): FireView {
  const { current, max } = fireOf(sheet)
  const { path, armor, apprentice, spent, firstReturnsAt, moonPhase } = sheet
  return {
    fire: { current, max },
    marks: sheet.marks.map((mark) => ({ ...mark, date: dateWords(world.campaign.calendar, mark.at) })),
    signs: rulesOf(world).ladder.slice(0, sheet.marks.length),
    path,
    armor,
    apprentice,
    spent,
    firstReturnsAt,
    moonPhase,
  }
}
