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
  },
  (tx, { id = tx.newId(), name, text }) => {
    const { notes } = tx.campaign
    const was = lookUp(notes, id)
    if (!was && Object.keys(notes).length >= LIMITS.notes)
      refuse('limit', `A campaign keeps at most ${LIMITS.notes} notes. Remove some first.`)
    const body = keepBlob(tx, text, was?.body)
    notes[id] = { id, name, order: was?.order ?? nextOrder(notes), body, ticks: {} }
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
