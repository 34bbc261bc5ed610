import { describe, expect, test } from 'vitest'
import { resultsOf } from '../../src/core/tables/random-table'
import { secretFire } from '../../src/systems/secret-fire'
import { readRow } from '../../src/systems/secret-fire/tables'
import { PATHS } from '../../src/systems/secret-fire/words'
import { asha, devan, mira, seat, sorcerer, suvarna } from './seat'

const sure = { dice: [6, 5] }

describe('durations and maintenance', () => {
  test('three rounds cast in round 2 end in round 5, and are gone in round 6', () => {
    const table = seat(asha)
    table.do('clock.set', { round: 2 })
    table.cast('asha', 'harm', 'first', { ...sure, title: 'Boiling blood', benchmark: 1 })
    const rounds = [3, 4, 5, 6].map(() => [table.do('round.next').told, table.burning].flat())
    expect(rounds).toEqual([
      ['Boiling blood: 2 rounds'],
      ['Boiling blood: 1 round'],
      ['Boiling blood: ends this round'],
      ['“Boiling blood” runs out.'],
    ])
  })

  test('1d3 rounds are rolled once', () => {
    const table = seat(asha).rolling(2)
    table.cast('asha', 'control', 'first', sure)
    expect(table.burning).toEqual(['First Control: 2 rounds'])
  })

  test('the night ends at 06:00', () => {
    const table = seat(asha).skip('22:00')
    table.cast('asha', 'ward', 'second', sure)
    expect(table.burning).toEqual(['Second Ward: 8 h'])
  })

  test('concentration warns on the next cast, or is dropped; an anchor does neither', () => {
    const table = seat(sorcerer('tara', { path: 'road', rank: 20 }))
    table.cast('tara', 'travel', 'first', { ...sure, title: 'Cord', anchor: 'a cord' })
    expect(table.cast('tara', 'travel', 'first', { ...sure, title: 'Swift' }).warnings).toEqual([])
    expect(table.cast('tara', 'reveal', 'cantrip').warnings).toEqual([expect.stringContaining('“Swift”')])
    expect(table.cast('tara', 'reveal', 'cantrip', { concentration: 'drop' }).warnings).toEqual([])
    expect(table.burning).toEqual(['Cord: scene'])
  })

  test('break the mask, and all that hangs on it ends', () => {
    const table = seat(asha, mira)
    table.cast('asha', 'ward', 'first', { ...sure, anchor: 'The Mask' })
    table.cast('mira', 'bind', 'first', { ...sure, benchmark: 1, anchor: 'mask' })
    table.cast('mira', 'bind', 'first', { ...sure, title: 'Errand' })
    table.do('anchor.break', { anchor: 'the mask' })
    expect(table.burning).toEqual(['Errand: one task'])
  })

  test('a curse ripens unseen: the skip stops, and the players’ log does not show where', () => {
    const table = seat(asha, suvarna)
    const curse = { title: 'Buried name', ripens: { kind: 'until', time: '2 days' }, lasts: { kind: 'broken' } }
    table.cast('suvarna', 'control', 'first', { ...sure, ...curse })
    const { stopped, arrival } = table.do('clock.skip', { to: '5 days' })
    expect([stopped.title, arrival, table.burning]).toEqual([
      'Buried name',
      'Day 3, 08:00',
      ['Buried name: until broken'],
    ])
    table.skip(stopped.goal)
    expect(table.log()).toBe(seat(asha).skip('5 days').log())
  })

  test('an effect-only working shows what happened, and not by whom', () => {
    const table = seat(mira, suvarna)
    table.cast('suvarna', 'control', 'first', { ...sure, title: 'Grip', visibility: 'effect', effect: 'Mira is held' })
    expect(table.players).toMatchObject({
      effects: [{ title: 'Mira is held', left: null }],
      spotlight: { verdict: 'Mira is held.' },
    })
    expect(JSON.stringify(table.players) + table.log({ format: 'json' })).not.toMatch(/suvarna|grip|control/i)
  })

  test('players never get an NPC’s numbers, and their own only as the GM allows', () => {
    const table = seat(asha, { ...suvarna, hidden: false })
    table.cast('suvarna', 'harm', 'first', sure)
    const { npcs, spotlight } = table.players
    expect(JSON.stringify([npcs, spotlight])).not.toMatch(/\d|First/)
    expect(table.log()).not.toMatch(/against|damage/)
    table.cast('asha', 'harm', 'first', sure)
    table.do('campaign.set', { pools: 'vague' })
    expect(table.players.sorcerers[0]).toMatchObject({ meter: null, vigor: 'Strong' })
    expect(table.skip('1 day').log()).not.toMatch(/\d Fire|Price/)
  })
})

