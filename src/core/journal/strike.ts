// Striking an action marks it as never having happened, and gives back what it cost. Later rulings are left as they
// are.
import { inOrder, lookUp, deepCopy, sorcererIn } from '../campaign/campaign'
import type { Sorcerer } from '../characters/character'
import { swapTicks } from '../fight/struck-ticks'
import { gameOf, type Transaction, type World } from '../game/game'
import { refold } from '../gauges/refold'
import { owedWords } from '../owed/tray'
import { refuse } from '../refusal'
import { firstStep } from '../secrecy/causes'
import { momentWords } from '../time/minutes'
import { dropAgain, resumeDropped } from '../timers/concentration'
import { correctEnding, expire, mootQuestions, partsOf } from '../timers/running'
import type { Timer } from '../timers/timer'
import { capital, listed, present, quoted } from '../words'
import type { Entry, Steps, Suspended } from './entry'
import { coreFact, gmWords } from './reading'
import { recordBookkeeping, revise, descendantsOf } from './record'

/** Every step of the action that an entry belongs to, oldest first. None if there is no such entry. */
export function stepsIn(world: World, id: number): Entry[] {
  const entry = world.history.entry(id)
  const first = entry && firstStep(world, entry)
  return first
    ? [first, ...descendantsOf(world, first.id, ({ step }) => Boolean(step)).sort((a, b) => a.id - b.id)]
    : []
}

/** Like `stepsIn`, but returns editable copies that are saved with the transaction. */
export function stepsOf(tx: Transaction, id: number): Steps {
  return stepsIn(tx, revise(tx, id).id).map((step) => revise(tx, step.id)) as Steps
}

const STRIKABLE = [
  'note',
  'picture',
  'roll',
  'check',
  'attack',
  'counted',
  'table-roll',
  'timer-set',
  'health',
  'affected',
]

/** Passing time and editing a sheet cannot be struck, only undone. */
export function canStrike(world: World, entry: Entry): boolean {
  const first = firstStep(world, entry)
  const type = coreFact(first)?.type
  // A cast's conditions belong to the cast, and go only with it.
  if (type === 'affected' && first.cause) return false
  return type ? STRIKABLE.includes(type) : first.kind !== 'time'
}

/** Records a correction in the journal. Returns its changes, for the GM's preview. */
export function noteCorrection(tx: Transaction, first: Entry, what: string, given: string[]): { changes: string[] } {
  const { story } = gmWords(tx, { ...first, struck: false })
  const changes = given.map(capital)
  recordBookkeeping(tx, {}, `An entry of ${momentWords(tx.campaign.calendar, first.at)} ${what}: ${story}`, ...changes)
  return { changes }
}

function suspendedWords(tx: Transaction, { timers, owed }: Suspended, verb: string): string[] {
  const left = [...timers.map(({ title }) => quoted(title)), ...owed.map((row) => owedWords(tx, row).label)]
  return left.length > 0 ? [`${verb}: ${listed(left)}.`] : []
}

/** The sorcerer who paid for an action. Refuses if they have been removed, since their sheet can no longer change. */
function payerOf({ campaign }: Transaction, { system, character }: Entry): Sorcerer | undefined {
  const one = lookUp(campaign.characters, character)
  return system && one?.system === system ? sorcererIn(campaign, one.id, 'entry') : undefined
}

/** The core's entries that only tell what an action brought. Any other that follows from it is a ruling, and stands. */
const RESULTS = ['affected', 'health', 'pool', 'timer-changed', 'timer-ended']

/** A working's parts go without saying. */
function workingWords(timers: (Timer | undefined)[], does: string): string[] {
  return present(...new Set(timers.map((timer) => timer && !timer.part && `${quoted(timer.title)} ${does}.`)))
}

