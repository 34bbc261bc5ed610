import { describe, expect, test } from 'vitest'
import { MAGNITUDES } from '../../src/systems/secret-fire/words'
import { asha, mira, seat, sorcerer } from './seat'

test('setting one debt by hand leaves the others, and the journal gives the numbers', () => {
  const table = seat(mira)
  table.cast('mira', 'bind', 'second', { dice: [6, 6] })
  table.do('sorcerer.edit', { sorcerer: 'mira', sheet: { spent: { first: 2 }, apprentice: 'Tam' } })
  expect(table.sorcerer('mira').spent).toEqual({ cantrip: 0, first: 2, moon: 9 })
  expect(table.view.journal[0].details).toEqual(['apprentice none → Tam · spent first 0 → 2'])
})

test('the Mind that a Third took follows an amendment', () => {
  const table = seat(mira)
  const mind = () => table.state.characters.mira.sheet.mind
  const { entry } = table.cast('mira', 'bind', 'third', { attribute: 'Mind', dice: [6, 6] })
  expect(mind()).toBe(0)
  expect(table.do('secret-fire.amend', { entry, magnitude: 'second' }).changes).toContain('Mind is 1, not 0.')
  table.do('secret-fire.amend', { entry, magnitude: 'third' })
  table.do('secret-fire.amend', { entry, armor: 'light' })
  expect(mind()).toBe(0)
  table.do('secret-fire.amend', { entry, strike: true })
  expect(mind()).toBe(1)
})

describe('a struck cast', () => {
  const ward = { lasts: { kind: 'broken' }, anchor: 'a thread' }

  test('ends the timer that it started, and no other', () => {
    const table = seat(asha)
    table.cast('asha', 'ward', 'first', { title: 'Door', ...ward, dice: [5, 5] })
    const { entry } = table.cast('asha', 'ward', 'first', { title: 'Window', ...ward, dice: [5, 5] })
    table.do('secret-fire.amend', { entry, strike: true })
    expect(table.burning).toEqual(['Door: until broken'])
    table.do('undo')
    expect(table.burning).toHaveLength(2)
  })

  test.each([false, true])('ends a ritual’s timer (finished: %s)', (finished) => {
    const table = seat(mira)
    const ritual = { sorcerer: 'mira', domain: 'bind', magnitude: 'second', takes: { kind: 'scene' }, ...ward }
    const { timer } = table.do('secret-fire.begin-ritual', ritual)
    const { cause: entry } = table.state.timers[timer]
    if (finished) table.do('secret-fire.finish-ritual', { timer, dice: [6, 6] })
    expect(table.burning).toHaveLength(1)
    table.do('secret-fire.amend', { entry, strike: true })
    expect(table.burning).toEqual([])
  })
})

test.each([
  { from: 'first', dice: [1, 1], to: 'second', owed: [['Major consequence', true, 'major']] },
  { from: 'second', dice: [1, 1], to: 'first', owed: [['Minor consequence', true, 'minor']] },
  { from: 'third', dice: [6, 6], to: 'second', owed: [['Major consequence?', false, 'major']] },
  { from: 'second', dice: [6, 6], to: 'first', owed: [] },
])('a consequence still owed follows a $from amended to a $to, on $dice', ({ from, dice, to, owed }) => {
  const table = seat(mira)
  const { entry } = table.cast('mira', 'bind', from, { dice, overdraw: true })
  table.do('secret-fire.amend', { entry, magnitude: to })
  const consequences = table.view.owed.filter(({ data }) => data.type === 'consequence')
  expect(consequences.map(({ label, required, data }) => [label, required, data.severity])).toEqual(owed)
})

test('a Cost’s place on its table does not read as a price', () => {
  const table = seat(asha)
  table.cast('asha', 'ward', 'first', { costs: [21], dice: [5, 5] })
  expect(table.log()).toContain('Cost (no. 21): Black resin: ')
})

test('a Mark is not moved onto another with its id', () => {
  const table = seat(asha, mira)
  for (const who of ['asha', 'mira']) table.do('secret-fire.mark', { sorcerer: who, id: 'eyes', text: 'Ember eyes' })
  expect(table.refusal('secret-fire.edit-mark', { sorcerer: 'asha', mark: 'eyes', moveTo: 'mira' }).code).toBe('taken')
})

test.each(['takes', 'lasts', 'ripens'])(
  'a ritual whose "%s" cannot be read is refused before it is paid for',
  (name) => {
    const ritual = { sorcerer: 'mira', domain: 'bind', magnitude: 'second', takes: { kind: 'scene' } }
    const refused = (length) => seat(mira).refusal('secret-fire.begin-ritual', { ...ritual, [name]: length }).message
    expect(refused({ kind: 'until', time: 'whenever' })).toContain(`"${name}" must be a time such as`)
    expect(refused('3 days')).toContain(`"${name}" must be a length such as {"kind":"rounds","rounds":3}`)
  },
)

describe('a curse that ripens into rounds', () => {
  function cursed(ripens) {
    const table = seat(asha)
    table.do('clock.set', { round: 5 })
    table.cast('asha', 'harm', 'first', { title: 'Rot', ripens, lasts: { kind: 'rounds', rounds: 2 }, dice: [5, 5] })
    return table
  }

  test('is over once the clock moves', () => {
    expect(cursed({ kind: 'rounds', rounds: 1 }).skip('1 day').burning).toEqual([])
  })

  test('keeps its own length when the scene ends', () => {
    const table = cursed({ kind: 'scene' })
    table.do('scene.end')
    expect(table.burning).toEqual(['Rot: 2 rounds'])
  })
})

