// A quote is what a working would cost and what must be rolled for it. The desk, a seat and the cast itself all start
// from one.
import * as z from 'zod'
import { atLeast, override, rule, sum, totalOf, type Sum, type Term } from '../../core/dice/sum'
import type { Throw } from '../../core/dice/throw'
import { unaffected, type Bearer } from '../../core/effects/modifiers'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Declared } from '../../core/rolls/check'
import { numeral, present, sameName } from '../../core/words'
import { readDice } from './dice-formula'
import type { GameDocument, Option, Outcome, Spends, Working } from './document'
import { extendScope, holds, numberOf, termsOf, type Scope } from './evaluate'
import type { Spend } from './facts'
import { sheetScope } from './fit-sheet'
import { namesIn, readFormula } from './formula'
import { figureOf, hasLost, leftIn, workingKey, type SheetStats, type Store } from './sheet'
import { MOST } from './words'

/** What the caster and the GM add to a working. */
export const adjustments = {
  options: z.array(z.string().max(200)).max(MOST.options).default([]).describe('By id or name'),
  slot: field.whole(1, MOST.slotLevels).optional().describe('The level to spend, in place of the lowest that will do'),
  priceAdjustment: field.whole(-999, 999).default(0),
  modifier: field.whole(-99, 99).default(0),
  bonusDice: field
    .whole(-10, 10)
    .default(0)
    .describe('More dice in a pool; otherwise extra dice, keeping the best or the worst'),
  target: field.whole(-999, 999).optional().describe('In place of the game’s'),
}
export const declared = { sorcerer: field.id, working: workingKey, ...adjustments }
export type Adjustments = z.output<z.ZodObject<typeof adjustments>>

export const NO_ADJUSTMENTS: Adjustments = { options: [], priceAdjustment: 0, modifier: 0, bonusDice: 0 }

export interface Caster {
  game: GameDocument
  sheet: SheetStats
  /** Their temporary modifiers to any of the named sums. */
  lasting: Bearer<unknown>['lasting']
}

export const unmodifiedCaster = (game: GameDocument, sheet: SheetStats): Caster => ({
  game,
  sheet,
  lasting: unaffected,
})

export interface RollSpec extends Throw {
  /** The terms of a pool's size or, for a summed roll, of its extra dice. */
  dice: Sum
  bonus: Sum
  target: Sum
}

export interface Quote {
  working: Working
  options: Option[]
  scope: Scope
  /** Null where nothing pays for workings. For slots, it is the least level. */
  price: Sum | null
  spends: Spend[]
  roll: RollSpec | null
  /** For each target's attack or save. Where casting needs no roll, the GM's adjustments go to those instead. */
  adjusted: Declared
}

export function spendOf({ key, name, kind, level }: Store, amount: number, main = false): Spend {
  return { key, name, kind, level, amount, main }
}

export function spendsOf({ stores }: SheetStats, spends: Spends, scope: Scope): Spend[] {
  return spends.flatMap(({ resource, amount: formula }) => {
    const [store, amount] = [stores.find(({ key }) => key === resource), numberOf(formula, scope)]
    return store && amount > 0 ? spendOf(store, amount) : []
  })
}

/** All that a cast spends, given its outcome. */
export function paidFor(sheet: SheetStats, { spends, scope }: Quote, outcome: Outcome): Spend[] {
  return [...spends.filter(({ main }) => !main || !outcome.refund), ...spendsOf(sheet, outcome.spends, scope)]
}

/** What a price takes from a resource. From slots, that is the lowest one left that is high enough. */
export function mainSpend(
  { stores }: Pick<SheetStats, 'stores'>,
  resource: string,
  price: number,
  slot?: number,
): Spend[] {
  const own = stores.filter((one) => one.resource === resource)
  const [first] = own
  if (!first || (price <= 0 && (first.kind !== 'slots' || slot === undefined))) return []
  if (first.kind !== 'slots') return [spendOf(first, price, true)]
  if (slot !== undefined && !own[slot - 1])
    refuse('invalid', `"slot" must be at most ${own.length}, the highest level.`)
  const high = own.slice((slot ?? price) - 1, slot)
  return [spendOf(high.find((one) => leftIn(one) > 0) ?? high[0] ?? own.at(-1) ?? first, 1, true)]
}

function optionIn({ options, name }: GameDocument, key: string): Option {
  const found = options.find(({ id }) => id === key) ?? options.find((one) => sameName(one.name, key))
  return found ?? refuse('not-found', `"options" names “${key}”, which ${name} does not have.`)
}

function scopeOf({ game, sheet }: Caster, { tier, tag }: Working, options: Option[]): Scope {
  const counted = sheet.stores.filter(({ level }) => level === null)
  return extendScope(sheetScope(game, sheet.values), {
    ...Object.fromEntries(counted.map((one) => [one.key, [one.name, figureOf(one)]])),
    ...Object.fromEntries(
      game.options.map(({ id, name }) => [id, [name, Number(options.some((one) => one.id === id))]]),
    ),
    tier: [game.workings.tierName, tier],
    tag: [tag || 'Kind', tag],
  })
}

