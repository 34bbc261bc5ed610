// The core gives back what a struck cast spent. That leaves lost spells and Marks.
import { deepCopy } from '../../core/campaign/campaign'
import type { Sorcerer } from '../../core/characters/character'
import { amendedTo } from '../../core/dice/sum'
import * as field from '../../core/fields'
import { query } from '../../core/game/action'
import type { Struck, Transaction } from '../../core/game/game'
import { replaceLines } from '../../core/gauges/ledger'
import { refold } from '../../core/gauges/refold'
import { actionAt, amendment } from '../../core/journal/amend'
import type { Entry, Steps } from '../../core/journal/entry'
import { refuse } from '../../core/refusal'
import type { Cast, Refund } from './facts'
import { linesFor } from './gauges'
import { entryOf } from './kit'
import { gameIn, SYSTEM } from './library'
import { mainSpend } from './quote'
import { staysLost } from './rest'
import { loseWorking, type Sheet } from './sheet'

const castIn = ([{ fact }]: Steps): Cast | null => (fact.type === 'cast' ? (fact as Cast) : null)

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
  const lost = deepCopy(sheet.lost.filter(({ cause }) => cause === id))
  if (lost.length > 0) sheet.lost = sheet.lost.filter(({ cause }) => cause !== id)
  return { refund: { lost } satisfies Refund, changes: lost.map(() => `${sorcerer.name} has ${cast.title} back.`) }
}

export function lift(tx: Transaction, sorcerer: Sorcerer<Sheet>, steps: Steps, refund: unknown): Struck {
  const { id, name, sheet } = sorcerer
  const cast = castIn(steps)
  if (!cast || !refund) return correctMark(tx, sorcerer, steps[0])
  const game = gameIn(tx, sheet.game)
  const since = tx.history
    .search({ character: id, kind: 'time', after: steps[0].id })
    .map((entry) => entryOf(tx, entry.id, 'rested')?.fact.rest)
    .toArray()
  const rests = game.rests.filter((rest) => since.includes(rest.name))
  const lost = (refund as Refund).lost.filter((loss) => rests.every((rest) => staysLost(game, rest, loss)))
  for (const loss of lost) loseWorking(sheet, loss)
  return { changes: lost.map(() => `${name} has lost ${cast.title} again.`) }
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
  (tx, sorcerer: Sorcerer<Sheet>, steps, { price }) => {
    const cast = castIn(steps)
    if (!cast?.price) return refuseUnpriced()
    const { sheet } = sorcerer
    const { resource, sum: priced } = cast.price
    const old = cast.paid.find(({ main }) => main)
    if (price === undefined || price === (old?.level ?? old?.amount ?? 0)) return []
    if (!sheet.stores.some((store) => store.resource === resource))
      refuse('invalid', '"entry" was paid from a resource that the game no longer has.')
    const [now] = mainSpend(sheet, resource, price, price || undefined)
    cast.price.sum = amendedTo(priced, price)
    cast.paid = [...(now ? [now] : []), ...cast.paid.filter(({ main }) => !main)]
    replaceLines(steps[0], linesFor(sorcerer.id, cast.paid))
    const changes = refold(tx)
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
