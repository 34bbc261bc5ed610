import { describe, expect, test } from 'vitest'
import { readRow } from '../../src/systems/secret-fire/tables'
import { asha, mira, seat } from './seat'

const second = { sorcerer: 'mira', title: 'The jar', domain: 'bind', magnitude: 'second' }
const begin = (table, more = {}) =>
  table.do('secret-fire.begin-ritual', { ...second, id: 'jar', takes: { kind: 'task' }, ...more })

describe('Costs left to the tray', () => {
  test('are due on the cast until they are named or waived', () => {
    const table = seat(mira)
    const { entry } = table.do('secret-fire.cast', { ...second, dice: [5, 5] })
    const costs = () => table.line(entry).details.filter((detail) => /Costs? (due|waived)/.test(detail))
    const owed = table.owedOf('costs')
    expect(costs()).toEqual(['2 Costs due'])
    table.do('secret-fire.name-costs', { owed, costs: [21] })
    expect(costs()).toEqual(['1 Cost due'])
    table.do('owed.waive', { owed })
    expect(costs()).toEqual(['1 Cost waived'])
  })

  test('are owed again if their naming is struck, and met again once that is lifted', () => {
    const table = seat(mira)
    begin(table, { costs: [31] })
    table.do('secret-fire.name-costs', { owed: table.owedOf('costs'), costs: [21] })
    const entry = table.view.journal[0].id
    table.do('secret-fire.meet-cost', { timer: 'jar', cost: 1 })
    const before = [table.state, table.owed]
    table.do('journal.strike', { entry })
    expect([table.tray, table.view.timers[0].how]).toEqual([['1 Cost'], 'ritual, 0 of 2 Costs met'])
    table.restart().do('journal.lift', { entry })
    expect([table.state, table.owed]).toEqual(before)
  })

  test('are in the grimoire once named, unless that entry is withheld', () => {
    const table = seat(mira)
    table.do('secret-fire.cast', { ...second, dice: [5, 5], costs: ['Silence'] })
    table.do('secret-fire.name-costs', { owed: table.owedOf('costs'), costs: [21] })
    expect(table.ask('secret-fire.precedents')[0].costs).toEqual(['Silence', 'Black resin'])
    expect(table.log({ book: 'grimoire' })).toContain('Silence; Black resin')
    table.do('journal.reveal', { entries: [table.view.journal[0].id], visibility: 'gm' })
    expect(table.log({ book: 'grimoire' }) + table.log()).not.toContain('resin')
  })

  test.each([
    ['waived', (table) => (begin(table), table.do('owed.waive', { owed: table.owedOf('costs') }))],
    [
      'left to the table',
      (table) => (table.do('rules.set', { system: 'secret-fire', rules: { unnamedCosts: 'ignored' } }), begin(table)),
    ],
  ])('do not hold up a ritual once %s', (_, play) => {
    const table = seat(mira)
    play(table)
    expect(table.view.timers[0].how).toBe('ritual')
    expect(table.do('secret-fire.finish-ritual', { timer: 'jar' }).warnings).toEqual([])
  })
})

test.each([
  ['secret-fire.lesser', { lesser: true }, 'ruled lesser'],
  ['secret-fire.lesser', { lesser: false }, 'ruled full'],
  ['owed.waive', {}, 'ruled full'],
])('a near resistance settled by %s %j is recorded', (type, fields, ruled) => {
  const table = seat(asha)
  const { entry } = table.cast('asha', 'control', 'first', { dice: '=12', targets: [{ name: 'Tuk', dice: '=11' }] })
  expect(table.do(type, { owed: table.owedOf('lesser'), ...fields }).told).toEqual([expect.stringContaining('Tuk')])
  expect(table.line(entry).details).toContain(`Resistance of Tuk: total 11, ${ruled}`)
})

test('of two Marks owed, the one given is the one settled', () => {
  const table = seat(asha)
  for (const text of ['Frost. Mark: Cold hands', 'Smoke. Mark: Soot'])
    table.do('secret-fire.consequence', { sorcerer: 'asha', severity: 'minor', text })
  table.do('secret-fire.mark', { sorcerer: 'asha', text: 'Soot', owed: table.view.owed[1].id })
  expect([table.view.owed.map(({ reason }) => reason), table.sorcerer('asha').marks[0].cause]).toEqual([
    ['Frost'],
    'Smoke',
  ])
})

describe('at the next game session', () => {
  test('unnamed Costs and offered consequences lapse, and what the rules demand stays', () => {
    const table = seat(asha, mira)
    table.do('secret-fire.cast', { ...second, dice: [5, 5] })
    table.cast('asha', 'harm', 'first', { dice: [1, 2] })
    table.do('session.start')
    expect(table.tray).toEqual(['Minor consequence'])
    expect(table.ask('recap').lapsed.map(({ label }) => label)).toEqual(['Major consequence?', '2 Costs', '1 Cost'])
  })

  test.each(['secret-fire.finish-ritual', 'secret-fire.abandon-ritual', 'timer.end'])(
    'a ritual’s Costs stay until %s',
    (type) => {
      const table = seat(mira)
      begin(table)
      table.do('session.start')
      expect(table.tray).toEqual(['2 Costs'])
      table.do(type, { timer: 'jar' })
      table.do('session.start')
      expect(table.tray).not.toContain('2 Costs')
    },
  )
})

test.each([
  ['Salt line: A ring of salt.', 'Salt line'],
  ['Pay 2.5 measures of oil. It burns.', 'Pay 2.5 measures of oil'],
  ['Somebody who trusts you must unknowingly carry the token', 'Somebody who trusts you must…'],
  ['Sing, from dusk until the candle is out, without a breath', 'Sing, from dusk until the candle is out…'],
])('the title of “%s” is whole words', (row, title) => {
  expect(readRow(row).title).toBe(title)
})
