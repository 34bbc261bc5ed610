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
      expect(fight.acting).not.toEqual([])
      taken.push(...fight.acting.filter((id) => next || !acting.includes(id)))
      acting = fight.acting
    }
  })
  expect(rounds).toBeGreaterThan(50)
})

test('the display gets the same order, marker and round with and without hidden combatants', async () => {
  let hiddenTurns = 0
  await forSeeds(12, (pick) => {
    const [haunted, innocent] = [new Melee({ x: 9, a: 3, xx: 3, b: 3, c: 5, xxx: 0 }), new Melee({ a: 3, b: 3, c: 5 })]
    const isHidden = (id: string) => id.startsWith('x')
    const alike = (why: unknown) => {
      const [there, here] = [haunted, innocent].map(({ players: { round, fight } }) => ({ round, fight }))
      expect(there, JSON.stringify(why)).toEqual(here)
    }
    const inSecret = () => {
      const commands = stir(pick, haunted.fight.order.filter(isHidden), 'x', haunted.fight.order)
      play(haunted, commands)
      alike(commands)
    }
    for (let step = 0; step < 50; step++) {
      const commands = pick.of([
        [{ type: 'fight.next' }],
        stir(pick, innocent.fight.order, 'n'),
        [{ type: pick.of(['fight.next', 'fight.delay', 'round.next']) }],
      ])
      for (const table of [haunted, innocent]) play(table, commands)
      alike(commands)
      inSecret()
      while (haunted.fight.active && haunted.fight.acting.every(isHidden)) {
        haunted.do('fight.next')
        alike('a hidden turn')
        if (pick.oneIn(3)) inSecret()
        hiddenTurns++
      }
    }
    expect(haunted.log()).toBe(innocent.log())
  })
  expect(hiddenTurns).toBeGreaterThan(100)
})
