import { describe, expect, test } from 'vitest'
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

test('a miss that Trickery held back can stand as GM only', () => {
  const table = openNpc()
  const before = seen(table)
  table.cast('Mend', { trickery: true, dice: [50] })
  table.play('decline', { visibility: 'gm' })
  expect(seen(table)).toBe(before)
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

const withhold = (deck: Deck, entry: number) => deck.do('journal.reveal', { entries: [entry], visibility: 'gm' })

test('withholding a cast takes its backfire with it, and all that the backfire left', () => {
  const deck = new Deck()
  const { entry } = deck.cast('Bolt', { dice: [99] })
  deck.play('backfire', { result: 2 })
  const told = seen(deck)
  expect(told).toMatch(/“Bolt” turns on Darius.*Deaf/s)
  withhold(deck, entry)
  expect(seen(deck)).not.toMatch(/Bolt|deaf/i)
  deck.do('journal.reveal', { entries: [entry] })
  expect(seen(deck)).toBe(told)
})

test.each([0, 1, 2, 3])('withholding step %i of a cast withholds every step', (step) => {
  const deck = new Deck()
  const before = deck.log()
  const steps = [
    deck.play('begin', { spell: 'Levitation', split: 2, increaseRange: 2, targets: ['Ana'] }),
    deck.play('finish', { dice: [50] }),
    deck.play('pool'),
    deck.play('sorcery', { dice: [90] }),
  ]
  expect(deck.log().match(/“Levitation”/g)).toHaveLength(4)
  withhold(deck, steps[step].entry)
  expect(deck.log().replace(/\d+ of 20.*/, '')).toBe(before.replace(/\d+ of 20.*/, ''))
  expect(seen(deck)).not.toMatch(/Levitation|Ana/)
})

test('Trickery that slips by tells no effect of a cast that is GM only', () => {
  const deck = openNpc()
  const before = seen(deck)
  deck.cast('Levitation', { trickery: true, visibility: 'gm', effect: 'A crate drifts upward', dice: [30] })
  deck.play('sorcery', { dice: [90] })
  expect(seen(deck)).toBe(before)
})

test.each([
  ['finish', (deck) => deck.play('begin', { spell: 'Levitation', increaseRange: 2 }), { dice: '10' }],
  ['pool', (deck) => deck.cast('Levitation', { dice: '50' }), {}],
  ['sorcery', (deck) => deck.cast('Levitation', { split: 2, dice: '10' }), { dice: '90' }],
])('a cast in hand obeys GM only at its %s, and takes targets', (verb, start, fields) => {
  const deck = new Deck()
  start(deck)
  const { entry } = deck.play(verb, { ...fields, visibility: 'gm', targets: ['Ana'] })
  expect(deck.line(entry)).toMatchObject({ visibility: 'gm', story: expect.stringContaining('on Ana') })
  expect(deck.timers[0]).toContain('Levitation, on Ana')
  expect(seen(deck)).not.toContain('Ana')
  expect(deck.players.sorcerers[0].workings).toEqual([])
})

test.each([[[]], [['Ana']]])('an NPC’s Split on %j shows no count, while it lasts or as it ends', (targets) => {
  const [whole, split] = [openNpc(), openNpc()]
  whole.cast('Levitation', { targets, duration: { kind: 'time', minutes: 40 }, dice: [30] })
  split.cast('Levitation', { targets, split: 3, dice: [30, 95] })
  expect(split.timers).toHaveLength(3)
  expect(seen(split)).toBe(seen(whole))
  expect(seen(split.skip('1 hour'))).toBe(seen(whole.skip('1 hour')))
  expect(split.log().match(/runs out/g)).toHaveLength(1)
})

describe.each([
  ['whole', {}, []],
  ['split', { split: 3 }, [95]],
  ['split in vain', { split: 3 }, [10]],
  ['spread as a Triad', { triad: 3, spread: true }, [95]],
])('a spell cast %s', (_, uses, dice) => {
  const played = (targets: object[]) => {
    const deck = new Deck()
    deck.do('character.add', { id: 'ana', name: 'Ana', role: 'player', health: 90 })
    deck.do('character.add', { id: 'shade', name: 'Shade', health: 90 })
    deck.cast('Levitation', { ...uses, damage: '8d6', targets, rollDamage: true, dice: [30, ...dice] })
    return [seen(deck), seen(deck.skip('3 hours'))]
  }

  test.each(['full', 'lesser', 'none'])('never tells of a hidden target who took %s', (took) => {
    const [ana, shade] = [{ character: 'ana' }, { character: 'shade', took }]
    expect(played([shade])).toEqual(played([]))
    expect(played([shade, ana])).toEqual(played([ana]))
  })
})
