// The steps of a cast. Each is an entry of one action, so all are withheld and struck together.
import * as z from 'zod'
import type { Sorcerer } from '../../core/characters/character'
import { rollSum } from '../../core/dice/added-dice'
import { atLeast } from '../../core/dice/sum'
import * as field from '../../core/fields'
import { currentRound } from '../../core/fight/order'
import { command } from '../../core/game/action'
import { warn, type Transaction } from '../../core/game/game'
import { post } from '../../core/gauges/ledger'
import { spend } from '../../core/gauges/line'
import { overdraft, overdraw } from '../../core/gauges/overdraft'
import type { Pool } from '../../core/journal/entry'
import { refuse } from '../../core/refusal'
import { isReady } from '../../core/timers/rites'
import { timeFrom } from '../../core/timers/running'
import { numeral } from '../../core/words'
import { levels, type Cast, type Orders, type Plan } from './facts'
import { beginRite, closeRite, entryOf, record, ritesOf, rulesOf, sorcererOf } from './kit'
import { lapseOffers, owedFields, oweUnrolledDamage, settleDue } from './owed'
import { castingTime, declared, isStealthy, planOf, ruleWarnings, type Declared } from './plan'
import {
  isPublicStep,
  levelsOf,
  recordStep,
  usesToRoll,
  withSorcery,
  type CastResult,
  type EntryOptions,
} from './resolve'
import { failedResult } from './result'
import { castDie, hits, poolCanSave, readTypedRolls, verdictOf } from './rolls'
import { pointsOf, spellPoolOf, type Sheet } from './sheet'
import { targets, withTargets } from './targets'

export const rulings = {
  levels: levels.default({}).describe('Picked by the GM, in place of a roll'),
  degradation: field.whole(0, 100).optional().describe('The percentage that a Near or Partial Split or Triad loses'),
  rollDamage: z
    .union([z.boolean(), z.literal('unless-typed')], { error: 'must be true, false or "unless-typed"' })
    .optional()
    .describe('Cresset rolls the damage as soon as the spell works; with "unless-typed", only if no "dice" are given'),
}
export const damageDice = field.typedDice.optional().describe('Every face, or a sum or "=total" for each share')
const rollFields = {
  dice: field.typedDice.optional().describe('A d100 for each roll, in order; any Sorcery roll left out is owed'),
  ...rulings,
  damageDice,
}
/** A cast in progress keeps its targets and its secrecy, unless a later step gives others. */
const continueFields = { ...rollFields, targets: targets.optional(), ...field.secrecy }
type RollFields = z.output<z.ZodObject<typeof rollFields>>
type ContinueFields = z.output<z.ZodObject<typeof continueFields>>

function rollsDamage({ rollDamage, dice }: RollFields): boolean | undefined {
  return rollDamage === 'unless-typed' ? dice === undefined : rollDamage
}

function checkAffordable(
  tx: Transaction,
  name: string,
  { current, unit }: Pool,
  price: number,
  allowed: boolean,
): void {
  if (price === 0 || price <= current) return
  const shortfall = `${name} has ${numeral(current)} left of the ${unit}, and this takes ${price}.`
  overdraft(tx, allowed, shortfall, 'Rest first')
}

/** Builds the plan and pays for it. All its spell points are spent now, whatever the dice do. */
function declare(tx: Transaction, sorcerer: Sorcerer<Sheet>, given: Declared & { overdraw: boolean }): Plan {
  const { id, name, sheet } = sorcerer
  const plan = withTargets(tx, planOf(tx, sorcerer, given), given.targets, isPublicStep(tx, sorcerer, given))
  const { spell } = plan
  // A rolled duration is rolled once, so that a Split can divide it.
  if (spell.duration?.kind === 'until') {
    const minutes = timeFrom(tx, spell.duration.time, 'duration').at - tx.campaign.clock.minute
    spell.duration = { kind: 'time', minutes: Math.max(1, minutes) }
  }
  checkAffordable(tx, name, pointsOf(sheet), plan.price.total, given.overdraw)
  for (const warning of ruleWarnings(plan)) warn(tx, warning)
  for (const { title } of ritesOf(tx, id)) warn(tx, `${name} is still in the middle of “${title}”.`)
  lapseOffers(tx, id)
  oweUnrolledDamage(tx, id)
  post(tx, spend(id, 'points', plan.price.total))
  return plan
}

