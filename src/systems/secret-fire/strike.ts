// The core gives back a struck entry's Fire, and its Mark is off the sheet by itself. That leaves Costs and Mind.
import type { Sorcerer } from '../../core/characters/character'
import type { Struck, Transaction } from '../../core/game/game'
import type { Entry, Steps } from '../../core/journal/entry'
import { castsAmong } from './cast'
import { entryOf, owedOf } from './kit'
import { reviseCauseCast, costsOf, setCostsOwed, ritualBegunBy } from './owed'
import { mindLostTo, unnamedCosts } from './pay'
import type { Sheet } from './sheet'

/**
 * Adjusts a cast's count of named Costs by `change`, and updates the owed tray and its ritual's checklist to match.
 * Returns the text of the Costs that were met before the change.
 */
function recountCosts(tx: Transaction, costsEntry: Entry, change: number, previouslyMet: string[] = []): string[] {
  const cast = reviseCauseCast(tx, costsEntry)
  if (!cast?.fact.payment) return []
  cast.fact.payment.namedLater += change
  if (cast.struck) return []
  const ritual = ritualBegunBy(tx, cast)?.data
  const was = ritual?.costs ?? []
  const isMet = (text: string, index: number): boolean =>
    (was[index]?.text === text ? was[index] : was.find((cost) => cost.text === text))?.met ??
    previouslyMet.includes(text)
  if (ritual) ritual.costs = costsOf(tx, cast).map((cost, index) => ({ ...cost, met: isMet(cost.text, index) }))
  const owed = owedOf(tx, 'costs', { cause: cast.id })[0]?.data.many ?? 0
  setCostsOwed(tx, cast, Math.max(0, Math.min(owed - change, unnamedCosts(cast.fact.payment))))
  return was.flatMap(({ text, met }) => (met ? text : []))
}

export function strike(tx: Transaction, sorcerer: Sorcerer<Sheet>, steps: Steps): Struck {
  if (entryOf(tx, steps[0].id, 'mark')) return { changes: [`${sorcerer.name} no longer bears it.`] }
  const named = entryOf(tx, steps[0].id, 'costs')
  if (named)
    return { refund: recountCosts(tx, named, -named.fact.costs.length), changes: ['The Costs are unnamed again.'] }
  for (const { fact } of castsAmong(steps)) sorcerer.sheet.mind += mindLostTo(fact)
  return { changes: [] }
}

export function lift(tx: Transaction, sorcerer: Sorcerer<Sheet>, steps: Steps, refund: unknown): Struck {
  const named = entryOf(tx, steps[0].id, 'costs')
  if (named) recountCosts(tx, named, named.fact.costs.length, refund as string[] | undefined)
  if (entryOf(tx, steps[0].id, 'mark')) return { changes: [`${sorcerer.name} bears it again.`] }
  for (const { fact } of castsAmong(steps)) sorcerer.sheet.mind -= mindLostTo(fact)
  return { changes: [] }
}
