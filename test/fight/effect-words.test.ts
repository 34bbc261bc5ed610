import { describe, expect, test } from 'vitest'
import { Melee } from './melee'

function melee() {
  const table = new Melee({ ana: 9, bo: 5, cy: 1 })
  table.turns()
  return table
}
const affect = (table, text, more = {}) => table.do('character.affect', { characters: ['bo'], text, ...more })
const timers = (table) => table.view.timers.map(({ title, left, does }) => [title, left.words, ...does].join(', '))
const wound = (table, amount, more = {}) => table.do('character.wound', { characters: ['bo'], amount, ...more })

describe('an effect in plain words', () => {
  test.each([
    ['prone', 'Prone, until broken'],
    ['turned to stone', 'Turned to stone, until broken'],
    ['stunned 2 rounds', 'Stunned, 2 rounds'],
    ['poisoned for 2 turns', 'Poisoned, 2 rounds'],
    ['+1d4 for 10 rounds', '+1d4, 10 rounds, +1d4'],
    ['-d6 to spells 1 round', '−1d6 to spells, 1 round, −1d6 to spells'],
    ['1 fire damage a round', 'Ongoing harm, until broken, 1 harm a round'],
    ['prone, until the end of their next turn', 'Prone, ends this round'],
    ['on fire for 2 rounds, 1d6 damage each round', 'On fire, 2 rounds, 1d6 harm a round'],
  ])('%s', (text, timer) => {
    const table = melee()
    affect(table, text)
    expect(timers(table)).toEqual([timer])
  })

  test.each([
    'falls over a chair',
    'exhaustion 2',
    'half damage',
    'stunned two rounds',
    'stunned for',
    'prone, or so',
    'dazed, save ends',
    '2 less damage',
    '5 temporary health for 1 hour',
    '+11d4',
    '+1d4 to price',
    'prone;',
  ])('%s is refused', (text) => {
    expect(melee().refusal('character.affect', { characters: ['bo'], text })?.code).toBe('invalid')
  })

  test('a name that no sum has is refused with those that exist, but a table row that has one still applies', () => {
    const table = melee()
    const modifiers = [{ amount: -2, to: 'juggling' }]
    expect(table.refusal('character.affect', { characters: ['bo'], text: '-2 to juggling' })?.message).toMatch(
      /“juggling”.*casting, concentration/,
    )
    expect(table.refusal('character.condition', { characters: ['bo'], title: 'Ill', modifiers })?.code).toBe('invalid')
    const rows = [{ from: 1, to: 2, text: 'Shakes. (effect: -2 to juggling; 1 wound)' }]
    table.do('table.set', { tables: [{ id: 'woe', name: 'Woe', dice: 'd2', rows }] })
    expect(table.do('table.roll', { table: 'woe', character: 'bo' }).warnings.join()).toContain('left for you')
    expect([table.health('bo'), timers(table)]).toEqual([9, ['Shakes, until broken, −2 to juggling']])
  })

  test.each([
    ['bo', 'end', '1bo 1cy'],
    ['bo', 'start', '1bo'],
    ['ana', 'end', '1bo 1cy 2ana 2bo'],
    ['ana', 'start', '1bo 1cy 2ana'],
  ])('on %s, until the %s of their next turn', (who, edge, turns) => {
    const table = melee()
    affect(table, `dazed until the ${edge} of their next turn`, { characters: [who] })
    const taken = []
    while (table.running.length > 0 && taken.length < 9) taken.push(table.turns())
    expect(taken.join(' ')).toBe(turns)
  })

  test('a condition’s harm ends with it, and its length is rolled once for all and told', () => {
    const table = melee().rolling(2)
    affect(table, 'on fire for 1d3 rounds, 1 damage each round', { characters: ['bo', 'cy'] })
    expect(table.view.journal[0].details).toContain('Rounds, 1d3: 2')
    table.turns(12)
    expect([table.health('bo'), table.health('cy'), table.running]).toEqual([8, 8, []])
  })

  test('typed damage wounds, and healing by half or with a plus heals', () => {
    const table = melee().rolling(4, 5)
    affect(table, '2d6 fire damage')
    expect([table.health('bo'), table.view.journal[0].details.join()]).toEqual([1, expect.stringContaining('fire')])
    affect(table, 'heal half')
    expect(table.health('bo')).toBe(6)
    expect([wound(table, '+3').told, table.health('bo')]).toEqual([['Bo is healed.'], 9])
  })
})

describe('temporary health', () => {
  const health = (table) => table.restart().state.characters.bo.health

  test('is taken first, does not add up, and is not healed back', () => {
    const table = melee()
    affect(table, '5 temporary health; 3 temporary health')
    wound(table, 2)
    table.do('character.edit', { character: 'bo', health: 12 })
    expect(health(table)).toEqual({ current: 12, max: 12, temporary: 3 })
    wound(table, 4)
    expect(health(table)).toEqual({ current: 11, max: 12 })
    wound(table, '+9')
    expect(health(table)).toEqual({ current: 12, max: 12 })
  })

  test('struck, it leaves the later wound to their health', () => {
    const table = melee()
    affect(table, '5 temporary health')
    const entry = table.entries.at(-2).id
    wound(table, 3)
    expect(table.do('journal.strike', { entry }).changes).toEqual([
      'Bo has 7 of 10 health, not 10.',
      'Bo has 0 temporary health, not 2.',
    ])
    table.do('journal.lift', { entry })
    expect(health(table)).toEqual({ current: 10, max: 10, temporary: 2 })
  })

  test.each([
    ['given in secret', { visibility: 'gm' }, {}, 'down'],
    ['spent in secret', {}, { visibility: 'gm' }, 'hurt'],
  ])('%s, it counts for players as they know it', (_, given, spent, healthWord) => {
    const table = melee()
    table.do('character.edit', { character: 'bo', healthShown: true })
    affect(table, '5 temporary health', given)
    wound(table, 5, spent)
    wound(table, 6)
    expect(table.health('bo')).toBe(4)
    wound(table, 4, spent)
    expect(table.players.npcs.find(({ name }) => name === 'bo').healthWord).toBe(healthWord)
  })
})
