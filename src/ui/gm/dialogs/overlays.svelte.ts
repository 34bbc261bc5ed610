import type { Component } from 'svelte'
import { SvelteSet } from 'svelte/reactivity'
import { holdingKeys } from '../input/type-ahead'

/** `desk` and `side` cover that part of the screen and leave the pools in sight; `center` is modal. */
export type Region = 'desk' | 'side' | 'center'

interface OpenForm {
  changed: boolean
  resumed: boolean
  reset(): void
}

export class Overlay {
  /** Each `Form` within it adds itself. */
  readonly forms = new SvelteSet<OpenForm>()
  #closed = false
  /** Set by its `Dialog`. */
  place = $state<Region | null>(null)

  constructor(
    readonly View: Component<object>,
    readonly props: object,
  ) {}

  /** Returns a function that removes it. It stays once the overlay has closed, since a send may yet succeed. */
  add(form: OpenForm): () => void {
    this.forms.add(form)
    return () => this.#closed || this.forms.delete(form)
  }

  discard = (): void => this.forms.forEach((form) => form.reset())

  /** Keeps its drafts. */
  close = (): void => {
    this.#closed = true
    overlays.all = overlays.all.filter((overlay) => overlay !== this)
  }

  /** Its work is done, so its drafts go with it. */
  finish = (): void => {
    this.discard()
    this.close()
  }
}

class Overlays {
  all = $state.raw<Overlay[]>([])

  at(place: Region): Overlay | undefined {
    return this.all.findLast((overlay) => overlay.place === place)
  }
}
export const overlays = new Overlays()

type Given<Props> = Omit<Props, 'close'>

/** Shows a component whose root is a `Dialog`. It is handed `close`, to call once its work is done. */
export function open<Props extends object>(View: Component<Props>, props: NoInfer<Given<Props>>): void {
  const overlay = new Overlay(View as Component<object>, props)
  overlays.all = [...overlays.all.filter((other) => other.View !== overlay.View), overlay]
}

/** The same for a dialog that is loaded on first use: `openLater(import('../Some.svelte'), {})`. */
export function openLater<Props extends object>(
  loading: Promise<{ default: Component<Props> }>,
  props: NoInfer<Given<Props>>,
): void {
  void holdingKeys(loading.then((module) => open(module.default, props)))
}

/** The height of the seats' proposals and whispers at the foot of the side column, in pixels. Nothing may cover them. */
export const seatsFooter = $state({ height: 0 })
