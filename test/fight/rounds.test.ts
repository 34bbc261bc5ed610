import { describe, expect, test } from 'vitest'
import { Table } from '../support/table'
import { Melee } from './melee'

const abc = () => new Melee({ a: 15, b: 10, c: 5 })

describe('the order', () => {
  test('goes highest first, and nobody acts until the first turn is called', () => {
    const table = new Melee({ c: 5, a: 15, b: 10 })
    expect(table.fight).toMatchObject({ round: null, active: null, order: ['a', 'b', 'c'], next: ['a'] })
    expect(table.turns(2) + ' ' + table.restart().turns(2)).toBe('1a 1b 1c 2a')
  })

  test('ties keep the order of joining, and none is skipped', () => {
    expect(new Melee({ b: 7, a: 7, c: 7 }).turns(4)).toBe('1b 1a 1c 2b')
  })

  test('takes dice for an initiative', () => {
    const table = abc().rolling(10).enter('d', { initiative: 'd20+2' }, { role: 'player' })
    expect(table.fight.order).toEqual(['a', 'd', 'b', 'c'])
    expect(table.log()).toContain('Initiative d20+2: 10 + 2 = 12')
  })

  test('a newcomer above the active place waits for the next round, and one below acts in this one', () => {
    const table = abc()
    table.turns(2)
    expect(table.enter('d', { initiative: 20 }).enter('e', { initiative: 7 }).turns(3)).toBe('1e 1c 2d')
  })

  test('one who is down keeps their turn, and defeating someone skips nobody', () => {
    const table = abc()
    table.turns(2)
    table.do('character.wound', { characters: ['a', 'c'], amount: 12 })
    table.do('fight.leave', { character: 'a' })
    expect(`${table.now} ${table.turns(2)}`).toBe('1b 1c 2b')
  })

  test.each([
    ['fight.leave', {}],
    ['character.remove', {}],
    ['character.edit', { benched: true }],
  ])('after %s of the active one, the next is active', (type, fields) => {
    const table = abc()
    table.turns(2)
    table.do(type, { character: 'b', ...fields })
    expect(table.fight).toMatchObject({ round: 1, active: 'c', order: ['a', 'c'] })
    table.do(type, { character: 'c', ...fields })
    expect(table.now).toBe('2a')
  })

  test('leaving and coming back gives no second turn', () => {
    const table = abc()
    table.turns(2)
    table.do('fight.leave', { character: 'a' })
    table.do('fight.join', { character: 'a', initiative: 1 })
    expect(table.turns(4)).toBe('1c 2b 2c 2a')
  })

  test('a move gives and takes no turn, and fires nothing', () => {
    const table = abc()
    table.lasting('Burning', 5, 'c', { harm: 1 })
    table.turns(2)
    expect(table.do('fight.move', { character: 'c', before: 'a' }).told).toEqual([])
    table.do('fight.move', { character: 'a' })
    expect([table.now, table.health('c'), table.fight.order]).toEqual(['1b', 10, ['c', 'b', 'a']])
    expect(table.turns(4)).toBe('1c 2c 2b 2a')
  })

  test('one who delays acts later, and starts their turn only once', () => {
    const table = abc()
    table.lasting('Burning', 5, 'a', { harm: 1 })
    table.turns()
    table.do('fight.delay', { after: 'b' })
    expect(`${table.now} ${table.turns(3)}`).toBe('1b 1a 1c 2b')
    expect(table.health('a')).toBe(9)
  })

  test('a shared turn goes on when its leader leaves', () => {
    const table = abc().enter('d', { with: 'b' })
    expect(table.turns(2)).toBe('1a 1b+d')
    table.do('fight.leave', { character: 'b' })
    expect(`${table.now} ${table.turns(3)}`).toBe('1d 1c 2a 2d')
  })

  test('by sides, each side has one turn, and moves whole', () => {
    const table = abc()
      .enter('p', { initiative: 12 }, { role: 'player' })
      .enter('q', { initiative: 1 }, { side: 'The Party' })
    table.do('fight.sides', { sides: true })
    expect(table.turns(2)).toBe('1a+b+c 1p+q')
    table.do('fight.move', { character: 'q', before: 'c' })
    expect(table.turns(2)).toBe('2p+q 2a+b+c')
  })

  test('the next round goes to the top, and moving the clock ends no fight', () => {
    const table = abc()
    table.lasting('Burning', 5, 'c', { harm: 1 })
    table.turns()
    table.do('round.next')
    expect([table.now, table.health('c')]).toEqual(['2a', 9])
    table.do('clock.advance', { minutes: 5 })
    expect([table.fight.active, table.running, table.turns(2)]).toEqual([null, [], '1a 1b'])
  })

  test('a fight counts from round 1, and timers keep the rounds that they had left', () => {
    const table = new Table()
    for (let round = 0; round < 4; round++) table.do('round.next')
    table.do('timer.add', { title: 'Fog', lasts: { kind: 'rounds', rounds: 2 } })
    table.do('fight.begin')
    table.do('fight.next')
    table.do('fight.end')
    expect([table.view.fight, table.view.clock.round, table.view.timers[0].left.words]).toEqual([null, null, '1 round'])
  })
})