describe('rituals', () => {
  const begin = (table, more = {}) =>
    table.do('secret-fire.begin-ritual', {
      sorcerer: 'mira',
      id: 'mask',
      title: 'The mask',
      domain: 'bind',
      magnitude: 'second',
      costs: [31, 12],
      takes: { kind: 'time', minutes: 60 },
      ...more,
    })

  test('are paid now and rolled later, with the apprentice as they are then, while others act', () => {
    const table = seat(asha, mira)
    begin(table)
    expect(table.fireOf('mira').current).toBe(5)
    expect(table.cast('asha', 'harm', 'first').warnings).toEqual([])
    for (const cost of [0, 1]) table.do('secret-fire.meet-cost', { timer: 'mask', cost })
    expect(table.do('clock.skip', { to: '3 hours' }).stopped.title).toBe('The mask')
    expect(table.burning).toEqual(['The mask: ready'])
    expect(table.do('secret-fire.finish-ritual', { timer: 'mask', apprentices: 1, dice: [1, 4, 3] })).toMatchObject({
      total: 12,
      succeeded: true,
      fire: 5,
      warnings: [],
    })
    expect([table.burning, table.tray.at(-1)]).toEqual([['The mask: one task'], 'Major consequence?'])
  })

  test.each([
    ['secret-fire.abandon-ritual', {}, [], 0],
    ['secret-fire.finish-ritual', { fail: true }, ['Major consequence'], 0],
    ['secret-fire.finish-ritual', { dice: [1, 2] }, ['Major consequence'], 2],
  ])('interrupted by %s %j, the Fire stays spent', (type, fields, owed, warnings) => {
    const table = seat(mira)
    begin(table)
    expect(table.do(type, { timer: 'mask', ...fields }).warnings).toHaveLength(warnings)
    expect([table.fireOf('mira').current, table.tray, table.burning]).toEqual([5, owed, []])
  })

  test('keep the apprentice, modifier, targets and damage dice that they began with, unless told otherwise', () => {
    const table = seat(asha, mira)
    const targets = [{ name: 'the guard', dice: '=3' }]
    begin(table, { domain: 'harm', apprentices: 1, modifier: 2, targets, damageDice: '5 6' })
    const done = table.restart().do('secret-fire.finish-ritual', { timer: 'mask', dice: [1, 4, 3] })
    expect(done.total).toBe(14)
    expect(table.log()).toContain('Mira completes “The mask”: 11 damage; it takes hold on the guard.')
    table.do('undo')
    const alone = table.do('secret-fire.finish-ritual', { timer: 'mask', apprentices: 0, targets: [], dice: [4, 4] })
    expect([alone.total, alone.told]).toEqual([15, ['Mira completes “The mask”: 11 damage.']])
  })

  test.each([
    { kind: 'rounds', rounds: 2 },
    { kind: 'until', time: '2 rounds' },
  ])('can take %j', (takes) => {
    const table = seat(mira)
    begin(table, { takes, costs: [], extraCosts: -2 })
    const early = () => table.campaign.preview({ type: 'secret-fire.finish-ritual', timer: 'mask' }).warnings
    expect(early()).toEqual(['Rolled early, with 2 rounds to go.'])
    table.do('round.next')
    table.do('round.next')
    expect(early()).toEqual([])
  })

  test('Costs named later join the checklist', () => {
    const table = seat(mira)
    begin(table, { costs: [] })
    table.do('secret-fire.name-costs', { owed: table.owedOf('costs'), costs: ['Silence'] })
    table.do('secret-fire.name-costs', { owed: table.owedOf('costs') })
    expect([table.view.timers[0].data.costs.length, table.view.timers[0].how, table.tray]).toEqual([
      2,
      'ritual, 0 of 2 Costs met',
      [],
    ])
  })
})

