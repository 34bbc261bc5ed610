import { describe, expect, test } from 'vitest'
import { sum, sumWords } from '../../src/core/dice/sum'
import { playerView } from '../../src/core/display/player-view'
import { land } from '../../src/core/effects/landing'
import { lastingTerms } from '../../src/core/effects/modifiers'
import { command } from '../../src/core/game/action'
import { record } from '../../src/core/journal/record'
import { sessionChapter } from '../../src/core/logs/session-log'
import { play } from '../../src/core/play'
import { project } from '../../src/core/secrecy/project'
import { readTables } from '../../src/formats/tables'
import { Table } from '../support/table'
import { Melee } from './melee'

const party = () => new Melee({ ghoul: 5, x: 1 }).enter('brann', { initiative: 9 }, { role: 'player' })

describe('health', () => {
  test('may go below zero, and healing stops at the most', () => {
    const table = party()
    const { told } = table.do('character.wound', { characters: ['brann', 'ghoul', 'brann'], amount: 12 })
    expect([told, table.health('brann')]).toEqual([['Brann and ghoul are down.'], -2])
    table.do('character.heal', { characters: ['brann'], amount: 99 })
    expect(table.health('brann')).toBe(10)
  })

  test('players get numbers for their own side, and words for a foe only if the GM allows', () => {
    const table = party().enter('dog', {}, { side: 'party' })
    table.do('character.wound', { characters: ['brann', 'ghoul', 'dog', 'x'], amount: 3 })
    const hurt = { health: { current: 7, max: 10 }, healthWord: 'hurt' }
    expect(table.players).toMatchObject({
      party: [hurt],
      npcs: [hurt, { name: 'ghoul', health: null, healthWord: null }],
    })
    expect(table.log()).toContain('Brann, ghoul and dog are wounded.\n> brann −3 (7 of 10)\n')
    table.do('character.edit', { character: 'ghoul', healthShown: true })
    expect(table.players.npcs[1]).toMatchObject({ health: null, healthWord: 'hurt' })
  })

  test('a mob thins as it is wounded', () => {
    const table = new Table()
    const { ids } = table.do('fight.add', { text: '4 guards 6', hidden: false })
    table.do('character.wound', { characters: ids, amount: 7 })
    table.do('character.wound', { characters: ids, amount: 2, each: true })
    expect(table.view.characters).toMatchObject([{ count: 4, standing: 2, health: { current: 11, max: 24 } }])
    table.do('character.edit', { character: ids[0], count: 5 })
    expect(table.players.npcs).toMatchObject([{ name: 'guards', count: 3 }])
  })

  test('a fallen mob is down to players, and a strike gives it back its health in the plural', () => {
    const table = new Table()
    const { ids } = table.do('fight.add', { text: '3 wolves 5 init 2', hidden: false })
    table.do('character.wound', { characters: ids, amount: 15 })
    expect(table.players.fight.order).toMatchObject([{ name: 'wolves', count: null, healthWord: 'down', health: null }])
    const entry = table.entries.find(({ fact }) => fact.type === 'health')!.id
    expect(table.do('journal.strike', { entry }).changes).toContain('Wolves have 15 of 15 health, not 0.')
  })

  test('a mob takes plural verbs', () => {
    const table = new Table()
    const { ids } = table.do('fight.add', { text: '4 guards 6 init 3', hidden: false })
    table.do('character.wound', { characters: ids, amount: 24 })
    table.do('fight.leave', { character: ids[0] })
    expect(table.log()).toMatch(/Guards join the fight[^]*Guards are down[^]*Guards leave the fight/)
  })

  test('a condition shows on its bearer, and goes with them', () => {
    const table = party()
    table.do('character.condition', { characters: ['ghoul', 'x'], title: 'Prone' })
    expect(table.players).toMatchObject({ npcs: [{ conditions: [{ title: 'Prone' }] }], effects: [] })
    table.do('character.remove', { character: 'ghoul' })
    expect(table.view.timers).toMatchObject([{ on: ['x'] }])
  })
})

