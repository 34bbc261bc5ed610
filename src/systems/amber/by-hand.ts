// What the GM sets directly: a stance, and spells that were standing before anyone came.
import * as z from 'zod'
import { command } from '../../core/game/action'
import * as field from '../../core/fields'
import { startTimer } from '../../core/campaign/timer'
import type { Turn } from '../../core/journal/record'
import { numeral } from '../../core/words'
import { keepBooks, sorcererOf, sorcerersOf, SYSTEM } from './kit'
import { circle } from './spell'
import { standingIn, type Standing } from './timers'
import { STANCES } from './words'

const score = field.whole(-9_999, 9_999)
const numbers = {
  power: score.describe('What shattering must exceed'),
  skill: score.describe('Its caster’s Sorcery + Psyche'),
}

function noteStanding(turn: Turn, story: string, { power, skill, circle }: Standing): void {
  keepBooks(turn, null, story, `Power ${numeral(power)} · Sorcery + Psyche ${numeral(skill)} · Circle ${circle}`)
}

const stance = command(
  'amber.stance',
  'Take a stance',
  { sorcerer: field.id, stance: z.enum(STANCES) },
  (turn, given) => {
    sorcererOf(turn, given.sorcerer).sheet.stance = given.stance
  },
)

/** Nobody holds the Pattern in mind from one scene to the next. */
export function sceneEnded(turn: Turn): void {
  for (const { sheet } of sorcerersOf(turn)) sheet.stance = 'aware'
}

const place = command(
  'amber.place',
  'Place a standing spell',
  {
    id: field.id.optional(),
    name: field.name,
    ...numbers,
    circle: circle.default(1),
    on: field.line.default('').describe('Whom or what it lies on'),
    ...field.secrecy,
  },
  (turn, { id, name, power, skill, circle, on, visibility = 'gm', effect }) => {
    const data: Standing = {
      type: 'spell',
      name,
      power,
      skill,
      circle,
      victim: on ? { sorcerer: null, name: on } : null,
    }
    const timer = startTimer(turn, {
      id,
      title: name,
      note: on && `on ${on}`,
      lasts: { kind: 'broken' },
      visibility,
      effect,
      secretLength: true,
      system: SYSTEM,
      data,
    })
    noteStanding(turn, `“${name}” stands${on && ` on ${on}`}.`, data)
    return { timer: timer.id }
  },
)

const correct = command(
  'amber.correct',
  'Correct a standing spell',
  { timer: field.id, power: numbers.power.optional(), skill: numbers.skill.optional(), circle: circle.optional() },
  (turn, given) => {
    const timer = standingIn(turn, given.timer)
    const { data } = timer
    for (const key of ['power', 'skill', 'circle'] as const) data[key] = given[key] ?? data[key]
    if (data.type === 'shield') timer.note = `strength ${numeral(data.power)}`
    noteStanding(turn, `“${timer.title}” is corrected.`, data)
  },
)

export const HAND_COMMANDS = [stance, place, correct]
