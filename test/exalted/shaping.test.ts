import { describe, expect, test } from 'vitest'
import { Circle } from './circle'

describe('circles', () => {
  test.each([
    ['needles', 15, 1, -2, 5],
    ['muster', 22, 2, -3, 10],
    ['sky', 50, 3, -4, 15],
  ])('%s costs %i motes and %i Willpower, at DV %i, and is Cast %i ticks on', (spell, motes, circle, dv, ticks) => {
    const table = new Circle().fightingFrom(0)
    for (let action = 1; action <= circle; action++)
      expect(table.ilse('shape', { spell })).toMatchObject({ actions: action, of: circle, dv, motes: 50 - motes })
    expect(table.her).toMatchObject({ willpower: { current: 6 - circle }, tick: ticks, shaping: { shaped: true } })
    expect(table.ilse('cast')).toMatchObject({ succeeded: true, warnings: [] })
    expect(table.battle.tick).toBe(ticks)
  })

  test('a Celestial spell from tick 3 is shaped again on 8 and Cast on 13', () => {
    const table = new Circle().fightingFrom(3)
    table.ilse('shape', { spell: 'lion' })
    expect(table.her).toMatchObject({ motes: { current: 20, committed: 30 }, willpower: { current: 4 } })
    expect(table.battle.places[0].shaping.steps).toMatchObject([
      { action: 'shape', tick: 8 },
      { action: 'cast', tick: 13 },
    ])
    table.ilse('shape')
    expect(table.battle.tick).toBe(8)
    expect(table.ilse('cast', { dice: [10, 7, 6, 2, 1] })).toMatchObject({ total: 3, tick: 15 })
    expect(table.battle.tick).toBe(13)
    expect(table.her).toMatchObject({ motes: { current: 20, committed: 0 }, willpower: { current: 4 }, shaping: null })
  })

  test('a Solar spell is not released after two Shape actions', () => {
    const table = new Circle()
    table.ilse('shape', { spell: 'sky' })
    table.ilse('shape')
    expect(table.refuses('cast')).toEqual({ code: 'unshaped', message: expect.stringContaining('1 more Shape action') })
    table.ilse('shape')
    expect(table.refuses('shape').code).toBe('shaped')
    expect(table.ilse('cast')).toMatchObject({ total: null, told: ['Ilse Casts “Unwound Sky”.'] })
  })

  test('a long-tick spell keeps its count, and warns in a battle of ordinary ticks', () => {
    const table = new Circle().fightingFrom(0)
    expect(table.ilse('shape', { spell: 'road' }).warnings).toEqual([expect.stringContaining('takes long ticks')])
    table.ilse('interrupt')
    table.do('exalted.set-battle', { scale: 'long-ticks' })
    table.ilse('join', { dice: '5' })
    expect(table.ilse('shape', { spell: 'road' })).toMatchObject({ of: 2, tick: 5, warnings: [] })
    expect(table.told).toContain('shapes again on long tick 5')
  })

  test('the GM is reminded of blood for a spell on ghosts', () => {
    const table = new Circle()
    table.ilse('shape', { spell: 'muster' })
    expect(table.view.journal[0].details).toContain('It acts on ghosts, so blood is spilled.')
  })
})

describe('a spell left half shaped', () => {
  test.each([
    ['lion', 'clock.advance', { minutes: 1 }],
    ['lion', 'clock.skip', { to: '3 days' }],
    ['lion', 'scene.end', {}],
    ['road', 'scene.end', {}],
    ['road', 'clock.advance', { minutes: 61 }],
    ['road', 'clock.skip', { to: '3 days' }],
  ])('%s is lost at %s, and its motes are committed no longer', (spell, type, fields) => {
    const table = new Circle()
    table.ilse('shape', { spell })
    expect(table.do(type, fields).warnings).toEqual([expect.stringMatching(/^Ilse was still shaping .+ lost/)])
    expect(table.her).toMatchObject({ shaping: null, motes: { committed: 0 }, willpower: { current: 4 } })
    expect(table.tray).toEqual([])
  })

  test.each([
    ['road', 'clock.advance', { minutes: 60 }],
    ['seal', 'clock.advance', { minutes: 5 }],
    ['seal', 'scene.end', {}],
  ])('%s is kept at %s', (spell, type, fields) => {
    const table = new Circle()
    table.ilse('shape', { spell })
    expect(table.do(type, fields).warnings).toEqual([])
    expect(table.her.shaping).not.toBeNull()
  })

  test('on long ticks it waits an hour from its last action, and its motes return only after that', () => {
    const table = new Circle()
    const full = table.her.motes.current
    table.ilse('shape', { spell: 'road' })
    table.do('clock.advance', { minutes: 40 })
    table.ilse('shape')
    table.do('clock.advance', { minutes: 40 })
    expect(table.her.shaping).toMatchObject({ shaped: true })
    table.do('clock.advance', { minutes: 20 + 2 * 60 })
    expect(table.her).toMatchObject({ shaping: null, motes: { current: full - 20 + 2 * 4 } })
  })
})

