// How a game declares its tables of numbers, and reads them as this campaign has them. See docs/adding-a-game.md.
import * as z from 'zod'
import type { House } from '../campaign/campaign'
import { rule, ruling, type Term } from '../dice/sum'
import * as field from '../fields'
import type { Game } from '../game/game'
import { memoize } from '../memoize'
import { patched, type Tree } from './merge-patch'

/** One whole number. Any other field with a default and a `title` may stand beside it: a fraction, a switch, a choice. */
export function houseNumber(title: string, standard: number, min: number, max: number): z.ZodDefault<z.ZodNumber> {
  return field.whole(min, max).default(standard).meta({ title })
}

/** A table of numbers. A nested table is drawn on a line of its own. */
export function numberTable<Shape extends z.ZodRawShape>(
  title: string,
  description: string,
  shape: Shape,
): z.ZodPrefault<z.ZodObject<Shape, z.core.$strict>> {
  return z
    .strictObject(shape)
    .prefault({} as never)
    .meta({ title, description })
}

/** A table whose rows the GM may add and remove, by id. Give each row a `name`. */
export function rowTable<Row extends z.ZodObject>(
  about: { title: string; description: string; noun: string; most: number },
  row: Row,
  standard: Record<string, z.input<Row>>,
): z.ZodType<Record<string, z.output<Row>>> {
  const fits = (rows: object): boolean => Object.keys(rows).length >= 1 && Object.keys(rows).length <= about.most
  const named = (rows: object): boolean => {
    const names = Object.values(rows as Record<string, Tree>).map(({ name }) => String(name).toLowerCase())
    return new Set(names).size === names.length
  }
  return z
    .record(field.id, row)
    .refine(fits, `must have from 1 to ${about.most} rows`)
    .refine(named, 'has two rows of one name: rename one')
    .prefault(standard)
    .meta(about)
}

export interface HouseNumbers<Numbers> {
  /** The game's standard numbers. */
  standard: Numbers
  numbersOf(world: { campaign: House }): Numbers
  /** The numbers with these changes applied, such as those stored on an old entry. */
  numbersWith(changes: Tree | undefined): Numbers
  /** A term for a sum: a `rule` if its amount is the standard one, and a `ruling` if this campaign changed it. */
  termOf(numbers: Numbers, label: string, amount: (numbers: Numbers) => number, article?: string): Term
}

export function houseNumbers<Numbers extends Tree>(system: string, schema: z.ZodType<Numbers>): HouseNumbers<Numbers> {
  const standard = schema.parse({})
  // A campaign's changes are only ever replaced whole, so each is merged once.
  const merged = memoize((changes: Tree) => schema.parse(patched(standard, changes)))
  const numbersWith = (changes: Tree | undefined): Numbers => (changes ? merged(changes) : standard)
  return {
    standard,
    numbersWith,
    numbersOf: ({ campaign }) => numbersWith(campaign.houseNumbers[system]),
    termOf: (numbers, label, amount, article) =>
      (amount(numbers) === amount(standard) ? rule : ruling)(label, amount(numbers), article),
  }
}

/** A game's tables of numbers with a campaign's changes; with none, the game's own. */
export function numbersIn(game: Pick<Game, 'numbers'>, changes: Tree = {}): Tree {
  return patched(game.numbers?.parse({}) ?? {}, changes)
}
