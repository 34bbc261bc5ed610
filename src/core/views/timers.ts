import { dateWords, DAY, lengthWords } from '../time/calendar'
import { inOrder, lookUp, type Campaign } from '../campaign'
import { visibilityNow } from '../telling'
import type { Ending, Purpose, Timer } from '../timer'
import { count, dotted, HOLD_NAMES, type Hold, type Visibility } from '../words'

interface TimeLeft {
  words: string
  /** How much of it remains, from 0 to 1. */
  share: number
  urgent: boolean
}

const OPEN_ENDED = { scene: 'scene', task: 'one task', broken: 'until broken' }

export function timeLeft({ clock, calendar }: Campaign, { ends, purpose }: Timer): TimeLeft {
  if (!('at' in ends)) return { words: OPEN_ENDED[ends.kind], share: 1, urgent: false }
  const left = Math.max(0, ends.at - (ends.kind === 'round' ? (clock.round ?? 0) : clock.minute))
  const share = left / Math.max(1, ends.at - ends.from)
  if (left === 0) return { words: ends.kind === 'round' ? 'ends this round' : 'ready', share, urgent: true }
  const far = ends.kind === 'clock' && left > DAY
  // A named date is too long for a panel.
  const dated = far && calendar.months.length === 0
  const length =
    ends.kind === 'round'
      ? count(left, 'round')
      : dated
        ? dateWords(calendar, ends.at)
        : lengthWords(far ? left - (left % DAY) : left)
  const lead =
    purpose === 'ripening' ? (dated ? 'ripens ' : 'ripens in ') : dated && purpose !== 'reminder' ? 'to ' : ''
  return { words: lead + length, share, urgent: false }
}

const SOONEST: Ending['kind'][] = ['round', 'scene', 'clock', 'task', 'broken']

export function soonestFirst(campaign: Campaign): Timer[] {
  const at = ({ ends }: Timer): number => ('at' in ends ? ends.at : 0)
  return inOrder(campaign.timers).sort(
    (a, b) => SOONEST.indexOf(a.ends.kind) - SOONEST.indexOf(b.ends.kind) || at(a) - at(b),
  )
}

export interface GmTimer {
  id: string
  title: string
  purpose: Purpose
  sorcerer: string | null
  /** "maintained", "the lintel". */
  how: string
  /** "Suvarna · source hidden". */
  line: string
  left: TimeLeft
  /** Null unless it is counted on the clock. */
  minutesLeft: number | null
  counted: Ending['kind']
  hold: Hold
  anchor: string
  visibility: Visibility
  effect: string
  system: string | null
  data: unknown
}

const SECRECY: Record<Visibility, string> = { public: '', effect: 'source hidden', gm: 'GM only' }

export function gmTimer(campaign: Campaign, timer: Timer): GmTimer {
  const { id, title, purpose, sorcerer, hold, anchor, effect, system, data } = timer
  const visibility = visibilityNow(campaign, timer)
  const how = timer.note || anchor || (purpose === 'reminder' ? purpose : hold === 'unaided' ? '' : HOLD_NAMES[hold])
  const line = dotted(lookUp(campaign.sorcerers, sorcerer)?.name, how, SECRECY[visibility])
  const left = timeLeft(campaign, timer)
  return {
    id,
    title,
    purpose,
    sorcerer,
    how,
    line,
    left,
    minutesLeft: timer.ends.kind === 'clock' ? Math.max(0, timer.ends.at - campaign.clock.minute) : null,
    counted: timer.ends.kind,
    hold,
    anchor,
    visibility,
    effect,
    system,
    data,
  }
}

export interface PlayerTimer {
  title: string
  purpose: Purpose
  /** Null where the time left is an NPC's number, or a secret. */
  left: TimeLeft | null
}

export function playerTimer(campaign: Campaign, timer: Timer): PlayerTimer | null {
  const visibility = visibilityNow(campaign, timer)
  if (visibility === 'gm') return null
  if (visibility === 'effect')
    return timer.purpose === 'working' ? { title: timer.effect, purpose: 'working', left: null } : null
  const npc = lookUp(campaign.sorcerers, timer.sorcerer)?.role === 'npc'
  return {
    title: timer.title,
    purpose: timer.purpose,
    left: npc || timer.secretLength ? null : timeLeft(campaign, timer),
  }
}
