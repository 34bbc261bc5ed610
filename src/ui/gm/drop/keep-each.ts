// For the kinds that need no preview. Each file is an undo step of its own, and replaces its older copy.
import { LIMITS, megabytes } from '../../../core/words'
import type { AnyCommand } from '../../../host/games/rulebook'
import { notify } from '../dialogs/notices.svelte'
import { act, host, request } from '../host.svelte'
import { givenOf, type Source } from '../input/files'
import { redrawn } from '../input/redraw'
import { nameOf } from '../notes/name'
import { reading } from '../notes/reading.svelte'
import { chooseNotes } from '../selection.svelte'

export interface Outcome {
  text: string
  refused?: boolean
}

export const refusal = (text: string): Outcome => ({ text, refused: true })

const REFUSALS_TOLD = 3

export function tell(outcomes: Outcome[]): void {
  const { kept = [], refused = [] } = Object.groupBy(outcomes, (one) => (one.refused ? 'refused' : 'kept'))
  const told = refused.slice(0, REFUSALS_TOLD).map(({ text }) => text)
  if (refused.length > told.length) told.push(`${refused.length - told.length} more are left out.`)
  if (kept.length > 0) notify(kept.map(({ text }) => text).join(' '))
  if (told.length > 0) notify(told.join(' '), 'refusal')
}

interface Arrival {
  name: string
  /** Only a file can be a newer copy: two things that were pasted may well get one name. */
  isFile: boolean
  /** The command that keeps it under this id, or why there is none. */
  read(name: string, id: string | undefined): Promise<AnyCommand | string>
}

/** `first` hears of the first that is kept, while the rest are still to come. */
async function keepEach(
  kind: 'notes' | 'pictures',
  arrivals: Arrival[],
  first?: (id: string) => void,
): Promise<Outcome[]> {
  const ids: string[] = []

  async function keep({ name: given, isFile, read }: Arrival): Promise<Outcome> {
    const name = given.normalize().replace(/\s+/g, ' ').slice(0, LIMITS.name).trim()
    const held: { id: string; name: string }[] = host.campaign[kind]
    // Two of one name in one drop are from two folders, and neither is the other's newer copy.
    const older = isFile ? held.find((one) => one.name === name && !ids.includes(one.id)) : undefined
    if (!older && held.length >= LIMITS[kind])
      return refusal(`${name} is left out: a campaign keeps at most ${LIMITS[kind]} ${kind}.`)
    const command = await read(name, older?.id)
    if (typeof command === 'string') return refusal(command)
    const answer = await act(command, false)
    if (!answer.ok) return refusal(`${name} is left out. ${answer.error.message}`)
    const { id } = answer.value.result as { id: string }
    if (ids.push(id) === 1) first?.(id)
    return { text: older ? `${name} replaces its older copy. Undo brings that back.` : `${name} is kept.` }
  }

  const outcomes: Outcome[] = []
  for (const arrival of arrivals) outcomes.push(await keep(arrival))
  if (ids.length <= 2) return outcomes
  return [{ text: `${ids.length} ${kind} are kept.` }, ...outcomes.filter(({ refused }) => refused)]
}

const LONGEST_SIDE = 2_560

function arrivalOf(file: File): Arrival {
  return {
    name: file.name || 'Pasted picture',
    isFile: file.name !== '',
    async read(name, id) {
      const drawn = await redrawn(file, (width, height) => {
        // A drawing has no size of its own.
        const scale = Math.min(file.type === 'image/svg+xml' ? Infinity : 1, LONGEST_SIDE / Math.max(width, height))
        return { x: 0, y: 0, width, height, scale }
      })
      return 'fault' in drawn ? drawn.fault : { type: 'picture.add', id, name, data: drawn.data }
    },
  }
}

export function keepPictures(files: File[]): Promise<Outcome[]> {
  return keepEach('pictures', files.map(arrivalOf), chooseNotes)
}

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
