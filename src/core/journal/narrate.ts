import { say, type Voice, type Words } from '../game/wording'
import { lengthWords, momentWords } from '../time/calendar'
import type { Who } from '../viewers/readers'
import { count, listed, numeral, quoted, sentence, signed } from '../words'
import type { SeenCoreFact, TimerEnding } from './facts'
import { narrateEvents } from './narrate-events'
import { affectedWords, healthWords, progressWords } from './narrate-fight'

const ENDINGS: Record<Exclude<TimerEnding, 'reminded'>, string> = {
  'ran-out': 'runs out',
  ended: 'ends',
  dropped: 'is let go',
  broken: 'ends with its anchor',
  ripened: 'ripens',
}

const STARTS = { working: 'begins', rite: 'begins', ripening: 'is left to ripen', reminder: 'is set as a reminder' }

/** Of one, and of a mob. */
const COMINGS = {
  joined: ['joins the story', 'join the story'],
  left: ['leaves the story', 'leave the story'],
  revealed: ['is revealed', 'are revealed'],
} as const

function timerWords(
  { title, on, targeted }: { title: string; on: Who[]; targeted: boolean },
  does: string,
): string | null {
  if (targeted && on.length === 0) return null
  return `${quoted(title)}${targeted ? ` on ${listed(on.map(({ name }) => name))}` : ''} ${does}.`
}

export function narrateCore(fact: SeenCoreFact, { name, many, calendar }: Voice): Words | null {
  const does = (one: string, mob: string): string => `${name} ${many ? mob : one}`
  switch (fact.type) {
    case 'note':
      return say(fact.text)
    case 'whisper': {
      const to = fact.byPlayer ? 'the GM' : listed(fact.to?.map((who) => who.name) ?? [])
      return say(`${fact.byPlayer ? name : 'The GM'} whispers${to && ` to ${to}`}: ${fact.text}`)
    }
    case 'bookkeeping':
      return say(fact.named ? name + fact.text.replace(/^(?![’:])/, ' ') : fact.text, fact.details)
    case 'roll': {
      const { formula, working, total, dice } = fact.roll
      return say(`${fact.label || 'Rolled'}: ${numeral(total)}.`, [`${formula}: ${working} = ${numeral(total)}`], {
        caption: formula,
        verdict: fact.label,
        roll: { dice: dice.slice(0, 12), sum: '', total: numeral(total), against: '' },
      })
    }
    case 'table-roll':
      return say(sentence(fact.text), [`${fact.table}: ${fact.result}`])
    case 'character':
      return say(`${name} ${COMINGS[fact.change][many ? 1 : 0]}.`)
    case 'edited':
      return say(`${name}’s sheet changes.`, [fact.changes.join(' · ')])
    case 'scene':
      return say(sentence(`Scene: ${fact.name}`))
    case 'scene-ended':
      return say(`The scene ends${fact.scene ? `: ${fact.scene.name}` : ''}.`)
    case 'timer-set':
    case 'timer-changed': {
      const story = timerWords(fact, fact.type === 'timer-set' ? STARTS[fact.purpose ?? 'working'] : 'is changed')
      return story ? say(story, [fact.lasts]) : null
    }
    case 'timer-ended': {
      const story = fact.how === 'reminded' ? `Reminder: ${sentence(fact.title)}` : timerWords(fact, ENDINGS[fact.how])
      return story ? say(story) : null
    }
    case 'health':
      return healthWords(fact)
    case 'affected':
      return affectedWords(fact)
    case 'progress':
      return progressWords(fact)
    case 'pool':
      return say(`${name}’s store of ${fact.unit} changes.`, [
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
    case 'downtime': {
      const returns = fact.returns.flatMap(({ character, gained, pool }) =>
        pool ? `${character.name} +${gained} ${pool.unit} (${numeral(pool.current)})` : [],
      )
      return say(`Time passes: ${lengthWords(fact.to - fact.from)}, to ${momentWords(calendar, fact.to)}.`, [
        listed(returns),
      ])
    }
  }
}
