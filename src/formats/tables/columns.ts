import { newCampaign } from '../../core/campaign/campaign'
import { readEffects } from '../../core/effects/read'
import { refusalOf } from '../../core/refusal'
import { diceIn, resultCount } from './dice'
import type { ColumnRole, Grid } from './grid'
import { follows, isKeyLike, readKey, type Key } from './keys'

export const MAX_COLUMNS = 40
const SAMPLE_ROWS = 200

const ROLL = /^(?:key|range|(?:dice?|die)(?: roll| result)?|rolls?(?: range)?|roll .{1,12})$/i
const LOW = /^(?:range[ _])?(?:low|lo|min|minimum|from|start)$/i
const HIGH = /^(?:range[ _])?(?:high|hi|max|maximum|to|end)$/i
const UNITS = /^(?:units?|ones|(?:second|2nd) (?:d6|die))$/i
const WEIGHT = /^(?:weights?|weighting|chance|odds|probability|frequency|%)(?: ?\(?%\)?)?$/i
const INDEX = /^(?:_?id|index|#|no\.?|number|row|page|pg\.?|source)$/i
const DETAIL = /\b(?:desc|descriptions?|effects?|details?|notes?|means|meaning|text|explanation|rules?|summary)\b/i
const TAGS = /^(?:tags?|paths?|path\(s\))$/i
const NUMBER_OR_FLAG = /^(?:[-+−]?[\d.,]*%?|true|false|yes|no|[ynx✓✔✗–—])$/i

interface Column {
  heading: string
  /** Its non-empty cells. */
  cells: string[]
  keys: (Key | undefined)[]
}

export function columnsOf({ header, rows }: Grid): Column[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), header?.cells.length ?? 0)
  const sample = rows.slice(0, SAMPLE_ROWS)
  return Array.from({ length: Math.min(width, MAX_COLUMNS) }, (_, at) => ({
    heading: header?.cells[at] ?? '',
    cells: rows.map(({ cells }) => cells[at] ?? '').filter(Boolean),
    keys: sample.map(({ cells }) => readKey(cells[at] ?? '')),
  }))
}

export const namesWeight = (heading: string): boolean => WEIGHT.test(heading)

