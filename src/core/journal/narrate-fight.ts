import { say, type Words } from '../game/wording'
import type { Who } from '../viewers/readers'
import { dotted, listed, numeral, present, signed } from '../words'
import type { SeenCoreFact } from './facts'

type Seen<Type> = Extract<SeenCoreFact, { type: Type }>

/** "Brann and Ghoul are". */
function are(who: Who[]): string {
  return `${listed(who.map(({ name }) => name))} ${who.length > 1 || who[0]?.many ? 'are' : 'is'}`
}

export function healthWords({ heals, from, working, changes }: Seen<'health'>): Words | null {
  if (changes.length === 0) return null
  const turned = changes.flatMap(({ character, turned, seenToTurn }) => (turned || seenToTurn ? character : []))
  const story = present(
    `${are(changes.map(({ character }) => character))} ${heals ? 'healed' : 'wounded'}${from && ` by ${from}`}.`,
    turned.length > 0 && `${are(turned)} ${heals ? 'up again' : 'down'}.`,
  )
  const numbers = changes.map(({ character, amount, health }) => {
    const left = health ? ` (${numeral(health.current)} of ${health.max})` : ''
    return amount !== undefined && `${character.name} ${signed(heals ? amount : -amount)}${left}`
  })
  return say(story.join(' '), [dotted(...numbers), working])
}

export function affectedWords({ on, title, names, text }: Seen<'affected'>): Words | null {
  if (on.length === 0) return null
  const how = listed(present(title, ...names))
  return say(`${are(on)} affected${how && `: ${how}`}.`, [text])
}

export function progressWords({ change, name, filled, segments }: Seen<'progress'>): Words {
  const does = { set: 'is on the clock', filled: 'draws nearer', emptied: 'is set back', removed: 'is off the clock' }
  const full = change === 'filled' && filled === segments
  return say(`“${name}” ${full ? 'comes to pass' : does[change]}.`, [`${filled} of ${segments}`])
}