describe('paying', () => {
  test('one pool makes up what the other lacks', () => {
    const table = new Circle()
    table.ilse('shape', { spell: 'lion', from: 'peripheral', adjustment: 4 })
    expect(table.her.motes).toMatchObject({ personal: { current: 16 }, peripheral: { current: 0 } })
  })

  test('more than she has is refused until the GM allows it', () => {
    const table = new Circle({ personalNow: 4, peripheralNow: 6, willpowerNow: 1 })
    expect(table.refuses('shape', { spell: 'lion' })).toEqual({
      code: 'overdraft',
      message: expect.stringContaining('has 10 of the 30 motes and 1 of the 2 Willpower'),
    })
    expect(table.ilse('shape', { spell: 'lion', overdraw: true }).warnings).toHaveLength(1)
    expect(table.her).toMatchObject({ motes: { current: -20 }, willpower: { current: -1 } })
  })

  test('a spell she never learned, beyond her circle, warns twice and goes through', () => {
    const table = new Circle({ necromancy: 0 })
    expect(table.ilse('shape', { spell: { name: 'Bone Rain', circle: 'void', motes: 40 } }).warnings).toEqual([
      'Ilse does not know “Bone Rain”.',
      'Ilse is not initiated into the Void Circle.',
    ])
  })

  test.each([
    [{}, '"spell" is missing'],
    [{ spell: 'nothing' }, 'not in Ilse’s spell book'],
    [{ spell: { name: 'Rain' } }, '"spell.motes" is missing'],
    [{ spell: { name: 'Rain', motes: -1 } }, '"spell.motes" must be at least 0'],
    [{ spell: { name: 'Rain', motes: 1, scale: 'dramatic', takes: 'ages' } }, '"takes"'],
  ])('shaping %j is refused: %s', (fields, words) => {
    expect(new Circle().refuses('shape', fields).message).toContain(words)
  })
})

describe('interruption', () => {
  test('any other action loses the spell, and nothing is refunded', () => {
    const table = new Circle().fightingFrom(0)
    table.ilse('shape', { spell: 'lion' })
    expect(table.do('exalted.act', { combatant: 'ilse', speed: 3 })).toMatchObject({
      tick: 8,
      told: ['Ilse breaks off shaping “Furnace Lion”.'],
    })
    expect(table.her).toMatchObject({ motes: { current: 20, committed: 0 }, willpower: { current: 4 }, shaping: null })
    expect(table.refuses('cast').code).toBe('not-shaping')
  })

  test('so does starting another spell', () => {
    const table = new Circle()
    table.ilse('shape', { spell: 'lion' })
    expect(table.ilse('shape', { spell: 'needles' }).warnings).toEqual([expect.stringContaining('interrupted')])
    expect(table.her.motes).toMatchObject({ current: 5, committed: 15 })
  })

  test('a Charm while shaping warns, and the anima does not', () => {
    const table = new Circle({ noMoon: true })
    table.ilse('shape', { spell: 'needles' })
    expect(table.ilse('spend', { motes: 2 }).warnings).toEqual(['Ilse is shaping, and can use no Charms or Combos.'])
    expect(table.ilse('anima', { motes: 2 }).warnings).toEqual([])
    expect(table.her.shaping.shaped).toBe(true)
  })
})

