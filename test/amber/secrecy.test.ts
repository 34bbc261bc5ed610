import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { amber } from '../../src/systems/amber'
import { Court, court, fire, isaude, joins, toad } from './court'

const playersKnow = (table: Court) => [table.players, table.log({ format: 'json' })]

test('players hear the same words whatever the numbers behind them, even their own', () => {
  const played = ([psyche, rival, circle, strength]: number[]) => {
    const table = court(joins('isaude', { psyche, pattern: 50 }), joins('tavish', { psyche: rival, warfare: rival }))
    const targets = [{ sorcerer: 'tavish' }]
    table.release('isaude', { ...toad, circle }, { id: 'toad', targets })
    table.release('isaude', { kind: 'indirect' }, { targets })
    table.release('isaude', { kind: 'shield' }, { id: 'shield', strength })
    table.do('amber.shatter', { sorcerer: 'tavish', timer: 'toad' })
    table.do('amber.unravel', { sorcerer: 'tavish', timer: 'toad', id: 'rite' })
    table.do('amber.hang', { sorcerer: 'tavish', spell: { name: 'Next', minutes: strength } })
    for (const timer of ['rite', 'shield']) table.do('timer.extend', { timer, by: 10 })
    return playersKnow(table)
  }
  const usual = played([40, 60, 3, 20])
  expect(usual[1]).toContain('it takes partial hold on Tavish')
  const within = (min, max) => fc.integer({ min, max })
  fc.assert(
    fc.property(fc.tuple(within(30, 50), within(51, 64), within(1, 9), within(1, 70)), (numbers) => {
      expect(played(numbers)).toEqual(usual)
    }),
    { numRuns: 12 },
  )
})

test('the log does not date a shield’s lapse, from which its Power would follow', () => {
  const [weak, strong] = [10, 60].map((psyche) => {
    const table = court(joins('ondrel', { psyche }, { role: 'npc', hidden: false }))
    table.do('amber.cast', { sorcerer: 'ondrel', spell: { kind: 'shield' } })
    expect(table.wait(120).told).toContain('“Mystic shield” runs out.')
    return playersKnow(table)
  })
  expect(weak).toEqual(strong)
})

test('breaking a secret spell in the open does not name it', () => {
  const table = court(isaude, joins('maelis', { psyche: 10 }, { role: 'npc' }))
  const spell = { ...toad, name: 'Doom' }
  table.release('maelis', spell, { id: 'unseen' })
  table.release('maelis', spell, { id: 'felt', visibility: 'effect', effect: 'The well is dry' })
  table.do('amber.unravel', { sorcerer: 'isaude', timer: 'unseen' })
  expect(table.players.sorcerers[0].workings).toEqual([{ title: 'Unraveling a spell', purpose: 'rite', left: null }])
  table.wait(180)
  table.do('amber.dispel', { sorcerer: 'isaude', timer: 'felt' })
  expect(table.log()).toContain('dispels the spell behind “The well is dry”')
  expect(JSON.stringify(playersKnow(table))).not.toMatch(/Doom|Maelis/)
})

test('a secret shield, and an effect that never took hold, stay secret', () => {
  const table = court(isaude, joins('ondrel', { psyche: 200 }, { role: 'npc', hidden: false }))
  table.release('ondrel', { kind: 'shield' }, { visibility: 'gm' })
  table.do('amber.hang', { sorcerer: 'ondrel', spell: toad })
  const targets = [{ sorcerer: 'ondrel' }]
  table.release('isaude', {}, { targets })
  table.release('isaude', {}, { targets, visibility: 'effect', effect: 'Ondrel sleeps' })
  expect(table.log()).toContain('it has no effect on Ondrel')
  expect(JSON.stringify(playersKnow(table))).not.toMatch(/shield|sleeps|Toad/)
})

test('the demo plays with no rule bent, and keeps its secrets', () => {
  const table = new Court(amber.demo.commands)
  expect(table.entries.flatMap(({ warnings }) => warnings ?? [])).toEqual([])
  expect(table.sorcerer('perrin').known).toEqual(['Skin of glass'])
  expect(table.players.sorcerers.map(({ meter }) => meter)).toEqual([null, null, null])
  expect(table.players.effects.map(({ title }) => title)).toEqual(['Tavish doubts his friends'])
  expect(JSON.stringify(playersKnow(table))).not.toMatch(/Maelis|Second thoughts|Power|Effect \d|Circle|%/)
})

// A counter weakens the spell, which would rightly show on a guard who is not sure to fall.
test.each([
  [0, 'counters in vain'],
  [80, 'stands by'],
  [500, 'stands by'],
])('a hidden sorcerer caught in a spell beside a guard of Psyche %i %s, and leaves no trace', (psyche, deed) => {
  const played = (lurking: boolean) => {
    const table = court(isaude, joins('maelis', { psyche: 0 }, { role: 'npc' }))
    const targets = [{ name: 'the guard', psyche }, ...(lurking ? [{ sorcerer: 'maelis' }] : [])]
    const counter = lurking && deed !== 'stands by' ? { sorcerer: 'maelis', spell: { kind: 'direct' } } : undefined
    table.release('isaude', toad, { targets, counter })
    const afterDirect = playersKnow(table)
    table.release('isaude', { kind: 'indirect' }, { targets, counter })
    for (const { id } of table.view.owed) table.do('amber.judge', { owed: id, verdict: 'full' })
    const afterIndirect = playersKnow(table)
    table.do('sorcerer.edit', { sorcerer: 'maelis', hidden: false })
    return [afterDirect, afterIndirect, playersKnow(table)]
  }
  expect(played(true)).toEqual(played(false))
})

