import { describe, expect, test } from 'vitest'
import { asha } from '../secret-fire/company'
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

  test('defeating someone skips nobody else', () => {
    const table = abc()
    table.turns(2)
    table.do('character.wound', { characters: ['a'], amount: 12 })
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

  test.each(['fight.begin', 'fight.join', 'fight.join-all'])('after rounds with no fight, %s counts from 1', (type) => {
    const table = new Melee()
    table.do('fight.end')
    table.do('character.add', { id: 'a', name: 'a', role: 'player' })
    for (let round = 0; round < 2; round++) table.do('round.next')
    table.do(type, type === 'fight.join' ? { character: 'a' } : {})
    table.do('fight.join', { character: 'a' })
    expect(table.turns()).toBe('1a')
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

describe('one who is down', () => {
  const down = (table: Melee, id: string, visibility = 'public') =>
    table.do('character.wound', { characters: [id], amount: 12, visibility })

  test('is passed over, unless they are a player’s character', () => {
    const table = abc().enter('p', { initiative: 1 }, { role: 'player' }).enter('x', { initiative: 7 })
    for (const id of ['b', 'p', 'x']) down(table, id)
    expect(`${table.turns()} ${table.fight.next} ${table.turns(3)}`).toBe('1a c 1c 1p 2a')
  })

  test('takes no more harm, and timers still end at their place', () => {
    const table = abc()
    table.turns(2)
    table.lasting('Dazed', 1, 'a')
    table.lasting('Burning', 1, 'b', { harm: 1 })
    down(table, 'b')
    expect([table.turns(2), table.running]).toEqual(['1c 2a', ['Dazed', 'Burning']])
    expect([table.turns(), table.running, table.health('b')]).toEqual(['2c', [], -2])
  })

  test('in secret keeps their turn, and the harm that players expect', () => {
    const table = abc()
    table.lasting('Burning', 2, 'b', { harm: 1 })
    down(table, 'b', 'gm')
    expect([table.turns(2), table.shown]).toEqual(['1a 1b', '1 a *b c'])
    expect(table.log()).toContain('B is wounded by Burning')
  })

  test('and healed in secret acts as a hidden character does', () => {
    const table = abc()
    table.lasting('Burning', 2, 'b', { harm: 1 })
    down(table, 'b')
    table.do('character.heal', { characters: ['b'], amount: 12, visibility: 'gm' })
    table.turns()
    const known = table.allPlayersKnow
    expect([table.turns(), table.health('b'), table.allPlayersKnow]).toEqual(['1b', 9, known])
    expect([table.turns(), table.shown]).toEqual(['1c', '1 a b *c'])
  })

  test('stays out of the next fight, as does one who is benched', () => {
    const table = abc().enter('p', {}, { role: 'player' }).enter('d', {})
    for (const id of ['a', 'p']) down(table, id)
    down(table, 'b', 'gm')
    table.do('character.edit', { character: 'c', benched: true })
    table.do('fight.end')
    table.do('fight.join-all')
    expect(table.fight.order).toEqual(['b', 'd', 'p'])
  })

  test('lets rounds pass when all are', () => {
    const table = new Melee({ a: 1, x: 2 })
    down(table, 'a')
    expect(table.turns(4)).toBe('1x 1 2x 2')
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
      table.do('fight.next').told.includes(`${victim.toUpperCase()} is wounded by Burning.`) ? table.fight.active : [],
    )
    expect([harmed, table.health(victim)]).toEqual([[victim, victim, victim], 4])
  })

  test.each([
    ['nothing changes', []],
    ['the caster delays', [['fight.next'], ['fight.next'], ['fight.next'], ['fight.delay']]],
    ['the caster moves last', [['fight.move', { character: 'a' }]]],
    ['the victim moves first', [['fight.next'], ['fight.move', { character: 'b', before: 'a' }]]],
    ['the victim leaves', [['fight.leave', { character: 'b' }]]],
    ['the caster leaves', [['fight.leave', { character: 'a' }]]],
    ['a new fight begins', [['fight.next'], ['fight.end'], ['fight.join-all']]],
    ['a new fight begins at once', [['fight.end'], ['fight.join-all']]],
    ['rounds are skipped', [['round.next'], ['round.next']]],
  ])('harm for 2 rounds wounds twice when %s', (_, commands) => {
    const table = abc()
    table.turns()
    table.do('character.affect', { characters: ['b'], text: '3 damage each round for 2 rounds' })
    for (const [type, fields] of commands) table.do(type, fields)
    table.turns(15)
    expect([table.health('b'), table.running]).toEqual([4, []])
  })

  test('of an area harms each of a mob who stands, and its working waits for the last wound', () => {
    const table = new Melee({ b: 10 }).enter('mob', { initiative: 15 }, { health: 4, count: 5 })
    table.do('sorcerer.add', { ...asha, id: 'asha' })
    table.do('fight.join', { character: 'asha', initiative: 12 })
    table.turns(2)
    table.do('secret-fire.cast', {
      ...{ sorcerer: 'asha', domain: 'harm', magnitude: 'second', benchmark: 1, dice: '=14', damageDice: [1] },
      ...{ targets: [{ character: 'mob', took: 'full' }], lasts: { kind: 'rounds', rounds: 2 } },
      inflicts: '2 damage each round',
    })
    table.turns(2)
    table.do('fight.move', { character: 'mob' })
    expect(table.health('mob')).toBe(20 - 5 - 4 * 2)
    table.turns(9)
    expect([table.health('mob'), table.running]).toEqual([7 - 2 * 2, []])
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
  test('stays on the last known turn while someone hidden acts', () => {
    const table = new Melee({ x1: 20, a: 15, x2: 12, b: 10, x3: 1 })
    const shown = Array.from({ length: 7 }, () => `${table.turns()}: ${table.shown}`)
    expect(shown).toEqual([
      '1x1:  a b',
      '1a: 1 *a b',
      '1x2: 1 *a b',
      '1b: 1 a *b',
      '1x3: 1 a *b',
      '2x1: 1 a *b',
      '2a: 2 *a b',
    ])
  })

  test('changes marker, round, harm, clocks and expiries together, and shows a public wound at once', () => {
    const table = new Melee({ x1: 20, a: 15, b: 10, x2: 1 })
    table.do('progress.add', { name: 'Tide', segments: 8, perRound: 1, visibility: 'public' })
    table.turns(2)
    table.lasting('Burning', 1, 'a', { harm: 1 })
    table.turns()
    const known = table.allPlayersKnow
    expect([table.turns(2), table.restart().allPlayersKnow]).toEqual(['1x2 2x1', known])
    table.do('character.wound', { characters: ['b'], amount: 1 })
    expect(table.log()).toContain('B is wounded.')
    expect([table.turns(), table.shown, table.health('a'), table.running]).toEqual(['2a', '2 *a b', 9, []])
    expect(table.players.clocks[0].filled).toBe(1)
  })

  test('catches up when the one who is acting is revealed, and their turn begins only once', () => {
    const table = new Melee({ x1: 20, x2: 18, a: 15 })
    table.lasting('Burning', 5, 'x2', { harm: 1 })
    expect(table.turns(5)).toBe('1x1 1x2 1a 2x1 2x2')
    table.do('character.edit', { character: 'x2', hidden: false })
    expect([table.now, table.shown, table.health('x2'), table.turns(2)]).toEqual(['2x2', '2 *x2 a', 8, '2a 3x1'])
  })

  test('shows what ends on a hidden turn at the next known one', () => {
    const table = new Melee({ a: 15, x1: 12, x2: 11, b: 10 })
    table.turns(2)
    table.lasting('Dazed', 1, 'a', { turn: 'x1' })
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
    expect(turns).toEqual(['a Tick 0', 'x Tick 0', 'b Tick 3', 'a Tick 5', 'x Tick 5', 'b Tick 7'])
    expect(table.players.fight.order.map(({ name, note }) => [name, note])).toEqual([
      ['b', ''],
      ['a', 'On 10'],
    ])
    table.do('character.wound', { characters: ['b', 'x'], amount: 10 })
    table.do('fight.next')
    expect([table.fight.active, table.players.fight.title]).toEqual(['a', 'Tick 10'])
  })
})

test.each([
  ['between two known turns', { a: 9, x: 5, b: 1 }, 1, 'b'],
  ['that opens a round', { x: 9, a: 5, b: 1 }, 2, 'a'],
])('what is begun in public during a hidden turn %s ends as if there were none', (_, order, turns, other) => {
  const { x: _x, ...known } = order
  const [plain, haunted] = [new Melee(known), new Melee(order)]
  const nextKnown = () => {
    plain.turns()
    do haunted.turns()
    while (haunted.fight.active === 'x')
  }
  for (let turn = 0; turn < turns; turn++) nextKnown()
  expect(haunted.turns()).toMatch(/x$/)
  for (const table of [plain, haunted]) {
    table.lasting('Dazed', 1, other)
    table.do('timer.add', { title: 'Fog', lasts: { kind: 'rounds', rounds: 2 } })
    const text = 'slow for 1 round; mute until the end of their next turn; deaf until the end of your next turn'
    table.do('character.affect', { characters: [other], text })
  }
  for (let turn = 0; turn < 6; turn++, nextKnown()) expect(haunted.players).toEqual(plain.players)
  expect(haunted.allPlayersKnow).toEqual(plain.allPlayersKnow)
})

test('a hidden foe’s stun lasts through the next turn of the one who had just acted', () => {
  const table = new Melee({ a: 9, x: 5, b: 1 })
  table.turns(2)
  table.do('character.affect', { characters: ['a'], text: 'stunned for 1 round' })
  expect([table.turns(2), table.running]).toEqual(['1b 2a', ['Stunned']])
  expect([table.turns(2), table.running]).toEqual(['2x 2b', []])
})

test('what is secret, or lies on the hidden alone, counts from the hidden turn itself', () => {
  const table = new Melee({ a: 9, x: 5, b: 1 })
  table.turns(2)
  table.lasting('Marked', 1, 'a', { visibility: 'gm' })
  table.lasting('Braced', 1, 'x')
  expect(table.view.timers.map(({ turn }) => turn.of)).toEqual(['x', 'x'])
})
