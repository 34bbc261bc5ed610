import { expect, test } from 'vitest'
import type { Pick } from '../support/moves'
import { attempt, forSeeds } from '../support/random-play'
import { Melee } from './melee'

let newcomers = 0

/** A join, a leave or a move among these, as commands. A newcomer's id starts with `mark`. */
function stir(pick: Pick, among: string[], mark: string, beside = among) {
  const [character, other, id] = [pick.of(among), pick.of(beside), `${mark}${++newcomers}`]
  const add = { type: 'character.add', id, name: id, hidden: mark === 'x', side: pick.of(['', 'Watch', 'Cult']) }
  return pick.of([
    [add, { type: 'fight.join', character: id, initiative: pick.int(1, 5) }],
    [add, { type: 'fight.join', character: id, ...pick.of([{}, { with: other }]) }],
    [{ type: 'fight.join', character, initiative: pick.int(1, 5) }],
    among.length > 2 ? [{ type: pick.of(['fight.leave', 'character.remove']), character }] : [],
    [{ type: 'fight.move', character, [pick.of(['before', 'after', 'with'])]: other }],
    [{ type: 'fight.move', character, together: mark !== 'x' && pick.oneIn(2) }],
    mark === 'x' ? [] : [{ type: 'fight.sides', sides: pick.oneIn(3) }],
  ])
}

function play(table: Melee, commands: object[]) {
  for (const command of commands) attempt(() => table.campaign.act(command))
}

test('each who is there throughout a round takes exactly one turn, whoever joins, leaves or moves', async () => {
  let rounds = 0
  await forSeeds(12, (pick) => {
    const table = new Melee({ a: 3, b: 3, c: 5, d: 1, x: 2 })
    let [round, there, acting] = [0, [] as string[], [] as string[]]
    let taken: string[] = []
    for (let step = 0; step < 70; step++) {
      const next = step === 0 || pick.oneIn(2)
      play(table, next ? [{ type: 'fight.next' }] : stir(pick, table.fight.order, pick.of(['n', 'x'])))
      const { fight } = table
      there = there.filter((id) => fight.order.includes(id))
      if (fight.round !== round) {
        expect(fight.round).toBe(round + 1)
        expect(taken.filter((id) => there.includes(id)).sort()).toEqual(there.toSorted())
        expect(new Set(taken).size).toBe(taken.length)
        ;[round, there, taken, acting] = [round + 1, fight.order, [], []]
        rounds++
      }
      // A hidden combatant who leaves on their own turn waits for the GM to go on.
      if (next || !table.state.fight.paused) expect(fight.acting).not.toEqual([])
      taken.push(...fight.acting.filter((id) => next || !acting.includes(id)))
      acting = fight.acting
    }
  })
  expect(rounds).toBeGreaterThan(50)
})

test('the display goes through the same states with and without hidden combatants', async () => {
  let hiddenTurns = 0
  await forSeeds(12, (pick) => {
    const [haunted, innocent] = [new Melee({ x: 9, a: 3, xx: 3, b: 3, c: 5, xxx: 0 }), new Melee({ a: 3, b: 3, c: 5 })]
    const isHidden = (id: string) => id.startsWith('x')
    const alike = (why: unknown) => expect(haunted.players, JSON.stringify(why)).toEqual(innocent.players)
    const inBoth = (commands: object[]) => {
      for (const table of [haunted, innocent]) play(table, commands)
    }
    const inSecret = () => {
      const commands = stir(pick, haunted.fight.order.filter(isHidden), 'x', haunted.fight.order)
      play(haunted, commands)
      alike(commands)
    }
    const lasts = () => ({ kind: 'rounds', rounds: pick.int(1, 3) })
    inBoth([{ type: 'progress.add', name: 'Tide', segments: 100, perRound: 1, visibility: 'public' }])
    for (let step = 0; step < 50; step++) {
      const characters = [pick.of(innocent.fight.order)]
      const commands = pick.of([
        [{ type: pick.of(['fight.next', 'fight.next', 'fight.next', 'round.next']) }],
        [{ type: pick.of(['fight.next', 'fight.delay']) }],
        stir(pick, innocent.fight.order, 'n'),
        [{ type: 'character.condition', characters, title: 'Burning', harm: 2, lasts: lasts() }],
      ])
      const goesOn = /next/.test(commands[0]?.type)
      play(haunted, commands)
      // The other campaign goes on only when this one reaches a turn that players know of.
      while (haunted.state.fight.paused || (haunted.fight.active && haunted.fight.acting.every(isHidden))) {
        if (goesOn) alike('a hidden turn')
        if (goesOn && pick.oneIn(3)) inSecret()
        haunted.do('fight.next')
        hiddenTurns++
      }
      play(innocent, commands)
      alike(commands)
      inSecret()
    }
    expect(haunted.log()).toBe(innocent.log())
  })
  expect(hiddenTurns).toBeGreaterThan(100)
})

test('harm for N rounds wounds N times, whoever delays, moves, leaves or begins a new fight', () =>
  forSeeds(20, (pick) => {
    const table = new Melee({ a: 3, b: 3, c: 5, d: 1, x: 2, xx: 9 })
    const [victim, rounds] = [pick.of(table.fight.order), pick.int(1, 4)]
    table.turns(pick.int(0, 7))
    table.lasting('Burning', rounds, victim, { harm: 2 })
    for (let step = 0; step < 25; step++) {
      const commands = pick.of([
        [{ type: pick.of(['fight.next', 'fight.delay', 'round.next']) }],
        stir(pick, table.fight.order, 'n').filter(({ type }) => type !== 'character.remove'),
        pick.oneIn(3) ? [{ type: 'fight.end' }, { type: 'fight.join-all', initiative: 'd6' }] : [],
      ])
      play(table, commands)
    }
    for (let round = 0; round < 8; round++) table.do('round.next')
    expect([table.health(victim), table.running]).toEqual([10 - 2 * rounds, []])
  }))
