// Saved foes move from among the entities to a table of their own.

export const MOVE_FOES = `
  CREATE TABLE foes (
    id TEXT PRIMARY KEY, name TEXT NOT NULL COLLATE NOCASE, system TEXT, portrait TEXT, foe TEXT NOT NULL
  ) STRICT;
  CREATE INDEX foes_listed ON foes (name, id, system, portrait);
  INSERT INTO foes SELECT id, value ->> 'name', value ->> 'system', value ->> 'portrait', json_remove(value, '$.order')
    FROM entities WHERE kind = 'prep' AND value ->> 'kind' = 'foe' ORDER BY value ->> 'order';
  DELETE FROM entities WHERE kind = 'prep' AND id IN (SELECT id FROM foes);
`

interface Held {
  kind: string
  id: string
  value: { kind?: string; order?: number } | null
}

/** What a step holds as null may have been a foe or an encounter, so it is null as both. */
export function moveFoesIn(swap: object): void {
  const { entities } = swap as { entities: Held[] }
  const moved = entities.filter(({ kind, value }) => kind === 'prep' && value?.kind !== 'encounter')
  Object.assign(swap, {
    entities: entities.filter((held) => !held.value || !moved.includes(held)),
    foes: moved.map(({ id, value }) => ({ id, foe: value && { ...value, order: undefined } })),
  })
}
