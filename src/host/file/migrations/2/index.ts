import type { Database } from 'better-sqlite3'
import type { EntryChange, GameMigration, OldEntry, OldTimer, Past } from '../../../../systems/format-1'
import { GAME_MIGRATIONS } from '../../../../systems/migrations'
import { migrateCalendar } from './calendar'
import { migrateDisplay } from './display'
import { Journal } from './journal'
import { readOld, type OldCampaign, type OldState } from './old'
import { characterOf, People } from './people'
import { writeTables, type Contents, type Owed } from './tables'

type OldFact =
  | { type: 'downtime'; returns: { sorcerer: string; secret: boolean }[] }
  | { type: 'session-ended'; state: OldState }
  | { type: 'scene'; name: string; ended: boolean }
  | { type: 'timer-set'; title: string; lasts: string; changed: boolean }
  | { type: 'timer-ended'; how: string }
  | { type: 'bookkeeping'; text?: string; story?: string; details?: string[] }
  | { type: 'sorcerer' | 'note' | 'roll' | 'table-roll' | 'edited' | 'anchor-broken' }

const UNTARGETED = { on: [], targeted: false }

function mapValues<From, To>(items: Record<string, From>, change: (item: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(items).map(([id, item]) => [id, change(item)]))
}

/** One campaign on its way from format 1 to format 2. */
class Upgrade {
  readonly #people: People
  readonly #journal: Journal
  readonly #games: Record<string, GameMigration>
  readonly #anchors = new Map<string, string>()

  constructor(private readonly old: OldCampaign) {
    const people = (this.#people = new People(Object.values(old.sorcerers)))
    const journal = (this.#journal = new Journal(people))
    const running = new Set(Object.values(old.timers).map(({ entry }) => entry))
    const ends = old.entries.values().filter(({ fact }) => fact.type === 'timer-ended')
    const ended = new Set(ends.map(({ follows }) => follows))
    const past: Past = {
      owed: old.owed,
      entry: <Fact>(id: number | null | undefined) => old.entries.get(id ?? 0) as OldEntry<Fact> | undefined,
      isNpc: (id) => people.get(id)?.role === 'npc',
      isHidden: (id) => people.get(id)?.hidden ?? true,
      fateOf: (entry) => (running.has(entry) ? 'running' : ended.has(entry) ? 'given up' : 'finished'),
      named: (name, told) => people.named(name, told),
      called: (name, told) => people.find(name, told),
      extra: (name, role, told) => people.named(name, told, role),
      seat: ({ id, ...one }) => people.add({ ...one, presence: 'table' }, id),
      choice: (cause, visibility) =>
        journal.choice({ cause, visibility, character: journal.entries.get(cause ?? 0)?.character ?? null }),
      goOnFrom: (step, visibility) => journal.goOnFrom(step, visibility, old.clock),
    }
    this.#games = mapValues(GAME_MIGRATIONS, (migration) => migration(past))
  }

  #game(system: string): GameMigration {
    const game = this.#games[system]
    if (!game) throw new SyntaxError(`Format 1 has no game "${system}".`)
    return game
  }

  #gameBehind(entry: number | null | undefined): GameMigration | undefined {
    const system = this.old.entries.get(entry ?? 0)?.system
    return system ? this.#game(system) : undefined
  }

