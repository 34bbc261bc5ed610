import { describe, expect, test } from 'vitest'
import { DAY, momentWords } from '../../../src/core/time/minutes'
import { checkTime, readFull, readHour, readTime } from '../../../src/core/time/read-time'
import { mira, seat } from '../../secret-fire/seat'
import { valley } from './calendars'

const read = (typed, setting = valley) => checkTime(setting, typed, 'to', { unquoted: true })
const arrival = (typed, setting = valley) => momentWords(setting.calendar, read(typed, setting).at).replace(' VR', '')
const each = (table) =>
  Object.entries(table).flatMap(([want, phrases]) => phrases.split('|').map((typed) => [typed, want]))

test.each(
  each({
    15: 'a quarter of an hour|quarter hour|¼ h',
    20: 'twenty minutes|20|+20|for 20 min.|in 20m|20 minutes later',
    25: 'twenty-five minutes|twenty five',
    30: 'half an hour|a half hour|.5h|1/2 hour',
    45: 'three quarters of an hour',
    90: 'an hour and a half|1,5 hours|1.5 hours|1h30|1 1/2 hours|1½ hours|one and a half hours|1 hour, 30 minutes',
    110: 'a hundred and ten minutes',
    150: 'two hours and a half|2 and a half hours',
    1440: '1,440 minutes|a night|the next day|1d',
    1470: '1d30m|0h30 and 1d|a day and half an hour',
    1800: '1d6h|1d 6h|1 day 6 hours',
    2880: 'a couple of days|until 2 days|the next two days',
    [5 * DAY]: 'next week|1w',
    [10 * DAY]: 'a tenday|two weeks',
    [14 * DAY]: 'a fortnight',
    [56 * DAY]: '2 moons',
  }),
)('“%s” is a length of %s minutes', (typed, minutes) => {
  expect(read(typed)).toMatchObject({ kind: 'length', at: valley.clock.minute + Number(minutes), rolls: [] })
})

test.each(
  each({
    '28 Vaisākha 411, 08:00': '1 month|next month',
    '30 Long Rains 411, 08:00': '2 months',
    '30 Chaitra 412, 08:00': '3 months|a year|next year',
    '1 Long Rains 411, 08:00': 'a month and a day|a day and a month',
  }),
)('“%s” is counted in this calendar’s months, to %s', (typed, want) => {
  expect([arrival(typed), read(typed).kind]).toEqual([want, 'length'])
})

test.each(
  each({
    '30 Chaitra 411, 09:00': 'until 9|at 9|at nine|9 o’clock|9 a.m.|0900|9 in the morning|today at 9',
    '30 Chaitra 411, 09:30': 'half past nine|at nine thirty',
    '30 Chaitra 411, 14:30': '14.30|14:30|2.30 pm|at 1430|until 14h30',
    '30 Chaitra 411, 17:00': 'dusk|sunset',
    '30 Chaitra 411, 20:00': 'tonight|this evening',
    '30 Chaitra 411, 20:45': 'quarter to 9 pm',
    '30 Chaitra 411, 21:00': '9 p.m.|9PM|tonight at 9|9 tonight|at 9 tonight|9 at night',
    '31 Chaitra 411, 00:00': 'midnight|tonight at midnight|midnight tonight|12am',
    '31 Chaitra 411, 02:00': 'tonight at 2|at 2',
    '31 Chaitra 411, 07:00': 'dawn|tomorrow at dawn|dawn tomorrow',
    '31 Chaitra 411, 08:00': 'tomorrow|tomorrow morning|Twoday|the 31st|day 2',
    '31 Chaitra 411, 19:00': 'tomorrow evening at 7|tomorrow at 7 in the evening',
    'Midwinter 411, 08:00': 'Midwinter|until midwinter|1 Midwinter|Midwinter 411|the day after tomorrow',
    '1 Vaisākha 411, 05:00': 'Vaisakha at dawn|in 3 days at dawn|dawn on day 4',
    '3 Vaisākha 411, 08:00':
      '3rd of Vaisakha|Vaisakha 3|the third of Vaisakha|Vaisakha the 3rd|3 Vaisakha|Vaisakha 3, 411 VR|Rest 3 Vaisakha|on 3 Vaisakha 411',
    '3 Vaisākha 411, 21:00': '3 Vaisakha 9 pm|Vaisakha 3 at 21|9pm on the 3rd of Vaisakha',
    '5 Vaisākha 411, 00:00': 'Ashe is full|full Ashé|the full moon of Ashe|Ashé’s full moon',
    '5 Vaisākha 411, 14:30': 'At Swords’ Point|until at swords point',
    '12 Vaisākha 411, 00:00': 'the full moon|full|until the moon is full',
    '12 Vaisākha 411, 20:00': 'the full moon at dusk',
    '2 Long Rains 411, 08:00': 'the horse fair|Horse Fair',
    '3 Long Rains 411, 08:00': 'the day after the Horse Fair|a day after horse fair|two days after 1 Long Rains',
    '6 Vaisākha 411, 05:00': 'the day after At Swords’ Point at dawn|dawn on the day after At Swords’ Point',
    '27 Vaisākha 411, 08:00': '3 days before the Horse Fair',
    '5 Long Rains 411, 08:00': 'until wet|next Wet|the start of Wet',
    '30 Chaitra 411, 12:00': 'Oneday at noon',
    '1 Chaitra 412, 08:00': '1 Chaitra|Chaitra',
    'The King’s Truce 412, 08:00': "the king's truce",
  }),
)('“%s” is the date %s', (typed, want) => {
  expect([arrival(typed), read(typed).kind]).toEqual([want, 'date'])
})

