// A character's stat block as it is played: with their sheet's numbers, and with counters that are gauges.
import { allCharacters, deepCopy } from '../campaign/campaign'
import { gameOf, warn, type Gauge, type Transaction, type World } from '../game/game'
import { refuse } from '../refusal'
import { comparable, listed } from '../words'
import type { Character } from './character'
import type { Attack, Counter, Stats, StoredStats } from './stats'

const NONE: StoredStats = { numbers: {}, attacks: [], counters: [] }

/** A counter with no maximum is a gauge too large to fill. */
export const UNBOUNDED = 1e12

const D20_ABILITIES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma']

/** The ways in which sheets write one number. A save or an attack that missed it would go without, and say nothing. */
const SPELLINGS = [
  ['ac', 'armor class', 'armour class'],
  ['def', 'defense'],
  ['prot', 'protection'],
  ...D20_ABILITIES.map((name) => [name.slice(0, 3), name]),
]

const MOST_KEYS = 5_000
const keys = new Map<string, { name: string; number: string }>()

/** What a name is compared by: as it is written, and as the number that it means. Every view asks for each of them. */
function keyOf(typed: string): { name: string; number: string } {
  const known = keys.get(typed)
  if (known) return known
  const name = comparable(typed).replace('defence', 'defense')
  const key = { name, number: SPELLINGS.find((ways) => ways.includes(name))?.[0] ?? name }
  if (keys.size >= MOST_KEYS) keys.clear()
  keys.set(typed, key)
  return key
}

const alike = (one: string, other: string): boolean => keyOf(one).name === keyOf(other).name

function sheetNumbers(world: World, { system, sheet }: Pick<Character, 'system' | 'sheet'>): Record<string, number> {
  return (system && gameOf(world, system).statNumbers?.(world, sheet)) || {}
}

/** The block in the form that commands take, with their sheet's numbers first. */
export function statsOf(world: World, one: Character): Stats {
  const { numbers, attacks, counters } = one.stats ?? NONE
  const onSheet = sheetNumbers(world, one)
  const held = Object.keys(onSheet).map((name) => keyOf(name).name)
  const own = Object.entries(numbers).filter(([name]) => !held.includes(keyOf(name).name))
  return {
    numbers: Object.fromEntries([...Object.entries(onSheet), ...own]),
    attacks,
    counters: counters.map(({ key, ...counter }) => counter),
  }
}

/** Whether two names are those of one number, however they are capitalized or shortened. */
export function sameNumber(one: string, other: string): boolean {
  return keyOf(one).number === keyOf(other).number
}

/** Whether it is one of the base games' abilities, or a number that someone in the campaign has. */
export function isNumberInPlay(world: World, name: string): boolean {
  const hasIt = (one: Character): unknown => findNumber(statsOf(world, one), name)
  const usual = [...D20_ABILITIES, 'agility', 'mind', 'appeal']
  return usual.some((ability) => sameNumber(ability, name)) || allCharacters(world.campaign).some(hasIt)
}

/** The very name comes first. */
export function findNumber({ numbers }: Stats, name: string): [name: string, value: number | string] | undefined {
  const [names, wanted] = [Object.keys(numbers), keyOf(name)]
  const meant = names.filter((other) => keyOf(other).number === wanted.number)
  const found = meant.find((other) => alike(name, other)) ?? meant[0]
  return found === undefined ? undefined : [found, numbers[found] ?? 0]
}

function lacks(whose: string, field: string, name: string, names: string[]): never {
  const fix = names.length > 0 ? `Use ${listed(names, 'or')}.` : 'Add it to their stat block first.'
  refuse('not-found', `"${field}" names “${name}”, which ${whose} does not have. ${fix}`)
}

export function numberIn(
  whose: string,
  stats: Stats,
  name: string,
  field: string,
): [name: string, value: number | string] {
  return findNumber(stats, name) ?? lacks(whose, field, name, Object.keys(stats.numbers))
}

function named<Item extends { name: string }>(whose: string, items: Item[], name: string, field: string): Item {
  return (
    items.find((item) => alike(item.name, name)) ??
    lacks(
      whose,
      field,
      name,
      items.map((item) => item.name),
    )
  )
}

export const attackIn = (whose: string, { attacks }: Stats, name: string): Attack =>
  named(whose, attacks, name, 'attack')
export const counterIn = ({ name: whose, stats = NONE }: Character, name: string): Counter =>
  named(whose, stats.counters, name, 'counter')
export const hasCounter = ({ stats = NONE }: Character, name: string): boolean =>
  stats.counters.some((one) => alike(one.name, name))

/** A counter keeps its ledger, and what is spent of it, under its name or through a rename in its place. */
export function statsToStore(
  tx: Transaction,
  given: Stats,
  one: Pick<Character, 'system' | 'sheet' | 'stats'>,
): StoredStats {
  const was = one.stats?.counters ?? []
  const counters = given.counters.map(({ current, ...counter }, nth): Counter => {
    const renamed =
      was[nth] && !given.counters.some(({ name }) => alike(name, was[nth]?.name ?? '')) ? was[nth] : undefined
    const old = was.find(({ name }) => alike(name, counter.name)) ?? renamed
    const { max } = counter
    const kept = old && old.current + (max !== undefined && old.max !== undefined ? max - old.max : 0)
    const now = (current === old?.current ? kept : (current ?? kept)) ?? max ?? 0
    return { ...counter, key: old?.key ?? `:${tx.newId()}`, current: Math.min(now, max ?? now) }
  })
  const held = Object.entries(sheetNumbers(tx, one))
  const numbers = Object.entries(given.numbers).filter(([name, value]) => {
    const [, onSheet] = held.find(([other]) => alike(name, other)) ?? []
    if (onSheet !== undefined && onSheet !== value) warn(tx, `${name} is ${onSheet} on their sheet. Change it there.`)
    return onSheet === undefined
  })
  return deepCopy({ numbers: Object.fromEntries(numbers), attacks: given.attacks, counters })
}

export function counterGauges({ stats = NONE }: Character): Gauge[] {
  return stats.counters.map((counter) => {
    const { key, name, current, max = UNBOUNDED, returns = [] } = counter
    return {
      key,
      name,
      max,
      spent: max - current,
      recovery: () => returns.map(({ amount, ...rule }) => ({ ...rule, amount: amount === 'all' ? Infinity : amount })),
      set: (spent) => (counter.current = max - spent),
    }
  })
}
