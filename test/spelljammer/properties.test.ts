import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LEVELS } from '../../src/systems/spelljammer/words'
import { Deck, diceOf } from './seat'

const FACES = Array.from({ length: 100 }, (_, index) => index + 1)
const between = (min: number, max: number) => fc.integer({ min, max })
const share = (all, holds) => all.filter(holds).length / all.length
const rehearse = (table: Deck, fields: object) =>
  table.campaign.preview({ type: 'spelljammer.cast', sorcerer: 'darius', spell: 'Bolt', ...fields }).result

test('the odds of the cast roll equal a count over every face', () => {
  const table = new Deck()
  fc.assert(
    fc.property(fc.record({ chance: between(0, 120), slow: fc.boolean(), ritual: fc.boolean() }), (given) => {
      const casts = FACES.map((die) => rehearse(table, { ...given, dice: [die] }))
      const { odds } = table.terms('Bolt', given)
      expect(odds.hit).toBeCloseTo(
        share(casts, ({ succeeded }) => succeeded),
        9,
      )
      expect(odds.saved).toBeCloseTo(
        share(casts, ({ owed }) => owed?.type === 'pool'),
        9,
      )
      expect(odds.backfire).toBeCloseTo(
        share(casts, ({ owed }) => owed?.type === 'backfire'),
        9,
      )
      expect(odds.miss).toBeCloseTo(
        share(casts, ({ succeeded, owed }) => !succeeded && !owed),
        9,
      )
    }),
    { numRuns: 8 },
  )
})

test('the odds of each level, and of the whole cast, equal a count over every face', () => {
  const table = new Deck()
  fc.assert(
    fc.property(fc.record({ sorceryModifier: between(-130, 100), split: between(2, 7) }), (given) => {
      const casts = FACES.map((die) => rehearse(table, { ...given, dice: [30, die] }))
      const { uses, overall } = table.terms('Bolt', given)
      for (const { level, chance } of uses[0].levels)
        expect(chance).toBeCloseTo(
          share(casts, ({ rolls }) => rolls[0].level === level),
          9,
        )
      expect(overall.works).toBeCloseTo(0.45 * share(casts, ({ result }) => result.shares.length > 1), 9)
      expect(overall.backfires).toBeCloseTo(0.25 + 0.45 * share(casts, ({ result }) => result.fate === 'backfires'), 9)
    }),
    { numRuns: 8 },
  )
})

test('a split deals out every die, as evenly as can be, the larger shares first', () => {
  const table = new Deck()
  fc.assert(
    fc.property(between(1, 60), between(2, 20), (dice, split) => {
      const shares = diceOf(rehearse(table, { damage: `${dice}d6`, split, levels: { split: 'success' }, dice: [30] }))
      expect(shares.reduce((all, one) => all + one)).toBe(dice)
      expect(shares).toEqual(shares.toSorted((a, b) => b - a))
      expect(shares[0] - shares[split - 1]).toBeLessThanOrEqual(1)
    }),
  )
})

test('a cast costs what was declared, whatever is rolled', () => {
  const table = new Deck({ spellPoints: 999 })
  fc.assert(
    fc.property(
      between(1, 100),
      between(1, 3),
      between(1, 3),
      fc.constantFrom(...LEVELS),
      (die, triad, increaseRange, level) => {
        const before = table.darius.spellPoints.current
        table.cast('Bolt', { triad, increaseRange, levels: { triad: level }, dice: [die] })
        expect(before - table.darius.spellPoints.current).toBe(2 * triad + Number(increaseRange > 1))
      },
    ),
    { numRuns: 30 },
  )
})
