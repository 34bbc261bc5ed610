import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { court, fire, isaude, joins, toad } from './court'

/** What a Direct spell of this Power does to one target. */
function against(power: number, target: object, spell: object = {}) {
  const { outcomes, warnings } = court(isaude).release('isaude', spell, { adjustment: power - 90, targets: [target] })
  return { ...outcomes[0], ...outcomes[0].direct, warnings }
}

describe('Power', () => {
  test('Psyche 40 on the Pattern is Power 90, and the spell is gone once released', () => {
    const table = court(isaude)
    expect(table.release('isaude', {})).toMatchObject({ total: 90, succeeded: true, warnings: [] })
    expect(table.sorcerer('isaude')).toMatchObject({ hung: [], drained: 0 })
  })

  test('Shadow and a personal spell give Psyche + Sorcery, and drain until a rest', () => {
    const table = court(isaude)
    table.do('amber.hang', { sorcerer: 'isaude', id: 'ring', spell: fire, rack: 'A ring', takes: 0 })
    expect(table.do('amber.cast', { sorcerer: 'isaude', hung: 'ring' }).total).toBe(55)
    table.wait(400)
    expect(table.do('amber.cast', { sorcerer: 'isaude' }).total).toBe(55)
    table.wait(479)
    expect(table.sorcerer('isaude').card.meter.status).toBe('Nothing hung · drained ×2')
    expect(table.do('clock.skip', { to: 'until everyone is full' }).length).toBe('1 min')
    expect(table.sorcerer('isaude').drained).toBe(0)
  })

  test('each source has its points and its place in the order of speed', () => {
    const sheet = { psyche: -10, logrus: 45, brokenPattern: 10, constructs: [{ name: 'The Orrery', points: 30 }] }
    const table = court(joins('perrin', sheet))
    const drawn = ['logrus', 'broken-pattern', 'orrery', 'shadow', 'personal'].map((source) => {
      const { cast } = table.ask('amber.desk', { sorcerer: 'perrin', source })
      return `${cast.power.total} ${cast.source.speed}`
    })
    expect(drawn).toEqual(['35 power', '0 power', '20 power', '5 shadow', '5 personal'])
  })

  test('an NPC may release what was never written down; a player’s sorcerer gets a warning', () => {
    const table = court(isaude, joins('ondrel', { logrus: 45 }, { role: 'npc' }))
    expect(table.do('amber.cast', { sorcerer: 'ondrel', source: 'Logrus' })).toMatchObject({ total: 45, warnings: [] })
    expect(table.do('amber.cast', { sorcerer: 'isaude', source: 'Logrus' })).toMatchObject({
      total: 40,
      warnings: [expect.stringContaining('was not hung'), expect.stringContaining('no points in Logrus')],
    })
  })
})

describe('a Direct spell', () => {
  test('Power 90 against an aware Psyche 30 has Effect 60, in full', () => {
    expect(against(90, { psyche: 30 })).toMatchObject({ effect: 60, verdict: 'full', tie: false })
  })

  test('paralysis at Power 90 slows an aware Psyche 60 by half', () => {
    expect(against(90, { psyche: 60 })).toMatchObject({ effect: 30, verdict: 'partial', share: 0.5 })
  })

  test('Sorcery 15 defends, and Trump 40 does not', () => {
    const defending = (power, points) => against(90, { psyche: 30, stance: 'power', power, points })
    expect(defending('Sorcery', 15)).toMatchObject({ effect: 45, warnings: [] })
    expect(defending('Trump', 40)).toMatchObject({ effect: 60, warnings: [expect.stringContaining('no defense')] })
    expect(defending('Shape Shifting', 35).effect).toBe(60)
  })

  test('Power 150 gets Effect 50 past Psyche 30, Endurance 20 and the Pattern in mind', () => {
    expect(against(150, { psyche: 30, endurance: 20, stance: 'pattern' })).toMatchObject({
      effect: 50,
      verdict: 'full',
    })
  })

  test('Power 61 fells Psyche 60 unaware, and barely touches them aware', () => {
    expect(against(61, { psyche: 60, stance: 'unaware' })).toMatchObject({ effect: 61, verdict: 'full' })
    expect(against(61, { psyche: 60, stance: 'aware' })).toMatchObject({ effect: 1, verdict: 'partial' })
  })

  test('cardiac arrest at Effect 60 must reach the higher of Psyche and Endurance, and a tie is flagged', () => {
    const arrest = (endurance) => against(120, { psyche: 60, endurance }, { attacks: 'endurance' })
    expect(arrest(50)).toMatchObject({ effect: 60, verdict: 'full', tie: true })
    expect(arrest(75)).toMatchObject({ effect: 60, verdict: 'partial', share: 0.8 })
  })

  test('a Human’s attributes add nothing to the spell, and any Effect is full', () => {
    expect(against(1, { psyche: -25, endurance: -25 })).toMatchObject({ effect: 1, verdict: 'full' })
    expect(against(60, { psyche: -25, endurance: -25, stance: 'pattern' }).effect).toBe(10)
    expect(against(0, { psyche: -25 })).toMatchObject({ effect: 0, verdict: 'none' })
  })

  test('a sorcerer defends from their sheet, in the stance they hold until the scene ends', () => {
    const table = court(isaude, joins('tavish', { psyche: 20, logrus: 45 }))
    const effect = (more = {}) =>
      table.release('isaude', {}, { targets: [{ sorcerer: 'tavish', ...more }] }).outcomes[0].direct.effect
    table.do('amber.stance', { sorcerer: 'tavish', stance: 'power' })
    expect([effect(), effect({ power: 'Sorcery' }), effect({ psyche: 5 })]).toEqual([25, 55, 40])
    table.do('scene.end')
    expect(effect()).toBe(70)
  })

  test('the GM may rule the outcome', () => {
    expect(against(10, { psyche: 60, ruled: 'full' })).toMatchObject({ effect: 0, verdict: 'full', ruled: true })
  })

  test('more Power never does less, and a better stance never suffers more', () => {
    const table = court(isaude)
    const score = fc.integer({ min: -25, max: 150 })
    fc.assert(
      fc.property(score, score, fc.integer({ min: -100, max: 300 }), (psyche, endurance, adjustment) => {
        const cast = { sorcerer: 'isaude', spell: { attacks: 'endurance' }, targets: [{ psyche, endurance }] }
        const shares = (by) =>
          table.ask('amber.desk', { ...cast, adjustment: by }).stances.map(({ outcome }) => outcome.direct.share)
        const [weaker, stronger] = [shares(adjustment), shares(adjustment + 1)]
        expect(weaker).toEqual(weaker.toSorted((a, b) => b - a))
        expect(weaker.every((share, at) => share >= 0 && share <= stronger[at] && stronger[at] <= 1)).toBe(true)
      }),
    )
  })
})

