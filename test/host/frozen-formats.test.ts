// The fixtures are frozen. If a test fails, mend the code or add a migration: never make a file again.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { migrated } from '../support/migrated'
import { Pick } from '../support/moves'
import { ALL_MOVES, anyMove, attempt } from '../support/random-play'
import { levelled, shown, shownSince3 } from '../support/shown'

const fixture = (format, name) =>
  gunzipSync(readFileSync(join(import.meta.dirname, `../fixtures/format-${format}`, name)))
const played = (format) => fixture(format, 'played.cresset.gz')
const shownThen = (format) => JSON.parse(fixture(format, 'shown.json.gz').toString())

describe.each([
  [2, '1498f23c55a25dd9'],
  [3, '3eb32124b01cac17'],
])('the campaign of format %i', (format, hash) => {
  const bytes = played(format)

  test('is the file that its release wrote', () => {
    expect(bytes.readInt32BE(60)).toBe(format)
    expect(createHash('sha256').update(bytes).digest('hex').slice(0, 16)).toBe(hash)
  })

  test('its steps are undone and redone', () => {
    const table = migrated(bytes)
    const before = shown(table)
    for (let step = 0; step < 100; step++) table.do('undo')
    expect(table.entries.length).toBeLessThan(before.gm.length)
    while (table.view.redo) table.do('redo')
    expect(shown(table)).toEqual(before)
  })

  test('play goes on in every game', () => {
    const [table, pick] = [migrated(bytes), new Pick(2)]
    const before = table.entries.length
    for (let move = 0; move < 200; move++) attempt(() => table.campaign.act(anyMove(table, ALL_MOVES, pick)))
    const since = table.restart().entries.slice(before)
    expect(since.map(({ system }) => system)).toEqual(expect.arrayContaining(ALL_MOVES.map(({ system }) => system)))
  })

  test(`an old action is struck and lifted again with every figure as it was${format > 2 ? ' @sweep' : ''}`, () => {
    const table = migrated(bytes)
    const figures = () => (({ meters, characters }) => ({ meters, characters }))(shown(table))
    const before = figures()
    const paid = table.entries.filter(({ ledger, struck }) => !struck && ledger?.some(({ stands }) => !stands))
    const told = paid.slice(-60).flatMap(({ id: entry }) => {
      const changes = attempt(() => table.do('journal.strike', { entry }).changes)
      if (changes) table.do('journal.lift', { entry })
      expect(figures(), `entry ${entry}`).toEqual(before)
      return changes ?? []
    })
    expect(told).toContainEqual(expect.stringMatching(/has \d+ of \d+ .*, not \d+/))
  })
})

test('format 3 shows the GM and the players what it did', () => {
  const table = migrated(played(3))
  expect({ ...shown(table), ...shownSince3(table) }).toEqual(shownThen(3))
})

test('format 2 shows the GM and the players what it did', () => {
  const then = shownThen(2)
  const reworded = (story) =>
    story?.replace(/ ripens\.$/, ' takes effect.').replace(' is left to ripen.', ' will take effect later.') ?? null
  // The GM's line for a bare effect says what it was.
  const gm = then.gm.map((story) => reworded(story).replace(/ affected\.$/, ' affected: heal 1.'))
  const level = (all) => ({ ...all, gm: all.gm.map(levelled), players: all.players.map(levelled) })
  expect(level(shown(migrated(played(2))))).toEqual(level({ ...then, gm, players: then.players.map(reworded) }))
})

test('a running working of format 2 owns what it inflicted, and its question of concentration still stands', () => {
  // Three rounds of "Hex" with "2 damage each round; mute for 1 hour" on an ogre, and a wound to its caster.
  const [runOut, dropped] = [0, 1].map(() => migrated(fixture(2, 'working.cresset.gz')))
  const running = (table) => table.view.timers.map(({ title }) => title)
  for (let round = 0; round < 6; round++) runOut.do('round.next')
  expect([running(runOut), runOut.state.characters.ogre.health.current]).toEqual([['Mute'], 24])

  for (const step of ['undo', 'undo', 'redo', 'redo']) dropped.do(step)
  dropped.do('secret-fire.concentration', { owed: dropped.owed.find(({ data }) => data.type === 'concentration').id })
  expect(running(dropped)).toEqual([])
})
