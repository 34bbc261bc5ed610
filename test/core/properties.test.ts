import { describe, expect, test } from 'vitest'
import { connect } from '../../src/host/connect'
import { Host } from '../../src/host/host'
import { openPreferences } from '../../src/host/preferences'
import { games } from '../../src/host/rulebook'
import { ALL_MOVES, anyMove, attempt, CAMPAIGNS, company, forSeeds, openMove, secretMove } from '../support/random-play'
import { scratchFolder, Table } from '../support/table'

/** Every format renders this same model, so JSON stands for them all; one more is checked at the end of a run. */
function allPlayersKnow(table: Table) {
  const books = table.ask('books').map(({ id }) => table.log({ format: 'json', book: id }))
  return [JSON.stringify(table.players), table.log({ format: 'json' }), ...books]
}

test('every game is played at random', () => {
  expect(ALL_MOVES.map(({ system }) => system).sort()).toEqual(games.map(({ id }) => id).sort())
})

describe.each(CAMPAIGNS)('%s', (_, moves) => {
  test('a GM-only command changes no byte that players get, and sends the display nothing', async () => {
    let secrets = 0
    await forSeeds(5, async (pick) => {
      const table = new Table(company(moves, pick))
      const host = new Host(openPreferences(scratchFolder()), '')
      host.open(table.file)
      const sent: string[] = []
      connect(host, 'player', { post: (message) => sent.push(message), on: () => {} })
      const play = async (command) => {
        const done = attempt(() => table.campaign.act(command))
        host.campaign.refresh()
        host.publish()
        await new Promise(setImmediate)
        return done
      }
      for (let turn = 0; turn < 30; turn++) {
        await play(openMove(table, moves, pick))
        const [known, messages] = [allPlayersKnow(table), sent.length]
        const secret = secretMove(table, moves, pick)
        if (await play(secret)) secrets++
        expect(allPlayersKnow(table), JSON.stringify(secret)).toEqual(known)
        expect(sent).toHaveLength(messages)
      }
      expect(sent.length).toBeGreaterThan(3)
      expect([...sent, table.log(), ...allPlayersKnow(table)].join()).not.toMatch(/Nemesis|Lurker|Doom|widow|-hidden/)
      await host.stop()
    })
    expect(secrets).toBeGreaterThan(75)
  })

  test('undo restores the campaign exactly, and redo never rolls again, across a restart', () =>
    forSeeds(4, (pick) => {
      const table = new Table(company(moves, pick))
      const snapshot = () => ({ state: table.state, entries: table.entries })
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
      // Which entry is on the stage is a number that counts the skips themselves.
      const books = () => ({ ...table.state, stage: null })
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

test.each(CAMPAIGNS)('%s: players cannot tell a campaign with secrets from one that never had any', (_, moves) =>
  forSeeds(5, (pick) => {
    const everyone = company(moves, pick)
    const [haunted, innocent] = [new Table(everyone), new Table(everyone.filter(({ hidden }) => !hidden))]
    for (let turn = 1; turn <= 50; turn++) {
      const secret = secretMove(haunted, moves, pick)
      // In Amber, secretly breaking a spell that both campaigns have would rightly change what can happen next.
      const meddles = secret.type.startsWith('amber.') && innocent.view.timers.some(({ id }) => id === secret.timer)
      if (!meddles) attempt(() => haunted.campaign.act(secret))
      const command = openMove(innocent, moves, pick)
      // An entry's number differs between the two, which is why players are never shown one.
      if ('entry' in command) continue
      for (const table of [haunted, innocent]) {
        Object.assign(table, { seed: turn, ids: turn * 1_000 })
        attempt(() => table.campaign.act(command))
      }
      haunted.ids += 500
      expect(haunted.players, JSON.stringify(command)).toEqual(innocent.players)
    }
    expect(allPlayersKnow(haunted)).toEqual(allPlayersKnow(innocent))
    expect(haunted.log({ format: 'html' })).toBe(innocent.log({ format: 'html' }))
  }),
)
