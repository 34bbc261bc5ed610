// A working held by concentration lasts only while its maker attends to it. This is the same in every game.
import * as z from 'zod'
import { deepCopy, lookUp } from '../campaign/campaign'
import { isPresent, type Character } from '../characters/character'
import { warn, type Transaction } from '../game/game'
import { asKnown, isDown } from '../gauges/health'
import { asPlayersHaveThem, trackKnownHealth } from '../gauges/known-health'
import type { Entry } from '../journal/entry'
import { descendantsOf, recordBookkeeping, revise } from '../journal/record'
import { CONCENTRATION } from '../owed/owed'
import { owe } from '../owed/tray'
import { inheritedSight } from '../secrecy/causes'
import { isOverSince } from '../secrecy/seeming'
import { listed, quoted } from '../words'
import { endTimer, maintained, mootQuestions } from './running'
import type { Timer } from './timer'

/** A cast's field for one who is maintaining something already. */
export const concentration = z
  .enum(['drop', 'both'])
  .default('both')
  .describe('What becomes of a working being maintained')

export type Concentration = z.output<typeof concentration>

/** `by` is the entry that brought it about. */
export function dropMaintained(tx: Transaction, character: string, by: number): void {
  for (const timer of maintained(tx, character)) endTimer(tx, timer, 'dropped', by)
}

/** Call it once the cast's entry `by` is recorded, and before its timers start. `busy` is what else has their attention. */
export function castWhileMaintaining(
  tx: Transaction,
  { id, name }: Character,
  choice: Concentration,
  by: number,
  busy: Timer[] = [],
): void {
  if (choice === 'drop') dropMaintained(tx, id, by)
  const held = new Set([...maintained(tx, id), ...busy].map(({ title }) => quoted(title)))
  if (held.size > 0) warn(tx, `${name} works this while still concentrating on ${listed([...held])}.`)
}

const UNKNOWN_FALL = 'is down, unknown to the players.'

/** The entry that tells of their fall. It is a secret one if, by what players know, they are still up. */
function fallOf(tx: Transaction, one: Character, wound: number): number {
  trackKnownHealth(tx)
  return isDown(asKnown(one)) || inheritedSight(tx, { cause: wound }).visibility === 'gm'
    ? wound
    : recordBookkeeping(tx, { character: one.id, cause: wound }, UNKNOWN_FALL).id
}

/** A wound owes Keep or Drop, once however many follow before the GM rules. One that puts them down drops it. */
export function testConcentration(tx: Transaction, character: string, wound: number): void {
  const one = lookUp(tx.campaign.characters, character)
  if (!one || maintained(tx, character).length === 0) return
  if (isDown(one)) dropMaintained(tx, character, fallOf(tx, one, wound))
  else if (tx.history.owed({ sorcerer: character, type: CONCENTRATION }).length === 0)
    owe(tx, {
      sorcerer: character,
      cause: wound,
      required: false,
      lapses: true,
      system: null,
      data: { type: CONCENTRATION },
    })
}

/** The entries that tell of the timers that these have ended, a working before its parts. */
function endsFrom(tx: Transaction, entries: Entry[]): Entry[] {
  const falls = entries.flatMap(({ id }) => descendantsOf(tx, id, ({ fact }) => fact.type === 'bookkeeping'))
  const ids = new Set([...entries, ...falls].flatMap(({ triggered = [] }) => triggered))
  return [...ids].flatMap((id) => tx.history.entry(id) ?? []).filter(({ struck }) => !struck)
}

/** For one whom players know, it goes by what they know, so that a strike gives no secret wound away. */
function staysDown(tx: Transaction, one: Character): boolean {
  trackKnownHealth(tx)
  return isDown(asPlayersHaveThem(tx, one))
}

/**
 * Brings back the workings that were dropped for these entries, which have just been struck, unless they would be over
 * by now. Call it once health is refolded. Returns the entries that told of their ends, which it strikes.
 */
export function resumeDropped(tx: Transaction, struck: Entry[]): Entry[] {
  const { timers, characters } = tx.campaign
  const resumed: Entry[] = []
  for (const end of endsFrom(tx, struck)) {
    const timer = end.ended
    const [maker, decoy] = [lookUp(characters, timer?.sorcerer ?? null), lookUp(timers, timer?.id ?? null)]
    // An end that moved a gauge, as one that frees committed motes does, is in the ledger for good.
    if (!timer || end.ledger || (decoy && !decoy.seeming) || isOverSince(tx, end, timer)) continue
    const isMaintained = timer.hold === 'concentration' && 'how' in end.fact && end.fact.how === 'dropped'
    const resumes = isMaintained
      ? maker && isPresent(maker) && !staysDown(tx, maker)
      : resumed.some(({ ended }) => ended?.id === timer.part?.of)
    if (!resumes) continue
    timers[timer.id] = deepCopy({ ...timer, ends: (decoy ?? timer).ends })
    resumed.push(Object.assign(revise(tx, end.id), { struck: true }))
  }
  for (const one of new Set(resumed.map(({ character }) => lookUp(characters, character))))
    if (one && isDown(one)) dropMaintained(tx, one.id, recordBookkeeping(tx, { character: one.id }, UNKNOWN_FALL).id)
  return resumed
}

/** The inverse of `resumeDropped`, for the entries of a strike that is being lifted. */
export function dropAgain(tx: Transaction, lifted: Entry[]): Timer[] {
  const running = lifted.flatMap(({ ended }) => {
    const timer = lookUp(tx.campaign.timers, ended?.id ?? null)
    return timer && !timer.seeming && timer.cause === ended?.cause ? timer : []
  })
  for (const { id } of running) delete tx.campaign.timers[id]
  for (const { id } of running.flatMap((timer) => mootQuestions(tx, timer))) tx.owed.set(id, null)
  return running
}
