import { LIMITS, megabytes } from '../../../core/words'
import { request } from '../host.svelte'
import { givenOf, type Source } from '../input/files'
import { nameOf } from '../notes/name'
import { reading } from '../notes/reading.svelte'
import { keepEach, type Arrival, type Outcome } from './keep-each'

export const EXTENSION = /\.(md|markdown|mdown|txt)$/i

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
      const given = await givenOf(file)
      if (typeof given === 'string') return given
      const read = await request('readText', given)
      return read.ok
        ? { type: 'notes.set', id, name, text: read.value }
        : `${file.name} is left out. ${read.error.message}`
    },
  }
}

export function keepNotes(sources: Source[]): Promise<Outcome[]> {
  // The reader loads while the first note is saved.
  void import('../notes/Reader.svelte')
  const arrivals = sources.map((source) => (typeof source === 'string' ? pasted(source) : dropped(source)))
  return keepEach('notes', arrivals, (id) => reading.turnTo(id, id === reading.note?.id ? reading.section : 0))
}
