// A toll is a change that an action made to someone's health or pool. A strike reverses it; lifting the strike
// reapplies it.
import { lookUp } from '../campaign/campaign'
import { sorcererAndGame } from '../characters/roster'
import type { Transaction, World } from '../game/game'
import type { Entry, Toll } from '../journal/entry'
import { coreFact } from '../journal/reading'
import { revise, descendantsOf } from '../journal/record'
import { numeral } from '../words'
import { moveHealth } from './wounds'

function movesIn(entry: Entry): Omit<Toll, 'entry'>[] {
  const fact = coreFact(entry)
  if (fact?.type === 'health') return fact.changes.map(({ character, moved }) => ({ character, of: 'health', moved }))
  return fact?.type === 'pool' && entry.character ? [{ character: entry.character, of: 'pool', moved: fact.moved }] : []
}

/** The entries caused by these steps that changed health or a pool, and are not struck. */
export function tollEntries(world: World, steps: Entry[]): Entry[] {
  const isToll = (entry: Entry): boolean => !entry.struck && movesIn(entry).length > 0
  return steps.flatMap(({ id }) => descendantsOf(world, id, isToll))
}

/** Changes a sorcerer's pool through their game. Returns the actual change, which may be less than `by`. */
export function movePool(tx: Transaction, character: string, by: number, cause: number): number {
  const player = sorcererAndGame(tx, character)
  return (by !== 0 && player?.game.movePool?.(tx, player.sorcerer, by, cause)) || 0
}

function reverse(tx: Transaction, { entry, character, of, moved }: Toll): Toll {
  const by = 0 - moved
  return {
    entry,
    character,
    of,
    moved: of === 'pool' ? movePool(tx, character, by, entry) : moveHealth(tx, character, by),
  }
}

/** Strikes the entries and reverses their changes. Returns the actual changes, which later healing may have reduced. */
export function takeBackTolls(tx: Transaction, entries: Entry[]): Toll[] {
  const tolls = entries.flatMap((entry) => movesIn(entry).map((move) => ({ ...move, entry: entry.id })))
  for (const { entry } of tolls) revise(tx, entry).struck = true
  return tolls.toReversed().map((toll) => reverse(tx, toll))
}

export function restoreTolls(tx: Transaction, takenBack: Toll[]): Toll[] {
  for (const { entry } of takenBack) delete revise(tx, entry).struck
  return takenBack.toReversed().map((toll) => reverse(tx, toll))
}

/** "Brann has 12 of 12 health, not 9." */
export function tollWords(tx: Transaction, tolls: Toll[]): string[] {
  const changed = new Set(tolls.flatMap(({ character, moved }) => (moved === 0 ? [] : character)))
  return [...changed].flatMap((id) => {
    const [now, was] = [tx, tx.before].map(({ campaign }) => lookUp(campaign.characters, id))
    if (!now?.health || !was?.health || now.health.current === was.health.current) return []
    return `${now.name} ${now.count > 1 ? 'have' : 'has'} ${numeral(now.health.current)} of ${now.health.max} health, not ${numeral(was.health.current)}.`
  })
}
