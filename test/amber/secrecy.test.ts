import fc from 'fast-check'
import { expect, test } from 'vitest'
import { amber } from '../../src/systems/amber'
import { Court, court, isaude, joins, toad } from './court'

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
