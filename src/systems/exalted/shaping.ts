// A spell between its first Shape action and its Cast, and each way of losing it.
import { lookUp, plain } from '../../core/campaign/campaign'
import { placeOf } from '../../core/fight/ticks'
import { warn, type Turn, type World } from '../../core/game/game'
import type { Entry } from '../../core/journal/entry'
import { refuse } from '../../core/refusal'
import { outlookOf } from '../../core/secrecy/for-games'
import { HOUR } from '../../core/time/minutes'
import { isReady } from '../../core/timers/rites'
import type { Timer } from '../../core/timers/timer'
import type { Visibility } from '../../core/words'
import { oweJoinBattle } from './battle'
import { named } from './facts'
import { clearOwed, owe, record, sheetOf, sorcererOf } from './kit'
import type { Exalt, Shaping } from './sheet'
import { rhythmIn, type Spell } from './spell'

export function shapingOf({ name, sheet }: Exalt): Shaping {
  return sheet.shaping ?? refuse('not-shaping', `${name} is shaping nothing. Shape a spell first.`)
}

export function isShaped(world: World, shaping: Shaping): boolean {
  const rite = lookUp(world.campaign.timers, shaping.timer)
  return rite ? isReady(world, rite) : shaping.actions >= rhythmIn(shaping).of
}

type NextStep = Pick<Entry, 'character' | 'cause' | 'visibility' | 'step' | 'kind'>

/** For the entry that tells more of the spell in hand. It is as secret as the shaping, or its rite, now is. */
export function nextStep({ campaign }: World, exalt: Exalt, chosen?: Visibility | null): NextStep {
  const { cause, timer } = shapingOf(exalt)
  const visibility = chosen ?? lookUp(campaign.timers, timer)?.visibility ?? null
  return { kind: 'cast', character: exalt.id, cause, visibility, step: true }
}

export function secrecyOf(world: World, exalt: Exalt): Visibility {
  return outlookOf(world, nextStep(world, exalt))
}

/** Ends the shaping, Cast or lost. Its motes are no longer committed, and nothing is refunded. */
export function stopShaping(turn: Turn, exalt: Exalt): Shaping {
  const shaping = plain(shapingOf(exalt))
  if (shaping.timer) delete turn.campaign.timers[shaping.timer]
  clearOwed(turn, exalt.id, 'cast')
  clearOwed(turn, exalt.id, 'distraction')
  exalt.sheet.shaping = null
  return shaping
}

function lose(turn: Turn, exalt: Exalt, chosen?: Visibility | null): Entry {
  const step = nextStep(turn, exalt, chosen)
  return record(turn, { ...step, fact: { type: 'interrupted', spell: named(stopShaping(turn, exalt).spell) } })
}

/** Some other action breaks the sequence, if there is one. */
export function interrupt(turn: Turn, exalt: Exalt): void {
  const { shaping } = exalt.sheet
  if (!shaping) return
  warn(turn, `${exalt.name} was shaping “${shaping.spell.name}”, which is interrupted and lost.`)
  lose(turn, exalt)
}

export function breakOff(turn: Turn, exalt: Exalt, chosen?: Visibility | null): void {
  const { id } = lose(turn, exalt, chosen)
  if (placeOf(turn, exalt.id)) oweJoinBattle(turn, exalt, id)
}

/** A sequence of Shape actions cannot wait while the story moves on, as a dramatic action can. */
export function lapse(turn: Turn, exalt: Exalt): void {
  const spell = exalt.sheet.shaping?.spell
  if (!spell || spell.scale === 'dramatic') return
  warn(turn, `${exalt.name} was still shaping “${spell.name}”, which is lost.`)
  breakOff(turn, exalt)
}

/** Minutes that a spell waits for its next action. Long ticks are minutes, which the GM may keep on the clock. */
const PATIENCE: Record<Spell['scale'], number> = { ticks: 0, 'long-ticks': HOUR, dramatic: Infinity }

export function patienceLeft({ spell, waited = 0 }: Shaping): number {
  return PATIENCE[spell.scale] - waited
}

/** With no patience left, the spell lapses as the next stretch begins, however long that is. */
export function lapsesAt({ campaign }: World, { sheet: { shaping } }: Exalt): number {
  return campaign.clock.minute + ((shaping && patienceLeft(shaping)) || Infinity)
}

export function wait(turn: Turn, exalt: Exalt, minutes: number): void {
  const { shaping } = exalt.sheet
  if (!shaping || minutes <= 0) return
  if (minutes > patienceLeft(shaping)) lapse(turn, exalt)
  else shaping.waited = (shaping.waited ?? 0) + minutes
}

export function riteDue(turn: Turn, { sorcerer }: Timer): void {
  const shaping = sheetOf(turn, sorcerer)?.shaping
  if (!sorcerer || !shaping) return
  clearOwed(turn, sorcerer, 'cast')
  owe(turn, { sorcerer, cause: shaping.cause, required: false, data: { type: 'cast' } })
}

export function timerEnded(turn: Turn, { id, sorcerer, visibility }: Timer): void {
  const sheet = sheetOf(turn, sorcerer)
  if (!sorcerer || !sheet) return
  sheet.commitments = sheet.commitments.filter(({ timer }) => timer !== id)
  if (sheet.shaping?.timer === id) breakOff(turn, sorcererOf(turn, sorcerer), visibility)
}
