import { inOrder, lookUp, nextOrder, deepCopy, type Campaign } from '../campaign/campaign'
import { goesUnnamed } from '../characters/roster'
import { checkAmount } from '../dice/amount'
import { isOver, turnInHand, type TurnInHand } from '../fight/order'
import { gameOf, type Transaction, type World } from '../game/game'
import type { Entry } from '../journal/entry'
import type { CoreFact, TimerEnding } from '../journal/facts'
import { hasPassed, record, setTrigger } from '../journal/record'
import { CONCENTRATION, type Owed } from '../owed/owed'
import { refuse } from '../refusal'
import { choiceOf, sightOf } from '../secrecy/causes'
import { DAWN, nextHour } from '../time/minutes'
import { checkTime, readTime, type TimeOptions, type Reading } from '../time/read-time'
import { LIMITS, sameName } from '../words'
import type { Ending, Span, Timer } from './timer'

type Optional = Exclude<keyof Timer, 'order' | 'title' | 'ends' | 'cause' | 'anchor'>

export type NewTimer<Data = unknown> = Pick<Timer, 'title' | 'cause'> & {
  lasts: Span
  /** Overrides `lasts`, for a caller that has already worked out the end. */
  ends?: Ending | undefined
  /** By id or name. */
  anchor?: string | undefined
} & { [Key in Optional]?: Timer<Data>[Key] | undefined }

/** Parses a time phrase and rolls its dice. The rolls are recorded as GM only, since what they time may be secret. */
export function timeFrom(tx: Transaction, typed: string, name: string, may?: TimeOptions): Reading {
  // No command changes the calendar and then reads a time, and the draft is slow to read.
  const setting = { ...tx.before.campaign, clock: tx.campaign.clock }
  const reading = readTime(setting, typed, name, tx.roll, may)
  for (const roll of reading.rolls)
    record(tx, { kind: 'roll', visibility: 'gm', fact: { type: 'roll', label: typed, roll } })
  return reading
}

/** What decides the turn from which a timer counts. */
export type Starting = Pick<NewTimer, 'cause' | 'visibility' | 'sorcerer'> & { on?: readonly string[] | undefined }

export function countsFrom(tx: Transaction, { cause, visibility = null, sorcerer, on = [] }: Starting): TurnInHand {
  const isOpen = (marked: string[]): boolean =>
    sightOf(tx, { cause, visibility, character: sorcerer ?? null }).visibility === 'public' &&
    // On the one who has just acted, it would end as their next turn begins, and so cost them nothing.
    !on.some((id) => marked.includes(id)) &&
    (on.length === 0 || !on.every((id) => goesUnnamed(tx, id)))
  return turnInHand(tx.campaign, sorcerer, isOpen)
}

export function endingOf(tx: Transaction, lasts: Span, timer: Starting): Ending {
  const { minute } = tx.campaign.clock
  switch (lasts.kind) {
    case 'rounds': {
      const { round: from, of } = countsFrom(tx, timer)
      return { kind: 'round', from, at: from + lasts.rounds, ...(of && { turn: { of, edge: 'start' } }) }
    }
    case 'time':
      return { kind: 'clock', from: minute, at: minute + lasts.minutes }
    case 'until':
      return { kind: 'clock', from: minute, at: timeFrom(tx, lasts.time, 'time').at }
    case 'night':
      return { kind: 'clock', from: minute, at: nextHour(DAWN, minute) }
    default:
      return { kind: lasts.kind }
  }
}

/**
 * Converts a typed time to minutes from now, so that it means the same later. One with dice is left to roll at the
 * start.
 */
export function settledSpan(campaign: Campaign, lasts: Span, name = 'lasts'): Span {
  if (lasts.kind !== 'until') return lasts
  const { at, rolls } = checkTime(campaign, lasts.time, name)
  return rolls.length > 0 ? lasts : { kind: 'time', minutes: at - campaign.clock.minute }
}

/** The anchor with this id or name, among those of running timers. */
export function findAnchor({ timers }: Campaign, key: string): Timer['anchor'] {
  const anchors = Object.values(timers).flatMap(({ anchor }) => anchor ?? [])
  return anchors.find(({ id }) => id === key) ?? anchors.find(({ name }) => sameName(name, key)) ?? null
}

/**
 * Finds or makes an anchor. Each timer keeps the name as typed for it, so a secret timer's spelling never shows on a
 * public one.
 */
export function anchorNamed(tx: Transaction, key: string): Timer['anchor'] {
  const found = key ? findAnchor(tx.campaign, key) : null
  return key ? { id: found?.id ?? tx.newId(), name: found?.id === key ? found.name : key } : null
}

