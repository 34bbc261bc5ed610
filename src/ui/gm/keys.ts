import { tinykeys } from 'tinykeys'
import { ACTIONS, choose, isTyping, type Action } from './actions'
import { shown } from './host.svelte'
import { overlays } from './overlays.svelte'
import { selection } from './selection.svelte'

/** Runs a handler for each bare key that is meant for the screen, not a field or a dialog. It says if it used the key. */
export function onSingleKey(handle: (key: string, event: KeyboardEvent) => boolean): () => void {
  const listener = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return
    if (!shown.app.looks.singleKeys || isTyping() || overlays.at('center') || overlays.loading > 0) return
    if (handle(event.key.toUpperCase(), event)) event.preventDefault()
  }
  addEventListener('keydown', listener)
  return () => removeEventListener('keydown', listener)
}

export function bindKeys(): () => void {
  const taking = (action: Action) => (event: KeyboardEvent) => {
    event.preventDefault()
    action.run()
  }
  const unbindChords = tinykeys(window, {
    '$mod+k': taking(ACTIONS.palette),
    '$mod+z': taking(ACTIONS.undo),
    '$mod+Shift+z': taking(ACTIONS.redo),
    '$mod+y': taking(ACTIONS.redo),
    Escape: () => (isTyping() ? (document.activeElement as HTMLElement).blur() : overlays.all.at(-1)?.close()),
  })
  const unbindSingles = onSingleKey((key) => {
    const seat = /^[1-9]$/.test(key) && selection.seated[Number(key) - 1]
    const action = Object.values<Action>(ACTIONS).find((one) => one.key === key)
    if (seat) choose(seat.id)
    action?.run()
    return Boolean(seat || action)
  })
  return () => {
    unbindChords()
    unbindSingles()
  }
}
