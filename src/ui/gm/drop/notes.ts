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

/** Only the host can tell the other encodings apart. */
async function textOf(file: File): Promise<string | null> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer())
  } catch {
    const given = await givenOf(file)
    const answer = typeof given === 'string' ? null : await request('readText', given)
    return answer?.ok ? answer.value : null
  }
}

function dropped(file: File): Arrival {
  return {
    name: file.name.replace(EXTENSION, '') || file.name,
    isFile: true,
    async read(name, id) {
      if (file.size > LIMITS.noteBytes) return tooLong(file.name)
      const text = await textOf(file)
      if (text === null || text.includes('\0')) return `${file.name} cannot be read as text.`
      return { type: 'notes.set', id, name, text }
    },
  }
}

export function keepNotes(sources: Source[]): Promise<Outcome[]> {
  // The reader loads while the first note is saved.
  void import('../notes/Reader.svelte')
  const arrivals = sources.map((source) => (typeof source === 'string' ? pasted(source) : dropped(source)))
  return keepEach('notes', arrivals, (id) => reading.turnTo(id, id === reading.note?.id ? reading.section : 0))
}
