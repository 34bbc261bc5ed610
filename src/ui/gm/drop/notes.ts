import { LIMITS, megabytes } from '../../../core/words'
import { request } from '../host.svelte'
import { base64Of, type Source } from '../input/files'
import { nameOf } from '../notes/name'
import { reading } from '../notes/reading.svelte'
import { keepEach, type Arrival } from './keep-each'
import type { Kind } from './kind'

const EXTENSION = /\.(md|markdown|mdown|txt)$/i

const tooLong = (what: string): string => `${what} is over ${megabytes(LIMITS.noteBytes)}. Split it into several notes.`

function pasted(text: string): Arrival {
  return {
    name: nameOf(text),
    isFile: false,
    read: async (name) => (text.length > LIMITS.noteBytes ? tooLong('That text') : { type: 'notes.set', name, text }),
  }
}

function dropped(file: File): Arrival {
  return {
    name: file.name.replace(EXTENSION, '') || file.name,
    isFile: true,
    async read(name, id) {
      if (file.size > LIMITS.noteBytes) return tooLong(file.name)
      const base64 = await base64Of(file)
      if (base64 === null) return `${file.name} could not be read.`
      const answer = await request('readText', base64)
      if (!answer.ok) return `${file.name} is left out. ${answer.error.message}`
      return answer.value.includes('\0')
        ? `${file.name} is not text.`
        : { type: 'notes.set', id, name, text: answer.value }
    },
  }
}

export const notes: Kind = {
  name: 'notes in Markdown',
  claims: (source) => typeof source === 'string' || EXTENSION.test(source.name),
  take(sources: Source[]) {
    // The reader loads while the first note is saved.
    void import('../notes/Reader.svelte')
    const arrivals = sources.map((source) => (typeof source === 'string' ? pasted(source) : dropped(source)))
    return keepEach('notes', arrivals, (id) => reading.turnTo(id, id === reading.note?.id ? reading.section : 0))
  },
}
