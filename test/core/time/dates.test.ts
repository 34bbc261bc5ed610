import fc from 'fast-check'
import { expect, test } from 'vitest'
import { calendarSchema, moonsSchema, plainMonth } from '../../../src/core/calendar/calendar'
import { anchored, dateOf, dayAt, monthAt, weekdayOf } from '../../../src/core/calendar/dates'
import { eventsBetween, eventsOn, strandedEvents } from '../../../src/core/calendar/events'
import { leapsBefore, leapsIn } from '../../../src/core/calendar/leap-years'
import { relisted } from '../../../src/core/calendar/month-ids'
import { phaseAt } from '../../../src/core/calendar/moon'
import { skyOf } from '../../../src/core/calendar/sky'
import { dateWords, DAY, momentWords } from '../../../src/core/time/minutes'
import { checkTime } from '../../../src/core/time/read-time'
import { PHASES } from '../../../src/core/words'
import { PRESETS } from '../../../src/formats/calendars'
import { migrateCalendar } from '../../../src/host/file/migrations/2/calendar'
import { calendars, event, leapRules, valley } from './calendars'

const days = fc.integer({ min: -400_000, max: 400_000 })

test('the Gregorian preset agrees with Date for 10,000 years each way', () => {
  const { calendar, moons } = PRESETS.gregorian
  fc.assert(
    fc.property(fc.integer({ min: -4_400_000, max: 3_700_000 }), (day) => {
      const real = new Date(Date.UTC(2000, 0, 1 + day))
      const date = {
        year: real.getUTCFullYear(),
        month: calendar.months[real.getUTCMonth()].id,
        day: real.getUTCDate(),
      }
      expect([dateOf(calendar, day), dayAt(calendar, date)]).toEqual([date, day])
      expect(weekdayOf(calendar, day).name.slice(0, 3)).toBe(real.toUTCString().slice(0, 3))
    }),
    { numRuns: 3_000 },
  )
  const eclipse = dayAt(calendar, { year: 2024, month: 'april', day: 8 })
  expect([eclipse - 2, eclipse + 1].map((day) => phaseAt(moons[0], day * DAY))).toEqual(['waning-crescent', 'new'])
})

test('leap years are counted as they fall, on both sides of year 1', () => {
  fc.assert(
    fc.property(leapRules, fc.integer({ min: -5_000, max: 5_000 }), (rule, year) => {
      expect(leapsBefore(rule, 1)).toBe(0)
      expect(leapsBefore(rule, year + 1) - leapsBefore(rule, year)).toBe(Number(leapsIn(rule, year)))
    }),
    { numRuns: 1_000 },
  )
})

test('in any calendar, a day has one date, which leads back to it', () => {
  fc.assert(
    fc.property(calendars, days, (calendar, day) => {
      const [date, next] = [dateOf(calendar, day), dateOf(calendar, day + 1)]
      expect(dayAt(calendar, date)).toBe(day)
      expect([1, date.day + 1]).toContain(next.day)
      expect(dateOf(anchored(calendar, date, 7), 7)).toEqual(date)
    }),
    { numRuns: 1_000 },
  )
})

test('any date that Cresset writes, it reads', () => {
  fc.assert(
    fc.property(calendars, fc.integer({ min: 1, max: 20_000 * DAY }), (calendar, minute) => {
      const setting = { ...valley, calendar, clock: { minute: 0 } }
      expect(checkTime(setting, momentWords(calendar, minute), 'to').at).toBe(minute)
    }),
    { numRuns: 500 },
  )
})

test('the week waits for a festival, and runs on over a new year', () => {
  const named = Array.from({ length: 500 }, (_, day) => weekdayOf(valley.calendar, day)?.name)
  expect(named.slice(0, 4)).toEqual(['Oneday', 'Twoday', undefined, 'Market'])
  expect(named.filter(Boolean).every((name, index) => name === valley.calendar.weekdays[index % 5].name)).toBe(true)
})

test('years read by era, with or without a year 0', () => {
  const first = (calendar, year) => dateWords(calendar, dayAt(calendar, { year, month: 'chaitra', day: 1 }) * DAY)
  const eras = [
    { name: 'BF', from: null, years: 'backward', leads: false },
    { name: 'AF', from: { year: 1, month: 'chaitra', day: 1 }, years: 'calendar', leads: false },
    { name: 'Reign', from: { year: 400, month: 'rains', day: 1 }, years: 'own', leads: true },
  ]
  expect([0, 1, 400, 401].map((year) => first({ ...valley.calendar, eras }, year))).toEqual([
    '1 Chaitra 1 BF',
    '1 Chaitra 1 AF',
    '1 Chaitra 400 AF',
    '1 Chaitra Reign 2',
  ])
  expect([true, false].map((yearZero) => first({ ...valley.calendar, eras: [], yearZero }, 0))).toEqual([
    '1 Chaitra 0',
    '1 Chaitra −1',
  ])
})

