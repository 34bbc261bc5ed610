import * as z from 'zod'
import type { Sorcerer } from '../../core/characters/character'
import { sum } from '../../core/dice/sum'
import { warn, type Transaction, type World } from '../../core/game/game'
import { overdraft, overdraw } from '../../core/gauges/overdraft'
import { patchBetween } from '../../core/settings/merge-patch'
import { endTimer, timersOf } from '../../core/timers/running'
import type { Timer } from '../../core/timers/timer'
import { listed, numeral } from '../../core/words'
import { casterOf } from './caster'
import type { Cast, Payment } from './facts'
import { numbersWith, standard } from './house-numbers'
import { rulesOf } from './kit'
import type { Line } from './ledger'
import { fireOf, type Sheet } from './sheet'
import { namedCosts, rollCosts } from './tables'
import { costsDue, DEBT_OF, priceOf, type Declared, type Rates, type Working } from './working'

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

/** The workings that last only while they concentrate. */
export function maintained(world: World, sorcerer: string): Timer[] {
  return engagements(world, sorcerer).filter(({ purpose }) => purpose !== 'rite')
}

/** Checks that the working may be paid for, and sets its terms. The books move when its entry is written. */
export function payment(tx: Transaction, sorcerer: Sorcerer<Sheet>, working: Working, given: Given): Payment {
  const { id, name, sheet } = sorcerer
  const caster = casterOf(tx, sorcerer)
  const price = priceOf(caster, working)
  const costs = namedCosts(tx, given.costs)
  const { current } = fireOf(sheet)
  if (price.total > current) {
    const shortfall = `${name} has ${numeral(current)} Fire, and this costs ${price.total}.`
    overdraft(tx, given.overdraw, shortfall, 'Choose a smaller working')
  }

  if (given.concentration === 'drop') for (const timer of maintained(tx, id)) endTimer(tx, timer, 'dropped')
  const held = engagements(tx, id).map(({ title }) => `“${title}”`)
  if (held.length > 0) warn(tx, `${name} works this while still concentrating on ${listed(held)}.`)

  const due = costsDue(caster, working).total
  if (rulesOf(tx).unnamedCosts === 'rolled') costs.push(...rollCosts(tx, sheet.path, due - costs.length, costs))
  return { price, costsDue: due, costs, namedLater: 0, waived: 0, rates: kept(caster) }
}

/** Only what is not as usual. */
function kept({ numbers, lasting }: Rates): Payment['rates'] {
  const { price, armor, costs } = numbers
  const changes = patchBetween(standard, { ...standard, price, armor, costs })
  const usual = Object.keys(changes).length + lasting.price.length + lasting.costs.length === 0
  return usual ? undefined : { numbers: changes, price: sum(lasting.price), costs: sum(lasting.costs) }
}

/** Those that a working was paid for by, whatever they are today. */
export function ratesOf({ rates }: Payment): Rates {
  return {
    numbers: numbersWith(rates?.numbers),
    lasting: { price: rates?.price.terms ?? [], costs: rates?.costs.terms ?? [] },
  }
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
