import { expect, test } from 'vitest'
import { statBlock } from '../support/moves'
import { attempt, forSeeds } from '../support/random-play'
import { Table } from '../support/table'

test.each(['lemuria', 'd20', 'exalted', 'percentile @sweep'])(
  'nothing that players get holds an NPC’s numbers, in the base game %s',
  (base) =>
    forSeeds(2, (pick) => {
      const own = statBlock(pick)
      const stats = { ...own, attacks: [{ name: 'Blade', bonus: 2, damage: 'd6+20' }] }
      // The ghoul's numbers differ between the two. The GM's word keeps each verdict the same.
      const tables = [0, 3].map((more) => {
        const numbers = { Brawn: more, Defense: more, AC: 10 + more, Protection: 1 + more }
        const block = {
          numbers,
          attacks: [{ name: 'Blade', bonus: more, damage: 3 }],
          counters: [{ name: 'Luck', max: 50 + more }],
        }
        return new Table([
          { type: 'campaign.set', base: base.split(' ')[0] },
          { type: 'character.add', id: 'brann', name: 'Brann', role: 'player', health: 500, stats },
          { type: 'character.add', id: 'ghoul', name: 'Ghoul', hidden: false, health: 5_000, stats: block },
        ])
      })
      let played = 0
      for (let turn = 1; turn <= 25; turn++) {
        const attack = { type: 'character.attack', attack: 'Blade', hit: pick.oneIn(2) }
        const command = pick.of([
          { ...attack, character: 'brann', target: 'ghoul' },
          { ...attack, character: 'ghoul', target: 'brann', dice: '=5', visibility: 'public' },
          {
            type: 'character.roll',
            character: 'ghoul',
            with: ['Brawn'],
            dice: '=500',
            target: 9,
            visibility: 'public',
          },
          { type: 'character.count', character: 'ghoul', counter: 'Luck', by: -1, visibility: 'public' },
          {
            type: 'journal.reroll',
            counter: 'Luck',
            entry: tables[0].ask('rerollable', { character: 'brann' })?.entry ?? 1,
          },
        ])
        for (const table of tables)
          if (attempt(() => Object.assign(table, { seed: turn }).campaign.act(command))) played++
        const [one, other] = tables.map((table) => [table.allPlayersKnow, table.seatKnows('brann')])
        expect(one, JSON.stringify(command)).toEqual(other)
      }
      expect(played).toBeGreaterThan(25)
    }),
)

const BLOCK = { attacks: [{ name: 'Blade', damage: 9 }], counters: [{ name: 'Luck', max: 3 }] }
const RIVALS = [
  { type: 'character.add', id: 'brann', name: 'Brann', role: 'player', health: 12, stats: BLOCK },
  {
    ...{ type: 'sorcerer.add', id: 'vesh', name: 'Vesh', role: 'npc', hidden: false, health: 9, stats: BLOCK },
    ...{ system: 'spelljammer', sheet: { spells: [{ name: 'The calling', chance: 60, cost: 1, range: 30 }] } },
  },
]

test('rerolling the secret finish of a long cast leaves players the cast that they saw', () => {
  const table = new Table(RIVALS)
  table.do('spelljammer.begin', { sorcerer: 'vesh', spell: 'The calling', increaseRange: 2 })
  table.do('spelljammer.finish', { sorcerer: 'vesh', timer: table.view.timers[0].id, dice: [99], visibility: 'gm' })
  const before = table.allPlayersKnow
  expect(before.join()).toContain('The calling')
  table.do('journal.reroll', { counter: 'Luck', dice: [9] })
  expect(table.allPlayersKnow).toEqual(before)
})

test.each(['public', 'gm'])(
  'rerolling a %s blow that dropped a working, and missing, leaves it running for everyone',
  (visibility) => {
    const table = new Table(RIVALS)
    table.do('timer.add', {
      title: 'Wall of ash',
      sorcerer: 'vesh',
      hold: 'concentration',
      lasts: { kind: 'broken' },
      visibility: 'public',
    })
    const signs = () => JSON.stringify({ ...table.players, spotlight: null }).includes('Wall of ash')
    table.do('character.attack', { character: 'brann', attack: 'Blade', target: 'vesh', dice: [6, 5], visibility })
    expect(signs()).toBe(visibility === 'gm')
    table.do('journal.reroll', { counter: 'Luck', dice: [1, 2] })
    expect([signs(), table.view.timers.map(({ title }) => title)]).toEqual([true, ['Wall of ash']])
  },
)
