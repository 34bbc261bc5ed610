// What a cast leaves in the owed tray. Casting and amending both go through here, so the two cannot disagree.
import { lookUp } from '../../core/campaign/campaign'
import type { Transaction, World } from '../../core/game/game'
import type { Entry } from '../../core/journal/entry'
import { revise } from '../../core/journal/record'
import type { Owed } from '../../core/owed/owed'
import { saveOwed } from '../../core/owed/tray'
import type { Rite } from '../../core/timers/rites'
import { capital, count } from '../../core/words'
import type { Cast, Cost, Due, Ritual } from './facts'
import { entryOf, owe, owedOf, ritesOf, rulesOf } from './kit'
import { unnamedCosts } from './pay'
import { readRow } from './tables'
import { SEVERITY_OF, workingName } from './working'

type RowFields = Pick<Owed<Due>, 'required' | 'lapses' | 'data'>

/** Adds, updates or (given null) removes the cast's one owed row of this type. */
function setRow(tx: Transaction, { id: cause, character }: Entry, type: Due['type'], fields: RowFields | null): void {
  const [row] = owedOf(tx, type, { cause })
  if (row && fields) saveOwed(tx, { ...row, ...fields })
  else if (row) tx.owed.set(row.id, null)
  else if (fields && character) owe(tx, { sorcerer: character, cause, ...fields })
}

/** The consequence that a cast owes: required after a failure or a Third, optional after a successful Second. */
export function consequenceOf({ outcome, worked }: Cast): RowFields | null {
  if (!outcome || (outcome.succeeded && worked !== 'second' && worked !== 'third')) return null
  const required = !outcome.succeeded || worked === 'third'
  return { required, lapses: !required, data: { type: 'consequence', severity: SEVERITY_OF[worked] } }
}

export function oweConsequence(tx: Transaction, cast: Entry<Cast>): void {
  setRow(tx, cast, 'consequence', consequenceOf(cast.fact))
}

export function oweLesserRulings(tx: Transaction, sorcerer: string, { id: cause, fact }: Entry<Cast>): void {
  for (const [target, { verdict }] of (fact.outcome?.resistances ?? []).entries())
    if (verdict === 'close') owe(tx, { sorcerer, cause, required: false, data: { type: 'lesser', target } })
}

export function ritualBegunBy(world: World, { id, character }: Entry): Rite<Ritual> | undefined {
  return ritesOf(world, character ?? '').find(({ cause }) => cause === id)
}

export function unmetCosts({ costsDue, costs }: Ritual): number {
  return Math.max(costsDue, costs.length) - costs.filter(({ met }) => met).length
}

export function updateProgressNote(rite: Rite<Ritual>): void {
  const all = Math.max(rite.data.costsDue, rite.data.costs.length)
  rite.note = all === 0 ? 'ritual' : `ritual, ${all - unmetCosts(rite.data)} of ${count(all, 'Cost')} met`
}

/** Sets how many of a cast's Costs are still to be named, both in the owed tray and on its ritual's checklist. */
export function setCostsOwed(tx: Transaction, cast: Entry<Cast>, many: number): void {
  const rite = ritualBegunBy(tx, cast)
  setRow(tx, cast, 'costs', many > 0 ? { required: false, lapses: !rite, data: { type: 'costs', many } } : null)
  if (!rite) return
  rite.data.costsDue = rite.data.costs.length + many
  updateProgressNote(rite)
}

export function oweCosts(tx: Transaction, cast: Entry<Cast>): void {
  const { payment } = cast.fact
  if (payment) setCostsOwed(tx, cast, rulesOf(tx).unnamedCosts === 'ignored' ? 0 : unnamedCosts(payment))
}

/** All of a cast's Costs: those named before the roll, and those named since. */
export function costsOf(world: World, { id, fact }: Entry<Cast>): Cost[] {
  const later = world.history.children(id).flatMap((next) => entryOf(world, next, 'costs') ?? [])
  return [...(fact.payment?.costs ?? []), ...later.flatMap((entry) => (entry.struck ? [] : entry.fact.costs))]
}

/** The cast that caused an owed row or an entry, opened for editing in place. */
export function reviseCauseCast(tx: Transaction, { cause }: Pick<Entry, 'cause'>): Entry<Cast> | undefined {
  const cast = entryOf(tx, cause, 'cast')
  return cast && (revise(tx, cast.id) as Entry<Cast>)
}

export function waived(tx: Transaction, row: Owed): void {
  const due = row.data as Due
  const cast = due.type === 'costs' || due.type === 'lesser' ? reviseCauseCast(tx, row) : undefined
  if (due.type === 'costs' && cast?.fact.payment) {
    cast.fact.payment.waived += due.many
    setCostsOwed(tx, cast, 0)
  }
  const resistance = due.type === 'lesser' && cast?.fact.outcome?.resistances[due.target]
  if (resistance) resistance.verdict = 'full'
}

/** The title of the working behind an entry, or else the title of the consequence itself. */
export function causeTitle(world: World, id: number): string {
  const consequence = entryOf(world, id, 'consequence')
  const working = entryOf(world, consequence ? consequence.cause : id, 'cast')?.fact.working
  return working ? working.title || workingName(working) : consequence ? readRow(consequence.fact.text).title : ''
}

export function targetName(world: World, { cause, data }: Owed<Extract<Due, { type: 'lesser' }>>): string {
  const resistance = entryOf(world, cause, 'cast')?.fact.outcome?.resistances[data.target]
  return lookUp(world.campaign.characters, resistance?.character ?? null)?.name ?? 'the target'
}

function labelOf(world: World, { data, ...row }: Owed<Due>): string {
  switch (data.type) {
    case 'consequence':
      return `${capital(data.severity)} consequence${row.required ? '' : '?'}`
    case 'costs':
      return count(data.many, 'Cost')
    case 'mark':
      return 'a Mark of the Fire'
    case 'lesser':
      return `lesser effect on ${targetName(world, { ...row, data })}?`
  }
}

export function owedWords(world: World, row: Owed): { label: string; reason: string } {
  return { label: labelOf(world, row as Owed<Due>), reason: causeTitle(world, row.cause) }
}
