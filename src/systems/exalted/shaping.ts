// A spell between its first Shape action and its Cast, and each way of losing it.
import { HOUR } from '../../core/time/calendar'
import { lookUp } from '../../core/campaign/campaign'
import type { Entry } from '../../core/campaign/entry'
import type { World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { openOrSecret } from '../../core/secrecy'
import type { Timer } from '../../core/campaign/timer'
import { owe, plain, warn, type Turn } from '../../core/journal/record'
import type { OpenOrSecret, Visibility } from '../../core/words'
import { openBattle, placeOf, schedule } from './battle'
import { clearDebts } from './debts'
import type { Due, Fact, Named } from './facts'
import { tell } from './kit'
import type { Motes } from './motes'
import type { Exalt } from './sheet'
import { actionsToShape, type Spell } from './spell'

export interface Shaping {
  spell: Spell
  /** Shape actions taken so far. */
  actions: number
  /** Minutes since the last of them, once the clock has moved. */
  waited?: number
  /** Committed until Cast. */
  paid: Motes
  /** The rite that times a dramatic action. */
  timer: string | null
  visibility: Visibility
  effect: string
}

export function named({ name, circle }: Named): Named {
  return { name, circle }
}

export function shapingOf({ name, sheet }: Exalt): Shaping {
  return sheet.shaping ?? refuse('not-shaping', `${name} is shaping nothing. Shape a spell first.`)
}

export function isShaped({ campaign }: World, { spell, actions, timer }: Shaping): boolean {
  const ends = lookUp(campaign.timers, timer)?.ends
  if (!ends) return actions >= actionsToShape(spell)
  return ends.kind === 'clock' ? ends.at <= campaign.clock.minute : ends.kind === 'task' || ends.kind === 'broken'
}

/** A rite that the GM has hidden since it began is Cast in secret too. */
export function secrecyOf({ campaign }: World, { visibility, timer }: Shaping): Visibility {
  return visibility === 'public' ? (lookUp(campaign.timers, timer)?.visibility ?? visibility) : visibility
}

/** Shaping is Obvious, unless the GM keeps its source from the players. */
export function obviousness(world: World, shaping: Shaping): OpenOrSecret {
  return openOrSecret(secrecyOf(world, shaping))
}

/** Ends the shaping, Cast or lost. Its motes are no longer committed, and nothing is refunded. */
export function stopShaping(turn: Turn, exalt: Exalt): Shaping {
  const shaping = plain(shapingOf(exalt))
  shaping.visibility = secrecyOf(turn, shaping)
  if (shaping.timer) delete turn.campaign.timers[shaping.timer]
  clearDebts(turn, exalt.id, 'cast')
  exalt.sheet.shaping = null
  return shaping
}

export function oweJoinBattle(turn: Turn, { id }: Exalt): void {
  const combatant = placeOf(turn, id)
  clearDebts(turn, id, 'join')
  if (combatant) {
    const { tick } = openBattle(turn)
    schedule(turn, combatant, tick, null)
    combatant.lostAt = tick
  }
  owe<Due>(turn, { sorcerer: id, label: 'Join Battle', required: Boolean(combatant), data: { type: 'join' } })
}

function lose(turn: Turn, exalt: Exalt): void {
  const shaping = stopShaping(turn, exalt)
  const fact = { type: 'interrupted', spell: named(shaping.spell) } as const
  tell(turn, { kind: 'cast', sorcerer: exalt.id, visibility: obviousness(turn, shaping), fact })
}

/** Some other action breaks the sequence, if there is one. */
export function interrupt(turn: Turn, exalt: Exalt): void {
  const { shaping } = exalt.sheet
  if (!shaping) return
  warn(turn, `${exalt.name} was shaping “${shaping.spell.name}”, which is interrupted and lost.`)
  lose(turn, exalt)
}

export function breakOff(turn: Turn, exalt: Exalt): void {
  lose(turn, exalt)
  if (placeOf(turn, exalt.id)) oweJoinBattle(turn, exalt)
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
  if (!shaping) return
  if (minutes > patienceLeft(shaping)) lapse(turn, exalt)
  else shaping.waited = (shaping.waited ?? 0) + minutes
}

export function riteDue(turn: Turn, { sorcerer }: Timer): void {
  const exalt = lookUp(turn.campaign.sorcerers, sorcerer) as Exalt | undefined
  if (!exalt?.sheet.shaping) return
  clearDebts(turn, exalt.id, 'cast')
  const label = `“${exalt.sheet.shaping.spell.name}” is shaped`
  owe<Due>(turn, { sorcerer: exalt.id, label, required: false, data: { type: 'cast' } })
}

export function timerEnded(turn: Turn, timer: Timer): void {
  const exalt = lookUp(turn.campaign.sorcerers, timer.sorcerer) as Exalt | undefined
  if (!exalt) return
  const { sheet } = exalt
  sheet.commitments = sheet.commitments.filter((commitment) => commitment.timer !== timer.id)
  if (sheet.shaping?.timer !== timer.id) return
  if (timer.visibility !== 'public') sheet.shaping.visibility = 'gm'
  breakOff(turn, exalt)
}

/** Withholding an action of the spell in hand hides the rest of its shaping, and its Cast. */
export function entryShown(turn: Turn, { id, sorcerer, visibility, fact }: Entry): void {
  const shaping = (lookUp(turn.campaign.sorcerers, sorcerer) as Exalt | undefined)?.sheet.shaping
  if (!sorcerer || !shaping || visibility !== 'gm' || (fact as Fact).type !== 'shape') return
  const recent = turn.history.search({ sorcerer, kind: 'cast' }, 100) as Entry<Fact>[]
  const begun = recent.find((entry) => entry.fact.type === 'shape' && entry.fact.action === 1)
  if (begun && id >= begun.id) shaping.visibility = 'gm'
}
