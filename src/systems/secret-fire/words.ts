import type { Character } from '../../core/characters/character'

export const SYSTEM = 'secret-fire'

/** The standard Paths. A campaign may add its own Paths and Domains, so those types are any string. */
export const PATHS = ['blood', 'dream', 'idol', 'road', 'curse'] as const
export type Path = string

export const DOMAINS = ['harm', 'control', 'conceal', 'reveal', 'transform', 'bind', 'ward', 'travel'] as const
export type Domain = string

/** Looks up a standard Domain in `items`; undefined for a campaign's own Domain. */
export function ofDomain<Item>(items: Record<(typeof DOMAINS)[number], Item>, domain: Domain): Item | undefined {
  const own = DOMAINS.find((one) => one === domain)
  return own && items[own]
}

export const MAGNITUDES = ['cantrip', 'first', 'second', 'third'] as const
export type Magnitude = (typeof MAGNITUDES)[number]

export const ARMORS = ['none', 'light', 'medium', 'heavy'] as const
export type Armor = (typeof ARMORS)[number]

export const HASTES = ['roll', 'cost', 'magnitude'] as const
export type Haste = (typeof HASTES)[number]
export const HASTE_NAMES: Record<Haste, string> = {
  roll: '−1 to the roll',
  cost: '+1 Cost',
  magnitude: '+1 Magnitude',
}

export const SEVERITIES = ['minor', 'major', 'catastrophic'] as const
export type Severity = (typeof SEVERITIES)[number]

export const DEBTS = ['cantrip', 'first', 'moon'] as const
export type Debt = (typeof DEBTS)[number]

export const HOURS = ['noon', 'midnight'] as const

export const ATTRIBUTES = ['Strength', 'Agility', 'Mind', 'Appeal'] as const

export function tableId(table: Severity | 'costs'): string {
  return `secret-fire.${table}`
}

export type Figures = NonNullable<Character['resistance']>

/** What a target is given to resist with. If it is nothing, they have what they were given last time. */
export function figuresIn({ career, modifier, boon }: Figures): Figures | undefined {
  return (career ?? modifier ?? boon) === undefined ? undefined : { career, modifier, boon }
}
