import { untrack } from 'svelte'
import { isTree, same, type Tree } from '../../../core/settings/merge-patch'

/** Within a group of fields too. A list changes whole. */
export type Changes<Fields> = {
  [Key in keyof Fields]?: Fields[Key] extends Tree ? Changes<Fields[Key]> : Fields[Key]
}

const keysOf = (...groups: Tree[]): string[] => [...new Set(groups.flatMap(Object.keys))]

function changesIn(typed: Tree, saved: Tree): Tree {
  const changed = keysOf(typed, saved).filter((key) => !same(typed[key], saved[key]))
  return Object.fromEntries(
    changed.map((key) => {
      const [is, was] = [typed[key], saved[key]]
      return [key, isTree(is) && isTree(was) ? changesIn(is, was) : is]
    }),
  )
}

function follow(typed: Tree, was: Tree, is: Tree): void {
  for (const key of keysOf(was, is)) {
    const [shown, before, now] = [typed[key], was[key], is[key]]
    if (isTree(shown) && isTree(before) && isTree(now)) follow(shown, before, now)
    else if (same(shown, before) && !same(before, now)) typed[key] = structuredClone(now)
  }
}

/** A form over something that play goes on changing. The fields that the GM leaves alone follow it, and are not sent. */
export class Form<Fields extends object> {
  fields: Fields
  #saved: Tree

  constructor(saved: () => Fields) {
    const read = (): Tree => $state.snapshot(saved() as Tree) as Tree
    this.#saved = $state.raw(untrack(read))
    this.fields = $state(untrack(read) as Fields)
    $effect.pre(() => {
      const now = read()
      untrack(() => follow(this.fields as Tree, this.#saved, now))
      this.#saved = now
    })
  }

  /** A field that was emptied is there, as undefined. */
  get changes(): Changes<Fields> {
    return changesIn(this.fields as Tree, this.#saved) as Changes<Fields>
  }

  /** For a form that stays open once sent: what was typed gives way to how it was saved. */
  reset(): void {
    Object.assign(this.fields, structuredClone(this.#saved))
  }

  get changed(): boolean {
    return Object.keys(this.changes).length > 0
  }
}

// Some choices fill in a form only after a wait. They do so in the order made, and before the form is sent.
let last: Promise<unknown> = Promise.resolve()

export function filling(fill: () => Promise<unknown>): void {
  last = last.then(fill).catch(reportError)
}

export function filled(): Promise<unknown> {
  return last
}
