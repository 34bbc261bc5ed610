import type { Sorcerer } from '../../core/characters/character'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import type { Transaction } from '../../core/game/game'
import type { Entry } from '../../core/journal/entry'
import type { NewEntry } from '../../core/journal/record'
import { casterOf } from './caster'
import type { Cast, Outcome } from './facts'
import { record, sorcererOf } from './kit'
import { landCast } from './landing'
import { post } from './ledger'
import { oweConsequence, oweCosts, oweRulings } from './owed'
import { allowances, lineOf, mindLostTo, payment } from './pay'
import { tookHold } from './resistance'
import { outcomeOf, plan, setBurning } from './resolve'
import { fireOf, type Sheet } from './sheet'
import { befall } from './tables'
import { declared, workedMagnitude, workingFrom } from './working'

export function castsAmong(steps: Entry[]): Entry<Cast>[] {
  return steps.filter((step): step is Entry<Cast> => step.fact.type === 'cast')
}

/** What the ledger and the grimoire find a cast's entry by. */
export function filingOf(fact: Cast): Pick<Entry, 'ledger' | 'topic'> {
  return { ledger: lineOf(fact), topic: (fact.payment && fact.working.title.toLowerCase()) || undefined }
}

type Telling = Pick<NewEntry<Cast>, 'cause' | 'step' | 'visibility'> & { effect: string }

/** Writes a cast, or half of a ritual, into the books and the journal, and starts all that follows from its outcome. */
export function enact(
  tx: Transaction,
  sorcerer: Sorcerer<Sheet>,
  fact: Cast,
  { effect, ...telling }: Telling,
): Entry<Cast> {
  const { id, sheet } = sorcerer
  Object.assign(sheet, post(sheet, lineOf(fact)), { mind: sheet.mind - mindLostTo(fact) })
  const felt = fact.outcome && tookHold(fact.outcome) && !fact.working.ripens
  const entry = record<Cast>(tx, {
    ...telling,
    ...filingOf(fact),
    kind: 'cast',
    character: id,
    effect: felt ? effect : undefined,
    fact,
  })
  // Players are not told an NPC's Costs.
  const visibility = sorcerer.role === 'npc' ? 'gm' : undefined
  for (const cost of fact.payment?.costs ?? []) befall(tx, cost, { characters: [id], cause: entry.id, visibility })
  setBurning(tx, sorcerer, entry, effect)
  if (!fact.working.ripens) landCast(tx, entry)
  oweConsequence(tx, entry)
  oweRulings(tx, id, entry)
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
    const { visibility, effect } = given
    const caster = casterOf(tx, sorcerer)
    const working = workingFrom(caster, given)
    // The dice are read first, so that the GM is never asked to allow an overdraft for a cast that is then refused.
    const outcome = outcomeOf(tx, caster, working, given, given.dice)
    const paid = payment(tx, sorcerer, working, given)
    const worked = workedMagnitude(working)
    const fact: Cast = { type: 'cast', path: sheet.path, working, worked, payment: paid, outcome }
    const entry = enact(tx, sorcerer, fact, { visibility, effect })
    oweCosts(tx, entry)
    return resultOf(sorcerer, entry, outcome)
  },
)
