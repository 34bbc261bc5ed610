import { folded } from '../time/phrase'
import { plainMonth, type Month } from './calendar'

/** Returns a function that makes unique ids from names, so that two calendars give a shared month the same id. */
export function idMaker(taken: Iterable<string> = []): (name: string) => string {
  const used = new Set(taken)
  return (name) => {
    const words = folded(name).match(/[\p{L}\p{N}]+/gu) ?? ['item']
    const stem = [...words.join('-')].slice(0, 24).join('')
    let id = stem
    for (let nth = 2; used.has(id); nth++) id = `${stem}-${nth}`
    used.add(id)
    return id
  }
}

/**
 * Months from a typed list. An existing month keeps its id and rules. It is matched by name or, if the list's length is
 * unchanged, by position, as a rename.
 */
export function relisted(old: readonly Month[], typed: readonly { name: string; days: number }[]): Month[] {
  const left = new Set(old)
  const claim = (month: Month | undefined): Month | undefined => (month && left.delete(month) ? month : undefined)
  const named = typed.map(({ name }) => claim([...left].find((month) => folded(month.name) === folded(name))))
  const newId = idMaker(old.map(({ id }) => id))
  return typed.map(({ name, days }, index) => {
    const kept = named[index] ?? (typed.length === old.length ? claim(old[index]) : undefined)
    return kept ? { ...kept, name, days } : plainMonth(newId(name), name, days)
  })
}
