import { describe, expect, test } from 'vitest'
import { Circle } from './circle'
import { exalt, hiddenNpc, openNpc } from './exalts'

const withhold = (table: Circle, id: number) => table.do('journal.reveal', { entries: [id], visibility: 'gm' })
const TRIALS = ['humility', 'tutelage', 'journey', 'fear', 'sacrifice']

describe('a secret shaping', () => {
  test.each([
    ['distract', { dice: 'botch' }],
    ['interrupt', {}],
  ])('lost by %s rejoins battle in secret', (verb, fields) => {
    const table = new Circle().fightingFrom(0)
    const joins = () => table.log().match(/joins battle/g).length
    table.ilse('shape', { spell: 'lion', visibility: 'gm' })
    table.ilse(verb, fields)
    table.ilse('join', { dice: '2' })
    expect([joins(), table.view.journal[0].visibility]).toEqual([1, 'gm'])
  })

  describe('in a battle', () => {
    const battle = () => {
      const table = new Circle({}, openNpc('widow')).fightingFrom(2)
      table.do('exalted.add-combatant', { id: 'thug', name: 'Thug', tick: 30 })
      table.do('exalted.join', { sorcerer: 'widow', dice: '=4' })
      return table
    }
    const order = (table: Circle) => JSON.stringify(table.players.fight)

    test.each(['ilse', 'widow'])('by %s moves neither their public place nor the public tick', (sorcerer) => {
      const table = battle()
      table.do('exalted.leave', { combatant: sorcerer === 'ilse' ? 'widow' : 'ilse' })
      const before = order(table)
      for (const [verb, fields] of [
        ['shape', { spell: 'lion', visibility: 'gm' }],
        ['shape', {}],
        ['cast', { dice: '2' }],
        ['shape', { spell: 'needles', visibility: 'effect', effect: 'Rain' }],
        ['distract', { dice: '0' }],
        ['join', { dice: '1' }],
      ] as const) {
        table.do(`exalted.${verb}`, { sorcerer, ...fields })
        expect(order(table), verb).toBe(before)
      }
      expect(table.battle.tick).toBeGreaterThan(10)
    })

    test('stops the tick for the GM alone, and a public action shows where she is', () => {
      const table = battle()
      table.ilse('shape', { spell: 'needles', visibility: 'gm' })
      const ticks = [1, 2].map(() => [table.do('exalted.next-tick').tick, table.players.fight.title])
      expect(ticks).toEqual([
        [3, 'Tick 3'],
        [7, 'Tick 3'],
      ])
      table.ilse('cast', { dice: '3', visibility: 'public' })
      expect(table.players.fight).toMatchObject({ title: 'Tick 7', order: [{}, { name: 'Ilse', note: 'On 9' }, {}] })
    })

    test('keeps the turn that it took when it is withheld', () => {
      const table = battle()
      const before = order(table)
      table.ilse('shape', { spell: 'lion' })
      const [{ id }, after] = [table.entries.at(-1), order(table)]
      withhold(table, id)
      expect(order(table)).toBe(after.replace(/ · Cast( on \d+)?/, ''))
      table.do('journal.reveal', { entries: [id] })
      expect([order(table), after === before]).toEqual([after, false])
    })
  })

  test('is still secret after a distraction, on the desk and when it is Cast', () => {
    const table = new Circle()
    table.ilse('shape', { spell: 'needles', visibility: 'gm' })
    table.ilse('distract', { dice: '3' })
    expect(table.ask('exalted.desk', { sorcerer: 'ilse' }).shaping.visibility).toBe('gm')
    expect(table.refuses('stakes').code).toBe('hidden')
    table.ilse('cast')
    expect(table.told).not.toMatch(/shap|distract|Needles/i)
  })

  test('may be chosen on a later action, and holds from there', () => {
    const table = new Circle()
    table.ilse('shape', { spell: 'lion' })
    table.ilse('shape', { visibility: 'effect', effect: 'A roar' })
    table.ilse('cast')
    expect(table.log()).toContain('A roar')
    expect(table.told).not.toMatch(/goes on|Furnace/)
  })

  test('takes its stakes and its botch with it when it is withheld, and brings them back', () => {
    const table = new Circle()
    table.ilse('shape', { spell: 'lion' })
    const { id } = table.entries.at(-1)
    table.ilse('stakes')
    withhold(table, id)
    expect(table.players.stakes).toBeNull()
    table.ilse('distract', { dice: 'botch' })
    table.ilse('botch', { outcome: 'awry', text: 'A kitten' })
    expect(table.told).not.toContain('kitten')
    table.do('journal.reveal', { entries: [id] })
    expect(table.players.spotlight).toMatchObject({ verdict: 'The spell goes awry', note: 'A kitten' })
  })

  test('is what a rite becomes once its timer is hidden', () => {
    const table = new Circle()
    table.ilse('shape', { spell: 'seal', id: 'rite' })
    table.do('timer.edit', { timer: 'rite', visibility: 'gm' })
    table.skip('2 hours').ilse('cast')
    expect(table.told).not.toContain('Seventh Seal')
  })
})

