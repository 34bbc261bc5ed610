import { describe, expect, test } from 'vitest'
import { turnKind } from '../../src/core/fight/combatants'
import { connect } from '../../src/host/calls/connect'
import { Host } from '../../src/host/host'
import { openPreferences } from '../../src/host/preferences/preferences'
import { connectSeat } from '../../src/host/seats/seat-calls'
import {
  ALL_MOVES,
  attempt,
  CAMPAIGNS,
  CAN_BE_SECRET,
  COMMAND_TYPES,
  company,
  FOES,
  forSeeds,
  openMove,
  secretMove,
} from '../support/random-play'
import { watchForLeaks } from '../support/secrets'
import { scratchFolder, Table } from '../support/table'
import { Twins } from '../support/twins'

const chosenIn = (table: Table, id: number) => table.campaign.world.history.entry(id).visibility

describe.each(CAMPAIGNS)('%s', (name, moves) => {
  const seeds = name.includes('@sweep') ? 6 : 3

  test('a GM-only command changes no byte that players get, and sends the display and a seat nothing', async () => {
    let secrets = 0
    await forSeeds(seeds, async (pick) => {
      const table = new Table([...company(moves, pick), ...FOES])
      const host = new Host(openPreferences(scratchFolder()), '')
      await host.open(table.file)
      const sent: string[] = []
      connect(host, 'player', { post: (message) => sent.push(message), on: () => {} })
      const seat = host.seats.give(`${moves[0].system}-first`)
      connectSeat(host.seats, seat, { post: (message) => sent.push(message), on: () => {} }, () => {})
      const play = async (command) => {
        const done = attempt(() => table.campaign.act(command))
        host.campaign.refresh()
        host.publish()
        host.seats.send(seat)
        await new Promise(setImmediate)
        return done
      }
      for (let turn = 0; turn < 30; turn++) {
        await play(openMove(table, moves, pick))
        const [check, messages] = [watchForLeaks(table), sent.length]
        const secret = secretMove(table, moves, pick)
        if (await play(secret)) secrets++
        if (!check(secret)) expect(sent, JSON.stringify(secret)).toHaveLength(messages)
      }
      expect(sent.length).toBeGreaterThan(3)
      expect([...sent, table.log(), ...table.allPlayersKnow].join()).not.toMatch(/Nemesis|Lurker|-hidden/)
      await host.stop()
    })
    expect(secrets).toBeGreaterThan(15 * seeds)
  })

  test('players cannot tell a campaign with secrets from one that never had any', async () => {
    let [hiddenTurns, secretWounds] = [0, 0]
    await forSeeds(seeds, (pick) => {
      const twins = new Twins(moves, pick)
      twins.play(60)
      hiddenTurns += twins.hiddenTurns
      secretWounds += twins.secretWounds
    })
    expect(hiddenTurns).toBeGreaterThan(0)
    expect(secretWounds).toBeGreaterThan(0)
  })

  test('a public action, withheld later, leaves players the same words as one that was GM only', async () => {
    let withheld = 0
    await forSeeds(seeds, (pick) => {
      const everyone = [...company(moves, pick), ...FOES]
      const [late, early] = [new Table(everyone), new Table(everyone)]
      const both = (command, instead = command) => [
        attempt(() => late.campaign.act(command)),
        attempt(() => early.campaign.act(instead)),
      ]
      // What follows is left to inherit, and the GM shows and hides nothing else meanwhile.
      const next = () => {
        const { visibility: _, ...command } = openMove(late, moves, pick)
        return /^(display\.|journal\.reveal)|\.stakes$/.test(command.type) ? next() : command
      }
      for (let turn = 0; turn < 25; turn++) {
        const command = next()
        const [shown] = CAN_BE_SECRET.has(command.type)
          ? both({ ...command, visibility: 'public' }, { ...command, visibility: 'gm' })
          : both(command)
        const differing = shown?.told.find(({ id }) => chosenIn(late, id) !== chosenIn(early, id))
        if (!differing) continue
        // Withholding a step takes its whole action, which choosing GM only for that step does not.
        const { step } = late.campaign.world.history.entry(differing.id)
        const { fight } = late.players
        const moved = JSON.stringify(fight) !== JSON.stringify(early.players.fight)
        // One whom players saw go down is rightly left out when everyone joins a fight.
        const felled = FOES.some(({ id }) => turnKind(late.state, id) !== turnKind(early.state, id))
        for (let more = moved || felled ? 0 : pick.int(0, 4); more > 0; more--) both(next())
        for (const table of step ? [late, early] : [late])
          table.do('journal.reveal', { entries: [differing.id], visibility: 'gm' })
        withheld++
        // A turn that it took stays taken, as does a place by rounds, so from here the two campaigns differ.
        if (moved && (command.type !== 'exalted.join' || late.state.fight.by === 'rounds')) {
          expect(late.players.fight.title).toBe(fight.title)
          return void expect(late.log()).toBe(early.log())
        }
        expect(late.allPlayersKnow, JSON.stringify(command)).toEqual(early.allPlayersKnow)
      }
    })
    expect(withheld).toBeGreaterThan(3 * seeds)
  })

  test('withholding any entry and revealing it again restores everything', () =>
    forSeeds(2, (pick) => {
      const table = new Table(company(moves, pick))
      for (let turn = 0; turn < 50; turn++) attempt(() => table.campaign.act(openMove(table, moves, pick)))
      const before = [table.state, table.entries, table.allPlayersKnow]
      for (const { id } of table.ask('journal', { limit: 40 }).filter(({ visibility }) => visibility !== 'gm')) {
        table.do('journal.reveal', { entries: [id], visibility: 'gm' })
        expect(table.line(id).visibility).toBe('gm')
        table.do('journal.reveal', { entries: [id] })
      }
      expect([table.state, table.entries, table.allPlayersKnow]).toEqual(before)
    }))
})

test('the twin campaigns are played with every command in the schema @sweep', { timeout: 600_000 }, async () => {
  const unplayed = new Set(COMMAND_TYPES)
  for (let seed = 1; seed <= 60 && unplayed.size > 0; seed++) {
    const twins = Twins.seeded([ALL_MOVES[seed % ALL_MOVES.length]], seed)
    twins.play(120, seed > 10 ? unplayed : undefined)
    for (const type of twins.played) unplayed.delete(type)
    await new Promise(setImmediate)
  }
  expect([...unplayed]).toEqual([])
})
