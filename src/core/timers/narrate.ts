import { say, type Words } from '../game/wording'
import type { SeenCoreFact, TimerEnding } from '../journal/facts'
import type { Who } from '../secrecy/readers'
import { listed, quoted, sentence } from '../words'

const ENDINGS: Record<Exclude<TimerEnding, 'reminded'>, string> = {
  'ran-out': 'runs out',
  ended: 'ends',
  dropped: 'is let go',
  broken: 'ends with its anchor',
  ripened: 'takes effect',
}

const STARTS = {
  working: 'begins',
  rite: 'begins',
  ripening: 'will take effect later',
  reminder: 'is set as a reminder',
}

function timerWords(
  { title, on, targeted }: { title: string; on: Who[]; targeted: boolean },
  does: string,
): string | null {
  if (targeted && on.length === 0) return null
  return `${quoted(title)}${targeted ? ` on ${listed(on.map(({ name }) => name))}` : ''} ${does}.`
}

export function narrateTimer(fact: Extract<SeenCoreFact, { type: `timer-${string}` }>): Words | null {
  if (fact.type === 'timer-ended') {
    const story = fact.how === 'reminded' ? `Reminder: ${sentence(fact.title)}` : timerWords(fact, ENDINGS[fact.how])
    return story ? say(story) : null
  }
  const story = timerWords(fact, fact.type === 'timer-set' ? STARTS[fact.purpose ?? 'working'] : 'is changed')
  return story ? say(story, [fact.lasts]) : null
}
