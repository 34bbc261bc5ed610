import * as z from 'zod'
import * as field from '../../core/fields'
import type { World } from '../../core/game/game'
import { chanceOf } from '../../core/dice/odds'
import type { Turn } from '../../core/journal/record'
import { sorcererIn } from '../../core/campaign/campaign'
import { SYSTEM } from './kit'
import type { Sheet } from './sheet'
import { naturalOdds, taskRoll, type TaskRoll } from './task-roll'

export const targets = z
  .array(
    z.strictObject({
      name: field.line.default(''),
      sorcerer: field.id.optional().describe('Another sorcerer, whose sheet gives the numbers'),
      modifier: field.whole(-99, 99).optional().describe('Mind plus one career'),
      boon: z.boolean().optional().describe('Resistance to Sorcery'),
      dice: field.typedDice.optional(),
    }),
  )
  .max(50)
  .default([])
  .describe('Those who resist')
export type Target = z.output<typeof targets>[number]

/** `close` fell short by 1 or 2, and waits for the GM to make it `lesser` or `full`. */
type Verdict = 'resisted' | 'close' | 'lesser' | 'full'

export interface Resistance {
  name: string
  sorcerer: string | null
  roll: TaskRoll
  verdict: Verdict
}

function defenseOf(world: World, target: Target): { modifier: number; extra: number } {
  const sorcerer = target.sorcerer ? sorcererIn(world.campaign, target.sorcerer, 'targets.sorcerer') : null
  const sheet = sorcerer?.system === SYSTEM ? (sorcerer.sheet as Sheet) : null
  return {
    modifier: target.modifier ?? (sheet ? sheet.mind + Math.max(sheet.rank, sheet.apprenticeRank) : 0),
    extra: Number(target.boon ?? sheet?.boon ?? false),
  }
}

/** Totals alone decide: a natural 12 or 2 counts for nothing here. */
function verdictOn(casting: number, resisting: number): Verdict {
  return resisting >= casting ? 'resisted' : casting - resisting <= 2 ? 'close' : 'full'
}

export function resist(turn: Turn, target: Target, casting: number, index: number): Resistance {
  const { modifier, extra } = defenseOf(turn, target)
  const roll = taskRoll(turn.roll, extra, modifier, target.dice, `targets.${index}.dice`)
  return { name: target.name, sorcerer: target.sorcerer ?? null, roll, verdict: verdictOn(casting, roll.total) }
}

/** The chance that a casting total takes hold on at least one of the targets. */
export function holdChance(world: World, resisting: Target[], casting: number): number {
  const allResist = resisting.reduce((chance, target) => {
    const { modifier, extra } = defenseOf(world, target)
    return chance * chanceOf(naturalOdds(extra), (natural) => verdictOn(casting, natural + modifier) === 'resisted')
  }, 1)
  return resisting.length === 0 ? 1 : 1 - allResist
}