describe('consequences, Marks and tables', () => {
  test('what is owed waits across a restart, and a row may inflict a Mark', () => {
    const table = seat(asha)
    table.cast('asha', 'harm', 'first', { title: 'Boiling blood', dice: [1, 2], costs: [11] })
    table
      .restart()
      .rolling(6, 6)
      .do('secret-fire.consequence', { owed: table.owedOf('consequence') })
    expect(table.tray).toEqual(['a Mark of the Fire'])
    table.do('secret-fire.mark', { sorcerer: 'asha', text: 'Candles lean', owed: table.owedOf('mark') })
    expect(table.sorcerer('asha')).toMatchObject({
      marks: [{ cause: 'Boiling blood', date: 'Day 1' }],
      signs: [expect.stringMatching(/Spirits/)],
    })
    expect(table.tray).toEqual([])
  })

  test('a hidden Mark is not counted on the display until its entry is revealed', () => {
    const table = seat(asha)
    table.do('secret-fire.mark', { sorcerer: 'asha', text: 'No heartbeat', visibility: 'gm' })
    expect(table.players.sorcerers[0].marks).toEqual([])
    table.do('journal.reveal', { entries: [table.view.journal[0].id] })
    expect(table.players.sorcerers[0].marks).toEqual(['No heartbeat'])
    expect(table.log({ book: 'marks', sorcerer: 'asha' })).toContain('No heartbeat')
  })

  test('Cresset’s own tables cover the d66, say whose they are, and serve every Path', () => {
    const [costs, ...consequences] = Object.values(secretFire.tables)
    for (const { name, rows } of [costs, ...consequences]) {
      expect(name).toContain('Cresset’s own')
      expect(
        resultsOf('d66').map((result) => rows.filter(({ from, to }) => from <= result && result <= to).length),
      ).toEqual(Array(36).fill(1))
    }
    expect(costs.rows.map(({ text }) => readRow(text).paths.length > 0)).toEqual(Array(36).fill(true))
    for (const path of PATHS)
      expect(costs.rows.filter(({ text }) => readRow(text).paths.includes(path)).length).toBeGreaterThan(12)
    for (const { rows } of consequences) {
      expect(rows).toHaveLength(18)
      expect(rows.some(({ text }) => readRow(text).mark)).toBe(true)
    }
  })

  test('a rolled Cost suits the Path and does not repeat', () => {
    const table = seat(devan).rolling(1, 1, 2, 1, 2, 1, 2, 2)
    expect(table.do('secret-fire.draw-costs', { sorcerer: 'devan', many: 2 }).costs).toEqual([21, 22])
  })

  test('the GM’s table replaces Cresset’s until it is restored', () => {
    const table = seat(asha)
    table.do('table.set', {
      tables: [
        { id: 'secret-fire.minor', name: 'Ours', dice: 'd2', rows: [{ from: 1, to: 2, text: 'You gain a Mark' }] },
      ],
    })
    expect(table.do('secret-fire.consequence', { sorcerer: 'asha', severity: 'minor' })).toMatchObject({
      text: 'You gain a Mark',
      inflictsMark: true,
    })
    table.do('table.remove', { table: 'secret-fire.minor' })
    expect(table.do('secret-fire.consequence', { sorcerer: 'asha', severity: 'minor', result: 11 }).text).toMatch(
      /^Every lamp leans/,
    )
  })
})

test('a precedent is the latest ruling on a name, and the players’ grimoire holds no secret one', () => {
  const table = seat(asha, suvarna)
  table.cast('asha', 'harm', 'first', { title: 'Boiling blood' })
  table.cast('asha', 'harm', 'first', { title: 'boiling blood', benchmark: 1 })
  table.cast('suvarna', 'control', 'first', { title: 'Buried name' })
  expect(table.ask('secret-fire.precedents')).toMatchObject([
    { secret: true },
    { times: 2, ruling: { domain: 'harm', benchmark: 1 } },
  ])
  expect(table.log({ book: 'grimoire' })).not.toContain('Buried')
  expect(table.log({ book: 'grimoire', audience: 'gm' })).toContain('Buried name')
})

test('the demo is six sorcerers in mid-play', () => {
  const table = seat(...secretFire.demo.commands)
  expect(table.view.sorcerers.map(({ fire }) => fire.current)).toEqual([8, 12, 4, 2, 2, 6])
  expect([table.tray, table.burning.length]).toEqual([['Minor consequence'], 6])
})
