import * as z from 'zod'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { recordBookkeeping } from '../../core/journal/record'
import { refuse } from '../../core/refusal'
import { drawRow } from '../../core/tables/draw'
import { owe, owedOf, record, settle, sorcererOf } from './kit'
import { applyLesserRuling } from './landing'
import { causeTitle, costsOf, reviseCauseCast, ritualBegunBy, setCostsOwed, targetName } from './owed'
import { numbersOf } from './settings'
import { applyRowEffects, namedCosts, readRow, rollCosts } from './tables'
import { SEVERITIES, tableId } from './words'
import { costs as costsField, titleFieldsOf } from './working'

const consequence = command(
  'secret-fire.consequence',
  'Apply a consequence',
  {
    owed: field.id.optional().describe('From the owed tray; otherwise give a sorcerer'),
    sorcerer: field.id.optional().describe('With no severity, this settles the oldest that they owe'),
    severity: z.enum(SEVERITIES).optional(),
    result: field.whole(0, 9_999).optional().describe('Picked, or rolled by hand'),
    text: field.text.optional().describe('The GM’s own, in place of the table’s'),
    visibility: field.openOrSecret.optional(),
  },
  (tx, { sorcerer: whose, visibility, ...given }) => {
    const id = given.owed ?? (given.severity || !whose ? null : owedOf(tx, 'consequence', { sorcerer: whose })[0]?.id)
    const row = id ? settle(tx, 'consequence', id) : null
    const { id: sorcerer } = sorcererOf(
      tx,
      row?.sorcerer ?? whose ?? refuse('invalid', '"owed" or "sorcerer" is missing: say whose consequence it is.'),
    )
    const severity = given.severity ?? row?.data.severity ?? 'minor'
    const { result, text: drawn } = drawRow(tx, tableId(severity), given)
    const parsed = readRow(drawn, numbersOf(tx))
    const { text, mark } = parsed
    const { id: cause } = record(tx, {
      kind: 'consequence',
      character: sorcerer,
      cause: row?.cause,
      visibility,
      personal: true,
      fact: { type: 'consequence', severity, result, text },
    })
    applyRowEffects(tx, parsed, { characters: [sorcerer], cause })
    if (mark !== null) owe(tx, { sorcerer, cause, required: true, data: { type: 'mark', suggestion: mark } })
    return { result, text, inflictsMark: mark !== null }
  },
)

const nameCosts = command(
  'secret-fire.name-costs',
  'Name owed Costs',
  { owed: field.id, costs: costsField.describe('Left out, all are rolled; any not given stay owed') },
  (tx, { owed, costs: given }) => {
    const row = settle(tx, 'costs', owed)
    const { id: character, sheet, role } = sorcererOf(tx, row.sorcerer, 'owed')
    const cast = reviseCauseCast(tx, row)
    if (!cast?.fact.payment) refuse('not-found', 'The journal has no cast for these Costs. Waive them.')
    const { many } = row.data
    const costs = given.length > 0 ? namedCosts(tx, given) : rollCosts(tx, sheet.path, many, costsOf(tx, cast))
    const fact = { type: 'costs', ...titleFieldsOf(cast.fact.working, role), costs } as const
    const rite = ritualBegunBy(tx, cast)
    const named = record(tx, {
      kind: 'consequence',
      character,
      cause: cast.id,
      visibility: rite?.visibility,
      personal: true,
      fact,
    })
    for (const cost of costs) applyRowEffects(tx, cost, { characters: [character], cause: named.id })
    cast.fact.payment.namedLater += costs.length
    rite?.data.costs.push(...costs.map((cost) => ({ ...cost, met: false })))
    // The rest stay owed under the same id, so that a page that holds it can go on naming them.
    tx.owed.set(row.id, row)
    setCostsOwed(tx, cast, Math.max(0, many - costs.length))
  },
)

const lesser = command(
  'secret-fire.lesser',
  'Rule on a near resistance',
  { owed: field.id, lesser: z.boolean().default(true) },
  (tx, { owed, lesser: isLesser }) => {
    const row = settle(tx, 'lesser', owed)
    const cast = reviseCauseCast(tx, row)
    const resistance = cast?.fact.outcome?.resistances[row.data.target]
    const verdict = isLesser ? 'lesser' : 'full'
    if (resistance) resistance.verdict = verdict
    if (cast && isLesser) applyLesserRuling(tx, cast, row.data.target)
    const ruled = `’s “${causeTitle(tx, row.cause)}” has ${isLesser ? 'a' : 'its'} ${verdict} effect on ${targetName(tx, row)}.`
    recordBookkeeping(tx, { character: row.sorcerer, cause: row.cause }, ruled)
  },
)

export const CONSEQUENCE_COMMANDS = [consequence, nameCosts, lesser]
