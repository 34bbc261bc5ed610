import { describe, expect, test } from 'vitest'
import { brann, ghoul, Party } from '../rolls/party'
import { Room } from '../seats/room'
import { sorcerer } from './games'

const save = (success: string) => ({ number: 'Dexterity', target: '11 + wits', success })
const game = {
  name: 'Sparks',
  sheet: [{ id: 'wits', name: 'Wits', start: 2 }],
  resources: [{ id: 'mana', name: 'Mana', max: 20 }],
  workings: {
    resource: 'mana',
    spells: [
      { id: 'blast', name: 'Blast', damage: '7', save: save('half') },
      { id: 'hold', name: 'Hold', lasts: '1 hour', maintained: true, save: save('nothing') },
      { id: 'rime', name: 'Rime', effect: 'held fast for 2 rounds', save: save('nothing') },
      { id: 'ray', name: 'Ray', damage: '1d6 + 1', attack: '2 + wits' },
      { id: 'bless', name: 'Bless', lasts: '1 hour', text: 'Adds a d4.' },
      { id: 'dart', name: 'Dart', damage: '1' },
    ],
  },
  roll: { kind: 'sum', dice: '1d20', target: '5' },
}

function seat(base = 'd20', moss = {}, roll: object = game.roll) {
  const stats = { counters: [{ name: 'Hero Points', max: 2 }] }
  const table = new Party(
    base,
    { type: 'homebrew.keep', id: 'game', game: { ...game, roll } },
    sorcerer('moss', 'game', {}, { role: 'player', stats, ...moss }),
    brann,
    ghoul({ dexterity: 3 }),
  )
  const cast = (working: string, targets: object[], more = {}) =>
    table.do('homebrew.cast', { sorcerer: 'moss', working, targets, dice: [15], ...more })
  return { table, cast, healths: () => ['ghoul', 'brann'].map((id) => table.health(id)) }
}
const both = (ghoul, brann) => [
  { character: 'ghoul', dice: ghoul },
  { character: 'brann', dice: brann },
]

describe('a save', () => {
  test('adds a number that is kept for that save, in place of the plain one', () => {
    const { table, cast } = seat()
    table.campaign.act(ghoul({ Dexterity: 0, 'Dexterity save': 6 }, { id: 'imp', name: 'Imp' }))
    cast('blast', [{ character: 'imp', dice: [7] }])
    expect(table.health('imp')).toBe(5)
  })

  test('adds a number by its short name, and those who fail are told of their condition until it is struck', () => {
    const { table, cast } = seat()
    table.do('character.add', { id: 'imp', name: 'Imp', hidden: false, stats: { numbers: { DEX: 3 } } })
    const { entry } = cast('rime', [{ character: 'imp', dice: [10] }, ...both([2], [2])])
    expect(table.log()).toMatch(/Ghoul and Brann are affected: held fast/i)
    expect(table.refusal('journal.strike', { entry: entry + 1 })).not.toBeNull()
    table.do('journal.strike', { entry })
    expect(table.log()).toContain('Struck: Ghoul and Brann are affected')
  })

  test('is rolled for each target, for half, and is struck and undone with the cast', () => {
    const { table, cast, healths } = seat()
    const { entry } = cast('blast', both([10], [12]))
    expect(healths()).toEqual([5, 5])
    expect(table.line(entry).details).toEqual(
      expect.arrayContaining(['Ghoul’s save: 10 + 3 = 13 against 13', 'Brann’s save: 12 against 13']),
    )
    table.do('journal.strike', { entry })
    expect(healths()).toEqual([8, 12])
    table.do('undo')
    expect(healths()).toEqual([5, 5])
  })

  test('for nothing spares them, counts modifiers to saves, and gives way to the GM’s word', () => {
    const { table, cast } = seat()
    table.do('character.affect', { characters: ['brann'], text: '+2 to saves until dawn' })
    const among = ['ghoul', 'brann']
    const odds = table.ask('homebrew.saves', { sorcerer: 'moss', working: 'hold', among })
    expect(odds.map(({ chance }) => Math.round(chance * 100))).toEqual([55, 50])
    cast('hold', [...both([9], [11]), { character: 'moss', took: 'none' }])
    expect(
      table.view.timers.filter(({ title }) => title === 'Hold').map(({ id }) => table.state.timers[id].on),
    ).toEqual([['ghoul']])
    expect(() => cast('dart', both([9], [11]))).toThrow('Ghoul rolls no save')
    expect(() => cast('blast', both([21], [11]))).toThrow('"targets.dice"')
  })

  test('is rolled by Cresset, for a cast that works or is rerolled', () => {
    const { table, cast, healths } = seat()
    cast('blast', both(undefined, undefined), { dice: [2] })
    expect(healths()).toEqual([8, 12])
    table.rolling(1, 20).reroll({ dice: [19] })
    expect(healths()).toEqual([1, 9])
  })

  test('shows players who saved, and neither side’s figures', () => {
    const known = (wits: number, dice: number) => {
      const { table, cast } = seat('d20', { role: 'npc', hidden: false })
      table.do('sorcerer.edit', { sorcerer: 'moss', sheet: { values: { wits } } })
      cast('blast', both([dice], [1]))
      return table.allPlayersKnow
    }
    expect(known(2, 15)).toEqual(known(5, 19))
    expect(JSON.stringify(known(2, 15))).toContain('A save for half by Ghoul')
  })

  test('is left to the GM where the base game has no dice', () => {
    const { cast, healths } = seat('diceless')
    cast('blast', [{ character: 'ghoul' }, { character: 'brann', took: 'lesser' }])
    expect(healths()).toEqual([1, 9])
  })
})

