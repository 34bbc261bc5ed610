import { describe, expect, test } from 'vitest'
import { court, fire, isaude, joins, toad } from './court'

describe('an Indirect spell', () => {
  const duel = () => court(isaude, joins('tavish', { psyche: 25, warfare: 35, armor: 'mail', logrus: 45 }))
  const targets = [{ sorcerer: 'tavish' }]

  test('waits in the owed tray as a blow, beside Warfare and armor', () => {
    const table = duel()
    table.release('isaude', fire, { targets })
    const [owed] = table.view.owed
    expect(owed.label).toBe('Strength 90 at Tavish · Warfare 35, mail')
    expect(table.do('amber.judge', { owed: owed.id, verdict: 'partial' }).told).toEqual(['“Fire” grazes Tavish.'])
    expect(table.view.owed).toEqual([])
  })

  test('owes nothing when judged as it is cast', () => {
    const table = duel()
    expect(table.release('isaude', fire, { targets: [{ sorcerer: 'tavish', ruled: 'none' }] }).succeeded).toBe(false)
    expect(table.view.owed).toEqual([])
  })

  test('that was to last ends when it is judged a miss', () => {
    const table = duel()
    table.release('isaude', { ...fire, lasting: 'maintained' }, { targets })
    expect(table.running).toEqual(['Fire'])
    table.do('amber.judge', { owed: table.view.owed[0].id, verdict: 'none' })
    expect(table.running).toEqual([])
  })

  test.each([
    ['indirect', 'indirect', 20],
    ['indirect', 'direct', 20],
    ['direct', 'direct', 20],
    ['direct', 'indirect', 90],
  ])('%s countering %s lets Power %i through, and both are spent', (kind, attack, arriving) => {
    const table = duel()
    table.do('amber.hang', { sorcerer: 'tavish', id: 'parry', spell: { name: 'Parry', kind }, takes: 0 })
    const done = table.release('isaude', { kind: attack }, { targets, counter: { sorcerer: 'tavish', hung: 'parry' } })
    expect(done.outcomes[0].arriving).toBe(arriving)
    expect(done.warnings).toHaveLength(arriving === 90 ? 1 : 0)
    expect([table.rack('isaude'), table.rack('tavish')]).toEqual([[], []])
  })

  test('of equal Power stops a spell', () => {
    const counter = { sorcerer: 'tavish', spell: fire, adjustment: 50 }
    expect(duel().release('isaude', toad, { targets, counter })).toMatchObject({
      succeeded: false,
      timers: [],
      told: ['Isaude releases “Toad”: Tavish counters it.'],
    })
  })
})

describe('a mystic shield', () => {
  function shielded(strength: number) {
    const table = court(isaude, joins('ondrel', { psyche: 55, logrus: 45 }))
    table.release('ondrel', { name: 'Veil', kind: 'shield' }, { strength })
    return table
  }
  const targets = [{ sorcerer: 'ondrel', stance: 'unaware' }]

  test('lasts a minute for each point not put into strength', () => {
    const table = shielded(70)
    table.wait(29)
    expect(table.sorcerer('ondrel').shield).toBe(70)
    table.wait(1)
    expect(table.sorcerer('ondrel').shield).toBeNull()
  })

  test('holds against equal Power', () => {
    const table = shielded(90)
    expect(table.release('isaude', {}, { targets }).told).toEqual([
      'Isaude releases “Spell”: Ondrel’s shield stops it.',
    ])
    expect(table.running).toEqual(['Veil'])
  })

  test.each([
    ['rest', 20],
    ['nothing', 0],
    ['all', 90],
  ])('falls to greater Power, and with the house rule "%s" lets %i through', (breach, arriving) => {
    const table = shielded(70)
    table.do('rules.set', { system: 'amber', rules: { breach } })
    expect(table.release('isaude', {}, { targets }).outcomes[0].arriving).toBe(arriving)
    expect(table.running).toEqual([])
  })

  test('blocks its owner’s spells, unless they aim at themselves or drop it', () => {
    const table = shielded(80)
    const cast = (fields) => table.do('amber.cast', { sorcerer: 'ondrel', ...fields }).outcomes[0].arriving
    expect([cast({ targets: [{ sorcerer: 'isaude' }] }), cast({ targets })]).toEqual([0, 70])
    expect(table.running).toEqual(['Veil'])
    expect(cast({ targets: [{ sorcerer: 'isaude' }], dropShield: true })).toBe(70)
    expect(table.running).toEqual([])
  })

  test('replaces the last one, and splits evenly by default', () => {
    const table = shielded(80)
    table.do('amber.cast', { sorcerer: 'ondrel', spell: { kind: 'shield' } })
    expect(table.view.timers).toMatchObject([{ title: 'Mystic shield', how: 'strength 35', minutesLeft: 35 }])
  })
})
