// A single key belongs to something on screen, and acts only while that is shown.
import type { Attachment } from 'svelte/attachments'
import { host } from '../host.svelte'
import { fieldTakes, isShown } from './focus'

/** Gets the key in capitals, and says whether it used it. */
export type KeyHandler = (key: string, event: KeyboardEvent) => boolean

/** `{@attach keys(handle)}`: the single keys of this part of the screen, or `only` one. */
export function keys(handle: KeyHandler, only?: string): Attachment {
  return (element) => {
    const listener = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return
      const key = event.key.toUpperCase()
      if (only && key !== only) return
      if (!host.app.looks.singleKeys || fieldTakes(event.key) || !isShown(element)) return
      if (handle(key, event)) event.preventDefault()
    }
    addEventListener('keydown', listener)
    return () => removeEventListener('keydown', listener)
  }
}

/** `{@attach hotkey('Y')}`: the key presses this button. */
export function hotkey(wanted: string): Attachment<HTMLButtonElement> {
  return (button) =>
    keys(() => {
      if (button.disabled) return false
      button.click()
      return true
    }, wanted)(button)
}

/** `{@attach lastStep}`: with nothing in focus, Enter and Space come to this field. They do not yet commit. */
export const lastStep: Attachment<HTMLElement> = (field) =>
  keys((key) => {
    const comes = (key === 'ENTER' || key === ' ') && document.activeElement === document.body
    if (comes) field.focus()
    return comes
  })(field)

/** A key handler that runs `act` on Enter. Left alone, the same Enter would press whatever takes the focus. */
export function onEnter(act: () => unknown): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter') return
    event.preventDefault()
    act()
  }
}

/** "Ctrl K" as this keyboard writes it. */
export function keyName(key: string): string {
  return navigator.platform.startsWith('Mac') ? key.replace('Ctrl', '⌘') : key
}
