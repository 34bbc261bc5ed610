import { describe, expect, test } from 'vitest'
import { Deck } from './seat'

test('a backfire’s effect is a term in the next cast, and one that names the price changes it', () => {
  const table = new Deck()
  table.cast('Bolt', { dice: '99' })
  table.play('backfire', { result: 7 })
  table.do('character.affect', { characters: ['darius'], text: '+1 to price for the scene' })
  expect(table.terms('Bolt')).toMatchObject({ chance: { total: 35 }, price: { total: 3 } })
})

describe('a spell’s effects', () => {
  const chance = (table: Deck) => table.terms('Bolt').chance.total

  test('lie on its targets, and one with no end of its own ends with the spell', () => {
    const table = new Deck()
    table.cast('Levitation', { dice: '20', targets: ['Darius'], effects: '-5 to casting' })
    expect([chance(table), chance(table.skip('2 hours'))]).toEqual([40, 45])
  })

  test('land once, with its damage, as the targets are marked by then', () => {
    const table = new Deck()
    table.cast('Bolt', { dice: '20', targets: ['Darius'], effects: 'lose 6 points' })
    expect(table.darius.spellPoints.current).toBe(18)
    table.play('damage', { took: { darius: 'lesser' } })
    expect(table.darius.spellPoints.current).toBe(15)
  })

  test('are refused unless they can be read', () => {
    expect(new Deck().refuses('cast', { spell: 'Bolt', effects: 'very 2 bad' }).message).toContain('"effects"')
  })
})
