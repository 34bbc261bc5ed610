import { describe, expect, test } from 'vitest'
import { asha, mira, seat } from '../../secret-fire/seat'

const festivals = { type: 'calendar.import', preset: 'festivals' }
const now = ({ view: { sky } }) => `${sky.date}, ${sky.time}`
const until = (time) => ({ kind: 'until', time })
const market = {
  type: 'event.add',
  id: 'market',
  title: 'Market',
  on: 'tomorrow',
  repeats: 'days',
  every: 7,
  hidden: false,
  notes: 'A trap',
}
const plot = { type: 'event.add', id: 'plot', title: 'The Poisoning', on: 'day 5 at dusk' }

/** As Simple Calendar exports it. */
const exported = (moons: [string, number][]) =>
  JSON.stringify({
    calendar: {
      name: 'Two Skies',
      currentDate: { year: 300, month: 1, day: 4 },
      year: {},
      time: { hoursInDay: 20, minutesInHour: 60, secondsInMinute: 60 },
      months: ['Rains', 'Dust'].map((name) => ({ name, numberOfDays: 40 })),
      weekdays: [{ name: 'Work' }, { name: 'Rest' }],
      moons: moons.map(([name, cycleLength]) => ({ name, cycleLength, firstNewMoon: { year: 300, month: 0, day: 0 } })),
    },
  })

describe('events', () => {
  test('a skip announces each one that it passes and stops for none, and undo arms them again', () => {
    const table = seat(market, plot)
    const skip = () => table.do('clock.skip', { to: '10 days' })
    const first = skip()
    expect(first).toMatchObject({ stopped: null, events: ['Market', 'The Poisoning'] })
    expect(table.view.journal.slice(0, 2)).toMatchObject([
      { visibility: 'gm', story: 'On the calendar: “The Poisoning”.', details: ['The Poisoning: Day 5, 18:00'] },
      { visibility: 'public', details: ['Market: 2 times, from Day 2 to Day 9'] },
    ])
    table.do('undo')
    expect(skip()).toEqual(first)
    expect(table.do('clock.skip', { to: '1 day' }).events).toBeUndefined()
  })

  test('a thousand years take three entries, which name every event', () => {
    const repeats = ['yearly', 'monthly', 'weekly', 'moon', 'days']
    const events = Array.from({ length: 100 }, (_, nth) => ({
      ...{ type: 'event.add', title: `Feast ${nth}`, on: `${(nth % 30) + 1} Sowing` },
      ...{ repeats: repeats[nth % 5], every: 1, hidden: nth % 2 === 0 },
    }))
    const table = seat(festivals, ...events)
    const { told } = table.campaign.act({ type: 'clock.skip', to: '999 years' })
    expect(told).toHaveLength(3)
    expect(told.slice(1).flatMap(({ details }) => details)).toHaveLength(100)
    expect(told[2].details.find((line) => line.startsWith('Feast 0:'))).toContain('999 times')
  })

  test('players see today’s public events, and no note or hidden event', () => {
    const [table, innocent] = [seat(asha, market, plot), seat(asha, market)]
    table.do('timer.add', { title: 'Secret', purpose: 'reminder', lasts: until('day 3') })
    for (const one of [table, innocent])
      expect(one.skip('day 2').players.events).toEqual([{ title: 'Market', time: null }])
    table.do('clock.skip', { to: 'day 5 at 20:00' })
    for (const one of [table, innocent]) expect(one.skip('day 5 at 20:00').players.events).toEqual([])
    for (const one of [table, innocent]) one.skip('day 30')
    expect(table.allPlayersKnow).toEqual(innocent.allPlayersKnow)
    expect(table.log()).toContain('Market: 5 times')
    expect(table.allPlayersKnow.join()).not.toContain('trap')
  })

  test('hiding one hides its past', () => {
    const table = seat(market).skip('day 2')
    table.do('event.edit', { event: 'market', hidden: true })
    table.do('event.remove', { event: 'market' })
    expect(table.allPlayersKnow).toEqual(seat().skip('day 2').allPlayersKnow)
  })

  test('a hidden event can be named only where no player reads the phrase', () => {
    const table = seat(asha, plot)
    table.do('timer.add', { title: 'Fog', lasts: until('the poisoning') })
    const cast = { sorcerer: 'asha', domain: 'harm', magnitude: 'first', ripens: until('the poisoning') }
    expect(table.refusal('secret-fire.cast', cast).message).toMatch(/names a hidden event.*Day 5, 18:00/)
    expect(now(table.skip('until The Poisoning'))).toBe('Day 5, 18:00')
    expect(table.allPlayersKnow.join()).not.toMatch(/poisoning/i)
  })

  test('an edit keeps what it leaves out', () => {
    const table = seat(festivals, { type: 'event.add', id: 'e', title: 'Vigil', on: '3 Sowing at 21:00' })
    expect(table.do('event.edit', { event: 'e', repeats: 'yearly' }).when).toBe('Every year on 3 Sowing')
    expect(table.do('event.edit', { event: 'e', on: 'Bonfire Day' }).when).toBe('Every year on Bonfire Day')
    expect(table.ask('events')).toMatchObject([{ title: 'Vigil', hour: '21:00', hidden: true }])
    expect(table.refusal('event.edit', { event: 'e', repeats: 'weekly' }).message).toContain('has no weekday')
    expect(table.restart().ask('events')).toHaveLength(1)
  })
})

