import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { nextPhase, phaseAt, phasesBetween } from '../../src/core/calendar/moon'
import { DAY } from '../../src/core/time/minutes'
import { PHASES } from '../../src/core/words'
import { asha, mira, seat, suvarna } from '../secret-fire/seat'
import { Table } from '../support/table'

const now = ({ view: { sky } }) => `${sky.date}, ${sky.time}`

describe('the moon', () => {
  test('phases begin on days 1, 4, 8, 11, 15, 18, 22, 25 and 29', () => {
    const moon = { cycle: 28, origin: 0 }
    const days = Array.from({ length: 29 }, (_, day) => day).filter(
      (day) => phaseAt(moon, day * DAY) !== phaseAt(moon, day * DAY - 1),
    )
    expect(days.map((day) => day + 1)).toEqual([1, 4, 8, 11, 15, 18, 22, 25, 29])
  })

  test('for any cycle, a phase begins where the rule’s formula says, and is counted once', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 800, max: 9_000 }),
        fc.nat(7),
        fc.integer({ min: 1, max: 2_000 }),
        (hundredths, k, n) => {
          const moon = { cycle: hundredths / 100, origin: 0 }
          const begins = Math.floor(((8 * n + k) * hundredths) / 800) * DAY
          expect(nextPhase(moon, PHASES[k], begins - 1)).toBe(begins)
          expect(phaseAt(moon, begins)).toBe(PHASES[k])
          expect([
            phasesBetween(moon, PHASES[k], begins - 1, begins),
            phasesBetween(moon, PHASES[k], begins, begins + DAY),
          ]).toEqual([1, 0])
        },
      ),
    )
  })

  test('the GM can say that tonight is full', () => {
    const table = seat().skip('day 3')
    table.do('moon.set', { cycle: 29.5, phase: 'full' })
    expect(table.view.sky.moon).toMatch(/^Full moon/)
    expect(now(table.skip('full moon'))).toBe('Day 32, 00:00')
  })
})

describe('skipping', () => {
  test.each([
    ['90', 'Day 1, 09:30'],
    ['3 days', 'Day 4, 08:00'],
    ['1h30', 'Day 1, 09:30'],
    ['  Two Weeks and a day ', 'Day 16, 08:00'],
    ['half an hour', 'Day 1, 08:30'],
    ['1,5 days', 'Day 2, 20:00'],
    ['1.5 days', 'Day 2, 20:00'],
    ['to the full moon', 'Day 15, 00:00'],
    ['first quarter', 'Day 8, 00:00'],
    ['until dawn', 'Day 2, 06:00'],
    ['9 pm', 'Day 1, 21:00'],
    ['12am', 'Day 2, 00:00'],
    ['08:00', 'Day 2, 08:00'],
    ['tomorrow at noon', 'Day 2, 12:00'],
    ['Day 22, 14:30', 'Day 22, 14:30'],
    ['100 years', 'Day 36501, 08:00'],
  ])('“%s” arrives at %s', (to, arrival) => {
    expect(now(seat().skip(to))).toBe(arrival)
  })

  test.each(['soon', '3 days 4', '-2 days', '25:00', 'day 1', '0', '2000 years'])('“%s” is refused', (to) => {
    expect(seat().refusal('clock.skip', { to }).message).toMatch(/^"to" must be/)
  })

  test('named months run on into the next year', () => {
    const table = seat()
    const months = [
      { name: 'Rains', days: 30 },
      { name: 'Dust', days: 20 },
    ]
    table.do('calendar.set', { months, today: { day: 19, month: 'dust', year: 412 } })
    expect([now(table), now(table.skip('2 days')), now(table.skip('3 Dust noon'))]).toEqual([
      '19 Dust 412, 08:00',
      '1 Rains 413, 08:00',
      '3 Dust 413, 12:00',
    ])
  })

  test('“everyone” means those whom the players know, and the skip is one undo', () => {
    const table = seat(asha, mira, suvarna)
    table.cast('asha', 'harm', 'first')
    table.cast('suvarna', 'harm', 'second')
    const before = table.state
    expect(table.do('clock.skip', { to: 'until everyone is full' }).arrival).toBe('Day 2, 00:00')
    table.do('undo')
    expect(table.state).toEqual(before)
    expect(now(table.skip('until Suvarna is full'))).toBe('Day 71, 00:00')
  })
})

describe('timers', () => {
  const running = () => {
    const table = seat()
    const spans = [{ kind: 'rounds', rounds: 9 }, { kind: 'scene' }, { kind: 'time', minutes: 30 }, { kind: 'task' }]
    for (const lasts of spans) table.do('timer.add', { id: lasts.kind, title: lasts.kind, lasts })
    return table
  }
  const ids = (table) => table.view.timers.map(({ id }) => id)

  test('a minute ends what is counted in rounds, and a scene’s end does not move the clock', () => {
    expect(ids(running().skip('1'))).toEqual(['scene', 'time', 'task'])
    const table = running()
    table.do('scene.end')
    expect([ids(table), now(table)]).toEqual([['time', 'task'], 'Day 1, 08:00'])
  })

  test('an ending is dated when it happened, and an extension puts it off', () => {
    const table = running()
    table.do('timer.extend', { timer: 'time', by: 60 })
    expect(table.skip('1 week').view.journal[0]).toMatchObject({ story: '“time” runs out.', when: 'Day 1, 09:30' })
  })

  test('a reminder stops a skip, and is the GM’s alone', () => {
    const table = seat()
    table.do('timer.add', {
      title: 'The caravan comes',
      purpose: 'reminder',
      lasts: { kind: 'until', time: 'day 3 dawn' },
    })
    expect(table.players.effects).toEqual([])
    expect(table.do('clock.skip', { to: '1 week' })).toMatchObject({
      arrival: 'Day 3, 06:00',
      told: [expect.any(String), 'Reminder: The caravan comes.'],
    })
  })

  test('setting the clock by hand passes no time', () => {
    const table = running()
    table.do('clock.set', { day: 40, time: '9pm' })
    expect([now(table), table.burning[2]]).toEqual(['Day 40, 21:00', 'time: 30 min'])
  })
})

test('a title that holds quotes is not quoted again', () => {
  const table = new Table()
  for (const title of ['Hanging “Toad”', 'Rain']) table.do('timer.add', { title, lasts: { kind: 'scene' } })
  expect(table.do('scene.end').told.join(' ')).toMatch(/^Hanging “Toad” runs out\. “Rain” runs out\./)
})
