// The fixture is frozen. If this fails, mend the code or add a migration: never make the file again.
import { createHash } from 'node:crypto'
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { allSorcerers, inOrder } from '../../src/core/campaign/campaign'
import { gameOf } from '../../src/core/game/game'
import { timerSight } from '../../src/core/timers/secrecy'
import { LOG_FORMATS } from '../../src/formats/logs'
import { migrated } from '../support/migrated'
import type { Table } from '../support/table'
import { campaignWith, contentsOf, cresset, dial, home, hosting, inDatabase, newPath, note, serving } from './support'
import { posix, through } from './trouble'

const FROZEN = join(import.meta.dirname, '../fixtures/format-1.cresset')
const ENTRIES = 143

const digest = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 16)

const opened = () => migrated(readFileSync(FROZEN))

function poolOf({ campaign: { world } }: Table, id: string) {
  const { system, sheet } = world.campaign.characters[id]
  const pool = gameOf(world, system).pool?.(sheet)
  return pool && [pool.current, pool.max]
}

test('the frozen campaign is the file that format 1 wrote', () => {
  const bytes = readFileSync(FROZEN)
  expect(bytes.readInt32BE(60)).toBe(1)
  expect(digest(bytes)).toBe('7d9c9b8726299e9e')
})

describe('a campaign in format 1', () => {
  test('has its clock, sessions, house rules and tables', () => {
    const { state, view } = opened()
    const { settings, calendar, sessions, houseRules, tables } = state
    expect(settings.name).toBe('Four Fires')
    expect(view.clock).toMatchObject({ minute: 48_875, scene: 'The flooded dome', round: null, session: 7 })
    expect(calendar.months.map(({ name }) => name)).toEqual(['Thaw', 'Ember'])
    expect(Object.keys(sessions)).toHaveLength(7)
    expect(sessions[3].name).toBe('The warehouse')
    expect(houseRules).toMatchObject({
      'secret-fire': { cantripTarget: 8 },
      spelljammer: { backfire: 25 },
      amber: { rackSize: 10 },
      exalted: { restRate: 10 },
    })
    expect(tables.weather).toMatchObject({ name: 'Weather', dice: '2d6', rows: { length: 4 } })
  })

  test('has its sorcerers, with their pools, Marks and hung spells', () => {
    const table = opened()
    const all = allSorcerers(table.state)
    const each = (system, read) =>
      Object.fromEntries(all.filter((one) => one.system === system).map((one) => [one.id, read(one)]))
    const pools = (system) => each(system, ({ id }) => poolOf(table, id))

    expect(table.view.sorcerers).toHaveLength(24)
    expect(all.filter(({ hidden }) => hidden).map(({ id }) => id)).toEqual(['orrery', 'suvarna', 'maelis', 'stowaway'])
    expect(pools('secret-fire')).toEqual({
      asha: [13, 13],
      devan: [2, 12],
      mira: [5, 14],
      kesh: [12, 12],
      suvarna: [6, 15],
      adept: [11, 11],
    })
    expect(pools('spelljammer')).toEqual({
      ilsabet: [22, 26],
      orrin: [14, 20],
      pell: [12, 14],
      captain: [16, 18],
      purser: [15, 16],
      stowaway: [29, 32],
    })
    expect(pools('exalted')).toEqual({
      ilse: [26, 68],
      moth: [35, 53],
      teo: [30, 42],
      quill: [18, 38],
      widow: [44, 66],
      orrery: [15, 80],
    })
    expect(each('amber', ({ sheet }) => sheet.hung.length)).toEqual({
      isaude: 5,
      tavish: 4,
      perrin: 2,
      ondrel: 2,
      warden: 0,
      maelis: 2,
    })
    expect(each('secret-fire', ({ sheet }) => sheet.marks.map(({ text }) => text))).toEqual({
      asha: [],
      devan: ['Dogs will not meet his eye'],
      mira: ['Her fingertips are unglazed clay', 'Her shadow wears the mask'],
      kesh: [],
      suvarna: ['Milk turns as she passes', 'She casts no shadow at noon', 'Her name will not stay written'],
      adept: [],
    })
  })

  test('has its timers, what is owed and its battle', () => {
    const { state, owed, campaign } = opened()
    const { timers, fight } = state
    expect(
      inOrder(timers).map((timer) => [
        timer.sorcerer,
        timer.purpose,
        timerSight(campaign.world, timer).visibility,
        timer.ends.at ?? timer.ends.kind,
      ]),
    ).toEqual([
      ['suvarna', 'ripening', 'gm', 49_320],
      ['mira', 'rite', 'public', 47_525],
      ['ondrel', 'working', 'public', 'broken'],
      ['maelis', 'working', 'effect', 'broken'],
      ['isaude', 'working', 'public', 'broken'],
      ['quill', 'rite', 'public', 48_925],
      ['orrery', 'working', 'effect', 'broken'],
      ['ilse', 'working', 'public', 'scene'],
      ['moth', 'working', 'public', 'scene'],
      ['devan', 'working', 'public', 3],
      ['isaude', 'rite', 'public', 48_935],
      ['pell', 'working', 'public', 48_885],
    ])
    expect(owed.map(({ sorcerer, required }) => [sorcerer, required])).toEqual([
      ['kesh', true],
      ['tavish', false],
      ['teo', true],
      ['devan', false],
      ['devan', false],
    ])
    expect(fight.tick).toBe(5)
    expect(Object.fromEntries(fight.combatants.map(({ id, next }) => [id, next]))).toEqual({
      moth: 8,
      teo: null,
      widow: 7,
      ilse: 8,
      crew: 10,
      orrery: 10,
    })
  })

  test('has its portrait', () => {
    const { portrait } = opened().ask('sorcerer', { sorcerer: 'asha' })
    expect(digest(portrait)).toBe('5ab806b9a50e5cbb')
  })

  test('has its whole journal, in which a search finds an old, amended cast', () => {
    const table = opened()
    expect(table.entries).toHaveLength(ENTRIES)
    const lines = table.ask('journal', { limit: 500 })
    expect(lines).toHaveLength(ENTRIES)
    for (const { story, details } of lines)
      expect([story, ...details].join(' ')).not.toMatch(/^\s*$|undefined|NaN|\[object/)
    expect(table.ask('journal', { text: 'boiling blood', kind: 'cast' }).map(({ id }) => id)).toEqual([49])
    expect(table.entries[48]).toMatchObject({
      character: 'asha',
      session: 3,
      amended: true,
      fact: { payment: { price: { total: 4 } } },
    })
  })

  test.each(LOG_FORMATS)('exports as %s, keeping its secrets from the players', (format) => {
    const table = opened()
    const [gm, players] = ['gm', 'players'].map((audience) => table.log({ format, audience }))
    for (const spell of ['Boiling blood', 'Starlance', 'Cinder wasps', 'Thicket of Silver Thorns'])
      for (const log of [gm, players]) expect(log).toContain(spell)
    for (const secret of ['Suvarna', 'Yssarune', 'Maelis', 'Keeper Nul']) {
      expect(gm).toContain(secret)
      expect(players + JSON.stringify(table.players)).not.toContain(secret)
    }
    expect(table.log({ format, book: 'grimoire' })).toContain('Seal the nursery')
    expect(table.log({ format, book: 'marks' })).toContain('Dogs will not meet his eye')
  })

  test('starts its undo history afresh, and undoes and redoes what is played from then on', () => {
    const table = opened()
    expect([table.view.undo, table.view.redo]).toEqual([null, null])
    const before = [table.state, table.entries, table.owed]
    table.skip('28 days').do('session.start')
    const after = [table.state, table.entries, table.owed]
    while (table.view.undo) table.do('undo')
    expect([table.state, table.entries, table.owed]).toEqual(before)
    while (table.view.redo) table.do('redo')
    expect([table.state, table.entries, table.owed]).toEqual(after)
  })

  test('goes on in Secret Fire', () => {
    const table = opened()
    expect(table.do('secret-fire.finish-ritual', { timer: 'mask', dice: [6, 5] }).succeeded).toBe(true)
    table.do('secret-fire.cast', { sorcerer: 'asha', domain: 'harm', magnitude: 'first', dice: [4, 4] })
    expect(poolOf(table, 'asha')).toEqual([8, 13])
    // Amending folds the ledger that the file holds.
    table.do('secret-fire.amend', { entry: 49, price: 3 })
    expect(poolOf(table.restart(), 'asha')).toEqual([8, 13])
    // One moon repays 4 of the 10 that a Second took.
    expect(poolOf(table.skip('28 days'), 'devan')).toEqual([6, 12])
  })

  test('goes on in Spelljammer', () => {
    const table = opened()
    table.do('spelljammer.cast', { sorcerer: 'ilsabet', spell: 'Starlance', dice: [40] })
    expect(poolOf(table.restart(), 'ilsabet')).toEqual([20, 26])
  })

  test('goes on in Amber', () => {
    const table = opened()
    table.do('amber.cast', { sorcerer: 'isaude', hung: 'lead', targets: [{ sorcerer: 'warden' }] })
    const { hung } = table.skip('1 hour').restart().state.characters.isaude.sheet
    expect(hung.map(({ id }) => id)).toEqual(['heart', 'gale', 'lamp', 'bell', 'bridge'])
  })

  test('goes on in Exalted', () => {
    const table = opened()
    table.do('exalted.join', { sorcerer: 'teo', dice: [10, 8, 7, 3, 2] })
    table.do('exalted.shape', { sorcerer: 'widow' })
    table.do('exalted.cast', { sorcerer: 'widow' })
    const { state, owed } = table.restart()
    const { characters, fight } = state
    expect(characters.widow.sheet.shaping).toBeNull()
    expect(fight.combatants.find(({ id }) => id === 'teo').next).toBe(5)
    expect(owed.map(({ sorcerer }) => sorcerer)).not.toContain('teo')
  })
})

describe('the old file', () => {
  function copy() {
    const file = newPath()
    writeFileSync(file, readFileSync(FROZEN))
    return file
  }
  const isUntouched = (file) => readFileSync(file).equals(readFileSync(FROZEN))
  const schemaOf = (file) =>
    inDatabase(file, (db) => [
      db.prepare('SELECT type, name, sql FROM sqlite_schema ORDER BY name').all(),
      ...['user_version', 'application_id'].map((name) => db.pragma(name)),
    ])

  test('ends with the tables and indexes of a new one', () => {
    expect(schemaOf(opened().file)).toEqual(schemaOf(campaignWith()))
  })

  test.each([
    ['show', []],
    ['export', ['--format', 'markdown']],
  ])('is read by %s and left untouched', async (verb, flags) => {
    const file = copy()
    const { out, code } = await cresset([verb, file, ...flags])
    expect([code, out]).toEqual([0, expect.stringContaining('Four Fires')])
    expect([isUntouched(file), readdirSync(dirname(file))]).toEqual([true, ['Jhelum.cresset']])
  })

  posix('is read whole when it is protected, and left untouched', async () => {
    const file = copy()
    chmodSync(file, 0o444)
    const gm = await dial((await serving([file], { through })).gmUrl)
    expect((await gm.calls.ask({ type: 'journal', limit: 500 })).value).toHaveLength(ENTRIES)
    expect(await gm.act(note('refused'))).toMatchObject({ error: { code: 'read-only' } })
    expect(isUntouched(file)).toBe(true)
  })

  test('is backed up as it was, before it is opened for play', async () => {
    const file = copy()
    const { host } = await hosting(file)
    const kept = host.backups.list(file).filter(({ occasion }) => occasion === 'before an upgrade')
    const backup = join(home(), 'Backups', kept[0].id)
    expect([kept.length, schemaOf(backup), contentsOf(backup)]).toEqual([1, schemaOf(copy()), contentsOf(copy())])
    expect(schemaOf(file)).toEqual(schemaOf(campaignWith()))
  })
})
