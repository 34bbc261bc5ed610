import * as z from 'zod'
import { deepCopy, lookUp } from '../../core/campaign/campaign'
import type { Character } from '../../core/characters/character'
import { findTarget, targetId } from '../../core/characters/roster'
import { findNumber, numberIn, statsOf } from '../../core/characters/stat-block'
import { oddsOfSum, rollSum } from '../../core/dice/added-dice'
import { chanceOf, combined, type Odds } from '../../core/dice/odds'
import { sum, type Sum } from '../../core/dice/sum'
import { lastingTerms } from '../../core/effects/modifiers'
import * as field from '../../core/fields'
import type { Transaction, World } from '../../core/game/game'
import { present } from '../../core/words'
import { defense, type Resistance } from './facts'
import { sheetOf } from './kit'
import { numbersOf } from './settings'
import { clampExtraDice, naturalOdds, taskRoll } from './task-roll'
import { figuresIn } from './words'

export const targets = z
  .array(
    z.strictObject({
      character: field.id.optional().describe('Anyone. Their sheet or stat block gives the numbers'),
      sorcerer: field.id.optional().describe('Another sorcerer, whose sheet gives the numbers'),
      name: field.line.default('').describe('In place of an id: finds that character, or makes one'),
      ...defense,
    }),
  )
  .max(50)
  .default([])
  .describe('Those whom it is aimed at. Each resists, unless "took" is given')
export type Target = z.output<typeof targets>[number]

/** Whether anyone rolls against it. */
export const isContested = (aimed: readonly Pick<Target, 'took'>[]): boolean => aimed.some(({ took }) => !took)

/** Each target's figures are theirs until a cast gives others. */
export function keepFigures(tx: Transaction, aimed: Target[]): void {
  for (const target of aimed) {
    const figures = figuresIn(target)
    const one = figures && lookUp(tx.campaign.characters, targetId(tx, target, 'targets'))
    if (one) one.resistance = deepCopy(figures)
  }
}

/** With no career, a sorcerer adds their better rank. One that was kept may have left their block since. */
function mindAndCareer(world: World, one: Character, career = ''): number {
  const stats = statsOf(world, one)
  const sheet = sheetOf(world, one.id)
  const [mind, added] = ['Mind', career]
    .map((name) => findNumber(stats, name)?.[1])
    .map((value) => (typeof value === 'number' ? value : null))
  return (mind ?? 0) + (added ?? (sheet ? Math.max(sheet.rank, sheet.apprenticeRank) : 0))
}

function defenseOf(world: World, target: Target): { modifier: number; extra: number; dice: Sum; flat: Sum } {
  const one = findTarget(world.campaign, target, 'targets')
  const id = one?.id ?? ''
  if (one && target.career) numberIn(one.name, statsOf(world, one), target.career, 'targets.career')
  const { career, modifier, boon } = figuresIn(target) ?? one?.resistance ?? {}
  const lasting = lastingTerms(world, id, ['resistance'], true, present('Mind', career))
  const [dice, flat] = [sum(lasting.dice), sum(lasting.flat)]
  return {
    modifier: modifier ?? (one ? mindAndCareer(world, one, career) : 0),
    extra: clampExtraDice(Number(boon ?? sheetOf(world, id)?.boon ?? false) + dice.total),
    dice,
    flat,
  }
}

/** Totals alone decide: a natural 12 or 2 counts for nothing here. */
export function verdictOn(casting: number, resisting: number, near: number): Resistance['verdict'] {
  return resisting >= casting ? 'resisted' : casting - resisting <= near ? 'close' : 'full'
}

function resistanceRoll(tx: Transaction, target: Target, index: number): NonNullable<Resistance['roll']> {
  const { modifier, extra, dice, flat: unrolled } = defenseOf(tx, target)
  const flat = rollSum(tx, unrolled)
  const rolled = taskRoll(tx.roll, extra, modifier + flat.total, target.dice, `targets.${index}.dice`)
  return dice.terms.length + flat.terms.length > 0 ? { ...rolled, lasting: { dice, flat } } : rolled
}

/**
 * `casting` is the caster's total. If it is null there is nothing to beat, and the target resists unless `took` says
 * otherwise.
 */
export function resist(tx: Transaction, target: Target, casting: number | null, index: number): Resistance {
  const { took = 'none' } = target
  if (target.took || casting === null)
    return { character: targetId(tx, target, 'targets'), roll: null, verdict: took === 'none' ? 'resisted' : took }
  const roll = resistanceRoll(tx, target, index)
  return {
    character: targetId(tx, target, 'targets'),
    roll,
    verdict: verdictOn(casting, roll.total, numbersOf(tx).resistance.near),
  }
}

/**
 * The chance of each resistance total. Infinity leaves a target who does not roll
 * out of `holdChance`.
 */
function resistanceOdds(world: World, target: Target, index: number): Odds {
  const { modifier, extra, flat } = defenseOf(world, target)
  if (target.took) return new Map([[Infinity, 1]])
  const typed = target.dice !== undefined && taskRoll(() => 1, extra, 0, target.dice, `targets.${index}.dice`)
  if (typed && typed.natural === null) return new Map([[typed.total, 1]])
  const naturals = typed ? new Map([[typed.total, 1]]) : naturalOdds(extra)
  return combined(naturals, oddsOfSum(flat), (natural, added) => natural + modifier + added)
}

/** The chance that a casting total takes hold on at least one target who resists. Refuses an invalid target. */
export function holdChance(world: World, resisting: Target[]): (casting: number) => number {
  const all = resisting.map((target, index) => resistanceOdds(world, target, index))
  const resists = (casting: number, odds: Odds): number =>
    chanceOf(odds, (total) => verdictOn(casting, total, 0) === 'resisted')
  return (casting) => 1 - all.reduce((chance, odds) => chance * resists(casting, odds), 1)
}

/** Whether it succeeded and not every target resisted. Works on a stored outcome or on a reader's projection of one. */
export function tookHold(outcome: { succeeded: boolean; resistances: Pick<Resistance, 'verdict'>[] }): boolean {
  const { succeeded, resistances } = outcome
  return succeeded && (resistances.length === 0 || resistances.some(({ verdict }) => verdict !== 'resisted'))
}
