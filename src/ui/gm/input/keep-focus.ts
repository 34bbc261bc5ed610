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

/** Gives what stops it. */
export function keepFocusIn(dialog: HTMLElement): () => void {
  const controls = (): HTMLElement[] => [...dialog.querySelectorAll<HTMLElement>(CONTROL)]
  /** Null once the GM has left the dialog. */
  let held: { control: HTMLElement; among: HTMLElement[] } | null = null

  /** `come` is what the change drew or enabled, which is the likeliest next step. */
  function regain(come: Node[] = []): void {
    const active = document.activeElement
    if (!held || (active !== document.body && (active !== held.control || isUsable(active)))) return
    const { control, among } = held
    if (isUsable(control)) return control.focus({ preventScroll: true })
    const [now, at] = [controls(), among.indexOf(control)]
    const fresh = now.filter((one) => come.some((node) => node.contains(one)))
    const near = [...fresh, ...among.slice(at + 1), ...among.slice(0, at + 1).reverse(), ...now]
    // Only a box stops single keys. A modal dialog has none to stop, and a box would take Ctrl+Z from its draft.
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
    // A form that knows a better place goes first.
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