describe('a timer in rounds', () => {
  const endsAt = (table: Melee) => {
    for (let turns = 0; turns < 20 && table.running.length > 0; turns++) table.turns()
    return table.now
  }
  const begunOnB = (more = {}) => {
    const table = abc()
    table.turns(2)
    table.lasting('Dazed', 2, 'a', more)
    return table
  }

  test('ends at the start of the turn on which it began', () => expect(endsAt(begunOnB())).toBe('3b'))
  test('can be tied to the end of another’s turn', () =>
    expect(endsAt(begunOnB({ turn: 'c', edge: 'end' }))).toBe('4a'))
  test('ends for the first in the order too', () => expect(endsAt(begunOnB({ turn: 'a' }))).toBe('3a'))

  test('ends where the turn of one who left would have been', () => {
    const table = begunOnB()
    table.do('fight.leave', { character: 'b' })
    expect(endsAt(table.enter('d', { initiative: 12 }))).toBe('3c')
  })

  test('begun with nobody active, lasts its last round out', () => {
    const table = abc()
    table.lasting('Dazed', 2, 'a')
    expect(endsAt(table)).toBe('3a')
  })

  test.each(['a', 'b', 'c'])('harms %s at the start of their turn, once for each of its rounds', (victim) => {
    const table = abc()
    table.turns(2)
    table.lasting('Burning', 3, victim, { harm: 2 })
    const harmed = Array.from({ length: 15 }).flatMap(() =>
      table.do('fight.next').told.includes(`${victim} is wounded by Burning.`) ? table.fight.active : [],
    )
    expect([harmed, table.health(victim)]).toEqual([[victim, victim, victim], 4])
  })

  test('harms once a round where there is no order', () => {
    const table = new Melee()
    table.do('character.add', { id: 'a', name: 'a', health: 10 })
    table.lasting('Burning', 3, 'a', { harm: 2 })
    table.turns(6)
    expect(table.health('a')).toBe(4)
  })
})

