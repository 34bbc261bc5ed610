/** The years whose remainder is `offset` when divided by `every`. */
interface Cycle {
  every: number
  offset: number
}

/** The first clause that fits a year says whether it leaps. With none, it does not. */
export type LeapRule = readonly (Cycle & { leaps: boolean })[]

export function modulo(amount: number, size: number): number {
  return ((amount % size) + size) % size
}

export function leapsIn(rule: LeapRule, year: number): boolean {
  return rule.find(({ every, offset }) => (year - offset) % every === 0)?.leaps ?? false
}

/** Counts the leap years from year 1 up to, but not including, `year`. Before year 1 the count is negative. */
export function leapsBefore(rule: LeapRule, year: number): number {
  const among = (index: number, years: Cycle | null): number => {
    const clause = rule[index]
    if (!clause || !years) return 0
    const decided = overlap(years, clause)
    const own = decided && clause.leaps ? fitsBy(decided, year - 1) - fitsBy(decided, 0) : 0
    return own + among(index + 1, years) - among(index + 1, decided)
  }
  return among(0, { every: 1, offset: 0 })
}

/** The number of years after which a rule repeats. */
export function periodOf(rule: LeapRule): number {
  return rule.reduce((period, { every }) => (period / euclid(period, every)[0]) * every, 1)
}

function fitsBy({ every, offset }: Cycle, year: number): number {
  return Math.floor((year - offset) / every)
}

/** The years in both cycles, by the Chinese remainder theorem. */
function overlap(a: Cycle, b: Cycle): Cycle | null {
  const [divisor, inverse] = euclid(a.every, b.every)
  const gap = (b.offset - a.offset) / divisor
  if (!Number.isInteger(gap)) return null
  const steps = b.every / divisor
  return { every: a.every * steps, offset: a.offset + a.every * modulo(gap * inverse, steps) }
}

/** The greatest common divisor, which is also `a * x + b * y`. */
function euclid(a: number, b: number): [divisor: number, x: number, y: number] {
  if (b === 0) return [a, 1, 0]
  const [divisor, x, y] = euclid(b, a % b)
  return [divisor, y, x - Math.floor(a / b) * y]
}
