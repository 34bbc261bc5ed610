import { tinykeys } from 'tinykeys'
import { ACTIONS } from '../actions'
import { overlays } from '../dialogs/overlays.svelte'
import { screenOf, type Action } from '../games.svelte'
import { isTyping } from '../input/focus'
import { holdingKeys } from '../input/type-ahead'
import { choose, chooseNotes, hasNotes, selection } from '../selection.svelte'

/** One step back at each press: out of a field, then out of what is open, and last to the notes. */
function escape(): void {
  const overlay = overlays.all.at(-1)
  if (isTyping()) (document.activeElement as HTMLElement).blur()
  else if (overlay) overlay.close()
  else if (hasNotes()) chooseNotes()
}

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
    Escape: escape,
  })
}

/** The single keys that work with every desk. */
export function globalKey(key: string): boolean {
  const seat = /^[1-9]$/.test(key) && selection.numbered[Number(key) - 1]
  // A cast desk has its own keys. Without one, those that are about no sorcerer still work, such as a battle's.
  const ofTheGame = (selection.face !== 'cast' && screenOf(selection.system)?.actions?.(undefined)) || []
  const action = [...Object.values<Action>(ACTIONS), ...ofTheGame].find((one) => one.key === key)
  if (seat) choose(seat)
  if (action) void holdingKeys(Promise.resolve(action.run()))
  return Boolean(seat || action)
}
