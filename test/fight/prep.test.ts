import { describe, expect, test } from 'vitest'
import { ALL_MOVES } from '../support/random-play'
import { Pick } from '../support/moves'
import { Table } from '../support/table'
import { Melee } from './melee'

describe('a clock', () => {
  test('fills as each round ends, and stops when it is full', () => {
    const table = new Melee({ a: 1 })
    table.do('progress.add', { name: 'The guards come', segments: 2, perRound: 1, visibility: 'public' })
    const filled = Array.from({ length: 4 }, () => table.turns() && table.players.clocks[0].filled)
    expect(filled).toEqual([0, 1, 2, 2])
    expect(table.log().match(/comes to pass/g)).toHaveLength(1)
  })

  test('is hidden until it is shown, and its past stays hidden', () => {
    const table = new Table()
    const { id: clock } = table.do('progress.add', { name: 'The traitor strikes' })
    table.do('progress.fill', { clock, by: 3 })
    expect(table.allPlayersKnow).toEqual(new Table().allPlayersKnow)
    table.do('progress.edit', { clock, name: 'Something stirs', visibility: 'public' })
    expect(table.players.clocks).toEqual([{ name: 'Something stirs', segments: 4, filled: 3 }])
    expect(table.log()).not.toContain('traitor')
    table.do('display.set', { frozen: true })
    table.do('progress.edit', { clock, visibility: 'gm' })
    expect(table.players.clocks).toEqual([])
  })
})

describe('prep', () => {
  function prepared() {
    const table = new Melee().enter('brann', { initiative: 9 }, { role: 'player' })
    table.do('character.wound', { characters: ['brann'], amount: 4 })
    table.turns()
    const before = [table.allPlayersKnow, table.log({ audience: 'gm' }), { ...table.view, undo: null }]
    table.do('prep.foe', { id: 'ghoul', name: 'Ghoul', health: 8, initiative: 5, workings: [{ title: 'Grave chill' }] })
    table.do('prep.encounter', {
      id: 'crypt',
      name: 'The crypt',
      foes: [
        { foe: 'ghoul', copies: 2 },
        { name: 'Rats', count: 6, health: 1, hidden: false },
      ],
      clocks: [{ name: 'The lid slides' }],
      notes: [{ text: 'The air is foul', visibility: 'public' }],
    })
    return { table, before }
  }

  test('is in no log, search or view but its own', () => {
    const { table, before } = prepared()
    expect([table.allPlayersKnow, table.log({ audience: 'gm' }), { ...table.view, undo: null }]).toEqual(before)
    expect(table.ask('journal', { text: 'Ghoul' })).toEqual([])
    expect(table.restart().ask('prep')).toMatchObject([{ id: 'crypt' }])
    expect(table.ask('foes')).toEqual([{ id: 'ghoul', name: 'Ghoul', system: null }])
  })

  test('put in play, it joins the party as they are, in one undo step', () => {
    const { table } = prepared()
    const { state } = table
    const { ids } = table.do('prep.play', { prep: 'crypt' })
    expect([table.health('brann'), table.now, table.turns()]).toEqual([6, '1brann', `1${ids[0]}+${ids[1]}`])
    expect([table.running, table.view.clocks.length]).toEqual([['Grave chill', 'Grave chill'], 1])
    expect(table.log()).toContain('The air is foul')
    expect(table.allPlayersKnow.join()).not.toMatch(/Ghoul|chill|lid slides|crypt/)
    table.do('undo')
    table.do('undo')
    expect(table.state).toEqual(state)
  })

  test('makes fresh copies each time', () => {
    const { table } = prepared()
    table.do('character.wound', { characters: table.do('prep.play', { prep: 'ghoul' }).ids, amount: 5 })
    table.do('prep.play', { prep: 'ghoul' })
    expect(table.view.characters.slice(1).map(({ name, health }) => [name, health!.current])).toEqual([
      ['Ghoul', 3],
      ['Ghoul 2', 8],
    ])
  })

  test('refuses at once what could not be played', () => {
    const { table } = prepared()
    expect(table.refusal('prep.remove', { prep: 'ghoul' })?.message).toContain('“The crypt”')
    expect(table.refusal('prep.foe', { name: 'Imp', health: 'lots' })?.message).toContain('"health"')
    expect(table.refusal('prep.encounter', { name: 'Den', foes: [{ foe: 'imp' }] })?.code).toBe('not-found')
    expect(table.refusal('prep.encounter', { name: 'Den', casts: [{ type: 'undo' }] })?.message).toContain('"casts"')
  })

  test.each(ALL_MOVES)('keeps a $system sorcerer as a foe, with a cast in readiness', ({ system, sheet, move }) => {
    const pick = new Pick(1)
    const table = new Table([
      { type: 'sorcerer.add', id: 'model', name: 'Witch', role: 'npc', system, sheet: sheet(pick) },
    ])
    table.do('prep.copy', { id: 'witch', character: 'model' })
    const { kind, portrait, ...witch } = table.ask('prepared', { prep: 'witch' })
    const casts = () => table.entries.filter((entry) => entry.system === system && entry.character !== 'model')
    for (let tries = 0; tries < 60 && casts().length === 0; tries++) {
      const { sorcerer, ...cast } = move(table.view, table.sorcerer('model'), pick, true)
      if (!table.refusal('prep.foe', { ...witch, casts: [cast] })) table.refusal('prep.play', { prep: 'witch' })
    }
    expect(table.sorcerer(casts()[0].character!)).toMatchObject({ system, hidden: true })
  })
})