describe('adding in one line', () => {
  const added = (text: string, more = {}) => {
    const table = new Table().rolling(3, 4)
    table.do('fight.add', { text, ...more })
    const { characters, fight } = table.view
    return characters.map(({ id, name, count, health }) => [
      count,
      name,
      health?.max,
      fight?.places.find((one) => one.id === id)?.initiative,
    ])
  }

  test.each([
    ['Old Tom', [1, 'Old Tom', undefined, undefined]],
    ['4x city guards 6 hp', [4, 'city guards', 24, undefined]],
    ['wolves x3 5 @ 12', [3, 'wolves', 15, 12]],
    ['Ogre 2d8 + 1 init -1', [1, 'Ogre', 8, -1]],
    ['Wolf init d20+2', [1, 'Wolf', undefined, 5]],
    ['"Unit 7, late" 9', [1, 'Unit 7, late', 9, undefined]],
  ])('%s', (text, wanted) => expect(added(text)).toEqual([wanted]))

  test('several at once, or a row for each', () => {
    expect(added('2 rats 1, cat 4', { apart: true }).map(([, name]) => name)).toEqual(['rats 1', 'rats 2', 'cat'])
  })

  test.each([
    '4',
    '4 guards 6 7',
    '0 guards',
    'guards 0',
    'guards -2',
    'guards 6 init',
    'guards 6 angry',
    'ogre 1,200',
    'cat 3; 4 4',
  ])('refuses %s', (text) => expect(new Table().refusal('fight.add', { text })?.message).toContain('"text"'))
})

describe('what an action did', () => {
  const struckBy = (table: Melee, fields: object) => {
    table.do('character.affect', { characters: ['brann', 'ghoul'], ...fields })
    return table.entries.findLast(({ fact }) => fact.type === 'affected')!.id
  }

  test('is withheld with it', () => {
    const table = party()
    const before = table.log()
    const entry = struckBy(table, { text: '3 damage; hindered for 2 rounds' })
    expect(table.log()).toContain('are wounded')
    table.do('journal.reveal', { entries: [entry], visibility: 'gm' })
    // The party's own numbers are always true.
    expect([table.log(), table.players.party[0].conditions]).toEqual([before.replace('10 of 10', '7 of 10'), []])
  })

  test('is taken back by a strike, ongoing harm too, and comes again when that is lifted', () => {
    const table = party()
    const entry = struckBy(table, { text: '3 damage; 1 damage each round for 5 rounds' })
    table.turns()
    table.do('character.heal', { characters: ['ghoul'], amount: 2 })
    const before = table.state
    expect(table.do('journal.strike', { entry }).changes).toContain('Brann has 10 of 10 health, not 6.')
    expect([table.health('ghoul'), table.running]).toEqual([10, []])
    const wound = table.entries.find(({ fact }) => fact.type === 'health')!.id
    expect(table.refusal('journal.lift', { entry: wound })?.message).toContain('struck with the action')
    table.restart().do('journal.lift', { entry })
    expect(table.state).toEqual(before)
  })
})

describe('a cast lands', () => {
  const working = { title: 'Flames', lasts: { kind: 'rounds', rounds: 2 }, harm: 1 } as const
  const landed = (targets) => {
    const cast = command('cast', 'Cast', {}, (turn) => {
      const cause = record(turn, { kind: 'note', fact: { type: 'note', text: 'Fire falls' } }).id
      land(turn, { cause, targets, damage: '2d6+1', working })
    })
    let ids = 0
    return play(party().campaign.world, cast, { type: 'cast' }, { roll: () => 3, newId: () => `t${++ids}` }).after
  }

  test('on each target in full, by half or not at all', () => {
    const { campaign } = landed([
      { character: 'brann', took: 'full' },
      { character: 'ghoul', took: 'lesser' },
      { character: 'x', took: 'none' },
    ])
    expect(['brann', 'ghoul', 'x'].map((id) => campaign.characters[id].health.current)).toEqual([3, 7, 10])
    expect(Object.values(campaign.timers).map(({ on }) => on)).toEqual([['brann'], ['ghoul']])
  })

  test.each(['full', 'none'])('on a hidden target (%s) as if they were not there', (took) => {
    const known = (targets) => {
      const world = landed(targets)
      const entries = Array.from({ length: world.history.lastId() }, (_, at) => world.history.entry(at + 1)!)
      return [
        playerView(world),
        sessionChapter({ ...world, history: { ...world.history, session: () => entries } }, 1, 'table'),
      ]
    }
    const [hidden, ghoul] = [
      { character: 'x', took },
      { character: 'ghoul', took: 'full' },
    ]
    expect(known([hidden, ghoul])).toEqual(known([ghoul]))
    expect(known([hidden])).toEqual(known([]))
  })
})

