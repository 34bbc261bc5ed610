import { describe, expect, test } from 'vitest'
import { dayAt, monthsOfYear, weekdayOf } from '../../src/core/calendar/dates'
import { eventsOn } from '../../src/core/calendar/events'
import { nextPhase } from '../../src/core/calendar/moon'
import { seasonOf } from '../../src/core/calendar/seasons'
import { dateWords, DAY } from '../../src/core/time/minutes'
import { placed, PRESETS, readCalendar } from '../../src/formats/calendars'

const read = (json) => readCalendar(JSON.stringify(json), 'Saved')
const said = ({ calendar }, ...days) =>
  days.map((day) => `${weekdayOf(calendar, day)?.name ?? '–'} ${dateWords(calendar, day * DAY)}`)
const lengths = ({ calendar }, ...years) =>
  years.map((year) => monthsOfYear(calendar, year).reduce((sum, { days }) => sum + days, 0))
const titles = (almanac, day) => eventsOn(almanac, day).map(({ title }) => title)

describe('Simple Calendar', () => {
  const month = (name, numberOfDays, more = {}) => ({ name, numberOfDays, numberOfLeapYearDays: numberOfDays, ...more })
  const calendar = (more = {}) => ({
    id: 'one',
    currentDate: { year: 11, month: 0, day: 9 },
    leapYear: { rule: 'custom', customMod: 4 },
    months: [
      month('Frost', 10),
      month('Feast', 1, { intercalary: true }),
      month('Truce', 0, { intercalary: true, intercalaryInclude: true, numberOfLeapYearDays: 1 }),
      month('Bloom', 10),
    ],
    weekdays: [{ name: 'A' }, { name: 'B' }, { name: 'C' }],
    year: { postfix: ' TR', firstWeekday: 1, yearZero: 11 },
    seasons: [{ name: 'Warm', startingMonth: 3, startingDay: 0, sunriseTime: 18_000, sunsetTime: 72_000 }],
    moons: [
      {
        name: 'Pale',
        cycleLength: 16,
        cycleDayAdjust: 0.5,
        firstNewMoon: { yearReset: 'none', year: 11, month: 3, day: 0 },
      },
    ],
    ...more,
  })
  const note = (name, repeats, startDate, more = {}, data = {}) => ({
    name,
    flags: {
      'foundryvtt-simple-calendar': { noteData: { startDate, endDate: startDate, allDay: true, repeats, ...data } },
    },
    ...more,
  })

  test('days between months stand alone, and take a weekday only if included', () => {
    const found = read({ calendar: calendar() })
    expect(said(found, 0, 1, 2, 22, 23)).toEqual([
      'B 10 Frost 11 TR',
      '– Feast 11 TR',
      'C 1 Bloom 11 TR',
      '– Feast 12 TR',
      'B Truce 12 TR',
    ])
    expect([found.calendar.name, found.problems, nextPhase(found.moons[0], 'new', 0) / DAY]).toEqual(['Saved', [], 2])
    expect(seasonOf(found.calendar, 2)).toMatchObject({ dawn: 300, dusk: 1200 })
  })

  test.each([
    [{ rule: 'none', customMod: 4 }, [21, 21, 21, 21]],
    [{ rule: 'custom', customMod: 0 }, [21, 21, 21, 21]],
    [{ rule: 'custom', customMod: 4 }, [22, 21, 22, 22]],
    [{ rule: 'custom', customMod: -4 }, [21, 21, 21, 21]],
    [{ rule: 'custom', customMod: 4, startingYear: 3 }, [21, 22, 21, 21]],
    [{ rule: 'gregorian' }, [22, 21, 21, 22]],
    [{ rule: 'gregorian', startingYear: 3 }, [21, 22, 21, 21]],
    [{ rule: 'gregorian', startingYear: 100 }, [22, 21, 22, 21]],
  ])('leap years under %o', (leapYear, want) => {
    expect(lengths(read({ calendar: calendar({ leapYear }) }), -4, 99, 100, 400)).toEqual(want)
  })

  test.each([
    [-1, 0],
    [9, 3],
  ])('a first new moon in month %i is in month %i', (given, meant) => {
    const moonsIn = (month) =>
      read({
        calendar: calendar({ moons: [{ name: 'Pale', cycleLength: 16, firstNewMoon: { year: 11, month, day: 2 } }] }),
      }).moons
    expect(moonsIn(given)).toEqual([moonsIn(meant)[0]])
  })

  // Ten years of 20 weekdays, and the leap days that Simple Calendar counts: 3 from year 0, 4 from year 1, and 3 from year 2.
  test.each([
    [0, 'C', 14],
    [1, 'A', 15],
    [2, 'C', 14],
  ])(
    'from year zero 0, leap years from year %i give Simple Calendar’s weekday and moon',
    (startingYear, weekday, age) => {
      const found = read({
        calendar: calendar({
          currentDate: { year: 10, month: 0, day: 0 },
          leapYear: { rule: 'custom', customMod: 4, startingYear },
          year: { firstWeekday: 0, yearZero: 0 },
          moons: [{ name: 'Pale', cycleLength: 199, cycleDayAdjust: 0.5, firstNewMoon: { year: 0, month: 0, day: 0 } }],
        }),
      })
      expect([weekdayOf(found.calendar, 0).name, nextPhase(found.moons[0], 'new', 0) / DAY]).toEqual([
        weekday,
        199 - age,
      ])
    },
  )

  test('notes repeat, and are hidden unless every player may read them', () => {
    const day = { year: 11, month: 3, day: 0 }
    const notes = [
      note(
        'Once',
        0,
        day,
        { ownership: { default: 2 }, content: '<p>Bring &amp; share</p>' },
        { endDate: { ...day, day: 1 } },
      ),
      note('Weekly', 1, day, { ownership: { default: 0, someone: 2 } }),
      note('Monthly', 2, { ...day, hour: 9, minute: 30 }, {}, { allDay: false }),
      note('Yearly', 3, { year: 11, month: 2, day: 0 }),
      note('Never', 0, { year: 11, month: 3, day: 40 }),
    ]
    const found = read({
      calendars: [calendar(), calendar({ id: 'two', name: 'Elven' })],
      notes: { one: notes, two: [note('Other', 0, day)] },
    })
    expect([2, 3, 5, 12, 23].map((on) => titles(found, on))).toEqual([
      ['Once', 'Weekly', 'Monthly'],
      ['Once'],
      ['Weekly'],
      ['Monthly'],
      ['Yearly'],
    ])
    expect(found.events).toMatchObject([
      { hidden: false, notes: 'Bring & share' },
      { hidden: true },
      { hidden: true, hour: 570 },
      { hidden: true },
    ])
    expect(found.problems).toEqual([expect.stringContaining('Elven'), expect.stringContaining('Never')])
  })

  test('another length of day, named years and a moon that is reset are each named', () => {
    const { moons, year } = calendar()
    moons[0].firstNewMoon.yearReset = 'leap-year'
    const found = read({
      calendar: calendar({
        moons,
        year: { ...year, yearNames: ['Ox'] },
        time: { hoursInDay: 25, minutesInHour: 60, secondsInMinute: 60 },
      }),
    })
    expect(found.problems).toEqual(['25 hours', 'Ox', 'Pale'].map((word) => expect.stringContaining(word)))
  })

  test('placed in a campaign, its today is the campaign’s', () => {
    const found = read({ calendar: calendar() })
    const moved = placed(found, 40)
    expect([said(moved, 40), nextPhase(moved.moons[0], 'new', 40 * DAY) / DAY]).toEqual([said(found, 0), 42])
  })
})

