// What a roll or an attack is made of, how it is judged, and its exact odds. The desk, a seat and the commands share it.
import * as z from 'zod'
import type { Character } from '../characters/character'
import { attackIn, findNumber, numberIn, statsOf } from '../characters/stat-block'
import { STAT_LIMITS, type Attack, type Stats } from '../characters/stats'
import { oddsOfSum } from '../dice/added-dice'
import type { Amount } from '../dice/amount'
import { override, rule, sum, type Sum, type Term } from '../dice/sum'
import { sizeWords, subtracts } from '../dice/term-words'
import { distributionOf, type Throw, type Thrown } from '../dice/throw'
import { lastingTerms } from '../effects/modifiers'
import type { SumName } from '../effects/sums'
import * as field from '../fields'
import type { World } from '../game/game'
import { refuse } from '../refusal'
import { baseGame, type RollRules } from './base-game'

export const checkFields = {
  with: z.array(field.name).max(10).default([]).describe('Numbers of their stat block, which are added'),
  modifier: field.whole(-STAT_LIMITS.size, STAT_LIMITS.size).default(0),
  extraDice: field.whole(-10, 10).default(0).describe('Bonus dice, or below 0 penalty dice'),
}

export interface Declared extends z.output<z.ZodObject<typeof checkFields>> {
  attack?: string | undefined
  /** What a plain roll needs. */
  target?: number | undefined
}

export interface Check {
  rules: RollRules
  dice: Throw
  /** The roller's own. It is added to the dice, or is the pool, or is what they must roll under. */
  bonus: Sum
  /** What the total must meet, or under `under` rules stay within. Null where the GM judges. */
  needs: number | null
  /** What the target takes off the total, or adds to what it must meet. It is the GM's alone. */
  defense: Sum
  attack: Attack | null
}

const MOST_EXTRA = 12
const LARGEST_POOL = 100

function diceFor(world: World, { numbers, count, sides }: RollRules, extra: number, bonus: number): Throw {
  if (numbers === 'pool') {
    const pool = Math.max(1, Math.min(LARGEST_POOL, bonus + extra))
    return {
      count: pool,
      sides,
      keep: pool,
      best: true,
      hit: sides,
      ...world.games.find(({ poolFaces }) => poolFaces)?.poolFaces?.(world),
    }
  }
  const thrown = count + Math.min(MOST_EXTRA, Math.abs(extra))
  return { count: thrown, sides, keep: count, best: extra >= 0 === (numbers === 'add'), hit: null }
}

function termFor(whose: string, stats: Stats, typed: string): Term {
  const [name, value] = numberIn(whose, stats, typed, 'with')
  return typeof value === 'number'
    ? rule(name, value)
    : refuse('invalid', `"with" names ${name}, which is dice and not a number.`)
}

export interface Rolling {
  /** The sums whose modifiers count, besides those for every roll. */
  sums?: SumName[]
  /** An attack that is not in their stat block, such as a spell. */
  attack?: Attack
}

/** Without its target, if it is an attack: see `aimedAt`. */
export function checkOf(world: World, one: Character, given: Declared, rolling: Rolling = {}): Check {
  const rules =
    baseGame(world).roll ?? refuse('invalid', 'This campaign’s base game has no dice. Choose another in the settings.')
  const stats = statsOf(world, one)
  const { sums = [], attack = given.attack === undefined ? null : attackIn(one.name, stats, given.attack) } = rolling
  const names: SumName[] = attack ? ['attack', ...sums] : sums
  const { dice, flat } = lastingTerms(world, one.id, names, true, given.with)
  const bonus = sum([
    ...(attack ? [rule(attack.name, attack.bonus)] : []),
    ...given.with.map((name) => termFor(one.name, stats, name)),
    ...flat,
    override(given.modifier, 'Modifier'),
  ])
  const under = rules.numbers === 'under' && bonus.total + (given.target ?? 0)
  const judged =
    !(attack && rules.ruled) &&
    (under === false || attack || given.with.length > 0 || given.target !== undefined || given.modifier !== 0)
  return {
    rules,
    dice: diceFor(world, rules, given.extraDice + sum(dice).total, bonus.total),
    bonus,
    needs: !judged ? null : under === false ? (given.target ?? rules.target) : under,
    defense: sum([]),
    attack,
  }
}

