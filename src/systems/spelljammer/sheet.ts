import * as z from 'zod'
import type { Pool } from '../../core/campaign/entry'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import { override, rule, sum, type Sum } from '../../core/dice/sum'
import { settledSpan } from '../../core/campaign/timer'
import type { Turn } from '../../core/journal/record'
import { spell, spellNamed } from './spell'

export const form = z.strictObject({
  ma: field.whole(1, 99).default(15).describe('Magical Aptitude'),
  int: field.whole(1, 99).default(15),
  rank: field.whole(0, 50).default(1).describe('In Sorcery'),
  singleClass: z.boolean().default(false),
  spellPoints: field.whole(0, 999).default(20).describe('When full'),
  pointsSpent: field.whole(0, 99_999).default(0),
  poolSpent: field.whole(0, 99_999).default(0),
  poolBonus: field.whole(-200, 200).default(0).describe('Added to the Spell Pool'),
  spells: z.array(spell).max(200).default([]),
})
export type Sheet = z.output<typeof form>

export function sheetFrom({ campaign }: Turn, sheet: Sheet): { sheet: Sheet } {
  for (const one of sheet.spells) {
    if (spellNamed(sheet.spells, one.name) !== one)
      refuse('taken', `"name" is “${one.name}”, which is in the spell book already. Choose another.`)
    if (one.duration) settledSpan(campaign, one.duration, 'duration')
  }
  return { sheet }
}

export function pointsOf({ spellPoints, pointsSpent }: Sheet): Pool {
  return { current: spellPoints - pointsSpent, max: spellPoints, unit: 'spell points' }
}

function intBonus(int: number): number {
  return int > 25 ? 4 + (int - 25) : Math.max(0, Math.floor((int - 16) / 2))
}

export function poolSize({ rank, int, singleClass, poolBonus }: Sheet): Sum {
  return sum([
    rule('By rank', rank <= 7 ? 3 + 2 * rank : 10 + rank, 'pool'),
    rule('INT bonus', intBonus(int), 'pool'),
    rule('Single class', singleClass ? 6 : 0, 'pool'),
    override(poolBonus),
  ])
}

export function spellPoolOf(sheet: Sheet): Pool {
  const max = Math.max(0, poolSize(sheet).total)
  return { current: max - sheet.poolSpent, max, unit: 'Spell Pool' }
}
