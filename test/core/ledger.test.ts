import Sqlite from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { gaugesOf } from '../../src/core/gauges/ledger'
import { anyMove, attempt, CAMPAIGNS, company, forSeeds } from '../support/random-play'
import { Table } from '../support/table'

const sorcerer = (system, sheet) => ({ type: 'sorcerer.add', id: 'ana', name: 'Ana', system, sheet })
const brann = { type: 'character.add', id: 'brann', name: 'Brann', role: 'player', health: 30 }
const asha = sorcerer('secret-fire', { path: 'blood', rank: 3 })
const pool = (table) => table.sorcerer('ana').card.meter.figure.value
const health = (table) => table.state.characters.brann.health.current

function blow(table, type, amount) {
  table.do(`character.${type}`, { characters: ['brann'], amount })
  return table.entries.at(-1).id
}

describe('a strike gives back only what has not come back since', () => {
  const GAMES = {
    'spell slots': [
      sorcerer('homebrew', { game: 'slots' }),
      ['homebrew.cast', { working: 'sleet-needles' }],
      ['homebrew.rest', { rest: 'long rest' }],
      ['homebrew.amend', { price: 0 }],
    ],
    Spelljammer: [
      sorcerer('spelljammer', { spells: [{ name: 'Bolt', chance: 50, cost: 3 }] }),
      ['spelljammer.cast', { spell: 'Bolt', dice: [1] }],
      ['spelljammer.rest', {}],
      ['spelljammer.amend', { points: 0 }],
    ],
  }

  test.each(Object.entries(GAMES))('in %s, the cast after a rest stays paid for', (_, [add, cast, rest, amend]) => {
    const table = new Table([add])
    const full = pool(table)
    const { entry } = table.do(cast[0], { sorcerer: 'ana', ...cast[1] })
    table.do(...rest)
    table.do(cast[0], { sorcerer: 'ana', ...cast[1] })
    const paid = pool(table)
    expect(paid).toBeLessThan(full)
    for (const [type, fields] of [['journal.strike'], ['journal.lift'], amend]) {
      table.do(type, { entry, ...fields })
      expect(pool(table.restart()), type).toBe(paid)
    }
  })

  test('a wound that was healed is not healed again', () => {
    const table = new Table([brann])
    const entry = blow(table, 'wound', 11)
    blow(table, 'heal', 11)
    blow(table, 'wound', 10)
    expect(table.do('journal.strike', { entry }).changes).toEqual([])
    expect(health(table)).toBe(20)
  })

  test('a figure set by hand stands', () => {
    const table = new Table([brann])
    const entry = blow(table, 'wound', 11)
    table.do('character.edit', { character: 'brann', health: { current: 25, max: 30 } })
    table.do('journal.strike', { entry })
    expect(health(table)).toBe(25)
  })

  test('where the past is not on record, the difference is applied, and the preview says so', () => {
    const table = new Table([brann])
    const entry = blow(table, 'wound', 11)
    // As format 2 set health by hand: with no line.
    const db = new Sqlite(table.file)
    db.exec("UPDATE entities SET value = json_set(value, '$.health.current', 10) WHERE id = 'brann'").close()
    expect(table.restart().do('journal.strike', { entry }).changes).toEqual([
      'Brann has 21 of 30 health, not 10.',
      'Not all that has happened to Brann since is on record, so this is applied as a difference.',
    ])
    table.do('journal.lift', { entry })
    expect(health(table)).toBe(10)
  })

  test('a rest at a full pool counts when an earlier strike is lifted', () => {
    const [add, cast, rest] = GAMES.Spelljammer
    const table = new Table([add])
    const { entry } = table.do(cast[0], { sorcerer: 'ana', ...cast[1] })
    table.do('journal.strike', { entry })
    table.do(...rest)
    table.do('journal.lift', { entry })
    expect(pool(table)).toBe(20)
  })

  test('an area falls on those of a mob who would have been standing', () => {
    const table = new Table([{ ...brann, count: 5, health: 6 }])
    const entry = blow(table, 'wound', 18)
    table.do('character.wound', { characters: ['brann'], amount: 2, each: true })
    expect(health(table)).toBe(30 - 18 - 2 * 2)
    table.do('journal.strike', { entry })
    expect(health(table)).toBe(30 - 2 * 5)
  })
})

