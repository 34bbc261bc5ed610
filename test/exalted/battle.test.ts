import { describe, expect, test } from 'vitest'
import { exalted } from '../../src/systems/exalted'
import { asha } from '../secret-fire/company'
import { Table } from '../support/table'
import { Circle } from './circle'
import { exalt, hiddenNpc, openNpc } from './exalts'

const add = (table: Circle, name: string, fields: object) =>
  table.do('exalted.add-combatant', { id: name.toLowerCase(), name, pool: 8, ...fields })

describe('the tick track', () => {
  test('the best opening roll is the reaction count; nobody waits over 6 ticks, and a botch waits 6', () => {
    const table = new Circle()
    add(table, 'Oaf', { dice: 'botch' })
    expect(table.ilse('join', { dice: '3' }).tick).toBe(0)
    expect(table.order).toEqual(['Ilse 0', 'Oaf 6'])
    add(table, 'Guard', { dice: '0' })
    add(table, 'Duelist', { dice: '8' })
    expect(table.order).toEqual(['Duelist 0', 'Ilse 5', 'Oaf 6', 'Guard 6'])
    expect(table.battle.reaction).toBe(8)
  })

  test('until someone acts, the count follows whoever leaves, is hidden or is revealed', () => {
    const table = new Circle()
    table.ilse('join', { dice: '3' })
    add(table, 'Hawk', { dice: '8' })
    add(table, 'Eel', { dice: '6', hidden: true })
    const after = (verb: string, fields: object) => (table.do(`exalted.${verb}`, fields), table.battle.reaction)
    expect(after('leave', { combatant: 'hawk' })).toBe(3)
    expect(table.her.tick).toBe(0)
    expect(after('edit-combatant', { combatant: 'eel', hidden: false })).toBe(6)
    expect(after('edit-combatant', { combatant: 'eel', hidden: true })).toBe(3)
    table.do('exalted.act', { combatant: 'ilse' })
    expect(after('leave', { combatant: 'ilse' })).toBe(3)
  })

  test('combatants are characters: a name finds one who is not fighting, and never one who is hidden', () => {
    const table = new Circle({}, { type: 'character.add', id: 'vesh', name: 'Vesh' })
    const named = (name: string) => table.do('exalted.add-combatant', { name }).id
    const [first, second] = [named('Thug'), named('Thug')]
    expect(second).not.toBe(first)
    expect(named('Vesh')).not.toBe('vesh')
    table.do('exalted.end-battle')
    expect(named('thug')).toBe(first)
    table.do('exalted.add-combatant', { character: 'vesh', tick: 9 })
    table.do('character.edit', { character: 'vesh', name: 'Captain Vesh' })
    expect(table.battle.places.at(-1)).toMatchObject({ id: 'vesh', name: 'Captain Vesh', hidden: true })
  })

  test('a foe with health or a count is new and numbered, and a name that finds one renames nobody', () => {
    const table = new Circle({}, { type: 'character.add', id: 'brann', name: 'Brann', role: 'player' })
    const join = (name: string, fields = {}) => {
      const { id } = table.do('exalted.add-combatant', { name, tick: 1, ...fields })
      return table.view.characters.find((one) => one.id === id)
    }
    expect(join('brann')).toMatchObject({ id: 'brann', name: 'Brann' })
    join('Thug', { hidden: true })
    expect([join('Thug').name, join('Thug', { count: 1 }).name]).toEqual(['Thug', 'Thug 2'])
    const wolves = join('Wolves', { health: 5, count: 3 })
    expect(wolves).toMatchObject({ count: 3, health: { current: 15, max: 15 }, hidden: false })
    table.do('character.wound', { characters: [wolves.id], amount: 15 })
    table.do('exalted.end-battle')
    expect(join('Wolves', { health: 5 })).toMatchObject({ name: 'Wolves 2', health: { current: 5 } })
  })

  test('rejoining counts from the blow, though it is yet to be played on the track', () => {
    const rejoins = (fields: object) => {
      const table = new Circle().fightingFrom(0)
      add(table, 'Thug', { tick: 4 })
      table.ilse('shape', { spell: 'lion' })
      table.ilse('distract', { dice: '0', ...fields })
      return table.ilse('join', { dice: '4' }).tick
    }
    expect([rejoins({}), rejoins({ tick: 2 })]).toEqual([5, 3])
  })

  test('shaping while Join Battle is owed warns, and waiving it puts her back in the order', () => {
    const table = new Circle().fightingFrom(2)
    table.ilse('shape', { spell: 'needles' })
    table.ilse('interrupt')
    expect(table.her.rejoining).toBe(true)
    expect(table.ilse('shape', { spell: 'needles' }).warnings).toEqual(['Ilse owes Join Battle, and acts without it.'])
    table.do('undo')
    table.do('owed.waive', { owed: table.owed[0].id })
    expect(table.her).toMatchObject({ rejoining: false, tick: 2 })
  })

  test('a latecomer and a Cast both use the original count', () => {
    const table = new Circle().fightingFrom(2)
    table.ilse('shape', { spell: 'needles' })
    expect(add(table, 'Hawk', { dice: '9' }).tick).toBe(2)
    expect(add(table, 'Ox', { dice: '1' }).tick).toBe(6)
    expect(table.ilse('cast', { dice: '4' })).toMatchObject({
      tick: 8,
      warnings: ['Ilse acts on tick 7, ahead of Hawk and Ox.'],
    })
  })

  test('others act at their Speed, and one who waited acts on the current tick', () => {
    const table = new Circle().fightingFrom(0)
    add(table, 'Thug', { speed: 4, tick: 2 })
    expect(table.do('exalted.next-tick').tick).toBe(2)
    expect(table.do('exalted.act', { combatant: 'thug' }).tick).toBe(6)
    expect(table.ilse('shape', { spell: 'needles' }).tick).toBe(7)
    table.do('exalted.edit-combatant', { combatant: 'thug', tick: 9, name: 'Boss' })
    expect(table.order).toEqual(['Ilse 7', 'Boss 9'])
  })

  test('one command rolls for everyone whom the players know', () => {
    const table = new Circle({}, openNpc('quill'), hiddenNpc('nul'))
    table.rolling(7, 2, 2, 2, 2, 10, 10, 2, 2, 2).do('exalted.join-all')
    expect(table.order).toEqual(['Quill 0', 'Ilse 3'])
  })

  test('the battle ends with the scene, and takes what it was owed; a removed sorcerer leaves it', () => {
    const table = new Circle({}, exalt('teo')).fightingFrom(0)
    table.do('exalted.join', { sorcerer: 'teo' })
    table.do('sorcerer.remove', { sorcerer: 'teo' })
    expect(table.order).toEqual(['Ilse 0'])
    table.ilse('shape', { spell: 'lion' })
    table.ilse('interrupt')
    expect(table.tray).toEqual(['Join Battle'])
    table.do('scene.end')
    expect([table.battle, table.tray, table.state.fight]).toEqual([null, [], null])
  })

  test('a combatant cannot take a sorcerer’s id', () => {
    expect(new Circle().refusal('exalted.add-combatant', { id: 'ilse', name: 'Twin' }).code).toBe('taken')
  })
})

