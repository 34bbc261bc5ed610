import { describe, expect, test } from 'vitest'
import demo from '../../resources/spelljammer/demo.json'
import { Table } from '../support/table'
import { Deck, mage } from './seat'

describe('the cast roll', () => {
  test.each([
    [2, 'grievous'],
    [3, 'critical'],
    [6, 'critical'],
    [7, 'success'],
    [45, 'success'],
    [46, 'miss'],
    [75, 'miss'],
    [76, 'backfire'],
  ])('%i against 45 is a %s, and is paid for', (die, verdict) => {
    const table = new Deck()
    expect(table.cast('Bolt', { dice: [die] })).toMatchObject({ total: die, verdict, succeeded: die <= 45 })
    expect(table.darius.spellPoints.current).toBe(18)
  })

  test('a slow cast backfires only past 40, and house rules move the lines', () => {
    const table = new Deck()
    expect([85, 86].map((die) => table.cast('Bolt', { slow: true, dice: [die] }).verdict)).toEqual(['miss', 'backfire'])
    table.do('rules.set', { system: 'spelljammer', rules: { backfire: 200, critical: 50 } })
    expect(['00', '22'].map((dice) => table.cast('Bolt', { dice }).verdict)).toEqual(['miss', 'critical'])
  })

  test('a failed cast has no Sorcery rolls, and a triad’s points are gone', () => {
    const table = new Deck()
    expect(table.cast('Bolt', { triad: 3, dice: [70, 99] })).toMatchObject({ succeeded: false, rolls: [], owed: null })
    expect(table.darius.spellPoints.current).toBe(14)
  })

  test('real dice come one at a time, and the rest wait in the tray', () => {
    const table = new Deck()
    expect(table.cast('Levitation', { split: 2, modify: true, dice: '30' }).toRoll).toEqual(['modify', 'split'])
    expect(table.restart().play('sorcery', { dice: '90' }).toRoll).toEqual(['split'])
    expect([table.tray, table.timers]).toEqual([['Sorcery for Levitation'], []])
    expect(
      table
        .rolling(95)
        .play('sorcery')
        .rolls.map(({ total }) => total),
    ).toEqual([120, 120])
    expect([table.tray, table.timers.length]).toEqual([[], 2])
  })

  test('a backfire is settled from the table, or in the GM’s words', () => {
    const table = new Deck()
    for (const die of [98, 99]) table.cast('Bolt', { dice: [die] })
    expect(table.rolling(8).play('backfire').text).toBe('The spell takes hold of the mage instead')
    expect(table.play('backfire', { text: 'His beard ignites' }).told).toEqual([
      '“Bolt” turns on Darius. His beard ignites.',
    ])
    expect(table.tray).toEqual([])
  })

  test('spending more than is left is refused until the GM allows it', () => {
    const table = new Deck({ pointsSpent: 19 })
    expect(table.refuses('cast', { spell: 'Bolt' }).code).toBe('overdraft')
    expect(table.cast('Bolt', { overdraw: true }).warnings).toEqual([expect.stringContaining('Overdrawn')])
    expect(table.darius.spellPoints.current).toBe(-1)
  })

  test.each([
    [{ dice: [0] }, '"dice" has a 0'],
    [{ dice: '=101' }, '"dice" has a 101'],
    [{ dice: [] }, '"dice" needs 1 face'],
    [{ dice: '99 5' }, 'no more than 1'],
    [{ dice: 'high' }, '"dice" must be numbers'],
    [{ triad: 4 }, '"triad" must be at most 3'],
    [{ damage: 'lots' }, '"damage" must be up to 60 dice'],
    [{ duration: { kind: 'until', time: 'a while' } }, '"duration" must be a time'],
    [{ spell: 'Wish' }, 'Give its "chance" too'],
  ])('%j is refused', (fields, message) => {
    expect(new Deck().refuses('cast', { spell: 'Bolt', ...fields }).message).toContain(message)
  })
})

