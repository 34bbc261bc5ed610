import type { Generators } from '../moves'

/** Secret whispers go to each game's second player, whose own seat the twin campaigns do not compare. */
export const isConfidant = (id: string) => id.endsWith('-second')

export default {
  'journal.whisper'({ view, pick, secret }) {
    const players = view.characters.filter(({ id, role }) => role === 'player' && (!secret || isConfidant(id)))
    if (players.length === 0) return null
    return { to: [pick.of(players).id, pick.of(players).id], text: `${secret ? 'Nemesis' : 'Psst'} ${pick.int(1, 99)}` }
  },
} satisfies Generators
