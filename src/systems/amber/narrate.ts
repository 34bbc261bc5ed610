import { sumWords } from '../../core/dice/sum'
import { say, type Detail, type Spotlight, type Voice, type Words } from '../../core/game/wording'
import { lengthWords } from '../../core/time/minutes'
import { numeral } from '../../core/words'
import type { SeenFact, StandingSpell } from './facts'
import { BLOWS, narrateCast, powerWords } from './narrate-cast'
import { NAMELESS, type Judgment } from './words'

export function numberWords({ power, skill, circle }: Pick<StandingSpell, 'power' | 'skill' | 'circle'>): string {
  return `Power ${numeral(power)} · Sorcery + Psyche ${numeral(skill)} · Circle ${circle}`
}

function mentionWords({ title, seen, felt }: Extract<SeenFact, { type: 'too-late' }>['spell']): string {
  const name = title ?? seen?.title
  return name ? `“${name}”` : felt ? `the spell behind “${felt.effect}”` : 'a spell'
}

const BLOW_HEADLINES: Record<Judgment, string> = { full: 'A telling blow', partial: 'A glancing blow', none: 'A miss' }

export function narrate(fact: SeenFact, { name }: Voice): Words | null {
  const spotlit = (verdict: string, tone: Spotlight['tone'], story: string, ...details: Detail[]): Words =>
    say(story, details, { caption: name, verdict, tone, note: story })
  const blow = (what: string, verdict: Judgment, who: string): Words =>
    spotlit(BLOW_HEADLINES[verdict], verdict === 'none' ? 'bad' : 'good', `${what} ${BLOWS[verdict]} ${who}.`)

  switch (fact.type) {
    case 'cast':
      return narrateCast(fact, name)
    case 'judged':
      return blow(fact.blow, fact.verdict, fact.character?.name ?? NAMELESS)
    case 'backlash': {
      const who = fact.character?.name ?? fact.thing ?? (fact.seen && (fact.seen.character?.name ?? NAMELESS))
      return who ? blow('The backlash', fact.verdict, who) : null
    }
    case 'hanging':
      return say(`${name} sets about hanging “${fact.name}”.`, [
        fact.rack && `On ${fact.rack}${fact.source === fact.rack ? '' : `, drawing on ${fact.source}`}`,
        fact.time && `${lengthWords(fact.time.total)}: ${sumWords(fact.time)}`,
      ])
    case 'hung':
      return say(`${name} has hung “${fact.name}”.`, [fact.rack && `On ${fact.rack}`])
    case 'shattering': {
      const { release, against = 0, succeeded, energy } = fact
      const details = release && [
        `Power ${numeral(release.power.total)} against ${numeral(against)}${succeeded ? `, releasing ${energy}` : ''}`,
        powerWords(release.power, release.source),
      ]
      const spell = mentionWords(fact.spell)
      return succeeded
        ? spotlit('The spell shatters', 'good', `${name} shatters ${spell}, and both spells burst.`, ...(details ?? []))
        : spotlit('The spell stands', 'bad', `${name} fails to shatter ${spell}.`, ...(details ?? []))
    }
    case 'unraveling': {
      const time = fact.minutes !== undefined && `Circle ${fact.circle} · ${lengthWords(fact.minutes)}`
      return spotlit(
        'The unraveling begins',
        'plain',
        `${name} sets about unraveling ${mentionWords(fact.spell)}.`,
        time,
      )
    }
    case 'unraveled': {
      const { skill, against = 0 } = fact
      const contest = skill && `${sumWords(skill)} = ${numeral(skill.total)} against ${numeral(against)}`
      return fact.succeeded
        ? spotlit('The spell comes apart', 'good', `${name} unravels ${mentionWords(fact.spell)}.`, contest)
        : spotlit('The spell stands', 'bad', `${name} fails to unravel ${mentionWords(fact.spell)}.`, contest)
    }
    case 'too-late':
      return say(`${name} finds nothing left of ${mentionWords(fact.spell)} to unravel.`)
    case 'dispelled':
      return spotlit('The spell is dispelled', 'good', `${name} dispels ${mentionWords(fact.spell)}.`)
    case 'placed': {
      const on = fact.character?.name ?? fact.thing
      return say(`“${fact.name}” stands${on ? ` on ${on}` : ''}.`, [fact.numbers && numberWords(fact.numbers)])
    }
  }
}