describe('the one fight', () => {
  test('the next turn shapes again, and stops at a Cast, which needs the GM', () => {
    const table = new Circle().fightingFrom(0)
    table.ilse('shape', { spell: 'lion' })
    table.do('fight.next')
    table.do('fight.next')
    expect(table.view.fight).toMatchObject({ active: 'ilse', ticks: { tick: 10 }, places: [{ note: 'Cast' }] })
    expect(table.refusal('fight.next').message).toContain('turn to Cast')
  })

  test('outlasts the moving of the clock', () => {
    expect(new Circle().fightingFrom(2).skip('5 min').order).toEqual(['Ilse 2'])
  })

  test('goes by ticks whoever joins first, where every sorcerer is an Exalt', () => {
    const table = new Circle()
    table.do('fight.add', { text: '2 wolves 5 init 3', apart: true, hidden: false })
    expect(table.view.fight).toMatchObject({ by: 'ticks', ticks: { reaction: 3 }, places: [{ tick: 0 }, { tick: 0 }] })
    const mixed = new Circle({}, asha)
    mixed.do('fight.add', { text: 'wolf 5 init 3' })
    expect(mixed.view.fight.by).toBe('rounds')
  })

  test('by rounds takes the successes of Join Battle as initiative', () => {
    const table = new Circle({}, { type: 'character.add', id: 'brann', name: 'Brann', role: 'player' })
    table.do('fight.begin', { by: 'rounds' })
    table.do('fight.join', { character: 'brann', initiative: 2 })
    table.ilse('join', { dice: '3' })
    add(table, 'Thug', { dice: '1' })
    expect(table.view.fight).toMatchObject({ by: 'rounds', order: ['ilse', 'brann', 'thug'] })
  })
})

