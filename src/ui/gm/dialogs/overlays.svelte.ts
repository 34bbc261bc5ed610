import type { Component } from 'svelte'
import { holdingKeys } from '../input/type-ahead'

/** `desk` and `side` cover that part of the screen and leave the pools in sight; `center` is modal. */
export type Region = 'desk' | 'side' | 'center'

export class Overlay {
  /** Set by its `Dialog`. */
  place = $state<Region | null>(null)

  constructor(
    readonly View: Component<object>,
    readonly props: object,
  ) {}

  close = (): void => {
    overlays.all = overlays.all.filter((overlay) => overlay !== this)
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

/** Shows a component whose root is a `Dialog`. It is handed `close`, if it asks for it. */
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

/** How tall the seats' proposals and whispers stand at the foot of the side, in pixels. Nothing may cover them. */
export const seatsFooter = $state({ height: 0 })
