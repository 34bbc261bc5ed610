import * as z from 'zod'
import { lookUp } from '../../core/campaign/campaign'
import { targetId } from '../../core/characters/roster'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { warn, type Transaction, type World } from '../../core/game/game'
import type { Entry } from '../../core/journal/entry'
import { saveOwed } from '../../core/owed/tray'
import { refuse } from '../../core/refusal'
import { isReady, type Rite } from '../../core/timers/rites'
import { settledSpan } from '../../core/timers/running'
import { span, type Span } from '../../core/timers/timer'
import { timeLeft } from '../../core/timers/view'
import { count } from '../../core/words'
import { recordCast, resultOf } from './cast'
import { casterOf, workingFrom } from './caster'
import { effectDice, type Cast, type Ritual } from './facts'
import { beginRite, closeRite, entryOf, owedOf, record, riteIn, sorcererOf } from './kit'
import { oweCosts, unmetCosts, updateProgressNote } from './owed'
import { allowances, preparePayment } from './pay'
import { keepFigures, targets } from './resistance'
import { checkPlan, FAILURE, outcomeOf, plan, type Plan } from './resolve'
import { declared, rollOptions, titleFieldsOf, titleOf, workedMagnitude } from './working'

export function beginningOf(world: World, { cause, title }: Rite<Ritual>): Entry<Cast> {
  return entryOf(world, cause, 'cast') ?? refuse('not-found', `The journal has no beginning for “${title}”. End it.`)
}

/** Changes to the plan made when the ritual began. A field left out keeps its value. */
export const planOverrides = {
  apprentices: rollOptions.apprentices.unwrap().optional().describe('How many are able, and helping'),
  bonusDice: rollOptions.bonusDice.unwrap().optional(),
  penaltyDice: rollOptions.penaltyDice.unwrap().optional(),
  modifier: rollOptions.modifier.unwrap().optional(),
  targets: targets.unwrap().optional().describe('Those whom it is aimed at'),
  damageDice: effectDice.damageDice.nullable().describe('Null has Cresset roll'),
  rounds: effectDice.rounds.nullable().describe('The 1d3 of a duration; null has Cresset roll'),
}
type PlanOverrides = z.output<z.ZodObject<typeof planOverrides>>

/** The ritual's plan with any overrides, leaving out targets who are gone. */
export function planOf({ campaign }: World, { data }: Rite<Ritual>, given: PlanOverrides): Plan {
  const aimed = data.plan.targets.filter(({ character }) => lookUp(campaign.characters, character)?.presence !== 'gone')
  const planned = {
    ...data.plan,
    targets: aimed.map(({ character, ...defense }) => ({ ...defense, name: '', ...(character && { character }) })),
    ...given,
  }
  return { ...planned, damageDice: planned.damageDice ?? undefined, rounds: planned.rounds ?? undefined }
}

/** A ritual may be worked in a fight, so what is typed as its time may be "3 rounds" or "the scene". */
function lengthOf({ campaign }: World, takes: Span): Span {
  const typed = takes.kind === 'until' ? takes.time : ''
  const rounds = /^(\d+|a|one) ?rounds?$/i.exec(typed)?.[1]
  if (rounds) return field.checked(span, { kind: 'rounds', rounds: Number(rounds.replace(/\D+/, '1')) }, 'takes')
  return /^(the|this|a|one)? ?scene$/i.test(typed) ? { kind: 'scene' } : settledSpan(campaign, takes, 'takes')
}

