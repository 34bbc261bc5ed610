import type { Whisper } from '../../core/seats/whispers'

// Whispers have no ids, so the phone remembers the ones that were read by their words.
const KEY = `read ${location.pathname}`

let read = $state.raw(JSON.parse(localStorage.getItem(KEY) ?? '[]') as string[])

const fromGm = (whispers: Whisper[]): string[] => whispers.flatMap(({ byPlayer, text }) => (byPlayer ? [] : text))

export function unreadIn(whispers: Whisper[]): string[] {
  const known = [...read]
  return fromGm(whispers).filter((text) => !known.includes(text) || !known.splice(known.indexOf(text), 1))
}

export function markRead(whispers: Whisper[]): void {
  const texts = fromGm(whispers)
  read = texts
  localStorage.setItem(KEY, JSON.stringify(texts))
}
