import * as z from 'zod'
import { command } from '../../core/game/action'
import { inOrder, type Sorcerer } from '../../core/campaign/campaign'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import { usualFor } from '../../core/secrecy'
import { pickRow, rollRow, tableIn } from '../../core/rules/tables'
import { owe, revise, settle, type Turn } from '../../core/journal/record'
import { count } from '../../core/words'
import type { Cast, Due } from './facts'
import { sorcererOf, tell } from './kit'
import { costFrom, namedCosts } from './pay'
import { addCosts, ritualBegunBy } from './ritual'
import type { Sheet } from './sheet'
import { readRow, rollCosts } from './tables'
import { SEVERITIES, tableId } from './words'
import { occasion } from './working'

/** Takes something of one kind out of the owed tray. */
export function settleDue<Type extends Due['type']>(
  turn: Turn,
  id: string,
  type: Type,
): { sorcerer: Sorcerer<Sheet>; due: Extract<Due, { type: Type }> } {
  const owed = settle(turn, id)
  const sorcerer = sorcererOf(turn, owed.sorcerer, 'owed')
  if ((owed.data as Due).type !== type)
    refuse('invalid', `"owed" names “${owed.label}”, which another command settles.`)
  return { sorcerer, due: owed.data as Extract<Due, { type: Type }> }
}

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
  (turn, given) => {
    const oldest = inOrder(turn.campaign.owed).find(
      ({ sorcerer, data }) => sorcerer === given.sorcerer && (data as Due).type === 'consequence',
    )
    const id = given.owed ?? (given.severity ? undefined : oldest?.id)
    const owed = id ? settleDue(turn, id, 'consequence') : null
    if (!owed && !given.sorcerer) refuse('invalid', '"owed" or "sorcerer" is missing: say whose consequence it is.')
    const { id: sorcerer, role } = owed?.sorcerer ?? sorcererOf(turn, given.sorcerer ?? '')
    const severity = given.severity ?? owed?.due.severity ?? 'minor'
    const visibility = given.visibility ?? owed?.due.visibility ?? usualFor(role)
    const table = tableIn(turn, tableId(severity))
    const { result, text: row } = given.text
      ? { result: null, text: given.text }
      : given.result === undefined
        ? rollRow(turn, table)
        : pickRow(table, given.result)
    const { text, title, mark } = readRow(row)
    const entry = tell(turn, {
      kind: 'consequence',
      follows: owed?.due.entry ?? undefined,
      sorcerer,
      visibility,
      fact: { type: 'consequence', severity, result, text },
    })
    if (mark !== null) {
      const data: Due = { type: 'mark', suggestion: mark, entry: entry.id, title: owed?.due.title ?? title, visibility }
      owe(turn, { sorcerer, label: 'a Mark of the Fire', required: true, data })
    }
    return { result, text, inflictsMark: mark !== null }
  },
)

const nameCosts = command(
  'secret-fire.name-costs',
  'Name owed Costs',
  { owed: field.id, costs: occasion.costs.describe('Left out, all are rolled; any not given stay owed') },
  (turn, { owed, costs: given }) => {
    const { sorcerer, due } = settleDue(turn, owed, 'costs')
    const costs =
      given.length > 0
        ? namedCosts(turn, given)
        : rollCosts(turn, sorcerer.sheet.path, due.many, due.named).map(costFrom)
    const ritual = ritualBegunBy(turn, due.entry)
    if (ritual) addCosts(ritual, costs)
    const fact = { type: 'costs', title: due.title, costs } as const
    tell(turn, {
      kind: 'consequence',
      sorcerer: sorcerer.id,
      visibility: due.visibility,
      follows: due.entry ?? undefined,
      fact,
    })
    const many = due.many - costs.length
    const data: Due = { ...due, many, named: [...due.named, ...costs.map(({ text }) => text)] }
    if (many > 0) owe(turn, { sorcerer: sorcerer.id, label: count(many, 'Cost'), required: false, data })
  },
)

const lesser = command(
  'secret-fire.lesser',
  'Rule on a near resistance',
  { owed: field.id, lesser: z.boolean().default(true) },
  (turn, { owed, lesser: isLesser }) => {
    const { due } = settleDue(turn, owed, 'lesser')
    const resistance = (revise(turn, due.entry ?? 0).fact as Cast).outcome?.resistances[due.target]
    if (resistance) resistance.verdict = isLesser ? 'lesser' : 'full'
  },
)

export const CONSEQUENCE_COMMANDS = [consequence, nameCosts, lesser]
