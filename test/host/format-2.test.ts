// The fixture is frozen. If this fails, mend the code or add a migration: never make the file again.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { migrated } from '../support/migrated'
import { Pick } from '../support/moves'
import { ALL_MOVES, anyMove, attempt } from '../support/random-play'
import { levelled, shown } from '../support/shown'

const fixture = (name) => gunzipSync(readFileSync(join(import.meta.dirname, '../fixtures/format-2', name)))
const bytes = fixture('played.cresset.gz')

test('the frozen campaign is the file that format 2 wrote', () => {
  expect(bytes.readInt32BE(60)).toBe(2)
  expect(createHash('sha256').update(bytes).digest('hex').slice(0, 16)).toBe('1498f23c55a25dd9')
})

test('it shows the GM and the players what it did', () => {
  const then = JSON.parse(fixture('shown.json.gz').toString())
  const reworded = (story) =>
    story?.replace(/ ripens\.$/, ' takes effect.').replace(' is left to ripen.', ' will take effect later.') ?? null
  // The GM's line for a bare effect says what it was.
  const gm = then.gm.map((story) => reworded(story).replace(/ affected\.$/, ' affected: heal 1.'))
  const level = (all) => ({ ...all, gm: all.gm.map(levelled), players: all.players.map(levelled) })
  expect(level(shown(migrated(bytes)))).toEqual(level({ ...then, gm, players: then.players.map(reworded) }))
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
  const played = table.restart().entries.slice(before)
  expect(played.map(({ system }) => system)).toEqual(expect.arrayContaining(ALL_MOVES.map(({ system }) => system)))
})

test('an old action is struck and lifted again with every figure as it was', () => {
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

test('a running working owns what it inflicted, and its question of concentration still stands', () => {
  // Three rounds of "Hex" with "2 damage each round; mute for 1 hour" on an ogre, and a wound to its caster.
  const [runOut, dropped] = [0, 1].map(() => migrated(fixture('working.cresset.gz')))
  const running = (table) => table.view.timers.map(({ title }) => title)
  for (let round = 0; round < 6; round++) runOut.do('round.next')
  expect([running(runOut), runOut.state.characters.ogre.health.current]).toEqual([['Mute'], 24])

  for (const step of ['undo', 'undo', 'redo', 'redo']) dropped.do(step)
  dropped.do('secret-fire.concentration', { owed: dropped.owed.find(({ data }) => data.type === 'concentration').id })
  expect(running(dropped)).toEqual([])
})