describe('the Spell Pool', () => {
  test.each([
    [{ rank: 7, int: 17 }, 17],
    [{ rank: 8, int: 18 }, 19],
    [{ rank: 6, int: 28, singleClass: true }, 28],
    [{ rank: 1, int: 5 }, 5],
    [{ rank: 1, int: 23 }, 8],
    [{ rank: 1, int: 25 }, 9],
    [{ rank: 1, int: 26, poolBonus: 2 }, 12],
  ])('%j has a pool of %i', (sheet, max) => {
    expect(new Deck(sheet).darius.spellPool).toEqual({ current: max, max })
  })

  test('with 7 in the pool, a 51 against 45 succeeds with 1 left, even after a restart', () => {
    const table = new Deck({ rank: 2 })
    expect(table.cast('Bolt', { dice: [51] }).succeeded).toBe(false)
    table.do('round.next')
    expect(table.restart().tray).toEqual(['missed by 6'])
    expect(table.play('pool')).toMatchObject({ succeeded: true, verdict: 'success' })
    expect(table.darius).toMatchObject({ spellPool: { current: 1 }, spellPoints: { current: 18 } })
  })

  test('a 53 fails with 7 left', () => {
    const table = new Deck({ rank: 2 })
    expect(table.cast('Bolt', { dice: [53] })).toMatchObject({ succeeded: false, owed: null })
    expect(table.refuses('pool').message).toContain('no miss that the Spell Pool could save')
    expect(table.darius.spellPool.current).toBe(7)
  })

  test('it is never offered for a backfire, a ritual or a Sorcery roll', () => {
    const table = new Deck({ poolBonus: 100 })
    table.cast('Investment', { dice: [46] })
    expect(table.tray).toEqual([])
    table.cast('Bolt', { modify: true, dice: '30 =5' })
    expect(table.tray).toEqual([])
    table.cast('Bolt', { dice: [76] })
    expect(table.tray).toEqual(['a backfire'])
  })

  test('the Sorcery rolls follow: by Cresset, from dice typed ahead, or owed to the player’s own dice', () => {
    const table = new Deck()
    table.rolling(46, 80).cast('Bolt', { modify: true })
    expect(table.play('pool').rolls).toMatchObject([{ die: 80 }])
    table.cast('Bolt', { modify: true, dice: [46, 60] })
    expect(table.play('pool').rolls).toMatchObject([{ die: 60 }])
    table.cast('Bolt', { modify: true, dice: [46] })
    expect(table.play('pool')).toMatchObject({ toRoll: ['modify'], owed: { type: 'sorcery' } })
  })

  test('the offer outlasts others’ casts, and lapses when its mage casts again', () => {
    const table = new Deck()
    table.do('sorcerer.add', mage('morty'))
    table.cast('Bolt', { dice: [50] })
    table.cast('Bolt', { sorcerer: 'morty', dice: [30] })
    expect(table.tray).toEqual(['missed by 5'])
    table.cast('Bolt', { dice: [30] })
    expect(table.tray).toEqual([])
  })
})

describe('a night’s rest', () => {
  const tired = { pointsSpent: 9, poolSpent: 4 }
  const left = ({ spellPoints, spellPool }) => [spellPoints.current, spellPool.current]

  test('time alone refills nothing; a rest takes eight hours and refills both', () => {
    const table = new Deck(tired).skip('2 days')
    expect(left(table.darius)).toEqual([11, 11])
    table.do('spelljammer.rest')
    expect([left(table.darius), table.view.sky.time]).toEqual([[20, 15], '16:00'])
  })

  test('by house rule it refills only the pool', () => {
    const table = new Deck(tired)
    table.do('rules.set', { system: 'spelljammer', rules: { restRefillsPoints: false } })
    table.play('rest')
    expect([left(table.darius), table.view.sky.time]).toEqual([[11, 15], '08:00'])
  })

  test('the players read the same whether or not there is a hidden mage, resting or awake', () => {
    const [alone, awake, asleep] = [new Deck(tired), new Deck(tired), new Deck(tired)]
    for (const table of [awake, asleep]) table.do('sorcerer.add', mage('shade', tired, { role: 'npc' }))
    for (const table of [alone, awake]) table.do('spelljammer.rest')
    asleep.play('rest', { sorcerer: ['shade', 'darius'], hours: 8 })
    for (const table of [awake, asleep]) expect([table.players, table.log()]).toEqual([alone.players, alone.log()])
    expect([awake, asleep].map((table) => table.sorcerer('shade').spellPool.current)).toEqual([11, 15])
  })
})

describe('the spell book', () => {
  test('a spell is learned, rewritten and forgotten', () => {
    const table = new Deck({ spells: [] })
    table.play('learn', { name: 'Spark', chance: 50 })
    expect(table.refuses('learn', { name: 'spark', chance: 9 }).code).toBe('taken')
    table.play('learn', { replaces: 'spark', name: 'Flare', chance: 60, cost: 3 })
    expect(table.cast('flare', { dice: [60] }).succeeded).toBe(true)
    table.play('forget', { spell: 'Flare' })
    expect(table.darius).toMatchObject({ spells: [], spellPoints: { current: 17 } })
  })

  test('a spell outside the book needs only a chance, and any number can be set by hand', () => {
    const table = new Deck()
    expect(table.cast('Wish', { chance: 10, modifier: 5, costAdjustment: 2, dice: [15] }).succeeded).toBe(true)
    expect(table.darius.spellPoints.current).toBe(17)
    expect(table.skills('Bolt', { modify: true, sorceryModifier: -7 })).toEqual({ modify: 38 })
  })
})

test('the demo plays with no refusal or warning, up to a miss that the pool could save', () => {
  const table = new Table()
  for (const { type, ...fields } of demo.commands) expect(table.do(type, fields).warnings).toEqual([])
  expect(table.view.owed).toMatchObject([{ who: 'Pell', label: 'missed by 6' }])
  expect(table.log() + JSON.stringify(table.players)).not.toMatch(/Yssarune|Misplace/)
  expect(table.do('prep.play', { prep: 'hold' })).toMatchObject({ ids: { length: 2 }, warnings: [] })
})
