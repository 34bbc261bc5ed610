// Everything that comes out of a campaign file is parsed here, with the schemas of the core and of its game.
import * as z from 'zod'
import type { Character } from '../characters/character'
import { compiled } from '../fields'
import type { Game } from '../game/game'
import { entry, type Entry } from '../journal/entry'
import { coreFact, factKindOf } from '../journal/reading'
import { owed, type Owed } from '../owed/owed'
import { coreDue } from '../owed/owed'
import { BASE_NUMBERS } from '../rolls/base-game'
import { numbersIn } from '../settings/house-numbers'
import type { Tree } from '../settings/merge-patch'
import type { Timer } from '../timers/timer'
import { COLLECTIONS, SINGLES, type Campaign } from './campaign'
import type { Entity } from './entities'
import type { Snapshot } from './snapshot'

export interface Parsers {
  entity(stored: Entity): Entity
  entry(value: unknown): Entry
  owed(value: unknown): Owed
}

export function parsersFor(games: readonly Game[]): Parsers {
  function game(system: string): Game {
    const found = games.find(({ id }) => id === system)
    if (!found) throw Object.assign(new Error(`No game is known as "${system}".`), { code: 'UNKNOWN_GAME' })
    return found
  }
  const parseStored = (system: string | null, part: keyof Game['stored'], value: unknown): unknown =>
    value === null ? null : ((system && game(system).stored[part]) || z.null()).parse(value)

  const parseSheet = (one: Character): void => {
    if (one.system) one.sheet = game(one.system).sheet.schema.parse(one.sheet)
  }
  const parseTimerData = (timer: Timer): void => void (timer.data = parseStored(timer.system, 'timer', timer.data))
  const parseOwedData = (row: Owed): void => {
    row.data = (row.system ? parseStored(row.system, 'due', row.data) : coreDue.parse(row.data)) as Owed['data']
  }
  const parseDocument = (kept: Campaign['documents'][string]): void =>
    void (kept.body = parseStored(kept.system, 'document', kept.body))
  const parseSnapshot = ({ characters, timers }: Snapshot): void => {
    Object.values(characters).forEach(parseSheet)
    Object.values(timers).forEach(parseTimerData)
  }

  function parseEntry(value: unknown): Entry {
    const parsed: Entry = compiled(entry).parse(value)
    const { system, suspended } = parsed
    if (system) game(system)
    parsed.fact = compiled(factKindOf({ games }, parsed).schema).parse(parsed.fact) as Entry['fact']
    const fact = coreFact(parsed)
    if (fact?.type === 'session-ended') parseSnapshot(fact.state)
    suspended?.timers.forEach(parseTimerData)
    if (parsed.ended) parseTimerData(parsed.ended)
    if (parsed.again?.rite) parseTimerData(parsed.again.rite)
    suspended?.owed.forEach(parseOwedData)
    if (suspended?.refund !== undefined) suspended.refund = parseStored(system, 'refund', suspended.refund)
    return parsed
  }

  const GAME_PARTS: { [Kind in keyof Campaign]?: (value: never) => void } = {
    characters: parseSheet,
    timers: parseTimerData,
    documents: parseDocument,
    display({ frozen }: Campaign['display']) {
      if (!frozen) return
      parseSnapshot(frozen.state)
      Object.values(frozen.setting?.documents ?? {}).forEach(parseDocument)
      Object.assign(frozen, { entries: frozen.entries.map(parseEntry) })
    },
  }
  const schemas: Record<keyof Campaign, z.ZodType> = { ...SINGLES, ...COLLECTIONS }

  return {
    entity({ kind, id, value }) {
      if (value === null) return { kind, id, value }
      if (!Object.hasOwn(schemas, kind)) throw new SyntaxError(`No entity is known as "${kind}".`)
      const parsed = (kind === 'houseRules' ? game(id).houseRules : schemas[kind]).parse(value)
      const owner = kind === 'houseNumbers' && (id === BASE_NUMBERS.id ? BASE_NUMBERS : game(id))
      if (owner) owner.numbers?.parse(numbersIn(owner, parsed as Tree))
      GAME_PARTS[kind]?.(parsed as never)
      return { kind, id, value: parsed }
    },
    entry: parseEntry,
    owed(value) {
      const row = compiled(owed).parse(value)
      parseOwedData(row)
      return row
    },
  }
}
