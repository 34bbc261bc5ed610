// What a secret action ends, players go on seeing, until the GM ends it for them or it would have run out. The entry
// that ends a timer keeps it, and a decoy of it runs for as long as they may not read that entry.
import { lookUp } from '../campaign/campaign'
import { allies } from '../characters/roster'
import type { Transaction, World } from '../game/game'
import type { Entry } from '../journal/entry'
import { affectedBy, setTrigger } from '../journal/record'
import { decoyOf, hasRunOutSince } from '../timers/running'
import { timerSight } from '../timers/secrecy'
import type { Timer } from '../timers/timer'
import { causeOf, sightOf } from './causes'

/** The party's own things end for them too, as on a paper sheet, with no word of why. */
function isPartyOwned({ campaign }: World, { sorcerer, on }: Timer): boolean {
  const known = [sorcerer, ...on].flatMap((id) => lookUp(campaign.characters, id) ?? []).filter(({ hidden }) => !hidden)
  return known.some(allies(campaign))
}

/** Whether players saw the entry's timer run, and have not read of its end. */
function goesOnSeeming(world: World, entry: Entry | undefined): boolean {
  if (!entry?.ended || entry.struck || sightOf(world, entry).visibility !== 'gm') return false
  // A decoy for a sheet is no timer that players see, so it goes by its cause.
  const timer = entry.system && entry.ended.sheet ? { ...entry.ended, visibility: null } : entry.ended
  return !causeOf(world, timer)?.struck && timerSight(world, timer).visibility !== 'gm' && !isPartyOwned(world, timer)
}

/** Once players see a sorcerer at work again, they have the true sheet. */
const showsTrueSheet = (world: World, entry: Entry): boolean =>
  entry.kind === 'cast' && sightOf(world, entry).visibility === 'public'

/** Whether it has run out since the entry, or its decoy has been ended. */
export function isOverSince(world: World, entry: Entry, timer: Timer): boolean {
  const [{ history }, { id, cause, sheet, sorcerer }] = [world, timer]
  const theirs = sheet && sorcerer ? history.search({ character: sorcerer, after: entry.id }) : undefined
  if (theirs?.some((later) => showsTrueSheet(world, later))) return true
  const later = cause === null ? [] : history.children(cause).filter((child) => child > entry.id)
  return later.some((child) => history.entry(child)?.ended?.id === id) || hasRunOutSince(world, entry.id, timer)
}

/** Whatever a command's cast ends is as secret as that cast. Time passing has no one action, so its rules name their own. */
function setTriggers(tx: Transaction, written: Entry[]): void {
  const action = written.find(({ kind, ended }) => kind === 'cast' && !ended)
  if (!action || written.some(({ kind }) => kind === 'time')) return
  for (const entry of written) if (entry.ended && !entry.trigger) setTrigger(tx, entry, action.id)
}

function seemingSheets({ campaign }: World, character: string | null): Timer[] {
  return Object.values(campaign.timers).filter(({ sheet, sorcerer }) => sheet && sorcerer === character)
}

function updateDecoy(tx: Transaction, entry: Entry): void {
  const { campaign, before } = tx
  const { ended } = entry
  const seems = goesOnSeeming(tx, entry)
  if (!ended || seems === goesOnSeeming(before, before.history.entry(entry.id))) return
  if (seems && isOverSince(tx, entry, ended)) return
  const { frozen } = campaign.display
  for (const { timers } of frozen && entry.id <= frozen.last ? [campaign, frozen.state] : [campaign]) {
    const running = lookUp(timers, ended.id)
    if (seems && !running) timers[ended.id] = decoyOf(ended)
    if (!seems && running?.seeming) delete timers[ended.id]
  }
}

/** Starts and removes decoys, for the entries that this command has written and those whose secrecy it has changed. */
export function trackSeeming(tx: Transaction, written: Entry[]): void {
  setTriggers(tx, written)
  const lastId = tx.before.history.lastId()
  for (const entry of [...tx.entries.values()]) {
    if (entry.id > lastId && showsTrueSheet(tx, entry))
      for (const { id } of seemingSheets(tx, entry.character)) delete tx.campaign.timers[id]
    for (const one of [entry, ...(entry.id > lastId ? [] : affectedBy(tx, entry.id))]) updateDecoy(tx, one)
  }
}

/** A sorcerer's sheet, with whatever a secret took off it that players go on seeing. */
export function sheetAsSeen(world: World, { id, sheet }: { id: string; sheet: unknown }): unknown {
  return Object.assign({}, sheet, ...seemingSheets(world, id).map((timer) => timer.sheet))
}
