import { lookUp, deepCopy } from '../campaign/campaign'
import { isSorcerer, type Character } from '../characters/character'
import { gameOf, type Transaction, type World } from '../game/game'
import type { Detail } from '../game/wording'
import { refuse } from '../refusal'
import { choiceOf } from '../secrecy/causes'
import { present, type EntryKind, type Visibility } from '../words'
import type { Entry, Fact } from './entry'
import type { CoreFact } from './facts'

export interface NewEntry<Held extends Fact> {
  kind: EntryKind
  fact: Held
  system?: string
  character?: string | null | undefined
  /** The entry that led to it. */
  cause?: number | null | undefined
  /** True if this continues the action that its cause began. */
  step?: boolean | undefined
  /** The GM's choice. Left out, it inherits from its cause, and with no cause it is public. */
  visibility?: Visibility | null | undefined
  /** Makes the entry GM only by default if its character is an NPC, since the table would not see it happen. */
  personal?: boolean
  effect?: string | undefined
  heardBy?: string[]
  ended?: Entry['ended']
  topic?: string | undefined
}

function poolMoved(tx: Transaction, one: Character | undefined): Entry['pool'] {
  if (!one || !isSorcerer(one)) return undefined
  const game = gameOf(tx, one.system)
  const pool = game.pool?.(one.sheet)
  const before = game.pool?.(lookUp(tx.before.campaign.characters, one.id)?.sheet ?? one.sheet)
  return pool && before && { ...pool, change: pool.current - before.current }
}

type Place = Pick<Entry, 'id' | 'session' | 'at' | 'scene' | 'round'>
const placeOf = ({ id, session, at, scene, round }: Place): Place => ({ id, session, at, scene, round })

/** Writes to the journal. Call it after changing the sheet: it notes the pool, and carries the ledger lines posted since. */
export function record<Held extends Fact = CoreFact>(tx: Transaction, given: NewEntry<NoInfer<Held>>): Entry<Held> {
  const { character = null, cause = null, system = null, visibility, personal, step, effect, ...rest } = given
  const { clock, characters } = tx.campaign
  const whose = lookUp(characters, character)
  const { replacing } = tx
  const replaced = replacing?.character === character && replacing.fact.type === given.fact.type ? replacing : undefined
  if (replaced) delete tx.replacing
  const entry = deepCopy<Entry<Held>>({
    ...rest,
    ...(replaced ? placeOf(replaced) : placeOf({ ...clock, id: tx.history.lastId() + 1, at: clock.minute })),
    system,
    character,
    cause,
    step: (step && cause !== null) || undefined,
    visibility:
      !visibility && personal && whose?.role === 'npc' ? 'gm' : choiceOf(tx, { cause, character, step }, visibility),
    effect: effect || undefined,
    pool: poolMoved(tx, whose),
    ledger: tx.lines.length > 0 ? tx.lines.splice(0) : undefined,
  })
  tx.entries.set(entry.id, entry)
  return entry
}

/** Records a change that players never read. With a `character`, the text follows their name: "spends 3 motes." */
export function recordBookkeeping(
  tx: Transaction,
  about: Pick<NewEntry<CoreFact>, 'character' | 'cause'>,
  text: string,
  ...details: Detail[]
): Entry {
  const fact: CoreFact = { type: 'bookkeeping', text, details: present(...details), named: Boolean(about.character) }
  return record(tx, { ...about, kind: 'sheet', visibility: 'gm', fact })
}

/** Returns a copy of an entry to edit in place. It is saved with the transaction. */
export function revise(tx: Transaction, id: number): Entry {
  const entry = tx.entries.get(id) ?? deepCopy(tx.history.entry(id))
  if (!entry) refuse('not-found', `"entry" names ${id}, which is not in the journal. It may have been undone.`)
  tx.entries.set(id, entry)
  return entry
}

/** Whether an entry of time's passing, of one of these types, has come after that one. */
export function hasPassed({ history }: World, after: number, ...types: string[]): boolean {
  return history.search({ kind: 'time', after }).some(({ fact }) => types.includes(fact.type))
}

/** The entries caused by this one, recursively. A branch stops at an entry that fails `follows`. */
export function descendantsOf(world: World, id: number, follows: (entry: Entry) => boolean): Entry[] {
  return world.history.children(id).flatMap((next) => {
    const entry = world.history.entry(next)
    return entry && follows(entry) ? [entry, ...descendantsOf(world, next, follows)] : []
  })
}

/** Every entry whose secrecy may follow from this one's. */
export function affectedBy(world: World, id: number): Entry[] {
  const next = [...world.history.children(id), ...(world.history.entry(id)?.triggered ?? [])]
  return next
    .flatMap((one) => world.history.entry(one) ?? [])
    .flatMap((entry) => [entry, ...affectedBy(world, entry.id)])
}

/** Makes a new entry GM only for as long as another that led to it is. */
export function setTrigger(tx: Transaction, entry: Entry, trigger: number): void {
  entry.trigger = trigger
  ;(revise(tx, trigger).triggered ??= []).push(entry.id)
}