  #coreEntry({ fact, follows, scene }: OldEntry<OldFact>): EntryChange {
    switch (fact.type) {
      case 'downtime': {
        const returns = fact.returns.map(({ sorcerer, secret, ...back }) => ({ character: sorcerer, ...back }))
        return { fact: { ...fact, returns } }
      }
      case 'session-ended':
        return { fact: { ...fact, state: { ...this.#state(fact.state, false), fight: null }, lapsed: [] } }
      case 'scene': {
        const { name, ended } = fact
        const cause = scene ? this.#journal.scene : null
        return { fact: ended ? { type: 'scene-ended', scene: cause && { name, cause } } : { type: 'scene', name } }
      }
      case 'timer-set': {
        const { changed, ...set } = fact
        return { fact: { ...set, ...UNTARGETED, type: changed ? 'timer-changed' : 'timer-set' } }
      }
      case 'timer-ended':
        return {
          fact: { ...fact, ...UNTARGETED },
          apart: fact.how === 'ran-out' && Boolean(this.#gameBehind(follows)?.secretLengths),
        }
      case 'bookkeeping': {
        const { story, text = story, details = [] } = fact
        return { system: null, fact: { type: 'bookkeeping', text, details, named: false } }
      }
      case 'sorcerer':
        return { fact: { ...fact, type: 'character' } }
      default:
        return { fact }
    }
  }

  #entry(old: OldEntry<OldFact>): void {
    const { id, system, fact } = old
    const journal = this.#journal
    const ours = system === null || fact.type === 'bookkeeping'
    const change = ours ? this.#coreEntry(old) : this.#game(system).entry(old as OldEntry<never>)
    const hidden = ours && fact.type === 'downtime' ? fact.returns.filter(({ secret }) => secret) : []
    journal.add({ ...old, ...(hidden.length > 0 && { unnamed: hidden.map(({ sorcerer }) => sorcerer) }) }, change)
    if (ours && fact.type === 'scene') journal.scene = fact.ended ? null : id
  }

  /** Format 1 took two names for one anchor, whatever their case or article. */
  #anchor(name: string): object | null {
    if (!name) return null
    const key = name.toLowerCase().replace(/^(the|an?) /, '')
    const id = this.#anchors.get(key) ?? `anchor-${this.#anchors.size + 1}`
    this.#anchors.set(key, id)
    return { id, name }
  }

  #timer(old: OldTimer): object {
    const { entry, anchor, ...kept } = old
    const game = old.system ? this.#game(old.system) : this.#gameBehind(entry)
    const timer = { ...kept, ...UNTARGETED, cause: entry, ...game?.timer(old as OldTimer<never>) }
    const { cause, sorcerer, purpose, effect, targeted } = timer
    const visibility = this.#journal.choice({
      cause,
      visibility: old.visibility,
      character: sorcerer,
      worded: purpose !== 'rite' && effect !== '',
      names: (id) => targeted && (timer.on as string[]).includes(id),
    })
    return { ...timer, anchor: this.#anchor(anchor), visibility }
  }

  #state(
    { clock, sorcerers, timers }: OldState,
    today: boolean,
  ): { clock: object; characters: Record<string, object>; timers: Record<string, object> } {
    return {
      clock: this.#journal.clockOf(clock),
      characters: mapValues(sorcerers, (one) => characterOf(one, this.#game(one.system).sheet(one as never, today))),
      timers: mapValues(timers, (timer) => this.#timer(timer)),
    }
  }

  #owed(): Owed[] {
    const placed = new Map<number, number>()
    return this.old.owed.map((old) => {
      const { id, sorcerer, required, entry } = old
      const system = this.old.sorcerers[sorcerer]?.system ?? ''
      const { data, cause = entry, lapses = false } = this.#game(system).owed(old as never)
      if (cause === null) throw new SyntaxError(`No entry left "${id}" owed.`)
      const order = (placed.get(cause) ?? 0) + 1
      placed.set(cause, order)
      return { id, sorcerer, cause, order, required, lapses, system, data }
    })
  }

  contents(): Contents {
    const { old } = this
    const [fight] = Object.entries(old.boards).map(([system, board]) => this.#game(system).board?.(board as never))
    for (const entry of old.entries.values()) this.#entry(entry as OldEntry<OldFact>)
    const { clock, characters, timers } = this.#state(old, true)
    const owed = this.#owed()
    const singles = {
      clock,
      fight,
      ...migrateCalendar(old.calendar, old.moon),
      ...migrateDisplay(old, this.#journal.lastId),
    }
    return {
      entities: {
        ...mapValues<unknown, Record<string, unknown>>(singles, (value) => ({ '': value })),
        characters: { ...characters, ...this.#people.others() },
        timers,
      },
      entries: this.#journal.entries.values(),
      owed,
    }
  }
}

export function toFormat2(db: Database): void {
  writeTables(db, new Upgrade(readOld(db)).contents())
}
