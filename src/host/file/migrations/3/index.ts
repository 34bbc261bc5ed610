// Brings each stored thing into format 3 wherever it is kept: as an entity, in a snapshot, or in an undo step.
import type { Database } from 'better-sqlite3'
import type { OldCharacter, OldEntry, OldTimer } from '../../../../systems/format-2'
import { TO_FORMAT_3 } from '../../../../systems/migrations'
import { MOVE_FOES, moveFoesIn } from './foes'
import { Ledger } from './ledger'
import { harmCounter, joinWorking, owedRow, type LooseTimer, type OldOwed } from './workings'

const SCHEMA = `
  ALTER TABLE images RENAME TO blobs;
  ALTER TABLE blobs RENAME url TO data;
  DROP INDEX ledgers;
  ALTER TABLE journal DROP COLUMN ledger;
  CREATE TABLE ledger (
    entry INTEGER NOT NULL, nth INTEGER NOT NULL, character TEXT NOT NULL, at INTEGER NOT NULL, line TEXT NOT NULL,
    PRIMARY KEY (entry, nth)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX ledger_by_character ON ledger (character, entry, nth);
  CREATE TABLE proposals (character TEXT PRIMARY KEY, proposal TEXT NOT NULL) STRICT;
  CREATE TABLE unread (id INTEGER PRIMARY KEY) STRICT;
`

interface Snapshot {
  characters: Record<string, OldCharacter>
}

interface Entity {
  kind: string
  value: unknown
}

interface Frozen {
  state: Snapshot
  entries: OldEntry[]
  last?: number
  stage: object
}

type CoreFact =
  | { type: 'session-ended'; state: Snapshot }
  | { type: 'health'; changes: { moved?: number; seenToTurn: boolean; shown?: boolean }[] }

/** Rewrites one JSON column of a table, a row at a time and in order. */
function rewrite<Value>(db: Database, table: string, column: string, change: (value: Value) => void): void {
  const read = db.prepare(`SELECT ${column} FROM ${table} WHERE rowid = ?`).pluck()
  const write = db.prepare(`UPDATE ${table} SET ${column} = ? WHERE rowid = ?`)
  for (const rowid of db.prepare(`SELECT rowid FROM ${table} ORDER BY rowid`).pluck().all()) {
    const value = JSON.parse(read.get(rowid) as string) as Value
    change(value)
    write.run(JSON.stringify(value), rowid)
  }
}

export function toFormat3(db: Database): void {
  function reader<Value>(select: string): (id: unknown) => Value | undefined {
    const statement = db.prepare(select).pluck()
    return (id) => JSON.parse((statement.get(id ?? null) as string | undefined) ?? 'null') ?? undefined
  }
  const entities = db.prepare('SELECT kind, id, value FROM entities').all() as (Entity & {
    id: string
    value: string
  })[]
  const characters = entities.flatMap(({ kind, value }) =>
    kind === 'characters' ? (JSON.parse(value) as OldCharacter) : [],
  )
  const lastId = db.prepare('SELECT coalesce(max(id), 0) FROM journal').pluck().get() as number
  const ledger = new Ledger(characters, {
    entry: reader<OldEntry>('SELECT entry FROM journal WHERE id = ?'),
    timer: reader<OldTimer>("SELECT value FROM entities WHERE kind = 'timers' AND id = ?"),
  })

  const select = "SELECT entry FROM journal WHERE entry ->> 'struck' AND entry ->> 'suspended' IS NULL"
  const struck = (db.prepare(select).pluck().all() as string[]).map((text) => JSON.parse(text) as OldEntry)

  const running = entities.flatMap(({ kind, value }) => (kind === 'timers' ? (JSON.parse(value) as LooseTimer) : []))
  const isNpc = (id: string | null): boolean => characters.some((one) => one.id === id && one.role === 'npc')

  const [first] = characters.filter(({ role, system }) => role === 'player' && system).sort((a, b) => a.order - b.order)
  const base = TO_FORMAT_3[first?.system ?? '']?.base
  const countHarm = harmCounter(db)

  function timer(old: LooseTimer, others: LooseTimer[]): void {
    joinWorking(old, others, isNpc)
    countHarm(old)
  }

  function character({ id, system, sheet }: OldCharacter): void {
    const theirs = struck.filter((old) => old.character === id)
    if (system) TO_FORMAT_3[system]?.sheet?.(sheet as never, theirs)
  }

  function snapshot({ characters }: Snapshot): void {
    Object.values(characters).forEach(character)
  }

  function entry(old: OldEntry): void {
    ledger.giveLines(old)
    const fact = old.system ? null : (old.fact as CoreFact)
    if (fact?.type === 'session-ended') snapshot(fact.state)
    for (const change of fact?.type === 'health' ? fact.changes : []) {
      change.shown = change.seenToTurn
      delete change.moved
    }
    if (!old.suspended) return
    const { timers, owed } = old.suspended as unknown as { timers: LooseTimer[]; owed: OldOwed[] }
    for (const one of timers) timer(one, timers)
    owed.forEach(owedRow)
    old.suspended.results = [...new Set(old.suspended.tolls?.map((toll) => toll.entry))].filter((id) => id !== old.id)
    delete old.suspended.tolls
  }

  /** `timers` are those that ran at the same time. */
  function entity({ kind, value }: Entity, timers = running): void {
    if (kind === 'settings') Object.assign(value as object, { base })
    if (kind === 'timers' && value) timer(value as LooseTimer, timers)
    if (kind === 'characters' && value) character(value as OldCharacter)
    if (kind === 'stage') Object.assign(value as object, { picture: null })
    const frozen = kind === 'display' && (value as { frozen: Frozen | null }).frozen
    if (!frozen) return
    snapshot(frozen.state)
    frozen.entries.forEach(entry)
    frozen.last = lastId
    Object.assign(frozen.stage, { picture: null })
  }

  db.exec(SCHEMA)
  rewrite(
    db,
    'steps',
    'swap',
    (swap: { entities: Entity[]; entries: { entry: OldEntry | null }[]; owed: { row: OldOwed | null }[] }) => {
      // A character whose joining is undone is kept only here.
      for (const { kind, value } of swap.entities)
        if (kind === 'characters' && value) ledger.meet(value as OldCharacter)
      const timers = swap.entities.flatMap(({ kind, value }) =>
        kind === 'timers' && value ? (value as LooseTimer) : [],
      )
      for (const held of swap.entities) entity(held, [...timers, ...running])
      moveFoesIn(swap)
      for (const { row } of swap.owed) owedRow(row)
      for (const held of swap.entries) if (held.entry) entry(held.entry)
    },
  )
  db.exec(`UPDATE owed SET row = json_set(row, '$.system', NULL) WHERE type = 'concentration'`)
  rewrite(db, 'journal', 'entry', (old: OldEntry) => {
    entry(old)
    ledger.count(old)
    if (old.id === lastId) ledger.close(old)
  })
  const write = db.prepare('UPDATE entities SET value = ? WHERE kind = ? AND id = ?')
  for (const { kind, id, value: text } of entities) {
    const value: unknown = JSON.parse(text)
    entity({ kind, value })
    write.run(JSON.stringify(value), kind, id)
  }
  db.exec(MOVE_FOES)
}
