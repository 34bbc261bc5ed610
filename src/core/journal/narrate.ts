import { narrateEvents } from '../calendar/narrate-events'
import { totalOf } from '../dice/sum'
import { say, type Voice, type Words } from '../game/wording'
import { narrateRoll } from '../rolls/narrate'
import type { Who } from '../secrecy/readers'
import { lengthWords, momentWords } from '../time/minutes'
import { narrateTimer } from '../timers/narrate'
import { capital, count, dotted, healthFigure, listed, numeral, possessive, present, sentence, signed } from '../words'
import type { SeenCoreFact } from './facts'

/** Singular, then plural for a mob. */
const CHARACTER_CHANGES = {
  joined: ['joins the story', 'join the story'],
  left: ['leaves the story', 'leave the story'],
  revealed: ['is revealed', 'are revealed'],
} as const

/** "Asha +5 Fire (13) and Brann +2 health (9)". */
function returnsWords({ returns }: Extract<SeenCoreFact, { returns: unknown }>): string {
  return listed(
    returns.flatMap(({ character, gained, pool }) =>
      pool && gained ? `${character.name} +${gained} ${pool.unit} (${numeral(pool.current)})` : [],
    ),
  )
}

function afterName(name: string, text: string): string {
  return text.startsWith('’s') ? possessive(name) + text.slice(2) : name + text.replace(/^(?!:)/, ' ')
}

export function narrateCore(fact: SeenCoreFact, { name, many, calendar }: Voice): Words | null {
  const does = (one: string, mob: string): string => `${name} ${many ? mob : one}`
  switch (fact.type) {
    case 'note':
      return say(fact.text)
    case 'picture':
      return say(fact.caption ? `A picture: ${sentence(fact.caption)}` : 'A picture is shown.', [fact.name])
    case 'whisper': {
      const to = fact.byPlayer ? 'the GM' : listed(fact.to?.map((who) => who.name) ?? [])
      return say(`${fact.byPlayer ? name : 'The GM'} whispers${to && ` to ${to}`}: ${fact.text}`)
    }
    case 'bookkeeping':
      return say(fact.named ? afterName(name, fact.text) : fact.text, fact.details)
    case 'roll': {
      const { formula, working, total, dice } = fact.roll
      return say(
        `${fact.label || `Rolled ${formula}`}: ${numeral(total)}.`,
        [`${formula}: ${[...new Set([working, numeral(total)])].join(' = ')}`],
        {
          caption: formula,
          verdict: fact.label,
          roll: { dice: dice.slice(0, 12), sum: '', total: numeral(total), against: '' },
        },
      )
    }
    case 'table-roll':
      return say(sentence(fact.text), [`${fact.table}: ${fact.result}`])
    case 'character':
      return say(`${name} ${CHARACTER_CHANGES[fact.change][many ? 1 : 0]}.`)
    case 'edited':
      return say(`${possessive(name)} sheet changes.`, [fact.changes.join(' · ')])
    case 'scene':
      return say(sentence(`Scene: ${fact.name}`))
    case 'scene-ended':
      return say(`The scene ends${fact.scene ? `: ${fact.scene.name}` : ''}.`)
    case 'timer-set':
    case 'timer-changed':
    case 'timer-ended':
      return narrateTimer(fact)
    case 'health':
      return healthWords(fact)
    case 'affected':
      return affectedWords(fact)
    case 'progress':
      return progressWords(fact)
    case 'pool':
      return say(`${possessive(name)} store of ${fact.unit} changes.`, [
        fact.moved !== undefined && `${signed(fact.moved)} ${fact.unit}`,
      ])
    case 'fight-joined':
      return say(`${fact.again ? `${does('takes', 'take')} a new place in` : does('joins', 'join')} the fight.`, [
        typeof fact.initiative === 'number' && `Initiative ${fact.working || numeral(fact.initiative)}`,
      ])
    case 'fight-left':
      return say(`${does('leaves', 'leave')} the fight.`)
    case 'fight-ended':
      return say('The fight ends.', [fact.rounds > 0 && count(fact.rounds, 'round')])
    case 'anchor-broken':
      return say(`An anchor breaks: ${sentence(fact.anchor)}`)
    case 'session-ended':
      return say(`Session ${fact.number} ends.`)
    case 'events':
      return narrateEvents(fact, calendar)
    case 'check':
    case 'attack':
    case 'counted':
      return narrateRoll(fact, { name, many, calendar })
    case 'recovered': {
      const returns = returnsWords(fact)
      return returns ? say('The rest does them good.', [returns]) : null
    }
    case 'downtime': {
      return say(`Time passes: ${lengthWords(fact.to - fact.from)}, to ${momentWords(calendar, fact.to)}.`, [
        returnsWords(fact),
      ])
    }
  }
}

