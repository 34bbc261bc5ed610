// What play does to a sheet: spells go on and off the racks and age there, and a drain wears off.
import { deepCopy } from '../../core/campaign/campaign'
import type { Transaction, World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { DAY, HOUR } from '../../core/time/minutes'
import { sameName } from '../../core/words'
import type { Swap } from './facts'
import { rulesOf } from './kit'
import { nameOf } from './power'
import type { Caster, Hung, Sheet } from './sheet'

export function hungIn({ name, sheet }: Caster, id: string, within = 'hung'): Hung {
  const hung = sheet.hung.find((one) => one.id === id)
  return (
    hung ??
    refuse('not-found', `"${within}" names "${id}", which ${name} does not have hung. It may be released already.`)
  )
}

export type HungView = Omit<Hung, 'rack' | 'source'> & { rack: string; source: string }

/** A hung spell with the current names of its rack and source. */
export function hungView(sheet: Sheet, hung: Hung): HungView {
  return { ...hung, rack: nameOf(sheet, hung.rack), source: nameOf(sheet, hung.source) }
}

/** Puts a spell on the racks or, given null, takes it off. Returns what is needed to reverse that. */
export function setOnRack(sheet: Sheet, id: string, hung: Hung | null, wanted = sheet.hung.length): Swap {
  const found = sheet.hung.findIndex((other) => other.id === id)
  const was = deepCopy(sheet.hung[found] ?? null)
  const index = was ? found : wanted
  sheet.hung.splice(index, was ? 1 : 0, ...(hung ? [deepCopy(hung)] : []))
  return { id, was, index }
}

/** The spells of their book that are on no rack. */
export function unhung({ book, hung }: Sheet): Sheet['book'] {
  return book.filter(({ name }) => !hung.some(({ spell }) => sameName(spell.name, name)))
}

export function isStale(world: Parameters<typeof rulesOf>[0], { age }: Pick<Hung, 'age'>): boolean {
  const { staleDays } = rulesOf(world)
  return staleDays > 0 && age >= staleDays * DAY
}

/**
 * Adds the drain of a spell cast `ago` minutes back, just after the entry `after`. Returns false if it would have worn
 * off by now.
 */
export function drain(world: World, sheet: Sheet, after: number, ago = 0): boolean {
  const fresh = sheet.drained === 0
  const inToday = !fresh && after >= sheet.drainedAfter
  if (!inToday && ago - (fresh ? 0 : sheet.rested) >= rulesOf(world).restHours * HOUR) return false
  sheet.rested = fresh ? ago : Math.min(sheet.rested, ago)
  sheet.drainedAfter = fresh ? after : Math.min(sheet.drainedAfter, after)
  sheet.drained = Math.min(999, sheet.drained + 1)
  return true
}

/** Takes back the drain of the spell in this entry. False if it has worn off. */
export function undrain(sheet: Sheet, entry: number): boolean {
  if (sheet.drained === 0 || entry <= sheet.drainedAfter) return false
  if (--sheet.drained === 0) sheet.rested = 0
  return true
}

/** Minutes until their drain wears off. */
export function restNeeded(world: World, { drained, rested }: Sheet): number {
  return drained === 0 ? 0 : Math.max(1, rulesOf(world).restHours * HOUR - rested)
}

export function passTime(tx: Transaction, { sheet }: Caster, from: number, to: number): void {
  for (const hung of sheet.hung) hung.age += to - from
  if (to - from >= restNeeded(tx, sheet)) Object.assign(sheet, { drained: 0, rested: 0 })
  else sheet.rested += to - from
}
