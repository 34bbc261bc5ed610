import { expect, test } from 'vitest'
import { asha, seat } from '../secret-fire/seat'

const aimedAt = (table, name: string, more = {}) =>
  table.cast('asha', 'control', 'first', {
    title: 'Dread',
    dice: [6, 6],
    overdraw: true,
    targets: [{ name, dice: '=2' }],
    ...more,
  })
const others = (table) => table.view.characters.filter(({ id }) => id !== 'asha')

test('a typed name makes a character once, and a rename reaches the journal and the search', () => {
  const table = seat(asha)
  aimedAt(table, 'the guard')
  aimedAt(table, 'Guard')
  expect(others(table)).toMatchObject([{ name: 'the guard', hidden: false, health: null }])

  table.do('character.edit', { character: others(table)[0].id, name: 'Sergeant Pike' })
  expect(table.log().match(/takes hold on Sergeant Pike/g)).toHaveLength(2)
  expect(table.ask('journal', { text: 'pike', kind: 'cast' })).toHaveLength(2)
})

test('one who is named only in secret stays hidden, and that past stays hidden once they are named openly', () => {
  const table = seat(asha)
  aimedAt(table, 'the Spy', { visibility: 'gm' })
  expect(others(table)).toMatchObject([{ hidden: true }])
  aimedAt(table, 'the spy', { title: 'Awe' })
  expect(others(table)).toMatchObject([{ hidden: false }])
  expect(table.log()).toContain('“Awe”: it takes hold on the spy')
  expect(table.log()).not.toContain('Dread')
})

test('a name that two characters have is refused, with their ids', () => {
  const twin = (id) => ({ type: 'character.add', id, name: 'Guard', hidden: false })
  expect(() => aimedAt(seat(asha, twin('a'), twin('b')), 'guard')).toThrow('"a" or "b"')
})

test('someone who is removed stays in the journal, and in its filter', () => {
  const table = seat(asha)
  aimedAt(table, 'the guard')
  table.do('character.remove', { character: 'asha' })
  expect(table.view.sorcerers).toEqual([])
  expect(table.ask('characters')).toContainEqual({ id: 'asha', name: 'Asha', presence: 'gone' })
  expect(table.ask('journal', { character: 'asha', kind: 'cast' })[0].story).toContain('Asha works “Dread”')
})

test('changing the most health keeps the wounds', () => {
  const table = seat({ type: 'character.add', id: 'b', name: 'Brann', health: { current: 7, max: 12 } })
  table.do('character.edit', { character: 'b', health: 14 })
  expect(table.view.characters[0].health).toEqual({ current: 9, max: 14 })
})

test('a timer that is no longer anchored does not break with its anchor', () => {
  const ward = (id) => ({ type: 'timer.add', id, title: id, anchor: 'the lintel', lasts: { kind: 'broken' } })
  const table = seat(ward('kept'), ward('broken'))
  table.do('timer.edit', { timer: 'kept', hold: 'unaided' })
  table.do('anchor.break', { anchor: table.view.timers[1].anchorId })
  expect(table.view.timers.map(({ id }) => id)).toEqual(['kept'])
})
