import * as z from 'zod'
import { allSorcerers } from '../campaign/campaign'
import type { Sorcerer } from '../characters/character'
import { knownSorcerers } from '../characters/roster'
import * as field from '../fields'
import { nextTurn } from '../fight/rounds'
import { command } from '../game/action'
import { gameOf, type World } from '../game/game'
import { afterRest, party } from '../gauges/healing'
import { refuse } from '../refusal'
import { baseGame } from '../rolls/base-game'
import { worldChanged } from '../settings/world-changed'
import { correctEnding, expire, timeFrom } from '../timers/running'
import { DAY, dayOf, lengthWords, LONGEST_SKIP, momentWords } from './minutes'
import { endScene, nameScene, passTime } from './pass-time'
import { readFull, readHour } from './read-time'
import { through as goOn, passRest } from './rest'

const NIGHT_OF_SLEEP = 8 * 60

const advance = command(
  'clock.advance',
  'Move the clock',
  { minutes: field.whole(0, LONGEST_SKIP) },
  (tx, { minutes }) => {
    const events = minutes > 0 ? passTime(tx, tx.campaign.clock.minute + minutes).events : []
    return events.length > 0 ? { events } : undefined
  },
)

/** "Everyone" is whoever the players know: the length of a skip must not betray a hidden sorcerer. */
function whenFull(world: World, who: Sorcerer[] | 'everyone'): number {
  const chosen = who === 'everyone' ? knownSorcerers(world) : who
  const now = world.campaign.clock.minute
  // Repeat until stable: while one recovers, a spell that holds another's points may run out.
  const from = (earliest: number): number => {
    const latest = Math.max(...chosen.map((one) => gameOf(world, one.system).fullAt?.(world, one, earliest) ?? now))
    return latest > earliest ? from(latest) : earliest
  }
  const full = from(now)
  if (full === now) refuse('time', 'Waiting would bring nothing back: there is no time to skip.')
  return full
}

const skip = command(
  'clock.skip',
  'Skip time',
  {
    to: field.name.describe('"3 days", "dawn", "day 22", "the full moon", "until everyone is full"'),
    through: goOn,
    endScene: z.boolean().default(false),
  },
  (tx, { to, through, endScene: sceneEnds }) => {
    const { calendar, clock } = tx.campaign
    const from = clock.minute
    const who = readFull(tx.campaign, to, 'to', allSorcerers(tx.campaign))
    if (sceneEnds) endScene(tx)
    const reading = who ? null : timeFrom(tx, to, 'to', { unquoted: true })
    const goal = reading?.at ?? whenFull(tx, who ?? [])
    const { halt, events } = passTime(tx, goal, !through)
    return {
      arrival: momentWords(calendar, clock.minute),
      length: lengthWords(clock.minute - from),
      stopped: halt && { title: halt.title, goal: momentWords(calendar, goal) },
      ...(events.length > 0 && { events }),
      // A preview's dice differ from the real skip's, so the preview shows only this range.
      ...(reading && reading.rolls.length > 0 && { range: reading.echo }),
    }
  },
)

/** For health and counters alone. A game with rests of its own has a command that also brings back its magic. */
const rest = command('clock.rest', 'The party rests', { through: goOn }, (tx, { through }) => {
  const minutes = baseGame(tx).health.restoredBy ?? NIGHT_OF_SLEEP
  const rested = passRest(tx, minutes, through)
  if (!rested.stopped) afterRest(tx, party(tx), minutes)
  return rested
})

const clockSet = command(
  'clock.set',
  'Set the clock, with no time passing',
  {
    day: field.whole(1, LONGEST_SKIP / DAY).optional(),
    time: field.name.optional().describe('Such as "14:30"'),
    round: field.whole(1, 10_000).optional(),
  },
  (tx, { day, time, round }) => {
    const { clock, calendar, timers } = tx.campaign
    const today = day ? day - 1 : dayOf(clock.minute)
    const minute = today * DAY + (time ? readHour(calendar, today, time, 'time') : clock.minute % DAY)
    const shifts = { clock: minute - clock.minute, round: round ? round - (clock.round ?? 0) : 0 }
    for (const timer of Object.values(timers)) correctEnding(timer, minute, shifts)
    const { corrected = { clock: 0, round: 0 } } = clock
    if (shifts.clock !== 0 || shifts.round !== 0)
      clock.corrected = { clock: corrected.clock + shifts.clock, round: corrected.round + shifts.round }
    clock.minute = minute
    clock.round = round ?? clock.round
    if (shifts.clock !== 0) worldChanged(tx, `The clock is set to ${momentWords(calendar, minute)}.`)
    expire(tx, ({ ends }) => ends.kind === 'clock' && Boolean(ends.dated) && ends.at <= minute)
  },
)

const nextRound = command('round.next', 'Next round', {}, (tx) => nextTurn(tx, true))

const sceneNamed = command('scene.name', 'Name the scene', { name: field.line }, (tx, { name }) => nameScene(tx, name))

const sceneEnd = command('scene.end', 'End the scene', { next: field.line.default('') }, (tx, { next }) => {
  endScene(tx)
  nameScene(tx, next)
})

export const CLOCK_COMMANDS = [advance, skip, rest, clockSet, nextRound, sceneNamed, sceneEnd]
