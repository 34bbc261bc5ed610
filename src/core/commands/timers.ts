import * as z from 'zod'
import { command } from '../action'
import { inOrder, lookUp, sorcererIn } from '../campaign'
import type { CoreFact } from '../facts'
import * as field from '../fields'
import { LONGEST_SKIP } from '../time/calendar'
import { refuse } from '../refusal'
import { visibilityNow } from '../telling'
import { endingOf, endTimer, recordTimer, span, startTimer, timerIn, type Timer } from '../timer'
import { record, visibilityFor, type Turn } from '../turn'
import { timeLeft } from '../views/timers'
import { withholdTimer } from '../withhold'
import { HOLDS } from '../words'

const described = {
  hold: z.enum(HOLDS).optional(),
  anchor: field.line.optional(),
  ...field.secrecy,
}

function recordSet(turn: Turn, timer: Timer, changed: boolean): void {
  const lasts = timer.secretLength ? '' : timeLeft(turn.campaign, timer).words
  const fact: CoreFact = { type: 'timer-set', title: timer.title, lasts, changed }
  recordTimer(turn, timer, fact, !changed && timer.purpose === 'working' ? timer.effect : '')
}

const add = command(
  'timer.add',
  'Add a timer',
  {
    id: field.id.optional(),
    title: field.name,
    lasts: span,
    purpose: z.enum(['working', 'ripening', 'reminder']).default('working'),
    sorcerer: field.id.optional(),
    ...described,
  },
  (turn, given) => {
    if (given.sorcerer) sorcererIn(turn.campaign, given.sorcerer)
    const visibility = given.visibility ?? (given.purpose === 'reminder' ? 'gm' : undefined)
    const timer = startTimer(turn, { ...given, visibility })
    recordSet(turn, timer, false)
    return { id: timer.id }
  },
)

const edit = command(
  'timer.edit',
  'Change a timer',
  { timer: field.id, title: field.name.optional(), lasts: span.optional().describe('Counted from now'), ...described },
  (turn, { timer: id, lasts, ...change }) => {
    const timer = Object.assign(timerIn(turn, id), change)
    timer.visibility = visibilityFor(lookUp(turn.campaign.sorcerers, timer.sorcerer), timer.visibility, timer.effect)
    if (change.visibility && timer.visibility !== 'public') withholdTimer(turn, timer)
    if (lasts) timer.ends = endingOf(turn, lasts)
    recordSet(turn, timer, true)
  },
)

const extend = command(
  'timer.extend',
  'Extend a timer',
  { timer: field.id, by: field.whole(1, LONGEST_SKIP).describe('Rounds or minutes, as the timer is counted') },
  (turn, { timer: id, by }) => {
    const timer = timerIn(turn, id)
    const { ends } = timer
    if (!('at' in ends))
      refuse('invalid', `“${timer.title}” is not counted in rounds or minutes. Edit how long it lasts.`)
    ends.at = (ends.kind === 'clock' ? Math.max(ends.at, turn.campaign.clock.minute) : ends.at) + by
    recordSet(turn, timer, true)
  },
)

const end = command('timer.end', 'End a timer', { timer: field.id }, (turn, { timer }) => {
  endTimer(turn, timerIn(turn, timer), 'ended')
})

const breakAnchor = command('anchor.break', 'Break an anchor', { anchor: field.name }, (turn, { anchor }) => {
  const { campaign } = turn
  const key = (name: string): string => name.toLowerCase().replace(/^(the|an?) /, '')
  const hanging = inOrder(campaign.timers).filter((timer) => key(timer.anchor) === key(anchor))
  if (hanging.length === 0) refuse('not-found', `"anchor" names "${anchor}", and nothing hangs on that.`)
  const seen = hanging.find((timer) => visibilityNow(campaign, timer) === 'public')
  record<CoreFact>(turn, {
    kind: 'timer',
    sorcerer: seen?.sorcerer ?? null,
    visibility: seen ? 'public' : 'gm',
    fact: { type: 'anchor-broken', anchor },
  })
  for (const timer of hanging) endTimer(turn, timer, 'broken')
})

export const TIMER_COMMANDS = [add, edit, extend, end, breakAnchor]