test.each([
  ['3 days 4', '“4” is not understood'],
  ['3 days or so', '“or so” is not understood'],
  ['3 days and', '“and” is not understood'],
  ['tomorrow at Teatime', '“at Teatime” is not understood'],
  ['soon', '“soon” is not understood'],
  ['until 90', 'not understood'],
  ['14.75', 'not understood'],
  ['13 pm', 'not understood'],
  ['-2 days', 'not understood'],
  ['a', 'not understood'],
  ['29 Vaisakha', 'has no “29 Vaisakha” ahead'],
  ['Market 3 Vaisakha', 'has no'],
  ['Coronation', 'has no'],
  ['3 Vaisakha 400', 'later than now'],
  ['99999999 months', 'within 1000 years'],
  ['9999 years', 'within 1000 years'],
])('“%s” is refused: %s', (typed, message) => {
  expect(() => read(typed)).toThrow(message)
})

test('a name with another in brackets answers to each', () => {
  const months = valley.calendar.months.map((one) =>
    one.id === 'rains' ? { ...one, name: 'Varsha (Long Rains)' } : one,
  )
  const setting = { ...valley, calendar: { ...valley.calendar, months } }
  for (const typed of ['5 Varsha', '5 Long Rains', 'Varsha 5', '5 Varsha (Long Rains)'])
    expect(arrival(typed, setting)).toBe('5 Varsha (Long Rains) 411, 08:00')
})

test('the day after an event follows its last day, even once it has begun', () => {
  const fair = { ...valley.events.fair, when: { kind: 'yearly', month: 'chaitra', day: 29 }, days: 3 }
  expect(arrival('the day after the Horse Fair', { ...valley, events: { fair } })).toBe('Midwinter 411, 08:00')
})

test('late in the evening, tonight is midnight; from a festival, a month ends with the next', () => {
  expect(arrival('tonight', { ...valley, clock: { minute: 21 * 60 } })).toBe('31 Chaitra 411, 00:00')
  expect(arrival('1 month', { ...valley, clock: { minute: 2 * DAY } })).toBe('28 Vaisākha 411, 00:00')
})

test('an hour alone may be a bare number, and dawn is that day’s', () => {
  expect(['9', 'at 9 p.m.', 'dawn'].map((typed) => readHour(valley.calendar, 3, typed, 'time'))).toEqual([
    540, 1260, 300,
  ])
})

test('the echo says how a phrase was read', () => {
  expect(['1d6h', 'at 9', '2d6 days'].map((typed) => read(typed).echo)).toEqual([
    '1 day 6 h, to Twoday 31 Chaitra 411 VR, 14:00',
    'Oneday 30 Chaitra 411 VR, 09:00, in 1 h',
    '2d6 days, to be rolled: 2 days to 12 days',
  ])
})

describe('dice', () => {
  test.each([
    ['1d6 minutes', [4], 4],
    ['2d6 days', [3, 5], 8 * DAY],
    ['d4+1 hours', [2], 180],
    ['1d6hours and 10 min', [1], 70],
    ['1d4-3 hours', [1], 1],
  ])('“%s” rolls once', (typed, faces, minutes) => {
    const left = [...faces]
    const { at, rolls } = readTime(valley, typed, 'to', () => left.shift())
    expect([at - valley.clock.minute, rolls.flatMap(({ dice }) => dice.map(({ face }) => face))]).toEqual([
      minutes,
      faces,
    ])
  })

  test('a skip and a timer put theirs in the GM’s journal', () => {
    const table = seat()
    table.do('timer.add', { title: 'Fog', lasts: { kind: 'until', time: '2d1 days' } })
    table.skip('3d1 minutes')
    expect([table.view.sky.time, table.view.timers[0].minutesLeft]).toEqual(['08:03', 2 * DAY - 3])
    expect(table.view.journal.map(({ story }) => story)).toEqual(
      expect.arrayContaining(['2d1 days: 2.', '3d1 minutes: 3.']),
    )
    expect(JSON.stringify(table.players)).not.toContain('d1')
  })
})

describe('until someone is full', () => {
  const company = [{ name: 'Mira Voss' }, { name: 'Anton Voss', aliases: ['the Heron'] }, { name: 'Zoë' }]
  const who = (typed) => readFull(valley, typed, 'to', company)

  test('a part of a name will do, if it is one person’s', () => {
    expect(['until Mira is full', 'the heron is full', 'until zoe and Mira are full'].map(who)).toEqual([
      [company[0]],
      [company[1]],
      [company[2], company[0]],
    ])
    expect(['until everyone is full', 'until Ashe is full', '3 days'].map(who)).toEqual(['everyone', null, null])
    expect(() => who('until Voss is full')).toThrow('Mira Voss or Anton Voss')
    expect(() => who('until Mir is full')).toThrow('no sorcerer here')
  })

  test('a skip finds Mira Voss', () => {
    const table = seat({ ...mira, name: 'Mira Voss' })
    table.cast('mira', 'harm', 'first')
    expect(table.do('clock.skip', { to: 'until Mira is full' }).arrival).toMatch(/^Day \d/)
  })
})

test('renaming this month moves no date', () => {
  const table = seat()
  const months = (name) => [
    { name: 'Rains', days: 30 },
    { name, days: 20 },
  ]
  table.do('calendar.set', { months: months('Dust'), today: { day: 19, month: 'Dust', year: 412 } })
  table.do('calendar.set', { months: months('Ash') })
  expect(table.view.sky.date).toBe('19 Ash 412')
})
