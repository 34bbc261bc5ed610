// Word lists and small turns of phrase. Pages may import this file, so it holds no rules.

export const PHASES = [
  'new',
  'waxing-crescent',
  'first-quarter',
  'waxing-gibbous',
  'full',
  'waning-gibbous',
  'last-quarter',
  'waning-crescent',
] as const
export type Phase = (typeof PHASES)[number]

export const PRESET_NAMES = {
  gregorian: 'Gregorian',
  festivals: 'Twelve months and five festivals',
  'thirteen-moons': 'Thirteen moons',
}

export const REPEATS = ['never', 'yearly', 'monthly', 'weekly', 'moon', 'days'] as const
export type Repeat = (typeof REPEATS)[number]

export const VISIBILITIES = ['public', 'effect', 'gm'] as const
export type Visibility = (typeof VISIBILITIES)[number]
export type OpenOrSecret = Exclude<Visibility, 'effect'>
export const VISIBILITY_NAMES: Record<Visibility, string> = { public: 'Public', effect: 'Effect only', gm: 'GM only' }

export const ROLES = ['player', 'npc'] as const
export type Role = (typeof ROLES)[number]

export const HOLDS = ['unaided', 'inside', 'concentration', 'anchored'] as const
export type Hold = (typeof HOLDS)[number]
export const HOLD_NAMES: Record<Hold, string> = {
  unaided: 'runs its time',
  inside: 'while inside',
  concentration: 'maintained',
  anchored: 'anchored',
}

/** How much of a working a target took. */
export const TOOK = ['full', 'lesser', 'none'] as const
export type Took = (typeof TOOK)[number]

/** The points of a turn at which a timer can end. */
export const EDGES = ['start', 'end'] as const

export const TICK_SCALES = ['ticks', 'long-ticks'] as const
export type TickScale = (typeof TICK_SCALES)[number]
export const TICK_NAMES: Record<TickScale, string> = { ticks: 'tick', 'long-ticks': 'long tick' }

export const ENTRY_KINDS = [
  'cast',
  'consequence',
  'mark',
  'note',
  'whisper',
  'picture',
  'roll',
  'timer',
  'time',
  'fight',
  'sheet',
  'session',
] as const
export type EntryKind = (typeof ENTRY_KINDS)[number]

/** The kinds that the player display may show large. */
export const STAGED_KINDS: readonly EntryKind[] = ['cast', 'roll', 'mark', 'note', 'consequence']

/** When a rule of recovery applies. */
export const OCCASIONS = ['rest', 'every', 'dawn', 'noon', 'dusk', 'midnight', 'moon', 'scene', 'session'] as const
export type Occasion = (typeof OCCASIONS)[number]
export const OCCASION_NAMES: Record<Occasion, string> = {
  rest: 'With a rest',
  every: 'Every so often',
  dawn: 'At dawn',
  noon: 'At noon',
  dusk: 'At dusk',
  midnight: 'At midnight',
  moon: 'With the moon',
  scene: 'At scene’s end',
  session: 'When a session starts',
}

export const POOL_DISPLAYS = ['exact', 'vague', 'none'] as const

export const LIMITS = {
  sorcerers: 200,
  characters: 1_000,
  timers: 1_000,
  mob: 10_000,
  clocks: 100,
  segments: 100,
  encounters: 1_000,
  foes: 5_000,
  name: 200,
  text: 20_000,
  whisper: 2_000,
  seatBytes: 16_000,
  dice: 200,
  tableRows: 2_000,
  skipYears: 1_000,
  notes: 500,
  noteBytes: 2_000_000,
  pictures: 1_000,
  /** Before the page shrinks it. */
  pictureFileBytes: 30_000_000,
  pictureBytes: 5_500_000,
  portraitBytes: 2_000_000,
  messageBytes: 32_000_000,
} as const

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

export function phaseName(phase: Phase): string {
  return phase === 'new' || phase === 'full' ? `${phase} moon` : phase.replace('-', ' ')
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`
}

export function megabytes(bytes: number): string {
  return `${bytes / 1e6} MB`
}

/** With a true minus sign. */
export function numeral(amount: number): string {
  return String(amount).replace('-', '−')
}

export function signed(amount: number): string {
  return amount < 0 ? numeral(amount) : `+${amount}`
}

/** "−1 die to casting". */
export function modifierWords(modifier: {
  amount: number
  dice: boolean
  sides?: number | undefined
  to: string
}): string {
  const { amount, dice, sides, to } = modifier
  const size = signed(amount) + (sides ? `d${sides}` : '')
  return present(size, dice && (Math.abs(amount) === 1 ? 'die' : 'dice'), to && `to ${to}`).join(' ')
}

/** "7 of 10", and with temporary health "7 of 10 +5". */
export function healthFigure(
  health: { current: number; max: number; temporary?: number | undefined },
  of = ' of ',
): string {
  return `${numeral(health.current)}${of}${health.max}${health.temporary ? ` +${health.temporary}` : ''}`
}

/** A wound's amount heals if it is typed with a plus: "+4" gives "4". */
export function healingIn(typed: string): string | undefined {
  return /^\s*\+\s*(\S.*)$/.exec(typed)?.[1]
}

/** As a step in a sum: "+ 5", "− 1". */
export function plus(amount: number): string {
  return `${amount < 0 ? '−' : '+'} ${Math.abs(amount)}`
}

/** Never rounds a possibility to 0% or a risk to 100%. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100)
  if (whole === 0 && chance > 1e-12) return '<1%'
  if (whole === 100 && chance < 1 - 1e-12) return '>99%'
  return `${whole}%`
}

/** A title that quotes a name already, as Hanging “Toad” does, gets no second pair. */
export function quoted(title: string): string {
  return /“.*”/.test(title) ? title : `“${title}”`
}

export function listed(items: readonly string[], last = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`
}

/** Joins the parts that are there. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return present(...parts).join(' · ')
}

export function present(...parts: (string | false | null | undefined)[]): string[] {
  return parts.filter((part): part is string => Boolean(part))
}

/** Ends typed text as a sentence, unless it ends itself. */
export function sentence(text: string): string {
  return /[.!?…。]["'”’)]?$/u.test(text) ? text : `${text}.`
}

/** Without case, accents or the shape of its apostrophes. */
export function comparable(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[‘’ʼ`]/g, "'")
    .toLowerCase()
}

/** Names match however they are typed: "the broken-pattern" is the Broken Pattern. */
export function sameName(one: string, other: string): boolean {
  const key = (name: string): string =>
    comparable(name)
      .replaceAll('-', ' ')
      .replace(/^(the|an?) /, '')
  return key(one) === key(other)
}

/** By its look, as "Guards" and "Swarms of rats" are. A mob of a saved foe keeps a name such as "Goblin". */
export function isPlural(name: string): boolean {
  return /(?:[^su]s|men|folk|people|children|dead|mice|geese|i)(?: \d+)?$/i.test(name.split(/ of | \(/i)[0] ?? '')
}

/** "Brann’s", "Guards’". */
export function possessive(name: string): string {
  return /s$/i.test(name) && isPlural(name) ? `${name}’` : `${name}’s`
}
