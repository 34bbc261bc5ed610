import { getContext, untrack } from 'svelte'
import { isTree, same, type Tree } from '../../../core/settings/merge-patch'
import type { DraftKey } from '../../../host/contract'
import { Overlay } from '../dialogs/overlays.svelte'
import { DraftSlot } from './drafts.svelte'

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
    const [mine, before, now] = [typed[key], was[key], is[key]]
    if (isTree(mine) && isTree(before) && isTree(now)) follow(mine, before, now)
    else if (!same(mine, before) || same(before, now)) continue
    else if (now === undefined) delete typed[key]
    else typed[key] = structuredClone(now)
  }
}

/**
 * What the GM types over something that play goes on changing. The fields that they leave alone follow it, and are not
 * sent. The rest are a draft, kept under `key` until the form is sent or discarded.
 */
export class Form<Fields extends object> {
  /** Whether it opened on a draft from earlier. */
  resumed: boolean
  readonly #fields: Tree
  readonly #slot: DraftSlot<{ saved: Tree; fields: Tree }>
  #saved: Tree

  constructor(saved: () => Fields, key: () => DraftKey) {
    const read = (): Tree => $state.snapshot(saved() as Tree) as Tree
    this.#slot = new DraftSlot(untrack(key))
    const [now, left] = [untrack(read), this.#slot.read()]
    if (left) follow(left.fields, left.saved, now)
    this.#saved = $state.raw(now)
    this.#fields = $state(left?.fields ?? structuredClone(now))
    this.resumed = $state(untrack(() => this.changed))

    $effect.pre(() => {
      const now = read()
      untrack(() => follow(this.#fields, this.#saved, now))
      this.#saved = now
    })
    $effect(() => this.#slot.write(this.changed ? { saved: this.#saved, fields: this.#fields } : null))
    const overlay = getContext<Overlay | undefined>(Overlay)
    $effect(() => untrack(() => overlay?.add(this)))
  }

  /** Always the same object, so it may be taken out of the form. */
  get fields(): Fields {
    return this.#fields as Fields
  }

  set fields(fields: Fields) {
    for (const key of Object.keys(this.#fields)) if (!(key in fields)) delete this.#fields[key]
    Object.assign(this.#fields, fields)
  }

  /** A field that was emptied is there, as undefined. */
  get changes(): Changes<Fields> {
    return changesIn(this.fields as Tree, this.#saved) as Changes<Fields>
  }

  /** Discards the draft. */
  reset(): void {
    this.fields = structuredClone(this.#saved) as Fields
    this.resumed = false
    this.#slot.write(null)
  }

  /** For a form that stays open once sent: what is left in it is no longer a draft. */
  sent(): void {
    this.#saved = $state.snapshot(this.#fields) as Tree
    this.reset()
  }

  get changed(): boolean {
    return Object.keys(this.changes).length > 0
  }
}