describe('a wound', () => {
  const wounded = (...wounds: object[]) => {
    const table = new Circle()
    table.do('character.wound', { characters: ['ilse'], amount: 1 })
    table.ilse('shape', { spell: 'lion' })
    for (const wound of wounds) table.do('character.wound', { characters: ['ilse'], ...wound })
    return table
  }

  test('to one who is shaping owes the distraction roll, against the levels lost', () => {
    const table = wounded({ amount: 2 }, { amount: 3 })
    expect(table.view.owed.map(({ reason }) => reason)).toEqual(['2 health levels lost', '3 health levels lost'])
    expect(table.ilse('distract', { dice: '3' })).toMatchObject({ succeeded: true, total: 1 })
    expect(table.ilse('shape').warnings).toEqual([expect.stringContaining('without rolling')])
    expect(table.ilse('distract', { dice: '3' }).succeeded).toBe(false)
    expect(table.tray).toEqual(['Join Battle'])
  })

  test('that is secret has a secret roll', () => {
    const table = wounded({ amount: 2, visibility: 'gm' })
    const before = table.told
    table.ilse('distract', { dice: '5' })
    expect(table.told).toBe(before)
  })

  test('owes nothing once the shaping is struck, until that is lifted', () => {
    const table = wounded({ amount: 2 })
    const entry = table.entries.at(-2).id
    table.do('journal.strike', { entry })
    expect(table.tray).toEqual([])
    table.do('journal.lift', { entry })
    expect(table.tray).toEqual(['Distraction'])
  })
})

describe('what players see', () => {
  test('that shaping happens, and the spell only once it is Cast', () => {
    const table = new Circle().fightingFrom(3)
    table.ilse('shape', { spell: 'lion' })
    table.ilse('distract', { dice: '2' })
    expect(table.players.sorcerers[0].doing).toBe('Shaping sorcery · 1 of 2 · DV −3')
    expect(table.players.fight).toMatchObject({
      title: 'Tick 3',
      order: [{ name: 'Ilse', note: 'On 8 · Cast on 13', now: false }],
    })
    table.ilse('shape')
    expect(table.told).not.toContain('Furnace Lion')
    table.ilse('cast')
    expect(table.players.spotlight.verdict).toBe('Furnace Lion')
  })

  test('a rite, but never its name, even when it is lost', () => {
    const table = new Circle()
    table.ilse('shape', { spell: 'seal', id: 'rite' })
    expect(table.players.sorcerers[0].workings[0].title).toBe('Shaping sorcery')
    table.skip('2 hours').do('timer.end', { timer: 'rite' })
    expect(table.told).not.toContain('Seventh Seal')
  })

  test('the same of two NPCs whose numbers all differ', () => {
    const told = (sheet: object, motes: number, dice: string, levels: number) => {
      const table = new Circle({}, openNpc('widow', sheet)).fightingFrom(0)
      const widow = (verb: string, fields: object) => table.do(`exalted.${verb}`, { sorcerer: 'widow', ...fields })
      // The best opening roll is the reaction count, which moves everyone. She comes late.
      table.do('exalted.act', { combatant: 'ilse' })
      widow('join', { dice })
      widow('shape', { spell: { name: 'Tide', circle: levels ? 'void' : 'labyrinth', motes } })
      widow('distract', { dice, levels })
      const meanwhile = table.told
      widow('distract', { dice: 'botch' })
      widow('botch', { outcome: 'burn' })
      return meanwhile + table.told
    }
    expect(told({ essence: 2, wits: 5 }, 10, '5', 0)).toBe(told({ essence: 6, personal: 90 }, 60, '7', 2))
  })

  test('nothing of a hidden combatant, however well they roll', () => {
    const table = new Circle({}, hiddenNpc('nul'))
    const unchanged = (...commands: [string, object][]) => {
      const before = table.told
      for (const [verb, fields] of commands) table.do(`exalted.${verb}`, fields)
      expect(table.told).toBe(before)
    }
    unchanged(['join', { sorcerer: 'nul', dice: '9' }], ['shape', { sorcerer: 'nul', spell: 'sky' }])
    expect(table.ilse('join', { dice: '1' }).tick).toBe(0)
    unchanged(['add-combatant', { id: 'eel', name: 'Eel', hidden: true, speed: 2, dice: '6' }])
    unchanged(['act', { combatant: 'eel' }], ['shape', { sorcerer: 'nul' }])
    expect(add(table, 'Guard', { dice: '4' }).tick).toBe(0)
    table.do('exalted.act', { combatant: 'guard' })
    expect(table.order).toEqual(['Eel 2', 'Ilse 3', 'Guard 5', 'Nul 10'])
    expect(table.do('exalted.next-tick').tick).toBe(3)
    expect(table.do('exalted.act', { combatant: 'eel' }).tick).toBe(4)
  })

  test('only the effect of an effect-only spell, and nothing of its shaping', () => {
    const table = new Circle({}, openNpc('widow'))
    const before = table.told
    table.do('exalted.shape', { sorcerer: 'widow', spell: 'mantle', visibility: 'effect', effect: 'Fog rolls in' })
    expect(table.told).toBe(before)
    table.do('exalted.cast', { sorcerer: 'widow' })
    expect(table.players.effects).toMatchObject([{ title: 'Fog rolls in' }])
    expect(table.told).not.toContain('Dawn Mantle')
  })
})

