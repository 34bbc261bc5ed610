import { describe, expect, test } from 'vitest'
import { OpenCampaign } from '../../src/host/campaign/open-campaign'
import { games } from '../../src/host/games/rulebook'
import { ALL_MOVES, anyMove, attempt, CAMPAIGNS, company, forSeeds } from '../support/random-play'
import { Table } from '../support/table'

test('every game is played at random', () => {
  expect(ALL_MOVES.map(({ system }) => system).sort()).toEqual(games.map(({ id }) => id).sort())
})

describe.each(CAMPAIGNS)('%s', (_, moves) => {
  test('undo restores the campaign exactly, and redo never rolls again, across a restart', () =>
    forSeeds(4, (pick) => {
      const table = new Table(company(moves, pick))
      const snapshot = () => ({ state: { ...table.state, display: null }, entries: table.entries, owed: table.owed })
      const past = [snapshot()]
      const lastStep = () => table.campaign.file.steps.next('undo')!.id
      for (let turn = 0; turn < 50; turn++) {
        const step = lastStep()
        attempt(() => table.campaign.act(anyMove(table, moves, pick)))
        if (lastStep() > step) past.push(snapshot())
        else expect(snapshot()).toEqual(past.at(-1))
      }
      expect(past.length).toBeGreaterThan(20)
      for (const earlier of past.slice(0, -1).reverse()) {
        if (pick.oneIn(10)) table.restart()
        table.do('undo')
        expect(snapshot()).toEqual(earlier)
      }
      for (const later of past.slice(1)) {
        table.restart().do('redo')
        expect(snapshot()).toEqual(later)
      }
    }))

  test('what the GM is shown is never stale: a file opened afresh shows the same', () =>
    forSeeds(2, (pick) => {
      const table = new Table(company(moves, pick))
      for (let turn = 0; turn < 60; turn++) {
        attempt(() => table.campaign.act(turn % 10 === 9 ? { type: 'undo' } : anyMove(table, moves, pick)))
        const afresh = OpenCampaign.open(table.file)
        expect(table.view).toEqual(afresh.view(Infinity))
        afresh.file.close()
      }
    }))

  test('striking any action and lifting the strike restores everything', async () => {
    let strikes = 0
    await forSeeds(3, (pick) => {
      const table = new Table(company(moves, pick))
      for (let turn = 0; turn < 60; turn++) attempt(() => table.campaign.act(anyMove(table, moves, pick)))
      for (const { id: entry } of table.ask('journal', { limit: 30 }).filter(({ struck }) => struck === false)) {
        const before = [table.state, table.owed, table.entries, table.players]
        if (!attempt(() => table.do('journal.strike', { entry }))) continue
        table.do('journal.lift', { entry })
        const entries = table.entries.slice(0, before[2].length)
        expect([table.state, table.owed, entries, table.players], `entry ${entry}`).toEqual(before)
        strikes++
      }
    })
    expect(strikes).toBeGreaterThan(10)
  })

  test('a preview is what is then committed, and commits nothing', () =>
    forSeeds(4, (pick) => {
      const table = new Table(company(moves, pick))
      for (let turn = 0; turn < 50; turn++) {
        const command = anyMove(table, moves, pick)
        const { seed, ids, state } = table
        const previewed = attempt(() => table.campaign.preview(command))
        expect(table.state).toBe(state)
        Object.assign(table, { seed, ids })
        expect(attempt(() => table.campaign.act(command))).toEqual(previewed)
      }
    }))

  test('one long skip equals many short ones', () =>
    forSeeds(6, (pick) => {
      const table = new Table(company(moves, pick))
      for (let turn = 0; turn < 40; turn++) attempt(() => table.campaign.act(anyMove(table, moves, pick)))
      const parts = Array.from({ length: 12 }, () => pick.int(1, pick.of([7, 200, 3_000, 40_000])))
      const { seed, ids } = table
      const { history } = table.campaign.world
      const last = history.lastId()
      // Short skips write more entries, so one that they write is known by what it says, and not by its number.
      const told = (id) => (({ at, character, fact }) => ({ at, character, fact }))(history.entry(id)!)
      const books = () =>
        JSON.parse(
          JSON.stringify([table.state, table.owed], (key, id) => (key === 'cause' && id > last ? told(id) : id)),
        )
      table.do('clock.advance', { minutes: parts.reduce((a, b) => a + b) })
      const long = books()
      table.do('undo')
      Object.assign(table, { seed, ids })
      for (const minutes of parts) table.do('clock.advance', { minutes })
      expect(books()).toEqual(long)
    }))

  test('after a skip until everyone is full, waiting brings nothing more back', () =>
    forSeeds(8, (pick) => {
      const table = new Table(company(moves, pick))
      const untilFull = { to: 'until everyone is full', through: true }
      for (let turn = 1; turn <= 60; turn++) {
        attempt(() => table.campaign.act(anyMove(table, moves, pick)))
        if (turn % 15 > 0) continue
        attempt(() => table.campaign.act({ type: 'clock.skip', ...untilFull }))
        expect(table.refusal('clock.skip', untilFull)?.message).toContain('Waiting would bring nothing back')
      }
    }))
})
