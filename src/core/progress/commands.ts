import { lookUp } from '../campaign/campaign'
import { reviseSnapshots } from '../campaign/past-world'
import * as field from '../fields'
import { command } from '../game/action'
import { choiceOf } from '../secrecy/causes'
import { LIMITS } from '../words'
import { newClock, segments } from './clock'
import { clockIn, clockVisibility, fillClock, recordClock, startClock } from './filling'

const add = command(
  'progress.add',
  'Add a clock',
  { id: field.id.optional(), ...newClock.shape },
  (turn, { id, ...given }) => ({
    id: startClock(turn, given, id),
  }),
)

const fill = command(
  'progress.fill',
  'Fill a clock',
  { clock: field.id, by: field.whole(-LIMITS.segments, LIMITS.segments).default(1).describe('Below zero, it empties') },
  (turn, { clock: id, by }) => {
    const clock = clockIn(turn, id)
    fillClock(turn, clock, by)
    return { filled: clock.filled, full: clock.filled === clock.segments }
  },
)

const edit = command(
  'progress.edit',
  'Change a clock',
  {
    clock: field.id,
    name: field.name.optional(),
    segments: segments.optional(),
    perRound: field.whole(0, LIMITS.segments).optional(),
    visibility: field.openOrSecret.optional(),
  },
  (turn, { clock: id, visibility, ...change }) => {
    const clock = Object.assign(clockIn(turn, id), change)
    clock.filled = Math.min(clock.filled, clock.segments)
    const chosen = visibility !== undefined && visibility !== clockVisibility(turn, clock)
    if (chosen) clock.visibility = choiceOf(turn, { cause: clock.cause }, visibility)
    if (visibility === 'gm')
      reviseSnapshots(turn, ({ clocks }) => {
        const then = lookUp(clocks, id)
        if (then?.cause === clock.cause) then.visibility = 'gm'
      })
    if (chosen || change.name || change.segments) recordClock(turn, clock, 'set')
  },
)

const remove = command('progress.remove', 'Remove a clock', { clock: field.id }, (turn, { clock }) => {
  recordClock(turn, clockIn(turn, clock), 'removed')
  delete turn.campaign.clocks[clock]
})

export const PROGRESS_COMMANDS = [add, fill, edit, remove]
