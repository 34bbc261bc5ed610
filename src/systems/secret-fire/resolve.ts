import * as z from 'zod'
import type { Sorcerer } from '../../core/campaign'
import { readPhrase } from '../../core/dice/phrase'
import { rollPhrase, takePhrase } from '../../core/dice/roll-phrase'
import * as field from '../../core/fields'
import { isKnown } from '../../core/telling'
import { settledSpan, startTimer } from '../../core/timer'
import type { Turn } from '../../core/turn'
import { benchmarkOf } from './benchmarks'
import type { Outcome } from './facts'
import { rulesOf } from './kit'
import { holdChance, resist, targets } from './resistance'
import type { Sheet } from './sheet'
import { succeeds, taskRoll } from './task-roll'
import { edge, extraDice, modifierOf, targetOf, workingName, type Working } from './working'
import { capital } from '../../core/words'

/** All that is said at the moment of rolling. */
export const attempt = {
  ...edge,
  targets,
  dice: field.typedDice.optional(),
  damageDice: field.typedDice.optional(),
  rounds: field.whole(1, 3).optional().describe('The 1d3 of a duration, if rolled by hand'),
}
export type Attempt = z.output<z.ZodObject<typeof attempt>>

export const FAILURE: Outcome = {
  roll: null,
  succeeded: false,
  resistances: [],
  damage: null,
  lasts: null,
  roundsRolled: null,
}

export function tookHold({ succeeded, resistances }: Outcome): boolean {
  return succeeded && (resistances.length === 0 || resistances.some(({ verdict }) => verdict !== 'resisted'))
}

/** The outcome without its hidden targets. If they are all the targets, the table has seen whether it worked. */
export function asSeen(outcome: Outcome, knows: (sorcerer: string | null) => boolean): Outcome {
  const seen = { ...outcome, resistances: outcome.resistances.filter(({ sorcerer }) => knows(sorcerer)) }
  if (seen.resistances.length === 0) return outcome
  return tookHold(seen) ? seen : { ...seen, damage: null, lasts: null, roundsRolled: null }
}

function damageOf(turn: Turn, dice: number, typed: field.TypedDice | undefined): Outcome['damage'] {
  if (dice === 0) return { faces: [], total: 1 }
  const phrase = readPhrase(`${dice}d6`)
  const rolled = typed === undefined ? rollPhrase(turn.roll, phrase) : takePhrase(typed, phrase, 'damageDice')
  return { faces: rolled.dice.map(({ face }) => face), total: rolled.total }
}

export function checkLengths({ campaign }: Turn, working: Working): void {
  for (const name of ['lasts', 'ripens'] as const) if (working[name]) settledSpan(campaign, working[name], name)
}

/** The roll, then resistance, then what the working does. */
export function outcomeOf(turn: Turn, { sheet }: Sorcerer<Sheet>, working: Working, given: Attempt): Outcome {
  const rules = rulesOf(turn)
  const benchmark = benchmarkOf(working)
  // Checked now, so that a mistake is refused whichever way the dice fall.
  holdChance(turn, given.targets, 0)
  checkLengths(turn, working)

  const target = targetOf(sheet.path, working, rules, given.dice !== undefined || given.targets.length > 0)
  const modifier = modifierOf(sheet, working, given)
  const roll =
    target === null ? null : { ...taskRoll(turn.roll, extraDice(given), modifier.total, given.dice), modifier, target }
  if (roll && !succeeds(roll, roll.target, rules)) return { ...FAILURE, roll }

  const resistances = roll ? given.targets.map((one, index) => resist(turn, one, roll.total, index)) : []
  const outcome = { ...FAILURE, roll, succeeded: true, resistances }
  if (!tookHold(outcome)) return outcome

  const damage = benchmark.damage === undefined ? null : damageOf(turn, benchmark.damage, given.damageDice)
  const lasts = working.lasts === undefined ? benchmark.lasts : working.lasts
  if (lasts !== '1d3') return { ...outcome, damage, lasts: lasts ? settledSpan(turn.campaign, lasts) : null }
  const rounds = given.rounds ?? turn.roll(3)
  return { ...outcome, damage, lasts: { kind: 'rounds', rounds }, roundsRolled: rounds }
}

/** What a working is called on a timer. Players may read it, and an NPC's Magnitude is not theirs to know. */
export function titleOf(working: Working, role: Sorcerer['role']): string {
  return working.title || (role === 'npc' ? `A working of ${capital(working.domain)}` : workingName(working))
}

export function startWorking(turn: Turn, { id, role }: Sorcerer<Sheet>, working: Working, outcome: Outcome): void {
  const { ripens, anchor, visibility, effect } = working
  const lasts = ripens ?? outcome.lasts
  if (!lasts || !tookHold(outcome)) return
  const seen = tookHold(asSeen(outcome, (other) => isKnown(turn.campaign, other)))
  startTimer(turn, {
    title: titleOf(working, role),
    sorcerer: id,
    lasts,
    ...(ripens && { purpose: 'ripening', then: outcome.lasts }),
    hold: working.hold ?? (anchor || ripens ? 'anchored' : benchmarkOf(working).hold),
    anchor,
    visibility: seen || visibility === 'effect' ? visibility : 'gm',
    effect,
  })
}
