const FIELD = 'input:not([type=checkbox], [type=radio]), textarea, select'

export function isTyping(): boolean {
  return Boolean(document.activeElement?.matches(FIELD))
}

/** Whether the focus is in a text field that is not marked `data-numbers`. */
export function isWriting(): boolean {
  return isTyping() && !document.activeElement?.matches('[data-numbers]')
}

/** In a field for numbers, letters stay the screen's keys, unless they spell the word that `data-numbers` gives. */
export function fieldTakes(key: string): boolean {
  if (!isTyping()) return false
  const { dataset, value } = document.activeElement as HTMLInputElement
  // No dice begin with these signs.
  if (dataset.numbers !== undefined && value === '' && /^[;*@,]$/.test(key)) return false
  if (dataset.numbers === undefined || !/^[\p{L}?/]$/u.test(key)) return true
  return dataset.numbers.startsWith(`${value}${key}`.trim().toLowerCase())
}

/** Focuses the desk's last step: its dice box, or the button that casts. */
export function toLastStep(): void {
  document.querySelector<HTMLElement>('[data-commits] > :last-child :is(input, .primary)')?.focus()
}

/** On screen, and not under a dialog. */
export function isShown(element: Element): boolean {
  const modal = [...document.querySelectorAll('dialog:modal')].at(-1)
  return (
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('[inert]') &&
    (modal?.contains(element) ?? true)
  )
}
