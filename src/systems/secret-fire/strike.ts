// The core leaves a struck entry's line out of the ledger, and its Mark off the sheet. This does the rest.
import type { Sorcerer } from '../../core/characters/character'
import type { Struck, Transaction } from '../../core/game/game'
import type { Entry } from '../../core/journal/entry'
import { castsAmong, filingOf } from './cast'
import { entryOf, owedOf } from './kit'
import { bearMarkOf } from './marks'
import { castBehind, costsOf, leaveCosts, ritualBegunBy } from './owed'
import { mindLostTo, unnamedIn } from './pay'
import { recompute } from './recompute'
import type { Sheet } from './sheet'

/** So many more of a cast's Costs are named, or fewer. Gives those that its ritual had met. */
function recountCosts(tx: Transaction, naming: Entry, more: number, metOnce: string[] = []): string[] {
  const cast = castBehind(tx, naming)
  if (!cast?.fact.payment) return []
  cast.fact.payment.namedLater += more
  if (cast.struck) return []
  const ritual = ritualBegunBy(tx, cast)?.data
  const was = ritual?.costs ?? []
  const isMet = (text: string, place: number): boolean =>
    (was[place]?.text === text ? was[place] : was.find((cost) => cost.text === text))?.met ?? metOnce.includes(text)
  if (ritual) ritual.costs = costsOf(tx, cast).map((cost, place) => ({ ...cost, met: isMet(cost.text, place) }))
  const owed = owedOf(tx, 'costs', { cause: cast.id })[0]?.data.many ?? 0
  leaveCosts(tx, cast, Math.max(0, Math.min(owed - more, unnamedIn(cast.fact.payment))))
  return was.flatMap(({ text, met }) => (met ? text : []))
}

export function strike(tx: Transaction, sorcerer: Sorcerer<Sheet>, steps: [Entry, ...Entry[]]): Struck {
  if (entryOf(tx, steps[0].id, 'mark')) return { changes: [`${sorcerer.name} no longer bears it.`] }
  const named = entryOf(tx, steps[0].id, 'costs')
  if (named)
    return { refund: recountCosts(tx, named, -named.fact.costs.length), changes: ['The Costs are unnamed again.'] }
  const casts = castsAmong(steps)
  for (const { fact } of casts) sorcerer.sheet.mind += mindLostTo(fact)
  return { changes: casts.length > 0 ? recompute(tx, sorcerer) : [] }
}

/** What format 1 struck lost its Mark or its ledger line, so each is made again from the fact. */
export function lift(tx: Transaction, sorcerer: Sorcerer<Sheet>, steps: [Entry, ...Entry[]], refund: unknown): Struck {
  const named = entryOf(tx, steps[0].id, 'costs')
  if (named) recountCosts(tx, named, named.fact.costs.length, refund as string[] | undefined)
  const mark = entryOf(tx, steps[0].id, 'mark')
  if (mark && !sorcerer.sheet.marks.some(({ cause }) => cause === mark.id)) bearMarkOf(tx, sorcerer, mark)
  if (mark) return { changes: [`${sorcerer.name} bears it again.`] }
  const casts = castsAmong(steps)
  for (const cast of casts) {
    sorcerer.sheet.mind -= mindLostTo(cast.fact)
    Object.assign(cast, filingOf(cast.fact))
  }
  return { changes: casts.length > 0 ? recompute(tx, sorcerer) : [] }
}