test('the demo plays with no refusal or warning, and stops in mid-battle', () => {
  const table = new Table()
  const warnings = exalted.demo.commands.flatMap(({ type, ...fields }) => table.do(type, fields).warnings)
  expect(warnings).toEqual([])
  expect(table.view.boards.exalted).toMatchObject({ tick: 5, reaction: 5 })
  expect(table.view.owed.map(({ who, label }) => `${who}: ${label}`)).toEqual(['Teodar: Join Battle'])
  expect(JSON.stringify(table.players) + table.log({ audience: 'players' })).not.toMatch(/Nul|Unwinding|Noon Furnace/)
  table.do('prep.play', { prep: 'wardens' })
  expect(table.view.boards.exalted.places.filter(({ name }) => name.startsWith('Brass sentinel'))).toHaveLength(2)
})

test('a benched sorcerer leaves the order of play', () => {
  const table = new Circle().fightingFrom(3)
  table.do('sorcerer.edit', { sorcerer: 'ilse', benched: true })
  expect(table.order).toEqual([])
  expect(table.players.fight).toBeNull()
})

describe('a strike and the track', () => {
  const spell = { name: 'Flame', motes: 5 }
  const shaped = (fields = {}) => {
    const table = new Circle().fightingFrom(2)
    table.ilse('shape', { spell, ...fields })
    return { table, entry: table.entries.at(-1).id }
  }

  test('the sorcerer is back on the tick that they had, until it is lifted', () => {
    const { table, entry } = shaped()
    table.ilse('cast', { dice: '2' })
    expect(table.her.tick).toBe(10)
    expect(table.restart().do('journal.strike', { entry }).changes).toContain('Ilse next acts on tick 2.')
    expect([table.her.tick, table.players.fight.order[0].note]).toEqual([2, 'On 2'])
    table.do('journal.lift', { entry })
    expect(table.her.tick).toBe(10)
  })

  test('one who lost the spell, and their place with it, is back in the order', () => {
    const { table, entry } = shaped()
    table.ilse('distract', { dice: '0' })
    expect(table.her.tick).toBe(null)
    table.do('journal.strike', { entry })
    expect([table.her.tick, table.tray]).toEqual([2, []])
  })

  test('one who has acted since stays where they are', () => {
    const { table, entry } = shaped()
    table.ilse('cast', { dice: '2' })
    table.do('exalted.act', { combatant: 'ilse' })
    table.do('journal.strike', { entry })
    expect(table.her.tick).toBe(15)
  })

  test('a struck Join Battle gives no place, and sets no reaction count', () => {
    const table = new Circle()
    table.ilse('join', { dice: '=4' })
    table.do('journal.strike', { entry: table.entries.at(-1).id })
    expect([table.her.tick, table.battle.reaction]).toEqual([null, 0])
  })

  test.each(['secret', 'withheld'])('a strike of a %s action changes nothing for the players', (how) => {
    const { table, entry } = shaped(how === 'secret' ? { visibility: 'gm' } : {})
    if (how === 'withheld') table.do('journal.reveal', { entries: [entry], visibility: 'gm' })
    const { fight } = table.players
    table.do('journal.strike', { entry })
    expect([table.her.tick, table.players.fight]).toEqual([2, fight])
  })

  test('players see them go back though they have since acted in secret', () => {
    const { table, entry } = shaped()
    table.ilse('cast', { dice: '2' })
    table.ilse('shape', { spell, visibility: 'gm' })
    table.do('journal.strike', { entry })
    expect([table.her.tick, table.players.fight.order[0].note]).toEqual([15, 'On 2'])
  })
})