describe('the display', () => {
  test('is already at the next known turn while someone hidden acts', () => {
    const table = new Melee({ x1: 20, a: 15, x2: 12, b: 10, x3: 1 })
    const shown = Array.from({ length: 7 }, () => `${table.turns()}: ${table.shown}`)
    expect(shown).toEqual([
      '1x1: 1 *a b',
      '1a: 1 *a b',
      '1x2: 1 a *b',
      '1b: 1 a *b',
      '1x3: 2 *a b',
      '2x1: 2 *a b',
      '2a: 2 *a b',
    ])
  })

  test('shows what ends on a hidden turn at the next known one', () => {
    const table = new Melee({ a: 15, x1: 12, x2: 11, b: 10 })
    table.turns(2)
    table.lasting('Dazed', 1, 'a')
    table.turns(4)
    const during = table.allPlayersKnow
    expect([table.turns(), table.allPlayersKnow]).toEqual(['2x2', during])
    expect(table.log()).not.toContain('runs out')
    table.turns()
    expect(table.log()).toContain('“Dazed” on a runs out')
  })

  test('has no fight while all in it are hidden', () => {
    const table = new Melee({ x1: 3 })
    expect(table.players.fight).toBeNull()
    table.do('fight.end')
    expect(table.allPlayersKnow).toEqual(new Table().allPlayersKnow)
  })

  test.each([0, 2])('learns nothing from the rounds of a fight among the hidden, after %i of its own', (rounds) => {
    const [haunted, innocent] = [new Melee(), new Melee()]
    const inBoth = (type: string, fields = {}) => {
      for (const table of [haunted, innocent]) table.do(type, fields)
      expect(haunted.allPlayersKnow).toEqual(innocent.allPlayersKnow)
    }
    inBoth('fight.end')
    inBoth('character.add', { id: 'a', name: 'a', role: 'player', health: 10 })
    for (let round = 0; round < rounds; round++) inBoth('round.next')
    inBoth('character.condition', { characters: ['a'], title: 'Alight', harm: 1, lasts: { kind: 'rounds', rounds: 2 } })
    inBoth('progress.add', { name: 'Tide', segments: 8, perRound: 1, visibility: 'public' })
    haunted.enter('x1', { initiative: 3 }).enter('x2', { initiative: 2 })
    haunted.do('progress.add', { id: 'plot', name: 'Plot', segments: 8, perRound: 1 })
    haunted.turns()
    haunted.lasting('Bleeding', 2, 'x2', { harm: 1 })
    expect(haunted.turns(3)).toBe(rounds ? '2x2 3x1 3x2' : '1x2 2x1 2x2')
    expect(haunted.running).toContain('Bleeding')
    expect(haunted.do('fight.next').warnings).toEqual([expect.stringContaining('Next round')])
    expect([haunted.running, haunted.health('x2')]).toEqual([['Alight'], 8])
    expect(haunted.state.clocks.plot.filled).toBe(2)
    inBoth('journal.note', { text: 'All is quiet', visibility: 'public' })
    inBoth('round.next')
    haunted.restart().turns(3)
    haunted.do('fight.end')
    for (let round = 0; round < 3; round++) inBoth('round.next')
  })

  test('counts from round 1 when a hidden fight comes into the open, and nobody loses a turn', () => {
    const table = new Melee({ x1: 3, x2: 2 })
    expect(table.turns(5)).toBe('1x1 1x2 2x1 2x2 3x1')
    table.lasting('Dazed', 1, 'x2')
    table.do('character.edit', { character: 'x1', hidden: false })
    table.enter('a', { initiative: 1 })
    expect([table.now, table.shown]).toEqual(['1x1', '1 *x1 a'])
    expect([table.turns(2), table.running]).toEqual(['1x2 1a', ['Dazed']])
    expect([table.turns(), table.running]).toEqual(['2x1', []])
  })
})

describe('by ticks', () => {
  test('the lowest tick acts, and a hidden combatant never moves the public one', () => {
    const table = new Melee()
    table.do('fight.end')
    table.do('fight.begin', { by: 'ticks' })
    table
      .enter('a', { initiative: 4 }, { role: 'player' })
      .enter('b', { initiative: 1, speed: 4 })
      .enter('x', { tick: 1 })
    const turns = Array.from({ length: 6 }, () => {
      table.do('fight.next')
      return `${table.fight.active} ${table.players.fight.title}`
    })
    expect(turns).toEqual(['a Tick 0', 'x Tick 3', 'b Tick 3', 'a Tick 5', 'x Tick 7', 'b Tick 7'])
    expect(table.players.fight.order.map(({ name, note }) => [name, note])).toEqual([
      ['b', ''],
      ['a', 'On 10'],
    ])
  })
})
