// Campaigns that release 0.1.0 played, each beside what it showed for them. They are frozen: never make them again.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { gmWords, readEntry } from '../../src/core/journal/reading'
import { migrated } from '../support/migrated'
import { levelled } from '../support/shown'
import { inDatabase, newPath } from './support'

const fixture = (name) => readFileSync(join(import.meta.dirname, '../fixtures/format-1', name))
const bytesOf = (name) => gunzipSync(fixture(`${name}.cresset.gz`))

/** Wording that has changed since, for new entries too. */
const reworded = (line) =>
  line &&
  levelled(line)
    .replace('The battle ends', 'The fight ends')
    .replace('ripens.', 'takes effect.')
    .replace('is left to ripen', 'will take effect later')
    .replace(/(Thaw|Ember) -/, '$1 −')
    .replace(/\d+ × (\d+ rounds)/, '$1 each')
    .replaceAll(' and ', ', ')

/** By entry, what players now read in place of what they did. */
const CHANGED = {
  'loose-ends': {},
  // An effect's entry now says that it is struck, as a public one did.
  'random-1': { 66: 'Struck: The lamps gutter.' },
  'random-2': {},
}

describe.each(Object.keys(CHANGED))('%s', (name) => {
  const then = JSON.parse(fixture(`${name}.json`).toString())

  test('has the same clock, pools, timers and tray', () => {
    const { clock, sorcerers, timers, owed } = migrated(bytesOf(name)).view
    const meters = sorcerers.map(({ id, card }) => [id, `${card.meter.figure.value} ${card.meter.figure.unit}`])
    expect([clock.minute, Object.fromEntries(meters)]).toEqual([then.minute, then.meters])
    expect(timers.map(({ id, counted, minutesLeft }) => [id, counted, minutesLeft])).toEqual(then.timers)
    expect(owed.map(({ id, sorcerer, required }) => [id, sorcerer, required]).sort()).toEqual(then.owed.toSorted())
  })

  test('tells the GM the same story, and the players no more than it did', () => {
    const { entries, campaign } = migrated(bytesOf(name))
    const stories = entries.slice(0, then.gm.length).map((entry) => gmWords(campaign.world, entry).story)
    expect(stories.map(reworded)).toEqual(then.gm.map(reworded))

    const changed = entries.flatMap((entry, at) => {
      const words = readEntry(campaign.world, 'table', entry)
      const line = words && [words.story, ...words.details].join(' | ')
      return reworded(line) === reworded(then.players[at] ?? null) ? [] : [[entry.id, line]]
    })
    expect(Object.fromEntries(changed)).toEqual(CHANGED[name])
  })
})

