import { describe, expect, test } from 'vitest'
import { readEffects, splitEffects } from '../../src/core/effects/read'
import { TABLES } from '../../src/systems/secret-fire/tables'
import { asha, mira, seat, suvarna } from './seat'

const foe = (id, more = {}) => ({
  type: 'character.add',
  id,
  name: id,
  role: 'npc',
  health: 12,
  hidden: false,
  ...more,
})
const field = () =>
  seat({ ...asha, health: 10 }, mira, foe('Ogre'), foe('Wolf'), foe('Bat'), foe('guards', { count: 4, health: 6 }))
const healthOf = (table, ...ids) => ids.map((id) => table.state.characters[id].health.current)
const blast = (table, targets, more = {}) =>
  table.cast('asha', 'harm', 'second', { dice: '=14', damageDice: [4, 3], targets, ...more })
const lying = (table) => table.view.timers.map(({ id, title }) => `${title} on ${table.state.timers[id].on}`)

describe('workings land', () => {
  const three = [
    { character: 'Ogre', dice: '=5' },
    { character: 'Wolf', took: 'lesser' },
    { character: 'Bat', dice: '=14' },
  ]

  test('on each target as they took it, in one undo, and one strike', () => {
    const table = field()
    const before = table.state
    const { entry } = blast(table, three, { inflicts: 'hindered for 1d3 rounds' })
    expect(healthOf(table, 'Ogre', 'Wolf', 'Bat')).toEqual([5, 9, 12])
    expect(lying(table)).toEqual(['Hindered on Ogre', 'Hindered on Wolf'])
    table.do('journal.strike', { entry })
    expect([healthOf(table, 'Ogre', 'Wolf'), lying(table)]).toEqual([[12, 12], []])
    table.do('undo')
    table.do('undo')
    expect(table.state).toEqual(before)
  })

  test('a cantrip that nobody resists needs no roll, and a failed cast lands on nobody', () => {
    const table = field()
    const targets = [{ character: 'Ogre', took: 'full' }]
    expect(table.cast('asha', 'harm', 'cantrip', { targets }).total).toBeNull()
    blast(table, targets, { dice: '=3' })
    expect(healthOf(table, 'Ogre')).toEqual([11])
  })

  test('a near resistance counts in full until it is ruled lesser', () => {
    const table = field()
    table.do('character.wound', { characters: ['Ogre'], amount: 6 })
    const { entry } = blast(table, [{ character: 'Ogre', dice: '=13' }], { inflicts: '2 damage' })
    expect(healthOf(table, 'Ogre')).toEqual([-3])
    table.do('secret-fire.lesser', { owed: table.owedOf('lesser') })
    expect(healthOf(table, 'Ogre')).toEqual([2])
    expect(table.log()).not.toContain('is down')
    table.do('journal.strike', { entry })
    expect(healthOf(table, 'Ogre')).toEqual([6])
  })

  test('an area falls on each member of a mob', () => {
    const table = field()
    blast(table, [{ character: 'guards', dice: '=13' }], { benchmark: 1, damageDice: [5] })
    expect(healthOf(table, 'guards')).toEqual([4])
    table.do('secret-fire.lesser', { owed: table.owedOf('lesser') })
    expect(healthOf(table, 'guards')).toEqual([16])
  })

  test('one that ripens lands when it is ripe, and a ritual when it is finished', () => {
    const table = field()
    const aimed = (character) => ({ damageDice: [4], targets: [{ character, took: 'full' }] })
    table.cast('asha', 'harm', 'first', { ...aimed('Ogre'), dice: '=12', ripens: { kind: 'time', minutes: 60 } })
    const ritual = { sorcerer: 'asha', domain: 'harm', magnitude: 'first', takes: { kind: 'time', minutes: 5 } }
    const { timer } = table.do('secret-fire.begin-ritual', { ...ritual, ...aimed('Wolf') })
    expect(healthOf(table, 'Ogre', 'Wolf')).toEqual([12, 12])
    table.do('secret-fire.finish-ritual', { timer, dice: '=12' })
    expect(healthOf(table.skip('2 hours'), 'Ogre', 'Wolf')).toEqual([8, 8])
  })

  test('effects that cannot be read are refused however the roll falls', () => {
    const cast = { sorcerer: 'asha', domain: 'harm', magnitude: 'first', dice: '=2', inflicts: '2 frogs' }
    expect(field().refusal('secret-fire.cast', cast)?.message).toContain('"inflicts" has “2 frogs”')
  })

  test.each(['=3', '=12'])('a hidden target who resists a cantrip of %s changes nothing for players', (dice) => {
    const [haunted, innocent] = [field(), field()]
    haunted.do('character.add', { id: 'Shade', name: 'Shade', role: 'npc', health: 5, hidden: true })
    const targets = [{ character: 'Ogre', took: 'full' }]
    haunted.rolling(...(dice === '=3' ? [1, 1] : [6, 6]))
    haunted.cast('mira', 'harm', 'cantrip', { targets: [...targets, { character: 'Shade', dice: '=2' }] })
    innocent.cast('mira', 'harm', 'cantrip', { targets })
    expect(haunted.allPlayersKnow).toEqual(innocent.allPlayersKnow)
  })
})

