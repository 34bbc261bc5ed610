// The core leaves a struck entry's line out of the ledger, and its Mark off the sheet. This does the rest.
import type { Sorcerer } from '../../core/campaign/character'
import type { Entry } from '../../core/campaign/entry'
import type { Struck, Turn } from '../../core/game/game'
import { castsAmong, filingOf } from './cast'
import { entryOf } from './kit'
import { bearMarkOf } from './marks'
import { mindLostTo } from './pay'
import { refold } from './refold'
import type { Sheet } from './sheet'

export function strike(turn: Turn, sorcerer: Sorcerer<Sheet>, steps: [Entry, ...Entry[]]): Struck {
  if (entryOf(turn, steps[0].id, 'mark')) return { changes: [`${sorcerer.name} no longer bears it.`] }
  const casts = castsAmong(steps)
  for (const { fact } of casts) sorcerer.sheet.mind += mindLostTo(fact)
  return { changes: casts.length > 0 ? refold(turn, sorcerer) : [] }
}

/** What format 1 struck lost its Mark or its ledger line, so each is made again from the fact. */
export function lift(turn: Turn, sorcerer: Sorcerer<Sheet>, steps: [Entry, ...Entry[]]): Struck {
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
