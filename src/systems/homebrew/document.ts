// The schema of a game, in a file and in a campaign. problems.ts checks its formulas and cross-references.
import * as z from 'zod'
import * as field from '../../core/fields'
import { spellNamed } from '../../core/game/spell-book'
import { memoize } from '../../core/memoize'
import { refuse } from '../../core/refusal'
import { TABLE_DICE, tableSpelling } from '../../core/tables/random-table'
import { LIMITS, OCCASIONS, PHASES } from '../../core/words'
import { EMBLEMS, FORMULA_LIMITS, MOST, RESOURCE_KINDS, ROLL_KINDS } from './words'

const WEEK = 7 * 24 * 60

const word = z
  .string()
  .trim()
  .normalize()
  .toLowerCase()
  .regex(/^\p{L}[\p{L}\p{M}\p{N}_]{0,31}$/u, 'must be one word of up to 32 letters, such as "wits" or "spell_power"')
  .describe('What formulas call it')

const formula = z
  .union([z.string(), z.number()], { error: 'must be a number, or a formula in quotes' })
  .transform((typed) => String(typed).replace(/\s+/g, ' ').trim())
  .pipe(z.string().max(FORMULA_LIMITS.characters))

const optionalFormula = formula.default('')
const line = field.line.default('')
const reference = z.string().trim().max(64)
const flag = z.boolean().default(false)
const upTo = <Item extends z.ZodType>(most: number, item: Item): z.ZodDefault<z.ZodArray<Item>> =>
  z.array(item).max(most).default([])

export const sheetNumber = field.whole(-9_999, 9_999)

const sheetField = z.strictObject({
  id: word,
  name: field.name,
  start: sheetNumber.default(0).describe('What a new sorcerer has, if it is a number'),
  choices: upTo(MOST.choices, field.name).describe('With any, it is a choice, and the first is the usual one'),
})

const recovery = z.strictObject({
  when: z.enum(OCCASIONS),
  amount: formula.default('all'),
  rest: reference.default('').describe('For "rest": the id of the rest'),
  minutes: field
    .whole(1, 52 * WEEK)
    .default(60)
    .describe('For "every"'),
  phase: z.enum(PHASES).default('full').describe('For "moon"'),
})

const resource = z.strictObject({
  id: word,
  name: field.name,
  kind: z.enum(RESOURCE_KINDS).default('pool'),
  max: optionalFormula.describe('For a pool or a track'),
  levels: upTo(MOST.slotLevels, formula).describe('For slots: how many there are of each level, from level 1'),
  recovery: upTo(MOST.recoveries, recovery),
})

const rest = z.strictObject({ id: field.id, name: field.name, minutes: field.whole(0, 52 * WEEK) })

const spends = upTo(MOST.spends, z.strictObject({ resource: reference, amount: formula }))

/** What a spell or a row of the grid costs and does. */
const workingRules = {
  tier: field.whole(0, 99).default(1),
  price: optionalFormula.describe('In place of the game’s usual price'),
  lasts: line.describe('Such as "3 rounds", "the scene" or "until dawn". Empty is instant'),
  maintained: flag,
  damage: optionalFormula,
  healing: optionalFormula,
  effect: line.describe('Such as "+2 to casting" or "stunned for 1d3 rounds"'),
  self: flag.describe('It falls on the caster, and takes no targets'),
  attack: formula.optional().describe('Its bonus, if it must hit each target by the base game’s attack'),
  save: z
    .strictObject({
      number: field.name.describe('What each target adds to the roll, such as "Dexterity"'),
      target: formula,
      success: z.enum(['half', 'nothing']).describe('What one who saves takes'),
    })
    .optional(),
  text: z.string().trim().max(LIMITS.text).default(''),
}

const named = { id: field.id, name: field.name }

export const spell = z.strictObject({ ...named, tag: line, ...workingRules })

const workings = z.strictObject({
  kind: z.enum(['list', 'grid']).default('list'),
  tierName: field.name.default('Tier'),
  resource: reference.default('').describe('What pays for them. Empty is free'),
  price: formula.default('tier').describe('From a pool or onto a track, how much. From slots, the least level'),
  spells: upTo(MOST.spells, spell),
  rows: upTo(MOST.axis, z.strictObject({ ...named, ...workingRules })),
  columns: upTo(MOST.axis, z.strictObject(named)),
})

