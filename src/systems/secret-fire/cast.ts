import { command } from '../../core/game/action'
import type { Sorcerer } from '../../core/campaign/campaign'
import type { Entry } from '../../core/campaign/entry'
import * as field from '../../core/fields'
import { aftermathOf } from '../../core/secrecy'
import { owe, type Turn } from '../../core/journal/record'
import { capital, count } from '../../core/words'
import type { Cast, Due } from './facts'
import { rulesOf, sorcererOf, tell } from './kit'
import { leave, lineOf, mindLostTo, payment, postTo } from './pay'
import { attempt, outcomeOf, startWorking, tookHold } from './resolve'
import { fireOf, type Sheet } from './sheet'
import type { Severity } from './words'
import { occasion, ruling, SEVERITY_OF, workedMagnitude, workingName, type Working } from './working'

export const declared = { sorcerer: field.id, ...ruling, ...occasion }

/** The working alone, out of a command's fields, with the armor that is worn. */
export function workingFrom(sheet: Sheet, given: Working): Working {
  const fields = Object.keys({ ...ruling, ...occasion }) as (keyof Working)[]
  const working = Object.fromEntries(fields.map((name) => [name, given[name]])) as Working
  return { ...working, armor: given.armor ?? sheet.armor }
}

export function topicOf({ working, payment: paid, struck }: Cast): string | undefined {
  return paid && !struck && working.title ? working.title.toLowerCase() : undefined
}

/** Writes a cast, or half of a ritual, into the books and the journal, and starts all that follows from it. */
export function enact(turn: Turn, sorcerer: Sorcerer<Sheet>, fact: Cast): Entry {
  const { working, outcome } = fact
  const ledger = lineOf(fact)
  postTo(sorcerer.sheet, ledger)
  sorcerer.sheet.mind -= mindLostTo(fact)
  const felt = outcome && tookHold(outcome) && !working.ripens
  const entry = tell(turn, {
    kind: 'cast',
    sorcerer: sorcerer.id,
    visibility: working.visibility,
    effect: felt && working.visibility === 'effect' ? working.effect : undefined,
    topic: topicOf(fact),
    follows: fact.other,
    ledger,
    fact,
  })
  if (outcome) startWorking(turn, sorcerer, working, outcome)
  oweFor(turn, sorcerer, fact, entry)
  return entry
}

/** The consequence that a cast brings, or at least offers. */
export function consequenceOf({
  outcome,
  worked,
}: Cast): { severity: Severity; label: string; required: boolean } | null {
  if (!outcome || (outcome.succeeded && worked !== 'second' && worked !== 'third')) return null
  const severity = SEVERITY_OF[worked]
  const required = !outcome.succeeded || worked === 'third'
  return { severity, required, label: `${capital(severity)} consequence${required ? '' : '?'}` }
}

function oweFor(turn: Turn, { id: sorcerer, role }: Sorcerer<Sheet>, fact: Cast, entry: Entry): void {
  const { payment: paid, outcome, working } = fact
  const from = { entry: entry.id, title: working.title || workingName(working), visibility: aftermathOf(entry, role) }

  const consequence = consequenceOf(fact)
  if (consequence) {
    const { severity, ...terms } = consequence
    owe<Due>(turn, { sorcerer, ...terms, data: { ...from, type: 'consequence', severity } })
  }
  for (const [target, { verdict, name, sorcerer: other }] of (outcome?.resistances ?? []).entries()) {
    const label = `lesser effect on ${(other && turn.campaign.sorcerers[other]?.name) || name || 'the target'}?`
    if (verdict === 'close')
      owe<Due>(turn, { sorcerer, label, required: false, data: { ...from, type: 'lesser', target } })
  }
  const many = paid ? paid.costsDue - paid.costs.length : 0
  if (paid && many > 0 && rulesOf(turn).unnamedCosts === 'owed') {
    const data: Due = { ...from, type: 'costs', many, named: paid.costs.map(({ text }) => text) }
    owe(turn, { sorcerer, label: count(many, 'Cost'), required: false, data })
  }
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

export function resultOf({ sheet }: Sorcerer<Sheet>, entry: Entry, outcome: NonNullable<Cast['outcome']>): CastResult {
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
  { ...declared, ...attempt, ...leave },
  (turn, given) => {
    const sorcerer = sorcererOf(turn, given.sorcerer)
    const { path } = sorcerer.sheet
    const working = workingFrom(sorcerer.sheet, given)
    // The dice are read first, so that the GM is never asked to allow an overdraft for a cast that is then refused.
    const outcome = outcomeOf(turn, sorcerer, working, given)
    const paid = payment(turn, sorcerer, working, given)
    const worked = workedMagnitude(path, working)
    return resultOf(
      sorcerer,
      enact(turn, sorcerer, { type: 'cast', path, working, worked, payment: paid, outcome }),
      outcome,
    )
  },
)