function updatedPlan(
  tx: Transaction,
  sorcerer: Sorcerer,
  plan: Plan,
  given: ContinueFields,
  options: EntryOptions,
): Plan {
  return {
    ...withTargets(tx, plan, given.targets, isPublicStep(tx, sorcerer, options)),
    effect: given.effect ?? plan.effect,
  }
}

function rollCast(
  tx: Transaction,
  sorcerer: Sorcerer<Sheet>,
  planned: Plan,
  given: RollFields,
  options: EntryOptions,
): CastResult {
  const uses = planned.uses.map(({ use, skill }) => ({ use, skill: rollSum(tx, skill) }))
  const plan = { ...planned, chance: atLeast(0, rollSum(tx, planned.chance).terms), uses }
  const { dice, levels, degradation, damageDice } = given
  const rules = rulesOf(tx)
  const throws = dice === undefined ? null : readTypedRolls(dice, 1 + usesToRoll(plan, levels).length)
  const die = throws ? castDie(throws.shift()) : tx.roll(100)
  const verdict = verdictOf(plan, die, rules)
  const cast: Cast = {
    type: 'cast',
    step: options.step ? 'finish' : 'cast',
    plan,
    die,
    verdict,
    offered: poolCanSave(plan, die, rules, spellPoolOf(tx, sorcerer.sheet).current),
    pooled: 0,
    rolls: [],
    result: failedResult(verdict === 'backfire' ? 'backfires' : 'fails'),
    veiled: false,
  }
  const orders = { throws, levels, degradation, rollDamage: rollsDamage(given) }
  return recordStep(tx, sorcerer, hits(verdict) ? withSorcery(tx, cast, orders) : cast, orders, {
    ...options,
    damageDice,
  })
}

/** Continues a cast with its Sorcery rolls. Values given now override those given at earlier steps. */
function continueCast(
  tx: Transaction,
  sorcerer: Sorcerer<Sheet>,
  cause: number,
  cast: Cast,
  before: Orders,
  given: ContinueFields,
): CastResult {
  const { degradation = before.degradation, damageDice } = given
  const options = { cause, step: true, visibility: given.visibility }
  const plan = updatedPlan(tx, sorcerer, cast.plan, given, options)
  const levels = { ...before.levels, ...given.levels }
  const wanted = usesToRoll(plan, { ...levelsOf(cast.rolls), ...levels }).length
  const throws = given.dice === undefined ? before.throws : readTypedRolls(given.dice, wanted)
  oweUnrolledDamage(tx, sorcerer.id)
  const orders = { throws, levels, degradation, rollDamage: rollsDamage(given) ?? before.rollDamage }
  return recordStep(tx, sorcerer, withSorcery(tx, { ...cast, plan }, orders), orders, { ...options, damageDice })
}

const cast = command(
  'spelljammer.cast',
  'Cast a spell',
  { ...declared, ...rollFields, overdraw },
  (tx, given) => {
    const sorcerer = sorcererOf(tx, given.sorcerer)
    return rollCast(tx, sorcerer, declare(tx, sorcerer, given), given, { visibility: given.visibility })
  },
  { rerolls: true },
)

