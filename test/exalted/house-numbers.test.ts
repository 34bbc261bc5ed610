import { describe, expect, test } from 'vitest'
import { Circle } from './circle'

const change = (numbers: object) => ({ type: 'numbers.set', system: 'exalted', numbers })
const house = (numbers: object, table = new Circle()) => (table.do('numbers.set', change(numbers)), table)
const CELESTIAL = { circles: { celestial: { willpower: 3, actions: 3, dv: -1, yards: 9, difficulty: 1, goal: 4 } } }

describe('house numbers', () => {
  test('set what a circle costs and how it is shaped, and the desk calls that a ruling', () => {
    const table = house({ ...CELESTIAL, shaping: { speed: 4 } }).fightingFrom(0)
    const offer = (spell: string) => table.ask('exalted.desk', { sorcerer: 'ilse', spell }).offer
    expect(offer('lion').steps.map(({ tick }) => tick)).toEqual([0, 4, 8, 12])
    expect([offer('lion').ruled, offer('needles').ruled]).toEqual([['Willpower', 'actions', 'Speed', 'DV'], ['Speed']])
    expect(table.ilse('shape', { spell: 'lion' })).toMatchObject({ of: 3, dv: -1, tick: 4 })
    expect(table.her.willpower.current).toBe(3)
    expect(table.players.fight.order[0].note).toBe('On 4 · Cast on 12')
  })

  test('set the faces that count, what holds a spell, and the burn', () => {
    const table = house({ ...CELESTIAL, dice: { success: 6, double: 11 }, distraction: { perLevel: 2, burn: 2 } })
    table.ilse('shape', { spell: 'lion' })
    const { concentration } = table.ask('exalted.desk', { sorcerer: 'ilse', levels: 1 })
    expect(concentration).toMatchObject({ needs: 3, ruled: true, holds: expect.closeTo(42 / 64) })
    expect(table.ilse('distract', { levels: 1, dice: '10 6 6 5 2 2' })).toMatchObject({ successes: 3, succeeded: true })
    table.ilse('distract', { dice: 'botch' })
    expect(table.ilse('botch', { outcome: 'burn' })).toMatchObject({ dice: 8, yards: 9 })
    expect(table.entries.at(-1).fact.roll.pool.terms).toMatchObject([{ authority: 'ruling' }])
  })

  test('set the anima, recovery and invention', () => {
    const numbers = { ...CELESTIAL, anima: { most: 10 }, recovery: { active: 2 }, invention: { hours: 10 } }
    const table = house(numbers, new Circle({ noMoon: true, pace: 'active' }))
    table.ilse('anima', { motes: 8 })
    expect(table.ilse('shape', { spell: 'lion' }).motes).toBe(15)
    table.ilse('invent', { id: 'l', spell: { name: 'Lantern', circle: 'celestial', motes: 5 } })
    expect(table.skip('3 hours').her.motes.current).toBe(21)
    expect(table.skip('21 hours').her.researchDue).toBe(1)
    expect(table.ilse('research', { project: 'l', dice: '5' })).toMatchObject({
      gained: 4,
      finished: true,
      warnings: [],
    })
  })

  test('rewrite neither the log nor the spell in hand', () => {
    const table = new Circle().fightingFrom(0)
    table.ilse('invent', { id: 'l', spell: { name: 'Lantern', circle: 'celestial', motes: 5 } })
    table.ilse('research', { project: 'l', dice: '5' })
    table.ilse('shape', { spell: 'lion' })
    table.ilse('distract', { levels: 1, dice: '3' })
    const before = table.told
    house({ ...CELESTIAL, shaping: { speed: 2 }, distraction: { needs: 4 } }, table)
    expect(table.told).toBe(before)
    expect(table.ilse('shape')).toMatchObject({ actions: 2, of: 2, tick: 10 })
  })

  test('show beforehand what they do to casts a day and to the odds', () => {
    const [{ rows }] = new Circle().ask('before-after', {
      command: change({ ...CELESTIAL, distraction: { needs: 3 } }),
    })
    expect(rows).toMatchObject([
      { name: 'Furnace Lion', before: { castsADay: 3 }, after: { castsADay: 2 } },
      { name: 'Folded Miles' },
      {
        name: 'Holding a spell, unhurt',
        before: { chance: expect.closeTo(0.953) },
        after: { chance: expect.closeTo(0.592) },
      },
      { name: 'Holding a spell, 2 levels lost' },
    ])
  })
})
