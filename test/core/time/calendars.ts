import fc from 'fast-check'
import { calendarSchema, plainCalendar, plainMonth, plainMoon } from '../../../src/core/calendar/calendar'

export const leapRules = fc.array(
  fc.record({ every: fc.integer({ min: 1, max: 12 }), offset: fc.nat(11), leaps: fc.boolean() }),
  { maxLength: 4 },
)

const months = fc.record({
  days: fc.nat(40),
  leaps: fc.array(fc.record({ days: fc.integer({ min: -2, max: 30 }), years: leapRules }), { maxLength: 2 }),
  between: fc.boolean(),
  week: fc.oneof(fc.constantFrom('runs', 'waits'), fc.nat(9)),
  firstDay: fc.nat(3),
})

export const calendars = fc
  .record({
    months: fc.array(months, { minLength: 1, maxLength: 6 }),
    week: fc.nat(10),
    firstWeekday: fc.nat(9),
    yearZero: fc.boolean(),
    offset: fc.integer({ min: -20_000, max: 20_000 }),
  })
  .map(({ months, week, ...rest }) => ({
    ...plainCalendar(),
    ...rest,
    name: 'Any',
    months: months.map((month, index) => ({ ...plainMonth(`m${index}`, `Tide${'abcdef'[index]}`, 0), ...month })),
    weekdays: Array.from({ length: week }, (_, index) => ({ id: `w${index}`, name: `W${index}` })),
  }))
  .filter((calendar) => calendarSchema.safeParse(calendar).success)

export const event = (title, when, more = {}) => ({
  id: title,
  title,
  notes: '',
  hidden: true,
  when,
  hour: null,
  days: 1,
  ...more,
})

const festival = (id, name, days) => ({ ...plainMonth(id, name, days), between: true, week: 'waits' })

/** Day 1 of the campaign is Oneday 30 Chaitra 411, at 08:00. Year 412 leaps. */
export const valley = {
  clock: { minute: 8 * 60 },
  calendar: calendarSchema.parse({
    name: 'Valley',
    months: [
      plainMonth('chaitra', 'Chaitra', 31),
      festival('midwinter', 'Midwinter', 1),
      plainMonth('vaisakha', 'Vaisākha', 28),
      {
        ...festival('truce', 'The King’s Truce', 0),
        leaps: [{ days: 1, years: [{ every: 4, offset: 0, leaps: true }] }],
      },
      plainMonth('rains', 'Long Rains', 40),
    ],
    weekdays: ['Oneday', 'Twoday', 'Market', 'Fourday', 'Rest'].map((name) => ({ id: name, name })),
    firstWeekday: 1,
    yearZero: false,
    eras: [{ name: 'VR', from: null, years: 'calendar', leads: false }],
    seasons: [
      { name: 'Dry', month: 'vaisakha', day: 1, dawn: 300, dusk: 1200 },
      { name: 'Wet', month: 'rains', day: 5, dawn: 420, dusk: 1020 },
    ],
    offset: 410 * 100 + 102 + 29,
  }),
  moons: [plainMoon(), { id: 'ash', name: 'Ashé', cycle: 10, origin: 2 }],
  events: {
    fair: event('The Horse Fair', { kind: 'yearly', month: 'rains', day: 2 }),
    duel: event('At Swords’ Point', { kind: 'once', year: 411, month: 'vaisakha', day: 5 }, { hour: 870 }),
    past: event('Coronation', { kind: 'once', year: 400, month: 'rains', day: 1 }),
  },
}
