import * as z from 'zod'
import * as field from '../fields'
import { command } from '../game/action'
import type { World } from '../game/game'
import { coreFact } from '../journal/reading'
import { record } from '../journal/record'
import { momentWords } from '../time/minutes'
import { LIMITS } from '../words'
import { playedCharacterIn } from './seated'

export const whisper = command(
  'journal.whisper',
  'Whisper to some players',
  { to: z.array(field.id).min(1).max(LIMITS.sorcerers).describe('Players’ characters'), text: field.text },
  (tx, { to, text }) => {
    const heardBy = [...new Set(to.map((id) => playedCharacterIn(tx.campaign, id, 'to').id))]
    const fact = { type: 'whisper', to: heardBy, text, byPlayer: false } as const
    return { entry: record(tx, { kind: 'whisper', visibility: 'gm', heardBy, fact }).id }
  },
)

/** Like a seat's roll, it is left out of `cresset schema`, since only a seat can send it. */
export const seatWhisper = command(
  'seat.whisper',
  'Whisper to the GM',
  { seat: field.id, text: field.text.max(LIMITS.whisper) },
  (tx, { seat, text }) => {
    const { id } = playedCharacterIn(tx.campaign, seat)
    const fact = { type: 'whisper' as const, to: [], text, byPlayer: true }
    // Store no pool: this entry is not undoable, so an undo could leave its figure stale.
    delete record(tx, { kind: 'whisper', character: id, visibility: 'gm', heardBy: [id], fact }).pool
  },
  { undoable: false },
)

export interface Whisper {
  byPlayer: boolean
  when: string
  text: string
}

const WHISPERS_SHOWN = 50

/** The latest that a seat heard or said, oldest first. */
export function whispersOf({ campaign, history }: World, seat: string): Whisper[] {
  return history
    .search({ kind: 'whisper', heardBy: seat })
    .flatMap((entry) => {
      const fact = coreFact(entry)
      if (fact?.type !== 'whisper' || entry.struck) return []
      return [{ byPlayer: fact.byPlayer, when: momentWords(campaign.calendar, entry.at), text: fact.text }]
    })
    .take(WHISPERS_SHOWN)
    .toArray()
    .reverse()
}
