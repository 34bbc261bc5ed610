import { lookUp } from '../campaign/campaign'
import { reviseSnapshots } from '../campaign/past-world'
import * as field from '../fields'
import { command } from '../game/action'
import { choiceOf } from '../secrecy/causes'
import { LIMITS } from '../words'
import { newClock, segments } from './clock'
import { clockIn, clockVisibility, fillClock, recordClock, removeClock, startClock } from './filling'

const add = command(
  'progress.add',
  'Add a clock',
  { id: field.id.optional(), ...newClock.shape },
  (tx, { id, ...given }) => ({
    id: startClock(tx, given, id),
  }),
)

const fill = command(
  'progress.fill',
  'Fill a clock',
  { clock: field.id, by: field.whole(-LIMITS.segments, LIMITS.segments).default(1).describe('Below zero, it empties') },
  (tx, { clock: id, by }) => {
    const clock = clockIn(tx, id)
    fillClock(tx, clock, by)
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
  (tx, { clock: id, visibility, ...change }) => {
    const clock = Object.assign(clockIn(tx, id), change)
    clock.filled = Math.min(clock.filled, clock.segments)
    const chosen = visibility !== undefined && visibility !== clockVisibility(tx, clock)
    if (chosen) clock.visibility = choiceOf(tx, { cause: clock.cause }, visibility)
    if (visibility === 'gm')
      reviseSnapshots(tx, ({ clocks }) => {
        const then = lookUp(clocks, id)
        if (then?.cause === clock.cause) then.visibility = 'gm'
      })
    if (chosen || change.name || change.segments) recordClock(tx, clock, 'set')
  },
)

const remove = command('progress.remove', 'Remove a clock', { clock: field.id }, (tx, { clock }) =>
  removeClock(tx, clockIn(tx, clock)),
)

export const PROGRESS_COMMANDS = [add, fill, edit, remove]
