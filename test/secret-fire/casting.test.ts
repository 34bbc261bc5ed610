import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { asha, devan, mira, seat, sorcerer } from './seat'

const tenths = (chance: number) => Math.round(chance * 1000) / 10

describe('the pool and the price', () => {
  test('Apprentice 1 and Sorcerer 3 give a pool of 13', () => {
    expect(seat(asha).fireOf('asha')).toEqual({ current: 13, max: 13 })
  })

  test('a Sorcerer who was never an Apprentice is refused', () => {
    const refusal = seat().refusal('sorcerer.add', sorcerer('x', { path: 'blood', rank: 1, apprenticeRank: 0 }))
    expect(refusal.message).toMatch(/"sheet.apprenticeRank" must be at least 1/)
  })

  test('Blood works First Harm for 4 with the discount, against 9', () => {
    const table = seat(asha)
    expect(table.desk('asha', 'harm', 'first').terms.target).toBe(9)
    table.cast('asha', 'harm', 'first')
    expect(table.fireOf('asha').current).toBe(9)
  })

  test('taking +1 instead pays 5, and makes a 9 into a 10', () => {
    expect(seat(asha).cast('asha', 'harm', 'first', { favor: 'roll', dice: [2, 2] })).toMatchObject({
      total: 10,
      succeeded: true,
      fire: 8,
    })
  })

  test.each([1, 2])('a favored cantrip of base %i costs 1', (cantripPrice) => {
    expect(seat(asha).cast('asha', 'harm', 'cantrip', { cantripPrice })).toMatchObject({
      fire: 12,
      total: null,
      succeeded: true,
    })
  })

  test('armor adds 1, 2 and 3', () => {
    const table = seat(asha)
    const prices = ['light', 'medium', 'heavy'].map(
      (armor) => table.desk('asha', 'travel', 'first', { armor }).offer.price,
    )
    expect(prices).toEqual([6, 7, 8])
    expect(table.desk('asha', 'harm', 'second', { armor: 'heavy' }).offer.price).toBe(12)
  })

  test('a price says whose word each term is', () => {
    const { terms } = seat(asha).desk('asha', 'harm', 'first', { armor: 'light', costAdjustment: -9 }).terms.price
    expect(terms.map(({ amount, authority }) => [amount, authority])).toEqual([
      [5, 'rule'],
      [1, 'rule'],
      [-1, 'rule'],
      [-9, 'override'],
      [5, 'rule'],
    ])
  })

  test('more than the pool holds is refused until the GM allows it, and then reads below zero', () => {
    const table = seat(asha)
    const third = { sorcerer: 'asha', domain: 'travel', magnitude: 'third', attribute: 'Strength' }
    expect(table.refusal('secret-fire.cast', third).code).toBe('overdraft')
    expect(table.do('secret-fire.cast', { ...third, overdraw: true }).warnings).toEqual([
      expect.stringMatching(/Overdrawn/),
    ])
    expect(table.fireOf('asha')).toEqual({ current: -2, max: 13 })
    expect(table.log({ audience: 'gm' })).toContain('Overdrawn')
    expect(table.log()).not.toContain('Overdrawn')
  })
})

describe('strain and haste', () => {
  test('Dream raises First Harm to a Second, and fails', () => {
    const table = seat(devan)
    expect(table.desk('devan', 'harm', 'first', { strain: 'magnitude' }).terms).toMatchObject({
      target: 12,
      costsDue: { total: 2 },
    })
    table.cast('devan', 'harm', 'first', { strain: 'magnitude', dice: [3, 3] })
    expect(table.sorcerer('devan').spent).toEqual({ cantrip: 0, first: 0, moon: 10 })
    expect(table.tray).toEqual(['Major consequence', '2 Costs'])
  })

  test('the effect of a raised working stays as intended', () => {
    const table = seat(devan).rolling(4, 6)
    expect(table.cast('devan', 'harm', 'first', { strain: 'magnitude', dice: [6, 5] }).told[0]).toMatch(/: 4 damage/)
  })

  test('with one more Cost instead, it stays a First', () => {
    const table = seat(devan)
    expect(table.desk('devan', 'harm', 'first').terms.target).toBe(9)
    table.cast('devan', 'harm', 'first', { dice: [1, 2] })
    expect(table.sorcerer('devan').spent).toEqual({ cantrip: 0, first: 5, moon: 0 })
    expect(table.tray).toEqual(['Minor consequence', '2 Costs'])
  })

  test('they stack, and there is no Fourth', () => {
    const table = seat(devan)
    const hurried = { strain: 'magnitude', haste: ['magnitude', 'cost', 'roll'] }
    expect(table.desk('devan', 'harm', 'first', hurried)).toMatchObject({
      offer: { worked: 'third', price: 15, costs: 4 },
      terms: { modifier: { total: 4 } },
    })
    expect(
      table.refusal('secret-fire.cast', { sorcerer: 'devan', domain: 'harm', magnitude: 'second', ...hurried }).code,
    ).toBe('no-fourth')
  })

  test('the bargain sets each choice beside the others, with the day the Fire is back', () => {
    const { path } = seat(devan).desk('devan', 'harm', 'first').bargain
    expect(path.map(({ label, offer }) => [label, offer.price, tenths(offer.chance), offer.costs, offer.back])).toEqual(
      [
        ['One more Cost', 5, 91.7, 2, 'at noon'],
        ['Raise to Second', 10, 58.3, 2, 'on Day 71'],
      ],
    )
  })
})