/** A working on nobody, with nothing special about it. */
export function plainTimer(given: Pick<Timer, 'id' | 'title' | 'cause' | 'ends'>): Timer {
  return {
    ...{ order: 0, purpose: 'working', sorcerer: null, on: [], targeted: false, visibility: null, effect: '' },
    ...{ hold: 'unaided', anchor: null, note: '', secretLength: false, then: null, system: null, data: null },
    ...given,
  }
}

/** Writes no entry: the entry of its `cause` describes it. */
export function startTimer<Data = null>(tx: Transaction, given: NewTimer<Data>): Timer<Data> {
  const { campaign } = tx
  if (Object.keys(campaign.timers).length >= LIMITS.timers)
    refuse('limit', `A campaign runs at most ${LIMITS.timers} timers at once. End some first.`)
  const { title, cause, id = tx.newId(), purpose = 'working', sorcerer = null, on = [], anchor = '' } = given
  if (lookUp(campaign.timers, id)) refuse('taken', `"id" names "${id}", which another timer has. Choose another.`)
  if (given.harm !== undefined) checkAmount(given.harm, 'harm')
  campaign.timers[id] = deepCopy<Timer>({
    id,
    order: nextOrder(campaign.timers),
    title,
    purpose,
    sorcerer,
    on,
    targeted: on.length > 0 && (given.targeted ?? true),
    seeming: given.seeming,
    cause,
    visibility: choiceOf(tx, { cause, character: sorcerer }, given.visibility),
    effect: given.effect ?? '',
    hold: given.hold ?? (anchor ? 'anchored' : 'unaided'),
    anchor: anchorNamed(tx, anchor),
    note: given.note ?? '',
    ends: given.ends ?? endingOf(tx, given.lasts, given),
    secretLength: given.secretLength ?? false,
    then: given.then ?? null,
    harm: given.harm,
    each: given.each,
    part: given.part,
    modifiers: given.modifiers,
    system: given.system ?? null,
    data: given.data ?? null,
  })
  return campaign.timers[id] as Timer<Data>
}

/**
 * Starts one timer for each of `shares`, so none if every target resisted. If all those `aimed` at are hidden, players
 * see one untargeted timer whatever the outcome, so that it gives nobody away.
 */
export function startWorking<Data = null>(
  tx: Transaction,
  working: NewTimer<Data>,
  aimed: readonly string[],
  shares: Partial<NewTimer<Data>>[],
): Timer<Data>[] {
  // Dice for its length are rolled once for all.
  let ends: Ending | undefined
  const start = (share: Partial<NewTimer<Data>>): Timer<Data> =>
    startTimer(tx, { ...working, ends: (ends ??= endingOf(tx, working.lasts, { on: aimed, ...working })), ...share })
  if (aimed.length === 0 || !aimed.every((id) => goesUnnamed(tx, id))) return shares.map(start)
  const [first, ...rest] = shares
  const seeming = first ? { ...first, targeted: false } : { seeming: true }
  return [seeming, ...rest].map(start)
}

export function timerIn({ campaign }: World, id: string): Timer {
  const timer = lookUp(campaign.timers, id)
  return timer ?? refuse('not-found', `"timer" names "${id}", which is not running. It may have ended already.`)
}

export function timersOf({ campaign }: World, sorcerer: string): Timer[] {
  return inOrder(campaign.timers).filter((timer) => timer.sorcerer === sorcerer)
}

/** The workings that last only while this character concentrates. */
export function maintained(world: World, character: string): Timer[] {
  return timersOf(world, character).filter(({ hold, purpose }) => hold === 'concentration' && purpose === 'working')
}

/** The owed rows that ask about their concentration, if they no longer maintain anything. */
export function mootQuestions(world: World, { sorcerer, hold }: Pick<Timer, 'sorcerer' | 'hold'>): Owed[] {
  const moot = sorcerer && hold === 'concentration' && maintained(world, sorcerer).length === 0
  return moot ? world.history.owed({ sorcerer, type: CONCENTRATION }) : []
}

export function partsOf({ campaign }: World, { id }: Timer): Timer[] {
  return inOrder(campaign.timers).filter(({ part }) => part?.of === id)
}

/** Call it after changing a timer's end by hand. Its parts that have no end of their own follow. */
export function endChanged(tx: Transaction, timer: Timer): void {
  if (timer.part) timer.part.ownEnd = true
  for (const part of partsOf(tx, timer).filter((one) => !one.part?.ownEnd)) {
    // An extension keeps the count of the harm that has come so far.
    const harmed = 'at' in part.ends && 'at' in timer.ends && part.ends.from === timer.ends.from && part.ends.harmed
    part.ends = deepCopy({ ...timer.ends, harmed: harmed || undefined })
  }
}

