import { describe, expect, test } from 'vitest'
import { Circle } from './circle'
import { exalt } from './exalts'

const foe = (id: string, more = {}) => ({ type: 'character.add', id, name: id, health: 10, hidden: false, ...more })
const brawl = () =>
  new Circle({}, exalt('teo', {}, { health: 7 }), foe('ogre'), foe('imp'), foe('wisp'), foe('eel', { hidden: true }))
const health = (table: Circle, ...ids: string[]) => ids.map((id) => table.state.characters[id].health.current)
const MARKED = ['ogre', { character: 'imp', took: 'lesser' }, { character: 'wisp', took: 'none' }]

function casting(fields: object, spell = {}, table = brawl()) {
  table.ilse('shape', { spell: { name: 'Hail', motes: 5, ...spell } })
  table.ilse('cast', fields)
  return table
}

describe('a Cast', () => {
  test('wounds each target in full, by half or not at all, in one undo, and a strike gives it back', () => {
    const table = casting({ targets: MARKED, damageDice: '10 10 9 8 7 1' }, { damage: 6 })
    expect(health(table, 'ogre', 'imp', 'wisp')).toEqual([5, 8, 10])
    expect(table.log()).toContain('imp: lesser · wisp: none')
    table.do('undo')
    expect(health(table, 'ogre', 'imp')).toEqual([10, 10])
    table.do('redo')
    table.do('journal.strike', { entry: table.entries.find(({ fact }) => fact.type === 'cast').id })
    expect(health(table, 'ogre', 'imp')).toEqual([10, 10])
  })

  test('owes the distraction roll of a target who is shaping', () => {
    const table = brawl()
    table.do('exalted.shape', { sorcerer: 'teo', spell: 'lion' })
    casting({ target: 'Teo', damage: 4, damageDice: '2' }, {}, table)
    expect(table.view.owed).toMatchObject([{ who: 'Teo', reason: '2 health levels lost' }])
  })

  test('lays its effects on those who took any, and one with no end of its own ends with the spell', () => {
    const spell = { effects: '-2 dice; blinded for 1 hour; 3 damage', lasts: { kind: 'scene' } }
    const table = casting({ targets: ['teo', ...MARKED.slice(1)] }, spell)
    const pool = () => table.ask('exalted.desk', { sorcerer: 'teo' }).concentration.pool
    expect(health(table, 'teo', 'imp', 'wisp')).toEqual([4, 9, 10])
    expect(Object.values(table.state.timers).map(({ title, on, note }) => [title, on, note])).toEqual([
      ['Hail', ['teo', 'imp'], 'lesser on 1'],
      ['Blinded', ['teo'], ''],
      ['Blinded', ['imp'], 'lesser'],
    ])
    expect(pool()).toMatchObject({ total: 4, terms: [{}, {}, { label: 'Hail', amount: -2 }] })
    table.do('scene.end')
    expect(pool().total).toBe(6)
  })

  test('that everyone withstood leaves nothing running, unless it holds motes', () => {
    const withstood = (committed: boolean) =>
      casting({ targets: MARKED.slice(2), committed }, { lasts: { kind: 'scene' } })
    expect(withstood(false).view.timers).toEqual([])
    expect(withstood(true).her.motes.committed).toBe(5)
  })

  test('refuses effects that cannot be read, and damage faces with no dice', () => {
    const table = brawl()
    expect(table.refuses('learn', { name: 'Odd', motes: 1, effects: 'very 2 bad' }).message).toContain('"effects"')
    table.ilse('shape', { spell: 'needles' })
    expect(table.refuses('cast', { damageDice: '3' }).message).toContain('"damage"')
    expect(table.refuses('cast', { damage: 3, damageDice: '3 4' }).message).toContain('"damageDice"')
  })

  describe.each([true, false])('with committed %s', (committed) => {
    const spell = { committed, damage: 6, effects: '-1 die; dazed for 1 hour', lasts: { kind: 'scene' } }
    test.each(['full', 'lesser', 'none'])('shows nothing of a hidden target who took %s', (took) => {
      for (const known of [[], MARKED, MARKED.slice(2)]) {
        const told = (targets: unknown[]) => casting({ targets, damageDice: '4' }, spell).told
        expect(told([{ character: 'eel', took }, ...known])).toBe(told(known))
      }
    })
  })
})

test('Essence burn falls on those who are near, and on each of a mob', () => {
  const table = brawl()
  table.do('character.add', { id: 'rats', name: 'Rats', health: 5, count: 3 })
  table.ilse('shape', { spell: 'lion' })
  table.ilse('distract', { dice: 'botch' })
  table.ilse('botch', { outcome: 'burn', dice: '3', targets: [...MARKED, 'rats'] })
  expect(health(table, 'ogre', 'imp', 'wisp', 'rats')).toEqual([7, 9, 10, 6])
})

describe('an effect', () => {
  const affected = (text: string, table = new Circle()) => (
    table.do('character.affect', { characters: ['ilse'], text }),
    table
  )

  test('is a term in the pools that it names, and in their odds', () => {
    const table = affected('-1 die for 1 hour; -2 to casting for 1 hour; +3 dice to research for 1 hour').fightingFrom(
      0,
    )
    table.ilse('invent', { spell: { name: 'Lantern', motes: 5 } })
    const { concentration, rejoin } = table.ask('exalted.desk', { sorcerer: 'ilse' })
    expect([concentration.pool.total, rejoin.pool.total, table.her.joinDice]).toEqual([3, 4, 4])
    expect(concentration.holds).toBeCloseTo(1 - 0.6 ** 3)
    expect(table.ask('exalted.projects', { sorcerer: 'ilse' })[0].pool.total).toBe(9)
  })

  test('changes a price only if it names it', () => {
    const table = affected('-1 for 1 hour; +4 to price for 1 hour')
    expect(table.ilse('shape', { spell: 'needles' }).motes).toBe(31)
  })

  test('takes motes down to none, and a strike puts each back in its own pool', () => {
    const table = new Circle({ personalNow: 10 })
    const pools = () => [table.her.motes.personal.current, table.her.motes.peripheral.current]
    affected('lose 15 points', table)
    const entry = table.entries.at(-2).id
    expect(pools()).toEqual([0, 25])
    table.do('journal.strike', { entry })
    expect(pools()).toEqual([10, 30])
    table.do('journal.lift', { entry })
    expect(pools()).toEqual([0, 25])
    affected('lose 99 points; gain 22 points', table)
    expect(pools()).toEqual([20, 2])
  })
})
