import type { Generators } from '../moves'

/** A secret command stars only what is secret, and writes only what is the GM's. */
const generators: Generators = {
  'journal.star'({ table, pick, secret }) {
    const lines = table.ask('journal', { limit: 12 })
    const line = pick.of(lines.filter(({ visibility }) => !secret || visibility === 'gm'))
    return line && { entry: line.id, starred: !line.starred }
  },
  'session.edit': ({ secret, pick }) => (secret ? { nextTime: 'Nemesis' } : { summary: pick.of(['', 'A long night']) }),
}

export default generators
