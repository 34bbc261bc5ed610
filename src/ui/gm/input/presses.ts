// One press does one thing: the second click of a double click and the repeats of a held key never reach the page.
import { fieldTakes } from './focus'

const DOUBLE_CLICK_MS = 500
const DOUBLE_CLICK_PX = 6
const CONTROL = 'button, a, input, select, textarea, label, summary, [role=button]'
const BUTTON = 'button:not([aria-pressed]), a, [role=button]'
const STEPPER = '[data-repeats], input[type=number]'
const MOVES = /^(Tab|Arrow\w+|Page\w+|Home|End)$/

/** The last click that counted, until a key or some typing shows that the GM has moved on. */
let first: { control: Element; x: number; y: number; time: number; committed: boolean } | null = null
let dropping = false
let keyTarget: EventTarget | null = null

/** Notes that the current click sent a command, so a second click on its control is dropped. */
export function noteCommit(): void {
  if (first) first.committed = true
}

function drop(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

function isSpurious({ clientX, clientY, timeStamp, detail }: MouseEvent, control: Element): boolean {
  if (!first) return false
  // `detail` follows the system's own double-click speed, which may be slower.
  const soon = detail > 1 || timeStamp - first.time <= DOUBLE_CLICK_MS
  if (!soon) return false
  if (control !== first.control) return Math.hypot(clientX - first.x, clientY - first.y) <= DOUBLE_CLICK_PX
  // A switch that only changed a draft may be switched back, and a word may be selected.
  return !control.matches(STEPPER) && (first.committed || control.matches(BUTTON))
}

function pressed(event: MouseEvent): void {
  if (event.button !== 0) return
  const target = event.target as Element
  const control = target.closest(CONTROL) ?? target
  dropping = isSpurious(event, control)
  if (dropping) drop(event)
  else first = { control, x: event.clientX, y: event.clientY, time: event.timeStamp, committed: false }
}

function released(event: MouseEvent): void {
  // A click from a key or a screen reader has no count.
  if (event.detail === 0) return
  if (dropping) drop(event)
  else if (first) first.time = event.timeStamp
}

function keyed(event: KeyboardEvent): void {
  if (!event.isTrusted) return
  if (!event.repeat) return void ([first, keyTarget] = [null, event.target])
  const acts = event.key === 'Escape' || (event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement))
  const types = fieldTakes(event.key) && event.target === keyTarget && !acts
  if (!types && !MOVES.test(event.key)) drop(event)
}

function entered({ target }: Event): void {
  if (!(target as Element).matches('[type=checkbox], [type=radio]')) first = null
}

/** Call before any other listener is added. */
export function guardPresses(): void {
  addEventListener('mousedown', pressed, true)
  for (const type of ['mouseup', 'click', 'dblclick'] as const) addEventListener(type, released, true)
  addEventListener('keydown', keyed, true)
  addEventListener('input', entered, true)
}
