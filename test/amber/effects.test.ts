import { describe, expect, test } from 'vitest'
import { court, isaude, joins, toad } from './court'

const corin = joins('corin', { psyche: 30, sorcery: 20 })

test('an effect is a term in the Power on the racks, in a defense and in an unraveling', () => {
  const table = court(isaude, corin)
  table.do('character.affect', { characters: ['corin'], text: '-5 to power; +25 to defense; +7 to unraveling' })
  expect(table.sorcerer('corin').sources[0].power).toBe(45)
  const { outcomes, timers } = table.release('isaude', toad, { targets: [{ character: 'corin' }] })
  expect(outcomes[0].direct.defense.total).toBe(55)
  expect(table.do('amber.unravel', { sorcerer: 'corin', timer: timers[0] }).total).toBe(57)
})

describe('a cast’s effects', () => {
  const power = (table) => table.sorcerer('corin').sources[0].power
  const targets = [{ character: 'corin', effects: '-5 to power; mute for 1 hour' }]

  test('lie on a target, and one with no end of its own ends with the spell', () => {
    const table = court(isaude, corin)
    const [timer] = table.release('isaude', toad, { targets }).timers
    expect([power(table), table.running.toSorted()]).toEqual([45, ['Mute', 'Toad']])
    table.do('timer.end', { timer })
    expect(power(table)).toBe(50)
  })

  test.each([
    ['partial', 45],
    ['none', 50],
  ])('wait for a blow to be judged: %s', (verdict, left) => {
    const table = court(isaude, corin)
    table.release('isaude', { kind: 'indirect' }, { targets })
    expect(power(table)).toBe(50)
    table.do('amber.judge', { owed: table.owed[0].id, verdict })
    expect(power(table)).toBe(left)
  })
})
