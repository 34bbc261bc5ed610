import { lookUp } from '../../core/campaign/campaign'
import { refuse } from '../../core/refusal'
import { benchmarksOf, type Benchmark } from './benchmark-words'
import type { Magnitude, Path } from './words'
import { workingName, type Ruling } from './working'

/** By the Magnitude intended: strain and haste raise the price, not the effect. */
export function benchmarkOf(working: Ruling): Benchmark {
  const options = benchmarksOf(working)
  return (
    options[working.benchmark] ??
    refuse('invalid', `"benchmark" must be from 0 to ${options.length - 1} for ${workingName(working)}.`)
  )
}

/** The GM's word, or else the benchmark's. Null is instant. */
export function lastsOf(working: Ruling): NonNullable<Benchmark['lasts']> | null {
  return working.lasts === undefined ? (benchmarkOf(working).lasts ?? null) : working.lasts
}

const USUAL_TIME: Record<Magnitude, string> = {
  cantrip: 'a breath or two',
  first: 'from a round to a few minutes',
  second: 'minutes to hours',
  third: 'hours to days',
}

const PATH_PACE: Record<Path, string> = {
  blood: 'Blood is quick, and plain to see',
  dream: 'Dream needs a moment of trance',
  idol: 'Idol work is seldom quick',
  road: 'Road needs signs read or a threshold crossed',
  curse: 'Curse is slowest, and often ripens',
}

export function usualTime(path: Path, magnitude: Magnitude): string {
  const pace = lookUp(PATH_PACE, path)
  return `Takes ${USUAL_TIME[magnitude]}.${pace ? ` ${pace}.` : ''}`
}