describe('changing the calendar', () => {
  test('an import keeps the hour, every timer and what is owed, and names what it could not keep', () => {
    const table = seat(asha, festivals, { type: 'event.add', title: 'Vigil', on: '3 Sowing' }).skip('day 9 at 14:30')
    table.cast('asha', 'harm', 'second')
    table.do('timer.add', { title: 'Caravan', purpose: 'reminder', lasts: until('day 20') })
    const books = ({ state, owed }) => [state.clock, state.timers, state.characters, owed]
    const before = books(table)
    const { problems, warnings } = table.do('calendar.import', { text: exported([['Ral', 33]]) })
    expect([now(table), books(table)]).toEqual(['5 Dust 300, 14:30', before])
    expect([problems, warnings]).toEqual([
      [expect.stringContaining('20 hours')],
      [
        'This calendar has no day for “Vigil”.',
        'Asha’s Fire will all be back on 37 Rains 301, in place of 34 Rains 301.',
      ],
    ])
  })

  test('a sorcerer keeps their moon through an import that has it, and otherwise follows the first', () => {
    const table = seat(asha, {
      type: 'calendar.import',
      text: exported([
        ['Ral', 33],
        ['Guthay', 125],
      ]),
    })
    const moon = () => table.sorcerer('asha').moon
    expect(moon()).toBe('ral')
    table.do('sorcerer.edit', { sorcerer: 'asha', sheet: { moon: 'guthay' } })
    table.do('calendar.import', {
      text: exported([
        ['Pale', 9],
        ['Ral', 33],
        ['Guthay', 125],
      ]),
    })
    expect(moon()).toBe('guthay')
    table.do('calendar.import', { text: exported([]) })
    expect(moon()).toBe('guthay')
    table.do('calendar.import', { text: exported([['Pale', 9]]) })
    expect(moon()).toBe('pale')
  })

  test('an event follows its month’s name into another calendar', () => {
    const months = ['Dust', 'Rains'].map((name, id) => ({
      id: `m${id}`,
      name,
      days: 9,
      leaps: [],
      between: false,
      week: 'runs',
      firstDay: 1,
    }))
    const table = seat(
      { type: 'calendar.edit', months },
      { type: 'event.add', title: 'Fair', on: '2 Rains', repeats: 'yearly' },
    )
    expect(
      table.do('calendar.import', { base64: Buffer.from(`\ufeff${exported([])}`, 'utf16le').toString('base64') })
        .warnings,
    ).toEqual([])
    expect(table.ask('events')[0].rule).toBe('Every year on 2 Rains')
  })

  test('today keeps its date and weekday when months are renamed, lengthened and moved', () => {
    const table = seat(festivals).skip('17 Sowing')
    const { weekday, date } = table.view.sky
    const months = table
      .ask('calendar')
      .form.months.map((month) =>
        month.id === 'sowing' ? { ...month, name: 'Seed' } : month.id === 'thaw' ? { ...month, days: 33 } : month,
      )
    const { sky } = table.do('calendar.edit', { months: months.toReversed() })
    expect([sky.weekday, sky.date]).toEqual([weekday, date.replace('Sowing', 'Seed')])
    expect(table.do('calendar.edit', { weekday: 'firstday' }).sky.weekday).toBe('Firstday')
  })
})

