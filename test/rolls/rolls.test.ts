import { describe, expect, test } from 'vitest'
import { Table } from '../support/table'
import { brann, ghoul, Party } from './party'

describe('a roll', () => {
  test.each([
    ['lemuria', { with: ['strength'], modifier: 1, dice: [2, 3] }, 8, false],
    ['lemuria', { with: ['Strength', 'Mind'], dice: [2, 4] }, 9, true],
    ['lemuria', { modifier: -9, dice: [6, 6] }, 3, true],
    ['lemuria', { modifier: 9, dice: [1, 1] }, 11, false],
    ['lemuria', { extraDice: 1, dice: [1, 5, 4] }, 9, true],
    ['lemuria', { extraDice: -1, dice: [1, 5, 4] }, 5, false],
    ['d20', { with: ['Strength'], dice: [11] }, 13, null],
    ['d20', { target: 25, dice: [20] }, 20, false],
    ['d20', { target: 12, extraDice: 1, dice: [3, 12] }, 12, true],
    ['percentile', { modifier: 40, dice: [40] }, 40, true],
    ['percentile', { modifier: 40, extraDice: 1, dice: [41, 0] }, 41, false],
    ['exalted', { with: ['Strength', 'Mind'], target: 3, dice: [7, 10, 2] }, 3, true],
  ])('in %s, %j comes to %i', (base, fields, total, succeeded) => {
    expect(new Party(base, brann).roll(fields)).toMatchObject({ total, succeeded })
  })

  test('is refused without dice, and with a number that they lack', () => {
    expect(new Party('diceless', brann).refusal('character.roll', { character: 'brann' })?.message).toContain('no dice')
    expect(
      new Party('d20', brann).refusal('character.roll', { character: 'brann', with: ['Luck'] })?.message,
    ).toContain('Use Strength, Mind')
  })

  test('counts the modifiers that name no other sum', () => {
    const table = new Party('lemuria', brann, ghoul())
    table.do('character.affect', {
      characters: ['brann'],
      text: '-1 until dawn; +2 to attack rolls until dawn; +5 to casting until dawn',
    })
    expect([table.roll({ dice: [3, 3] }).total, table.axe({ dice: [3, 3] }).total]).toEqual([5, 10])
  })

  test('names a modifier as it was typed, and counts it whatever its case', () => {
    const table = new Party('d20', brann)
    table.do('character.affect', {
      characters: ['brann'],
      text: '+2 to AC until dawn; -1 to All Attack Rolls until dawn',
    })
    expect(table.view.timers.map(({ title }) => title)).toContain('+2 to AC')
    expect(table.axe({ target: 'brann', dice: [10] }).total).toBe(12)
  })

  test('counts a table row’s modifier to a number in rolls with that number alone', () => {
    const table = new Party('lemuria', brann)
    const rows = [{ from: 1, to: 6, text: 'Weak. (effect: -2 to strength rolls until dawn)' }]
    table.do('table.set', { tables: [{ id: 'ills', name: 'Ills', dice: 'd6', rows }] })
    const totals = () => ['Strength', 'Mind'].map((number) => table.roll({ with: [number], dice: [3, 3] }).total)
    const [strength, mind] = totals()
    expect(table.do('table.roll', { table: 'ills', character: 'brann' }).warnings ?? []).toEqual([])
    expect(totals()).toEqual([strength - 2, mind])
  })

  test.each([
    ['d20', { target: 15 }, (6 + 2.5) / 20],
    ['percentile', { target: 40 }, (40 + 2.5) / 100],
  ])('rolls a modifier of dice with it, and has it in the odds, in %s', (base, fields, chance) => {
    const table = new Party(base, brann)
    table.do('character.affect', { characters: ['brann'], text: '+1d4 until dawn' })
    expect(table.ask('roll-terms', { character: 'brann', ...fields }).chance).toBeCloseTo(chance, 9)
    expect(table.roll({ ...fields, dice: [base === 'd20' ? 14 : 41] }).succeeded).toBe(true)
  })

  test.each([
    ['lemuria', { Defense: 2 }, 2, 6],
    ['d20', { AC: 15 }, 1, 20],
    ['d20', { AC: 30 }, 1, 20],
    ['percentile', {}, 1, 100],
  ])('has exact odds in %s against %j', (base, numbers, count, sides) => {
    const table = new Party(base, brann, ghoul(numbers))
    const faces = Array.from({ length: sides }, (_, face) => face + 1)
    const throws = count === 1 ? faces.map((face) => [face]) : faces.flatMap((a) => faces.map((b) => [a, b]))
    const attack = { type: 'character.attack', character: 'brann', attack: 'Axe', target: 'ghoul' }
    const hits = throws.filter((dice) => table.campaign.preview({ ...attack, dice }).result.succeeded)
    const { chance, chances } = table.ask('roll-terms', {
      character: 'brann',
      attack: 'Axe',
      at: 'ghoul',
      among: ['ghoul'],
    })
    expect([chance, chances.ghoul]).toEqual(Array(2).fill(expect.closeTo(hits.length / throws.length, 9)))
  })
})

