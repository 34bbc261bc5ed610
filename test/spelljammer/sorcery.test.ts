import { describe, expect, test } from 'vitest'
import { Deck, diceOf } from './seat'

describe('the skill', () => {
  test.each([
    [20, 6, 45],
    [13, 1, -1],
  ])('MA %i at rank %i is a skill of %i', (ma, rank, skill) => {
    expect(new Deck({ ma, rank }).darius.skill.total).toBe(skill)
  })

  test('a skill of 45 succeeds 35 times in 100, nearly 20, partly 15, and fails 30', () => {
    const [{ levels }] = new Deck().terms('Bolt', { modify: true }).uses
    expect(levels.map(({ chance }) => Math.round(chance * 100))).toEqual([0, 35, 20, 15, 30, 0, 0])
  })

  test.each([
    ['absolute-success', 176, 300],
    ['success', 111, 175],
    ['near', 91, 110],
    ['partial', 76, 90],
    ['failure', 6, 75],
    ['absolute-failure', -24, 5],
    ['blunder', -99, -25],
  ])('%s runs from %i to %i', (level, ...totals) => {
    const table = new Deck()
    for (const total of totals)
      expect(table.cast('Bolt', { modify: true, dice: `30 =${total}` }).rolls[0].level).toBe(level)
  })

  test('the GM picks a level, and the dice go to the other use', () => {
    const cast = new Deck().cast('Bolt', {
      modify: true,
      displacement: true,
      levels: { modify: 'near' },
      dice: [30, 90],
    })
    expect(cast.rolls).toEqual([
      { use: 'modify', die: null, total: null, level: 'near' },
      { use: 'displacement', die: 90, total: 120, level: 'success' },
    ])
  })
})

describe('Split', () => {
  test('two to seven targets are rolled at 40, 30, 20, 10, 0 and −10', () => {
    const table = new Deck()
    expect([2, 3, 4, 5, 6, 7].map((split) => table.skills('Bolt', { split }).split)).toEqual([40, 30, 20, 10, 0, -10])
  })

  test('two hours of Levitation among four is 30 minutes each, for 2 points in all', () => {
    const table = new Deck()
    table.cast('Levitation', { split: 4, targets: ['Ana', 'Bo'], dice: [30, 95] })
    expect(table.timers).toEqual(['on Ana', 'on Bo', '3 of 4', '4 of 4'].map((who) => `Levitation, ${who}, 30 min`))
    expect(table.darius.spellPoints.current).toBe(18)
    expect(table.skip('30 min').timers).toEqual([])
  })

  test('16d6 among six rats is 3, 3, 3, 3, 2 and 2, within 90° at rank 10', () => {
    const cast = new Deck({ rank: 10 }).cast('Great Bolt', { split: 6, dice: [30, 95] })
    expect([diceOf(cast), cast.result.arc]).toEqual([[3, 3, 3, 3, 2, 2], 90])
    expect(cast.told).toEqual(['Darius casts “Great Bolt”: 4 × 3d6, 2 × 2d6.'])
  })

  test('the arc stops at 180°', () => {
    expect(new Deck({ rank: 45 }).cast('Bolt', { split: 2, dice: [30, 50] }).result.arc).toBe(180)
  })

  test('an attack loses dice, rounded down, and any other spell loses time', () => {
    const table = new Deck()
    expect(diceOf(table.cast('Bolt', { damage: '7d6', split: 2, levels: { split: 'near' }, dice: [30] }))).toEqual([
      3, 3,
    ])
    table.cast('Levitation', { split: 2, levels: { split: 'partial' }, dice: [30] })
    expect(table.view.timers.map(({ minutesLeft }) => minutesLeft)).toEqual([30, 30])
  })

  test('on a Failure the first target gets the whole spell', () => {
    const table = new Deck()
    table.cast('Levitation', { split: 2, targets: ['Ana', 'Bo'], dice: [30, 10] })
    expect(table.timers).toEqual(['Levitation, on Ana, 2 h'])
  })

  test('Cresset rolls each target’s dice on request, once', () => {
    const table = new Deck()
    table.cast('Bolt', { damage: '3d6+3', split: 2, dice: [30, 90] })
    expect(table.rolling(6, 5, 4).play('damage').totals).toEqual([13, 5])
    expect(table.view.journal[0].story).toBe('Darius casts “Bolt”: 13, 5 damage.')
    expect(table.refuses('damage').message).toContain('no damage left')
  })
})

describe('Trickery', () => {
  test('verbal only is rolled at 55, somatic only at 45, and both, the default, at 35', () => {
    const table = new Deck()
    const skills = ['verbal', 'somatic', undefined].map((components) =>
      table.skills('Bolt', { trickery: true, components }),
    )
    expect(skills).toEqual([{ trickery: 55 }, { trickery: 45 }, { trickery: 35 }])
  })

  test.each([
    ['absolute-success', 'Subtle PER, if suspicious'],
    ['success', '2 × PER, if suspicious'],
    ['near', '2 × PER, if looking'],
    ['partial', '3 × PER, if nearby'],
  ])('after %s, only the GM reads who may notice', (level, who) => {
    const table = new Deck()
    table.cast('Bolt', { trickery: true, levels: { trickery: level }, dice: [30] })
    expect(table.details).toContain(who)
    expect(table.log()).toContain('Trickery')
    expect(table.log() + JSON.stringify(table.players)).not.toContain('PER')
  })
})