/** Marks the steps and their results as struck, suspends what they left, and says what that changes. */
export function takeBack(tx: Transaction, steps: Steps): string[] {
  const [first] = steps
  const started = inOrder(tx.campaign.timers).filter(({ cause }) => steps.some((step) => step.id === cause))
  const rites = started.flatMap((timer) => (timer.system && gameOf(tx, timer.system).ritesOn?.(tx, timer)) || [])
  const timers = deepCopy([...new Set([...started, ...started.flatMap((timer) => partsOf(tx, timer)), ...rites])])
  for (const timer of timers) delete tx.campaign.timers[timer.id]
  const isResult = (entry: Entry): boolean => !entry.struck && RESULTS.includes(coreFact(entry)?.type ?? '')
  const results = [
    ...steps.flatMap((step) => descendantsOf(tx, step.id, isResult)).map((entry) => entry.id),
    ...rites.flatMap(({ cause }) => cause ?? []),
  ].map((result) => revise(tx, result))
  const rows = [
    ...[...steps, ...results].flatMap((entry) => tx.history.owed({ cause: entry.id })),
    ...timers.flatMap((timer) => mootQuestions(tx, timer)),
  ]
  const owed = [...new Map(rows.map((row) => [row.id, row])).values()]
  const suspended: Suspended = {
    after: tx.history.lastId(),
    corrected: deepCopy(tx.campaign.clock.corrected),
    timers,
    owed,
    results: results.map((entry) => entry.id),
  }
  const left = suspendedWords(tx, suspended, 'Suspended')
  for (const row of owed) tx.owed.set(row.id, null)
  for (const entry of [...steps, ...results]) entry.struck = true
  first.suspended = suspended
  const actor = payerOf(tx, first)
  const struck = actor && gameOf(tx, actor.system).strike?.(tx, actor, steps)
  suspended.refund = deepCopy(struck?.refund)
  const changes = [...(struck?.changes ?? []), ...refold(tx), ...left, ...swapTicks(tx, first)]
  const resumed = resumeDropped(tx, [...steps, ...results])
  suspended.results.push(...resumed.map(({ id }) => id))
  const ended = resumed.map((end) => end.ended)
  return [...changes, ...workingWords(ended, 'runs again')]
}

export function strike(tx: Transaction, id: number): { changes: string[] } {
  const steps = stepsOf(tx, id)
  const [first] = steps
  if (first.struck) refuse('invalid', 'That entry is struck already. You can put it back on the record.')
  if (!canStrike(tx, first))
    refuse('invalid', 'Time and bookkeeping cannot be struck. Undo it, or set it right by hand.')
  return noteCorrection(tx, first, 'is struck', takeBack(tx, steps))
}

export function lift(tx: Transaction, id: number): { changes: string[] } {
  const steps = stepsOf(tx, id)
  const [first] = steps
  if (!first.struck) refuse('invalid', 'That entry is not struck, so there is nothing to lift.')
  if (!first.suspended && coreFact(first))
    refuse('invalid', 'That was struck with the action that caused it. Put that back on the record.')
  const suspended: Suspended = first.suspended ?? { after: first.id, timers: [], owed: [], results: [] }
  const results = suspended.results.map((result) => revise(tx, result))
  for (const entry of [...steps, ...results]) delete entry.struck
  const dropped = dropAgain(tx, results)
  delete first.suspended
  const { minute, corrected } = tx.campaign.clock
  const since = (kind: 'clock' | 'round'): number => (corrected?.[kind] ?? 0) - (suspended.corrected?.[kind] ?? 0)
  for (const timer of suspended.timers) {
    if (lookUp(tx.campaign.timers, timer.id))
      refuse('taken', `Another timer has the id of “${timer.title}” now. End that one first.`)
    correctEnding(timer, minute, { clock: since('clock'), round: since('round') })
    tx.campaign.timers[timer.id] = timer
  }
  for (const row of suspended.owed) tx.owed.set(row.id, row)
  const actor = payerOf(tx, first)
  const lifted = actor && gameOf(tx, actor.system).lift?.(tx, actor, steps, suspended.refund)
  const result = noteCorrection(tx, first, 'stands again', [
    ...(lifted?.changes ?? []),
    ...refold(tx),
    ...suspendedWords(tx, suspended, 'Back'),
    ...swapTicks(tx, first),
    ...workingWords(dropped, 'is dropped again'),
  ])
  expireRestored(tx, suspended)
  return result
}

/** Ends the restored timers that would have run out while they were suspended. */
function expireRestored(tx: Transaction, { after, timers }: Suspended): void {
  const { minute, round } = tx.campaign.clock
  const since = new Set(tx.before.history.search({ kind: 'time', after }).map(({ fact }) => fact.type))
  expire(tx, ({ id, ends, purpose }) => {
    if (!timers.some((timer) => timer.id === id)) return false
    if (ends.kind === 'clock') return ends.at <= minute && (purpose !== 'rite' || since.has('downtime'))
    if (ends.kind === 'round')
      return ends.at < (round ?? 0) || ['downtime', 'scene-ended', 'fight-ended'].some((type) => since.has(type))
    return ends.kind === 'scene' && since.has('scene-ended')
  })
}
