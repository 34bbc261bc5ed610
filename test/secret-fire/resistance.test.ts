import { expect, test } from 'vitest'
import { asha, mira, seat } from './seat'

const stats = { numbers: { Mind: 2, Soldier: 3, Protection: 'd6' } }
const ruk = { type: 'character.add', id: 'ruk', name: 'Ruk', hidden: false, stats }

/** What the target adds to dice that come to 6. */
function resisting(table, target = {}, dice = '=20') {
  const targets = [{ character: 'ruk', dice: '6', ...target }]
  const { entry } = table.cast('asha', 'control', 'first', { dice, targets, overdraw: true })
  const [resistance] = table.entries.find(({ id }) => id === entry).fact.outcome.resistances
  return resistance && { adds: resistance.roll.total - 6 }
}

test('a target resists with the Mind in their block, and what the GM last gave them', () => {
  const table = seat(asha, ruk)
  const adds = (target = {}) => resisting(table, target).adds
  expect([adds(), adds({ career: 'soldier' }), adds()]).toEqual([2, 5, 5])
  table.do('character.edit', { character: 'ruk', stats: { numbers: { Mind: 1, Soldier: 1 } } })
  expect([adds(), adds({ modifier: 7 })]).toEqual([2, 7])
  table.restart()
  expect([adds(), adds({ career: '' }), adds()]).toEqual([7, 1, 1])
})

test('figures are kept though the cast fails, go with an undo, and never reach the players', () => {
  const table = seat(asha, ruk)
  expect(resisting(table, { modifier: 47, boon: true }, '=3')).toBeUndefined()
  expect(table.state.characters.ruk.resistance).toEqual({ modifier: 47, boon: true })
  expect(resisting(table, { dice: [1, 3, 3] })).toEqual({ adds: 47 })
  expect(JSON.stringify(table.allPlayersKnow)).not.toMatch(/(?<![\w:.-])(47|53)\b/)
  table.do('undo')
  table.do('undo')
  expect(table.state.characters.ruk.resistance).toBeUndefined()
})

test('a sorcerer adds their better rank unless a career is picked, which must be in the block', () => {
  const table = seat(asha, { ...mira, stats: { numbers: { Thief: 2 } } }, ruk)
  const adds = (target = {}) => resisting(table, { character: 'mira', ...target }).adds
  expect([adds(), adds({ career: 'Thief' })]).toEqual([5, 3])
  expect(() => adds({ career: 'Sailor' })).toThrow('which Mira does not have')
  table.do('character.edit', { character: 'mira', stats: {} })
  expect(adds()).toBe(5)
})
