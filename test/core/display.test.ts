import { describe, expect, test } from 'vitest'
import { asha, mira, seat } from '../secret-fire/seat'

const ward = { title: 'Red thread', benchmark: 1, dice: [5, 5] }
const shown = (table) => JSON.stringify(table.players)

describe('a frozen display', () => {
  function frozen() {
    const table = seat(asha, mira)
    const { entry } = table.cast('asha', 'ward', 'first', ward)
    table.do('display.set', { frozen: true })
    return { table, entry, before: table.players }
  }

  test('holds through play and undo, whatever takes the place of what it shows', () => {
    const { table, before } = frozen()
    table.do('undo')
    table.cast('mira', 'ward', 'first', { ...ward, title: 'Doom', visibility: 'gm' })
    expect(table.skip('3 hours').restart().players).toEqual(before)
  })

  test('lets go of a sorcerer who is hidden since, and of nothing else', () => {
    const { table, before } = frozen()
    table.skip('3 hours').do('sorcerer.edit', { sorcerer: 'asha', hidden: true })
    expect(shown(table)).not.toMatch(/Asha|Red thread/)
    expect(table.players).toMatchObject({ sky: before.sky, sorcerers: [before.sorcerers[1]] })
  })

  test('lets go of a cast that is withheld, and of a timer that is hidden', () => {
    const { table, entry, before } = frozen()
    table.do('journal.reveal', { entries: [entry], visibility: 'gm' })
    expect(shown(table)).not.toContain('Red thread')
    table.do('journal.reveal', { entries: [entry] })
    expect(table.players).toEqual(before)
    table.do('timer.edit', { timer: table.view.timers[0].id, visibility: 'gm' })
    expect(table.players.sorcerers[0].workings).toEqual([])
  })
})

test('the stakes come down when their cast is made in secret', () => {
  const table = seat(asha)
  table.do('secret-fire.stakes', { sorcerer: 'asha', domain: 'ward', magnitude: 'first', title: 'Red thread' })
  expect(table.players.stakes.title).toBe('Red thread')
  table.cast('asha', 'ward', 'first', { ...ward, visibility: 'gm' })
  expect(shown(table)).not.toContain('Red thread')
})

test('a public note reaches the display, and a withheld one gives way to what was there', () => {
  const table = seat(asha)
  table.cast('asha', 'ward', 'first', ward)
  const before = table.players
  const { entry } = table.do('journal.note', { text: 'The bell tolls', visibility: 'public' })
  expect(table.players.spotlight.verdict).toBe('The bell tolls')
  table.do('journal.reveal', { entries: [entry], visibility: 'gm' })
  expect(table.players).toEqual(before)
})

test('a withheld scene’s name leaves the display, the headings and the scene’s end', () => {
  const table = seat(asha, { type: 'scene.name', name: 'The ford' }, { type: 'scene.name', name: 'The ambush' })
  table.do('journal.reveal', { entries: [table.view.journal[0].id], visibility: 'gm' })
  table.cast('asha', 'ward', 'first', ward)
  expect([table.players.scene, table.view.clock.scene]).toEqual(['The ford', 'The ambush'])
  table.do('scene.end')
  expect(table.allPlayersKnow.join()).not.toContain('ambush')
})

test('the chart in the players’ log ends where the standings say', () => {
  const table = seat(asha)
  table.cast('asha', 'ward', 'first', ward)
  table.cast('asha', 'ward', 'first', { ...ward, visibility: 'gm' })
  const { current } = table.sorcerer('asha').fire
  const [{ pools, standing }] = table.chapters('table')
  expect(pools[0].points.at(-1)).toBe(current)
  expect(standing[0].text).toContain(`${current} of 13`)
})

test.each([
  [{ kind: 'time', minutes: 47 * 60 }, 'working', '1 day 23 h'],
  [{ kind: 'rounds', rounds: 1 }, 'ripening', 'ripens this round'],
])('time left for %j reads in full', (lasts, purpose, words) => {
  const table = seat(
    { type: 'calendar.set', months: [{ name: 'Thaw', days: 30 }] },
    { type: 'timer.add', title: 'Tide', purpose, lasts },
  )
  table.do('round.next')
  expect(table.view.timers[0].left.words).toBe(words)
})
