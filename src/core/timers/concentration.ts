// A working held by concentration lasts only while its maker attends to it. This is the same in every game.
import * as z from 'zod'
import { lookUp } from '../campaign/campaign'
import type { Character } from '../characters/character'
import { warn, type Transaction } from '../game/game'
import { asKnown, isDown } from '../gauges/health'
import { trackKnownHealth } from '../gauges/known-health'
import type { HealthChange } from '../journal/facts'
import { recordBookkeeping, revise } from '../journal/record'
import { CONCENTRATION } from '../owed/owed'
import { owe } from '../owed/tray'
import { inheritedSight } from '../secrecy/causes'
import { listed, quoted } from '../words'
import { endTimer, maintained } from './running'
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
  const held = [...maintained(tx, id), ...busy].map(({ title }) => quoted(title))
  if (held.length > 0) warn(tx, `${name} works this while still concentrating on ${listed(held)}.`)
}

/** The wound's entry keeps what it cost them, so that a strike of it can say what stays dropped. */
export function dropFor(tx: Transaction, character: string, wound: number, by = wound): void {
  const timers = maintained(tx, character)
  const fact = revise(tx, wound).fact as HealthChange
  fact.dropped = [...new Set([...(fact.dropped ?? []), ...timers.map(({ title }) => title)])]
  dropMaintained(tx, character, by)
}

/** The entry that tells of their fall. It is a secret one if, by what players know, they are still up. */
function fallOf(tx: Transaction, one: Character, wound: number): number {
  trackKnownHealth(tx)
  return isDown(asKnown(one)) || inheritedSight(tx, { cause: wound }).visibility === 'gm'
    ? wound
    : recordBookkeeping(tx, { character: one.id, cause: wound }, 'is down, unknown to the players.').id
}

/** A wound owes Keep or Drop, once however many follow before the GM rules. One that puts them down drops it. */
export function testConcentration(tx: Transaction, character: string, wound: number): void {
  const one = lookUp(tx.campaign.characters, character)
  if (!one || maintained(tx, character).length === 0) return
  if (isDown(one)) dropFor(tx, character, wound, fallOf(tx, one, wound))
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
