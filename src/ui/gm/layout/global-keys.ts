import { tinykeys } from 'tinykeys'
import { ACTIONS } from '../actions'
import { overlays } from '../dialogs/overlays.svelte'
import type { Action } from '../games.svelte'
import { isTyping } from '../input/focus'
import { choose, selection } from '../selection.svelte'

export function bindChords(): () => void {
  const taking = (action: Action) => (event: KeyboardEvent) => {
    event.preventDefault()
    if (!event.repeat) action.run()
  }
  return tinykeys(window, {
    '$mod+k': taking(ACTIONS.palette),
    '$mod+z': taking(ACTIONS.undo),
    '$mod+Shift+z': taking(ACTIONS.redo),
    '$mod+y': taking(ACTIONS.redo),
    Escape: () => (isTyping() ? (document.activeElement as HTMLElement).blur() : overlays.all.at(-1)?.close()),
  })
}

/** The single keys that work with every desk. */
export function globalKey(key: string): boolean {
  const seat = /^[1-9]$/.test(key) && selection.seated[Number(key) - 1]
  const action = Object.values<Action>(ACTIONS).find((one) => one.key === key)
  if (seat) choose(seat.id)
  action?.run()
  return Boolean(seat || action)
}
