import { describe, expect, test } from 'vitest'
import { draftFor } from '../../src/core/seats/proposing'
import { asha, devan, seat, sorcerer } from './seat'

const system = 'secret-fire'
const change = (table, numbers) => table.do('numbers.set', { system, numbers })
const STORM = {
  domains: { weather: { name: 'Wind & Rain' } },
  paths: { storm: { name: 'Black Storm', domains: ['weather', 'travel'] } },
}
const stormy = () =>
  seat(asha, { type: 'numbers.set', system, numbers: STORM }, sorcerer('indra', { path: 'storm', rank: 3, mind: 2 }))

describe('house numbers', () => {
  test('only what differs is stored, and it survives a restart, a reset and an undo', () => {
    const table = seat(asha)
    change(table, { price: { first: 7, second: 10 }, armor: { heavy: 5 } })
    expect(table.restart().state.houseNumbers).toEqual({ [system]: { price: { first: 7 }, armor: { heavy: 5 } } })
    table.do('numbers.reset', { system, table: 'armor' })
    expect(table.state.houseNumbers).toEqual({ [system]: { price: { first: 7 } } })
    change(table, { price: { first: null } })
    expect(table.state.houseNumbers).toEqual({})
    table.do('undo')
    expect(table.desk('asha', 'harm', 'first').offer.price).toBe(6)
    table.do('numbers.reset', { system })
    expect(table.desk('asha', 'harm', 'first').offer.price).toBe(4)
  })

  test.each([
    [{ price: { first: 0 } }, '"numbers.price.first" must be at least 1'],
    [{ price: { fourth: 20 } }, 'has no field "fourth"'],
    [{ target: 9 }, '"numbers.target" must be an object'],
    [{ paths: { other: { name: 'blood' } } }, 'two rows of one name'],
    [{ domains: Object.fromEntries([...'abcde'].map((id) => [id, { name: id }])) }, 'from 1 to 12 rows'],
    [JSON.parse('{"paths":{"__proto__":{"name":"X"}},"pool":{"base":-1}}'), 'numbers.pool.base'],
  ])('%j is refused by name', (numbers, words) => {
    expect(seat(asha).refusal('numbers.set', { system, numbers })?.message).toContain(words)
  })

  test('a changed term is a table ruling, and the rest stay rules', () => {
    const table = seat(asha)
    change(table, { price: { first: 7 }, target: { first: 11 }, costs: { first: 2 } })
    const { terms } = table.desk('asha', 'harm', 'first', { armor: 'light' })
    expect(terms.price.terms.map(({ label, authority }) => `${label} ${authority}`)).toEqual([
      'First ruling',
      'Armor rule',
      'Favored Domain rule',
    ])
    expect(terms).toMatchObject({ target: 11, houseTarget: true, costsDue: { total: 2 } })
    expect(table.cast('asha', 'harm', 'first', { dice: '=10' })).toMatchObject({ succeeded: false, fire: 7 })
  })

  test('past play reads as it did, and an amendment is priced as it would have been then', () => {
    const table = seat(asha)
    change(table, { armor: { heavy: 6 } })
    const { entry } = table.cast('asha', 'harm', 'first', { dice: '=10', targets: [{ name: 'Tuk', dice: '=8' }] })
    const told = table.line(entry)
    change(table, {
      price: { first: 9 },
      armor: { heavy: 1 },
      resistance: { near: 0 },
      domains: { harm: { name: 'Ruin' } },
    })
    change(table, { paths: { blood: { domains: [] } } })
    expect(table.line(entry)).toEqual(told)
    table.do('secret-fire.amend', { entry, armor: 'heavy' })
    expect(table.fireOf('asha').current).toBe(13 - (5 + 6 - 1))
  })

  test('the ledger keeps each rate of recovery and each size of pool for its own time', () => {
    const table = seat(asha)
    const first = table.cast('asha', 'harm', 'cantrip').entry
    table.cast('asha', 'harm', 'second', { dice: '=13' })
    table.skip('28 days')
    expect(table.fireOf('asha')).toEqual({ current: 8, max: 13 })
    change(table, { recovery: { moon: 1 }, pool: { base: 12, perRank: 2 } })
    table.skip('28 days')
    expect(table.fireOf('asha')).toEqual({ current: 14, max: 18 })
    table.do('journal.strike', { entry: first })
    table.do('sorcerer.edit', { sorcerer: 'asha', sheet: { rank: 4 } })
    expect(table.restart().fireOf('asha')).toEqual({ current: 16, max: 20 })
    table.do('numbers.reset', { system })
    expect(table.fireOf('asha')).toEqual({ current: 10, max: 14 })
  })

  test('the band of a near resistance can be widened', () => {
    const table = seat(asha)
    change(table, { resistance: { near: 4 } })
    table.cast('asha', 'harm', 'first', { dice: '=12', targets: [{ name: 'Tuk', dice: '=8' }] })
    expect(table.tray).toContain('lesser effect on Tuk?')
  })

  test('a change is shown before it is kept', () => {
    const table = seat(asha, devan)
    const command = { type: 'numbers.set', system, numbers: { price: { first: 7 }, target: { first: 12 } } }
    const [{ rows }] = table.ask('before-after', { command })
    expect(rows.map(({ name }) => name)).toEqual(['First Harm', 'First Ward', 'First, strained'])
    expect(rows[0]).toMatchObject({ before: { castsADay: 3 }, after: { castsADay: 2 } })
    expect(rows[0].after.chance).toBeCloseTo(21 / 36)
    expect(table.state.houseNumbers).toEqual({})
  })
})