/** A missing Defense is 0. With no AC, nothing is needed, and the GM judges. */
export function aimedAt(world: World, check: Check, target: Character): Check {
  const { less, meets } = check.rules
  const [name = less, value = less && 0] = findNumber(statsOf(world, target), less ?? meets ?? '') ?? []
  if (!name || typeof value !== 'number') return check
  const defense = sum([rule(name, value), ...lastingTerms(world, target.id, ['defense'], false).flat])
  return { ...check, defense, ...(meets && { needs: defense.total }) }
}

export function protectionOf(world: World, { rules }: Pick<Check, 'rules'>, target: Character): Amount {
  return findNumber(statsOf(world, target), rules.protection ?? '')?.[1] ?? 0
}

/** "1d20+2", with their modifiers. Undefined unless the base game rolls for initiative. */
export function initiativeOf(world: World, one: Character): Amount | undefined {
  const { initiative } = baseGame(world).roll ?? {}
  if (!initiative) return undefined
  const stats = statsOf(world, one)
  const adds = initiative.filter((name) => typeof findNumber(stats, name)?.[1] === 'number').slice(0, 1)
  const { dice, bonus } = checkOf(world, one, { with: adds, modifier: 0, extraDice: 0 }, { sums: ['initiative'] })
  const kept = dice.keep < dice.count ? `k${dice.best ? 'h' : 'l'}${dice.keep}` : ''
  const added = bonus.terms.map((term) => `${subtracts(term) ? '-' : '+'}${sizeWords(term)}`)
  return `${dice.count}d${dice.sides}${kept}${added.join('')}`
}

/** What is added to the dice by the roller's own numbers. */
export function addedTo({ rules, bonus }: Check): number {
  return rules.numbers === 'add' ? bonus.total : 0
}

export interface Verdict {
  /** With the target's Defense taken off. */
  total: number
  /** Null where the GM judges. */
  succeeded: boolean | null
  /** The dice alone made it succeed, and its damage dice are doubled. */
  critical: boolean
}

export function verdictOn(check: Check, { natural, total: own }: Pick<Thrown, 'natural' | 'total'>): Verdict {
  const { rules, needs, defense, attack } = check
  const total = own - (rules.less ? defense.total : 0)
  const naturals = attack || !rules.naturals?.attacksOnly ? rules.naturals : undefined
  if (naturals && natural !== null && (natural >= naturals.from || natural <= naturals.upTo)) {
    const succeeded = natural >= naturals.from
    return { total, succeeded, critical: succeeded && Boolean(naturals.doublesDamage) }
  }
  return {
    total,
    succeeded: needs === null ? null : rules.numbers === 'under' ? total <= needs : total >= needs,
    critical: false,
  }
}

/** The check once any dice among its modifiers, such as "+1d4", have brought its two sums to these. */
export function withSums(check: Check, bonus: Sum, defense: Sum): Check {
  const { rules, dice, needs } = check
  const more = bonus.total - check.bonus.total
  const pool = Math.max(1, dice.count + more)
  const moved = rules.numbers === 'under' ? more : rules.meets ? defense.total - check.defense.total : 0
  return {
    ...check,
    bonus,
    defense,
    dice: rules.numbers === 'pool' ? { ...dice, count: pool, keep: pool } : dice,
    needs: needs === null ? null : needs + moved,
  }
}

/** Null where the GM judges. */
export function chanceOfSuccess(check: Check): number | null {
  if (check.needs === null) return null
  let chance = 0
  for (const [bonus, first] of oddsOfSum(check.bonus))
    for (const [defense, second] of oddsOfSum(check.defense)) {
      const one = withSums(check, { total: bonus, terms: [] }, { total: defense, terms: [] })
      for (const { natural, chance: third } of distributionOf(one.dice))
        if (verdictOn(one, { natural, total: natural + addedTo(one) }).succeeded) chance += first * second * third
    }
  return Math.min(1, chance)
}
