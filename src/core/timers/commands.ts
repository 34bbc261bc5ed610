import * as z from 'zod'
import { inOrder, lookUp } from '../campaign/campaign'
import { reviseSnapshots } from '../campaign/past-world'
import * as field from '../fields'
import { command } from '../game/action'
import type { Transaction } from '../game/game'
import { record } from '../journal/record'
import { refuse } from '../refusal'
import { choiceOf } from '../secrecy/causes'
import { LONGEST_SKIP } from '../time/minutes'
import { HOLDS, quoted, type Visibility } from '../words'
import { addTimer, endingByHand, publicTimeLeft } from './by-hand'
import {
  anchorNamed,
  endChanged,
  endTimer,
  findAnchor,
  followUpTo,
  mootQuestions,
  partsOf,
  recordTimer,
  timerIn,
} from './running'
import { timerSight } from './secrecy'
import { span, type Timer } from './timer'

const timerFields = {
  hold: z.enum(HOLDS).optional(),
  anchor: field.line.optional().describe('Its name, or the id of one in use'),
  ...field.secrecy,
}

const add = command(
  'timer.add',
  'Add a timer',
  {
    id: field.id.optional(),
    title: field.name,
    lasts: span,
    purpose: z.enum(['working', 'ripening', 'reminder']).default('working'),
    sorcerer: field.id.optional().describe('Whose it is'),
    ...timerFields,
  },
  (tx, given) => ({ id: addTimer(tx, given).id }),
)

/** Sets a timer's visibility apart from its cause's. Hiding it also hides it in the snapshots of past sessions. */
function setVisibility(tx: Transaction, timer: Timer, wanted: Visibility): void {
  const { id, cause, sorcerer: character, effect } = timer
  if (wanted === timerSight(tx, timer).visibility) return
  const visibility = (timer.visibility = choiceOf(tx, { cause, character }, wanted))
  if (wanted === 'public') return
  reviseSnapshots(tx, ({ timers }) => {
    const then = lookUp(timers, id)
    if (then?.cause === cause && timerSight(tx, then).visibility !== 'gm') Object.assign(then, { visibility, effect })
  })
}

const edit = command(
  'timer.edit',
  'Change a timer',
  {
    timer: field.id,
    title: field.name.optional(),
    lasts: span.optional().describe('Counted from now'),
    ...timerFields,
  },
  (tx, { timer: id, lasts, visibility, anchor, ...change }) => {
    const timer = timerIn(tx, id)
    const unanchored = timer.hold === 'anchored' && change.hold !== undefined && change.hold !== 'anchored'
    const { sorcerer, hold } = timer
    Object.assign(timer, change)
    for (const row of mootQuestions(tx, { sorcerer, hold })) tx.owed.set(row.id, null)
    if (anchor !== undefined && anchor !== timer.anchor?.name) timer.anchor = anchorNamed(tx, anchor)
    else if (unanchored) timer.anchor = null
    if (visibility) for (const one of [timer, ...partsOf(tx, timer)]) setVisibility(tx, one, visibility)
    if (lasts) {
      timer.ends = endingByHand(tx, lasts, timer)
      endChanged(tx, timer)
    }
    recordTimer(tx, timer, { type: 'timer-changed', lasts: publicTimeLeft(tx, timer) })
  },
)

const extend = command(
  'timer.extend',
  'Extend a timer',
  { timer: field.id, by: field.whole(1, LONGEST_SKIP).describe('Rounds or minutes, as the timer is counted') },
  (tx, { timer: id, by }) => {
    const timer = timerIn(tx, id)
    const { ends } = timer
    if (!('at' in ends))
      refuse('invalid', `${quoted(timer.title)} is not counted in rounds or minutes. Edit how long it lasts.`)
    ends.at = (ends.kind === 'clock' ? Math.max(ends.at, tx.campaign.clock.minute) : ends.at) + by
    endChanged(tx, timer)
    recordTimer(tx, timer, { type: 'timer-changed', lasts: publicTimeLeft(tx, timer) })
  },
)

const end = command('timer.end', 'End a timer', { timer: field.id }, (tx, { timer }) => {
  endTimer(tx, timerIn(tx, timer), 'ended')
})

const breakAnchor = command(
  'anchor.break',
  'Break an anchor',
  { anchor: field.name.describe('Its id or name') },
  (tx, { anchor: key }) => {
    const anchor = findAnchor(tx.campaign, key)
    const anchored = inOrder(tx.campaign.timers).filter((timer) => anchor && timer.anchor?.id === anchor.id)
    const told = anchored.find((timer) => timerSight(tx, timer).visibility === 'public')
    if (!anchor) refuse('not-found', `"anchor" names "${key}", and nothing hangs on that.`)
    record(tx, {
      ...(told ? followUpTo(told) : { visibility: 'gm' }),
      kind: 'timer',
      fact: { type: 'anchor-broken', anchor: key === anchor.id ? (told?.anchor ?? anchor).name : key },
    })
    for (const timer of anchored) endTimer(tx, timer, 'broken')
  },
)

export const TIMER_COMMANDS = [add, edit, extend, end, breakAnchor]
