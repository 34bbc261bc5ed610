import { expect, test } from 'vitest'
import { sorcerer } from '../homebrew/games'
import { asha } from '../secret-fire/company'
import { mage } from '../spelljammer/seat'
import { brann, ghoul, Party } from './party'

const stats = { counters: [{ name: 'Hero Points', max: 5 }] }

test('a reroll spends a point, tells both throws in one entry, and undo brings the first back', () => {
  const table = new Party('lemuria', brann)
  const { entry } = table.roll({ with: ['Strength'], modifier: 1, dice: [2, 3], title: 'Lifts the slab' })
  const first = [table.state, table.entries]
  expect(table.reroll({ dice: [6, 5] })).toMatchObject({ entry, total: 14, succeeded: true })
  expect(table.points()).toBe(4)
  expect(table.log()).toMatch(/and succeeds[^]*6\\?\+5[^]*Rerolled with Hero Points, after 2\\?\+3 for 8/)
  expect(table.log()).not.toMatch(/fails|Struck/)
  expect(table.players.spotlight.verdict).toBe('Success')
  table.do('undo')
  expect([table.state, table.entries]).toEqual(first)
})

test('an attack’s first wound is taken back, and a strike returns every point', () => {
  const table = new Party('lemuria', brann, ghoul())
  const { entry } = table.axe({ dice: [5, 5], damageDice: [5] })
  table.reroll({ dice: [1, 2] })
  expect(table.health('ghoul')).toBe(8)
  table.restart().reroll({ entry, dice: [6, 5], damageDice: [1] })
  expect([table.health('ghoul'), table.points()]).toEqual([5, 3])
  table.do('journal.strike', { entry })
  expect([table.health('ghoul'), table.points()]).toEqual([8, 5])
  table.do('journal.lift', { entry })
  expect([table.health('ghoul'), table.points()]).toEqual([5, 3])
})

test.each([
  [asha, 'secret-fire.cast', { domain: 'harm', magnitude: 'first' }, [1, 1], [6, 5]],
  [mage('asha'), 'spelljammer.cast', { spell: 'Mend' }, [100], [10]],
  [sorcerer('asha', 'roll-to-cast'), 'homebrew.cast', { working: 'wasp-of-light' }, [1], [19]],
])('a cast is paid for once, and owes nothing for its first throw: $system', (add, type, fields, bad, good) => {
  const played = (...throws) => {
    const table = new Party('lemuria', { ...add, stats })
    table.do(type, { sorcerer: 'asha', ...fields, dice: throws[0] })
    if (throws[1]) expect(table.reroll({ dice: throws[1] }).succeeded).toBe(true)
    const { owed, timers, sorcerers } = table.view
    return [owed.map(({ label }) => label), timers.map(({ title }) => title), sorcerers[0].card]
  }
  expect(played(bad)).not.toEqual(played(good))
  expect(played(bad, good)).toEqual(played(good))
})

test('a ritual’s roll is rerolled, and its beginning stands', () => {
  const table = new Party('lemuria', { ...asha, stats })
  const { timer } = table.do('secret-fire.begin-ritual', {
    sorcerer: 'asha',
    domain: 'control',
    magnitude: 'second',
    takes: { kind: 'task' },
  })
  const fire = table.sorcerer('asha').fire
  table.do('secret-fire.finish-ritual', { timer, dice: [1, 2] })
  expect(table.restart().reroll({ dice: [6, 6] }).succeeded).toBe(true)
  expect(table.sorcerer('asha').fire).toEqual(fire)
  expect(table.state.timers[timer]).toBeUndefined()
})

test('only their latest is rerolled, and one that was withheld stays so', () => {
  const table = new Party('lemuria', brann)
  const before = table.allPlayersKnow
  const [older, latest] = [table.roll({ visibility: 'gm' }).entry, table.roll().entry]
  expect(table.refusal('journal.reroll', { entry: older, counter: 'Hero Points' })?.code).toBe('invalid')
  table.do('journal.reveal', { entries: [latest], visibility: 'gm' })
  table.reroll()
  expect(table.allPlayersKnow).toEqual(before)
})
