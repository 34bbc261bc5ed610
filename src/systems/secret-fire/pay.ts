import type * as z from 'zod'
import type { Sorcerer } from '../../core/characters/character'
import { sum } from '../../core/dice/sum'
import { readEffects } from '../../core/effects/read'
import type { Transaction } from '../../core/game/game'
import { regain, spend, type Line } from '../../core/gauges/line'
import { overdraft, overdraw } from '../../core/gauges/overdraft'
import { patchBetween } from '../../core/settings/merge-patch'
import { concentration } from '../../core/timers/concentration'
import { numeral } from '../../core/words'
import { casterOf } from './caster'
import type { Cast, Payment } from './facts'
import { rulesOf } from './kit'
import { numbersWith, standard } from './settings'
import { fireOf, type Sheet } from './sheet'
import { namedCosts, rollCosts } from './tables'
import { costsDue, DEBT_OF, priceOf, type Declared, type Rates, type Working } from './working'

/** The fields by which the GM lets a cast break a rule. */
export const allowances = {
  overdraw,
  concentration,
}
type PaymentOptions = z.output<z.ZodObject<typeof allowances>> & Pick<Declared, 'costs'>

/** Prices a working and checks that it can be paid for. The Fire is spent later, by `recordCast`. */
export function preparePayment(
  tx: Transaction,
  sorcerer: Sorcerer<Sheet>,
  working: Working,
  given: PaymentOptions,
): Payment {
  const { name, sheet } = sorcerer
  readEffects(tx, working.inflicts, 'inflicts')
  const caster = casterOf(tx, sorcerer)
  const price = priceOf(caster, working)
  const costs = namedCosts(tx, given.costs)
  const { current } = fireOf(sheet)
  if (price.total > current) {
    const shortfall = `${name} has ${numeral(current)} Fire, and this costs ${price.total}.`
    overdraft(tx, given.overdraw, shortfall, 'Choose a smaller working')
  }

  const due = costsDue(caster, working).total
  if (rulesOf(tx).unnamedCosts === 'rolled') costs.push(...rollCosts(tx, sheet.path, due - costs.length, costs))
  return { price, costsDue: due, costs, namedLater: 0, waived: 0, rates: ratesToStore(caster) }
}

/** Only the rates that differ from the standard ones; undefined if none does. */
function ratesToStore({ numbers, lasting }: Rates): Payment['rates'] {
  const { price, armor, costs } = numbers
  const changes = patchBetween(standard, { ...standard, price, armor, costs })
  const usual = Object.keys(changes).length + lasting.price.length + lasting.costs.length === 0
  return usual ? undefined : { numbers: changes, price: sum(lasting.price), costs: sum(lasting.costs) }
}

/** The rates in force when a working was paid for, which may differ from today's. */
export function ratesOf({ rates }: Payment): Rates {
  return {
    numbers: numbersWith(rates?.numbers),
    lasting: { price: rates?.price.terms ?? [], costs: rates?.costs.terms ?? [] },
  }
}

/** The Costs that are due, and neither named nor waived. */
export function unnamedCosts(paid: Payment): number {
  return Math.max(0, paid.costsDue - paid.costs.length - paid.namedLater - paid.waived)
}

/** A cast's ledger lines. They follow from the fact alone, so amending the fact amends the ledger. */
export function linesOf(sorcerer: string, { payment: paid, outcome, worked, working }: Cast): Line[] {
  return [
    ...(paid ? [spend(sorcerer, DEBT_OF[worked], paid.price.total)] : []),
    // A Third Magnitude takes one of the points just spent, for good.
    ...(outcome && worked === 'third' && !working.attribute
      ? [regain(sorcerer, 'moon', 1), spend(sorcerer, 'lost', 1)]
      : []),
  ]
}

/** A Third Magnitude may take an Attribute in place of Fire, and Mind is the only one on the sheet. */
export function mindLostTo({ outcome, worked, working }: Cast): number {
  return Number(Boolean(outcome) && worked === 'third' && working.attribute.toLowerCase() === 'mind')
}
