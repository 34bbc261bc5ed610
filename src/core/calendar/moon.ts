import { DAY, dayOf } from '../time/minutes'
import { PHASES, type Phase } from '../words'
import type { Moon, Moons, Orbit } from './calendar'

// Keeps a phase that falls exactly on a day from slipping to the day before through rounding.
const NUDGE = 1e-6

/** How many eighths of a cycle have begun by the end of a day, counted from the origin. */
function eighthsBy({ cycle, origin }: Orbit, day: number): number {
  return Math.ceil(((day + 1 - origin - NUDGE) * 8) / cycle) - 1
}

function cycleAt(moon: Orbit, phase: Phase, minute: number): number {
  return Math.floor((eighthsBy(moon, dayOf(minute)) - PHASES.indexOf(phase)) / 8)
}

export function phaseAt(moon: Orbit, minute: number): Phase {
  return PHASES.at(eighthsBy(moon, dayOf(minute)) % 8) ?? 'new'
}

/** How often a phase begins in (from, to]. */
export function phasesBetween(moon: Orbit, phase: Phase, from: number, to: number): number {
  return cycleAt(moon, phase, to) - cycleAt(moon, phase, from)
}

/** The midnight at which a phase begins for the nth time after a moment. */
export function nextPhase(moon: Orbit, phase: Phase, after: number, nth = 1): number {
  const cycles = cycleAt(moon, phase, after) + nth + PHASES.indexOf(phase) / 8
  return Math.floor(moon.origin + cycles * moon.cycle + NUDGE) * DAY
}

/** From 0 at the new moon, through a half at the full, toward 1. */
export function moonAge({ cycle, origin }: Orbit, minute: number): number {
  const cycles = (dayOf(minute) - origin) / cycle
  return cycles - Math.floor(cycles)
}

/** The orbit of a given cycle that has a given age today. */
export function moonAged(cycle: number, age: number, minute: number): Orbit {
  return { cycle, origin: dayOf(minute) - age * cycle }
}

/** The moon with an id, or the first where there is no such moon. */
export function moonIn(moons: Moons, id: string | null): Moon {
  return moons.find((moon) => moon.id === id) ?? moons[0]
}
