// Strike, lift and amend each apply a difference to today's sheet.
import { deepCopy } from '../../core/campaign/campaign'
import type { Sorcerer } from '../../core/characters/character'
import { override, sum } from '../../core/dice/sum'
import * as field from '../../core/fields'
import { query } from '../../core/game/action'
import type { Struck, Transaction } from '../../core/game/game'
import { actionAt, amendment } from '../../core/journal/amend'
import type { Entry } from '../../core/journal/entry'
import { refuse } from '../../core/refusal'
import { numeral } from '../../core/words'
import type { Cast, Refund } from './facts'
import { entryOf } from './kit'
import { SYSTEM } from './library'
import { mainSpend } from './quote'
import { charge, leftIn, loseWorking, type Sheet, type Store } from './sheet'
import { poolName } from './words'

type Steps = [Entry, ...Entry[]]

const castIn = ([{ fact }]: Steps): Cast | null => (fact.type === 'cast' ? (fact as Cast) : null)

/** Makes a change, and says what it did to the sheet. */
function describeChange({ name, sheet }: Sorcerer<Sheet>, { title }: Cast, change: () => void): string[] {
  const was = deepCopy(sheet)
  change()
  const reading = (store: Store): string => numeral(store.kind === 'track' ? store.spent : leftIn(store))
  const changes = sheet.stores.flatMap((store, nth) => {
    const old = was.stores[nth] ?? store
    return old.spent === store.spent
      ? []
      : `${name} has ${reading(store)} of ${store.max} ${poolName(store)} today, not ${reading(old)}.`
  })
  if (sheet.lost.length !== was.lost.length)
    changes.push(
      sheet.lost.length < was.lost.length ? `${name} has ${title} back.` : `${name} has lost ${title} again.`,
    )
  return changes
}

/**
 * Strikes or lifts a Mark's entry. A given Mark is hidden while its entry is struck, but a removed one has to be put
 * back.
 */
function correctMark(tx: Transaction, { name, sheet }: Sorcerer<Sheet>, { id, kind, struck }: Entry): Struck {
  const lifted = entryOf(tx, id, 'unmarked')?.fact
  if (lifted && struck) sheet.marks.splice(lifted.place, 0, deepCopy(lifted.mark))
  else if (lifted) sheet.marks = sheet.marks.filter((mark) => mark.id !== lifted.mark.id)
  const bears = Boolean(lifted) === Boolean(struck)
  return { changes: kind === 'mark' ? [`${name} ${bears ? 'bears it again' : 'no longer bears it'}.`] : [] }
}

export function strike(tx: Transaction, sorcerer: Sorcerer<Sheet>, steps: Steps): Struck {
  const { sheet } = sorcerer
  const [{ id }] = steps
  const cast = castIn(steps)
  if (!cast) return correctMark(tx, sorcerer, steps[0])
  const refund: Refund = { given: [], lost: deepCopy(sheet.lost.filter(({ cause }) => cause === id)) }
  const changes = describeChange(sorcerer, cast, () => {
    refund.given = cast.paid.map(({ key, amount }) => ({ key, amount: 0 - charge(sheet, key, 0 - amount) }))
    if (refund.lost.length > 0) sheet.lost = sheet.lost.filter(({ cause }) => cause !== id)
  })
  return { refund, changes }
}

export function lift(tx: Transaction, sorcerer: Sorcerer<Sheet>, steps: Steps, refund: unknown): Struck {
  const cast = castIn(steps)
  if (!cast || !refund) return correctMark(tx, sorcerer, steps[0])
  const { given, lost } = refund as Refund
  const changes = describeChange(sorcerer, cast, () => {
    for (const { key, amount } of given) charge(sorcerer.sheet, key, amount)
    for (const loss of lost) loseWorking(sorcerer.sheet, loss)
  })
  return { changes }
}

const refuseUnpriced = (): never =>
  refuse('invalid', 'This cast had no price to amend. For another roll or another spell, strike it and cast again.')

export const amend = amendment(
  SYSTEM,
  {
    price: field
      .whole(0, 1_000_000)
      .optional()
      .describe('What it should have cost; from slots, the level, or 0 for none'),
  },
  (_, sorcerer: Sorcerer<Sheet>, steps, { price }) => {
    const cast = castIn(steps)
    if (!cast?.price) return refuseUnpriced()
    const { sheet } = sorcerer
    const { resource, sum: priced } = cast.price
    const old = cast.paid.find(({ main }) => main)
    if (price === undefined || price === (old?.level ?? old?.amount ?? 0)) return []
    if (!sheet.stores.some((store) => store.resource === resource))
      refuse('invalid', '"entry" was paid from a resource that the game no longer has.')
    const [now] = mainSpend(sheet, resource, price, price || undefined)
    cast.price.sum = sum([...priced.terms, override(price - priced.total, 'Amended')])
    cast.paid = [...(now ? [now] : []), ...cast.paid.filter(({ main }) => !main)]
    const changes = describeChange(sorcerer, cast, () => {
      if (now) charge(sheet, now.key, now.amount)
      if (old) charge(sheet, old.key, 0 - old.amount)
    })
    return changes.length > 0
      ? changes
      : [`What it cost is back already, so nothing changes for ${sorcerer.name} today.`]
  },
)

export const amendable = query('homebrew.entry', { entry: field.entry }, (world, { entry }) => {
  const { price, paid } = entryOf(world, actionAt(world, entry)?.id ?? null, 'cast')?.fact ?? refuseUnpriced()
  const main = paid.find((spend) => spend.main)
  return price ? { price: main?.level ?? main?.amount ?? 0, slots: main?.kind === 'slots' } : refuseUnpriced()
})