describe('a wound to one who concentrates', () => {
  const wounded = () => {
    const table = field()
    table.cast('asha', 'travel', 'first', { title: 'Swift', dice: '=12', costs: ['a', 'b'] })
    for (const amount of [1, 2]) table.do('character.wound', { characters: ['asha'], amount })
    return table
  }

  test.each([true, false])('offers once to drop it: %s', (drop) => {
    const table = wounded()
    expect(table.tray).toEqual(['wounded: drop concentration?'])
    table.do('secret-fire.concentration', { owed: table.owedOf('concentration'), drop })
    expect([table.tray, table.burning.length]).toEqual([[], drop ? 0 : 1])
  })

  test('the offer goes when the working does', () => {
    const table = wounded()
    table.do('scene.end')
    expect(table.tray).toEqual([])
  })
})

describe('consequences are remembered', () => {
  const suffer = (table, text, who = 'asha') => {
    table.do('secret-fire.consequence', { sorcerer: who, severity: 'minor', text })
    return table.entries.findLast(({ fact }) => fact.type === 'consequence').id
  }

  test('a penalty is a named term in sums and odds, until it ends by itself', () => {
    const table = field()
    const fresh = table.desk('asha', 'harm', 'first')
    suffer(
      table,
      'Shakes: Your hands shake. (effect: -1 die until dawn; +1 to price for 1 hour; +1 to costs for 1 hour)',
    )
    const { terms, offer } = table.desk('asha', 'harm', 'first')
    expect(terms).toMatchObject({ dice: '3d6, worst two', lastingDice: { terms: [{ label: 'Shakes', amount: -1 }] } })
    expect(offer).toMatchObject({ price: 5, costs: 2 })
    expect(offer.chance).toBeLessThan(fresh.offer.chance)
    const { entry, total } = table.cast('asha', 'harm', 'first', { dice: [6, 3, 2] })
    expect([total, table.line(entry).details]).toEqual([10, expect.arrayContaining(['Dice: Shakes −1'])])
    table.do('secret-fire.amend', { entry, armor: 'light' })
    expect(table.fireOf('asha').current).toBe(7)
    expect(table.skip('1 day').desk('asha', 'harm', 'first').terms).toEqual(fresh.terms)
  })

  test('it weighs on resistance too', () => {
    const table = field()
    table.do('character.affect', { characters: ['Ogre'], text: '-4 to resistance for the scene' })
    table.cast('asha', 'harm', 'first', {
      dice: '=10',
      damageDice: [3],
      targets: [{ character: 'Ogre', dice: [5, 6] }],
    })
    expect(healthOf(table, 'Ogre')).toEqual([9])
  })

  test('Fire that an effect takes is in the ledger, and a strike gives back only what is still owed', () => {
    const table = field()
    const { entry: cast } = table.cast('asha', 'harm', 'second', { dice: '=14' })
    const entry = suffer(table, 'Drained. (effect: lose 9 points)')
    expect(table.fireOf('asha').current).toBe(0)
    table.do('secret-fire.amend', { entry: cast, price: 8 })
    expect(table.fireOf('asha').current).toBe(1)
    table.do('journal.strike', { entry })
    expect(table.fireOf('asha').current).toBe(5)
    table.do('journal.lift', { entry })
    expect(table.fireOf('asha').current).toBe(1)
    table.skip('1 day').do('journal.strike', { entry })
    expect(table.fireOf('asha').current).toBe(5)
    suffer(table, 'A gift. (effect: gain 20 points)')
    expect(table.fireOf('asha').current).toBe(13)
  })

  test('a Cost carries one, named before the roll or after, and an NPC’s stays a secret', () => {
    const table = seat({ ...asha, health: 10 }, { ...suvarna, hidden: false })
    const cost = 'Cut: A deep one. (Blood) (effect: 2 wounds; -1 for the scene)'
    table.cast('asha', 'harm', 'first', { dice: '=12', costs: [cost], extraCosts: 1 })
    table.do('secret-fire.name-costs', { owed: table.owedOf('costs'), costs: [cost] })
    expect([healthOf(table, 'asha'), lying(table)]).toEqual([[6], ['Cut on asha', 'Cut on asha']])
    table.cast('suvarna', 'harm', 'first', { dice: '=12', costs: ['Nettles (effect: -1 for the scene; lose 1 point)'] })
    expect(lying(table)).toContain('Nettles on suvarna')
    expect(table.allPlayersKnow.join()).not.toMatch(/Nettles|effect:|store of Fire/)
  })

  test('a Mark carries one, which goes where the Mark goes', () => {
    const table = field()
    const { id: mark } = table.do('secret-fire.mark', { sorcerer: 'asha', text: 'Clay arm (effect: -1 to casting)' })
    table.do('secret-fire.edit-mark', { sorcerer: 'asha', mark, moveTo: 'mira', text: 'Stone arm' })
    expect(table.desk('mira', 'harm', 'first').terms.modifier.terms.at(-1)).toMatchObject({
      label: 'Stone arm',
      amount: -1,
    })
    table.do('secret-fire.edit-mark', { sorcerer: 'mira', mark, strike: true })
    expect(lying(table)).toEqual([])
  })

  test('every effect in the starter tables can be read', () => {
    const { state } = field()
    const written = Object.values(TABLES).flatMap(({ rows }) =>
      rows.flatMap(({ text }) => splitEffects(text).effects || []),
    )
    expect(written.flatMap((words) => readEffects(state, words, 'row'))).toHaveLength(14)
  })
})