describe('an attack', () => {
  test('is less the Defense, deals its damage less the Protection, and is one step', () => {
    const table = new Party('lemuria', brann, ghoul({ Defense: 1, Protection: 'd6-1' }))
    const { entry, ...result } = table.rolling(3).axe({ dice: [4, 3], damageDice: [5] })
    expect(result).toMatchObject({
      total: 9,
      succeeded: true,
      told: ['Brann hits Ghoul with Axe, for 7.', 'Ghoul is wounded.'],
    })
    expect(table.health('ghoul')).toBe(3)
    table.do('journal.strike', { entry })
    expect(table.health('ghoul')).toBe(8)
    table.do('undo')
    table.do('undo')
    expect([table.health('ghoul'), table.entries.length]).toEqual([8, 2])
  })

  test('tells players the same whatever the NPC’s numbers are', () => {
    const known = (base, numbers) => {
      const table = new Party(base, brann, ghoul(numbers, { health: 99 }))
      table.axe({ dice: base === 'd20' ? [15] : [5, 5], damageDice: [5] })
      const mine = table.allPlayersKnow
      table.do('character.attack', {
        character: 'ghoul',
        attack: 'Claws',
        target: 'brann',
        dice: `=${numbers.AC ?? numbers.Defense}`,
        hit: false,
      })
      return [mine, table.allPlayersKnow, table.seatKnows('brann')]
    }
    expect(known('lemuria', { Defense: 1, Protection: 0 })).toEqual(known('lemuria', { Defense: 3, Protection: 2 }))
    expect(known('d20', { AC: 11 })).toEqual(known('d20', { AC: 16 }))
  })

  test('at a hidden target tells players nothing', () => {
    const table = new Party('lemuria', brann, ghoul({}, { hidden: true }))
    const before = table.allPlayersKnow
    table.axe({ dice: [6, 5] })
    expect(table.allPlayersKnow).toEqual(before)
  })

  test('in d20, a natural 20 doubles the dice, and health stops at 0', () => {
    const table = new Party('d20', brann, ghoul({ AC: 30 }))
    expect(table.axe({ dice: [20], damageDice: [6, 5] }).told[0]).toBe(
      'Brann hits Ghoul with Axe, a critical hit, for 13.',
    )
    expect(table.health('ghoul')).toBe(0)
  })

  test('with no AC, the GM says whether it hit', () => {
    const table = new Party('d20', brann, ghoul())
    expect(table.axe({ dice: [12] }).succeeded).toBeNull()
    table.restart().do('owed.hit', { owed: table.view.owed[0].id, damageDice: [1] })
    expect([table.health('ghoul'), table.owed]).toEqual([5, []])
  })
})

describe('a counter', () => {
  const count = (table, by, counter = 'hero points') => table.do('character.count', { character: 'brann', counter, by })

  test('starts full, stops at its maximum, and asks before going below 0', () => {
    const table = new Party('lemuria', brann)
    expect(table.one('brann').stats.counters).toEqual([
      { name: 'Hero Points', max: 5, current: 5 },
      { name: 'Silver', current: 0 },
    ])
    expect([count(table, -2).current, count(table, 9).current, count(table, 40, 'Silver').current]).toEqual([3, 5, 40])
    expect(table.refusal('character.count', { character: 'brann', counter: 'Silver', by: -41 })?.code).toBe('overdraft')
  })

  test('keeps its ledger through a rename, and returns when a session starts', () => {
    const table = new Party('lemuria', brann)
    count(table, -2)
    const entry = table.entries.at(-1).id
    table.do('character.edit', {
      character: 'brann',
      stats: { counters: [{ name: 'Luck', max: 6, returns: [{ when: 'session' }] }] },
    })
    expect(table.points()).toBe(4)
    expect(table.do('journal.strike', { entry }).changes).toEqual(['Brann has 6 of 6 Luck today, not 4.'])
    table.do('journal.lift', { entry })
    table.do('session.start')
    expect(table.points()).toBe(6)
  })
})

