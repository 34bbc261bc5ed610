import * as z from 'zod'
import type { Sorcerer } from '../../core/characters/character'
import { targetId } from '../../core/characters/roster'
import { rollSum } from '../../core/dice/added-dice'
import type { Roller } from '../../core/dice/dice'
import { readPhrase } from '../../core/dice/phrase'
import { rollPhrase, takePhrase } from '../../core/dice/roll-phrase'
import { sum } from '../../core/dice/sum'
import { effectsIn } from '../../core/effects/read'
import * as field from '../../core/fields'
import type { Transaction } from '../../core/game/game'
import type { Entry } from '../../core/journal/entry'
import { settledSpan, startWorking } from '../../core/timers/running'
import { capital } from '../../core/words'
import { extraDice, modifierOf, targetNumberOf, type Caster } from './caster'
import { effectDice, type Cast, type Outcome } from './facts'
import { lesserDamage } from './landing'
import { holdChance, isContested, resist, targets, tookHold } from './resistance'
import type { Sheet } from './sheet'
import { succeeds, taskRoll } from './task-roll'
import { SYSTEM } from './words'
import { benchmarkOf, durationOf, rollOptions, titleOf, type Working } from './working'

/** Everything that the GM can specify about a roll before it is made. */
export const plan = { ...rollOptions, targets, ...effectDice }
export type Plan = z.output<z.ZodObject<typeof plan>>

export const FAILURE: Outcome = {
  roll: null,
  succeeded: false,
  resistances: [],
  near: 0,
  damage: null,
  lasts: null,
  roundsRolled: null,
}

function damageOf(roll: Roller, dice: number | undefined, typed: field.TypedDice | undefined): Outcome['damage'] {
  if (!dice) return dice === 0 ? { faces: [], total: 1 } : null
  const phrase = readPhrase(`${dice}d6`)
  const rolled = typed === undefined ? rollPhrase(roll, phrase) : takePhrase(typed, phrase, 'damageDice')
  return { faces: rolled.dice.map(({ face }) => face), total: rolled.total }
}

/** Validates up front, so that a mistake is refused whatever the dice show, and before a ritual is paid for. */
export function checkPlan(tx: Transaction, working: Working, given: Plan): void {
  damageOf(() => 1, benchmarkOf(working).damage, given.damageDice)
  holdChance(tx, given.targets)
  for (const name of ['lasts', 'ripens'] as const) if (working[name]) settledSpan(tx.campaign, working[name], name)
}

function effectOf(tx: Transaction, working: Working, given: Plan): Pick<Outcome, 'damage' | 'lasts' | 'roundsRolled'> {
  const rolled = damageOf(tx.roll, benchmarkOf(working).damage, given.damageDice)
  const damage = rolled && { ...rolled, lesser: lesserDamage(tx, rolled.total) }
  const lasts = durationOf(working)
  if (lasts !== '1d3') return { damage, lasts: lasts ? settledSpan(tx.campaign, lasts) : null, roundsRolled: null }
  const rounds = given.rounds ?? tx.roll(3)
  return { damage, lasts: { kind: 'rounds', rounds }, roundsRolled: rounds }
}

/** Rolls the cast, then its damage and duration, then each target's resistance. */
export function outcomeOf(
  tx: Transaction,
  caster: Caster,
  working: Working,
  given: Plan,
  dice?: field.TypedDice,
): Outcome {
  checkPlan(tx, working, given)
  const unopposed = targetNumberOf(caster, working, dice !== undefined)
  const target = unopposed ?? targetNumberOf(caster, working, isContested(given.targets))
  const modifier = target === null ? sum([]) : rollSum(tx, modifierOf(caster, working, given))
  const lastingDice = caster.lasting.dice.length > 0 ? sum(caster.lasting.dice) : undefined
  const roll =
    target === null
      ? null
      : { ...taskRoll(tx.roll, extraDice(caster, given), modifier.total, dice), modifier, target, lastingDice }
  const rollSucceeded = !roll || succeeds(roll, roll.target, caster.rules)
  if (!rollSucceeded && unopposed !== null) return { ...FAILURE, roll }
  // A cantrip that is rolled only because some resist works on the others whatever the dice say.
  const resisting = given.targets.filter(({ took }) => !took)
  const succeeded = rollSucceeded || resisting.length < given.targets.length
  return {
    roll,
    succeeded,
    near: caster.numbers.resistance.near,
    ...(roll &&
      unopposed === null && { rolledFor: resisting.map((one) => ({ character: targetId(tx, one, 'targets') })) }),
    ...effectOf(tx, working, given),
    resistances: succeeded
      ? given.targets.map((one, index) => resist(tx, one, roll && rollSucceeded ? roll.total : null, index))
      : [],
  }
}

/** What a working leaves on its targets while it lasts, which names it better than its Domain does. */
function conditionOf({ campaign }: Transaction, { domain, inflicts }: Working): string {
  const names = effectsIn(campaign, inflicts).map(
    (effect) => effect.kind === 'lasting' && !effect.lasts && effect.title,
  )
  return capital(names.find(Boolean) || (domain === 'control' && !inflicts ? 'held' : ''))
}

/** Starts the timer of a working that lasts or ripens. `effect` is all that players see of an effect-only one. */
export function startTimer(tx: Transaction, { id, role }: Sorcerer<Sheet>, entry: Entry<Cast>, effect: string): void {
  const { working, outcome } = entry.fact
  const { ripens, anchor } = working
  const lasts = ripens ?? outcome?.lasts
  if (!outcome || !lasts) return
  const idsOf = (some: { character: string | null }[]): string[] => [
    ...new Set(some.flatMap(({ character }) => character ?? [])),
  ]
  const allNamed = (some: { character: string | null }[]): boolean => some.every(({ character }) => character)
  const aimed = [...(outcome.rolledFor ?? []), ...outcome.resistances]
  const held = outcome.resistances.filter(({ verdict }) => verdict !== 'resisted')
  startWorking(
    tx,
    {
      title: (!working.title && !ripens && aimed.length > 0 && conditionOf(tx, working)) || titleOf(working, role),
      sorcerer: id,
      system: SYSTEM,
      cause: entry.id,
      lasts,
      ...(ripens && { purpose: 'ripening', then: outcome.lasts }),
      hold: working.hold ?? (anchor || ripens ? 'anchored' : benchmarkOf(working).hold),
      anchor,
    },
    allNamed(aimed) ? idsOf(aimed) : [],
    tookHold(outcome) ? [{ on: idsOf(held), targeted: allNamed(held), effect }] : [],
  )
}
