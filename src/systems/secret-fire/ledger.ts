// Fire in the core's ledger. Its gauges are the three debts, and the points lost for good.
import * as z from 'zod'
import { lookUp } from '../../core/campaign/campaign'
import type { Sorcerer } from '../../core/characters/character'
import { compiled } from '../../core/fields'
import type { Gauge, TimedLedger, Transaction, World } from '../../core/game/game'
import { Fold, regain, spend, type DatedLine, type Line } from '../../core/gauges/line'
import { momentWords } from '../../core/time/minutes'
import { numeral, present } from '../../core/words'
import { debtsIn, owedIn, recover, rhythm } from './pool'
import { basePool, fireOf, type Sheet } from './sheet'
import { nextReturns, rhythmOf } from './sheet-changes'
import { DEBTS } from './words'

/** What a `terms` line holds. Whatever it leaves out stays as it was. */
const terms = z
  .object({
    /** The pool before losses. */
    base: z.number(),
    rhythm,
    /** The time before the GM set the clock. No Fire is recovered between that time and this line's. */
    leftOff: z.number(),
  })
  .partial()
export type Terms = z.output<typeof terms>

export const readTerms = (stored: unknown): Terms => compiled(terms).parse(stored)

export function gauges(_: World, sheet: Sheet): Gauge[] {
  const common = { name: '', max: fireOf(sheet).max }
  return [
    ...DEBTS.map((key): Gauge => ({
      ...common,
      key,
      inPool: true,
      spent: sheet.spent[key],
      set: (spent) => (sheet.spent[key] = spent),
    })),
    { ...common, key: 'lost', spent: sheet.lost, set: (lost) => (sheet.lost = lost) },
  ]
}

/** A gain repays the debts that are due soonest. A loss is owed as a First is, and stops when the pool is empty. */
export function poolLine({ id, sheet }: Sorcerer<Sheet>, by: number): Line {
  if (by >= 0) return regain(id, [...DEBTS], by)
  return { ...spend(id, 'first', -by), limits: [fireOf(sheet).current + sheet.spent.first] }
}

class FireFold extends Fold {
  /** By entry: each payment that the pool could not cover. */
  readonly overdrafts = new Map<number, { at: number; by: number }>()
  #terms: Terms = {}
  #minute = 0

  override apply(dated: DatedLine): void {
    const { entry, at, line } = dated
    const { leftOff = at, ...changed } = line.rule === 'terms' ? readTerms(line.terms) : {}
    this.passTo(leftOff)
    this.#minute = at
    Object.assign(this.#terms, changed)
    super.apply(dated)
    const by = owedIn(debtsIn(this.spent)) - Math.max(0, (this.#terms.base ?? 0) - (this.spent.get('lost') ?? 0))
    const isPayment = line.rule === 'spend' && !line.limits && DEBTS.some((debt) => line.gauges.includes(debt))
    if (isPayment && by > 0) this.overdrafts.set(entry, { at, by })
  }

  override passTo(minute: number): void {
    if (!this.#terms.rhythm || minute <= this.#minute) return
    const left = recover(debtsIn(this.spent), this.#terms.rhythm, this.#minute, minute)
    for (const debt of DEBTS) this.spent.set(debt, left[debt])
    this.#minute = minute
  }
}

function overdraftsIn({ history }: World, id: string): FireFold['overdrafts'] {
  const fold = new FireFold()
  for (const line of history.ledger(id)) fold.apply(line)
  return fold.overdrafts
}

const OVERDRAFTS_NAMED = 5

function changes(tx: Transaction, { id, sheet }: Sorcerer<Sheet>): string[] {
  const { campaign, before } = tx
  const was = lookUp(before.campaign.characters, id)?.sheet as Sheet
  const [returned, returns] = [nextReturns(before.campaign, was), nextReturns(campaign, sheet)]
  const known = overdraftsIn(before, id)
  const overdrafts = [...overdraftsIn(tx, id)].flatMap(([entry, overdraft]) => (known.has(entry) ? [] : overdraft))
  return present(
    sheet.mind !== was.mind && `Mind is ${numeral(sheet.mind)}, not ${numeral(was.mind)}.`,
    returns !== returned && `Next: ${returns} (was: ${returned}).`,
    ...overdrafts
      .slice(0, OVERDRAFTS_NAMED)
      .map(({ at, by }) => `The working of ${momentWords(campaign.calendar, at)} overdrew by ${by}. It stands.`),
    overdrafts.length > OVERDRAFTS_NAMED && `So did ${overdrafts.length - OVERDRAFTS_NAMED} more.`,
  )
}

export const timedLedger: TimedLedger<Sheet> = {
  terms: ({ campaign }, sheet): Terms => ({ base: basePool(sheet), rhythm: rhythmOf(campaign, sheet) }),
  newFold: () => new FireFold(),
  changes,
}
