export const SYSTEM = 'spelljammer'

/** In the order that their dice are typed. */
export const USES = ['modify', 'displacement', 'split', 'trickery', 'triad'] as const
export type Use = (typeof USES)[number]
export const USE_NAMES: Record<Use, string> = {
  modify: 'Modify',
  displacement: 'Displacement',
  split: 'Split',
  trickery: 'Trickery',
  triad: 'Triad',
}

export const LEVELS = [
  'absolute-success',
  'success',
  'near',
  'partial',
  'failure',
  'absolute-failure',
  'blunder',
] as const
export type Level = (typeof LEVELS)[number]
export const LEVEL_NAMES: Record<Level, string> = {
  'absolute-success': 'Absolute Success',
  success: 'Success',
  near: 'Near Success',
  partial: 'Partial Success',
  failure: 'Failure',
  'absolute-failure': 'Absolute Failure',
  blunder: 'Blunder',
}

export const COMPONENTS = ['both', 'verbal', 'somatic'] as const
export type Components = (typeof COMPONENTS)[number]
export const COMPONENT_NAMES: Record<Components, string> = {
  both: 'Verbal and somatic',
  verbal: 'Verbal only',
  somatic: 'Somatic only',
}

export const MOST_TARGETS = 20

export const VERDICTS = ['grievous', 'critical', 'success', 'miss', 'backfire'] as const
export type Verdict = (typeof VERDICTS)[number]
