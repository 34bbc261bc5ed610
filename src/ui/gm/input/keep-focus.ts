// A dialog keeps the focus when the control that had it goes. On the bare page, what is typed next would be single keys.
import { tick } from 'svelte'
import { isShown } from './focus'

const BOX = 'input:not([type=checkbox], [type=radio], [type=file]), textarea'
const CONTROL = ':is(input, textarea, select, button):not([tabindex="-1"])'

const keepers = new Set<() => void>()
const isUsable = (control: Element): boolean => !control.matches(':disabled') && isShown(control)

/** A dialog has closed, and one that it covered takes the focus back. */
export function returnFocus(): void {
  for (const regain of [...keepers].reverse()) regain()
}

/** Returns a function that stops it. */
export function keepFocusIn(dialog: HTMLElement): () => void {
  const controls = (): HTMLElement[] => [...dialog.querySelectorAll<HTMLElement>(CONTROL)]
  /** Null once the GM has left the dialog. */
  let held: { control: HTMLElement; among: HTMLElement[] } | null = null

  /** `come` are the nodes just added or enabled, which are the best place for the focus. */
  function regain(come: Node[] = []): void {
    const active = document.activeElement
    if (!held || (active !== document.body && (active !== held.control || isUsable(active)))) return
    const { control, among } = held
    if (isUsable(control)) return control.focus({ preventScroll: true })
    const [now, at] = [controls(), among.indexOf(control)]
    const fresh = now.filter((one) => come.some((node) => node.contains(one)))
    const near = [...fresh, ...among.slice(at + 1), ...among.slice(0, at + 1).reverse(), ...now]
    // Beside the table, prefer a text box, where typing fires no single keys. In a modal one, it would steal Ctrl+Z.
    const wantsBox = control.matches(BOX) || !dialog.matches(':modal')
    const heir = near.find((one) => one.matches(BOX) === wantsBox && isUsable(one)) ?? near.find(isUsable)
    heir?.focus({ preventScroll: true })
  }

  function entered({ target }: Event): void {
    held = { control: target as HTMLElement, among: controls() }
  }

  function left(): void {
    queueMicrotask(() => {
      if (held && isUsable(held.control) && document.activeElement !== held.control) held = null
    })
  }

  const changes = new MutationObserver((records) => {
    const come = records.flatMap(({ type, target, addedNodes }) => (type === 'attributes' ? target : [...addedNodes]))
    // After a tick, so that a form's own choice of focus wins.
    void tick().then(() => regain(come))
  })
  changes.observe(dialog, { subtree: true, childList: true, attributeFilter: ['disabled'] })
  dialog.addEventListener('focusin', entered)
  dialog.addEventListener('focusout', left)
  keepers.add(regain)
  return () => {
    held = null
    changes.disconnect()
    keepers.delete(regain)
  }
}
