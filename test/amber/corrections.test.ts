import { describe, expect, test } from 'vitest'
import { court, fire, isaude, joins, toad } from './court'

const ondrel = joins('ondrel', { sorcery: 20, psyche: 30, pattern: 50 })
const victims = ['bo', 'cy'].map((id) => ({ id, name: id, psyche: 0 }))
const strike = (table, entry) => table.do('journal.strike', { entry }).changes
const minutesLeft = (table) => table.view.timers.flatMap((timer) => timer.minutesLeft ?? [])

describe('a strike', () => {
  test('gives back the hung spells of a cast and its counter, in place and as old as they would be', () => {
    const hung = ['One', 'Two', 'Three'].map((name) => ({ id: name, spell: { name }, rack: 'A ring', age: 10 }))
    const table = court(joins('isaude', { hung }), joins('tavish', { logrus: 45, hung: [{ id: 'x', spell: fire }] }))
    const counter = { sorcerer: 'tavish', hung: 'x' }
    const { entry } = table.do('amber.cast', { sorcerer: 'isaude', hung: 'Two', counter })
    table.wait(5)
    const before = table.state
    expect(strike(table, entry)).toEqual([
      'Isaude has “Two” hung again.',
      'Tavish has “Fire” hung again.',
      'Isaude is not drained today.',
    ])
    expect(table.sorcerer('isaude').hung[1]).toMatchObject({ id: 'Two', rack: 'A ring', source: 'Shadow', age: 15 })
    table.restart().do('journal.lift', { entry })
    expect(table.state).toEqual(before)
  })

  test('takes nothing off today’s drain for one that has worn off', () => {
    const table = court(isaude)
    const { entry } = table.do('amber.cast', { sorcerer: 'isaude' })
    table.wait(480)
    table.do('amber.cast', { sorcerer: 'isaude' })
    strike(table, entry)
    expect(table.sorcerer('isaude').drained).toBe(1)
  })

  test('raises the shield that the cast felled, and suspends its spell and its blow', () => {
    const table = court(isaude, ondrel)
    table.release('ondrel', { name: 'Veil', kind: 'shield' })
    const { entry } = table.release('isaude', { ...fire, lasting: 'maintained' }, { targets: [{ sorcerer: 'ondrel' }] })
    expect([table.running, table.owed.length]).toEqual([['Fire'], 1])
    strike(table, entry)
    expect([table.running, table.owed.length]).toEqual([['Veil'], 0])
    expect(table.log()).not.toMatch(/(?<!Struck: )“Veil” ends/)
  })

  test.each([
    ['amber.shatter', { adjustment: 50 }],
    ['amber.unravel', {}],
    ['amber.dispel', { anyway: true }],
  ])('of %s brings the spell back, and its breaker no longer knows it', (type, fields) => {
    const table = court(isaude, ondrel)
    table.release('ondrel', toad, { id: 'toad' })
    table.do(type, { sorcerer: 'isaude', timer: 'toad', ...fields })
    table.wait(180)
    const { id } = table.entries.findLast(({ character }) => character === 'isaude')
    strike(table, id)
    expect([table.running, table.sorcerer('isaude').known]).toEqual([['Toad'], []])
    table.do('journal.lift', { entry: id })
    expect([table.running, table.sorcerer('isaude').known]).toEqual([[], ['Toad']])
  })

  test('of a hanging takes the spell down, or lets the next one move up', () => {
    const table = court(isaude)
    const [first, second] = ['a', 'b', 'c'].map((name) => {
      table.do('amber.hang', { sorcerer: 'isaude', spell: { name } })
      return table.entries.at(-1).id
    })
    table.wait(70)
    strike(table, first)
    strike(table, second)
    expect([table.rack('isaude'), minutesLeft(table)]).toEqual([[], [60]])
  })
})

describe('an amendment', () => {
  test('of the source changes the Power, the drain, the standing spell and the blow that waits', () => {
    const table = court(isaude)
    const spell = { ...fire, lasting: 'maintained' }
    const { entry } = table.do('amber.cast', { sorcerer: 'isaude', spell, adjustment: 5, targets: [{ name: 'Bo' }] })
    table.do('sorcerer.edit', { sorcerer: 'isaude', sheet: { psyche: 0 } })
    expect(table.do('amber.amend', { entry, source: 'Pattern' }).changes).toEqual([
      'Isaude is not drained today.',
      'Its Power is 95, not 60.',
      'Shattering it must exceed 95.',
      'To judge: Strength 95 at Bo.',
    ])
    expect(table.view.timers[0].data.power).toBe(95)
    table.do('amber.amend', { entry, source: 'Shadow' })
    expect(table.sorcerer('isaude').drained).toBe(1)
  })

  test('leaves the outcome standing, and says where the numbers now differ', () => {
    const table = court(isaude)
    const { entry } = table.release('isaude', {}, { targets: [{ name: 'Bo', psyche: 30 }] })
    expect(table.do('amber.amend', { entry, power: 45 }).changes).toContain(
      'What it did to Bo stands, though the numbers now give partial.',
    )
    expect(table.line(entry).story).toContain('it takes hold on Bo')
    expect(table.line(entry).details[0]).toBe('Effect 15 against Bo’s Psyche 30 · ruled full')
  })

  test('of a shield’s Power changes how long it lasts', () => {
    const table = court(isaude)
    const { entry } = table.release('isaude', { kind: 'shield' }, { strength: 40 })
    table.wait(10)
    table.do('amber.amend', { entry, power: 70 })
    expect(table.view.timers).toMatchObject([{ how: 'strength 40', minutesLeft: 20 }])
    table.do('amber.amend', { entry, power: 45 })
    expect(table.running).toEqual([])
  })

  test('of a shattering changes its backlash', () => {
    const table = court(isaude, ondrel)
    table.release('ondrel', toad, { targets: victims })
    const { entry } = table.do('amber.shatter', { sorcerer: 'isaude', timer: 'bo', source: 'Pattern' })
    table.do('amber.amend', { entry, power: 100 })
    expect(table.view.owed).toMatchObject([{ label: 'backlash of 180 at bo' }])
  })
})

