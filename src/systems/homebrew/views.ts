import type { Campaign } from '../../core/campaign/campaign'
import type { Sorcerer } from '../../core/characters/character'
import type { Card, Meter, Pip, PipRow, PlayerCard } from '../../core/game/card'
import type { World } from '../../core/game/game'
import { nextReturn, occasionWords, type Recovery } from '../../core/gauges/recovery'
import { DAY, lengthWords, whenWords } from '../../core/time/minutes'
import { capital, count, dotted, listed, numeral } from '../../core/words'
import { knownTo, type GameDocument } from './document'
import { marksOf, type MarkView } from './fit-sheet'
import { findGame, gameIn } from './library'
import { recoveryRulesOf } from './gauges'
import { figureOf, hasLost, leftIn, mainStores, poolOf, type SeenSheet, type Sheet, type Store } from './sheet'
import { poolName, returnWords } from './words'

/** The pip for spent points, chosen by the quickest rule that restores them. */
function pipOf(rules: Recovery[]): Pip {
  if (rules.some(({ when, minutes }) => when === 'scene' || (when === 'every' && minutes < DAY))) return 'spark'
  if (rules.some(({ when }) => when !== 'rest' && when !== 'moon')) return 'sun'
  return rules.some(({ when }) => when === 'moon') ? 'moon' : 'spent'
}

const runsOf = (...runs: [Pip, number][]): PipRow['runs'] => runs.map(([pip, count]) => ({ pip, count }))

function gaugeOf(store: Store, rules: Recovery[], first: boolean): PipRow {
  const { kind, level, max, spent } = store
  const left = Math.max(0, leftIn(store))
  return {
    label: level !== null && first ? `L${level}` : poolName(store),
    words: `${numeral(figureOf(store))} of ${max} ${poolName(store)}`,
    runs: kind === 'track' ? runsOf(['held', spent], ['spent', left]) : runsOf(['lit', left], [pipOf(rules), spent]),
  }
}

function statusOf(campaign: Campaign, game: GameDocument, sheet: Sheet): string {
  const now = campaign.clock.minute
  const owing = sheet.stores
    .filter(({ spent }) => spent > 0)
    .map((store) => ({ store, rules: recoveryRulesOf(game, sheet, store) }))
  const [next] = owing
    .flatMap(({ store, rules }) => {
      const coming = nextReturn(campaign, store.spent, rules, now)
      return coming ? { store, ...coming } : []
    })
    .sort((a, b) => a.at - b.at)
  if (next) {
    const { store, at, amount } = next
    return `${returnWords(store, amount)} ${whenWords(campaign.calendar, now, at)}, in ${lengthWords(at - now)}`
  }
  const occasions = [
    ...owing.flatMap(({ rules }) => rules.map((rule) => occasionWords(game, rule))),
    ...sheet.lost.map(({ rest }) => occasionWords(game, { when: 'rest', rest: rest ?? '', minutes: 0, phase: 'full' })),
  ]
  if (occasions.length > 0) return `Back ${listed([...new Set(occasions)], 'or').replaceAll(/(,| or) with/g, '$1')}`
  return owing.length > 0 ? 'Nothing returns by itself' : 'Full'
}

function meterOf(campaign: Campaign, game: GameDocument | undefined, sheet: Sheet): Meter {
  const { current, max, unit } = poolOf(sheet)
  const main = mainStores(sheet)
  const gauges = sheet.stores
    .filter((store) => store.max + store.spent > 0)
    .map((store) => gaugeOf(store, game ? recoveryRulesOf(game, sheet, store) : [], main.includes(store)))
  if (main.length === 0)
    gauges.unshift({
      label: 'Ready',
      words: `${current} of ${max} ${unit}`,
      runs: runsOf(['lit', current], ['spent', max - current]),
    })
  return { figure: { value: current, of: max, unit }, gauges, status: game ? statusOf(campaign, game, sheet) : '' }
}

export function card(world: World, { sheet, role }: Sorcerer<Sheet>): Card {
  const game = findGame(world, sheet.game)
  const marks = marksOf(world, sheet).length
  const fields = (game?.sheet ?? []).slice(0, 3).map(({ id, name }) => {
    const value = sheet.values[id] ?? ''
    return typeof value === 'number' ? `${name} ${numeral(value)}` : capital(value)
  })
  const lost = game
    ? knownTo(game, { spells: sheet.lost.map(({ working }) => working) }).filter(({ id }) => hasLost(sheet, id))
    : []
  return {
    emblem: sheet.emblem,
    line: dotted(role === 'npc' && 'NPC', ...fields) || sheet.title,
    meter: meterOf(world.campaign, game, sheet),
    badge: marks > 0 ? { flames: marks, text: count(marks, 'Mark') } : null,
    doing: lost.length > 0 ? `Lost: ${listed(lost.map(({ name }) => name))}` : '',
  }
}

export function playerCard({ emblem, title, marks }: SeenSheet): PlayerCard {
  return { emblem, line: title, doing: '', marks: marks.length > 0 ? marks.map(({ text }) => text) : null }
}

export interface OwnView extends Pick<Sheet, 'game' | 'values'> {
  /** By key, such as "mana" or "slots.2". Of a track, `current` is how full it is. */
  resources: Record<string, { current: number; max: number }>
  lost: string[]
  marks: MarkView[]
  /** The rests of their game. */
  rests: GameDocument['rests']
  tables: { id: string; name: string }[]
}

export function view(world: World, { sheet }: Sorcerer<Sheet>): OwnView {
  const { rests, tables } = gameIn(world, sheet.game)
  const resources = sheet.stores.map((one) => [one.key, { current: figureOf(one), max: one.max }])
  return {
    game: sheet.game,
    values: sheet.values,
    resources: Object.fromEntries(resources) as OwnView['resources'],
    lost: sheet.lost.map(({ working }) => working),
    marks: marksOf(world, sheet),
    rests,
    tables: tables.map(({ id, name }) => ({ id, name })),
  }
}
