import * as z from 'zod'
import { DAWN, lengthWords, LONGEST_SKIP, nextHour } from './time/calendar'
import { inOrder, lookUp, nextOrder, type Campaign } from './campaign'
import type { CoreFact, TimerEnding } from './facts'
import * as field from './fields'
import { gameOf, type World } from './game'
import { checkTime, readTime } from './time/read-time'
import { refuse } from './refusal'
import { visibilityNow } from './telling'
import { plain, record, visibilityFor, type Turn } from './turn'
import { count, LIMITS, type Hold, type Visibility } from './words'

const SPAN_FORMS = 'a length such as {"kind":"rounds","rounds":3}, {"kind":"until","time":"dawn"} or {"kind":"scene"}'

/** How long something lasts, before it starts. `until` is clock time as typed: "3 days", "dawn". */
export const span = z.discriminatedUnion(
  'kind',
  [
    z.strictObject({ kind: z.literal('rounds'), rounds: field.whole(1, 10_000) }),
    z.strictObject({ kind: z.literal('scene') }),
    z.strictObject({ kind: z.literal('time'), minutes: field.whole(1, LONGEST_SKIP) }),
    z.strictObject({ kind: z.literal('until'), time: field.name }),
    z.strictObject({ kind: z.literal('night') }),
    z.strictObject({ kind: z.literal('task') }),
    z.strictObject({ kind: z.literal('broken') }),
  ],
  {
    error: ({ input }) =>
      input instanceof Object ? undefined : `${input ? 'must be' : 'is missing: give'} ${SPAN_FORMS}`,
  },
)
export type Span = z.output<typeof span>

export type Ending = { kind: 'round' | 'clock'; from: number; at: number } | { kind: 'scene' | 'task' | 'broken' }

/** A `working` lasts; a `ripening` waits to begin; a `rite` is work in hand, which its game finishes. */
export type Purpose = 'working' | 'ripening' | 'reminder' | 'rite'

export interface Timer<Data = unknown> {
  id: string
  order: number
  title: string
  purpose: Purpose
  sorcerer: string | null
  visibility: Visibility
  /** All that players see of an effect-only working. */
  effect: string
  hold: Hold
  anchor: string
  /** For the GM, beside the caster's name: "ritual, 1 of 2 Costs met". */
  note: string
  ends: Ending
  /** Players are never told how long it has left, even where they may know of it. */
  secretLength: boolean
  /** How long a ripening lasts once ripe. */
  then: Span | null
  /** The journal entry of its beginning. Withholding that withholds the timer. */
  entry: number | null
  /** The game whose hooks it calls, and whose `data` it carries. */
  system: string | null
  data: Data | null
}

export type NewTimer<Data> = Pick<Timer, 'title'> & { lasts: Span } & {
  [Key in Exclude<keyof Timer, 'order' | 'title' | 'ends' | 'entry'>]?: Timer<Data>[Key] | undefined
}

/** The moment that a phrase names. Its dice go in the GM's journal, since what they time may be a secret. */
export function momentFrom(turn: Turn, typed: string, name: string): number {
  const { at, rolls } = readTime(turn.campaign, typed, name, turn.roll)
  for (const roll of rolls) record<CoreFact>(turn, { kind: 'roll', visibility: 'gm', fact: { type: 'roll', label: typed, roll } })
  return at
}

export function endingOf(turn: Turn, lasts: Span): Ending {
  const { minute, round } = turn.campaign.clock
  switch (lasts.kind) {
    case 'rounds':
      return { kind: 'round', from: round ?? 0, at: (round ?? 0) + lasts.rounds }
    case 'time':
      return { kind: 'clock', from: minute, at: minute + lasts.minutes }
    case 'until':
      return { kind: 'clock', from: minute, at: momentFrom(turn, lasts.time, 'time') }
    case 'night':
      return { kind: 'clock', from: minute, at: nextHour(DAWN, minute) }
    default:
      return { kind: lasts.kind }
  }
}

const SPAN_WORDS = { scene: 'the scene', night: 'the night', task: 'one task', broken: 'until broken' }

/** "3 rounds", "the scene", "until broken". */
export function spanWords(lasts: Span): string {
  if (lasts.kind === 'rounds') return count(lasts.rounds, 'round')
  if (lasts.kind === 'time') return lengthWords(lasts.minutes)
  return lasts.kind === 'until' ? lasts.time : SPAN_WORDS[lasts.kind]
}

