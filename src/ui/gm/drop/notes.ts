import { LIMITS, megabytes } from '../../../core/words'
import { act, host, request } from '../host.svelte'
import { base64Of, type Source } from '../input/files'
import { nameOf } from '../notes/name'
import { reading } from '../notes/reading.svelte'
import { keepEach, keptAs, refusal, sameFile, type Kind, type Outcome } from './kind'

const EXTENSION = /\.(md|markdown|mdown|txt)$/i

async function textIn(file: File): Promise<string | Outcome> {
  const base64 = await base64Of(file)
  if (base64 === null) return refusal(`${file.name} could not be read.`)
  const answer = await request('readText', base64)
  if (!answer.ok) return refusal(`${file.name} is left out. ${answer.error.message}`)
  return answer.value.includes('\0') ? refusal(`${file.name} is not text.`) : answer.value
}

async function take(sources: Source[]): Promise<Outcome[]> {
  // The reader loads while the first note is saved.
  void import('../notes/Reader.svelte')
  const ids: string[] = []
  return keepEach(sources, 'notes', async (source) => {
    const isFile = typeof source !== 'string'
    if ((isFile ? source.size : source.length) > LIMITS.noteBytes)
      return refusal(
        `${isFile ? source.name : 'That text'} is over ${megabytes(LIMITS.noteBytes)}. Split it into several notes.`,
      )
    const text = isFile ? await textIn(source) : source
    if (typeof text !== 'string') return text
    const name = (isFile && source.name.replace(EXTENSION, '').trim().slice(0, LIMITS.name)) || nameOf(text)
    // Two files of one name in one drop are from two folders, and neither is the other's newer copy.
    const older = isFile
      ? host.campaign.notes.find((note) => sameFile(note.name, name) && !ids.includes(note.id))
      : undefined
    const answer = await act({ type: 'notes.set', id: older?.id, name, text }, false)
    if (!answer.ok) return refusal(`${name} is left out. ${answer.error.message}`)
    const { id } = answer.value.result as { id: string }
    if (ids.push(id) === 1 && id !== reading.note?.id) reading.turnTo(id)
    return keptAs(name, older)
  })
}

export const notes: Kind = {
  name: 'notes in Markdown',
  claims: (source) => typeof source === 'string' || EXTENSION.test(source.name),
  take,
}
