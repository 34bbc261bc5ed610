import { inOrder, type Campaign } from '../campaign/campaign'
import { nameOf } from '../characters/roster'
import type { Records } from '../secrecy/causes'
import type { Viewer } from '../secrecy/project'
import type { Who } from '../secrecy/readers'
import { dateWords, DAY, HOUR, lengthWords } from '../time/minutes'
import { count, dotted, HOLD_NAMES, listed, modifierWords, present, type Hold, type Visibility } from '../words'
import { seenTimer, timerSight, type SeenTimer } from './secrecy'
import type { Ending, Purpose, Timer } from './timer'

interface TimeLeft {
  words: string
  /** How much of it remains, from 0 to 1. */
  share: number
  urgent: boolean
}

const OPEN_ENDED = { scene: 'scene', task: 'one task', broken: 'until broken' }

export function timeLeft({ clock, calendar }: Campaign, { ends, purpose }: Timer): TimeLeft {
  const ripens = purpose === 'ripening'
  if (!('at' in ends)) return { words: (ripens ? 'begins: ' : '') + OPEN_ENDED[ends.kind], share: 1, urgent: false }
  // A timer begun on a hidden turn may count from a round that the clock has not reached.
  const left = Math.max(0, ends.at - (ends.kind === 'round' ? Math.max(clock.round ?? 0, ends.from) : clock.minute))
  const share = left / Math.max(1, ends.at - ends.from)
  if (left === 0)
    return { words: ends.kind === 'round' ? `${ripens ? 'begins' : 'ends'} this round` : 'ready', share, urgent: true }
  const far = ends.kind === 'clock' && left > DAY
  // A named date is too long for a panel.
  const dated = far && calendar.months.length === 0
  const length =
    ends.kind === 'round'
      ? count(left, 'round')
      : dated
        ? dateWords(calendar, ends.at)
        : lengthWords(far ? Math.ceil(left / HOUR) * HOUR : left)
  const lead = ripens ? (dated ? 'begins ' : 'begins in ') : dated && purpose !== 'reminder' ? 'to ' : ''
  return { words: lead + length, share, urgent: false }
}

const SOONEST: Ending['kind'][] = ['round', 'scene', 'clock', 'task', 'broken']

export function soonestFirst(campaign: Campaign): Timer[] {
  const at = ({ ends }: Timer): number => ('at' in ends ? ends.at : 0)
  return inOrder(campaign.timers).sort(
    (a, b) => SOONEST.indexOf(a.ends.kind) - SOONEST.indexOf(b.ends.kind) || at(a) - at(b),
  )
}

export interface GmTimer extends Pick<
  Timer,
  'id' | 'title' | 'sorcerer' | 'on' | 'cause' | 'effect' | 'system' | 'data'
> {
  purpose: Purpose
  /** "on Mira, maintained", "the lintel". */
  how: string
  /** "Suvarna · source hidden". */
  line: string
  left: TimeLeft
  /** Null unless it is counted on the clock. */
  minutesLeft: number | null
  counted: Ending['kind']
  hold: Hold
  anchor: string
  anchorId: string | null
  /** Whose turn it ends on. */
  turn: { of: string; edge: 'start' | 'end' } | null
  /** "1d6 harm a round", "−1 die". */
  does: string[]
  visibility: Visibility
}

const SECRECY: Record<Visibility, string> = { public: '', effect: 'source hidden', gm: 'GM only' }

export function gmTimer(world: Records, timer: Timer): GmTimer {
  const { campaign } = world
  const { id, title, purpose, sorcerer, on, cause, hold, anchor, effect, system, data } = timer
  const { visibility } = timerSight(world, timer)
  const held =
    timer.note || anchor?.name || (purpose === 'reminder' ? purpose : hold === 'unaided' ? '' : HOLD_NAMES[hold])
  const targets = on.map((other) => (other === sorcerer ? 'self' : nameOf(campaign, other)))
  const how = [on.length > 0 && `on ${listed(targets)}`, held].filter(Boolean).join(', ')
  return {
    ...{ id, title, purpose, sorcerer, on, cause, hold, visibility, effect, system, data, how },
    line: dotted(nameOf(campaign, sorcerer), how, SECRECY[visibility]),
    left: timeLeft(campaign, timer),
    minutesLeft: timer.ends.kind === 'clock' ? Math.max(0, timer.ends.at - campaign.clock.minute) : null,
    counted: timer.ends.kind,
    anchor: anchor?.name ?? '',
    anchorId: anchor?.id ?? null,
    turn: (timer.ends.kind === 'round' && timer.ends.turn) || null,
    does: present(
      timer.harm !== undefined && `${timer.harm} harm a round`,
      ...(timer.modifiers ?? []).map(modifierWords),
    ),
  }
}

export interface PlayerTimer {
  title: string
  purpose: Purpose
  /** Null where the time left is an NPC's number, or a secret. */
  left: TimeLeft | null
}

/** The timers that a player may know of, soonest first where they may know that too. */
export function playerTimers(
  world: Records,
  viewer: Exclude<Viewer, 'gm'>,
  shownElsewhere: (seen: SeenTimer) => boolean = () => false,
): { whose: Who | undefined; timer: PlayerTimer }[] {
  const rows = new Map<string, { whose: Who | undefined; on: string[]; timer: PlayerTimer }>()
  for (const running of soonestFirst(world.campaign)) {
    const seen = seenTimer(world, viewer, running)
    if (!seen || shownElsewhere(seen)) continue
    const timer = {
      title: seen.title,
      purpose: running.purpose,
      left: seen.timed ? timeLeft(world.campaign, running) : null,
    }
    // The timers of one cast make one row, since their number could reveal a hidden target or an NPC's result.
    const key = JSON.stringify([running.cause ?? running.id, timer])
    const on = [...(rows.get(key)?.on ?? []), ...seen.on.map(({ name }) => name)]
    rows.set(key, { whose: seen.whose, on, timer })
  }
  return [...rows.values()]
    .map(({ whose, on, timer }) => ({
      whose,
      timer: on.length > 0 ? { ...timer, title: `${timer.title}: ${on.sort().join(', ')}` } : timer,
    }))
    .sort(({ timer: a }, { timer: b }) =>
      a.left || b.left ? Number(!a.left) - Number(!b.left) : a.title.localeCompare(b.title, 'en'),
    )
}
