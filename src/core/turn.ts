import { lookUp, nextOrder, type Campaign, type Owed, type Sorcerer } from './campaign'
import type { Roller } from './dice/dice'
import type { Entry } from './entry'
import { gameOf, type World } from './game'
import { refuse } from './refusal'
import type { EntryKind, Visibility } from './words'

/** One command in progress. `campaign` is a draft to change freely: a refusal throws it all away. */
export interface Turn extends World {
  /** The campaign as the command found it. */
  before: Campaign
  roll: Roller
  newId(): string
  /** New and revised entries, by id. */
  entries: Map<number, Entry>
  /** New images, as data URLs by id. */
  images: Map<string, string>
  warnings: string[]
}

export interface NewEntry<Fact> {
  kind: EntryKind
  fact: Fact
  system?: string
  sorcerer?: string | null
  /** Public, unless the sorcerer is hidden. */
  visibility?: Visibility | undefined
  effect?: string | undefined
  ledger?: unknown
  topic?: string | undefined
  follows?: number | undefined
}

const SHOWN_LARGE: EntryKind[] = ['cast', 'roll', 'mark']

/** A copy that holds no part of the draft. */
export function plain<Value>(value: Value): Value {
  return value === undefined ? value : (JSON.parse(JSON.stringify(value)) as Value)
}

/** Nothing that a hidden sorcerer does is public, and an effect with no words is nothing to show. */
export function visibilityFor(sorcerer: Sorcerer | undefined, wanted?: Visibility, effect?: string): Visibility {
  if (wanted === 'effect') return effect ? 'effect' : 'gm'
  return sorcerer?.hidden ? 'gm' : (wanted ?? 'public')
}

function poolMoved(turn: Turn, { id, system, sheet }: Sorcerer): Entry['pool'] {
  const game = gameOf(turn, system)
  const pool = game.pool?.(sheet)
  const before = game.pool?.(lookUp(turn.before.sorcerers, id)?.sheet ?? sheet)
  return pool && before && { ...pool, change: pool.current - before.current }
}

/** Writes to the journal. Call it after changing the sheet, since it notes the pool as it then stands. */
export function record<Fact>(turn: Turn, { sorcerer: who = null, system, ...given }: NewEntry<Fact>): Entry<Fact> {
  const { clock, sorcerers, stage } = turn.campaign
  const sorcerer = lookUp(sorcerers, who)
  const visibility = visibilityFor(sorcerer, given.visibility, given.effect)
  const entry = plain<Entry<Fact>>({
    ...given,
    id: Math.max(turn.history.lastId(), ...turn.entries.keys()) + 1,
    session: clock.session,
    at: clock.minute,
    scene: clock.scene,
    round: clock.round,
    system: system ?? null,
    sorcerer: who,
    visibility,
    pool: sorcerer && poolMoved(turn, sorcerer),
  })
  turn.entries.set(entry.id, entry)
  if (visibility !== 'gm' && SHOWN_LARGE.includes(entry.kind)) {
    stage.entry = entry.id
    if (entry.kind === 'cast') stage.stakes = null
  }
  return entry
}

/** An old entry, to change in place. */
export function revise(turn: Turn, id: number): Entry {
  const entry = turn.entries.get(id) ?? turn.history.entry(id)
  if (!entry) refuse('not-found', `"entry" names ${id}, which is not in the journal. It may have been undone.`)
  turn.entries.set(id, entry)
  return entry
}

/** Lets a bent rule through. The GM is told, and the journal keeps it. */
export function warn(turn: Turn, warning: string): void {
  turn.warnings.push(warning)
}

export function owe<Data>(turn: Turn, debt: Omit<Owed<Data>, 'id' | 'order' | 'entry'>): Owed<Data> {
  const owed = plain({ ...debt, id: turn.newId(), order: nextOrder(turn.campaign.owed), entry: null })
  turn.campaign.owed[owed.id] = owed
  return owed
}

/** Takes a debt out of the owed tray. */
export function settle(turn: Turn, id: string): Owed {
  const owed = plain(lookUp(turn.campaign.owed, id))
  if (!owed) refuse('not-found', `"owed" names "${id}", which is not in the owed tray. It may be settled already.`)
  delete turn.campaign.owed[id]
  return owed
}
