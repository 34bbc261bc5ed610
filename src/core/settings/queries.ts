// What the pages draw their fields from: a game's own schemas, as JSON Schema.
import * as z from 'zod'
import * as field from '../fields'
import { query } from '../game/action'
import { gameOf, type Game, type World } from '../game/game'
import { BASE_NUMBERS, baseNames } from '../rolls/base-game'
import { numbersIn } from './house-numbers'

/** A number, switch, choice, name or list; a table of such `properties`; or rows that the GM may add. */
export interface FieldSchema {
  type?: string
  title?: string
  description?: string
  default?: unknown
  minimum?: number
  maximum?: number
  enum?: string[]
  /** What each choice is called. */
  choices?: Record<string, string>
  items?: FieldSchema
  anyOf?: FieldSchema[]
  /** The table of rows that a list's ids are picked from. */
  from?: string
  properties?: Record<string, FieldSchema>
  /** The shape of each row. */
  additionalProperties?: FieldSchema | false
  /** What one row is called, and how many there may be. */
  noun?: string
  most?: number
}

export const gameIn = (world: World, system: string): Game =>
  gameOf(world, field.checked(z.enum(world.games.map(({ id }) => id)), system, 'system'))

const fieldsOf = (schema: z.ZodObject): Record<string, FieldSchema> =>
  (z.toJSONSchema(schema) as FieldSchema).properties ?? {}

/** A game, or the base game. */
export function numbersOwner({ games }: World, system: string): Pick<Game, 'id' | 'name' | 'numbers'> {
  const id = field.checked(z.enum([...games.map((game) => game.id), BASE_NUMBERS.id]), system, 'system')
  return games.find((game) => game.id === id) ?? BASE_NUMBERS
}

const houseNumbers = query('house-numbers', { system: field.id }, (world, { system }) => {
  const game = numbersOwner(world, system)
  return {
    name: game.name,
    tables: fieldsOf(game.numbers ?? z.object({})),
    standard: numbersIn(game),
    numbers: numbersIn(game, world.campaign.houseNumbers[system]),
  }
})

export interface HouseRule extends FieldSchema {
  key: string
  value: unknown
  standard: unknown
}

function houseRulesOf(game: Game, chosen: unknown): HouseRule[] {
  const values = game.houseRules.parse(chosen ?? {})
  return Object.entries(fieldsOf(game.houseRules)).map(([key, schema]) => ({
    ...schema,
    key,
    value: values[key],
    standard: schema.default,
  }))
}

const houseRules = query('house-rules', {}, ({ campaign, games }) =>
  games.map((game) => ({
    system: game.id,
    name: game.name,
    numbers: Boolean(game.numbers),
    rules: houseRulesOf(game, campaign.houseRules[game.id]),
  })),
)

/** By path, such as `spent.first`. The items of a list share the list's path. */
function boundsOf(
  { minimum, maximum, properties = {}, items, anyOf = [] }: FieldSchema,
  path = '',
): [string, Bounds][] {
  if (minimum !== undefined && maximum !== undefined) return [[path, { min: minimum, max: maximum }]]
  return [
    ...[...anyOf, ...(items ? [items] : [])].flatMap((part) => boundsOf(part, path)),
    ...Object.entries(properties).flatMap(([key, part]) => boundsOf(part, path ? `${path}.${key}` : key)),
  ]
}
type Bounds = { min: number; max: number }

const bounds = query('bounds', { system: field.id, command: field.name.optional() }, (world, { system, command }) => {
  const game = gameIn(world, system)
  const schema = game.commands.find(({ type }) => type === command)?.schema ?? game.form
  return Object.fromEntries(boundsOf(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as FieldSchema))
})

const reference = query('reference', {}, ({ games }) =>
  games.flatMap((game) => game.reference.map((article) => ({ ...article, system: game.id, game: game.name }))),
)

export const SETTING_QUERIES = [houseRules, houseNumbers, query('bases', {}, baseNames), bounds, reference]