describe('Fantasy Calendar', () => {
  const span = (name, length, more = {}) => ({ name, type: 'month', length, interval: 1, offset: 0, ...more })
  const file = ({ year = {}, today = {}, events = [], categories = [], ...more } = {}) => ({
    name: 'Isles',
    dynamic_data: { year: 2, timespan: 0, day: 10, ...today },
    static_data: {
      year_data: {
        first_day: 1,
        overflow: true,
        global_week: ['A', 'B', 'C'],
        timespans: [span('Frost', 10), span('Feast', 1, { type: 'intercalary' }), span('Bloom', 10)],
        ...year,
      },
      moons: [{ name: 'Pale', cycle: 16, shift: 0.4, granularity: 16 }],
      ...more,
    },
    events,
    categories,
  })
  const event = (name, conditions, more = {}) => ({ name, data: { conditions }, settings: { hide: false }, ...more })

  test('weeks run on from the first year, or restart with each month', () => {
    expect(said(read(file()), 0, 1, 2)).toEqual(['C 10 Frost 2', '– Feast 2', 'A 1 Bloom 2'])
    expect(said(read(file({ settings: { year_zero_exists: true } })), 0)).toEqual(['B 10 Frost 2'])
    expect(said(read(file({ year: { overflow: false } })), 0, 2)).toEqual(['A 10 Frost 2', 'A 1 Bloom 2'])
  })

  test('the year before 1 is 0 only if the file says so', () => {
    const before = (year_zero_exists) => said(read(file({ settings: { year_zero_exists } })), -31)[0].slice(2)
    expect([before(true), before(false)]).toEqual(['10 Bloom 0', '10 Bloom −1'])
  })

  test.each([
    ['400,!100,4', 0, [4, 8]],
    ['4', 1, [1, 5, 9]],
    ['+!5,4', 1, [1, 9]],
    [3, 0, [3, 6, 9]],
  ])('a leap day every %s, offset by %i', (interval, offset, want) => {
    const found = read(file({ year: { leap_days: [{ name: 'Leap', timespan: 2, interval, offset }] } }))
    expect([1, 2, 3, 4, 5, 6, 7, 8, 9].filter((year) => lengths(found, year)[0] === 22)).toEqual(want)
  })

  test('a leap day in a month that leaps counts that month’s years', () => {
    const year = {
      timespans: [span('Frost', 10), span('Extra', 5, { interval: 3 })],
      leap_days: [{ name: 'Leap', timespan: 1, interval: '2' }],
    }
    expect(lengths(read(file({ year })), 2, 3, 4, 6, 9, 12)).toEqual([10, 15, 10, 16, 15, 16])
  })

  test.each([
    [false, [15, 16, 15]],
    [true, [16, 15, 16]],
  ])('where year 0 exists is %s, such a month’s years are counted alike', (year_zero_exists, want) => {
    const year = {
      timespans: [span('Frost', 10), span('Extra', 5, { interval: 3, offset: 1 })],
      leap_days: [{ name: 'Leap', timespan: 1, interval: '2' }],
    }
    const found = read(file({ year, settings: { year_zero_exists } }))
    expect([lengths(found, 1, 4, 7), found.problems]).toEqual([want, []])
  })

  test('a day that stands before its month is counted by the file, and keeps its own name', () => {
    const leap_days = [{ name: 'Gate', timespan: 0, intercalary: true, day: 0, interval: '1', not_numbered: true }]
    expect(said(read(file({ year: { leap_days }, today: { day: 2 } })), -1, 0)).toEqual(['– Gate 2', 'C 1 Frost 2'])
  })

  test('plain conditions are kept, and the rest named', () => {
    const and = ['&&']
    const events = [
      event('Yearly', [['Month', '0', ['2']], and, ['', [['Day', '0', ['1']]]]]),
      event('Monthly', [['Day', '0', ['1']]], { settings: { hide: true } }),
      event('Weekly', [['Weekday', '0', ['B']]], { event_category_id: 7 }),
      event('Moon', [['Moons', '0', ['0', '8']]], { settings: undefined }),
      event('Once', [['Date', '0', [2, 1, 1]]]),
      event('Either', [['Day', '0', ['1']], ['||'], ['Month', '0', ['2']]]),
      event('Not', [['!', [['Day', '0', ['1']]]]]),
    ]
    const found = read(file({ events, categories: [{ id: 7, name: 'Plots', category_settings: { hide: true } }] }))
    expect([1, 2, 3, 10].map((day) => titles(found, day))).toEqual([
      ['Once'],
      ['Yearly', 'Monthly'],
      ['Weekly'],
      ['Moon'],
    ])
    expect(found.events.filter(({ hidden }) => !hidden).map(({ title }) => title)).toEqual(['Yearly', 'Once'])
    expect(found.problems).toEqual(['categories', 'Either', 'Not'].map((word) => expect.stringContaining(word)))
    expect(read(file({ events, settings: { hide_events: true } })).events.every(({ hidden }) => hidden)).toBe(true)
  })

  test('an era may count its own years, and seasons of a length get dates', () => {
    const eras = [{ name: 'Tide', date: { year: 2, timespan: 2, day: 1 }, settings: { restart: true } }]
    const data = ['Cold', 'Warm'].map((name) => ({ name, transition_length: 10.5 }))
    const found = read(file({ eras, seasons: { data, global_settings: { periodic_seasons: true } } }))
    expect(said(found, 1, 2)).toEqual(['– Feast 2', 'A 1 Bloom 1 Tide'])
    expect([found.problems, [1, 2].map((day) => seasonOf(found.calendar, day).name)]).toEqual([[], ['Cold', 'Warm']])
  })

  test.each([
    [{ year: { timespans: [] } }, 'current date is not in its calendar'],
    [{ year: { timespans: [span('Void', 0)] } }, 'every year a day'],
    [{ year: { timespans: [span('Long', 1e6)] } }, 'past what Cresset can keep'],
    [{ year: { leap_days: [{ name: 'Odd', timespan: 0, interval: '0' }] } }, 'The leap day “Odd”'],
    [{ today: { year: 'soon' } }, 'dynamic_data.year'],
  ])('%j is refused', (change, message) => {
    expect(() => read(file(change))).toThrow(message)
  })
})

test.each([
  ['', 'No calendar was found'],
  ['{"rows":[]}', 'No calendar was found'],
  ['{\n"calendar": {', 'broken at line 2'],
  ['{"calendars":[]}', 'holds no calendar'],
  [' '.repeat(6_000_000), 'over 5 MB'],
])('what is no calendar is refused (%#)', (text, message) => {
  expect(() => readCalendar(text)).toThrow(message)
})

test('the plain presets keep their moons in step with their months', () => {
  expect([lengths(PRESETS.festivals, 3, 4), lengths(PRESETS['thirteen-moons'], 3)]).toEqual([[365, 366], [364]])
  const { calendar, moons } = PRESETS['thirteen-moons']
  const day = dayAt(calendar, { year: 900, month: 'owl-moon', day: 1 })
  expect(nextPhase(moons[0], 'new', day * DAY - 1)).toBe(day * DAY)
})
