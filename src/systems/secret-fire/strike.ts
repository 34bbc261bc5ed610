// The core leaves a struck entry's line out of the ledger, and its Mark off the sheet. This does the rest.
import type { Sorcerer } from '../../core/characters/character'
import type { Struck, Turn } from '../../core/game/game'
import type { Entry } from '../../core/journal/entry'
import { castsAmong, filingOf } from './cast'
import { entryOf, owedOf } from './kit'
import { bearMarkOf } from './marks'
import { castBehind, costsOf, leaveCosts, ritualBegunBy } from './owed'
import { mindLostTo, unnamedIn } from './pay'
import { refold } from './recompute'
import type { Sheet } from './sheet'

/** So many more of a cast's Costs are named, or fewer. Gives those that its ritual had met. */
function recountCosts(turn: Turn, naming: Entry, more: number, metOnce: string[] = []): string[] {
  const cast = castBehind(turn, naming)
  if (!cast?.fact.payment) return []
  cast.fact.payment.namedLater += more
  if (cast.struck) return []
  const ritual = ritualBegunBy(turn, cast)?.data
  const was = ritual?.costs ?? []
  const isMet = (text: string, place: number): boolean =>
    (was[place]?.text === text ? was[place] : was.find((cost) => cost.text === text))?.met ?? metOnce.includes(text)
  if (ritual) ritual.costs = costsOf(turn, cast).map((cost, place) => ({ ...cost, met: isMet(cost.text, place) }))
  const owed = owedOf(turn, 'costs', { cause: cast.id })[0]?.data.many ?? 0
  leaveCosts(turn, cast, Math.max(0, Math.min(owed - more, unnamedIn(cast.fact.payment))))
  return was.flatMap(({ text, met }) => (met ? text : []))
}

export function strike(turn: Turn, sorcerer: Sorcerer<Sheet>, steps: [Entry, ...Entry[]]): Struck {
  if (entryOf(turn, steps[0].id, 'mark')) return { changes: [`${sorcerer.name} no longer bears it.`] }
  const named = entryOf(turn, steps[0].id, 'costs')
  if (named)
    return { refund: recountCosts(turn, named, -named.fact.costs.length), changes: ['The Costs are unnamed again.'] }
  const casts = castsAmong(steps)
  for (const { fact } of casts) sorcerer.sheet.mind += mindLostTo(fact)
  return { changes: casts.length > 0 ? refold(turn, sorcerer) : [] }
}

/** What format 1 struck lost its Mark or its ledger line, so each is made again from the fact. */
export function lift(turn: Turn, sorcerer: Sorcerer<Sheet>, steps: [Entry, ...Entry[]], refund: unknown): Struck {
  const named = entryOf(turn, steps[0].id, 'costs')
  if (named) recountCosts(turn, named, named.fact.costs.length, refund as string[] | undefined)
  const mark = entryOf(turn, steps[0].id, 'mark')
  if (mark && !sorcerer.sheet.marks.some(({ cause }) => cause === mark.id)) bearMarkOf(turn, sorcerer, mark)
  if (mark) return { changes: [`${sorcerer.name} bears it again.`] }
  const casts = castsAmong(steps)
  for (const cast of casts) {
    sorcerer.sheet.mind -= mindLostTo(cast.fact)
    Object.assign(cast, filingOf(cast.fact))
  }
  return { changes: casts.length > 0 ? refold(turn, sorcerer) : [] }
}
