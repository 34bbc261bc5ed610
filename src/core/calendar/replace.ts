// Replaces the calendar. A calendar only gives names to minutes, so no timer, owed row or entry moves.
import type { Campaign } from '../campaign/campaign'
import { warn, type Transaction } from '../game/game'
import { refuse } from '../refusal'
import { worldChanged } from '../settings/world-changed'
import { dayOf } from '../time/minutes'
import { count, listed } from '../words'
import { CALENDAR_LIMITS, type Almanac, type Calendar, type CalendarEvent } from './calendar'
import { dateOf, nearestDay, monthOfYear, monthsOfYear } from './dates'
import { almanacOf, strandedEvents } from './events'
import { idMaker } from './month-ids'
import { translateRecurrence } from './recurrence'

/** An edited calendar in which today keeps its date, or else the nearest to it in the same year. */
export function keepingToday({ calendar: old, clock }: Campaign, edited: Calendar): Calendar {
  const today = dayOf(clock.minute)
  const date = dateOf(old, today)
  if (!date || edited.months.length === 0) return { ...edited, offset: 0 }
  const place = old.months.findIndex(({ id }) => id === date.month)
  const span = monthOfYear(edited, date.year, date.month) ?? monthsOfYear(edited, date.year)[place]
  return { ...edited, offset: span ? edited.offset + nearestDay(span, date.day) - today : 0 }
}

/** The titles of the events that this command leaves with no day to fall on. They are kept, to be given another. */
function newlyStranded(tx: Transaction): string[] {
  const already = new Set(strandedEvents(almanacOf(tx.before.campaign)).map(({ id }) => id))
  return strandedEvents(almanacOf(tx.campaign)).flatMap(({ id, title }) => (already.has(id) ? [] : `“${title}”`))
}

/** Sets the calendar, and warns of seasons and events that it has no date for. */
export function setCalendar(tx: Transaction, calendar: Calendar): void {
  const has = ({ month }: { month: string }): boolean => calendar.months.some(({ id }) => id === month)
  tx.campaign.calendar = { ...calendar, seasons: calendar.seasons.filter(has) }
  for (const { name } of calendar.seasons.filter((season) => !has(season)))
    warn(tx, `The season “${name}” goes with the month that it began in.`)
  const stranded = newlyStranded(tx)
  if (stranded.length > 0) warn(tx, `This calendar has no day for ${listed(stranded)}.`)
}

/** Replaces the calendar, and the moons if it has any. The campaign's own events stay unless `afresh`. */
export function replaceCalendar(tx: Transaction, given: Almanac, afresh: boolean): { added: number; kept: number } {
  const { campaign } = tx
  const old = tx.before.campaign
  const [first, ...rest] = given.moons
  const moons: Campaign['moons'] = first ? [first, ...rest] : old.moons
  const replacement = { calendar: given.calendar, moons }
  const kept = afresh
    ? []
    : Object.values(old.events).map((one) => ({ ...one, when: translateRecurrence(one.when, old, replacement) }))

  // Importing a file again adds none of its events twice, and undoes nothing that the GM chose for them.
  const keyOf = ({ title, when }: CalendarEvent): string => JSON.stringify([title, Object.entries(when).sort()])
  const existing = new Set(kept.map(keyOf))
  const newId = idMaker(Object.keys(old.events))
  const added = given.events.flatMap((one) => (existing.has(keyOf(one)) ? [] : { ...one, id: newId(one.title) }))
  if (kept.length + added.length > CALENDAR_LIMITS.events)
    refuse(
      'limit',
      `With the ${count(kept.length, 'event')} here, that is over ${CALENDAR_LIMITS.events}. Remove them first.`,
    )

  campaign.moons = moons
  campaign.events = Object.fromEntries([...kept, ...added].map((one) => [one.id, one]))
  setCalendar(tx, given.calendar)
  worldChanged(tx, `The calendar is now “${given.calendar.name}”.`)
  return { added: added.length, kept: kept.length }
}