type Seen<Type> = Extract<SeenCoreFact, { type: Type }>

/** "Brann and Ghoul are". */
export function namesWithVerb(who: Who[], one = 'is', many = 'are'): string {
  return `${listed(who.map(({ name }) => name))} ${who.length > 1 || who[0]?.many ? many : one}`
}

/** Who fell to these wounds, by id and in words: "Guards lose 2 of their number", "Ogre is down". */
export function fallWords(wounds: Seen<'health'>['changes']): { fallen: Set<string>; words: string[] } {
  const harmed = [...Map.groupBy(wounds, ({ character }) => character.id).values()].flatMap((all) =>
    all.slice(0, 1).map(({ character }) => ({
      character,
      isDown: all.some(({ turned, seenToTurn }) => turned || seenToTurn),
      lost: totalOf(all.map(({ mob }) => mob?.fell ?? mob?.seenToFall ?? 0)),
    })),
  )
  const fallen = harmed.filter(({ isDown, lost }) => isDown || lost > 0)
  const down = fallen.flatMap(({ character, isDown }) => (isDown ? character : []))
  return {
    fallen: new Set(fallen.map(({ character }) => character.id)),
    words: present(
      ...fallen.map(
        ({ character, isDown, lost }) =>
          !isDown && `${namesWithVerb([character], 'loses', 'lose')} ${lost} of their number`,
      ),
      down.length > 0 && `${namesWithVerb(down)} down`,
    ),
  }
}

function healthWords({ heals, temporary, from, working, changes }: Seen<'health'>): Words | null {
  if (changes.length === 0) return null
  const { fallen, words: falls } = fallWords(heals ? [] : changes)
  const changed = changes.flatMap(({ character }) => (from || !fallen.has(character.id) ? character : []))
  const up = changes.flatMap(({ character, turned, seenToTurn }) => (heals && (turned || seenToTurn) ? character : []))
  const story = present(
    changed.length > 0 &&
      `${namesWithVerb(changed)} ${temporary ? 'given temporary health' : heals ? 'healed' : 'wounded'}${from && ` by ${from}`}`,
    ...falls,
    up.length > 0 && `${namesWithVerb(up)} up again`,
  )
  const numbers = changes.map(({ character, amount, health }) => {
    const left = health ? ` (${healthFigure(health)})` : ''
    return amount !== undefined && `${character.name} ${signed(heals ? amount : -amount)}${left}`
  })
  return say(`${story.map(capital).join('. ')}.`, [dotted(...numbers), working])
}

function affectedWords({ on, title, names, text }: Seen<'affected'>): Words | null {
  if (on.length === 0) return null
  const how = listed(present(title, ...names)) || text
  return say(`${namesWithVerb(on)} affected${how ? `: ${how}` : ''}.`, [text !== how && text])
}

function progressWords({ change, name, filled, segments }: Seen<'progress'>): Words {
  const does = { set: 'is on the clock', filled: 'draws nearer', emptied: 'is set back', removed: 'is off the clock' }
  const full = change === 'filled' && filled === segments
  return say(`“${name}” ${full ? 'comes to pass' : does[change]}.`, [`${filled} of ${segments}`])
}
