// A spell between its first Shape action and its Cast, and each way of losing it.
import { deepCopy, lookUp } from '../../core/campaign/campaign'
import { placeOf } from '../../core/fight/ticks'
import { warn, type Transaction, type World } from '../../core/game/game'
import type { Entry } from '../../core/journal/entry'
import { refuse } from '../../core/refusal'
import { expectedVisibility } from '../../core/secrecy/for-games'
import { HOUR } from '../../core/time/minutes'
import { isReady } from '../../core/timers/rites'
import { decoyOf, plainTimer } from '../../core/timers/running'
import type { Timer } from '../../core/timers/timer'
import type { Visibility } from '../../core/words'
import { spellSummary } from './facts'
import { oweJoinBattle } from './join-battle'
import { clearOwed, owe, record, sheetOf, sorcererOf } from './kit'
import { release } from './motes'
import type { Exalt, Shaping } from './sheet'
import type { Spell } from './spell'

export function shapingOf({ name, sheet }: Exalt): Shaping {
  return sheet.shaping ?? refuse('not-shaping', `${name} is shaping nothing. Shape a spell first.`)
}

export function isShaped(world: World, shaping: Shaping): boolean {
  const rite = lookUp(world.campaign.timers, shaping.timer)
  return rite ? isReady(world, rite) : shaping.actions >= shaping.rhythm.of
}

type NextStep = Pick<Entry, 'character' | 'cause' | 'visibility' | 'step' | 'kind' | 'ended'>

/** What players go on seeing of a shaping, if they may not read of its next step. */
function decoyFor({ campaign }: World, exalt: Exalt): Timer {
  const shaping = shapingOf(exalt)
  const { cause, art, timer } = shaping
  // Only a rite has a timer that players see. Otherwise they see the sheet.
  const shown = lookUp(campaign.timers, timer) ?? {
    ...plainTimer({ id: `shaping:${cause}`, title: `Shaping ${art}`, cause, ends: { kind: 'scene' } }),
    ...({ sorcerer: exalt.id, visibility: 'gm' } as const),
  }
  return decoyOf({ ...shown, sheet: { shaping } })
}

/**
 * The fields for the next entry of the spell being shaped. It inherits the current secrecy of the shaping, or of its
 * rite.
 */
export function nextStep(world: World, exalt: Exalt, chosen?: Visibility | null): NextStep {
  const { cause, timer } = shapingOf(exalt)
  const visibility = chosen ?? lookUp(world.campaign.timers, timer)?.visibility ?? null
  return { kind: 'cast', character: exalt.id, cause, visibility, step: true, ended: decoyFor(world, exalt) }
}

export function secrecyOf(world: World, exalt: Exalt): Visibility {
  return expectedVisibility(world, nextStep(world, exalt))
}

/** Ends the shaping, Cast or lost. Its motes are spent, unless they stay committed for as long as a `timer` runs. */
export function stopShaping(tx: Transaction, exalt: Exalt, timer?: string): Shaping {
  const shaping = deepCopy(shapingOf(exalt))
  if (shaping.timer) delete tx.campaign.timers[shaping.timer]
  clearOwed(tx, exalt.id, 'cast')
  clearOwed(tx, exalt.id, 'distraction')
  exalt.sheet.shaping = null
  if (timer) exalt.sheet.commitments.push({ timer, motes: { ...shaping.paid } })
  else release(tx, exalt, shaping.paid)
  return shaping
}

function loseSpell(tx: Transaction, exalt: Exalt, chosen?: Visibility | null): Entry {
  const step = nextStep(tx, exalt, chosen)
  return record(tx, { ...step, fact: { type: 'interrupted', spell: spellSummary(stopShaping(tx, exalt).spell) } })
}

/** Loses the spell being shaped, if any, because the sorcerer did something else. */
export function interrupt(tx: Transaction, exalt: Exalt): void {
  const { shaping } = exalt.sheet
  if (!shaping) return
  warn(tx, `${exalt.name} was shaping “${shaping.spell.name}”, which is interrupted and lost.`)
  loseSpell(tx, exalt)
}

export function breakOff(tx: Transaction, exalt: Exalt, chosen?: Visibility | null): void {
  const { id } = loseSpell(tx, exalt, chosen)
  if (placeOf(tx, exalt.id)) oweJoinBattle(tx, exalt, id)
}

/** Loses a spell shaped in ticks, because the story has moved on. A dramatic action carries on. */
export function lapseShaping(tx: Transaction, exalt: Exalt): void {
  const spell = exalt.sheet.shaping?.spell
  if (!spell || spell.scale === 'dramatic') return
  warn(tx, `${exalt.name} was still shaping “${spell.name}”, which is lost.`)
  breakOff(tx, exalt)
}

/**
 * How many minutes may pass between a spell's actions before it is lost. Long ticks are minutes, which the GM may put
 * on the clock.
 */
const MAX_PAUSE: Record<Spell['scale'], number> = { ticks: 0, 'long-ticks': HOUR, dramatic: Infinity }

export function minutesUntilLapse({ spell, waited = 0 }: Shaping): number {
  return MAX_PAUSE[spell.scale] - waited
}

/**
 * When the spell being shaped will lapse. Infinity if it has no minutes left, since it then lapses as soon as any time
 * passes.
 */
export function lapsesAt({ campaign }: World, { sheet: { shaping } }: Exalt): number {
  return campaign.clock.minute + ((shaping && minutesUntilLapse(shaping)) || Infinity)
}

export function ageShaping(tx: Transaction, exalt: Exalt, minutes: number): void {
  const { shaping } = exalt.sheet
  if (!shaping || minutes <= 0) return
  if (minutes > minutesUntilLapse(shaping)) lapseShaping(tx, exalt)
  else shaping.waited = (shaping.waited ?? 0) + minutes
}

export function riteDue(tx: Transaction, { sorcerer }: Timer): void {
  const shaping = sheetOf(tx, sorcerer)?.shaping
  if (!sorcerer || !shaping) return
  clearOwed(tx, sorcerer, 'cast')
  owe(tx, { sorcerer, cause: shaping.cause, required: false, data: { type: 'cast' } })
}

export function timerEnded(tx: Transaction, { id, sorcerer, visibility }: Timer): void {
  const sheet = sheetOf(tx, sorcerer)
  if (!sorcerer || !sheet) return
  const held = sheet.commitments.findIndex(({ timer }) => timer === id)
  for (const { motes } of held < 0 ? [] : sheet.commitments.splice(held, 1)) release(tx, { id: sorcerer, sheet }, motes)
  if (sheet.shaping?.timer === id) breakOff(tx, sorcererOf(tx, sorcerer), visibility)
}
