// What the settings pages are drawn from. House numbers are described by the game's own schema, as JSON Schema.
import * as z from 'zod'
import * as field from '../fields'
import { query } from '../game/action'
import { gameOf, type Game } from '../game/game'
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
  /** The table of rows that a list's ids are picked from. */
  from?: string
  properties?: Record<string, FieldSchema>
  /** The shape of each row. */
  additionalProperties?: FieldSchema | false
  /** What one row is called, and how many there may be. */
  noun?: string
  most?: number
}

const houseNumbers = query('house-numbers', { system: field.id }, (world, { system }) => {
  const game = gameOf(world, field.checked(z.enum(world.games.map(({ id }) => id)), system, 'system'))
  return {
    name: game.name,
    tables: (z.toJSONSchema(game.numbers ?? z.object({})) as FieldSchema).properties ?? {},
    standard: numbersIn(game),
    numbers: numbersIn(game, world.campaign.houseNumbers[system]),
  }
})

export interface HouseRule {
  key: string
  title: string
  description: string
  /** A switch, a number, a word from `choices`, or lines of text. */
  value: unknown
  standard: unknown
  choices: Record<string, string> | null
}

function houseRulesOf(game: Game, chosen: unknown): HouseRule[] {
  const [standard, values] = [game.houseRules.parse({}), game.houseRules.parse(chosen ?? {})]
  return Object.entries<z.ZodType>(game.houseRules.shape).map(([key, schema]) => {
    const { title = key, description = '', choices } = schema.meta() ?? {}
    return {
      key,
      title,
      description,
      value: values[key],
      standard: standard[key],
      choices: (choices as HouseRule['choices']) ?? null,
    }
  })
}

const houseRules = query('house-rules', {}, ({ campaign, games }) =>
  games.map((game) => ({
    system: game.id,
    name: game.name,
    numbers: Boolean(game.numbers),
    rules: houseRulesOf(game, campaign.houseRules[game.id]),
  })),
)

const reference = query('reference', {}, ({ games }) =>
  games.flatMap((game) => game.reference.map((article) => ({ ...article, system: game.id, game: game.name }))),
)

export const SETTING_QUERIES = [houseRules, houseNumbers, reference]