describe('the Third Magnitude', () => {
  test.each([[[6, 6]], [[1, 2]]])('takes a point for good and one consequence, on %j', (dice) => {
    const table = seat(mira)
    table.cast('mira', 'bind', 'third', { dice, costs: [11, 12, 13] })
    expect(table.fireOf('mira')).toEqual({ current: 0, max: 13 })
    expect(table.tray).toEqual(['Catastrophic consequence'])
    const pools = [1, 2, 3, 4].map(() => table.skip('last quarter').fireOf('mira').current)
    expect(pools).toEqual([4, 8, 12, 13])
  })

  test.each(['Fire', 'fire', 'a point of Fire'])('takes Fire where the GM types “%s”', (attribute) => {
    const table = seat(mira)
    table.cast('mira', 'bind', 'third', { attribute })
    expect(table.fireOf('mira').max).toBe(13)
  })

  test('may take an Attribute instead', () => {
    const table = seat(mira)
    table.cast('mira', 'bind', 'third', { attribute: 'Mind' })
    expect(table.fireOf('mira')).toEqual({ current: 0, max: 14 })
    expect(table.ask('sorcerer', { sorcerer: 'mira' }).sheet.mind).toBe(0)
  })

  test.each([
    [{}, 4],
    [{ favor: 'roll' }, 5],
    [{ armor: 'heavy' }, 7],
  ])('with %j is first afforded at rank %i', (choice, lowest) => {
    const ranks = [0, 1, 2, 3, 4, 5, 6, 7, 8]
    const table = seat(...ranks.map((rank) => sorcerer(`rank${rank}`, { path: 'idol', rank })))
    expect(ranks.find((rank) => table.desk(`rank${rank}`, 'bind', 'third', choice).offer.affordable)).toBe(lowest)
  })
})

describe('the roll', () => {
  const atFour = sorcerer('four', { path: 'blood', rank: 3, mind: 1 })
  const oddsOf = (table, more) =>
    ['first', 'second', 'third'].map((magnitude) => tenths(table.desk('four', 'harm', magnitude, more).offer.chance))

  test('odds at +4: plain, with a bonus die, with a penalty die', () => {
    const table = seat(atFour)
    expect(oddsOf(table, {})).toEqual([83.3, 41.7, 8.3])
    expect(oddsOf(table, { bonusDice: 1 })).toEqual([94.9, 68.1, 19.9])
    expect(oddsOf(table, { penaltyDice: 1 })).toEqual([64.4, 19.4, 1.9])
    expect(oddsOf(table, { bonusDice: 2, penaltyDice: 2 })).toEqual([83.3, 41.7, 8.3])
  })

  test('a natural 12 or 2 decides, unless the house rules say not', () => {
    const table = seat(atFour)
    const extremes = () => [oddsOf(table, { modifier: -2 })[2], oddsOf(table, { modifier: 4 })[0]]
    expect(extremes()).toEqual([2.8, 97.2])
    table.do('rules.set', { system: 'secret-fire', rules: { naturals: false } })
    expect(extremes()).toEqual([0, 100])
  })

  test('three apprentices give one bonus die, and one who is unconscious gives none', () => {
    const table = seat(asha)
    expect([3, 0].map((apprentices) => table.desk('asha', 'harm', 'first', { apprentices }).terms.dice)).toEqual([
      '3d6, best two',
      '2d6',
    ])
  })

  test.each([
    ['7', 12],
    ['6 2 4', 15],
    ['6,2,4', 15],
    ['=9', 9],
    [[1, 1, 3], 9],
  ])('dice typed as %j make %i', (dice, total) => {
    expect(seat(asha).cast('asha', 'harm', 'first', { apprentices: 1, dice }).total).toBe(total)
  })

  test.each([['13'], ['7 1'], ['1 2 3'], ['x'], [[]], [[2.5, 1]]])('dice typed as %j are refused', (dice) => {
    expect(
      seat(asha).refusal('secret-fire.cast', { sorcerer: 'asha', domain: 'harm', magnitude: 'first', dice }).message,
    ).toMatch(/^"dice"/)
  })

  test('the log shows the dropped die', () => {
    const table = seat(asha)
    table.cast('asha', 'harm', 'first', { penaltyDice: 1, dice: [6, 2, 4] })
    expect(table.log()).toContain('2+4 (dropped 6) + 5 = 11 against 9')
  })

  test('a cantrip that needs a roll has target 7', () => {
    expect(seat(asha).cast('asha', 'harm', 'cantrip', { dice: '=6' })).toMatchObject({ succeeded: false })
    expect(seat(asha).cast('asha', 'harm', 'cantrip', { dice: '=7' })).toMatchObject({ succeeded: true })
  })

  test('the odds shown equal a count of casts over all dice', () => {
    const table = seat(asha)
    const allFaces = (dice: number): number[][] =>
      dice === 0 ? [[]] : allFaces(dice - 1).flatMap((rest) => [1, 2, 3, 4, 5, 6].map((face) => [face, ...rest]))
    const share = (rolls: unknown[][], happens) => rolls.filter(happens).length / rolls.length
    const anyRoll = fc.record({
      magnitude: fc.constantFrom('first', 'second'),
      modifier: fc.integer({ min: -7, max: 5 }),
      bonusDice: fc.nat(1),
      penaltyDice: fc.nat(2),
    })
    fc.assert(
      fc.property(anyRoll, fc.integer({ min: -1, max: 7 }), (roll, resistance) => {
        const cast = (more) =>
          table.campaign.preview({ type: 'secret-fire.cast', sorcerer: 'asha', domain: 'ward', ...roll, ...more })
            .result
        const rolls = allFaces(2 + Math.abs(roll.bonusDice - roll.penaltyDice)).map((dice) => cast({ dice }))
        const { offer } = table.desk('asha', 'ward', roll.magnitude, { ...roll, targets: [{ modifier: resistance }] })
        expect(offer.chance).toBeCloseTo(
          share(rolls, ({ succeeded }) => succeeded),
          10,
        )
        const contests = rolls.flatMap((one) => allFaces(2).map(([a, b]) => [one, a + b + resistance]))
        expect(offer.holds).toBeCloseTo(
          share(contests, ([one, against]) => one.succeeded && against < one.total),
          10,
        )
      }),
      { numRuns: 12 },
    )
  })
})

