// Amber's word lists. Pages may import this file, so it holds no rules.
import { capital, dotted, numeral, present } from '../../core/words'

export const SYSTEM = 'amber'

export const ATTRIBUTES = ['psyche', 'strength', 'endurance', 'warfare'] as const
export type Attribute = (typeof ATTRIBUTES)[number]

export const RANKS = { Human: -25, Chaos: -10, Amber: 0 } as const

export const GREAT_POWERS = [
  { key: 'pattern', name: 'Pattern', cost: 50 },
  { key: 'logrus', name: 'Logrus', cost: 45 },
  { key: 'brokenPattern', name: 'Broken Pattern', cost: 10 },
] as const
export const SORCERY_COST = 15

/** The two sources that every sorcerer has. */
export const SHADOW = 'Shadow'
export const PERSONAL = 'Personal'

export const MOST_TARGETS = 12

export const KINDS = ['direct', 'indirect', 'shield'] as const
export const LASTINGS = ['instant', 'permanent', 'maintained'] as const

/** Fastest first. */
export const SPEEDS = ['power', 'shadow', 'personal', 'hanging'] as const
export type Speed = (typeof SPEEDS)[number]
export const SPEED_NAMES: Record<Speed, string> = {
  power: 'Hung on a power',
  shadow: 'Hung on Shadow',
  personal: 'Personal',
  hanging: 'Hanging one',
}

export const STANCES = ['unaware', 'aware', 'power', 'pattern'] as const
export type Stance = (typeof STANCES)[number]
export const STANCE_NAMES: Record<Stance, string> = {
  unaware: 'Unaware',
  aware: 'Aware',
  power: 'Power raised',
  pattern: 'Pattern in mind',
}

export const JUDGMENTS = ['full', 'partial', 'none'] as const
export type Judgment = (typeof JUDGMENTS)[number]
export const BLOW_NAMES: Record<Judgment, string> = { full: 'Hits', partial: 'Grazes', none: 'Misses' }

/** `stopped` by a counter or a shield; `open` until the GM judges the blow. */
export const VERDICTS = [...JUDGMENTS, 'stopped', 'open'] as const
export type Verdict = (typeof VERDICTS)[number]

/** What the story calls an unnamed target. */
export const NAMELESS = 'the target'

export interface Spell {
  name: string
  kind: (typeof KINDS)[number]
  attacks: Attribute
  lasting: (typeof LASTINGS)[number]
  circle: number
  lynchpins: string[]
  minutes: number | null
}

export function plainSpell(): Spell {
  return { name: '', kind: 'direct', attacks: 'psyche', lasting: 'instant', circle: 1, lynchpins: [], minutes: null }
}

/** "Direct · Endurance · permanent". */
export function spellWords({ kind, attacks, lasting }: Spell): string {
  if (kind === 'shield') return 'Shield'
  return dotted(
    capital(kind),
    kind === 'direct' && attacks !== 'psyche' && capital(attacks),
    lasting !== 'instant' && lasting,
  )
}

/** "Warfare 20, mail". */
export function guardWords(blow: { warfare: number | null; armor: string } | null): string {
  return present(blow && blow.warfare !== null && `Warfare ${numeral(blow.warfare)}`, blow?.armor).join(', ')
}