describe('what format 1 left loose', () => {
  const opened = () => migrated(bytesOf('loose-ends'))
  const playersKnow = (table) => table.allPlayersKnow.join('')
  function live() {
    const table = opened()
    table.do('display.set', { curtain: false, frozen: false })
    return table
  }

  test.each([
    ['a Mark from a consequence', 8, ['Cinder', 'Scorched', 'Soot for tears']],
    ['a working', 11, ['Bind']],
    ['a backfire', 15, ['Bolt', 'His beard smokes']],
    ['a cast that the Spell Pool saved', 17, ['Haze']],
    ['a blow', 19, ['Lance']],
    ['an unraveling', 22, ['unravels a spell']],
    ['a hanging', 23, ['Gale']],
    ['a shaping', 32, ['Glass Needles', 'goes on shaping']],
    ['a scene', 7, ['The salt cellar']],
  ])('%s is withheld whole, and revealed as it was', (_, entry, secrets) => {
    const table = live()
    const before = playersKnow(table)
    table.do('journal.reveal', { entries: [entry], visibility: 'gm' })
    for (const secret of secrets)
      expect([before, playersKnow(table)].map((all) => all.includes(secret))).toEqual([true, false])
    table.do('journal.reveal', { entries: [entry] })
    expect(playersKnow(table)).toBe(before)
  })

  test('the last step of a cast strikes and amends all of it', () => {
    const table = opened()
    const darius = () => [table.sorcerer('darius').spellPoints.current, table.sorcerer('darius').spellPool.current]
    const [points, pool] = darius()
    table.do('journal.strike', { entry: 18 })
    expect([darius(), table.line(17).struck]).toEqual([[points + 3, pool + 2], true])
    expect(table.view.timers.map(({ title }) => title)).not.toContain('Haze')

    const motes = table.sorcerer('ilse').motes.current
    table.do('exalted.amend', { entry: 34, motes: 15 })
    expect(table.sorcerer('ilse').motes.current).toBe(motes + 5)

    const hung = () => table.sorcerer('isaude').hung.map(({ spell }) => spell.name)
    table.do('journal.strike', { entry: 19 })
    expect(hung()).toEqual(['Gale', 'Lance'])
    table.do('journal.strike', { entry: 27 })
    expect(hung()).toEqual(['Lance'])
  })

  test('a struck cast stays struck, and costs its Fire again when the strike is lifted', () => {
    const table = opened()
    const fire = table.sorcerer('asha').fire.current
    expect(table.line(13).struck).toBe(true)
    table.do('journal.lift', { entry: 13 })
    expect(table.sorcerer('asha').fire.current).toBe(fire - table.entries[12].fact.payment.price.total)
  })

  test('typed names are characters, known only if players read of them', () => {
    const others = opened().view.characters.filter(({ system }) => !system)
    expect(others.map(({ name, hidden, presence }) => [name, hidden, presence])).toEqual([
      ['Thug', false, 'table'],
      ['Sniper', true, 'table'],
      ['the jailer', false, 'mentioned'],
      ['the informer', true, 'mentioned'],
    ])
  })

  test('revealing a sorcerer does not name them in what they suffered while hidden', () => {
    const table = live()
    table.do('sorcerer.edit', { sorcerer: 'vesh', hidden: false })
    const stories = JSON.parse(table.log({ format: 'json' })).entries.map(({ story }) => story)
    expect(stories.filter((story) => story.includes('Vesh'))).toEqual(['Captain Vesh is revealed.'])
  })

  test('a backlash follows from its shattering, and keeps to the GM what a placed spell lay on', () => {
    const table = live()
    const { id, label, cause } = table.view.owed.find(({ sorcerer }) => sorcerer === 'isaude')
    expect([label, table.line(cause).type]).toEqual(['backlash of 85 at the well', 'shattering'])
    table.do('amber.judge', { owed: id, verdict: 'full' })
    expect(playersKnow(table)).not.toContain('the well')
  })

  test('two spellings of one anchor break together', () => {
    const table = opened()
    const anchors = Object.values(table.state.timers).flatMap(({ anchor }) => anchor?.id ?? [])
    expect(anchors).toEqual([anchors[0], anchors[0]])
    table.do('anchor.break', { anchor: anchors[0] })
    expect(Object.values(table.state.timers).filter(({ anchor }) => anchor)).toEqual([])
  })

  test('what is in hand is finished as secretly as it was begun', () => {
    const table = live()
    table.do('exalted.shape', { sorcerer: 'ilse' })
    table.do('exalted.cast', { sorcerer: 'ilse' })
    table.do('spelljammer.finish', { sorcerer: 'darius', dice: [30] })
    table.do('secret-fire.finish-ritual', { timer: 'rite', dice: [6, 6] })
    expect(playersKnow(table)).toContain('The bells fall silent')
    expect(playersKnow(table)).not.toMatch(/Ember Veil|Lure|Hush/)
  })

  test('a frozen display is behind the curtain, and shows nothing new until it is thawed', () => {
    const table = opened()
    expect([table.players.curtain, table.view.display.frozen]).toEqual([true, true])
    table.do('display.set', { curtain: false })
    expect(table.players).toMatchObject({ sky: { date: 'Day 1', time: '08:30' }, sorcerers: [], spotlight: null })
    table.do('display.set', { frozen: false })
    expect(table.players.spotlight.verdict).toBe('After the freeze')
  })

  test('a campaign that lacks a house rule opens with the usual one', () => {
    const file = newPath()
    writeFileSync(file, bytesOf('loose-ends'))
    inDatabase(file, (db) => db.exec(`UPDATE entities SET value = '{"cantripTarget":8}' WHERE kind = 'houseRules'`))
    const table = migrated(readFileSync(file))
    expect(table.state.houseRules['secret-fire']).toMatchObject({ cantripTarget: 8, firstRepays: 'full' })
    expect(table.sorcerer('asha').marks).toHaveLength(1)
  })
})
