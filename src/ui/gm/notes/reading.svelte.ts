import type { Note } from '../../../core/notes/note'
import { openLater } from '../dialogs/overlays.svelte'
import { host } from '../host.svelte'
import { DraftSlot } from '../input/drafts.svelte'
import { chooseNotes } from '../selection.svelte'

interface Place {
  note: string
  /** Its index in the note's outline. */
  section: number
}

/** Where the GM is in the notes. It is kept as a draft is, so it outlasts a restart. */
class Reading {
  #turns = $state(0)

  readonly #place = $derived.by(() => {
    void [this.#turns, host.app.file]
    return new DraftSlot<Place>(['reading']).read()
  })

  readonly note = $derived(host.campaign.notes.find(({ id }) => id === this.#place?.note) ?? host.campaign.notes[0])
  readonly section = $derived(this.#place && this.#place.note === this.note?.id ? this.#place.section : 0)

  turnTo(note: string, section = 0): void {
    new DraftSlot<Place>(['reading']).write({ note, section })
    this.#turns++
    chooseNotes()
  }
}
export const reading = new Reading()

/** Null begins a new note. The cursor starts at `heading`. */
export function editNote(note: Note | null, text = '', heading = ''): void {
  openLater(import('./Editor.svelte'), { note, text, heading, added: (id: string) => reading.turnTo(id) })
}
