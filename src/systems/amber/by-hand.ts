// What the GM sets directly: stances, and standing spells that no sorcerer in play cast.
import * as z from 'zod'
import { characterIn } from '../../core/campaign/campaign'
import { findCharacter } from '../../core/characters/roster'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { recordBookkeeping } from '../../core/journal/record'
import { startTimer } from '../../core/timers/running'
import type { StandingSpell } from './facts'
import { record, sorcererOf } from './kit'
import { numberWords } from './narrate'
import { circle } from './spell'
import { correctStanding, standingIn, standingSpellsOf } from './standing-spells'
import { STANCES, SYSTEM } from './words'

const score = field.whole(-9_999, 9_999)
const numbers = {
  power: score.describe('What shattering must exceed'),
  skill: score.describe('Its caster’s Sorcery + Psyche'),
}

const stance = command(
  'amber.stance',
  'Take a stance',
  { sorcerer: field.id, stance: z.enum(STANCES) },
  (tx, given) => {
    sorcererOf(tx, given.sorcerer).sheet.stance = given.stance
  },
)

const place = command(
  'amber.place',
  'Place a standing spell',
  {
    id: field.id.optional(),
    name: field.name,
    ...numbers,
    circle: circle.default(1),
    on: field.line.default('').describe('Whom or what it lies on, which players are never told'),
    character: field.id.optional().describe('Whom it lies on, in place of "on"'),
    ...field.secrecy,
  },
  (tx, { id, name, on, character: chosen, visibility = 'gm', effect, ...numbers }) => {
    const victim = chosen ? characterIn(tx.campaign, chosen) : on ? findCharacter(tx.campaign, on, 'on') : undefined
    const thing = victim ? '' : on
    const entry = record(tx, {
      kind: 'timer',
      visibility,
      effect: visibility === 'effect' ? effect : undefined,
      fact: { type: 'placed', name, character: victim?.id ?? null, thing, numbers },
    })
    const timer = startTimer<StandingSpell>(tx, {
      id,
      title: name,
      cause: entry.id,
      on: victim ? [victim.id] : [],
      targeted: false,
      note: thing && `on ${thing}`,
      lasts: { kind: 'broken' },
      effect,
      secretLength: true,
      system: SYSTEM,
      data: { type: 'spell', name, ...numbers, thing },
    })
    return { timer: timer.id }
  },
)

const correct = command(
  'amber.correct',
  'Correct a standing spell',
  { timer: field.id, power: numbers.power.optional(), skill: numbers.skill.optional(), circle: circle.optional() },
  (tx, { timer: id, ...given }) => {
    const timer = standingIn(tx, id)
    const { title, cause } = timer
    const words = numberWords({ ...timer.data, ...given })
    const entry = recordBookkeeping(tx, { cause }, `“${title}” is corrected.`, words)
    const changes = correctStanding(tx, cause === null ? [timer] : standingSpellsOf(tx, cause), given)
    Object.assign(entry.fact, { details: [words, ...changes] })
    return { changes }
  },
)

export const HAND_COMMANDS = [stance, place, correct]
