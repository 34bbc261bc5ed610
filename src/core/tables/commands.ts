import * as z from 'zod'
import { characterIn, lookUp } from '../campaign/campaign'
import { applyRow, effectsOfRow } from '../effects/apply'
import * as field from '../fields'
import { command, query } from '../game/action'
import { record } from '../journal/record'
import { refuse } from '../refusal'
import { LIMITS } from '../words'
import { pickRow, rollRow, tableIn } from './draw'
import { TABLE_DICE, tableSpelling } from './random-table'

const key = field.whole(-999, 999_999)
const row = z
  .strictObject({ from: key, to: key, text: field.text })
  .refine(({ from, to }) => from <= to, 'must run from a lower result to a higher one')

const table = z.strictObject({
  id: field.id.optional().describe('The table that this one replaces. Left out, it is an extra table'),
  name: field.name,
  dice: z.string().overwrite(tableSpelling).regex(TABLE_DICE, 'must be dice such as d66, d100 or 2d6'),
  rows: z.array(row).min(1).max(LIMITS.tableRows),
})

const set = command(
  'table.set',
  'Keep random tables',
  { tables: z.array(table).min(1).max(200) },
  (tx, { tables }) => ({
    ids: tables.map(({ id = tx.newId(), ...kept }) => {
      for (const { from, text } of kept.rows) effectsOfRow(tx, text, `${kept.name}, row ${from}`)
      tx.campaign.tables[id] = kept
      return id
    }),
  }),
)

const remove = command(
  'table.remove',
  'Remove a table, or restore Cresset’s own',
  { table: field.id },
  (tx, { table: id }) => {
    const { name } = tableIn(tx, id)
    if (!Object.hasOwn(tx.campaign.tables, id)) refuse('invalid', `${name} is Cresset’s own already.`)
    delete tx.campaign.tables[id]
  },
)

const roll = command(
  'table.roll',
  'Roll on a table',
  {
    table: field.id,
    result: key.optional(),
    character: field.id.optional().describe('Whom the row’s effect befalls'),
    visibility: field.openOrSecret.default('gm'),
  },
  (tx, { table: id, result, character, visibility }) => {
    const rolled = tableIn(tx, id)
    const drawn = result === undefined ? rollRow(tx, rolled) : pickRow(rolled, result)
    const entry = record(tx, { kind: 'roll', visibility, fact: { type: 'table-roll', table: rolled.name, ...drawn } })
    if (character) applyRow(tx, drawn.text, { characters: [characterIn(tx.campaign, character).id], cause: entry.id })
    return drawn
  },
)

export const TABLE_COMMANDS = [set, remove, roll]

export const tablesQuery = query('tables', {}, ({ campaign, games }) => {
  const starters = games.flatMap((game) =>
    Object.entries(game.tables ?? {}).map(([id, starter]) => {
      const own = lookUp(campaign.tables, id)
      return { id, slot: starter.name, system: game.id, own: Boolean(own), table: own ?? starter }
    }),
  )
  const extras = Object.entries(campaign.tables)
    .filter(([id]) => !starters.some((starter) => starter.id === id))
    .map(([id, table]) => ({ id, slot: null, system: null, own: true, table }))
  return [...starters, ...extras.sort((a, b) => a.table.name.localeCompare(b.table.name))]
})
