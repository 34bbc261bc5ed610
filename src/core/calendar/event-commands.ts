import * as z from 'zod'
import { lookUp } from '../campaign/campaign'
import * as field from '../fields'
import { command } from '../game/action'
import type { Transaction } from '../game/game'
import { refuse } from '../refusal'
import { dateWords, DAY, dayOf, timeWords } from '../time/minutes'
import { readHour } from '../time/read-time'
import { timeFrom } from '../timers/running'
import { REPEATS } from '../words'
import { hidePast } from './announce-events'
import { CALENDAR_LIMITS, eventSchema, type CalendarEvent } from './calendar'
import { dayAt } from './dates'
import { nextDay } from './events'
import { repeatingOf, ruleFor, ruleWords } from './recurrence'

const FARTHEST_DAY = 10_000_000

const timing = z.object({
  on: field.name.optional().describe('A day on which it falls: "3 Thaw", "in 10 days", "Friday at dusk"'),
  day: field
    .whole(-FARTHEST_DAY, FARTHEST_DAY)
    .optional()
    .describe('The same as a day of the campaign, where "on" is left out'),
  hour: field.line.optional().describe('Such as "14:30". Empty is the whole day'),
  repeats: z.enum(REPEATS).optional().describe('"moon" is at the phase that the moon has on that day'),
  every: field.whole(1, 100_000).optional().describe('Days apart, where it repeats by "days"'),
  moon: field.id.optional(),
})

const { title, notes, hidden, days } = eventSchema.shape
const details = z.object({ title, notes: notes.describe('Never shown to players'), hidden, days }).partial()

/** The day of an event's only occurrence, or of its next. */
function currentDayOf({ campaign }: Transaction, { when }: CalendarEvent): number | null {
  if (when.kind === 'day') return when.day
  return when.kind === 'once' ? dayAt(campaign.calendar, when) : nextDay(campaign, when, dayOf(campaign.clock.minute))
}

/** An event's recurrence and hour, from a command's fields. Omitted fields keep the values in `was`. */
function timingOf(
  tx: Transaction,
  given: z.output<typeof timing>,
  was?: CalendarEvent,
): Pick<CalendarEvent, 'when' | 'hour'> {
  const { calendar, clock } = tx.campaign
  const { on, day: numbered, hour: typed, ...repeating } = given
  const reading = on ? timeFrom(tx, on, 'on', { unquoted: true, past: true }) : null
  const named = reading ? dayOf(reading.at) : numbered === undefined ? null : numbered - 1
  const day = named ?? (was ? currentDayOf(tx, was) : null)
  const spoken = reading?.timed ? reading.at - dayOf(reading.at) * DAY : undefined
  const stated = typed ? readHour(calendar, day ?? dayOf(clock.minute), typed, 'hour') : undefined
  if (spoken !== undefined && stated !== undefined && spoken !== stated)
    refuse('time', '"on" and "hour" give two different hours. Leave one of them out.')
  const hour = spoken ?? stated ?? (typed === undefined ? (was?.hour ?? null) : null)
  if (was && named === null && Object.keys(repeating).length === 0) return { when: was.when, hour }
  if (day === null) refuse('invalid', '"on" is missing: give a day, such as "tomorrow" or "day 22".')
  const how = { ...(was && repeatingOf(was.when)), ...repeating }
  const when = ruleFor(tx.campaign, day, { ...how, repeats: how.repeats ?? 'never' })
  if (when) return { when, hour }
  if (how.repeats === 'moon') refuse('not-found', `"moon" names "${how.moon}", which is no moon of this calendar.`)
  const lacks = how.repeats === 'weekly' ? 'has no weekday' : 'is in no month'
  return refuse('invalid', `"repeats" cannot be ${how.repeats}: ${dateWords(calendar, day * DAY)} ${lacks}.`)
}

function eventIn({ campaign }: Transaction, id: string): CalendarEvent {
  return lookUp(campaign.events, id) ?? refuse('not-found', `"event" names "${id}", which is not on the calendar.`)
}

function summaryOf(
  { campaign }: Transaction,
  { id, when, hour }: CalendarEvent,
): { id: string; when: string; hour: string } {
  return { id, when: ruleWords(campaign, when), hour: hour === null ? '' : timeWords(hour) }
}

const add = command(
  'event.add',
  'Add an event',
  { id: field.id.optional(), ...details.shape, title, ...timing.shape },
  (tx, { id = tx.newId(), title, notes = '', hidden = true, days = 1, ...given }) => {
    const { events } = tx.campaign
    if (lookUp(events, id)) refuse('taken', `"id" names "${id}", which another event has. Choose another.`)
    if (Object.keys(tx.before.campaign.events).length >= CALENDAR_LIMITS.events)
      refuse('limit', `A calendar holds at most ${CALENDAR_LIMITS.events} events. Remove some first.`)
    const event = field.checked(eventSchema, { id, title, notes, hidden, days, ...timingOf(tx, given) })
    events[id] = event
    return summaryOf(tx, event)
  },
)

const edit = command(
  'event.edit',
  'Change an event',
  { event: field.id, ...details.shape, ...timing.shape },
  (tx, { event: id, ...given }) => {
    const event = eventIn(tx, id)
    if (given.hidden && !event.hidden) hidePast(tx, id)
    Object.assign(event, details.parse(given), timingOf(tx, timing.parse(given), event))
    return summaryOf(tx, event)
  },
)

const remove = command('event.remove', 'Remove an event', { event: field.id }, (tx, { event }) => {
  delete tx.campaign.events[eventIn(tx, event).id]
})

export const EVENT_COMMANDS = [add, edit, remove]
