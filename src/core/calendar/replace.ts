// Replaces the calendar. A calendar only gives names to minutes, so no timer or entry moves.
import { allSorcerers, type Campaign } from '../campaign/campaign'
import { sorcererAndGame } from '../characters/roster'
import { warn, type Transaction, type World } from '../game/game'
import { refilledAt } from '../gauges/recovery'
import { refuse } from '../refusal'
import { worldChanged } from '../settings/world-changed'
import { dateWords, dayOf } from '../time/minutes'
import { count, listed, possessive } from '../words'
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

/** When each thing that a sorcerer has spent will all be back, if they only wait. */
function debtsOf(world: World, id: string): { name: string; at: number }[] {
  const { campaign } = world
  const { sorcerer, game } = sorcererAndGame(world, id) ?? {}
  if (!sorcerer || !game) return []
  const now = campaign.clock.minute
  const byRules = (game.gauges?.(world, sorcerer.sheet) ?? []).flatMap(({ name, spent, recovery }) =>
    recovery ? { name, at: refilledAt(campaign, spent, recovery(), now) } : [],
  )
  if (byRules.length > 0) return byRules
  return [{ name: game.pool?.(sorcerer.sheet).unit ?? 'power', at: game.fullAt?.(world, sorcerer, now) ?? now }]
}

/** What is spent returns by the moon or the dawn, so another sky may bring it back on another day. */
export function warnOfMovedDebts(tx: Transaction): void {
  const { calendar, clock } = tx.campaign
  for (const sorcerer of allSorcerers(tx.before.campaign)) {
    const [was, now] = [tx.before, tx].map((world) => debtsOf(world, sorcerer.id))
    for (const [nth, { name, at }] of (now ?? []).entries()) {
      const before = was?.[nth]?.at ?? at
      if (dayOf(at) === dayOf(before) || at <= clock.minute) continue
      const [to, from] = [at, before].map((minute) => dateWords(calendar, minute))
      warn(tx, `${possessive(sorcerer.name)} ${name} will all be back on ${to}, in place of ${from}.`)
    }
  }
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
  warnOfMovedDebts(tx)
  return { added: added.length, kept: kept.length }
}
