import { describe, expect, test } from 'vitest'
import { asha, mira, seat, sorcerer, suvarna } from './seat'

const told = (table) => [table.players, table.log(), table.log({ book: 'grimoire' }), table.log({ book: 'marks' })]
const marksOn = (table, name = 'Asha') => table.players.sorcerers.find((one) => one.name === name).marks
const withhold = (table, entry) => table.do('journal.reveal', { entries: [entry], visibility: 'gm' })

function marked() {
  const table = seat(asha, mira, suvarna)
  const { entry } = table.cast('asha', 'harm', 'first', { title: 'Boiling blood', dice: [1, 2] })
  table.do('secret-fire.consequence', { sorcerer: 'asha', result: 66 })
  table.do('secret-fire.mark', { sorcerer: 'asha', id: 'eyes', text: 'Ember eyes', owed: table.owedOf('mark') })
  const edit = (change) => table.do('secret-fire.edit-mark', { sorcerer: 'asha', mark: 'eyes', ...change })
  return { table, entry, edit }
}

describe('a Mark', () => {
  test('is withheld with the cast that it came of, and comes back with it', () => {
    const { table, entry } = marked()
    table.do('session.start')
    const before = told(table)
    withhold(table, entry)
    expect(JSON.stringify(told(table))).not.toMatch(/Ember|Boiling|1 Mark/)
    expect(table.sorcerer('asha').marks).toMatchObject([{ visibility: 'gm', cause: 'Boiling blood' }])
    table.do('journal.reveal', { entries: [entry] })
    expect(told(table)).toEqual(before)
  })

  test('can be shown while its cast stays secret', () => {
    const { table, entry, edit } = marked()
    withhold(table, entry)
    edit({ visibility: 'public' })
    expect(marksOn(table)).toEqual(['Ember eyes'])
    expect(JSON.stringify(told(table))).not.toContain('Boiling')
  })

  test('that is struck comes back when the strike is lifted', () => {
    const { table, edit } = marked()
    const [{ entry }] = table.sorcerer('asha').marks
    edit({ strike: true })
    expect([marksOn(table), table.sorcerer('asha').card.badge]).toEqual([[], null])
    table.do('journal.lift', { entry })
    expect(table.sorcerer('asha').marks).toMatchObject([{ id: 'eyes' }])
  })

  test('moved to a hidden sorcerer is not published by revealing her', () => {
    const { table, edit } = marked()
    edit({ moveTo: 'suvarna' })
    table.do('sorcerer.edit', { sorcerer: 'suvarna', hidden: false })
    expect(JSON.stringify(told(table))).not.toContain('Ember')
  })

  test('that is secret is still secret in a copy of its sorcerer', () => {
    const { table, entry } = marked()
    withhold(table, entry)
    const copy = seat(table.ask('sorcerer', { sorcerer: 'asha' }))
    expect([marksOn(copy), copy.view.sorcerers[0].marks.length]).toEqual([[], 1])
  })
})

describe('a cast whose only target is hidden reads as one aimed at nobody', () => {
  const workings = [
    { domain: 'harm', magnitude: 'first', benchmark: 1, dice: [5, 5] },
    { domain: 'control', magnitude: 'first', dice: [5, 5] },
    { domain: 'control', magnitude: 'first', dice: [1, 2] },
    { domain: 'ward', magnitude: 'second', ripens: { kind: 'scene' }, dice: [5, 5] },
    { domain: 'harm', magnitude: 'cantrip', lasts: { kind: 'scene' } },
    { domain: 'harm', magnitude: 'cantrip', lasts: { kind: 'scene' }, modifier: -20 },
  ]
  test.each(workings.flatMap((working) => ['=-30', '=14', '=40'].map((hers) => [working, hers])))(
    '%j, when she rolls %s',
    (working, hers) => {
      const [aimed, plain] = [[{ character: 'suvarna', dice: hers }], []].map((targets) => {
        const table = seat(asha, suvarna).rolling(3, 3)
        table.do('secret-fire.cast', { sorcerer: 'asha', title: 'Dread', ...working, targets })
        const during = told(table)
        table.do('sorcerer.edit', { sorcerer: 'suvarna', hidden: false })
        table.do('scene.end')
        return [during, told(table)]
      })
      expect(aimed).toEqual(plain)
    },
  )
})

test('the stakes of a cantrip do not tell that someone resists it', () => {
  const [aimed, plain] = [[{ character: 'suvarna' }], []].map((targets) => {
    const table = seat(asha, suvarna)
    table.do('secret-fire.stakes', { sorcerer: 'asha', domain: 'harm', magnitude: 'cantrip', targets })
    return table.players
  })
  expect(aimed).toEqual(plain)
})

test('an effect that was withstood is not shown', () => {
  const table = seat(asha, suvarna)
  const before = [table.players.effects, table.log()]
  const unseen = { visibility: 'effect', effect: 'Someone stumbles', targets: [{ character: 'suvarna', dice: '=40' }] }
  table.cast('asha', 'control', 'first', { dice: [5, 5], ...unseen })
  expect(table.players.effects).toEqual(before[0])
  expect(table.log()).not.toContain('stumbles')
})

test('an effect-only ritual shows nothing until it is done, and then its effect alone', () => {
  const table = seat(mira, suvarna)
  const working = { sorcerer: 'suvarna', title: 'Grip', domain: 'control', magnitude: 'first', takes: { kind: 'task' } }
  const unseen = { visibility: 'effect', effect: 'Mira is held' }
  const { timer } = table.do('secret-fire.begin-ritual', { ...working, ...unseen })
  expect(JSON.stringify(told(table))).not.toContain('held')
  table.do('secret-fire.finish-ritual', { timer, dice: [6, 5] })
  expect(table.players.effects).toMatchObject([{ title: 'Mira is held' }])
  expect(JSON.stringify(told(table))).not.toMatch(/Grip|Suvarna/)
})

test('Cresset’s own name for a working is not taken for a hidden character’s', () => {
  const table = seat(asha, sorcerer('ward', { path: 'road', rank: 1 }, { name: 'Captain Ward', role: 'npc' }))
  table.cast('asha', 'ward', 'first', { dice: [5, 5] })
  expect(table.do('secret-fire.name-costs', { owed: table.owedOf('costs') }).warnings).toEqual([])
  expect(table.cast('asha', 'harm', 'cantrip', { title: 'Sting Ward' }).warnings).toHaveLength(1)
})

test('a target is a character, whom a rename reaches', () => {
  const table = seat(asha)
  table.cast('asha', 'control', 'first', { dice: '=12', targets: [{ name: 'the guard', dice: '=11' }] })
  const { id } = table.view.characters.find(({ name }) => name === 'the guard')
  table.do('character.edit', { character: id, name: 'Tuk' })
  expect(table.log()).toContain('it takes hold on Tuk')
  expect(table.tray).toContain('lesser effect on Tuk?')
})

test('a name first typed in secret is not told by a ritual aimed at its id', () => {
  const table = seat(asha, suvarna)
  table.cast('suvarna', 'control', 'first', { dice: '=12', targets: [{ name: 'Vesh' }] })
  const targets = [{ character: table.view.characters.at(-1).id }]
  const ritual = { sorcerer: 'asha', domain: 'control', magnitude: 'first', takes: { kind: 'task' }, targets }
  const { timer } = table.do('secret-fire.begin-ritual', ritual)
  table.do('secret-fire.finish-ritual', { timer, dice: '=12' })
  expect(JSON.stringify(told(table))).not.toContain('Vesh')
})
