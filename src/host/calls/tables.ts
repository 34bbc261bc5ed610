import { randomUUID } from 'node:crypto'
import { splitEffects } from '../../core/effects/read'
import { memoize } from '../../core/memoize'
import { refuse } from '../../core/refusal'
import type { RandomTable } from '../../core/tables/random-table'
import type { GmCalls, ListedTable } from '../contract'
import type { QueryResult } from '../games/rulebook'
import type { Host } from '../host'

type Kept = QueryResult<'tables'>[number]

// Loaded on first use: most evenings import no table.
const formats = (): Promise<typeof import('../../formats/tables')> => import('../../formats/tables')

// A table that no command touched is still the same object.
const stampOf = memoize<(table: RandomTable) => string>(() => randomUUID())

function listed({ table, ...kept }: Kept): ListedTable {
  return { ...kept, name: table.name, dice: table.dice, size: table.rows.length, stamp: stampOf(table) }
}

export function tableCalls(host: Host): Pick<GmCalls, 'listTables' | 'keptTable' | 'checkTable'> {
  const all = (): Kept[] => host.read((campaign) => campaign.ask({ type: 'tables' })) as Kept[]
  return {
    listTables: () => all().map(listed),
    async keptTable(id) {
      const { problemsOf, writeTable } = await formats()
      const { table } = all().find((kept) => kept.id === id) ?? refuse('not-found', 'That table has been removed.')
      const hasEffects = table.rows.some(({ text }) => splitEffects(text).effects)
      return { table, problems: problemsOf(table), written: writeTable(table), hasEffects }
    },
    checkTable: async (table) => (await formats()).problemsOf(table),
  }
}