describe('a spell’s damage', () => {
  const told = (table) => table.players.spotlight.note

  test('is shown for a player’s cast, with the half that a save leaves', () => {
    const { table, cast } = seat()
    cast('blast', both([2], [2]))
    expect(told(table)).toMatch(/(^|· )7 damage$/)
    cast('blast', both([19], [2]))
    expect(told(table)).toMatch(/A save for half by Ghoul · 7 or 3 damage$/)
  })

  test('is not shown for an NPC’s cast, nor for a hidden target', () => {
    const npc = seat('d20', { role: 'npc', hidden: false })
    const { entry } = npc.cast('blast', both([2], [2]))
    expect(npc.table.line(entry).details).toContain('7 damage')
    expect(told(npc.table)).not.toContain('damage')

    const { table, cast } = seat()
    table.do('character.add', { id: 'imp', name: 'Imp', hidden: true, health: 9 })
    cast('blast', [{ character: 'imp', dice: [2] }])
    expect([table.health('imp'), told(table)]).toEqual([2, expect.not.stringContaining('damage')])
  })
})

describe('Keep or Drop may be a roll', () => {
  function wounded(more = {}) {
    const { table, cast } = seat()
    cast('hold', [], more)
    table.wound('moss', 2)
    const settle = (roll: object) => table.do('owed.concentration', { owed: table.owed[0].id, roll })
    return { table, settle }
  }

  test.each([
    [8, 1],
    [7, 0],
  ])('%i and Wits 2 against 10 leaves %i working', (face, left) => {
    const { table, settle } = wounded()
    expect(() => settle({ dice: [face] })).toThrow('"roll.target" is needed')
    expect(settle({ with: ['Wits'], target: 10, dice: [face] })).toMatchObject({ total: face + 2 })
    expect([table.view.timers.length, table.owed.length]).toEqual([left, 0])
  })

  test('which tells players nothing of a secret working', () => {
    const { table, settle } = wounded({ visibility: 'gm' })
    const before = table.allPlayersKnow
    settle({ target: 10, dice: [3] })
    expect(table.allPlayersKnow).toEqual(before)
  })
})

