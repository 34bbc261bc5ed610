import { describe, expect, test } from 'vitest'
import { asha, mira, seat, sorcerer, suvarna } from '../secret-fire/seat'

const told = (table) => JSON.stringify(table.players) + table.log()
const ward = { title: 'Red thread', benchmark: 1, dice: [5, 5] }

describe('withholding a cast', () => {
  test('withholds what the journal has told of it since', () => {
    const table = seat(asha)
    const ritual = {
      sorcerer: 'asha',
      id: 'rite',
      title: 'Seal',
      domain: 'ward',
      magnitude: 'first',
      takes: { kind: 'task' },
    }
    table.do('secret-fire.begin-ritual', ritual)
    const entry = table.view.journal[0].id
    table.do('secret-fire.name-costs', { owed: table.owedOf('costs') })
    table.do('secret-fire.finish-ritual', { timer: 'rite', dice: '=12' })
    table.do('scene.end')
    expect(table.log().match(/Seal/g)).toHaveLength(4)
    table.do('journal.reveal', { entries: [entry], visibility: 'gm' })
    expect(table.log()).not.toContain('Seal')
  })

  test('takes its working off the display, and out of the last session’s log', () => {
    const table = seat(asha)
    const { entry } = table.cast('asha', 'ward', 'first', ward)
    table.do('session.start')
    table.do('journal.reveal', { entries: [entry], visibility: 'gm' })
    table.skip('2 days')
    expect(told(table)).not.toContain('Red thread')

    table.do('undo')
    table.do('undo')
    expect(table.log({ sessions: [1] })).toContain('**Red thread:** Asha')
  })

  test('keeps what it left owed a secret', () => {
    const table = seat(asha)
    const { entry } = table.cast('asha', 'ward', 'first', { ...ward, dice: [1, 1] })
    table.do('journal.reveal', { entries: [entry], visibility: 'gm' })
    const before = told(table)
    table.do('secret-fire.name-costs', { owed: table.owedOf('costs') })
    table.do('secret-fire.consequence', { sorcerer: 'asha' })
    expect(told(table)).toBe(before)
  })

  test('that began a ritual hides the ritual to its end', () => {
    const table = seat(mira)
    const working = { sorcerer: 'mira', title: 'The mask', domain: 'bind', magnitude: 'second' }
    const { timer } = table.do('secret-fire.begin-ritual', { ...working, takes: { kind: 'scene' } })
    table.do('journal.reveal', { entries: [table.entries.at(-1).id], visibility: 'gm' })
    expect(told(table)).not.toContain('The mask')
    table.do('secret-fire.finish-ritual', { timer, dice: [6, 6] })
    expect(told(table)).not.toContain('The mask')
  })
})

test('a timer hidden later is not left burning in an old session’s log', () => {
  const table = seat(asha)
  table.cast('asha', 'ward', 'first', ward)
  table.do('session.start')
  table.do('timer.edit', { timer: table.view.timers[0].id, visibility: 'gm' })
  expect(table.log()).not.toContain('Still burning')
  expect(table.log({ audience: 'gm', sessions: [1] })).toContain('Still burning')
})

test.each([
  ['secret-fire.edit-mark', { sorcerer: 'asha', mark: 'eyes', visibility: 'gm' }],
  ['secret-fire.edit-mark', { sorcerer: 'asha', mark: 'eyes', moveTo: 'suvarna' }],
  ['secret-fire.edit-mark', { sorcerer: 'asha', mark: 'eyes', strike: true }],
  ['journal.reveal', { entries: [3], visibility: 'gm' }],
])('an old session’s log stops counting a Mark after %s %j', (type, fields) => {
  const table = seat(asha, suvarna)
  table.do('secret-fire.mark', { sorcerer: 'asha', id: 'eyes', text: 'Ember eyes' })
  table.do('session.start')
  expect(table.log({ sessions: [1] })).toContain('1 Mark')
  table.do(type, fields)
  expect(table.log()).not.toContain('1 Mark')
})