describe('Triad', () => {
  test('a 2-point spell doubled is rolled at 40 for 4 points, and tripled at 30 for 6', () => {
    const table = new Deck()
    const terms = [2, 3].map((triad) => table.terms('Bolt', { triad }))
    expect(terms.map(({ uses, price }) => [uses[0].skill.total, price.total])).toEqual([
      [40, 4],
      [30, 6],
    ])
  })

  test.each([
    ['success', [8, 8, 8]],
    ['near', [6, 6, 6]],
    ['partial', [4, 4, 4]],
    ['failure', [8]],
  ])('a triad of 8d6 on %s is spells of %j dice, and all 6 points are gone', (level, dice) => {
    const table = new Deck()
    expect(diceOf(table.cast('Bolt', { triad: 3, levels: { triad: level }, dice: [30] }))).toEqual(dice)
    expect(table.darius.spellPoints.current).toBe(14)
  })

  test('the GM sets a smaller loss', () => {
    expect(diceOf(new Deck().cast('Bolt', { triad: 3, degradation: 10, dice: [30, 70] }))).toEqual([8, 7, 7])
  })

  test('only a grievous ritual invests it in an item', () => {
    const table = new Deck()
    table.cast('Investment', { triad: 2, dice: [2, 90] })
    expect(table.details).toContain('it may be invested')
    table.cast('Investment', { triad: 2, dice: [3, 90] })
    expect(table.details).toContain('it cannot be invested')
  })
})

describe('Displacement', () => {
  test.each([
    ['absolute-success', 26, 360],
    ['success', 11, 180],
    ['near', 6, 60],
    ['partial', 3, 30],
  ])('%s reaches %i feet, within %i°', (level, feet, arc) => {
    const cast = new Deck().cast('Bolt', { displacement: true, levels: { displacement: level }, dice: [30] })
    expect(cast.result.displaced).toEqual({ feet, arc })
  })

  test('a Success is never shorter than a Near Success', () => {
    const [{ levels }] = new Deck({ ma: 10 }).terms('Bolt', { displacement: true }).uses
    expect(levels.slice(1, 3).map(({ words }) => words)).toEqual(['6 ft, 180° arc', '6 ft, 60° arc'])
  })
})

describe('several uses', () => {
  const three = { modify: true, displacement: true, split: 2 }

  test('Trickery with Displacement is rolled at 20 and 30, and three uses at −25 each', () => {
    const table = new Deck()
    expect(table.skills('Bolt', { trickery: true, displacement: true })).toEqual({ trickery: 20, displacement: 30 })
    expect(table.skills('Bolt', three)).toEqual({ modify: 20, displacement: 20, split: 15 })
  })

  test('two Blunders are one backfire, whatever else was rolled', () => {
    const table = new Deck()
    const cast = table.cast('Bolt', { ...three, dice: '30 =-30 =0 =-40' })
    expect([cast.succeeded, cast.result.fate, table.tray]).toEqual([false, 'backfires', ['a backfire']])
  })

  test('one Absolute Failure loses the spell', () => {
    const table = new Deck()
    const cast = table.cast('Levitation', { ...three, dice: '30 =120 =0 =120' })
    expect([cast.succeeded, cast.told, table.timers]).toEqual([
      false,
      ['Darius loses “Levitation” to failed Sorcery.'],
      [],
    ])
  })

  test('otherwise each stands alone', () => {
    const cast = new Deck().cast('Bolt', { ...three, dice: '30 =50 =50 =120' })
    expect([cast.result.displaced, diceOf(cast)]).toEqual([null, [4, 4]])
  })

  test.each([
    ['Bolt', { split: 2, triad: 2 }, 'Split and Triad'],
    ['Bolt', { ...three, trickery: true }, 'Three uses'],
    ['Levitation', { triad: 2 }, 'ranged attacks'],
    ['Mend', { displacement: true }, 'ranged spells'],
    ['Bolt', { split: 9 }, 'fewer damage dice'],
  ])('%s with %j goes through with a warning', (spell, uses, warning) => {
    expect(new Deck().cast(spell, uses).warnings).toEqual([expect.stringContaining(warning)])
  })
})

describe('Increase Range', () => {
  test('double or triple costs 1 point, has no roll, and is not counted as a use', () => {
    const table = new Deck()
    for (const increaseRange of [2, 3]) {
      const { price, uses, takes } = table.terms('Bolt', { increaseRange, modify: true })
      expect([price.total, uses.map(({ skill }) => skill.total), takes]).toEqual([3, [45], `${increaseRange} rounds`])
    }
    table.cast('Bolt', { increaseRange: 3, slow: true, dice: [30] })
    expect(table.details).toContain('Range ×3, 300 ft, over 3 minutes')
  })

  test.each([0, 'self', 'touch'])('a range of %s cannot be increased', (range) => {
    expect(new Deck().refuses('cast', { spell: 'Bolt', range, increaseRange: 2 }).message).toContain('"increaseRange"')
  })

  test('begun in round 1, a tripled range is paid at once and rolled in round 3', () => {
    const table = new Deck()
    table.do('round.next')
    table.play('begin', { spell: 'Bolt', increaseRange: 3 })
    expect([table.darius.spellPoints.current, table.timers]).toEqual([17, ['Bolt, casting, range ×3, 2 rounds']])
    table.do('round.next')
    expect(table.play('finish', { dice: [30] }).warnings).toEqual([expect.stringContaining('before its 3 rounds')])
    table.do('undo')
    table.do('round.next')
    expect(table.restart().play('finish', { dice: [30] })).toMatchObject({ succeeded: true, warnings: [] })
    expect([table.darius.spellPoints.current, table.timers]).toEqual([17, []])
  })

  test('a slow one waits, ready, when its minutes are up', () => {
    const table = new Deck()
    table.play('begin', { spell: 'Bolt', increaseRange: 2, slow: true })
    expect(table.cast('Mend').warnings).toEqual([expect.stringContaining('in the middle of “Bolt”')])
    expect(table.skip('5 min').timers).toEqual(['Bolt, casting, range ×2, ready'])
  })
})
