import { describe, expect, test } from 'vitest'
import { ALL_MOVES, anyMove, attempt, company, forSeeds } from '../support/random-play'
import { Table } from '../support/table'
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

  test('takes no new event, name or setting, and lets go of what they conceal', () => {
    const table = seat(asha, mira)
    table.do('character.add', { id: 'king', name: 'Orrin', knownAs: 'a beggar', hidden: false, health: 9 })
    table.do('event.add', { id: 'fair', title: 'Horse Fair', day: 1, hidden: false })
    table.do('event.add', { id: 'coup', title: 'Coup', day: 1 })
    table.do('campaign.set', { pools: 'vague' })
    table.do('display.set', { frozen: true })
    const before = table.players
    for (const [type, fields] of [
      ['event.add', { title: 'Eclipse', day: 1, hidden: false }],
      ['event.edit', { event: 'coup', hidden: false }],
      ['event.edit', { event: 'fair', title: 'Massacre' }],
      ['calendar.import', { preset: 'gregorian' }],
      ['campaign.set', { name: 'The Fall', pools: 'exact' }],
      ['character.edit', { character: 'king', knownAs: '', role: 'player' }],
      ['character.edit', { character: 'asha', name: 'Ash Queen' }],
    ] as const) {
      table.do(type, fields)
      expect(table.restart().players, JSON.stringify(fields)).toEqual(before)
    }
    table.do('event.edit', { event: 'fair', hidden: true })
    table.do('campaign.set', { pools: 'none' })
    table.do('character.edit', { character: 'mira', knownAs: 'a pilgrim' })
    expect(table.players).toMatchObject({ events: [], sorcerers: [{ vigor: '' }, { name: 'a pilgrim' }] })
  })

  test('holds through any play that conceals nothing', () =>
    forSeeds(3, (pick) => {
      const table = new Table(company(ALL_MOVES, pick))
      const play = (move) => attempt(() => table.campaign.act(move))
      for (let turn = 0; turn < 30; turn++) play(anyMove(table, ALL_MOVES, pick))
      table.do('display.set', { curtain: false, frozen: false })
      const before = table.players
      table.do('display.set', { frozen: true })
      for (let turn = 0; turn < 80; turn++) {
        const move = anyMove(table, ALL_MOVES, pick)
        const conceals = /^(display\.|journal\.reveal|event\.remove)|mark/.test(move.type)
        const edits = /\.(edit|set)$/.test(move.type)
        if (conceals || (edits && /"(hidden|visibility|knownAs|role|pools|healthShown)"/.test(JSON.stringify(move))))
          continue
        play(move)
        expect(table.players, JSON.stringify(move)).toEqual(before)
      }
    }))
})

test('a log’s standings hold everyone whom its reader may count, with or without a sheet', () => {
  const table = seat(asha)
  table.do('character.add', { id: 'brann', name: 'Brann', role: 'player', health: 12 })
  table.do('character.add', { name: 'Abel', role: 'player' })
  table.do('fight.add', { text: '4 guards 6', hidden: false })
  table.do('character.add', { name: 'Spy', health: 5 })
  table.do('character.edit', { character: 'asha', health: 8 })
  table.do('character.wound', { characters: ['brann', 'asha'], amount: 3 })
  table.do('session.start')
  table.do('character.wound', { characters: ['brann'], amount: 3 })
  const standing = (viewer) => table.chapters(viewer)[0].standing.map(({ name, text }) => `${name}: ${text}`)
  const party = ['Abel: ', 'Brann: 9 of 12 health']
  expect(standing('table')).toEqual(['Asha: 13 of 13 Fire · Full · 5 of 8 health', ...party])
  expect(standing('gm')).toEqual([
    'Asha: 13 of 13 Fire · Full · 5 of 8 health',
    ...party,
    'guards: 4 of 4 standing · 24 of 24 health',
    'Spy: 5 of 5 health · hidden',
  ])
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
  [{ kind: 'rounds', rounds: 1 }, 'ripening', 'begins this round'],
])('time left for %j reads in full', (lasts, purpose, words) => {
  const table = seat(
    { type: 'calendar.set', months: [{ name: 'Thaw', days: 30 }] },
    { type: 'timer.add', title: 'Tide', purpose, lasts },
  )
  table.do('round.next')
  expect(table.view.timers[0].left.words).toBe(words)
})