describe('a corrected spell', () => {
  function unraveling(fields = {}) {
    const table = court(isaude, ondrel)
    const { entry } = table.release('ondrel', toad, { targets: victims })
    table.do('amber.unravel', { sorcerer: 'isaude', timer: 'bo', ...fields })
    table.do('amber.hang', { sorcerer: 'isaude', spell: fire })
    table.wait(90)
    return { table, entry }
  }

  test('is corrected on every victim of that cast', () => {
    const { table } = unraveling()
    table.do('amber.correct', { timer: 'cy', power: 7, skill: 99 })
    const spells = table.view.timers.filter(({ purpose }) => purpose === 'working')
    expect(spells.map(({ data }) => `${data.power} ${data.skill}`)).toEqual(['7 99', '7 99'])
    expect(table.wait(90).told).toContain('Isaude fails to unravel “Toad”.')
  })

  test.each(['amber.correct', 'amber.amend'])('by %s retimes its unraveling, and the rites that wait', (type) => {
    const { table, entry } = unraveling()
    const which = type === 'amber.amend' ? { entry } : { timer: 'bo' }
    table.do(type, { ...which, circle: 5 })
    expect(minutesLeft(table)).toEqual([210, 270])
    expect(table.do(type, { ...which, circle: 1 }).told).toContain('Isaude unravels “Toad”.')
    expect(minutesLeft(table)).toEqual([60])
  })

  test('leaves alone a time that the GM gave', () => {
    const { table } = unraveling({ takes: 100 })
    table.do('amber.correct', { timer: 'bo', circle: 5 })
    expect(minutesLeft(table)).toEqual([10, 70])
  })
})

describe('a renamed', () => {
  test.each([true, false])('construct keeps its racks and their Power, given by id: %s', (byId) => {
    const constructs = [
      { id: 'o', name: 'Orrery', points: 30 },
      { id: 'k', name: 'Kettle', points: 5 },
    ]
    const table = court(joins('perrin', { constructs, hung: [{ spell: fire }] }))
    table.do('amber.hang', { sorcerer: 'perrin', spell: toad, rack: 'Kettle' })
    const renamed = constructs.map(({ id, points }, at) => ({
      ...(byId && { id }),
      points,
      name: ['Wheel', 'Pot'][at],
    }))
    table.do('sorcerer.edit', { sorcerer: 'perrin', sheet: { constructs: renamed } })
    table.wait(60)
    expect(table.sorcerer('perrin').hung).toMatchObject([
      { rack: 'Wheel', source: 'Wheel', power: 30 },
      { rack: 'Pot', source: 'Pot', power: 5 },
    ])
  })

  test('opponent is renamed in the journal, the tray and the workings', () => {
    const table = court(isaude)
    const { outcomes } = table.release('isaude', { ...fire, lasting: 'permanent' }, { targets: [{ name: 'a guard' }] })
    table.do('character.edit', { character: outcomes[0].character, name: 'Brann' })
    expect([table.view.owed[0].label, table.view.timers[0].how]).toEqual(['Strength 90 at Brann', 'on Brann'])
    expect(table.log({ audience: 'gm' })).not.toContain('guard')
  })
})

describe('a spell lands', () => {
  const brann = { type: 'character.add', id: 'brann', name: 'Brann', health: 20, hidden: false }
  const inPlay = (table) => table.view.characters.find(({ id }) => id === 'brann')

  test.each([
    ['full', 13],
    ['partial', 17],
    ['none', 20],
  ])('as a blow of 7 judged %s, leaving %i, whether judged at once or later', (verdict, left) => {
    const [now, later] = [court(isaude, brann), court(isaude, brann)]
    const { entry } = now.release('isaude', fire, { targets: [{ character: 'brann', ruled: verdict, damage: 7 }] })
    later.release('isaude', fire, { targets: [{ character: 'brann', damage: 7 }] })
    expect(inPlay(later).health.current).toBe(20)
    later.do('amber.judge', { owed: later.owed[0].id, verdict })
    expect([now, later].map((table) => inPlay(table).health.current)).toEqual([left, left])
    strike(now, entry)
    expect(inPlay(now).health.current).toBe(20)
  })

  test('as a condition, if it lasts', () => {
    const table = court(isaude, brann)
    const { timers } = table.release('isaude', toad, { targets: [{ character: 'brann', psyche: 0 }] })
    expect(inPlay(table).conditions).toEqual(timers)
  })

  test('with less Power, under a condition that lowers it', () => {
    const table = court(isaude)
    table.do('character.affect', { characters: ['isaude'], text: '-10 to power for the scene' })
    expect(table.release('isaude', {}).total).toBe(80)
  })
})
