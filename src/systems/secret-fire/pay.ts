import * as z from 'zod'
import type { Sorcerer } from '../../core/campaign/character'
import type { Timer } from '../../core/campaign/timer'
import { warn, type Turn, type World } from '../../core/game/game'
import { overdraft, overdraw } from '../../core/kit/overdraft'
import { endTimer, timersOf } from '../../core/rules/timers'
import { listed, numeral } from '../../core/words'
import type { Cast, Payment } from './facts'
import { rulesOf } from './kit'
import type { Line } from './ledger'
import { fireOf, type Sheet } from './sheet'
import { namedCosts, rollCosts } from './tables'
import { costsDue, DEBT_OF, priceOf, type Declared, type Working } from './working'

/** What the GM allows, where a rule stands in the way. */
export const allowances = {
  overdraw,
  concentration: z.enum(['drop', 'both']).default('both').describe('What becomes of a working being maintained'),
}
type Given = z.output<z.ZodObject<typeof allowances>> & Pick<Declared, 'costs'>

/** What bars a sorcerer from other sorcery. */
export function engagements(world: World, sorcerer: string): Timer[] {
  return timersOf(world, sorcerer).filter(
    ({ hold, purpose }) => purpose === 'rite' || (hold === 'concentration' && purpose === 'working'),
  )
}

/** Checks that the working may be paid for, and sets its terms. The books move when its entry is written. */
export function payment(turn: Turn, { id, name, sheet }: Sorcerer<Sheet>, working: Working, given: Given): Payment {
  const price = priceOf(sheet.path, working)
  const costs = namedCosts(turn, given.costs)
  const { current } = fireOf(sheet)
  if (price.total > current) {
    const shortfall = `${name} has ${numeral(current)} Fire, and this costs ${price.total}.`
    overdraft(turn, given.overdraw, shortfall, 'Choose a smaller working')
  }

  if (given.concentration === 'drop')
    for (const timer of engagements(turn, id)) if (timer.purpose !== 'rite') endTimer(turn, timer, 'dropped')
  const kept = engagements(turn, id).map(({ title }) => `“${title}”`)
  if (kept.length > 0) warn(turn, `${name} works this while still concentrating on ${listed(kept)}.`)

  const due = costsDue(sheet.path, working).total
  if (rulesOf(turn).unnamedCosts === 'rolled') costs.push(...rollCosts(turn, sheet.path, due - costs.length, costs))
  return { price, costsDue: due, costs, namedLater: 0, waived: 0 }
}

/** The Costs that are due, and neither named nor waived. */
export function unnamedIn(paid: Payment): number {
  return Math.max(0, paid.costsDue - paid.costs.length - paid.namedLater - paid.waived)
}

/** What a cast's entry does to the books. It follows from the fact alone, so amending the fact amends the books. */
export function lineOf({ payment: paid, outcome, worked, working }: Cast): Line {
  return {
    ...(paid && { spend: { debt: DEBT_OF[worked], price: paid.price.total } }),
    ...(outcome && worked === 'third' && !working.attribute && { loses: true }),
  }
}

/** A Third Magnitude may take an Attribute in place of Fire, and Mind is the only one on the sheet. */
export function mindLostTo({ outcome, worked, working }: Cast): number {
  return Number(Boolean(outcome) && worked === 'third' && working.attribute.toLowerCase() === 'mind')
}
