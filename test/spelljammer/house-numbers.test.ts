import { describe, expect, test } from 'vitest'
import { Deck } from './seat'

const change = (numbers: object) => ({ type: 'numbers.set', system: 'spelljammer', numbers })
const house = (numbers: object, table = new Deck()) => (table.do('numbers.set', change(numbers)), table)
const termsOf = ({ terms }) => terms.map(({ label, amount, authority }) => `${label} ${amount} ${authority}`)

describe('house numbers', () => {
  test('set skills, modifiers and prices, and mark only the changed terms as rulings', () => {
    const table = house({
      skill: { perRank: 6 },
      triad: { triad: 0 },
      several: { two: -1 },
      price: { triad: 50, range: 3 },
    })
    const { uses, price } = table.terms('Bolt', { triad: 3, trickery: true, increaseRange: 2 })
    expect(termsOf(uses[1].skill)).toEqual(['MA bonus 15 rule', 'Rank bonus 36 ruling', '2 uses -1 ruling'])
    expect(termsOf(price)).toEqual(['Spell 2 rule', 'Triad 2 ruling', 'Range 3 ruling'])
  })

  test('set the bands, what a level comes to, and the Spell Pool', () => {
    const table = house({
      ...{ bands: { near: 50, partial: 40 }, losses: { near: 50 }, arc: { base: 10 } },
      ...{ displacement: { near: { perRank: 10, arc: 90 } }, pool: { upTo: 2 }, int: { from: 10 } },
    })
    const { result } = table.cast('Bolt', { split: 2, displacement: true, dice: '20 =50 =50' })
    expect(result).toMatchObject({ displaced: { feet: 30, arc: 90 }, arc: 28, losses: { split: 50 } })
    expect(table.darius.spellPool.max).toBe(14)
  })

  test('refuse bands that overlap', () => {
    expect(new Deck().refusal('numbers.set', change({ bands: { near: 120 } })).message).toContain('must fall')
  })

  test('leave the log, and the skill of a cast in hand, as they were', () => {
    const table = new Deck()
    const { entry } = table.cast('Bolt', { split: 2, displacement: true, dice: '20 70 70' })
    table.cast('Bolt', { modify: true, dice: '20' })
    const before = table.line(entry)
    house({ skill: { perRank: 0 }, bands: { near: 110, partial: 109 }, losses: { partial: 1 } }, table)
    expect(table.line(entry)).toEqual(before)
    expect(table.play('sorcery', { dice: '70' }).rolls[0].total).toBe(115)
  })

  test('show beforehand what they do to the odds and to casts a day', () => {
    const [{ rows }] = new Deck().ask('before-after', {
      command: change({ trickery: { both: 0 }, price: { range: 3 } }),
    })
    const row = (name: string) => rows.find((one) => one.name === name)
    expect(row('Trickery')).toMatchObject({
      before: { chance: expect.closeTo(0.6) },
      after: { chance: expect.closeTo(0.7) },
    })
    expect(row('Bolt, at double range')).toMatchObject({ before: { castsADay: 6 }, after: { castsADay: 4 } })
    expect(row('Double')).toBeUndefined()
  })
})