test('revealing a sorcerer does not tell what they recovered while hidden', () => {
  const table = seat(sorcerer('twin', { path: 'blood', rank: 3, spent: { first: 5 } }, { hidden: true })).skip('1 day')
  table.do('sorcerer.edit', { sorcerer: 'twin', hidden: false })
  expect(table.log()).not.toContain('+5')
  expect(table.log({ audience: 'gm' })).toContain('Twin +5 Fire')
})

test('hiding a sorcerer withholds the breaking of their anchor', () => {
  const table = seat(asha)
  table.cast('asha', 'ward', 'first', { ...ward, anchor: 'the lintel' })
  table.do('anchor.break', { anchor: 'the lintel' })
  expect(table.log()).toContain('the lintel')
  table.do('sorcerer.edit', { sorcerer: 'asha', hidden: true })
  expect(table.log()).not.toContain('the lintel')
})

test('a hidden sorcerer caught in a public working is not counted among its targets', () => {
  const table = seat(asha, suvarna)
  const targets = [
    { name: 'the guard', dice: '=3' },
    { sorcerer: 'suvarna', dice: '=20' },
  ]
  const { told: stories } = table.cast('asha', 'control', 'first', { title: 'Dread', dice: [5, 5], targets })
  expect(stories).toEqual(['Asha works “Dread”: it takes hold on the guard; Suvarna resists.'])
  expect(table.log()).toContain('Asha works “Dread”: it takes hold on the guard.')
  expect(table.players.spotlight.note).toBe('It takes hold on the guard')
})

describe('a hidden target', () => {
  const played = (...targets: object[]) => {
    const table = seat(asha, suvarna)
    const working = { title: 'Dread', dice: [5, 5], damageDice: '4', rounds: 2, lasts: { kind: 'scene' }, targets }
    return { table, ...table.cast('asha', 'harm', 'first', working) }
  }

  test.each([
    ['=3', '=3'],
    ['=3', '=20'],
    ['=20', '=3'],
    ['=20', '=20'],
  ])('leaves no trace when the guard rolls %s and she rolls %s', (his, hers) => {
    const guard = { name: 'the guard', dice: his }
    const [lurking, alone] = [played(guard, { sorcerer: 'suvarna', dice: hers }).table, played(guard).table]
    expect(told(lurking)).toBe(told(alone))
    for (const table of [lurking, alone]) table.do('sorcerer.edit', { sorcerer: 'suvarna', hidden: false })
    for (const table of [lurking, alone]) table.do('scene.end')
    expect(told(lurking)).toBe(told(alone))
  })

  test.each(['=3', '=20'])('who is the only one, and rolls %s, leaves a cast that seems aimed at nobody', (dice) => {
    const [lurking, aimless] = [played({ sorcerer: 'suvarna', dice }).table, played().table]
    expect(told(lurking)).toBe(told(aimless))
    expect([lurking.view.timers.length, lurking.view.seeming.length]).toEqual(dice === '=3' ? [1, 0] : [0, 1])
  })

  test('is named only once both she and that entry are revealed', () => {
    const { table, entry } = played({ sorcerer: 'suvarna', dice: '=3' })
    table.do('journal.reveal', { entries: [entry] })
    expect(table.view.journal[0]).toMatchObject({ nameable: false })
    table.do('sorcerer.edit', { sorcerer: 'suvarna', hidden: false })
    expect(told(table)).not.toMatch(/hold on Suvarna/)

    const [line, ...others] = table.ask('journal', { unknown: 'suvarna', kind: 'cast' })
    expect([line.id, line.nameable, others]).toEqual([entry, true, []])
    expect(line.details).toContain('Players were not told of Suvarna')
    table.do('journal.reveal', { entries: [entry] })
    expect(table.log()).toContain('it takes hold on Suvarna')
    expect(table.ask('journal', { unknown: 'suvarna', kind: 'cast' })).toEqual([])
  })
})

test.each(['gm', 'effect'])('the stakes of a working that is %s only are not shown', (visibility) => {
  const working = { sorcerer: 'asha', domain: 'harm', magnitude: 'first', visibility }
  expect(seat(asha).refusal('secret-fire.stakes', working).code).toBe('hidden')
})