describe('distraction', () => {
  const shaping = () => {
    const table = new Circle().fightingFrom(2)
    table.ilse('shape', { spell: 'lion' })
    return table
  }

  test('three successes hold against two levels lost', () => {
    const table = shaping()
    expect(table.ilse('distract', { levels: 2, dice: '3' })).toMatchObject({ succeeded: true, total: 1 })
    expect(table.her).toMatchObject({ tick: 7, shaping: { actions: 1 } })
  })

  test('two do not: the spell is lost harmlessly, and Join Battle counts from that tick', () => {
    const table = shaping()
    table.do('exalted.set-battle', { tick: 4 })
    expect(table.ilse('distract', { levels: 2, dice: [10, 1, 1, 2, 3, 4] })).toMatchObject({
      succeeded: false,
      botch: false,
    })
    expect(table.tray).toEqual(['Join Battle'])
    expect(table.her).toMatchObject({ motes: { current: 20, committed: 0 }, shaping: null, tick: null })
    table.restart().do('exalted.set-battle', { tick: 5 })
    expect(table.ilse('join', { dice: '2' }).tick).toBe(7)
    expect(table.tray).toEqual([])
  })

  test('a botched Celestial spell at Essence 4 burns for 4 dice within 2 yards, and a 10 counts once', () => {
    const table = shaping()
    expect(table.ilse('distract', { dice: [1, 2, 3, 4, 5, 6] }).botch).toBe(true)
    expect(table.tray).toEqual(['Botch', 'Join Battle'])
    expect(table.rolling(10, 7, 1, 6).ilse('botch', { outcome: 'burn' })).toMatchObject({
      ...{ dice: 4, yards: 2, total: 2 },
      told: ['Essence burn sears Ilse and everyone within 2 yards.'],
    })
    expect(table.refuses('botch', { outcome: 'burn' }).code).toBe('not-found')
  })

  test('or it runs awry, as the GM says', () => {
    const table = shaping()
    table.ilse('distract', { dice: 'botch' })
    expect(table.ilse('botch', { outcome: 'awry', text: 'The lion is a kitten' }).told).toEqual([
      'Ilse’s spell goes awry: The lion is a kitten.',
    ])
  })

  test('six dice hold 95.3% of the time unhurt and 59.2% with two levels lost, and botch 3.1%', () => {
    const table = shaping()
    const { ladder, botch } = table.ask('exalted.desk', { sorcerer: 'ilse' }).concentration
    expect([ladder[0], ladder[2], botch].map((chance) => (chance * 100).toFixed(1))).toEqual(['95.3', '59.2', '3.1'])
    table.ilse('stakes', { levels: 2 })
    expect(table.players.stakes.terms).toBe('59% to hold')
  })
})

describe('a dramatic action', () => {
  test('is one action on the campaign clock, and a skip stops when it can be Cast', () => {
    const table = new Circle()
    expect(table.ilse('shape', { spell: 'seal' })).toMatchObject({ actions: 1, of: 1 })
    expect(table.her.willpower.current).toBe(3)
    table.skip('119 min')
    expect(table.refuses('cast').message).toContain('1 min')
    expect(table.do('clock.skip', { to: '3 days' }).arrival).toBe('Day 1, 10:00')
    expect(table.tray).toEqual(['“Seventh Seal” is shaped'])
    expect(table.her.motes).toMatchObject({ current: 25, committed: 25 })
    table.ilse('cast')
    expect([table.view.timers, table.tray, table.her.motes.committed]).toEqual([[], [], 0])
  })

  test.each([
    ['timer.end', { timer: 'rite' }],
    ['exalted.distract', { sorcerer: 'ilse', dice: '0' }],
  ])('is lost to %s', (type, fields) => {
    const table = new Circle()
    table.ilse('shape', { spell: 'seal', id: 'rite' })
    table.do(type, fields)
    expect(table.her).toMatchObject({ motes: { current: 25, committed: 0 }, shaping: null })
    expect(table.view.timers).toEqual([])
  })
})

describe('the No Moon anima', () => {
  const prices = (table: Circle) =>
    Object.fromEntries(table.ask('exalted.book', { sorcerer: 'ilse' }).map(({ id, motes }) => [id, motes]))

  test('cuts sorcery and necromancy alike, to no less than half rounded up, for the scene', () => {
    const table = new Circle({ noMoon: true })
    expect(table.ilse('anima', { motes: 8 }).warnings).toEqual([])
    expect(prices(table)).toMatchObject({ needles: 8, lion: 22, muster: 14, mantle: 6 })
    expect(table.ilse('shape', { spell: 'needles' }).motes).toBe(34)
    table.do('scene.end')
    expect(prices(table).needles).toBe(15)
  })

  test('warns past twice Essence or for another caste, and can be turned off', () => {
    const table = new Circle()
    expect(table.ilse('anima', { motes: 9 }).warnings).toHaveLength(2)
    table.do('rules.set', { system: 'exalted', rules: { noMoonAnima: false } })
    expect(prices(table).lion).toBe(30)
    expect(table.refuses('anima', { motes: 1 }).message).toContain('house rules')
  })
})

test('the journal names only the house rules that really change', () => {
  const table = new Circle()
  const set = (rules) => table.do('rules.set', { system: 'exalted', rules }).told
  expect([set({}), set({ noMoonAnima: true })]).toEqual([[], []])
  expect(set({ noMoonAnima: true, restRate: 7 })).toEqual([
    expect.stringMatching(/^Exalted house rules change: [^;]+$/),
  ])
})

test('withholding a Shape action hides the spell in hand, and no later one', () => {
  const table = new Circle()
  const withhold = (entry) => table.do('journal.reveal', { entries: [entry.id], visibility: 'gm' })
  table.ilse('shape', { spell: 'needles' })
  const first = table.entries.at(-1)
  withhold(first)
  expect(table.told).not.toMatch(/shaping/i)
  table.ilse('cast')
  expect(table.told).not.toContain('Glass Needles')

  table.ilse('shape', { spell: 'needles' })
  withhold(first)
  expect(table.players.sorcerers[0].doing).toContain('Shaping sorcery')
})