test.each(['AC', 'Armor Class', 'armour class'])('an attack meets a number written as %s', (name) => {
  const table = new Party('d20', brann, ghoul({ [name]: 14 }))
  expect([10, 11].map((face) => table.axe({ dice: [face] }).succeeded)).toEqual([false, true])
})

test.each([
  ['Goblins', 'Goblins miss'],
  ['Swarms of Rats', 'Swarms of Rats miss'],
  ['Goblin', 'Goblin misses'],
  ['Swarm of Rats', 'Swarm of Rats misses'],
])('a mob called %s takes a verb that agrees', (name, story) => {
  const table = new Party('d20', brann, ghoul({}, { name, count: 4 }))
  const { told } = table.do('character.attack', { character: 'ghoul', attack: 'Claws', target: 'brann', dice: [1] })
  expect(told).toEqual([`${story} Brann with Claws.`])
})

describe('the note line', () => {
  test.each([
    ['Brann 2d6+3 vs 9 lifts the slab', 'Brann rolls (lifts the slab), and succeeds.', 10],
    ['brann rolls 2d6 + 1', 'Brann rolls, and fails.', 8],
    ['Brann rolls Strength', 'Brann rolls Strength, and succeeds.', 9],
    ['Brann rolls strength + mind - 1 to climb, vs 12', 'Brann rolls Strength and Mind (to climb), and fails.', 9],
    ['Brann rolls Strength and shouts', 'Brann rolls Strength (and shouts), and succeeds.', 9],
    ['Brann: d8', 'Brann rolls, for 4.', 4],
  ])('rolls “%s” in public', (text, story, total) => {
    const table = new Party('lemuria', brann)
    expect(table.rolling(4, 3).do('journal.jot', { text })).toMatchObject({ total, told: [story] })
    expect(table.log()).toContain(story.slice(0, 11))
  })

  test.each([
    ['Brann rolls Strength with advantage', 'Brann rolls Strength, for 17.'],
    ['Brann rolls str adv vs 12 to climb', 'Brann rolls Strength (to climb), and succeeds.'],
    ['Brann d20+1 to climb, at disadvantage', 'Brann rolls (to climb), for 5.'],
    ['Brann rolls Strength with a penalty die', 'Brann rolls Strength, for 6.'],
    ['Brann d20 presses his advantage', 'Brann rolls (presses his advantage), for 4.'],
  ])('reads the extra die of “%s”', (text, story) => {
    expect(new Party('d20', brann).rolling(4, 15).do('journal.jot', { text }).told).toEqual([story])
  })

  test.each(['Brann rolls his eyes', 'Brann is here', 'Brann Strength is failing'])(
    'keeps “%s” as a GM’s note',
    (text) => {
      const table = new Party('lemuria', brann)
      table.do('journal.jot', { text })
      expect(table.view.journal[0]).toMatchObject({ type: 'note', visibility: 'gm' })
    },
  )

  test.each([
    'Brann rolls Strength + Luck',
    'Brann 2d6+ vs 9',
    'Brann 2d6 vs nine',
    'Brann 2d6 vs 9 vs 11',
    'Brann d8 with advantage',
    'Brann 2d6 adv, with disadvantage',
  ])('refuses “%s”', (text) => {
    expect(new Party('lemuria', brann).refusal('journal.jot', { text })).not.toBeNull()
  })
})

test('the first player’s sorcerer sets the base game once, and a sheet’s numbers are in their block', () => {
  const add = (id, system, sheet, role = 'player') => ({ type: 'sorcerer.add', id, name: id, system, sheet, role })
  const table = new Table([add('npc', 'amber', {}, 'npc')])
  expect(table.view.settings.base).toBe('lemuria')
  table.campaign.act(add('wren', 'homebrew', { game: 'slots' }))
  table.campaign.act({
    ...add('asha', 'secret-fire', { path: 'blood', rank: 3, mind: 2 }),
    stats: { numbers: { Strength: 1 } },
  })
  expect(table.view.settings.base).toBe('d20')
  expect(table.view.characters.at(-1).stats.numbers).toEqual({ Mind: 2, Sorcerer: 3, Apprentice: 1, Strength: 1 })
})

test('the base game’s numbers are house numbers', () => {
  const table = new Party('lemuria', brann)
  table.do('numbers.set', { system: 'base', numbers: { lemuria: { target: 7 } } })
  expect(table.restart().roll({ dice: [3, 4] }).succeeded).toBe(true)
})

