import { describe, expect, test } from 'vitest'
import { court, fire, isaude, joins, toad } from './court'

const DAY = 24 * 60

describe('hanging', () => {
  const hang = (table, spell, fields = {}) => table.do('amber.hang', { sorcerer: 'isaude', spell, ...fields })

  test('takes the base time and a sixth more for each lynchpin', () => {
    const table = court(isaude)
    expect(hang(table, { ...fire, lynchpins: ['who', 'where'] }).time.total).toBe(80)
    table.wait(79)
    expect(table.rack('isaude')).toEqual([])
    expect(table.wait(1).told).toContain('Isaude has hung “Fire”.')
    expect(table.sorcerer('isaude').hung).toMatchObject([{ rack: 'Pattern', source: 'Pattern', power: 90 }])
    expect(table.running).toEqual([])
    expect(hang(table, { name: 'Quick', minutes: 20, lynchpins: ['who'] }).time.total).toBe(24)
  })

  test('a name that is corrected leaves no second spell in the book, unless one is still hung by it', () => {
    const table = court(isaude)
    const book = () => table.sorcerer('isaude').book.map(({ name }) => name)
    for (const id of ['a', 'b']) hang(table, { name: 'Taod' }, { id, takes: 0 })
    hang(table, { name: 'Newt' }, { hung: 'a', takes: 0 })
    expect(book()).toEqual(['Taod', 'Newt'])
    hang(table, { name: 'Toad' }, { hung: 'b', takes: 0 })
    expect(book()).toEqual(['Toad', 'Newt'])
  })

  test('goes one spell at a time, and the rest move up when one is given up', () => {
    const table = court(isaude)
    for (const name of ['a', 'b', 'c']) hang(table, { name }, { id: name })
    table.wait(20)
    table.do('timer.end', { timer: 'a' })
    expect(table.view.timers.map(({ minutesLeft }) => minutesLeft)).toEqual([60, 120])
    expect(table.do('amber.cast', { sorcerer: 'isaude' }).warnings).toEqual([
      'Isaude is in the middle of hanging a spell.',
    ])
    table.wait(120)
    expect(table.rack('isaude')).toEqual(['b', 'c'])
  })

  test('a thirteenth spell on one rack needs the GM’s leave, counting those on the way', () => {
    const table = court(isaude)
    for (let spell = 0; spell < 12; spell++) hang(table, fire, { takes: spell % 2 })
    expect(table.refusal('amber.hang', { sorcerer: 'isaude', spell: fire })?.code).toBe('overdraft')
    expect(hang(table, fire, { rack: 'A ring' }).warnings).toEqual([])
    expect(hang(table, fire, { overdraw: true }).warnings).toEqual([expect.stringContaining('Overfull')])
    expect(hang(table, {}, { hung: table.sorcerer('isaude').hung[0].id }).warnings).toEqual([])
  })

  test('a spell is stale after seven days, until it is rehung', () => {
    const table = court(isaude)
    hang(table, fire, { id: 'fire', takes: 0 })
    const stale = () => table.sorcerer('isaude').hung.map((hung) => hung.stale)
    table.wait(7 * DAY - 1)
    expect(stale()).toEqual([false])
    table.wait(1)
    expect(stale()).toEqual([true])
    expect(table.do('amber.cast', { sorcerer: 'isaude', hung: 'fire' })).toMatchObject({
      total: 90,
      warnings: [expect.stringContaining('gone stale')],
    })
    table.do('undo')
    hang(table, {}, { hung: 'fire' })
    table.wait(60)
    expect(stale()).toEqual([false])
  })

  test('the house rules set the time, the room and the shelf life', () => {
    const table = court(isaude)
    const rules = { hangingMinutes: 30, lynchpinsToDouble: 2, rackSize: 1, staleDays: 0 }
    table.do('rules.set', { system: 'amber', rules })
    expect(hang(table, { ...fire, lynchpins: ['who'] }).time.total).toBe(45)
    expect(table.refusal('amber.hang', { sorcerer: 'isaude', spell: toad })?.code).toBe('overdraft')
    expect(table.skip('5 years').sorcerer('isaude').hung[0].stale).toBe(false)
  })

  test('a released spell is hung again by its name alone', () => {
    const table = court(isaude)
    table.release('isaude', toad)
    hang(table, { name: 'Toad' }, { takes: 0 })
    expect(table.sorcerer('isaude').hung[0].spell).toMatchObject(toad)
  })

  test('a correction keeps a spell’s age, and taking it down frees its place', () => {
    const table = court(isaude)
    hang(table, toad, { id: 'toad', takes: 0, days: 3 })
    hang(table, { circle: 5 }, { hung: 'toad', takes: 0 })
    expect(table.sorcerer('isaude').hung).toMatchObject([{ age: 3 * DAY, spell: { name: 'Toad', circle: 5 } }])
    table.do('amber.take-down', { sorcerer: 'isaude', hung: 'toad' })
    expect(table.rack('isaude')).toEqual([])
  })

  test('racks survive an edit of the sheet and a copy to another campaign', () => {
    const table = court(joins('perrin', { constructs: [{ name: 'Orrery', points: 30 }], hung: [{ spell: fire }] }))
    const copy = court({ ...table.skip('2 days').ask('sorcerer', { sorcerer: 'perrin' }), id: 'perrin' })
    expect(copy.sorcerer('perrin').hung).toMatchObject([{ rack: 'Orrery', power: 30, since: '2 days ago' }])
    table.do('sorcerer.edit', { sorcerer: 'perrin', sheet: { psyche: 5, constructs: [] } })
    expect(table.sorcerer('perrin').hung).toMatchObject([{ rack: 'Orrery', power: 5, since: '2 days ago' }])
  })
})

