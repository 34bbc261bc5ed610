import * as z from 'zod'
import { keepBlob } from '../campaign/blobs'
import { lookUp, nextOrder } from '../campaign/campaign'
import * as field from '../fields'
import { command, query } from '../game/action'
import type { World } from '../game/game'
import { refuse } from '../refusal'
import { LIMITS, megabytes } from '../words'
import type { Note } from './note'

function noteIn({ campaign }: World, id: string): Note {
  return lookUp(campaign.notes, id) ?? refuse('not-found', `"note" names "${id}", which is not among the notes.`)
}

/** Each task's offset, by its line and by how many like it came before. */
function tasksIn(text: string): Map<string, number> {
  const seen = new Map<string, number>()
  return new Map(
    [...text.matchAll(/(?<=\[).\].*/g)].map(({ 0: line, index }) => {
      seen.set(line, (seen.get(line) ?? 0) + 1)
      return [`${seen.get(line)} ${line}`, index]
    }),
  )
}

/** The note's ticks, moved to where the same tasks are in a newer text. */
function ticksIn(text: string, { body, ticks }: Note, { history }: World): Note['ticks'] {
  const now = tasksIn(text)
  return Object.fromEntries(
    [...tasksIn(history.blob(body) ?? '')].flatMap(([task, at]) =>
      at in ticks && now.has(task) ? [[now.get(task), ticks[at]]] : [],
    ),
  )
}

const set = command(
  'notes.set',
  'Keep notes',
  {
    id: field.id.optional().describe('Of a note already kept, to replace it'),
    name: field.name,
    text: z
      .string()
      .max(LIMITS.noteBytes, `must be at most ${megabytes(LIMITS.noteBytes)}: split it into several notes`)
      .describe('Markdown, for the GM alone'),
    keepTicks: z.boolean().default(true).describe('Tasks that are unchanged stay as they were ticked'),
  },
  (tx, { id = tx.newId(), name, text, keepTicks }) => {
    const { notes } = tx.campaign
    const was = lookUp(notes, id)
    if (!was && Object.keys(notes).length >= LIMITS.notes)
      refuse('limit', `A campaign keeps at most ${LIMITS.notes} notes. Remove some first.`)
    const ticks = was && keepTicks ? ticksIn(text, was, tx) : {}
    const body = keepBlob(tx, text, was?.body)
    notes[id] = { id, name, order: was?.order ?? nextOrder(notes), body, ticks }
    return { id }
  },
)

const tick = command(
  'notes.tick',
  'Tick a task',
  {
    note: field.id,
    at: field.whole(1, LIMITS.noteBytes).describe('The offset in its text of the mark between [ and ]'),
    done: z.boolean().default(true),
  },
  (tx, { note, at, done }) => {
    const { body, ticks } = noteIn(tx, note)
    if (!/^\[.\]$/.test(tx.history.blob(body)?.slice(at - 1, at + 2) ?? ''))
      refuse('invalid', `"at" must be the place of a task’s mark, and there is none at ${at}.`)
    ticks[at] = done
  },
)

const remove = command('notes.remove', 'Remove a note', { note: field.id }, (tx, { note }) => {
  delete tx.campaign.notes[noteIn(tx, note).id]
})

export const NOTE_COMMANDS = [set, tick, remove]

/** A body never changes, so a page may keep what it has read. */
export const noteText = query(
  'note-text',
  { body: field.id },
  ({ history }, { body }) => history.blob(body) ?? refuse('not-found', 'That note is no longer in the campaign.'),
)