describe('resistance', () => {
  test('against 12, totals of 13 and 12 resist, 11 and 10 may be lesser, and 9 takes it in full', () => {
    const table = seat(asha)
    const targets = [13, 12, 11, 10, 9].map((total) => ({ name: `Guard ${total}`, dice: `=${total}` }))
    table.cast('asha', 'control', 'first', { dice: '=12', targets, costs: [11, 12] })
    expect(table.entries.at(-1).fact.outcome.resistances.map(({ verdict }) => verdict)).toEqual([
      'resisted',
      'resisted',
      'close',
      'close',
      'full',
    ])
    expect(table.tray).toEqual(['lesser effect on Guard 11?', 'lesser effect on Guard 10?'])
    table.do('secret-fire.lesser', { owed: table.owedOf('lesser') })
    expect(table.view.journal[0].story).toContain('a lesser effect on Guard 11')
  })

  test('being resisted is not failure: no consequence, no refund and no timer', () => {
    const table = seat(asha)
    const result = table.cast('asha', 'control', 'first', { dice: '=10', targets: [{ dice: '=10' }], costs: [11, 12] })
    expect(result).toMatchObject({ succeeded: true, tookHold: false, fire: 8 })
    expect([table.tray, table.burning]).toEqual([[], []])
  })

  test('nobody resists a failure', () => {
    const table = seat(asha)
    table.cast('asha', 'control', 'first', { dice: [1, 2], targets: [{}] })
    expect(table.entries.at(-1).fact.outcome.resistances).toEqual([])
  })

  test('+5 against 9 takes hold on a target at +2 in 74.1%, and with the boon in 60.6%', () => {
    const table = seat(asha)
    const holds = (boon) =>
      tenths(table.desk('asha', 'control', 'first', { targets: [{ modifier: 2, boon }] }).offer.holds)
    expect([holds(false), holds(true)]).toEqual([74.1, 60.6])
  })

  test('the odds count a resistance that is already rolled, with the boon’s third die', () => {
    const table = seat(asha)
    const holds = (target) => tenths(table.desk('asha', 'control', 'first', { targets: [target] }).offer.holds)
    expect([{ dice: '=12' }, { dice: '=30' }, { dice: '1 5 5', boon: true, modifier: 2 }].map(holds)).toEqual([
      41.7, 0, 41.7,
    ])
  })

  test('a sorcerer’s boon counts in the odds, whether she is picked or typed', () => {
    const table = seat(asha, sorcerer('tara', { path: 'road', rank: 1, mind: 1, boon: true }))
    const holds = (target) => tenths(table.desk('asha', 'control', 'first', { targets: [target] }).offer.holds)
    expect([{ character: 'tara' }, { name: 'tara' }].map(holds)).toEqual([60.6, 60.6])
  })

  test('another sorcerer resists from their sheet', () => {
    const table = seat(asha, mira)
    table.cast('asha', 'control', 'first', { dice: '=12', targets: [{ sorcerer: 'mira', dice: [3, 4] }] })
    expect(table.view.journal[0].details).toContain('Resistance of Mira: 3+4 + 5 = 12')
  })
})
