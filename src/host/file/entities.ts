import type { Campaign } from '../../core/campaign/campaign'
import { campaignFrom, type Entity } from '../../core/campaign/entities'
import { parsers } from '../games/games'
import type { Sql } from './sql'

export function readCampaign(sql: Sql): Campaign {
  const rows = sql.statement('SELECT kind, id, value FROM entities').all() as (Entity & { value: string })[]
  return campaignFrom(rows.map((row) => parsers.entity({ ...row, value: JSON.parse(row.value) })))
}

export function writeEntities(sql: Sql, entities: readonly Entity[]): void {
  for (const { kind, id, value } of entities)
    if (value === null) sql.write('DELETE FROM entities WHERE kind = ? AND id = ?', kind, id)
    else
      sql.write(
        'INSERT INTO entities VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value',
        kind,
        id,
        JSON.stringify(value),
      )
}