test('a reminder for a date stays on it when the clock is corrected, and is not passed in silence', () => {
  const table = seat()
  const remind = (title, time) => table.do('timer.add', { title, purpose: 'reminder', lasts: until(time) })
  expect(remind('Caravan', 'day 10 at noon').told).toEqual(['“Caravan” is set as a reminder.'])
  remind('Bread', '20 days')
  table.do('clock.set', { day: 4 })
  expect(table.view.timers.map(({ left }) => left.words)).toEqual(['Day 10', 'Day 24'])
  expect(table.do('clock.set', { day: 11 }).told).toContain('Reminder: Caravan.')
})

test('a rolled skip previews its range, and a first name finds a sorcerer', () => {
  const table = seat({ ...mira, name: 'Mira Voss' })
  const range = (to) => table.campaign.preview({ type: 'clock.skip', to }).result.range
  expect(['2d6 days', '2d6-1d4 hours', '3 days'].map(range)).toEqual([
    '2d6 days, to be rolled: 2 days to 12 days',
    '2d6-1d4 hours, to be rolled: 1 min to 11 h',
    undefined,
  ])
  table.cast('mira', 'harm', 'first')
  expect(table.skip('until Mira is full').sorcerer('mira').fire).toMatchObject({ current: 14, max: 14 })
})

test('a month shows its festival, moons and endings, and what a skip then really brings back', () => {
  const table = seat(asha, festivals, market).skip('1 Blossom')
  table.cast('asha', 'harm', 'second')
  table.do('timer.add', { title: 'Fog', lasts: until('3 Blossom at noon') })
  const { parts } = table.ask('month')
  expect(parts.map(({ name, days }) => [name, days.length])).toEqual([
    ['Blossom', 30],
    ['Bonfire Day', 1],
  ])
  const days = parts.flatMap((part) => part.days)
  expect(table.ask('month', { day: days[30].day }).parts).toEqual(parts)
  expect(days[2].endings).toMatchObject([{ title: 'Fog', time: '12:00' }])
  expect(days.some(({ recovered }) => recovered.length > 0)).toBe(true)
  for (const { day, recovered, events } of days) {
    const { current } = table.sorcerer('asha').fire
    const gained = table.skip(`day ${day} 23:59`).sorcerer('asha').fire.current - current
    expect(recovered.map(({ gain }) => gain)).toEqual(gained ? [`+${gained} Fire`] : [])
    expect(events.length).toBe(table.players.events.length)
  }
})

test('another moon names each debt whose day moves, and no other', () => {
  const table = seat(asha, { ...mira, sheet: { ...mira.sheet, spent: { moon: 3 } } })
  const setMoon = () => table.do('moon.set', { phase: 'last-quarter' }).warnings
  expect(setMoon()).toEqual([expect.stringMatching(/^Mira’s Fire will all be back on Day \d+, in place of Day \d+/)])
  expect(setMoon()).toEqual([])
})
