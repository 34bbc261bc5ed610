import { untrack } from 'svelte'

type Group = Record<string, unknown>

/** Within a group of fields too. A list changes whole. */
export type Changes<Fields> = {
  [Key in keyof Fields]?: Fields[Key] extends Group ? Changes<Fields[Key]> : Fields[Key]
}

const isGroup = (value: unknown): value is Group => value instanceof Object && !Array.isArray(value)
const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)
const keysOf = (...groups: Group[]): string[] => [...new Set(groups.flatMap(Object.keys))]

function changesIn(typed: Group, saved: Group): Group {
  const changed = keysOf(typed, saved).filter((key) => !same(typed[key], saved[key]))
  return Object.fromEntries(
    changed.map((key) => {
      const [is, was] = [typed[key], saved[key]]
      return [key, isGroup(is) && isGroup(was) ? changesIn(is, was) : is]
    }),
  )
}

function follow(typed: Group, was: Group, is: Group): void {
  for (const key of keysOf(was, is)) {
    const [shown, before, now] = [typed[key], was[key], is[key]]
    if (isGroup(shown) && isGroup(before) && isGroup(now)) follow(shown, before, now)
    else if (same(shown, before) && !same(before, now)) typed[key] = structuredClone(now)
  }
}

/** A form over something that play goes on changing. The fields that the GM leaves alone follow it, and are not sent. */
export class Form<Fields extends object> {
  fields: Fields
  #saved: Group

  constructor(saved: () => Fields) {
    const read = (): Group => $state.snapshot(saved() as Group) as Group
    this.#saved = $state.raw(untrack(read))
    this.fields = $state(untrack(read) as Fields)
    $effect.pre(() => {
      const now = read()
      untrack(() => follow(this.fields as Group, this.#saved, now))
      this.#saved = now
    })
  }

  /** A field that was emptied is there, as undefined. */
  get changes(): Changes<Fields> {
    return changesIn(this.fields as Group, this.#saved) as Changes<Fields>
  }

  /** For a form that stays open once sent: what was typed gives way to how it was saved. */
  reset(): void {
    Object.assign(this.fields, structuredClone(this.#saved))
  }

  get changed(): boolean {
    return Object.keys(this.changes).length > 0
  }
}