export function namesRoll(heading: string): boolean {
  return ROLL.test(heading) || LOW.test(heading) || /^(?:\w+:? )?\(?$/.test(diceIn(heading)?.before ?? '-')
}

const holdsRolls = ({ cells }: Column): boolean =>
  cells.length > 0 && cells.slice(0, SAMPLE_ROWS).filter(isKeyLike).length * 2 >= Math.min(cells.length, SAMPLE_ROWS)
const isChained = (keys: Column['keys']): boolean =>
  keys.filter((key, at) => follows(key, keys[at - 1])).length * 2 >= keys.length - 1
/** Whether a column could hold results, rather than numbers, yes and no, or one repeated value. */
const holdsText = ({ cells }: Column): boolean =>
  cells.filter((cell) => !NUMBER_OR_FLAG.test(cell)).length * 2 > cells.length &&
  (cells.length < 3 || cells.some((cell) => cell !== cells[0]))
const hasWords = ({ cells: [first = ''] }: Column): boolean => !NUMBER_OR_FLAG.test(first)
const isD6 = ({ keys }: Column): boolean => keys.every((key) => !key || (key.from >= 1 && key.to <= 6))

/** The share of its rows whose rolls, once in order, go on from the row before. It is 1 where they cover a die. */
function coverage({ keys }: Column): number {
  const sorted = keys.flatMap((key) => key ?? []).sort((a, b) => a.from - b.from)
  return (1 + sorted.filter((key, at) => follows(key, sorted[at - 1])).length) / keys.length
}

/** Whether a heading such as Range is over something else, such as a weapon's reach, while another column has the rolls. */
function isMisnamed(named: Column, rolls: Column[]): boolean {
  const isRival = (other: Column): boolean =>
    coverage(other) === 1 && (/^range$/i.test(named.heading) || !INDEX.test(other.heading))
  return ROLL.test(named.heading) && coverage(named) < 0.7 && rolls.some(isRival)
}

/** Finds the column of rolls: by its heading, or else, unless there are weights, by numbers that count up. */
function rollColumn(columns: Column[], isWeighted: boolean): Column | undefined {
  const first = columns.find(({ heading, cells }) => heading || cells.length > 0)
  const numbers = columns.filter((column) => holdsRolls(column) && !UNITS.test(column.heading))
  const rolls = numbers.filter((column) => !isMisnamed(column, numbers))
  const named = rolls.find(({ heading }) => namesRoll(heading))
  if (named) return named
  // Under a heading that names dice, even unreadable rolls make the roll column, so that they are reported.
  if (first && diceIn(first.heading) && first.cells.some((cell) => /^\d\S*$/.test(cell))) return first
  const likely = rolls.filter((column) => column === first || isChained(column.keys))
  const ranged = likely.find(({ keys }) => keys.some((key) => key && key.from < key.to))
  return ranged ?? (isWeighted ? undefined : (likely.find(({ heading }) => !INDEX.test(heading)) ?? likely[0]))
}

/** The role of a second column of numbers, if it is part of the roll. */
function secondRole(roll: Column, next: Column): ColumnRole | undefined {
  if (HIGH.test(next.heading)) return 'high'
  if (!holdsRolls(next)) return undefined
  const repeats = new Set(roll.cells).size * 2 <= next.cells.length
  if ((repeats || UNITS.test(next.heading)) && isD6(roll) && isD6(next)) return 'units'
  const ranges = roll.keys.map((key, at) => key && { from: key.from, to: next.keys[at]?.to ?? key.to })
  return !next.heading && isChained(ranges) ? 'high' : undefined
}

function holdsEffects({ heading, cells }: Column): boolean {
  if (!/\beffects?\b/i.test(heading)) return false
  const [campaign, sample] = [newCampaign(''), cells.slice(0, 20)]
  return sample.filter((cell) => refusalOf(() => readEffects(campaign, cell, ''))).length * 2 < sample.length
}

/** `most` is the number of cells in the fullest column of text. One with far fewer is no table of its own. */
function textRole(column: Column, most: number): ColumnRole {
  if (TAGS.test(column.heading)) return 'tags'
  if (DETAIL.test(column.heading)) return holdsEffects(column) ? 'effect' : 'detail'
  return column.cells.length >= most * 0.75 ? 'result' : 'unused'
}

/** Guesses each column's role, which the GM can change. A grid with no rolls, weights or dice gets no result column. */
export function guessRoles(grid: Grid): ColumnRole[] {
  if (grid.roles) return grid.roles
  const columns = columnsOf(grid)
  const roles = new Map<Column | undefined, ColumnRole | undefined>()
  const weight = columns.find(({ heading, cells }) => WEIGHT.test(heading) && cells.some((cell) => /^[\d.]/.test(cell)))
  const roll = rollColumn(columns, weight !== undefined)
  const dice = diceIn(columns[0]?.heading ?? '')?.dice ?? grid.title.dice
  const filled = columns.filter(({ cells }) => cells.length > 0)
  const fillsDice = dice && (filled.length === 1 || resultCount(dice) === grid.rows.length)
  if (!roll && !weight && !fillsDice) return columns.map(() => 'unused')

  const next =
    roll &&
    (filled.find(({ heading }) => HIGH.test(heading) || UNITS.test(heading)) ?? filled[filled.indexOf(roll) + 1])
  if (roll && next && filled.length > 2) roles.set(next, secondRole(roll, next))
  roles.set(roll ?? weight, roll ? 'roll' : 'weight')
  const rest = columns.filter((column) => !roles.get(column) && column !== weight && !INDEX.test(column.heading))
  const texts = rest.filter(holdsText)
  const most = Math.max(...texts.map(({ cells }) => cells.length))
  for (const column of texts) roles.set(column, textRole(column, most))
  if (![...roles.values()].includes('result')) {
    roles.set(
      texts.find(({ cells }) => cells.length * 2 >= most) ??
        rest.find(hasWords) ??
        rest.find((column) => filled.includes(column)) ??
        rest.at(-1),
      'result',
    )
  }
  return columns.map((column) => roles.get(column) ?? 'unused')
}
