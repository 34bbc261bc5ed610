import { deepCopy } from '../../core/campaign/campaign'
import type { Change } from '../contract'

type Fields = Record<string, unknown>

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** An item is known by its id if it has one, so that a list which gains a line at its head is not sent again. */
const keyOf = (item: unknown, index: number): unknown => (isFields(item) ? item.id : undefined) ?? index

function itemsChanged(last: unknown[], next: unknown[]): Change | undefined {
  let places: Map<unknown, number> | undefined
  const items = next.map((item, index) => {
    const key = keyOf(item, index)
    const inPlace = index < last.length && keyOf(last[index], index) === key
    const from = inPlace ? index : (places ??= new Map(last.map((old, at) => [keyOf(old, at), at]))).get(key)
    if (from === undefined) return { change: { is: item } }
    const change = changeBetween(last[from], item)
    return change ? { from, change } : from
  })
  return items.length === last.length && items.every((item, index) => item === index) ? undefined : { items }
}

function fieldsChanged(last: Fields, next: Fields): Change | undefined {
  const [before, keys] = [Object.keys(last), Object.keys(next)]
  if (before.length !== keys.length || keys.some((key, index) => key !== before[index])) return { is: next }
  const fields: [string, Change][] = []
  for (const key of keys) {
    const change = changeBetween(last[key], next[key])
    if (change) fields.push([key, change])
  }
  return fields.length > 0 ? { fields } : undefined
}

/** What a page that holds `last` needs in order to have `next`, or undefined if nothing. Neither may be altered later. */
export function changeBetween(last: unknown, next: unknown): Change | undefined {
  if (Object.is(last, next)) return undefined
  if (Array.isArray(last) && Array.isArray(next)) return itemsChanged(last, next)
  return isFields(last) && isFields(next) ? fieldsChanged(last, next) : { is: next }
}

/** Sends a player's page its first view whole, and then what changes. Only the views' bytes decide what is sent. */
export function byChanges(show: (change: Change) => void): (view: unknown) => void {
  let last: unknown
  return (view) => {
    const next = deepCopy(view)
    show(changeBetween(last, next) ?? { is: next })
    last = next
  }
}