const option = z.strictObject({
  id: word,
  name: field.name,
  roll: optionalFormula.describe('Added to the roll'),
  dice: optionalFormula.describe('So many more dice'),
  price: optionalFormula.describe('Added to the price'),
  spends,
})

const roll = z.strictObject({
  kind: z.enum(ROLL_KINDS),
  dice: optionalFormula.describe('Such as "1d20 + intellect", or for a pool "(wits + 2)d10"'),
  target: optionalFormula,
  hit: field.whole(1, MOST.sides).default(5).describe('In a pool, the lowest face that is a success'),
  when: optionalFormula.describe('When a roll is needed. Empty is always'),
})

const outcome = z.strictObject({
  name: field.name,
  when: formula,
  works: flag,
  refund: flag.describe('The price is not paid'),
  spends,
  table: reference.default('').describe('The id of a table to roll on'),
  mark: flag,
  lostUntil: reference.default('').describe('The id of the rest that brings the working back'),
  effect: line.describe('What befalls the caster'),
})

const result = field.whole(1, 9_999)

const table = z.strictObject({
  ...named,
  dice: z.string().max(20).overwrite(tableSpelling).regex(TABLE_DICE, 'must be dice such as d12, d66 or 2d6'),
  rows: z
    .array(z.strictObject({ from: result, to: result, text: field.text }))
    .min(1)
    .max(MOST.rows),
})

export const gameDocument = z.strictObject({
  format: z.literal(1, { error: 'must be 1, unless the file is for a newer Cresset' }).default(1),
  name: field.name,
  about: z.string().trim().max(2_000).default(''),
  emblem: z.enum(EMBLEMS).default('sparkles'),
  sheet: upTo(MOST.fields, sheetField),
  resources: upTo(MOST.resources, resource),
  rests: upTo(MOST.rests, rest),
  workings,
  options: upTo(MOST.options, option),
  roll: roll.prefault({ kind: 'none' }),
  outcomes: upTo(MOST.outcomes, outcome).describe('The first whose "when" holds is what follows'),
  tables: upTo(MOST.tables, table),
})

export type GameDocument = z.output<typeof gameDocument>
export type Resource = z.output<typeof resource>
export type Recovery = z.output<typeof recovery>
export type Spends = z.output<typeof spends>
export type WorkingRules = z.output<z.ZodObject<typeof workingRules>>
export type Option = z.output<typeof option>
export type Outcome = z.output<typeof outcome>

export interface Working extends WorkingRules {
  id: string
  name: string
  /** A spell's own, or its column's name. */
  tag: string
}

/** All of a game's workings: its list of spells, or the cells of its grid row by row. */
export function workingsOf({ workings: { kind, spells, rows, columns } }: GameDocument): Working[] {
  if (kind === 'list') return spells
  return rows.flatMap((row) =>
    columns.map(({ id, name }) => ({ ...row, id: `${row.id}/${id}`, name: `${row.name} ${name}`, tag: name })),
  )
}

const placesOf = memoize((game: GameDocument) => new Map(workingsOf(game).map((one, nth) => [one.id, { one, nth }])))

/** In the game's order. A grid is open to everyone, as is a list to one whose `spells` is null. */
export function knownTo(game: GameDocument, { spells }: { spells: string[] | null }): Working[] {
  if (!spells || game.workings.kind !== 'list') return workingsOf(game)
  const known = [...new Set(spells)].flatMap((id) => placesOf(game).get(id) ?? [])
  return known.sort((a, b) => a.nth - b.nth).map(({ one }) => one)
}

/** The game with only the spells that these sheets know. */
export function knownPart(game: GameDocument, sheets: { spells: string[] | null }[]): GameDocument {
  if (game.workings.kind !== 'list' || sheets.some(({ spells }) => !spells)) return game
  const spells = knownTo(game, { spells: sheets.flatMap((sheet) => sheet.spells ?? []) })
  return { ...game, workings: { ...game.workings, spells } }
}

/** By id, or else by name. */
export function workingIn(game: GameDocument, key: string, field = 'working'): Working {
  const found = placesOf(game).get(key)?.one ?? spellNamed(workingsOf(game), key)
  return found ?? refuse('not-found', `"${field}" names “${key}”, which ${game.name} does not have.`)
}