const optionTerms = (options: Option[], to: 'roll' | 'dice' | 'price', scope: Scope): Term[] =>
  options.map((option) => rule(option.name, numberOf(option[to], scope)))

const clamp = (least: number, most: number, value: number): number => Math.max(least, Math.min(most, value))

function rollSpecOf(
  { game: { roll }, lasting }: Caster,
  options: Option[],
  scope: Scope,
  given: Adjustments,
): RollSpec | null {
  const written = roll.kind !== 'none' && holds(roll.when, scope) && readDice(roll.dice)
  if (!written) return null
  // A modifier may name a number of the sheet that the roll uses: "−1 to Wits".
  const used = present(written.count, written.bonus).flatMap((part) => namesIn(readFormula(part)))
  const numbers = used.flatMap((name) => scope(name)?.label ?? [])
  const modifiers = lasting(['casting'], true, numbers)
  const more = [...optionTerms(options, 'dice', scope), ...modifiers.dice, override(given.bonusDice)]
  const shared = {
    sides: written.sides,
    bonus: sum([
      ...termsOf(written.bonus, scope),
      ...optionTerms(options, 'roll', scope),
      ...modifiers.flat,
      override(given.modifier),
    ]),
    target: sum(given.target === undefined ? termsOf(roll.target, scope) : [override(given.target)]),
  }
  if (roll.kind === 'pool') {
    const dice = atLeast(1, [...termsOf(written.count, scope), ...more])
    const count = Math.min(MOST.pooled, dice.total)
    return { ...shared, count, keep: count, best: true, hit: roll.hit, dice }
  }
  // A die that helps and a die that hinders cancel out.
  const usual = clamp(1, MOST.summed, numberOf(written.count, scope))
  const keep = Math.min(usual, written.keep ?? usual)
  const dice = sum(more)
  const extra = clamp(-MOST.summed, MOST.summed, (usual - keep) * (written.best ? 1 : -1) + dice.total)
  return { ...shared, count: keep + Math.abs(extra), keep, best: extra >= 0, hit: null, dice }
}

export function quoteFor(caster: Caster, working: Working, given: Adjustments): Quote {
  const { game, sheet, lasting } = caster
  const options = [...new Set(given.options.map((key) => optionIn(game, key)))]
  const before = scopeOf(caster, working, options)
  const { resource, price: usual } = game.workings
  const terms = (): Term[] => [
    ...termsOf(working.price || usual, before),
    ...optionTerms(options, 'price', before),
    ...lasting(['price'], false).flat,
    override(given.priceAdjustment),
  ]
  const price = resource ? atLeast(0, terms()) : null
  const main = mainSpend(sheet, resource, price?.total ?? 0, given.slot)
  const scope = extendScope(before, { slot: ['Slot', main[0]?.level ?? working.tier] })
  const spends = [...main, ...options.flatMap((option) => spendsOf(sheet, option.spends, scope))]
  const roll = rollSpecOf(caster, options, scope, given)
  const { modifier, bonusDice: extraDice, target } = roll ? NO_ADJUSTMENTS : given
  return { working, options, scope, price, spends, roll, adjusted: { with: [], modifier, extraDice, target } }
}

/** Each rule that the cast would break, as a clause to follow the caster's name. */
export function obstaclesTo({ game, sheet }: Caster, { working, price, spends }: Quote): string[] {
  const short = sheet.stores.map((store) => {
    const { key, name, kind, level, max, spent } = store
    const wanted = totalOf(spends.filter((spend) => spend.key === key).map(({ amount }) => amount))
    if (wanted === 0) return null
    if (level !== null && level < (price?.total ?? 0)) return `needs a slot of level ${price?.total}, not ${level}`
    if (wanted <= leftIn(store)) return null
    if (kind === 'slots') return `has no level ${level} slot left`
    return kind === 'track'
      ? `has ${spent} of ${max} ${name}, and no room for ${wanted} more`
      : `has ${numeral(leftIn(store))} ${name}, and this takes ${wanted}`
  })
  return present(
    game.workings.kind === 'list' && sheet.spells?.includes(working.id) === false && `does not know ${working.name}`,
    hasLost(sheet, working.id) && `has lost ${working.name} until a rest`,
    ...short,
  )
}

/** "1d20", "Best 2 of 3d6", "5d10 (8 and up)": each can have terms added after it. */
export function rollSpecWords({ count, sides, keep, best, hit }: RollSpec): string {
  const dice = `${count}d${sides}`
  if (hit !== null) return `${dice} (${hit}${hit < sides ? ' and up' : 's'})`
  return keep < count ? `${best ? 'Best' : 'Worst'}${keep > 1 ? ` ${keep}` : ''} of ${dice}` : dice
}
