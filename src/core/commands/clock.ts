import * as z from 'zod'
import { company } from '../campaign/campaign'
import type { Sorcerer } from '../campaign/character'
import * as field from '../fields'
import { nextTurn } from '../fight/rounds'
import { command } from '../game/action'
import { gameOf, type World } from '../game/game'
import { refuse } from '../refusal'
import { knownCompany } from '../rules/characters'
import { endScene, nameScene, passTime } from '../rules/passage'
import { momentFrom } from '../rules/timers'
import { lengthWords, LONGEST_SKIP, momentWords } from '../time/calendar'
import { readFull } from '../time/read-time'

const advance = command(
  'clock.advance',
  'Move the clock',
  { minutes: field.whole(0, LONGEST_SKIP) },
  (turn, { minutes }) => {
    if (minutes > 0) passTime(turn, turn.campaign.clock.minute + minutes)
  },
)

/** "Everyone" is whoever the players know: the length of a skip must not betray a hidden sorcerer. */
function whenFull(world: World, who: Sorcerer[] | 'everyone'): number {
  const chosen = who === 'everyone' ? knownCompany(world) : who
  const now = world.campaign.clock.minute
  // Waiting for one may free more for another, as a spell that holds their points runs out.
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
    through: z.boolean().default(false).describe('Go on past ripenings, reminders and finished rites'),
    endScene: z.boolean().default(false),
  },
  (turn, { to, through, endScene: sceneEnds }) => {
    const { calendar, clock } = turn.campaign
    const from = clock.minute
    const who = readFull(turn.campaign, to, 'to', company(turn.campaign))
    if (sceneEnds) endScene(turn)
    const goal = who ? whenFull(turn, who) : momentFrom(turn, to, 'to')
    const halt = passTime(turn, goal, !through)
    return {
      arrival: momentWords(calendar, clock.minute),
      length: lengthWords(clock.minute - from),
      stopped: halt && { title: halt.title, goal: momentWords(calendar, goal) },
    }
  },
)

const nextRound = command('round.next', 'Next round', {}, (turn) => nextTurn(turn, true))

const sceneNamed = command('scene.name', 'Name the scene', { name: field.line }, (turn, { name }) =>
  nameScene(turn, name),
)

const sceneEnd = command('scene.end', 'End the scene', { next: field.line.default('') }, (turn, { next }) => {
  endScene(turn)
  nameScene(turn, next)
})

export const CLOCK_COMMANDS = [advance, skip, nextRound, sceneNamed, sceneEnd]
