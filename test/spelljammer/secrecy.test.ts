import { expect, test } from 'vitest'
import { Deck } from './seat'

const openNpc = (sheet = {}) => new Deck(sheet, { role: 'npc', hidden: false })
const seen = (table: Deck) => JSON.stringify([table.players, table.log()])

test.each(['absolute-success', 'success', 'near', 'partial'])(
  'an NPC’s Trickery at %s tells the players nothing',
  (level) => {
    const table = openNpc()
    const before = seen(table)
    const steps = [
      () => table.play('begin', { spell: 'Levitation', trickery: true, increaseRange: 2 }),
      () => table.play('finish', { dice: [50] }),
      () => table.play('pool'),
      () => table.play('sorcery', { levels: { trickery: level } }),
    ]
    for (const step of steps) {
      step()
      expect(seen(table)).toBe(before)
    }
    expect(table.timers).toEqual(['Levitation, 2 h'])
  },
)

test('the players see the effect that the GM typed, and the cast once someone notices', () => {
  const table = openNpc()
  const { entry } = table.cast('Levitation', { trickery: true, effect: 'A crate drifts upward', dice: [30, 90] })
  expect(seen(table)).toContain('A crate drifts upward')
  expect(seen(table)).not.toContain('Levitation')
  table.do('journal.reveal', { entries: [entry] })
  expect(table.players).toMatchObject({
    npcs: [{ signs: ['Levitation'] }],
    spotlight: { caption: 'Darius · Levitation' },
  })
  expect(table.log()).toContain('casts “Levitation”')
})

test('failed Trickery hides nothing, and neither does a miss that stands', () => {
  const table = openNpc()
  table.cast('Bolt', { trickery: true, dice: [30, 5] })
  expect(table.players.spotlight).toMatchObject({ caption: 'Darius · Bolt', verdict: 'The spell takes' })
  table.cast('Mend', { trickery: true, dice: [50] })
  expect(seen(table)).not.toContain('Mend')
  table.play('decline')
  expect(table.log()).toContain('fails to cast “Mend”')
  expect(seen(table)).not.toContain('Trickery')
})

test('the stakes of an NPC’s Trickery cannot be shown', () => {
  expect(openNpc().refuses('stakes', { spell: 'Bolt', trickery: true }).code).toBe('hidden')
})

test('two NPCs with different numbers look the same to the players', () => {
  const [weak, strong] = [openNpc(), openNpc({ ma: 30, rank: 12, spellPoints: 90 })]
  weak.cast('Bolt', { split: 2, displacement: true, dice: [30, 60, 60] })
  strong.cast('Bolt', { chance: 90, damage: '20d6', split: 2, displacement: true, dice: [1, 99, 99] })
  strong.play('damage')
  expect(seen(weak)).toBe(seen(strong))
})

test('with pools kept vague, the players hear no price and no offer', () => {
  const table = new Deck()
  table.do('campaign.set', { pools: 'vague' })
  table.cast('Bolt', { dice: [50] })
  expect(seen(table)).not.toMatch(/spell points|Spell Pool/)
})

test.each([
  ['finish', (deck) => deck.play('begin', { spell: 'Levitation', increaseRange: 2 }), { dice: '10' }],
  ['pool', (deck) => deck.cast('Levitation', { dice: '50' }), {}],
  ['sorcery', (deck) => deck.cast('Levitation', { split: 2, dice: '10' }), { dice: '90' }],
  ['backfire', (deck) => deck.cast('Levitation', { dice: '99' }), {}],
])('a cast withheld halfway stays secret through its %s', (verb, start, fields) => {
  const deck = new Deck()
  start(deck)
  deck.do('journal.reveal', { entries: [deck.entries.at(-1).id], visibility: 'gm' })
  deck.play(verb, fields)
  expect(JSON.stringify(deck.players) + deck.log()).not.toContain('Levitation')
})
