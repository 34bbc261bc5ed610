import { describe, expect, test } from 'vitest'
import { Circle } from './circle'

const last = (table: Circle) => table.entries.at(-1).id
const pools = ({ her: { motes, willpower } }: Circle) => [motes.current, motes.committed, willpower.current]

describe('a strike', () => {
  test('gives back a spell’s cost and suspends its working, and lifting it takes the same again', () => {
    const table = new Circle()
    table.ilse('shape', { spell: 'mantle', from: 'peripheral' })
    const { entry } = table.ilse('cast')
    const before = table.state
    expect(table.do('journal.strike', { entry }).changes).toEqual([
      'Ilse has 50 of 50 motes today, not 38 of 50.',
      'Ilse has 6 of 6 Willpower today, not 5.',
      'Suspended: “Dawn Mantle”.',
    ])
    expect([pools(table), table.view.timers]).toEqual([[50, 0, 6], []])
    table.restart().do('journal.lift', { entry })
    expect(table.state).toEqual(before)
  })

  test('gives back only what has not returned by itself', () => {
    const table = new Circle()
    table.ilse('shape', { spell: 'needles' })
    const { entry } = table.ilse('cast')
    table.skip('3 hours').do('journal.strike', { entry })
    expect(pools(table)).toEqual([50, 0, 6])
    table.do('journal.lift', { entry })
    expect(pools(table)).toEqual([47, 0, 5])
  })

  test('takes a spell out of hand, which is lost if the story moves on before the strike is lifted', () => {
    const table = new Circle()
    table.ilse('shape', { spell: 'lion' })
    const entry = last(table)
    table.do('journal.strike', { entry })
    table.ilse('shape', { spell: 'needles' })
    expect(table.refusal('journal.lift', { entry }).message).toContain('is shaping “Glass Needles” now')
    table.ilse('cast')
    table.skip('1 min').do('journal.lift', { entry })
    expect([table.her.shaping, pools(table)]).toEqual([null, [5, 0, 3]])
  })

  test('empties the anima, but not that of a later scene', () => {
    const table = new Circle({ noMoon: true })
    table.ilse('anima', { motes: 4 })
    const earlier = last(table)
    expect(table.her.inScene).toBe(true)
    table.do('scene.end')
    expect(table.her.inScene).toBe(false)
    table.ilse('anima', { motes: 3 })
    const later = last(table)
    table.do('journal.strike', { entry: earlier })
    expect([table.her.anima.current, table.her.motes.current]).toEqual([3, 47])
    table.do('journal.strike', { entry: later })
    expect([table.her.anima.current, table.her.motes.current]).toEqual([0, 50])
  })

  test('takes back a research roll’s successes, and returns its hours', () => {
    const table = new Circle()
    table.ilse('invent', { id: 'l', spell: { name: 'Lantern', motes: 5 } })
    table.skip('30 days').ilse('research', { project: 'l', dice: '5' })
    table.do('journal.strike', { entry: last(table) })
    expect(table.ask('exalted.projects', { sorcerer: 'ilse' })).toMatchObject([{ successes: 0, due: 1 }])
  })

  test('closes the circle that a trial opened', () => {
    const table = new Circle({ sorcery: 1 })
    table.ilse('trial', { trial: 'second-sacrifice', note: 'Her name' })
    const [entry, before] = [last(table), table.state]
    table.do('journal.strike', { entry })
    expect(table.her).toMatchObject({ sorcery: 1, trials: [] })
    table.do('journal.lift', { entry })
    expect(table.state).toEqual(before)
  })
})

describe('an amendment', () => {
  test('applies the difference to today’s sheet, and to what the spell keeps committed', () => {
    const table = new Circle()
    table.ilse('shape', { spell: 'mantle' })
    const { entry } = table.ilse('cast')
    expect(table.ask('exalted.cost', { entry })).toEqual({ motes: 12, willpower: 1 })
    table.skip('1 day').do('exalted.amend', { entry, motes: 25, willpower: 2 })
    expect(pools(table)).toEqual([25, 25, 4])
    expect(table.her.motes).toMatchObject({ personal: { current: 0 }, peripheral: { current: 25 } })
    expect(table.view.timers[0].how).toBe('25 motes committed')
    expect(table.log({ audience: 'gm' })).toContain('Terrestrial spell 12 + Amended 13')
    table.do('exalted.amend', { entry, motes: 12, willpower: 1 })
    expect(pools(table)).toEqual([38, 12, 5])
    expect(table.log({ audience: 'gm' })).not.toContain('+ Amended')
  })

  test('never fills a pool past its maximum', () => {
    const table = new Circle()
    table.ilse('shape', { spell: 'needles' })
    const { entry } = table.ilse('cast')
    table.skip('3 hours').do('exalted.amend', { entry, motes: 5 })
    expect(pools(table)).toEqual([50, 0, 5])
  })

  test('changes the anima with its cost', () => {
    const table = new Circle({ noMoon: true })
    table.ilse('anima', { motes: 4 })
    table.do('exalted.amend', { entry: last(table), motes: 6 })
    expect([table.her.anima.current, table.her.motes.current]).toEqual([6, 44])
  })

  test('is refused where nothing would change, or nothing was paid', () => {
    const table = new Circle()
    table.ilse('shape', { spell: 'needles' })
    expect(table.refusal('exalted.amend', { entry: last(table), motes: 15 }).message).toContain('how the entry stands')
    table.ilse('join')
    expect(table.refusal('exalted.amend', { entry: last(table), motes: 1 }).message).toContain(
      'nothing else has a cost',
    )
  })
})

describe('striking the roll that finished an invention', () => {
  const finished = (name: string) => {
    const table = new Circle()
    table.ilse('invent', { id: 'l', spell: { name, motes: 5 }, notes: 50 })
    table.ilse('research', { project: 'l', dice: '3' })
    table.ilse('research', { project: 'l', dice: '4' })
    return { table, entry: table.entries.at(-2).id, sheet: () => table.state.characters.ilse.sheet }
  }

  test('takes the spell out of the book and opens the project again, until it is lifted', () => {
    const { table, entry, sheet } = finished('Lantern')
    const before = sheet()
    expect(table.do('journal.strike', { entry }).changes).toContain('Ilse no longer knows “Lantern”.')
    expect(sheet().spells.map(({ name }) => name)).not.toContain('Lantern')
    expect(sheet().projects).toMatchObject([{ id: 'l', successes: 2, notes: 50 }])
    expect(table.log()).toContain('Struck: Ilse has invented')
    table.do('journal.lift', { entry })
    expect(sheet()).toEqual(before)
  })

  test('brings back the spell that it replaced', () => {
    const { table, entry, sheet } = finished('Glass Needles')
    table.do('journal.strike', { entry })
    expect(sheet().spells[0]).toMatchObject({ id: 'needles', motes: 15 })
  })

  test('cannot be lifted once the work is finished again', () => {
    const { table, entry } = finished('Lantern')
    table.do('journal.strike', { entry })
    table.ilse('research', { project: 'l', dice: '5' })
    expect(table.refusal('journal.lift', { entry }).message).toContain('ended again')
  })
})