describe('an attack spell', () => {
  const imp = ghoul({ AC: 17 }, { id: 'imp', name: 'Imp', health: 30 })

  test('must meet each target’s AC, which players are not told, and a natural 20 doubles its dice', () => {
    const { table, cast } = seat()
    table.campaign.act(imp)
    const at = (dice) => [{ character: 'imp', dice }]
    const odds = table.ask('homebrew.saves', { sorcerer: 'moss', working: 'ray', among: ['imp', 'brann'] })
    expect(odds.map(({ chance }) => chance && Math.round(chance * 100))).toEqual([40, null])
    const { entry } = cast('ray', at([12]))
    expect(table.line(entry).details).toContain('Attack on Imp: 12 + 4 = 16, against AC 17')
    expect(table.health('imp')).toBe(30)
    expect(table.log()).toContain('Misses Imp')
    expect(table.log()).not.toContain('17')
    table.rolling(3)
    cast('ray', at([13]))
    expect(table.health('imp')).toBe(26)
    table.rolling(3, 5)
    cast('ray', at([20]))
    expect(table.health('imp')).toBe(17)
  })

  test('takes the cast’s dice where casting needs no roll, and is rerolled with it', () => {
    const { table, cast } = seat('d20', {}, { kind: 'none' })
    table.campaign.act(imp)
    expect(cast('ray', [{ character: 'imp' }], { dice: [2] })).toMatchObject({ total: 6, succeeded: false })
    expect(table.players.spotlight).toMatchObject({ verdict: 'Miss', roll: { total: '6', against: '' } })
    table.rolling(6).reroll({ dice: [18] })
    expect(table.health('imp')).toBe(23)
    expect(() => cast('ray', [])).toThrow('needs no roll')
  })

  test('is thrown anew by a reroll, though its dice were given with the target', () => {
    const { table, cast } = seat('d20', {}, { kind: 'none' })
    table.campaign.act(imp)
    cast('ray', [{ character: 'imp', dice: [2] }], { dice: undefined })
    expect(table.rolling(18, 6).reroll()).toMatchObject({ total: 22, succeeded: true })
  })
})

describe('where casting needs no roll', () => {
  const imp = ghoul({ AC: 17 }, { id: 'imp', name: 'Imp', health: 30 })

  test.each([
    ['ray', { modifier: 2 }, 50],
    ['ray', { bonusDice: 1 }, 64],
    ['ray', { target: 15 }, 50],
    ['blast', { modifier: -2 }, 30],
    ['blast', { bonusDice: -1 }, 16],
    ['blast', { target: 11 }, 50],
  ])('the roll for a target of %s takes %j, which otherwise goes to the casting', (working, bent, percent) => {
    const odds = [{ kind: 'none' }, game.roll].map((roll) => {
      const { table } = seat('d20', {}, roll)
      table.campaign.act(imp)
      return Math.round(
        table.ask('homebrew.saves', { sorcerer: 'moss', working, among: ['imp'], ...bent })[0].chance * 100,
      )
    })
    expect(odds).toEqual([percent, 40])
  })

  test('a modifier to casting counts in an attack', () => {
    const { table, cast } = seat('d20', {}, { kind: 'none' })
    table.do('character.affect', { characters: ['moss'], text: '-2 to casting until dawn' })
    expect(cast('ray', [{ character: 'ghoul' }], { dice: [3, 15], bonusDice: 1 }).total).toBe(17)
  })

  test('a player throws the attack’s dice from their seat', async () => {
    const room = new Room([
      { type: 'homebrew.keep', id: 'game', game: { ...game, roll: { kind: 'none' } } },
      sorcerer('moss', 'game', {}, { role: 'player' }),
      imp,
    ])
    const phone = room.sit('moss')
    await phone.call('propose', { Spell: ['Ray'], 'Aimed at': ['Imp'] })
    room.answer('accept')
    const { id, terms } = (await phone.view()).proposal
    expect(terms.dice.roll).toBe('1d20')
    await phone.call('roll', id, '12')
    expect((await phone.view()).proposal.result).toMatchObject({ verdict: 'Miss', roll: { total: '16' } })
  })
})

test('the desk says of a lasting spell with no effect that it is only timed', () => {
  const { table } = seat()
  const isOnlyTimed = (working: string) => table.ask('homebrew.desk', { sorcerer: 'moss', working }).terms.onlyTimed
  expect(['bless', 'rime', 'dart'].map(isOnlyTimed)).toEqual([true, false, false])
})

test('a modifier to a number counts in a cast only if its roll uses that number', () => {
  const totals = ['1d20 + wits', '1d20'].map((dice) => {
    const { table, cast } = seat('d20', {}, { ...game.roll, dice })
    table.do('character.affect', { characters: ['moss'], text: '-1 to Wits until dawn' })
    return cast('dart', []).total
  })
  expect(totals).toEqual([16, 15])
})
