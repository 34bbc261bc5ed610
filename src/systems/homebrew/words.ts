// Word lists and small turns of phrase, which pages may import.
import { termWords, type Sized } from '../../core/dice/term-words'
import type { Emblem } from '../../core/game/card'
import { count, listed, numeral } from '../../core/words'

export const EMBLEMS = [
  'sparkles',
  'sun',
  'moon',
  'droplet',
  'cloud',
  'spiral',
  'skull',
  'tendrils',
  'amphora',
  'route',
  'ship',
] as const satisfies Emblem[]

export const RESOURCE_KINDS = ['pool', 'slots', 'track'] as const
export type ResourceKind = (typeof RESOURCE_KINDS)[number]

export const ROLL_KINDS = ['none', 'sum', 'pool'] as const

/** How many of each thing a game may have. */
export const MOST = {
  games: 20,
  fields: 30,
  choices: 30,
  resources: 6,
  slotLevels: 10,
  recoveries: 6,
  rests: 6,
  spells: 1_000,
  axis: 12,
  options: 8,
  spends: 4,
  outcomes: 12,
  tables: 12,
  rows: 200,
  marks: 1_000,
  /** In a roll that is added up, and in a pool. */
  summed: 10,
  pooled: 40,
  sides: 100,
} as const

export const FORMULA_LIMITS = { characters: 200, depth: 20, parts: 60, value: 1_000_000 } as const

interface Spent {
  name: string
  kind: ResourceKind
  level: number | null
  amount: number
}

function spendWords({ name, kind, level, amount }: Spent): string {
  if (kind === 'slots') return `a level ${level} slot`
  return `${kind === 'track' ? '+' : ''}${numeral(amount)} ${name}`
}

/** "4 Mana and +1 Strain", or "free". `why` explains the first of them. */
export function priceWords(spends: readonly Spent[], why = ''): string {
  return listed(spends.map((spend, nth) => spendWords(spend) + (why && nth === 0 ? ` (${why})` : ''))) || 'free'
}

/** Terms that follow dice: "+ Focus 2", "− Strain 1". */
export function addedWords(terms: readonly Sized[]): string[] {
  return terms.map((term) => termWords(term))
}

/** "Mana", "Spell slots 2". */
export function poolName({ name, level }: Pick<Spent, 'name' | 'level'>): string {
  return level === null ? name : `${name} ${level}`
}

/** "+4 Mana", "+2 slots of level 1", or for a track "−1 Strain". */
export function returnWords({ name, kind, level }: Omit<Spent, 'amount'>, amount: number): string {
  if (kind === 'slots') return `+${count(amount, 'slot')} of level ${level}`
  return `${kind === 'track' ? '−' : '+'}${amount} ${name}`
}

/** The ids that a refusal offers: `"mana" or "strain"`. */
export function anyOf(ids: readonly string[]): string {
  const written = ids.map((id) => `"${id}"`)
  return listed(written, 'or')
}

/** The Spell slots preset's words, in which imported spells' formulas are written, and what each stands for. */
export const SPELL_WORDS: Record<string, string> = { level: 'the caster’s level', intellect: 'the caster’s modifier' }
export const SPELL_WORD = new RegExp(`\\b(?:${Object.keys(SPELL_WORDS).join('|')})\\b`, 'g')
