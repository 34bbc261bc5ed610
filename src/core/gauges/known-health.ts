// What players know of an NPC's health is the fold of the lines that they may read. It is stored beside the true figure.
import { lookUp } from '../campaign/campaign'
import type { Character } from '../characters/character'
import { allies } from '../characters/roster'
import type { Transaction } from '../game/game'
import type { Entry } from '../journal/entry'
import type { HealthChange } from '../journal/facts'
import { coreFact } from '../journal/reading'
import { affectedBy, revise } from '../journal/record'
import { sightOf, type Records } from '../secrecy/causes'
import { same } from '../settings/merge-patch'
import { asKnown, HEALTH, isHealth, TEMPORARY } from './health'
import { applyLine, membersLeft, type DatedLine, type Line, type Spent } from './line'

const movesHealth = ({ gauges }: Line): boolean => gauges.some(isHealth)
const whoseHealth = ({ ledger = [] }: Entry): string[] => ledger.filter(movesHealth).map(({ character }) => character)

/** Players who saw a blow land do not forget it when the one who dealt it is hidden. */
function withNobodyHidden({ campaign, history }: Records): Records {
  const characters = Object.entries(campaign.characters).map(([id, one]) => [id, { ...one, hidden: false }])
  return { history, campaign: { ...campaign, characters: Object.fromEntries(characters) as Record<string, Character> } }
}

/** An entry tells players that someone fell, or got up, only if that is so by what they know. */
function noteTurning(tx: Transaction, entry: Entry, id: string, nth: number, was: number, is: number): void {
  const changeIn = (fact: HealthChange): HealthChange['changes'][number] | undefined =>
    fact.changes.filter(({ character }) => character === id)[nth]
  const fact = coreFact(entry)
  const change = fact?.type === 'health' && changeIn(fact)
  if (!change || !change.health) return
  const [{ max }, { mob }] = [change.health, change]
  const seen = {
    seenToTurn: change.shown && was >= max !== is >= max,
    ...(mob && { mob: { ...mob, seenToFall: membersLeft(mob.members, max, was) - membersLeft(mob.members, max, is) } }),
  }
  if (!same({ ...change, ...seen }, change))
    Object.assign(changeIn(revise(tx, entry.id).fact as HealthChange) ?? {}, seen)
}

/** Moves what players take to be `spent` on by these lines. An effect-only cast's wounds count as seen. */
function foldSeen(
  world: Records,
  lines: readonly DatedLine[],
  spent: Spent,
  seen?: (entry: Entry, nth: number, was: number, is: number) => void,
): Spent {
  const healthLines = lines.filter(({ line }) => movesHealth(line))
  for (const [id, ofEntry] of Map.groupBy(healthLines, ({ entry }) => entry)) {
    const entry = world.history.entry(id)
    const isSeen = entry && sightOf(world, entry).visibility !== 'gm'
    for (const [nth, { line }] of ofEntry.entries()) {
      const was = spent.get(HEALTH) ?? 0
      if (isSeen || line.stands) applyLine(spent, line)
      if (isSeen && !line.stands) seen?.(entry, nth, was, spent.get(HEALTH) ?? 0)
    }
  }
  return spent
}

const trulyLost = ({ health }: Character): number => (health ? health.max - health.current : 0)

function knownOf(one: Character): Spent {
  return new Map([
    [HEALTH, one.knownLost ?? trulyLost(one)],
    [TEMPORARY, -(one.knownTemporary ?? one.health?.temporary ?? 0)],
  ])
}

function setKnown(one: Character, spent: Spent): void {
  const [lost, temporary] = [spent.get(HEALTH) ?? 0, 0 - (spent.get(TEMPORARY) ?? 0)]
  if (one.health && lost !== trulyLost(one)) one.knownLost = lost
  else delete one.knownLost
  if (one.health && temporary !== (one.health.temporary ?? 0)) one.knownTemporary = temporary
  else delete one.knownTemporary
}

/** New lines move the stored figure. Only a correction, or a change in who may read an old entry, folds it again. */
export function trackKnownHealth(tx: Transaction): void {
  const { campaign, before } = tx
  const lastId = before.history.lastId()
  const bearing = ({ visibility, trigger, withheld, struck, ledger, character }: Entry): unknown => [
    visibility,
    trigger,
    withheld,
    struck,
    ledger,
    character,
  ]
  const entries = [...tx.entries.values()]
  const revised = entries.filter((entry) => {
    const old = entry.id <= lastId && before.history.entry(entry.id)
    return old && !same(bearing(old), bearing(entry))
  })
  const stale = new Set(revised.flatMap((entry) => [entry, ...affectedBy(tx, entry.id)]).flatMap(whoseHealth))
  const touched = new Set([...stale, ...entries.filter(({ id }) => id > lastId).flatMap(whoseHealth)])
  const npcs = [...touched].flatMap((id) => lookUp(campaign.characters, id) ?? []).filter(({ role }) => role === 'npc')
  if (npcs.length === 0) return

  const isAlly = allies(before.campaign)
  const world = stale.size > 0 ? withNobodyHidden(tx) : tx
  // A frozen display obeys whatever is withheld afterward, and has it back if it is revealed again.
  const { frozen } = campaign.display
  const reachesFrozen = revised.some(
    ({ id, withheld }) => frozen && (withheld ?? before.history.entry(id)?.withheld ?? -1) >= frozen.last,
  )
  for (const one of npcs) {
    const { id } = one
    const old = stale.has(id) ? undefined : lookUp(before.campaign.characters, id)
    const lines = tx.history.ledger(id, old && lastId)
    const turning = isAlly(one)
      ? undefined
      : (entry: Entry, nth: number, was: number, is: number) => noteTurning(tx, entry, id, nth, was, is)
    setKnown(one, foldSeen(world, lines, old ? knownOf(old) : new Map(), turning))
    const then = frozen && reachesFrozen && stale.has(id) && lookUp(frozen.state.characters, id)
    if (then)
      setKnown(
        then,
        foldSeen(
          world,
          lines.filter(({ entry }) => entry <= frozen.last),
          new Map(),
        ),
      )
  }
}

/** For a rule whose result players see: with the health that they know of, if they know of the character at all. */
export function asPlayersHaveThem({ campaign }: Records, one: Character): Character {
  return one.hidden || allies(campaign)(one) ? one : asKnown(one)
}