test('a struck timer comes back like its twin after the clock was set', () => {
  const timer = (id) => ({ type: 'timer.add', id, title: id, lasts: { kind: 'time', minutes: 90 } })
  const table = new Table([timer('struck'), timer('twin')])
  const entry = table.state.timers.struck.cause
  table.do('journal.strike', { entry })
  table.do('clock.set', { day: 9 })
  table.do('journal.lift', { entry })
  expect(table.view.timers.map(({ id, minutesLeft }) => [id, minutesLeft])).toEqual([
    ['struck', 90],
    ['twin', 90],
  ])
})

test('a cast that is struck after it ran out leaves neither its end nor its Fire’s return in the log', () => {
  const table = new Table([asha])
  const lasts = { kind: 'time', minutes: 60 }
  const { entry } = table.do('secret-fire.cast', {
    sorcerer: 'ana',
    domain: 'control',
    magnitude: 'first',
    title: 'Hold',
    lasts,
    dice: '=14',
  })
  const played = table.skip('1 day').log()
  expect(played).toMatch(/“Hold” runs out[^]*Ana \+\d+ Fire|Ana \+\d+ Fire[^]*“Hold” runs out/)
  table.do('journal.strike', { entry })
  expect(table.log()).not.toMatch(/Ana \+\d+ Fire/)
  expect(table.log({ story: true })).not.toMatch(/Hold/)
  table.do('journal.lift', { entry })
  expect(table.log()).toBe(played)
})

describe.each(CAMPAIGNS)('%s', (_, moves) => {
  const spentIn = ({ campaign: { world } }, id) =>
    Object.fromEntries(gaugesOf(world, world.campaign.characters[id]).map(({ key, spent }) => [key, spent]))

  /** Replays the journal's lines a point at a time, without those of the entries in `without`. */
  function model(entries, id, without) {
    const spent = new Proxy({}, { get: (all, key) => all[key] ?? 0 })
    for (const { id: entry, ledger = [] } of entries)
      for (const { character, gauges, rule, amount, each, among, limits, stands, estimated } of ledger) {
        expect(estimated, 'no line is ever missing').toBeUndefined()
        if (character !== id || rule === 'terms' || (without.has(entry) && !stands)) continue
        if (rule === 'set') spent[gauges[0]] = amount
        if (rule === 'exceed') spent[gauges[0]] = Math.min(spent[gauges[0]], -amount)
        const standing = ({ max, members }, lost) => Math.max(0, Math.ceil(((max - lost) * members) / max))
        const up = each ? Math.max(1, standing(each, spent[gauges.at(-1)])) : 1
        const raisesNobody = (lost) =>
          !among || (lost < among.max && standing(among, lost - 1) === standing(among, lost))
        const hasRoom = (key, nth) =>
          rule === 'regain' ? spent[key] > 0 && raisesNobody(spent[key]) : spent[key] < (limits?.[nth] ?? Infinity)
        for (
          let left = ['set', 'exceed'].includes(rule) ? 0 : amount === 'all' ? Infinity : amount * up;
          left > 0 && gauges.some(hasRoom);
          left--
        )
          spent[gauges.find(hasRoom)] += rule === 'regain' ? -1 : 1
      }
    return spent
  }

  /** What time returns to Fire has no lines, so test/secret-fire checks that against right play. */
  function expectModel(table, without) {
    const { entries } = table
    for (const { id, system } of Object.values(table.state.characters)) {
      const modeled = model(entries, id, without)
      const stored = Object.entries(spentIn(table, id)).filter(
        ([key]) => system !== 'secret-fire' || [':health', 'lost'].includes(key),
      )
      expect(stored, id).toEqual(stored.map(([key]) => [key, modeled[key]]))
    }
  }

  test('a strike leaves every gauge as a plain model gives it, and so does its lifting at any later time', async () => {
    let lifts = 0
    await forSeeds(3, (pick) => {
      const table = new Table(company(moves, pick).map((one) => ({ ...one, health: 20 })))
      const struck = () => new Set(table.entries.flatMap(({ id, struck }) => (struck ? id : [])))
      const play = (turns) => {
        for (let turn = 0; turn < turns; turn++) attempt(() => table.campaign.act(anyMove(table, moves, pick)))
      }
      for (let round = 0; round < 5; round++) {
        play(15)
        expectModel(table, struck())
        const paid = table.entries.filter(({ ledger, struck }) => !struck && ledger?.some(({ stands }) => !stands))
        const entry = pick.of(paid)?.id
        if (!entry || !attempt(() => table.do('journal.strike', { entry }))) continue
        expect(struck()).toContain(entry)
        expectModel(table, struck())
        play(pick.int(0, 10))
        if (attempt(() => table.do('journal.lift', { entry }))) lifts++
        expectModel(table, struck())
      }
    })
    expect(lifts).toBeGreaterThan(3)
  })
})