test('a hidden sorcerer’s counter stops a spell unseen', () => {
  const table = court(isaude, joins('maelis', { psyche: 200 }, { role: 'npc' }))
  table.release('isaude', {}, { counter: { sorcerer: 'maelis' } })
  expect(table.log()).toContain('Isaude releases “Spell”: nothing comes of it.')
})

describe('withholding', () => {
  const withhold = (table: Court, entry: number) => table.do('journal.reveal', { entries: [entry], visibility: 'gm' })
  const told = (table: Court) => JSON.stringify(playersKnow(table))
  const tavish = joins('tavish', { psyche: 45 })

  test('a cast takes its blow with it, judged before or after', () => {
    const table = court(isaude, tavish)
    const { entry } = table.release('isaude', fire, { targets: [{ sorcerer: 'tavish' }, { name: 'Bo' }] })
    table.do('amber.judge', { owed: table.owed[0].id, verdict: 'full' })
    expect(told(table)).toContain('“Fire” strikes Tavish')
    withhold(table, entry)
    table.do('amber.judge', { owed: table.owed[0].id, verdict: 'full' })
    expect(told(table)).not.toMatch(/Fire|strikes/)
  })

  test('a cast takes its name out of its unraveling and its shattering, and revealing puts it back', () => {
    const table = court(isaude, tavish)
    const { entry } = table.release('isaude', toad, { targets: [{ id: 'bo', name: 'Bo', psyche: 0 }] })
    table.do('amber.unravel', { sorcerer: 'tavish', timer: 'bo' })
    table.do('amber.shatter', { sorcerer: 'tavish', timer: 'bo', adjustment: 99 })
    table.do('amber.judge', { owed: table.owed[0].id, verdict: 'full' })
    const before = told(table)
    expect(before).toContain('The backlash strikes Bo')
    withhold(table, entry)
    expect(told(table)).not.toMatch(/Toad|Bo\b|backlash/)
    expect(told(table)).toContain('Tavish shatters a spell')
    table.do('journal.reveal', { entries: [entry] })
    expect(told(table)).toBe(before)
  })

  test('an unraveling hides it to its end', () => {
    const table = court(isaude, tavish)
    table.release('isaude', toad, { id: 'toad' })
    table.do('amber.unravel', { sorcerer: 'tavish', timer: 'toad' })
    withhold(table, table.entries.at(-1).id)
    expect(told(table)).not.toMatch(/unravel/i)
    table.wait(180)
    expect(told(table)).not.toMatch(/unravel/i)
  })

  test('a shield takes it out of the casts that it stopped', () => {
    const table = court(isaude, tavish)
    const { entry } = table.release('tavish', { kind: 'shield' }, { adjustment: 200 })
    table.release('isaude', {}, { targets: [{ sorcerer: 'tavish' }] })
    expect(told(table)).toContain('Tavish’s shield stops it')
    withhold(table, entry)
    expect(told(table)).not.toContain('shield')
  })
})

test.each([{ on: 'the north door' }, { on: 'Brann' }, { character: 'brann' }])(
  'players never learn that a placed spell lies on %j, whatever is revealed',
  (on) => {
    const played = (fields: object) => {
      const table = court(isaude, { type: 'character.add', id: 'brann', name: 'Brann', hidden: false, health: 9 })
      table.do('amber.place', { id: 'ward', name: 'Old ward', power: 9, skill: 9, visibility: 'public', ...fields })
      const standing = playersKnow(table)
      table.do('amber.shatter', { sorcerer: 'isaude', timer: 'ward' })
      for (const { id } of table.owed) table.do('amber.judge', { owed: id, verdict: 'full', damage: 2 })
      const judged = playersKnow(table)
      const backlash = table.entries.filter(({ fact }) => fact.type === 'backlash').map(({ id }) => id)
      const untouched = table.log({ audience: 'gm' })
      if (backlash.length > 0) table.do('journal.reveal', { entries: backlash })
      return { known: [standing, judged], revealed: table.log(), untouched }
    }
    const { known, revealed, untouched } = played(on)
    expect(untouched).toMatch(/The backlash strikes (Brann|the north door)/)
    expect(known).toEqual(played({}).known)
    expect(revealed).not.toContain('backlash')
  },
)

test.each([
  ['direct', 0, 'full'],
  ['direct', 500, 'full'],
  ['indirect', 0, 'full'],
  ['indirect', 0, 'none'],
])('a lasting %s spell at a hidden Psyche %i alone, judged %s, looks aimed at nobody', (kind, psyche, verdict) => {
  const played = (targets: object[]) => {
    const table = court(isaude, joins('maelis', { psyche }, { role: 'npc', health: 9 }))
    table.release('isaude', { ...toad, kind }, { id: 'toad', targets })
    const judgeAll = () => table.owed.map(({ id }) => table.do('amber.judge', { owed: id, verdict, damage: 3 }))
    judgeAll()
    const standing = playersKnow(table)
    table.do('sorcerer.edit', { sorcerer: 'maelis', hidden: false })
    table.do('amber.shatter', { sorcerer: 'isaude', timer: 'toad', adjustment: 99 })
    judgeAll()
    return [standing, playersKnow(table)]
  }
  expect(played([{ sorcerer: 'maelis' }])).toEqual(played([]))
})