const begin = command(
  'secret-fire.begin-ritual',
  'Begin a ritual',
  { ...declared, ...plan, ...allowances, takes: span, id: field.id.optional().describe('For its timer') },
  (tx, given) => {
    const sorcerer = sorcererOf(tx, given.sorcerer)
    const { path } = sorcerer.sheet
    const { visibility, effect, apprentices, bonusDice, penaltyDice, modifier, damageDice, rounds } = given
    const working = workingFrom(casterOf(tx, sorcerer), given)
    checkPlan(tx, working, given)
    const lasts = lengthOf(tx, given.takes)
    const paid = preparePayment(tx, sorcerer, working, given)
    const worked = workedMagnitude(working)
    const fact: Cast = { type: 'cast', path, working, worked, payment: paid, outcome: null }
    const entry = recordCast(tx, sorcerer, fact, { visibility, effect, concentration: given.concentration })
    keepFigures(tx, given.targets)
    const aimed = given.targets.map((target) => {
      const { took, career, modifier, boon, dice } = target
      return { character: targetId(tx, target, 'targets'), took, career, modifier, boon, dice }
    })
    const { id } = beginRite(tx, {
      id: given.id,
      title: titleOf(working, sorcerer.role),
      sorcerer: sorcerer.id,
      cause: entry.id,
      effect,
      lasts,
      data: {
        costsDue: paid.costsDue,
        costs: paid.costs.map((cost) => ({ ...cost, met: false })),
        plan: { apprentices, bonusDice, penaltyDice, modifier, damageDice, rounds, targets: aimed },
        typed: [...tx.typed],
      },
    })
    oweCosts(tx, entry)
    return { timer: id }
  },
)

const meetCost = command(
  'secret-fire.meet-cost',
  'Check off a ritual’s Cost',
  { timer: field.id, cost: field.whole(0, 99).describe('Counted from 0'), met: z.boolean().default(true) },
  (tx, { timer, cost: index, met }) => {
    const rite = riteIn(tx, timer)
    const cost = rite.data.costs[index]
    if (!cost) refuse('not-found', `"cost" must be below ${rite.data.costs.length}, the number of Costs named.`)
    cost.met = met
    updateProgressNote(rite)
  },
)

/** Once a ritual ends, its unnamed Costs may lapse from the owed tray like any other cast's. */
export function makeCostsLapsable(tx: Transaction, { cause }: { cause: number | null }): void {
  for (const row of cause === null ? [] : owedOf(tx, 'costs', { cause })) saveOwed(tx, { ...row, lapses: true })
}

const finish = command(
  'secret-fire.finish-ritual',
  'Finish a ritual',
  {
    timer: field.id,
    fail: z.boolean().default(false).describe('It fails with no roll'),
    ...planOverrides,
    dice: field.typedDice.optional(),
  },
  (tx, { timer, fail, dice, ...given }) => {
    const rite = riteIn(tx, timer)
    const sorcerer = sorcererOf(tx, rite.sorcerer)
    const begun = beginningOf(tx, rite).fact
    if (!fail && 'at' in rite.ends && !isReady(tx, rite))
      warn(tx, `Rolled early, with ${timeLeft(tx.campaign, rite).words} to go.`)
    if (!fail && unmetCosts(rite.data) > 0) warn(tx, `Rolled with ${count(unmetCosts(rite.data), 'Cost')} not met.`)
    for (const id of rite.data.typed ?? []) tx.typed.add(id)
    const outcome = fail ? FAILURE : outcomeOf(tx, casterOf(tx, sorcerer), begun.working, planOf(tx, rite, given), dice)
    keepFigures(tx, given.targets ?? [])
    const { effect } = rite
    makeCostsLapsable(tx, rite)
    const entry = recordCast(tx, sorcerer, { ...begun, payment: null, outcome }, { ...closeRite(tx, rite), effect })
    return resultOf(sorcerer, entry, outcome)
  },
  { rerolls: true },
)

const abandon = command('secret-fire.abandon-ritual', 'Abandon a ritual', { timer: field.id }, (tx, { timer }) => {
  const rite = riteIn(tx, timer)
  const titles = titleFieldsOf(beginningOf(tx, rite).fact.working, sorcererOf(tx, rite.sorcerer).role)
  makeCostsLapsable(tx, rite)
  record(tx, { ...closeRite(tx, rite), kind: 'cast', fact: { type: 'abandoned', ...titles } })
})

export const RITUAL_COMMANDS = [begin, meetCost, finish, abandon]