test('a lasting spell stands on each target that it holds, and only a maintained one leaves with its caster', () => {
  const table = court(isaude)
  const targets = [
    { name: 'Bo', psyche: 0 },
    { name: 'Cy', psyche: 60 },
    { name: 'Di', psyche: 90 },
  ]
  table.release('isaude', toad, { targets })
  table.release('isaude', { name: 'Levitation', lasting: 'maintained' })
  expect(table.skip('10 years').view.timers.map(({ how }) => how)).toEqual(['on Bo', 'on Cy, 50%', 'maintained'])
  table.do('sorcerer.remove', { sorcerer: 'isaude' })
  expect(table.running).toEqual(['Toad', 'Toad'])
})

test.each([
  [{ targets: [{ name: 'Bo' }] }, '"targets.0.psyche" is missing'],
  [{ targets: [{ psyche: -26 }] }, '"targets.0.psyche" must be at least -25'],
  [{ spell: { attacks: 'strength' }, targets: [{ psyche: 0 }] }, '"targets.0.strength" is missing'],
  [{ targets: [{ psyche: 0, stance: 'power', power: 'Conjuration' }] }, '"targets.0.points" is missing'],
  [{ spell: { lasting: 'permanent' } }, '"spell.name" is missing'],
  [{ spell: { kind: 'shield' }, strength: 55 }, '"strength" must be at most 54'],
  [{ spell: { kind: 'shield' }, targets: [{ psyche: 0 }] }, 'Leave out "targets"'],
  [{ source: 'Jewel' }, 'Use "Pattern", "Shadow" or "Personal"'],
  [{ hung: 'gone' }, '"hung" names "gone"'],
  [{ counter: { sorcerer: 'isaude' } }, '"counter.sorcerer" is the caster'],
])('a cast with %j is refused with the fix', (fields, words) => {
  expect(court(isaude).refusal('amber.cast', { sorcerer: 'isaude', ...fields })?.message).toContain(words)
})

test('a sorcerer of another game is a target by the numbers that the GM gives', () => {
  const table = court(isaude, {
    type: 'sorcerer.add',
    id: 'pell',
    name: 'Pell',
    system: 'secret-fire',
    sheet: { path: 'blood', rank: 1 },
  })
  const cast = { sorcerer: 'isaude', targets: [{ sorcerer: 'pell' }] }
  expect(table.refusal('amber.cast', cast).message).toContain('"targets.0.psyche" is missing')
  expect(table.release('isaude', {}, { targets: [{ sorcerer: 'pell', psyche: 30 }] }).told).toEqual([
    'Isaude releases “Spell”: it takes hold on Pell.',
  ])
})

test('one with no sheet keeps the attributes of the last cast at them, until it is undone or struck', () => {
  const table = court(isaude, { type: 'character.add', id: 'guards', name: 'guards', count: 4 })
  const at = (target: object) => ({ sorcerer: 'isaude', targets: [{ character: 'guards', ...target }] })
  const threshold = (target: object, attacks = 'psyche', human = false) =>
    table.do('amber.cast', { ...at(target), human, spell: { attacks } }).outcomes[0].direct.threshold.score

  const { entry } = table.do('amber.cast', { ...at({ psyche: -10 }), human: true })
  expect(threshold({})).toBe(-10)
  expect(threshold({ strength: 30 }, 'strength')).toBe(30)
  expect(threshold({}, 'strength', true)).toBe(30)
  table.do('undo')
  table.do('undo')
  expect(threshold({}, 'strength')).toBe(-10)
  expect(JSON.stringify(table.view)).toContain('against guards’ Psyche −10')
  table.do('journal.strike', { entry })
  expect(table.refusal('amber.cast', at({})).message).toContain('"targets.0.psyche" is missing')
})
