// Keys typed while the screen is about to change are meant for the screen to come. They wait for it, in order.
import { tick } from 'svelte'
import { SvelteSet } from 'svelte/reactivity'
import { isTyping, isWriting } from './focus'

const changes = new Set<Promise<unknown>>()
const readings = new Set<Promise<unknown>>()
const commits = new SvelteSet<Promise<unknown>>()
let waiting: KeyboardEvent[] = []
let replaying = false
let questions = 0

/** A task of its own lets whatever was awaiting the same answers finish first. */
const nextTask = (): Promise<void> => new Promise((resume) => setTimeout(resume))

function keepIn<Value>(pending: Set<Promise<unknown>>, work: Promise<Value>): Promise<Value> {
  pending.add(work)
  return work.finally(() => pending.delete(work))
}

/** Keys wait until this is done and drawn. */
export function holdingKeys<Value>(work: Promise<Value>): Promise<Value> {
  return keepIn(changes, work)
}

/** Queued keys wait for this answer too, so that each acts on the desk as the key before left it. */
export function reading<Value>(answer: Promise<Value>): Promise<Value> {
  return keepIn(readings, answer)
}

/** Runs `act` once what the screen now has to ask is answered and drawn. Keys wait for it. */
export function onceRead(act: () => void): void {
  const answered = nextTask().then(() => Promise.allSettled(readings))
  void holdingKeys(answered.then(nextTask).then(act))
}

/** Discards the queued keys, after something that the GM did not expect when typing them. */
export function dropWaitingKeys(): void {
  waiting = []
}

/** While a question is open, keys are not queued. Those queued before it are dropped, so none answers it by accident. */
export function questioning<Value>(answer: Promise<Value>): Promise<Value> {
  dropWaitingKeys()
  questions++
  return answer.finally(() => questions--)
}

/** Wraps a commit with all that follows it. Keys wait for it, and it is not begun again while it runs. */
export function committing<Args extends unknown[]>(commit: (...args: Args) => Promise<unknown>): Commit<Args> {
  let busy = false
  return async (...args) => {
    if (busy) return
    busy = true
    await holdingKeys(keepIn(commits, commit(...args))).finally(() => (busy = false))
  }
}
type Commit<Args extends unknown[]> = (...args: Args) => Promise<void>

export const isCommitting = (): boolean => commits.size > 0

/** Replays a key. A synthetic event has no default action, so that is imitated here. */
function press(original: KeyboardEvent): void {
  const target = document.activeElement as HTMLElement
  const { key, ctrlKey, metaKey } = original
  if (!target.dispatchEvent(new KeyboardEvent('keydown', original)) || ctrlKey || metaKey) return
  if (key === 'Enter' && target instanceof HTMLInputElement) target.form?.requestSubmit()
  else if (!isTyping()) {
    if (key === 'Enter' || key === ' ') target.click()
  } else if (key === 'Backspace') document.execCommand('delete')
  else if (key === 'Enter' || key.length === 1) document.execCommand('insertText', false, key.replace('Enter', '\n'))
}

async function replay(): Promise<void> {
  replaying = true
  while (waiting.length > 0) {
    await tick()
    const awaited = [...changes, ...(isWriting() ? [] : readings)]
    if (awaited.length > 0) await Promise.allSettled(awaited)
    else for (const event of waiting.splice(0, 1)) press(event)
    await nextTask()
  }
  replaying = false
}

function keyed(event: KeyboardEvent): void {
  if (!event.isTrusted || event.isComposing || questions > 0 || changes.size + waiting.length === 0) return
  const { key, ctrlKey, metaKey, altKey } = event
  if (key === 'Escape' || key === 'Tab') return dropWaitingKeys()
  const ours = (ctrlKey || metaKey) && !altKey ? /^[kyz]$/i : /^(.|Enter|Backspace|Arrow\w+)$/
  if (!ours.test(key)) return
  event.preventDefault()
  event.stopImmediatePropagation()
  if (!event.repeat) waiting.push(event)
  if (!replaying) void replay()
}

export function keepKeysInOrder(): void {
  addEventListener('keydown', keyed, true)
  addEventListener('mousedown', dropWaitingKeys, true)
}

// Some choices fill in a form asynchronously. They run in order, and a dialog waits for them before it is sent.
let lastFill: Promise<unknown> = Promise.resolve()

export function filling(fill: () => Promise<unknown>): void {
  lastFill = lastFill.then(fill).catch(reportError)
}

export function filled(): Promise<unknown> {
  return lastFill
}