test('a skip waits for a sorcerer whose name begins with "The"', () => {
  const table = seat(sorcerer('widow', { path: 'blood', rank: 3, spent: { cantrip: 1 } }, { name: 'The Widow' }))
  expect(table.do('clock.skip', { to: 'until the Widow is full' }).arrival).toBe('Day 1, 12:00')
})

test('an export that cannot be narrowed to a sorcerer says so', () => {
  expect(() => seat(asha).log({ sorcerer: 'asha' })).toThrow('"sorcerer" narrows a book')
  expect(() => seat(asha).log({ book: 'grimoire', sorcerer: 'asha' })).toThrow('cannot narrow the Grimoire')
})

describe('an amended Magnitude leaves what casting it so would have', () => {
  const pairs = MAGNITUDES.flatMap((from) => MAGNITUDES.filter((to) => to !== from).map((to) => [from, to]))
  const books = (table) => ({
    fire: table.fireOf('mira'),
    owed: table.view.owed.map(({ label, required, lapses }) => [label, required, lapses]).sort(),
    timers: table.view.timers.map(({ title, how, data }) => ({ title, how, data })),
  })
  const working = { sorcerer: 'mira', domain: 'bind', lasts: { kind: 'broken' }, hold: 'unaided', overdraw: true }
  const ritual = { ...working, id: 'rite', takes: { kind: 'task' }, costs: [31] }
  const ways = {
    'a cast': [['secret-fire.cast', { ...working, dice: [6, 6] }]],
    'a failure': [['secret-fire.cast', { ...working, dice: [1, 1] }]],
    'a ritual in hand': [['secret-fire.begin-ritual', ritual]],
    'a finished ritual': [
      ['secret-fire.begin-ritual', ritual],
      ['secret-fire.finish-ritual', { timer: 'rite', dice: [6, 6] }],
    ],
  }

  test.each(Object.entries(ways))('for %s', (_, [[type, fields], ...rest]) => {
    for (const [from, to] of pairs) {
      const [wrong, right] = [from, to].map((magnitude) => {
        const table = seat(mira)
        for (const step of [[type, { ...fields, magnitude }], ...rest]) table.do(...step)
        return table
      })
      wrong.do('secret-fire.amend', { entry: wrong.view.journal[0].id, magnitude: to })
      expect(books(wrong), `${from} to ${to}`).toEqual(books(right))
    }
  })

  test('but a Third whose consequence has been rolled owes no other', () => {
    const table = seat(mira)
    const { entry } = table.cast('mira', 'bind', 'second', { dice: [6, 6], costs: [11, 12, 13] })
    table.do('secret-fire.consequence', { sorcerer: 'mira', result: 11 })
    table.do('secret-fire.amend', { entry, magnitude: 'third' })
    expect(table.tray).not.toContain('Catastrophic consequence')
  })
})

test('lifting a strike takes the Fire and the Mind again, and relights the working', () => {
  const table = seat(mira)
  const { entry } = table.cast('mira', 'bind', 'third', { attribute: 'mind', dice: [6, 6] })
  const books = () => [table.state.characters.mira.sheet, table.burning, table.tray]
  const before = books()
  table.do('secret-fire.amend', { entry, strike: true })
  table.restart().do('secret-fire.amend', { entry, strike: false })
  expect(books()).toEqual(before)
})

describe('the sheet', () => {
  test('cannot lose more than the whole pool', () => {
    const table = seat(asha)
    const edit = (sheet) => table.refusal('sorcerer.edit', { sorcerer: 'asha', sheet })?.message
    expect(edit({ lost: 20 })).toContain('"sheet.lost" must be at most 13')
    expect(edit({ bonus: -20 })).toContain('"sheet.bonus" must be at least -13')
    expect(edit({ lost: 13 })).toBeUndefined()
    expect(table.sorcerer('asha').card.meter.status).toBe('Burned out')
    table.cast('asha', 'harm', 'third', { overdraw: true })
    expect([table.fireOf('asha').max, edit({ armor: 'light' })]).toEqual([0, undefined])
  })

  test.each([
    [{ marks: Array(100).fill({ text: 'Ash' }) }, 'secret-fire.mark', { text: 'One more' }],
    [{ spent: { moon: 999 } }, 'secret-fire.cast', { domain: 'harm', magnitude: 'second', overdraw: true }],
    [{ mind: -10 }, 'secret-fire.cast', { domain: 'harm', magnitude: 'third', attribute: 'Mind', overdraw: true }],
  ])('can still be edited wherever play has taken it (%#)', (sheet, type, fields) => {
    const table = seat(sorcerer('tara', { path: 'blood', rank: 3, ...sheet }))
    table.do(type, { sorcerer: 'tara', ...fields })
    expect(table.refusal('sorcerer.edit', { sorcerer: 'tara', sheet: { rank: 4 } })).toBeNull()
  })
})

test('amending the armor keeps a price that was amended before', () => {
  const table = seat(asha)
  const { entry } = table.cast('asha', 'harm', 'first', { dice: '=14' })
  table.do('secret-fire.amend', { entry, price: 2 })
  table.do('secret-fire.amend', { entry, armor: 'heavy' })
  expect(table.fireOf('asha').current).toBe(11)
})

test('a lesser hit is told with the damage that was taken', () => {
  const targets = [{ name: 'Wolf', took: 'lesser' }]
  const { told } = seat(asha).cast('asha', 'harm', 'first', { dice: '=14', targets, damageDice: '=7' })
  expect(told[0]).toMatch(/: a lesser effect on Wolf \(3 damage\)/)
})
