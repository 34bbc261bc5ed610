import * as z from 'zod'
import type { Sorcerer } from '../../core/campaign/campaign'
import type { World } from '../../core/game/game'
import { overdraft, overdraw } from '../../core/kit/overdraft'
import { pickRow, tableIn, type Drawn } from '../../core/rules/tables'
import { endTimer, timersOf, type Timer } from '../../core/campaign/timer'
import { warn, type Turn } from '../../core/journal/record'
import { listed, numeral } from '../../core/words'
import type { Cast, Cost, Payment } from './facts'
import { rulesOf } from './kit'
import { post, type Line } from './ledger'
import { fireOf, type Sheet } from './sheet'
import { readRow, rollCosts } from './tables'
import { tableId } from './words'
import { costsDue, DEBT_OF, priceOf, type Working } from './working'

/** What the GM allows, where a rule stands in the way. */
export const leave = {
  overdraw,
  concentration: z.enum(['drop', 'both']).default('both').describe('What becomes of a working being maintained'),
}
type Leave = z.output<z.ZodObject<typeof leave>>

/** What bars a sorcerer from other sorcery. */
export function engagements(world: World, sorcerer: string): Timer[] {
  return timersOf(world, sorcerer).filter(
    ({ hold, purpose }) => purpose === 'rite' || (hold === 'concentration' && purpose === 'working'),
  )
}

export function costFrom({ result, text: row }: Drawn | { result: null; text: string }): Cost {
  const { title, text } = readRow(row)
  return { result, title, text }
}

export function namedCosts(world: World, named: readonly (number | string)[]): Cost[] {
  const table = tableIn(world, tableId('costs'))
  return named.map((cost) =>
    costFrom(typeof cost === 'number' ? pickRow(table, cost, 'costs') : { result: null, text: cost }),
  )
}

/** Checks that the working may be paid for, and sets its terms. The books move when its entry is written. */
export function payment(turn: Turn, { id, name, sheet }: Sorcerer<Sheet>, working: Working, allowed: Leave): Payment {
  const price = priceOf(sheet, working)
  const { current } = fireOf(sheet)
  if (price.total > current) {
    const shortfall = `${name} has ${numeral(current)} Fire, and this costs ${price.total}.`
    overdraft(turn, allowed.overdraw, shortfall, 'Choose a smaller working')
  }

  const kept = engagements(turn, id).filter((timer) => {
    if (allowed.concentration === 'both' || timer.purpose === 'rite') return true
    endTimer(turn, timer, 'dropped')
    return false
  })
  if (kept.length > 0)
    warn(turn, `${name} works this while still concentrating on ${listed(kept.map(({ title }) => `“${title}”`))}.`)

  const due = costsDue(sheet.path, working).total
  const costs = namedCosts(turn, working.costs)
  if (rulesOf(turn).unnamedCosts === 'rolled') {
    const named = costs.map(({ text }) => text)
    costs.push(...rollCosts(turn, sheet.path, due - costs.length, named).map(costFrom))
  }
  return { price, costsDue: due, costs }
}

/** What a cast's entry does to the books. It follows from the fact alone, so amending the fact amends the books. */
export function lineOf({ payment: paid, outcome, worked, working, struck }: Cast): Line | undefined {
  if (struck) return undefined
  return {
    ...(paid && { spend: { debt: DEBT_OF[worked], price: paid.price.total } }),
    ...(outcome && worked === 'third' && !working.attribute && { loses: true }),
  }
}

/** A Third Magnitude may take an Attribute in place of Fire, and Mind is the only one on the sheet. */
export function mindLostTo({ outcome, worked, working, struck }: Cast): number {
  return Number(Boolean(outcome) && !struck && worked === 'third' && working.attribute.toLowerCase() === 'mind')
}

export function postTo(sheet: Sheet, line: Line | undefined): void {
  if (line) Object.assign(sheet, post(sheet, line))
}