describe('new Paths and Domains', () => {
  test('they work on the sheet, the desk, the forecast and the grimoire', () => {
    const table = stormy()
    const { columns } = table.desk('indra', 'weather', 'first')
    expect(columns.slice(0, 3).map(({ name, favored }) => [name, favored])).toEqual([
      ['Wind & Rain', true],
      ['Travel', true],
      ['Harm', false],
    ])
    expect(table.cast('indra', 'weather', 'first', { dice: '=10' }).told).toEqual(['Indra works First Wind & Rain.'])
    table.cast('indra', 'weather', 'first', { title: 'Squall', dice: '=10' })
    expect(JSON.stringify(table.players)).toContain('Black Storm Path')
    expect(table.ask('secret-fire.forecast', { days: 7 }).sorcerers[1].affords[0]).toMatchObject({ price: 4 })
    expect(table.log({ book: 'grimoire' })).toMatch(/Wind \\?& Rain[^]*Squall/)
  })

  test('a seat is offered them, at the house’s prices and under what lies on the sorcerer', () => {
    const table = stormy()
    change(table, { price: { first: 7 }, recovery: { moon: 6 } })
    table.do('character.affect', { characters: ['indra'], text: '-1 die until dawn', title: 'Fever' })
    const { terms } = draftFor(table.campaign.world, 'indra', { Domain: ['Wind & Rain'], Magnitude: ['First'] })
    expect(terms).toMatchObject({ title: 'First Wind & Rain', price: '6 Fire' })
    expect(terms.lines).toContain('Dice: Fever −1')
    expect(JSON.stringify(table.seatKnows('indra', false)[0])).toMatch(/Wind & Rain ★.*6 at each.*Black Storm, rank 3/)
  })

  test('Costs can be tagged with a new Path', () => {
    const table = stormy()
    const rows = ['Salt (Blood)', 'A wet cloak (Black Storm, Road)'].map((text, at) => ({
      from: at + 1,
      to: at + 1,
      text,
    }))
    table.do('table.set', { tables: [{ id: 'secret-fire.costs', name: 'Costs', dice: 'd2', rows }] })
    expect(table.rolling(1, 2).do('secret-fire.draw-costs', { sorcerer: 'indra', many: 1 }).costs).toEqual([2])
  })

  test('a Path that someone walks is not removed', () => {
    const table = stormy()
    expect(table.refusal('numbers.reset', { system })?.message).toContain('Indra walks the Black Storm Path')
    table.do('sorcerer.edit', { sorcerer: 'indra', sheet: { path: 'road' } })
    table.do('numbers.reset', { system })
    expect(table.refusal('sorcerer.edit', { sorcerer: 'indra', sheet: { path: 'storm' } })?.message).toContain(
      '"sheet.path" must be "blood"',
    )
  })

  test('a removed Domain keeps its casts, precedents and rituals, and comes back favored', () => {
    const table = stormy()
    const squall = { sorcerer: 'indra', domain: 'weather', magnitude: 'first', title: 'Squall', strain: 'magnitude' }
    const { timer } = table.do('secret-fire.begin-ritual', { ...squall, takes: { kind: 'scene' } })
    const grimoire = table.log({ book: 'grimoire' })
    change(table, { domains: { weather: null } })
    expect(table.restart().log({ book: 'grimoire' })).toBe(grimoire)
    expect(table.ask('secret-fire.precedents')[0].words).toContain('First Wind & Rain')
    expect(table.refusal('secret-fire.cast', squall)?.message).toContain('"domain" must be "harm"')
    expect(table.do('secret-fire.finish-ritual', { timer, dice: '=9' }).succeeded).toBe(true)
    change(table, { domains: STORM.domains })
    expect(table.desk('indra', 'weather', 'first').columns[0]).toMatchObject({ domain: 'weather', favored: true })
  })
})