test.each([0, '0'])('a foe with health %j is refused', (health) => {
  const message = '"health" must be at least 1, or left out.'
  expect(new Table().refusal('prep.foe', { name: 'Shade', health })?.message).toBe(message)
  expect(new Table().refusal('prep.encounter', { name: 'Crypt', foes: [{ name: 'Shade', health }] })?.message).toBe(
    message,
  )
})

describe('saved foes', () => {
  const stats = { numbers: { AC: 13, Dexterity: 2 }, attacks: [{ name: 'Hook', bonus: 4, damage: '1d6+2' }] }
  const names = ['Goblin', 'Dire Wolf', 'Harpy', 'Swarm of Rats', 'Zombie', 'Swordsman', 'Manes', 'Rat', 'Rats']
  const foes = names.map((name) => ({ name, health: 5, stats }))
  const stocked = () => new Table([{ type: 'prep.import', foes }])
  const added = (text: string) => {
    const table = stocked()
    table.do('fight.add', { text })
    return table.view.characters
  }

  test('are imported in one undo step, and again by name, keeping what the GM added', () => {
    const table = new Table([{ type: 'prep.foe', id: 'gob', name: 'goblin', health: 1, knownAs: 'A shape' }])
    const { ids } = table.do('prep.import', { foes })
    expect(table.do('prep.import', { foes }).ids).toEqual(ids)
    expect(table.restart().ask('foes')).toHaveLength(names.length)
    expect(table.ask('prepared', { prep: 'gob' })).toMatchObject({ health: 5, knownAs: 'A shape', stats })
    table.do('undo')
    expect(table.ask('foes')).toEqual([{ id: 'gob', name: 'goblin', system: null }])
    table.do('redo')
    expect(table.ask('foes')).toHaveLength(names.length)
  })

  test('past the limit, or with a name twice, are refused whole', () => {
    const table = stocked()
    const many = Array.from({ length: 4_995 }, (_, nth) => ({ name: `Eel ${nth}` }))
    expect(table.refusal('prep.import', { foes: many })?.message).toContain('5,000 saved foes')
    expect(table.refusal('prep.import', { foes: [{ name: 'Eel' }, { name: 'eel' }] })?.message).toContain('twice')
    expect(table.ask('foes')).toHaveLength(names.length)
  })

  test.each([
    ['3 goblins', 'Goblin'],
    ['3 dire wolves', 'Dire Wolf'],
    ['3 harpies', 'Harpy'],
    ['3 swarms of rats', 'Swarm of Rats'],
    ['zombies x3', 'Zombie'],
    ['3 swordsmen', 'Swordsman'],
    ['3 rats', 'Rats'],
  ])('%s in the fight’s line is the saved %s', (text, name) => {
    expect(added(text)).toMatchObject([{ name, count: 3, health: { max: 15 }, hidden: true, stats }])
  })

  test.each([
    ['4 goblins 7 AC 15', 'Goblin', 28, { AC: 15, Dexterity: 2 }],
    ['2 men 7 init 3 ac15', 'men', 14, { AC: 15 }],
    ['Ghoul: HP 8, AC 12', 'Ghoul', 8, { AC: 12 }],
    ['thug def -1 prot d6-2 hp 6', 'thug', 6, { Defense: -1, Protection: 'd6-2' }],
    ['Animated Armor 33', 'Animated Armor', 33, {}],
    ['"Unit AC 4" 9', 'Unit AC 4', 9, {}],
  ])('the line reads %s', (text, name, max, numbers) => {
    expect(added(text).map((one) => [one.name, one.health?.max, one.stats?.numbers])).toEqual([[name, max, numbers]])
  })

  test.each([
    'goblin 7 AC',
    'goblin AC',
    'goblin 7 AC 15 AC 12',
    'goblin 7 AC 15x',
    'goblin 7 AC 15 STR 2',
    'imp AC 99999',
  ])('the line refuses %s', (text) => expect(stocked().refusal('fight.add', { text })?.message).toContain('"text'))
})
