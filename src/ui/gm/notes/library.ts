// The notes' texts, read from the host when first wanted.
import type { Note } from '../../../core/notes/note'
import { comparable } from '../../../core/words'
import { ask, host } from '../host.svelte'
import { outlineOf, type Outline } from './markdown'

export class NoteText {
  #outline: Outline | undefined
  #comparable: string | undefined

  constructor(readonly text: string) {}

  get outline(): Outline {
    return (this.#outline ??= outlineOf(this.text))
  }

  get comparable(): string {
    return (this.#comparable ??= comparable(this.text))
  }
}

/** By body. */
const texts = new Map<string, Promise<NoteText>>()

export function textOf({ body }: Note): Promise<NoteText> {
  let text = texts.get(body)
  if (text) return text
  const current = new Set(host.campaign.notes.map((note) => note.body))
  for (const old of texts.keys()) if (!current.has(old)) texts.delete(old)
  text = ask({ type: 'note-text', body }).then((answer) => {
    if (answer.ok) return new NoteText(answer.value)
    texts.delete(body)
    throw new Error(answer.error.message)
  })
  texts.set(body, text)
  return text
}

export interface Found {
  note: Note
  section: number
  title: string
}

/** The sections that hold every word typed. Those with them in their heading come first. */
export async function searchNotes(typed: string, most: number): Promise<Found[]> {
  const words = comparable(typed).trim().split(/\s+/)
  const holdsAll = (text: string): boolean => words.every((word) => text.includes(word))
  const named: Found[] = []
  const others: Found[] = []
  for (const note of host.campaign.notes) {
    if (named.length + others.length >= most) break
    const text = await textOf(note)
    if (!holdsAll(text.comparable)) continue
    for (const [section, { title, source }] of text.outline.sections.entries())
      if (holdsAll(comparable(source))) (holdsAll(comparable(title)) ? named : others).push({ note, section, title })
  }
  return [...named, ...others].slice(0, most)
}