const pool = command(
  'spelljammer.pool',
  'Spend the Spell Pool',
  { ...owedFields, ...continueFields, overdraw },
  (tx, given) => {
    const { sorcerer, due, cause } = settleDue(tx, given, 'pool')
    checkAffordable(tx, sorcerer.name, spellPoolOf(tx, sorcerer.sheet), due.shortfall, given.overdraw)
    post(tx, spend(sorcerer.id, 'pool', due.shortfall))
    const saved: Cast = { ...cause.fact, step: 'pool', verdict: 'success', offered: false, pooled: due.shortfall }
    return continueCast(tx, sorcerer, cause.id, saved, due.orders, given)
  },
)

const decline = command(
  'spelljammer.decline',
  'Let a miss stand',
  { ...owedFields, visibility: field.secrecy.visibility },
  (tx, given) => {
    const { sorcerer, due, cause } = settleDue(tx, given, 'pool')
    const miss: Cast = { ...cause.fact, step: 'decline', offered: false }
    if (miss.veiled)
      recordStep(tx, sorcerer, miss, due.orders, { cause: cause.id, step: true, visibility: given.visibility })
  },
)

const sorcery = command(
  'spelljammer.sorcery',
  'Make the Sorcery rolls',
  { ...owedFields, ...continueFields },
  (tx, given) => {
    const { sorcerer, due, cause } = settleDue(tx, given, 'sorcery')
    return continueCast(
      tx,
      sorcerer,
      cause.id,
      { ...cause.fact, step: 'sorcery' },
      { ...due.orders, throws: null },
      given,
    )
  },
)

const begin = command(
  'spelljammer.begin',
  'Begin a cast with Increase Range',
  { id: field.id.optional().describe('For its timer'), ...declared, overdraw },
  (tx, given) => {
    const sorcerer = sorcererOf(tx, given.sorcerer)
    const { increaseRange: times, visibility } = given
    if (times === 1) refuse('invalid', '"increaseRange" must be 2 or 3: any other cast is rolled at once.')
    const plan = declare(tx, sorcerer, given)
    const veiled = isStealthy(sorcerer, plan)
    const entry = record(tx, {
      kind: 'cast',
      character: sorcerer.id,
      visibility,
      fact: { type: 'begun', plan, veiled },
    })
    // The current round counts as the first.
    const rounds = currentRound(tx.campaign) === null ? times : times - 1
    const { id } = beginRite(tx, {
      id: given.id,
      title: plan.spell.name,
      sorcerer: sorcerer.id,
      cause: entry.id,
      lasts: plan.slow ? { kind: 'time', minutes: times } : { kind: 'rounds', rounds },
      note: `casting, range ×${times}`,
      visibility: veiled ? 'gm' : null,
    })
    return { id, entry: entry.id }
  },
)

const finish = command(
  'spelljammer.finish',
  'Roll a cast that was begun',
  { sorcerer: field.id, timer: field.id.optional().describe('Left out, the first that was begun'), ...continueFields },
  (tx, given) => {
    const sorcerer = sorcererOf(tx, given.sorcerer)
    const rite = ritesOf(tx, sorcerer.id).find(({ id }) => id === (given.timer ?? id))
    const begun = rite && entryOf(tx, rite.cause, 'begun')?.fact
    if (!begun) refuse('not-found', `"timer" must be a cast that ${sorcerer.name} has begun. Begin one first.`)
    if (!isReady(tx, rite)) warn(tx, `“${rite.title}” is rolled before its ${castingTime(begun.plan)} are up.`)
    const next = closeRite(tx, rite)
    // The timer was hidden only for Trickery, so the cast does not inherit its visibility.
    const options = { ...next, visibility: given.visibility ?? (begun.veiled ? null : next.visibility) }
    lapseOffers(tx, sorcerer.id)
    oweUnrolledDamage(tx, sorcerer.id)
    return rollCast(tx, sorcerer, updatedPlan(tx, sorcerer, begun.plan, given, options), given, options)
  },
  { rerolls: true },
)

export const CAST_COMMANDS = [cast, pool, decline, sorcery, begin, finish]
