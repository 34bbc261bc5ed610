import type { Attachment } from 'svelte/attachments'
import { on } from 'svelte/events'
import { shown } from './host.svelte'
import { isShown, isTyping, isWriting } from './input/focus'

/** Puts the focus in the corner of the `DeskFrame`: on its dice box, or the button that commits. */
export function toLastStep(): void {
  document.querySelector<HTMLElement>('[data-commits] > :last-child :is(input, .primary)')?.focus()
}

/** As `hotkey`, for a sign that no dice begin with. It acts from an empty dice box too. */
export function signKey(sign: string): Attachment<HTMLElement> {
  return (button) =>
    on(window, 'keydown', (event) => {
      if (event.key !== sign || event.defaultPrevented || event.repeat || event.ctrlKey || event.metaKey) return
      const typing = isWriting() || (isTyping() && (document.activeElement as HTMLInputElement).value !== '')
      if (!shown.app.looks.singleKeys || typing || !isShown(button)) return
      event.preventDefault()
      button.click()
    })
}