/** The fields for a later entry about a timer, which make it as secret as the timer. */
export function followUpTo({ sorcerer, cause, visibility }: Timer): Pick<Entry, 'character' | 'cause' | 'visibility'> {
  return { character: sorcerer, cause, visibility }
}

type TimerNews = { type: 'timer-ended'; how: TimerEnding } | { type: 'timer-changed'; lasts: string }

/** `effect` is what an effect-only timer tells the players. */
export function recordTimer(tx: Transaction, timer: Timer, news: TimerNews, effect = ''): Entry {
  const { title, on, targeted } = timer
  const fact: CoreFact = { ...news, title, on: targeted ? on : [], targeted }
  return record(tx, { ...followUpTo(timer), kind: 'timer', effect, fact })
}

/** A copy that looks the same to players, and that no rule takes notice of. */
export function decoyOf({ harm: _harm, modifiers: _modifiers, ...timer }: Timer): Timer {
  return deepCopy({ ...timer, seeming: true, hold: 'unaided', system: null, data: null })
}

/** A timer as it was when it ended, and the entry that tells of that. */
export interface EndedTimer {
  timer: Timer
  entry: number
}

/**
 * Ends a timer and its parts, except that a part with an end of its own outlives a working that runs out. `by` is the
 * entry of the action that ended it, if that is not the command's cast. The end is no more public than that.
 */
export function endTimer(tx: Transaction, running: Timer, how: TimerEnding, by?: number): EndedTimer[] {
  const timer = deepCopy(running)
  if (!lookUp(tx.campaign.timers, timer.id)) return []
  delete tx.campaign.timers[timer.id]
  if (timer.system) gameOf(tx, timer.system).timerEnded?.(tx, timer)
  for (const { id } of mootQuestions(tx, timer)) tx.owed.set(id, null)
  const effect = timer.purpose === 'working' && timer.effect ? `No longer: ${timer.effect}` : ''
  // The entry is dated to the minute, which would give a secret length away.
  if (how === 'ran-out' && timer.secretLength) timer.visibility = 'gm'
  const entry = recordTimer(tx, timer, { type: 'timer-ended', how }, effect)
  if (how !== 'ran-out' && how !== 'reminded') entry.ended = timer
  if (by) setTrigger(tx, entry, by)
  const ended = [{ timer, entry: entry.id }]
  for (const part of partsOf(tx, timer))
    if (how === 'ran-out' && part.part?.ownEnd) delete part.part
    else ended.push(...endTimer(tx, part, how === 'ran-out' ? how : 'ended', by))
  return ended
}

/** Handles a timer that has run out. */
export function timerDue(tx: Transaction, timer: Timer): void {
  if (!lookUp(tx.campaign.timers, timer.id)) return
  if (timer.purpose === 'rite') {
    const now = tx.campaign.clock.minute
    if (timer.ends.kind !== 'clock') timer.ends = { kind: 'clock', from: now, at: now }
    if (timer.system) gameOf(tx, timer.system).timerDue?.(tx, timer)
  } else if (timer.purpose === 'ripening') {
    const ripe = deepCopy(timer)
    recordTimer(tx, timer, { type: 'timer-ended', how: 'ripened' }, timer.effect)
    if (timer.then) Object.assign(timer, { purpose: 'working', ends: endingOf(tx, timer.then, timer), then: null })
    else delete tx.campaign.timers[timer.id]
    if (timer.system) gameOf(tx, timer.system).timerDue?.(tx, ripe)
  } else endTimer(tx, timer, timer.purpose === 'reminder' ? 'reminded' : 'ran-out')
}

/** Whether a timer that has not been running since that entry would have run out by now. */
export function hasRunOutSince(world: World, after: number, { ends, purpose }: Timer): boolean {
  if (ends.kind === 'clock') return purpose !== 'rite' && ends.at <= world.campaign.clock.minute
  if (ends.kind === 'scene') return hasPassed(world, after, 'scene-ended')
  return (
    ends.kind === 'round' &&
    (isOver(world.campaign, ends) || hasPassed(world, after, 'downtime', 'scene-ended', 'fight-ended'))
  )
}

export function expire(tx: Transaction, isDue: (timer: Timer) => boolean): void {
  for (const timer of inOrder(tx.campaign.timers)) if (isDue(timer)) timerDue(tx, timer)
}

/** The clock was set by hand to `minute`. A reminder for a date stays on it, and any other timer keeps its time left. */
export function correctEnding({ ends }: Timer, minute: number, by: Record<'clock' | 'round', number>): void {
  if (!('at' in ends)) return
  if (ends.dated) ends.from = Math.min(ends.from, minute)
  else Object.assign(ends, { from: ends.from + by[ends.kind], at: ends.at + by[ends.kind] })
}
