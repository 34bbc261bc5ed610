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

/** Only the host can tell the other encodings apart. */
async function textOf(file: File): Promise<string | null> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer())
  } catch {
    const base64 = await base64Of(file)
    const answer = base64 === null ? null : await request('readText', base64)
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
