import * as z from 'zod'
import * as field from '../fields'
import { command } from '../game/action'
import type { Transaction } from '../game/game'
import { refuse } from '../refusal'
import { worldChanged } from '../settings/world-changed'
import { dayOf } from '../time/minutes'
import { folded } from '../time/phrase'
import { phaseName, PHASES, type Phase } from '../words'
import {
  calendarSchema,
  dateSchema,
  moonSchema,
  moonsSchema,
  type Calendar,
  type CalendarDate,
  type Orbit,
} from './calendar'
import { anchored, monthAt, weekdayOf } from './dates'
import { modulo } from './leap-years'
import { relisted } from './month-ids'
import { moonAge, moonAged, phaseAt } from './moon'
import { keepingToday, setCalendar, warnOfMovedDebts } from './replace'
import { skyOf } from './sky'
import { countedYear } from './years'

const phase = z.enum(PHASES).optional().describe('The phase that begins today')

/** With no phase given, a moon keeps the age that it has today. */
function orbitOf({ campaign }: Transaction, was: Orbit | undefined, cycle: number, begins: Phase | undefined): Orbit {
  const now = campaign.clock.minute
  if (was?.cycle === cycle && !begins) return { cycle, origin: was.origin }
  return moonAged(cycle, begins ? PHASES.indexOf(begins) / 8 : was ? moonAge(was, now) : 0, now)
}

const moonSet = command(
  'moon.set',
  'Set the moon',
  {
    moon: field.id.optional().describe('The first, if left out'),
    cycle: z.number().min(8).max(1000).optional().describe('In days'),
    phase,
  },
  (tx, { moon: id, cycle, phase: begins }) => {
    const { moons, clock } = tx.campaign
    const moon =
      moons.find((one) => one.id === (id ?? one.id)) ??
      refuse('not-found', `"moon" names "${id}", which is no moon of this calendar.`)
    Object.assign(moon, orbitOf(tx, moon, cycle ?? moon.cycle, begins))
    const stands = `${phaseName(phaseAt(moon, clock.minute))} today, in a cycle of ${moon.cycle} days`
    worldChanged(tx, `${moons.length > 1 ? moon.name : 'The moon'} is set: ${stands}.`)
    warnOfMovedDebts(tx)
  },
)

/** Validates an edited calendar, and aligns it so that today has the given date, whose year is as displayed. */
function alignedToToday(tx: Transaction, edited: Calendar, today: CalendarDate | undefined): Calendar {
  const { campaign } = tx.before
  const empty = edited.months.find(({ days, leaps }) => days === 0 && leaps.length === 0)
  if (empty) refuse('invalid', `"months" must give “${empty.name}” at least one day.`)
  const calendar = field.checked(calendarSchema, edited)
  if (!today) return keepingToday(campaign, calendar)
  return (
    anchored(calendar, { ...today, year: countedYear(calendar, today.year) }, dayOf(campaign.clock.minute)) ??
    refuse('invalid', '"today" must be a day within one of the months listed.')
  )
}

const calendarSet = command(
  'calendar.set',
  'Name the months',
  {
    months: z.array(z.strictObject({ name: field.name, days: field.whole(0, 999) })).max(100),
    today: z
      .strictObject({ day: field.whole(1, 999), month: field.name, year: field.whole(-99_999, 99_999) })
      .optional(),
  },
  (tx, { months: typed, today }) => {
    const { calendar: old } = tx.before.campaign
    const months = relisted(old.months, typed)
    const month = months.find(({ name }) => today && folded(name) === folded(today.month))?.id ?? ''
    setWeekday(tx, alignedToToday(tx, { ...old, months }, today && { ...today, month }), today ? null : undefined)
  },
)

/**
 * Sets the calendar, shifting its week so that today is `wanted`. Undefined keeps today's weekday; null shifts nothing.
 */
function setWeekday(tx: Transaction, calendar: Calendar, wanted: string | null | undefined): void {
  const { calendar: old, clock } = tx.before.campaign
  const today = dayOf(clock.minute)
  const place = (id: string | null | undefined): number => calendar.weekdays.findIndex((one) => one.id === id)
  const [is, goal] = [
    place(weekdayOf(calendar, today)?.id),
    place(wanted === undefined ? weekdayOf(old, today)?.id : wanted),
  ]
  if (wanted && goal < 0) refuse('not-found', `"weekday" names "${wanted}", which is not among the weekdays.`)
  const shift = is < 0 || goal < 0 ? 0 : goal - is
  if (wanted && (is < 0 || shift !== 0) && monthAt(calendar, today)?.month.week !== 'runs')
    refuse('invalid', '"weekday" can be set only on a day of a month through which the week runs on.')
  const moves = monthAt(calendar, today)?.month.week === 'runs' && shift !== 0
  const firstWeekday = moves ? modulo(calendar.firstWeekday + shift, calendar.weekdays.length) : calendar.firstWeekday
  setCalendar(tx, { ...calendar, firstWeekday })
}

const calendarEdit = command(
  'calendar.edit',
  'Change the calendar',
  {
    ...calendarSchema.omit({ offset: true, firstWeekday: true }).partial().shape,
    moons: z
      .array(moonSchema.omit({ origin: true }).extend({ phase }))
      .min(1)
      .optional(),
    today: dateSchema.optional().describe('Left out, today keeps its date'),
    weekday: field.id.optional().describe('Today’s. Left out, it stays'),
  },
  (tx, { moons, today, weekday, eras, ...change }) => {
    const { campaign } = tx
    const old = tx.before.campaign
    const edited: Calendar = Object.assign({ ...old.calendar }, change)
    const order = ({ from }: Calendar['eras'][number]): number =>
      from ? (from.year * 100 + edited.months.findIndex(({ id }) => id === from.month)) * 2_000 + from.day : -1e15
    if (eras)
      edited.eras = eras
        .map(({ from, ...era }) => ({ ...era, from: from && { ...from, year: countedYear(edited, from.year) } }))
        .sort((a, b) => order(a) - order(b))
    if (moons) {
      const turned = moons.map(({ id, name, cycle, phase: begins }) => {
        const was = old.moons.find((one) => one.id === id)
        return { id, name, ...orbitOf(tx, was, cycle, begins) }
      })
      campaign.moons = field.checked(moonsSchema, turned, 'moons')
    }
    setWeekday(tx, alignedToToday(tx, edited, today), weekday ?? (today ? null : undefined))
    if (moons) worldChanged(tx, 'The moons are changed.')
    warnOfMovedDebts(tx)
    return { sky: skyOf(campaign) }
  },
)

export const CALENDAR_COMMANDS = [moonSet, calendarSet, calendarEdit]
