import { DAY } from '../../core/time/minutes'
import type { Span } from '../../core/timers/timer'
import type { Hold } from '../../core/words'
import { ofDomain, type Domain, type DOMAINS, type Magnitude } from './words'

export interface Benchmark {
  words: string
  /** The number of d6; 0 means a flat 1 damage. */
  damage?: number
  /** Whether the damage hits each member of a mob. */
  area?: boolean
  lasts?: Span | '1d3'
  hold?: Hold
  /** Aimed at a living being, who would usually resist. */
  resisted?: boolean
}

const scene: Span = { kind: 'scene' }
const night: Span = { kind: 'night' }
const task: Span = { kind: 'task' }
const broken: Span = { kind: 'broken' }
const days = (many: number): Span => ({ kind: 'time', minutes: many * DAY })
const maintained = (words: string, lasts: Span): Benchmark => ({ words, lasts, hold: 'concentration' })
const anchored = (words: string, lasts: Span): Benchmark => ({ words, lasts, hold: 'anchored' })
const resisted = true

type ByMagnitude = Record<Magnitude, [Benchmark, ...Benchmark[]]>

/** The usual effects of each Domain and Magnitude. The first of each is the default. */
const BENCHMARKS: Record<(typeof DOMAINS)[number], ByMagnitude> = {
  harm: {
    cantrip: [{ words: '1 damage', damage: 0 }, { words: 'A stab of pain, and no wound' }],
    first: [
      { words: '1d6 damage', damage: 1 },
      { ...maintained('1d6 damage once, and 3 rounds of hurt', { kind: 'rounds', rounds: 3 }), damage: 1 },
      { words: 'Fever or weakness in place of damage, for the scene', lasts: scene, resisted },
    ],
    second: [
      { words: '2d6 damage', damage: 2 },
      { words: '1d6 damage to all in a small area', damage: 1, area: true },
      { ...maintained('2d6 damage once, and hurt for the scene', scene), damage: 2, resisted },
      { ...anchored('2d6 damage once, and a day of wasting', days(1)), damage: 2, resisted },
    ],
    third: [
      { words: '3d6 damage', damage: 3 },
      { words: '2d6 damage over a wide area', damage: 2, area: true },
      anchored('Plague, blight or ruin, for weeks', days(21)),
      anchored('Plague, blight or ruin, until broken', broken),
    ],
  },
  control: {
    cantrip: [{ words: 'A flinch, a stumble, a dropped cup' }],
    first: [{ words: 'Held, hindered or afraid for 1d3 rounds', lasts: '1d3', resisted }],
    second: [
      { ...maintained('Held fast or enthralled for the scene, by concentration', scene), resisted },
      { ...anchored('Held fast or enthralled for the scene, by a visible bond', scene), resisted },
    ],
    third: [{ ...anchored('A geas or thralldom, until broken', broken), resisted }],
  },
  conceal: {
    cantrip: [{ words: 'A light dims, or a small thing is overlooked' }],
    first: [
      { words: 'One person or thing escapes notice for the scene', lasts: scene },
      maintained('One illusion, or a pocket of silence, for the scene', scene),
    ],
    second: [
      maintained('A room or group veiled, or a great illusion, for the scene', scene),
      anchored('A place or route veiled for the night', night),
      { words: 'A memory bent', resisted },
    ],
    third: [anchored('A place or a truth hidden until broken', broken), anchored('Hidden for a year', days(365))],
  },
  reveal: {
    cantrip: [{ words: 'A sense of sorcery, spirits or taint close by' }],
    first: [{ words: 'A recent truth, a nearby quarry, or a curse named; useful, not perfect' }],
    second: [{ words: 'Far events, the dead’s answers, or a hidden history; useful, not perfect' }],
    third: [{ words: 'What ages or gods have buried, or what lies kingdoms away' }],
  },
  transform: {
    cantrip: [{ words: 'A taste, color, warmth or texture changes' }],
    first: [
      { words: 'A face, a trait or a simple object altered for the scene', lasts: scene },
      { words: 'An unwilling target weakened for the scene', lasts: scene, resisted },
    ],
    second: [
      { words: 'Flesh reshaped or an object animated for the scene', lasts: scene },
      { words: 'An unwilling body reshaped for the scene', lasts: scene, resisted },
      anchored('A weapon, idol or body altered for a day', days(1)),
    ],
    third: [
      anchored('An object or place changed for good', broken),
      { ...anchored('A body or bloodline changed for good', broken), resisted },
    ],
  },
  bind: {
    cantrip: [{ words: 'A small presence stirs, or shies away' }],
    first: [
      { words: 'A weak spirit comes, for one simple task', lasts: task },
      anchored('A small presence shut in a token', broken),
    ],
    second: [
      { words: 'A dangerous spirit serves for one task', lasts: task, resisted },
      { words: 'A dangerous spirit serves for the scene', lasts: scene, resisted },
      { ...anchored('A haunting or force shut in a vessel', broken), resisted },
    ],
    third: [{ ...anchored('A great being called, jailed or bound by pact', broken), resisted }],
  },
  ward: {
    cantrip: [{ words: 'A token or threshold is safe for a moment' }],
    first: [
      anchored('A person, door or room guarded for the scene', scene),
      anchored('A person, door or room guarded for a day', days(1)),
    ],
    second: [anchored('A house, camp or group sealed for the night', night), anchored('Sealed for a week', days(7))],
    third: [anchored('A temple, road or bloodline guarded until broken', broken)],
  },
  travel: {
    cantrip: [{ words: 'The safer path is plain, or a whisper carries' }],
    first: [
      maintained('Swift or hard to follow for the scene', scene),
      { words: 'A shortcut found, or a small barrier crossed' },
    ],
    second: [
      { words: 'A hidden way opens, or one traveler goes far and fast' },
      maintained('A group led safely for the scene', scene),
      { ...anchored('Enemies walk in circles for the night', night), resisted },
    ],
    third: [
      { words: 'A great distance crossed in a step' },
      anchored('A road between holy places, until broken', broken),
      { ...anchored('Someone exiled onto a road with no way back', broken), resisted },
    ],
  },
}

const CUSTOM_DOMAIN_BENCHMARKS: ByMagnitude = {
  cantrip: [{ words: 'A small thing, soon over' }, { words: '1 damage', damage: 0 }],
  first: [
    { words: 'One person or thing, at once' },
    { words: 'One person or thing, for the scene', lasts: scene },
    { words: 'An unwilling target, for 1d3 rounds', lasts: '1d3', resisted },
    { words: '1d6 damage', damage: 1 },
  ],
  second: [
    { words: 'A group or a place, at once' },
    maintained('A group or a place, for the scene', scene),
    { ...anchored('An unwilling target, for a day', days(1)), resisted },
    { words: '2d6 damage', damage: 2 },
  ],
  third: [
    { words: 'A wonder, at once' },
    anchored('A great change, until broken', broken),
    { ...anchored('An unwilling target, until broken', broken), resisted },
    { words: '3d6 damage', damage: 3 },
  ],
}

export function benchmarksOf({ domain, magnitude }: { domain: Domain; magnitude: Magnitude }): Benchmark[] {
  return (ofDomain(BENCHMARKS, domain) ?? CUSTOM_DOMAIN_BENCHMARKS)[magnitude]
}