/** Fixes typed clock time as minutes from now, so that it means the same whenever it is read. Dice wait for the start. */
export function settledSpan(campaign: Campaign, lasts: Span, name = 'lasts'): Span {
  if (lasts.kind !== 'until') return lasts
  const { at, rolls } = checkTime(campaign, lasts.time, name)
  return rolls.length > 0 ? lasts : { kind: 'time', minutes: at - campaign.clock.minute }
}

/** Starts a timer without a journal entry: the cast that starts it has its own. */
export function startTimer<Data>(turn: Turn, given: NewTimer<Data>): Timer<Data> {
  const { campaign } = turn
  if (Object.keys(campaign.timers).length >= LIMITS.timers)
    refuse('limit', `A campaign runs at most ${LIMITS.timers} timers at once. End some first.`)
  const { title, id = turn.newId(), purpose = 'working', sorcerer = null, effect = '', anchor = '' } = given
  if (lookUp(campaign.timers, id)) refuse('taken', `"id" names "${id}", which another timer has. Choose another.`)
  campaign.timers[id] = plain<Timer<Data>>({
    id,
    order: nextOrder(campaign.timers),
    title,
    purpose,
    sorcerer,
    visibility: visibilityFor(lookUp(campaign.sorcerers, sorcerer), given.visibility, effect),
    effect,
    hold: given.hold ?? (anchor ? 'anchored' : 'unaided'),
    anchor,
    note: given.note ?? '',
    ends: endingOf(turn, given.lasts),
    secretLength: given.secretLength ?? false,
    then: given.then ?? null,
    entry: null,
    system: given.system ?? null,
    data: given.data ?? null,
  })
  return campaign.timers[id] as Timer<Data>
}

export function timerIn({ campaign }: World, id: string, name = 'timer'): Timer {
  const timer = lookUp(campaign.timers, id)
  return timer ?? refuse('not-found', `"${name}" names "${id}", which is not running. It may have ended already.`)
}

export function timersOf({ campaign }: World, sorcerer: string): Timer[] {
  return inOrder(campaign.timers).filter((timer) => timer.sorcerer === sorcerer)
}

/** Writes about a timer as secretly as the timer is kept. `effect` is what an effect-only one tells the players. */
export function recordTimer(turn: Turn, timer: Timer, fact: CoreFact, effect: string): void {
  const visibility = visibilityNow(turn.campaign, timer)
  record(turn, {
    kind: 'timer',
    sorcerer: timer.sorcerer,
    visibility,
    effect: visibility === 'effect' ? effect : undefined,
    follows: timer.entry ?? undefined,
    fact,
  })
}

export function endTimer(turn: Turn, running: Timer, how: TimerEnding): void {
  const timer = plain(running)
  if (!lookUp(turn.campaign.timers, timer.id)) return
  delete turn.campaign.timers[timer.id]
  if (timer.system) gameOf(turn, timer.system).timerEnded?.(turn, timer)
  const effect = timer.purpose === 'working' ? `No longer: ${timer.effect}` : ''
  // The entry is dated to the minute, which would give a secret length away.
  if (how === 'ran-out' && timer.secretLength) timer.visibility = 'gm'
  recordTimer(turn, timer, { type: 'timer-ended', title: timer.title, how }, effect)
}

/** A timer has reached its end by itself. */
export function timerDue(turn: Turn, timer: Timer): void {
  if (!lookUp(turn.campaign.timers, timer.id)) return
  if (timer.purpose === 'rite' && timer.system) {
    const now = turn.campaign.clock.minute
    if (timer.ends.kind !== 'clock') timer.ends = { kind: 'clock', from: now, at: now }
    gameOf(turn, timer.system).riteDue?.(turn, timer)
  } else if (timer.purpose === 'ripening') {
    recordTimer(turn, timer, { type: 'timer-ended', title: timer.title, how: 'ripened' }, timer.effect)
    if (timer.then) Object.assign(timer, { purpose: 'working', ends: endingOf(turn, timer.then), then: null })
    else delete turn.campaign.timers[timer.id]
  } else endTimer(turn, timer, timer.purpose === 'reminder' ? 'reminded' : 'ran-out')
}

export function expire(turn: Turn, isDue: (ends: Ending) => boolean): void {
  for (const timer of inOrder(turn.campaign.timers)) if (isDue(timer.ends)) timerDue(turn, timer)
}
