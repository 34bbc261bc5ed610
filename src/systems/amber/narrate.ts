// Any Amber number gives away an attribute, so players get the story alone, even of their own sorcerers.
import { lengthWords } from '../../core/time/calendar'
import type { Spotlight, Voice, Words } from '../../core/campaign/entry'
import { sumWords } from '../../core/dice/sum'
import { capital, numeral, present } from '../../core/words'
import type { Fact } from './facts'
import { BLOWS, nameIn, narrateCast, powerWords } from './narrate-cast'

export function narrate(fact: Fact, voice: Voice): Words {
  const { name } = voice
  const gm = voice.audience === 'gm'
  const spell = 'spell' in fact && 'seen' in fact.spell ? fact.spell[gm ? 'title' : 'seen'] : ''
  const say = (story: string, ...details: (string | false)[]): Words => ({
    story,
    details: gm ? present(...details) : [],
  })
  const large = (verdict: string, tone: Spotlight['tone'], words: Words): Words => ({
    ...words,
    spotlight: { caption: name, verdict, tone, roll: null, note: words.story },
  })

  switch (fact.type) {
    case 'cast':
      return narrateCast(fact, voice)
    case 'judged': {
      const verdict = { full: 'A telling blow', partial: 'A glancing blow', none: 'A miss' }[fact.verdict]
      const story = `${capital(fact.blow)} ${BLOWS[fact.verdict]} ${nameIn(voice, fact.target)}.`
      return large(verdict, fact.verdict === 'none' ? 'bad' : 'good', say(story))
    }
    case 'hanging':
      return say(
        `${name} sets about hanging “${fact.name}”.`,
        `On ${fact.rack}, drawing on ${fact.source}`,
        `${lengthWords(fact.time.total)}: ${sumWords(fact.time)}`,
      )
    case 'hung':
      return say(`${name} has hung “${fact.name}”.`, `On ${fact.rack}`)
    case 'shattering': {
      const { release, against, succeeded, energy } = fact
      const words = say(
        succeeded ? `${name} shatters ${spell}, and both spells burst.` : `${name} fails to shatter ${spell}.`,
        `Power ${numeral(release.power.total)} against ${numeral(against)}${succeeded ? `, releasing ${energy}` : ''}`,
        powerWords(release),
      )
      return succeeded ? large('The spell shatters', 'good', words) : large('The spell stands', 'bad', words)
    }
    case 'unraveling': {
      const words = say(
        `${name} sets about unraveling ${spell}.`,
        `Circle ${fact.circle} · ${lengthWords(fact.minutes)}`,
      )
      return large('The unraveling begins', 'plain', words)
    }
    case 'unraveled': {
      const words = say(
        `${name} ${fact.succeeded ? 'unravels' : 'fails to unravel'} ${spell}.`,
        `${sumWords(fact.skill)} = ${numeral(fact.skill.total)} against ${numeral(fact.against)}`,
      )
      return fact.succeeded ? large('The spell comes apart', 'good', words) : large('The spell stands', 'bad', words)
    }
    case 'too-late':
      return say(`${name} finds nothing left of ${spell} to unravel.`)
    case 'dispelled':
      return large('The spell is dispelled', 'good', say(`${name} dispels ${spell}.`))
    case 'bookkeeping':
      return say(fact.story, ...fact.details)
  }
}
