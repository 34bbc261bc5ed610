// A stat block as it is typed: rows of text, each list ending in a blank one.
import type { Stats } from '../../../core/characters/stats'
import type { Fields } from '../host.svelte'

type TypedStats = NonNullable<Fields<'character.edit'>['stats']>
type Counter = NonNullable<TypedStats['counters']>[number]

export interface Rows {
  numbers: { name: string; value: string }[]
  attacks: { name: string; bonus: number | null; damage: string }[]
  counters: (Omit<Counter, 'max'> & { max?: number | null | undefined })[]
}

const BLANKS = {
  numbers: { name: '', value: '' },
  attacks: { name: '', bonus: null, damage: '' },
  counters: { name: '' },
}

export function endInBlanks(rows: Rows): Rows {
  for (const list of ['numbers', 'attacks', 'counters'] as const)
    if (rows[list].at(-1)?.name !== '') (rows[list] as object[]).push({ ...BLANKS[list] })
  return rows
}

export function rowsOf({ numbers = {}, attacks = [], counters = [] }: Partial<Stats> = {}): Rows {
  return endInBlanks({
    numbers: Object.entries(numbers).map(([name, value]) => ({ name, value: String(value) })),
    attacks: attacks.map(({ name, bonus, damage = '' }) => ({ name, bonus, damage: String(damage) })),
    counters,
  })
}

function numberOrDice(typed: string): number | string {
  const plain = typed.trim().replace(/^[−–]/, '-')
  return /^[-+]?\d+$/.test(plain) ? Number(plain) : typed
}

const named = <Row extends { name: string }>(rows: Row[]): Row[] => rows.filter(({ name }) => name.trim())

export function statsIn({ numbers, attacks, counters }: Rows): Stats {
  return {
    numbers: Object.fromEntries(named(numbers).map(({ name, value }) => [name, numberOrDice(value)])),
    attacks: named(attacks).map(({ name, bonus, damage }) => ({
      name,
      bonus: bonus ?? 0,
      ...(damage.trim() && { damage: numberOrDice(damage) }),
    })),
    // The host fills in what a way of returning leaves out.
    counters: named(counters).map(({ max, ...rest }) => ({ ...rest, max: max ?? undefined })) as Stats['counters'],
  }
}
