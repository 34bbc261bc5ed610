import { lengthWords, momentWords } from './time/calendar'
import { lookUp, type Campaign, type Clock, type Sorcerer } from './campaign'
import type { Pool, Voice, Words } from './entry'
import type { FreeRoll } from './dice/roll-phrase'
import { mayKnowPool } from './telling'
import type { Timer } from './timer'
import { listed, numeral, present, sentence } from './words'

export interface Downtime {
  type: 'downtime'
  from: number
  to: number
  /** A return is `secret` if its sorcerer was hidden then: revealing them reveals none of their past. */
  returns: { sorcerer: string; gained: number; pool: Pool; secret: boolean }[]
}

/** How things stood, so that an old session's log can end as it did then. */
export interface SessionEnd {
  type: 'session-ended'
  number: number
  state: { clock: Clock; sorcerers: Record<string, Sorcerer>; timers: Record<string, Timer> }
}

export type TimerEnding = 'ran-out' | 'ended' | 'dropped' | 'broken' | 'ripened' | 'reminded'

export type CoreFact =
  | Downtime
  | SessionEnd
  | { type: 'note'; text: string }
  | { type: 'roll'; label: string; roll: FreeRoll }
  | { type: 'table-roll'; table: string; result: number; text: string }
  | { type: 'sorcerer'; change: 'joined' | 'left' | 'revealed' }
  | { type: 'edited'; changes: string[] }
  | { type: 'scene'; name: string; ended: boolean }
  | { type: 'timer-set'; title: string; lasts: string; changed: boolean }
  | { type: 'timer-ended'; title: string; how: TimerEnding }
  | { type: 'anchor-broken'; anchor: string }
  | { type: 'bookkeeping'; text: string }

const ENDINGS: Record<TimerEnding, (title: string) => string> = {
  'ran-out': (title) => `“${title}” runs out.`,
  ended: (title) => `“${title}” ends.`,
  dropped: (title) => `“${title}” is let go.`,
  broken: (title) => `“${title}” ends with its anchor.`,
  ripened: (title) => `“${title}” ripens.`,
  reminded: (title) => `Reminder: ${sentence(title)}`,
}

const COMINGS = { joined: 'joins the story', left: 'leaves the story', revealed: 'is revealed' }

export function narrateCore(campaign: Campaign, fact: CoreFact, voice: Voice): Words {
  const say = (story: string, ...details: (string | false)[]): Words => ({ story, details: present(...details) })
  switch (fact.type) {
    case 'note':
    case 'bookkeeping':
      return say(fact.text)
    case 'roll': {
      const { formula, working, total, dice } = fact.roll
      const roll = { dice: dice.slice(0, 12), sum: '', total: numeral(total), against: '' }
      return {
        ...say(`${fact.label || 'Rolled'}: ${numeral(total)}.`, `${formula}: ${working} = ${numeral(total)}`),
        spotlight: { caption: formula, verdict: fact.label, tone: 'plain', roll, note: '' },
      }
    }
    case 'table-roll':
      return say(sentence(fact.text), `${fact.table}: ${fact.result}`)
    case 'sorcerer':
      return say(`${voice.name} ${COMINGS[fact.change]}.`)
    case 'edited':
      return say(`${voice.name}’s sheet changes.`, fact.changes.join(' · '))
    case 'scene':
      return say(fact.ended ? `The scene ends${fact.name && `: ${fact.name}`}.` : sentence(`Scene: ${fact.name}`))
    case 'timer-set':
      return say(`“${fact.title}” ${fact.changed ? 'is changed' : 'begins'}.`, voice.numbers && fact.lasts)
    case 'timer-ended':
      return say(ENDINGS[fact.how](fact.title))
    case 'anchor-broken':
      return say(`An anchor breaks: ${sentence(fact.anchor)}`)
    case 'session-ended':
      return say(`Session ${fact.number} ends.`)
    case 'downtime': {
      const returns = fact.returns
        .filter(({ secret }) => !secret || voice.audience === 'gm')
        .filter(({ sorcerer }) => mayKnowPool(campaign, lookUp(campaign.sorcerers, sorcerer), voice.audience))
        .map(
          ({ sorcerer, gained, pool }) =>
            `${voice.nameOf(sorcerer)} +${gained} ${pool.unit} (${numeral(pool.current)})`,
        )
      return say(
        `Time passes: ${lengthWords(fact.to - fact.from)}, to ${momentWords(voice.calendar, fact.to)}.`,
        listed(returns),
      )
    }
  }
}