describe('a table row’s effect', () => {
  const ROW = 'Your hands shake. (effect: -1 die until dawn; +2 to price for the scene; 1 wound)'
  const rolled = (text: string, visibility = 'public') => {
    const table = party()
    const { warnings } = table.do('table.set', {
      tables: [{ id: 'costs', name: 'Costs', dice: 'd6', rows: [{ from: 1, to: 6, text }] }],
    })
    table.do('table.roll', { table: 'costs', character: 'brann', visibility })
    const terms = (...asked) => lastingTerms(table.campaign.world, 'brann', ...asked)
    return { table, warnings, terms }
  }

  test('is applied, is a named term in later sums, and ends by itself', () => {
    const { table, terms } = rolled(ROW)
    expect(table.health('brann')).toBe(9)
    expect(terms(['casting'])).toMatchObject({ dice: [{ label: 'Your hands shake', amount: -1 }], flat: [] })
    expect(terms(['price'], false)).toMatchObject({ dice: [], flat: [{ amount: 2 }] })
    table.skip('dawn')
    expect(terms(['casting']).dice).toEqual([])
  })

  test('that is secret has no name in a sum', () => {
    expect(rolled(ROW, 'gm').terms([]).dice).toMatchObject([{ label: 'GM' }])
  })

  test('that is withheld later loses its name in a sum already made', () => {
    const { table, terms } = rolled(ROW)
    const made = sum(terms([]).dice)
    const read = (viewer) =>
      sumWords(project(table.campaign.world, viewer, { readers: 'table' }, made, { owner: 'brann' })!)
    expect(read('table')).toBe('Your hands shake −1')
    table.do('journal.reveal', { entries: [table.view.timers[0].cause], visibility: 'gm' })
    expect([read('table'), read('gm')]).toEqual(['GM −1', 'Your hands shake −1'])
  })

  test.each(['[Effects: a wound] and [effect: 2 damage]', '(effect: (1+1)×1d1+1 damage)', '(effect: takes 3 damage.'])(
    'may be written as %s',
    (written) => expect(rolled(`Ouch ${written}`).table.health('brann')).toBe(7),
  )

  test('that is not understood whole does nothing, and the GM is told when the table is kept', () => {
    const { table, warnings } = rolled('Ouch (Effect: 1 wound; your hair turns white)')
    expect([table.health('brann'), warnings]).toEqual([10, [expect.stringContaining('“your hair turns white”')]])
  })

  test.each([
    ['costs.md', `| d2 | Cost |\n| - | - |\n| 1 | ${ROW} |\n| 2 | Nothing |\n`],
    ['costs.csv', `d2,Cost\n1,"${ROW}"\n2,Nothing\n`],
    ['costs.wiki', `{| class="wikitable"\n! d2 !! Cost\n|-\n| 1 || ${ROW}\n|-\n| 2 || Nothing\n|}\n`],
    ['costs.txt', `1. ${ROW}\n2. Nothing\n`],
  ])('survives import from %s', (name, text) => {
    expect(JSON.stringify(readTables(text, name))).toContain(ROW)
  })
})

test('the log tells a fight by rounds, and its story edition has no arithmetic', () => {
  const table = party()
  table.turns(4)
  table.do('journal.roll', { formula: '2d6', visibility: 'public' })
  table.do('character.wound', { characters: ['brann'], amount: 10, from: 'a claw' })
  table.do('fight.end')
  const story = table.log({ story: true })
  expect(story).toContain('Round 2**\n\nBrann is wounded by a claw. Brann is down.\n\nThe fight ends.')
  for (const numbers of ['Rolled', 'Initiative', '0 of 10'])
    expect([table.log().includes(numbers), story.includes(numbers)]).toEqual([true, false])
})