describe('breaking', () => {
  /** Two toads, made at Power 80 by a caster of Sorcery 20 and Psyche 30. */
  function toads(breaker = isaude) {
    const table = court(breaker, joins('ondrel', { sorcery: 20, psyche: 30, pattern: 50 }))
    table.release('ondrel', toad, { targets: ['bo', 'cy'].map((id) => ({ id, name: id, psyche: 0 })) })
    return table
  }
  const on = (timer: string, more = {}) => ({ sorcerer: 'isaude', timer, ...more })

  test('Circle 3 is unraveled in three hours, 55 against 50, and a second victim takes no more', () => {
    const table = toads()
    expect(table.do('amber.unravel', on('bo'))).toMatchObject({ total: 55, against: 50, minutes: 180 })
    table.wait(179)
    expect(table.running).toEqual(['Unraveling a spell', 'Toad', 'Toad'])
    expect(table.wait(1).told).toContain('Isaude unravels “Toad”.')
    expect(table.do('amber.unravel', on('cy'))).toMatchObject({ succeeded: true, minutes: 0, timer: null })
    expect(table.running).toEqual([])
  })

  test.each([
    [35, ['Toad'], 1],
    [34, [], 2],
  ])('with Psyche %i the hours pass either way, and a tie succeeds', (psyche, known, left) => {
    const table = toads(joins('isaude', { psyche }))
    table.do('amber.unravel', on('bo'))
    expect(table.do('clock.skip', { to: '1 day' }).length).toBe('3 h')
    expect(table.sorcerer('isaude').known).toEqual(known)
    expect(table.running).toHaveLength(left)
  })

  test('a second unraveling that was waiting is done as soon as the spell is known', () => {
    const table = toads()
    for (const timer of ['bo', 'cy']) table.do('amber.unravel', on(timer))
    expect(table.refusal('amber.unravel', on('bo'))?.message).toContain('already')
    table.wait(180)
    expect(table.running).toEqual([])
  })

  test('a spell that ends in the meantime teaches nothing', () => {
    const table = toads()
    table.do('amber.unravel', on('bo'))
    table.do('timer.end', { timer: 'bo' })
    expect(table.wait(180).told).toContain('Isaude finds nothing left of “Toad” to unravel.')
    expect(table.sorcerer('isaude').known).toEqual([])
  })

  test('shattering needs more Power, releases both spells’ sum, and teaches the spell', () => {
    const table = toads()
    expect(table.do('amber.shatter', on('bo', { adjustment: 25 }))).toMatchObject({ total: 80, succeeded: false })
    expect(table.refusal('amber.dispel', on('cy'))?.code).toBe('unknown-spell')
    table.do('amber.hang', { sorcerer: 'isaude', id: 'fire', spell: fire, takes: 0 })
    expect(table.do('amber.shatter', on('bo', { hung: 'fire' }))).toMatchObject({ succeeded: true, energy: 170 })
    expect(table.view.owed).toMatchObject([{ label: 'backlash of 170 at bo' }])
    expect(table.do('amber.dispel', on('cy')).warnings).toEqual([])
    expect([table.running, table.rack('isaude')]).toEqual([[], []])
  })

  test('the GM may let an unknown spell be dispelled, with a warning', () => {
    expect(toads().do('amber.dispel', on('bo', { anyway: true })).warnings).toEqual(['Isaude has never broken “Toad”.'])
  })

  test('a spell that nobody here cast can be placed, corrected and broken', () => {
    const table = court(isaude)
    table.do('amber.place', { id: 'ward', name: 'Old ward', power: 200, skill: 90, circle: 2 })
    table.do('amber.correct', { timer: 'ward', skill: 55 })
    expect(table.do('amber.unravel', on('ward', { takes: 0 })).succeeded).toBe(true)
    expect(table.running).toEqual([])
  })

  test('only a standing spell can be broken', () => {
    const table = court(isaude, { type: 'timer.add', id: 'tide', title: 'Tide', lasts: { kind: 'scene' } })
    expect(table.refusal('amber.shatter', on('tide'))?.message).toContain('must be a standing Amber spell')
  })
})

test.each(['amber.cast', 'amber.take-down'])(
  'a spell that leaves its rack while being rehung stays off it: %s',
  (type) => {
    const table = court(isaude)
    const { hung } = table.do('amber.hang', { sorcerer: 'isaude', spell: fire, takes: 0 })
    table.do('amber.hang', { sorcerer: 'isaude', hung })
    table.do(type, { sorcerer: 'isaude', hung })
    table.wait(600)
    expect([table.rack('isaude'), table.running]).toEqual([[], []])
  },
)
