import type { OldSorcerer, Role } from '../../../../systems/format-1'

interface Person {
  id: string
  name: string
  role: Role
  hidden: boolean
  presence: string
  order: number
}

const BLANK = { aliases: [], side: '', portrait: null, knownAs: '', health: null, notes: '', system: null, sheet: null }

export function characterOf({ seat, ...sorcerer }: OldSorcerer, sheet: unknown): object {
  return { ...BLANK, ...sorcerer, presence: seat, sheet }
}

/**
 * Makes characters of typed names. A name must be spelled alike to be the same person, and one that players read is
 * never taken for someone hidden. So each line reads as it did, to the GM and to them.
 */
export class People {
  readonly #byId = new Map<string, Person>()
  readonly #byName = new Map<string, Person[]>()
  readonly #made = new Set<Person>()
  #lastOrder = 0

  constructor(sorcerers: OldSorcerer[]) {
    for (const { seat, ...one } of sorcerers) this.#keep({ ...one, presence: seat })
  }

  #keep(one: Person): void {
    this.#byId.set(one.id, one)
    this.#byName.set(one.name, [...(this.#byName.get(one.name) ?? []), one])
    this.#lastOrder = Math.max(this.#lastOrder, one.order)
  }

  add(given: Omit<Person, 'id' | 'order'>, wanted?: string): string {
    const order = this.#lastOrder + 1
    let id = wanted ?? `character-${order}`
    for (let tries = 2; this.#byId.has(id); tries++) id = `character-${order}-${tries}`
    const one = { ...given, id, order }
    this.#keep(one)
    this.#made.add(one)
    return id
  }

  /** With a `role`, sorcerers are left out. A name that could be either of two who are present is neither. */
  find(name: string, told: boolean, role?: Role): string | undefined {
    const fitting = (this.#byName.get(name) ?? []).filter((one) => !role || (this.#made.has(one) && one.role === role))
    const present = fitting.filter(({ presence, hidden }) => presence !== 'mentioned' && !(told && hidden))
    const found = present.length === 1 ? present[0] : fitting.find(({ presence }) => presence === 'mentioned')
    if (found && told) found.hidden = false
    return found?.id
  }

  named(name: string, told: boolean, role?: Role): string {
    return this.find(name, told, role) ?? this.add({ name, role: role ?? 'npc', hidden: !told, presence: 'mentioned' })
  }

  get(id: string | null): Readonly<Person> | undefined {
    return id === null ? undefined : this.#byId.get(id)
  }

  /** All but the sorcerers, by id. */
  others(): Record<string, object> {
    return Object.fromEntries([...this.#made].map((one) => [one.id, { ...BLANK, ...one }]))
  }
}