test('the sky follows the season, and shows every moon', () => {
  expect(skyOf({ ...valley, clock: { minute: 2 * DAY + 17 * 60 } })).toMatchObject({
    date: 'Midwinter 411 VR',
    weekday: null,
    season: 'Wet',
    timeOfDay: 'dusk',
    moons: [{ name: 'Moon' }, { name: 'Ashé', moon: 'New moon · full in 5 days' }],
  })
  expect(skyOf({ ...valley, clock: { minute: 3 * DAY + 17 * 60 } })).toMatchObject({
    season: 'Dry',
    timeOfDay: 'afternoon',
  })
})

test('events are found just where a walk through the days finds them, however a skip is split', () => {
  const span = fc.nat(200 * DAY)
  fc.assert(
    fc.property(
      calendars,
      span,
      span,
      fc.integer({ min: 1, max: 30 }),
      fc.nat(DAY - 1),
      (calendar, from, length, day, hour) => {
        const { moons } = valley
        const phase = PHASES[day % 8]
        const { year } = dateOf(calendar, 100)
        const rules = [
          [{ kind: 'once', year, month: 'm0', day }, (on) => dayAt(calendar, { year, month: 'm0', day }) === on],
          [
            { kind: 'yearly', month: 'm1', day },
            (on) => dateOf(calendar, on).month === 'm1' && dateOf(calendar, on).day === day,
          ],
          [{ kind: 'monthly', day }, (on) => !monthAt(calendar, on).month.between && dateOf(calendar, on).day === day],
          [{ kind: 'weekly', weekday: 'w2' }, (on) => weekdayOf(calendar, on)?.id === 'w2'],
          [
            { kind: 'moon', moon: 'ash', phase },
            (on) => phaseAt(moons[1], on * DAY) === phase && phaseAt(moons[1], on * DAY - 1) !== phase,
          ],
          [{ kind: 'day', day: 50, every: day }, (on) => on >= 50 && (on - 50) % day === 0],
        ]
        const [to, middle] = [from + length, from + Math.floor(length / 3)]
        const minutes = Array.from({ length: 402 }, (_, on) => on * DAY + hour).filter((at) => from < at && at <= to)
        for (const [when, falls] of rules) {
          const events = [event('e', when, { hour })]
          for (const [a, b] of [
            [from, to],
            [from, middle],
            [middle, to],
          ]) {
            const starts = minutes.filter((at) => a < at && at <= b && falls(Math.floor(at / DAY)))
            const expected = { event: events[0], times: starts.length, first: starts[0], last: starts.at(-1) }
            expect(eventsBetween({ calendar, moons, events }, a, b)).toEqual(starts.length > 0 ? [expected] : [])
          }
        }
      },
    ),
    { numRuns: 60 },
  )
})

test('a long event is on the calendar for each of its days, into the next year', () => {
  const almanac = { ...valley, events: [event('Wake', { kind: 'yearly', month: 'rains', day: 39 }, { days: 3 })] }
  const first = dayAt(valley.calendar, { year: 411, month: 'rains', day: 39 })
  expect([-1, 0, 1, 2, 3].map((more) => eventsOn(almanac, first + more).length)).toEqual([0, 1, 1, 1, 0])
})

test('an event is stranded only if its day can never come', () => {
  const events = [
    event('leap', { kind: 'yearly', month: 'truce', day: 1 }),
    event('common year', { kind: 'once', year: 411, month: 'truce', day: 1 }),
    event('too late', { kind: 'monthly', day: 41 }),
    event('no moon', { kind: 'moon', moon: 'gone', phase: 'full' }),
  ]
  expect(strandedEvents({ ...valley, events }).map(({ id }) => id)).toEqual(['common year', 'too late', 'no moon'])
})

test('a month keeps its id when it is renamed or moved, and a new one takes no other’s', () => {
  const old = [plainMonth('a', 'Thaw', 30), plainMonth('ember', 'Dust', 30)]
  const ids = (...names) =>
    relisted(
      old,
      names.map((name) => ({ name, days: 30 })),
    ).map(({ id }) => id)
  expect([ids('Melt', 'Dust'), ids('dust', 'Thaw'), ids('Ember', 'Thaw', 'Thaw')]).toEqual([
    ['a', 'ember'],
    ['ember', 'a'],
    ['ember-2', 'a', 'thaw'],
  ])
})

test('format 1’s months and moon keep their dates and phases', () => {
  const months = [
    { name: 'Thaw', days: 30 },
    { name: 'Thaw', days: 20 },
  ]
  const next = migrateCalendar({ months, offset: 45 }, { cycle: 29.5, origin: -14.75 })
  const [calendar, [moon]] = [calendarSchema.parse(next.calendar), moonsSchema.parse(next.moons)]
  expect([dateWords(calendar, 0), dateWords(calendar, 5 * DAY), phaseAt(moon, 0)]).toEqual([
    '16 Thaw',
    '1 Thaw 2',
    'full',
  ])
})
