import type { Sorcerer } from '../../core/characters/character'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import type { Transaction } from '../../core/game/game'
import { post } from '../../core/gauges/ledger'
import type { Entry } from '../../core/journal/entry'
import type { NewEntry } from '../../core/journal/record'
import { castWhileMaintaining, type Concentration } from '../../core/timers/concentration'
import { casterOf, workingFrom } from './caster'
import type { Cast, Outcome } from './facts'
import { record, ritesOf, sorcererOf } from './kit'
import { landCast } from './landing'
import { oweConsequence, oweCosts, oweLesserRulings } from './owed'
import { allowances, linesOf, mindLostTo, preparePayment } from './pay'
import { keepFigures, tookHold } from './resistance'
import { outcomeOf, plan, startTimer } from './resolve'
import { fireOf, type Sheet } from './sheet'
import { applyRowEffects } from './tables'
import { declared, workedMagnitude } from './working'

export function castsAmong(steps: Entry[]): Entry<Cast>[] {
  return steps.filter((step): step is Entry<Cast> => step.fact.type === 'cast')
}

type EntryOptions = Pick<NewEntry<Cast>, 'cause' | 'step' | 'visibility'> & {
  effect: string
  /** Given with a payment. */
  concentration?: Concentration
}

/** Records a cast, or the start or end of a ritual: pays for it, writes its entry and applies its outcome. */
export function recordCast(
  tx: Transaction,
  sorcerer: Sorcerer<Sheet>,
  fact: Cast,
  { effect, concentration, ...options }: EntryOptions,
): Entry<Cast> {
  const { id, sheet } = sorcerer
  post(tx, ...linesOf(id, fact))
  sheet.mind -= mindLostTo(fact)
  const hasEffectNow = fact.outcome && tookHold(fact.outcome) && !fact.working.ripens
  const entry = record<Cast>(tx, {
    ...options,
    // The grimoire groups by it.
    topic: (fact.payment && fact.working.title.toLowerCase()) || undefined,
    kind: 'cast',
    character: id,
    effect: hasEffectNow ? effect : undefined,
    fact,
  })
  if (concentration) castWhileMaintaining(tx, sorcerer, concentration, entry.id, ritesOf(tx, id))
  // Players are not told an NPC's Costs.
  const visibility = sorcerer.role === 'npc' ? 'gm' : undefined
  for (const cost of fact.payment?.costs ?? [])
    applyRowEffects(tx, cost, { characters: [id], cause: entry.id, visibility })
  startTimer(tx, sorcerer, entry, effect)
  if (!fact.working.ripens) landCast(tx, entry)
  oweConsequence(tx, entry)
  oweLesserRulings(tx, id, entry)
  return entry
}

export interface CastResult {
  entry: number
  /** Null where nothing was rolled. */
  total: number | null
  succeeded: boolean
  tookHold: boolean
  natural: number | null
  modifier: number | null
  fire: number
}

export function resultOf({ sheet }: Sorcerer<Sheet>, entry: Entry, outcome: Outcome): CastResult {
  const { roll, succeeded } = outcome
  return {
    entry: entry.id,
    total: roll?.total ?? null,
    succeeded,
    tookHold: tookHold(outcome),
    natural: roll?.natural ?? null,
    modifier: roll?.modifier.total ?? null,
    fire: fireOf(sheet).current,
  }
}

export const cast = command(
  'secret-fire.cast',
  'Cast a working',
  { ...declared, ...plan, dice: field.typedDice.optional(), ...allowances },
  (tx, given) => {
    const sorcerer = sorcererOf(tx, given.sorcerer)
    const { sheet } = sorcerer
    const { visibility, effect, concentration } = given
    const caster = casterOf(tx, sorcerer)
    const working = workingFrom(caster, given)
    // The dice are read first, so that the GM is never asked to allow an overdraft for a cast that is then refused.
    const outcome = outcomeOf(tx, caster, working, given, given.dice)
    const paid = preparePayment(tx, sorcerer, working, given)
    keepFigures(tx, given.targets)
    const worked = workedMagnitude(working)
    const fact: Cast = { type: 'cast', path: sheet.path, working, worked, payment: paid, outcome }
    const entry = recordCast(tx, sorcerer, fact, { visibility, effect, concentration })
    oweCosts(tx, entry)
    return resultOf(sorcerer, entry, outcome)
  },
  { rerolls: true },
)
