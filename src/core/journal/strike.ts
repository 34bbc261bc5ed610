// A strike says that an action never happened. Outcomes that were ruled after it stand.
import { inOrder, lookUp, plain, sorcererIn } from '../campaign/campaign'
import type { Sorcerer } from '../characters/character'
import { gameOf, type Turn, type World } from '../game/game'
import { restoreTolls, takeBackTolls, tollEntries, tollWords } from '../gauges/tolls'
import { owedWords } from '../owed/tray'
import { refuse } from '../refusal'
import { firstStep } from '../secrecy/causes'
import { momentWords } from '../time/minutes'
import { expire } from '../timers/running'
import { listed, quoted } from '../words'
import type { Entry } from './entry'
import { coreFact, gmWords } from './reading'
import { keepBooks, revise, sequelsOf } from './record'

type Steps = [Entry, ...Entry[]]

/** Every step of the action that an entry belongs to, oldest first. None if there is no such entry. */
export function stepsIn(world: World, id: number): Entry[] {
  const entry = world.history.entry(id)
  const first = entry && firstStep(world, entry)
  return first ? [first, ...sequelsOf(world, first.id, ({ step }) => Boolean(step)).sort((a, b) => a.id - b.id)] : []
}

/** The same, to change in place. */
export function stepsOf(turn: Turn, id: number): Steps {
  return stepsIn(turn, revise(turn, id).id).map((step) => revise(turn, step.id)) as Steps
}

/** Time cannot be unpassed, nor a sheet unedited: those are for undo. */
export function canStrike(world: World, entry: Entry): boolean {
  const first = firstStep(world, entry)
  const type = coreFact(first)?.type
  return type ? ['note', 'roll', 'table-roll', 'timer-set', 'health', 'affected'].includes(type) : first.kind !== 'time'
}

/** What the GM is shown before a correction, and what the journal keeps of it. */
export function noteCorrection(turn: Turn, first: Entry, what: string, changes: string[]): { changes: string[] } {
  const { story } = gmWords(turn, { ...first, struck: false })
  keepBooks(turn, {}, `An entry of ${momentWords(turn.campaign.calendar, first.at)} ${what}: ${story}`, ...changes)
  return { changes }
}

function leftWords(turn: Turn, { timers, owed }: NonNullable<Entry['suspended']>, verb: string): string[] {
  const left = [...timers.map(({ title }) => quoted(title)), ...owed.map((row) => owedWords(turn, row).label)]
  return left.length > 0 ? [`${verb}: ${listed(left)}.`] : []
}

/** Whose sheet paid for an action. One who has been removed is refused, since their books are closed. */
function sorcererBehind({ campaign }: Turn, { system, character }: Entry): Sorcerer | undefined {
  const one = lookUp(campaign.characters, character)
  return system && one?.system === system ? sorcererIn(campaign, one.id, 'entry') : undefined
}

export function strike(turn: Turn, id: number): { changes: string[] } {
  const steps = stepsOf(turn, id)
  const [first] = steps
  if (first.struck) refuse('invalid', 'That entry is struck already. Lift the strike to bring it back.')
  if (!canStrike(turn, first))
    refuse('invalid', 'Time and bookkeeping cannot be struck. Undo it, or set it right by hand.')
  const timers = plain(inOrder(turn.campaign.timers).filter(({ cause }) => steps.some((step) => step.id === cause)))
  const landed = tollEntries(turn, steps)
  const owed = [...steps, ...landed].flatMap((step) => turn.history.owed({ cause: step.id }))
  const suspended: Entry['suspended'] = { after: turn.history.lastId(), timers, owed }
  const left = leftWords(turn, suspended, 'Suspended')
  for (const timer of timers) delete turn.campaign.timers[timer.id]
  for (const row of owed) turn.owed.set(row.id, null)
  for (const step of steps) step.struck = true
  first.suspended = suspended
  const actor = sorcererBehind(turn, first)
  const struck = actor && gameOf(turn, actor.system).strike?.(turn, actor, steps)
  suspended.refund = plain(struck?.refund)
  const tolls = takeBackTolls(turn, [...steps, ...landed])
  if (tolls.length > 0) suspended.tolls = tolls
  return noteCorrection(turn, first, 'is struck', [...(struck?.changes ?? []), ...tollWords(turn, tolls), ...left])
}

export function lift(turn: Turn, id: number): { changes: string[] } {
  const steps = stepsOf(turn, id)
  const [first] = steps
  if (!first.struck) refuse('invalid', 'That entry is not struck, so there is nothing to lift.')
  if (!first.suspended && coreFact(first))
    refuse('invalid', 'That was struck with the action that caused it. Lift the strike on that.')
  const suspended = first.suspended ?? { after: first.id, timers: [], owed: [] }
  for (const step of steps) delete step.struck
  delete first.suspended
  for (const timer of suspended.timers) {
    if (lookUp(turn.campaign.timers, timer.id))
      refuse('taken', `Another timer has the id of “${timer.title}” now. End that one first.`)
    turn.campaign.timers[timer.id] = timer
  }
  for (const row of suspended.owed) turn.owed.set(row.id, row)
  const tolls = restoreTolls(turn, suspended.tolls ?? [])
  const actor = sorcererBehind(turn, first)
  const lifted = actor && gameOf(turn, actor.system).lift?.(turn, actor, steps, suspended.refund)
  const result = noteCorrection(turn, first, 'stands again', [
    ...(lifted?.changes ?? []),
    ...tollWords(turn, tolls),
    ...leftWords(turn, suspended, 'Back'),
  ])
  catchUp(turn, suspended)
  return result
}

/** Ends what would have run out while it was suspended. */
function catchUp(turn: Turn, { after, timers }: NonNullable<Entry['suspended']>): void {
  const { minute, round } = turn.campaign.clock
  const since = new Set(turn.before.history.search({ kind: 'time', after }).map(({ fact }) => fact.type))
  expire(turn, ({ id, ends, purpose }) => {
    if (!timers.some((timer) => timer.id === id)) return false
    if (ends.kind === 'clock') return ends.at <= minute && (purpose !== 'rite' || since.has('downtime'))
    if (ends.kind === 'round')
      return ends.at < (round ?? 0) || ['downtime', 'scene-ended', 'fight-ended'].some((type) => since.has(type))
    return ends.kind === 'scene' && since.has('scene-ended')
  })
}