test('a secret trial opens its circle for the GM alone, until it is revealed', () => {
  const table = new Circle({ sorcery: 0, necromancy: 0 })
  const before = table.told
  for (const trial of TRIALS) table.ilse('trial', { art: 'necromancy', trial, visibility: 'gm' })
  const { id } = table.entries.at(-1)
  table.do('sorcerer.edit', { sorcerer: 'ilse', sheet: { wits: 4 } })
  expect([table.her.necromancy, table.told]).toEqual([1, before])
  table.do('journal.reveal', { entries: [id] })
  expect(table.players.sorcerers[0]).toMatchObject({ line: 'Shadowlands', emblem: 'skull' })
})

test('withholding the start of a project withholds its research and its end', () => {
  const table = new Circle()
  table.ilse('invent', { id: 'l', spell: { name: 'Lantern', motes: 5 }, notes: 90 })
  const { id } = table.entries.at(-1)
  expect(table.ilse('research', { project: 'l', dice: '4' }).finished).toBe(true)
  withhold(table, id)
  expect(table.told).not.toContain('Lantern')
})

test('a combatant who is hidden again leaves the display and the log', () => {
  const table = new Circle()
  table.do('exalted.add-combatant', { id: 'eel', name: 'Eel', dice: '2' })
  expect(table.players.spotlight.caption).toBe('Eel')
  table.do('exalted.edit-combatant', { combatant: 'eel', hidden: true })
  expect(table.told).not.toContain('Eel')
})

describe('a target', () => {
  const played = (fields: object) => {
    const table = new Circle({}, hiddenNpc('nul'), openNpc('quill'), exalt('teo'))
    table.ilse('shape', { spell: 'mantle' })
    table.ilse('cast', { lasts: { kind: 'scene' }, ...fields })
    return table
  }

  test.each([
    [{ targets: ['nul'] }, {}],
    [{ target: 'nul' }, {}],
    [{ targets: ['nul', 'quill'] }, { targets: ['quill'] }],
  ])('who is hidden leaves no trace: %j reads as %j', (aim, seeming) => {
    const [lurking, alone] = [played(aim), played(seeming)]
    expect(lurking.told).toBe(alone.told)
    for (const table of [lurking, alone]) table.do('scene.end')
    expect(lurking.told).toBe(alone.told)
  })

  test('is a character where the name is somebody’s, and so follows a rename', () => {
    const table = played({ target: 'quill', targets: ['teo'] })
    table.do('character.edit', { character: 'quill', name: 'The Abbot' })
    expect(table.log()).toContain('Ilse Casts “Dawn Mantle” on Teo and The Abbot.')
    expect(played({ target: 'the gate' }).log()).toContain('on the gate.')
  })
})
