import { describe, expect, test } from 'vitest'
import { court, isaude, joins, toad } from './court'

const change = (numbers: object) => ({ type: 'numbers.set', system: 'amber', numbers })
const house = (numbers: object, table = court(isaude)) => (table.do('numbers.set', change(numbers)), table)
const termsOf = ({ terms }) => terms.map(({ label, amount, authority }) => `${label} ${amount} ${authority}`)
const corin = joins('corin', { psyche: 30, sorcery: 20 })

describe('house numbers', () => {
  test('weigh Power and defense, and mark only the changed terms as rulings', () => {
    const table = house({ power: { psyche: 50 }, defense: { endurance: 200 }, costs: { pattern: 20 } })
    const target = { name: 'Guard', psyche: 5, endurance: 10, stance: 'pattern' }
    const { outcomes } = table.release('isaude', {}, { targets: [target] })
    expect(termsOf(table.entries.at(-1).fact.power)).toEqual(['Psyche 20 ruling', 'Pattern 50 rule'])
    expect(termsOf(outcomes[0].direct.defense)).toEqual(['Psyche 5 rule', 'Pattern 20 ruling', 'Endurance 20 ruling'])
  })

  test('split a shield, and time an unraveling', () => {
    const table = house({ shield: { strength: 80 }, unraveling: { minutes: 10 } }, court(isaude, corin))
    const [timer] = table.release('isaude', toad).timers
    expect(table.do('amber.unravel', { sorcerer: 'corin', timer }).minutes).toBe(30)
    table.release('isaude', { kind: 'shield' })
    expect(table.sorcerer('isaude').shield).toBe(72)
  })

  test('leave an old cast as it was, and an amendment goes by the numbers of its day', () => {
    const table = house({ power: { power: 50, shadow: 200 } })
    const { entry } = table.release('isaude', {})
    const before = table.line(entry)
    house({ power: { psyche: 10, power: 10, shadow: 0 } }, table)
    expect(table.line(entry)).toEqual(before)
    table.do('amber.amend', { entry, source: 'Shadow' })
    expect(table.ask('amber.entry', { entry }).power).toBe(70)
  })

  test('show beforehand what they do to Power, and a house rule to casts a day', () => {
    const table = court(isaude)
    table.release('isaude', toad)
    const rows = (command: object) => table.ask('before-after', { command })[0].rows
    expect(rows(change({ power: { power: 50 } }))).toMatchObject([
      { name: 'Power, Pattern', before: { total: 90 }, after: { total: 65 } },
    ])
    expect(rows({ type: 'rules.set', system: 'amber', rules: { hangingMinutes: 120 } })).toMatchObject([
      { name: 'Toad', before: { castsADay: 24 }, after: { castsADay: 12 } },
    ])
  })
})