test('in d20, one who joins with no initiative rolls for it, with any number and modifiers that they have', () => {
  const imp = ghoul({ DEX: 1, Initiative: -3 }, { id: 'imp', name: 'Imp' })
  const table = new Party('d20', brann, ghoul({ Dexterity: 2 }), imp, ghoul({ Dex: 2 }, { id: 'rat', name: 'Rat' }))
  const text = '+5 to initiative; -1 to Dexterity; +1 die; +1d4; +9 to attack'.replace(/;|$/g, ' until dawn$&')
  table.do('character.affect', { characters: ['rat'], text })
  const join = (character: string) => table.do('fight.join', { character }).initiative
  table.rolling(7, 11, 1, 3, 10, 4)
  expect(['brann', 'ghoul', 'imp', 'rat'].map(join)).toEqual([7, 13, -2, 10 + 2 + 5 - 1 + 4])
  expect(table.view.fight.order).toEqual(['rat', 'ghoul', 'brann', 'imp'])
})

test('the note line asks which is meant of two with one name', () => {
  const table = new Party('d20', brann, { ...brann, id: 'twin' })
  expect(() => table.do('journal.jot', { text: 'Brann rolls Strength' })).toThrow('More than one is called Brann')
})

describe('in a GM’s own words', () => {
  const stats = {
    numbers: { Str: 2, Sailor: 1 },
    attacks: [{ name: 'Axe', damage: 9 }],
    counters: [{ name: 'Luck', max: 3 }],
  }
  const seated = () =>
    new Table([
      { type: 'character.add', id: 'brann', name: 'Brann', role: 'player', stats },
      { type: 'character.add', id: 'guards', name: 'guards', count: 4, health: 6, hidden: false },
    ])

  test('a mob in lower case begins a sentence with a capital, and owns things as a plural does', () => {
    const table = seated()
    expect(table.ask('roll-terms', { character: 'brann', attack: 'Axe', at: 'guards' }).sum).toContain(
      'guards’ Defense',
    )
    expect(table.do('character.wound', { characters: ['guards'], amount: 6 }).told).toEqual([
      'Guards lose 1 of their number.',
    ])
    expect(table.do('character.edit', { character: 'guards', health: { current: 5, max: 24 } }).told[0]).toMatch(
      /^Guards’ health/,
    )
    expect(table.do('journal.note', { text: 'guards ahead' }).told).toEqual(['guards ahead'])
  })

  test('dice with no label say what they were', () => {
    expect(seated().rolling(3).do('journal.roll', { formula: '1d6+1' }).told).toEqual(['Rolled 1d6+1: 4.'])
  })

  test('a modifier may name a number of a stat block, and counts in rolls with it alone', () => {
    const table = seated()
    const affect = (text) => ({ characters: ['brann'], text })
    expect(table.do('character.affect', affect('-1 die to Strength; +2 to sailor checks')).warnings).toEqual([])
    const sum = (...numbers) => table.ask('roll-terms', { character: 'brann', with: numbers }).sum
    expect([sum('Str'), sum()]).toEqual(['worst 2 of 3d6 + Str 2 against 9', '2d6 against 9'])
    expect(sum('Sailor')).toMatch(/^2d6 \+ Sailor 1 \+ .* 2 against 9/)
    expect(table.do('character.affect', affect('-1 to Agility')).warnings.join()).toContain('left for you to count')
    expect(table.refusal('character.affect', affect('-1 to Strenght')).message).toContain('a number of a stat block')
  })

  test('a modifier to a number of a sheet counts in that game’s own rolls', () => {
    const table = new Table([
      { type: 'sorcerer.add', id: 'asha', name: 'Asha', system: 'secret-fire', sheet: { path: 'blood', rank: 2 } },
      { type: 'sorcerer.add', id: 'ilse', name: 'Ilse', system: 'exalted', sheet: {} },
    ])
    table.do('character.affect', { characters: ['asha', 'ilse'], text: '-1 to Mind; -2 dice to Wits' })
    const desk = table.ask('secret-fire.desk', { sorcerer: 'asha', domain: 'harm', magnitude: 'first' })
    expect([desk.terms.modifier.total, desk.terms.dice, table.sorcerer('ilse').joinDice]).toEqual([1, '2d6', 1])
  })

  test('the chance to reroll goes once time has moved on', () => {
    const table = seated()
    const { entry } = table.do('character.roll', { character: 'brann' })
    expect(table.ask('rerollable', { character: 'brann' })).toMatchObject({ entry })
    table.do('clock.rest')
    expect(table.ask('rerollable', { character: 'brann' })).toBe(null)
    expect(table.refusal('journal.reroll', { entry, counter: 'Luck' }).message).toContain('no time passed')
  })
})
