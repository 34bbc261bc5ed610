// Each of these is a way in which players could once tell what the GM hid.
import { describe, expect, test } from 'vitest'
import { seatView } from '../../src/core/seats/seat-view'
import { exalt, openNpc } from '../exalted/exalts'
import { Circle } from '../exalted/circle'
import { preset } from '../homebrew/games'
import { Table } from '../support/table'

const reveal = (table: Table, id: number, visibility = 'public') =>
  table.do('journal.reveal', { entries: [id], visibility })
const lastCast = (table: Table) => table.entries.findLast(({ kind }) => kind === 'cast').id
const PLAYER = { type: 'character.add', id: 'brann', name: 'Brann', role: 'player', health: 12 }

/** For each game: an NPC's sheet, and a cast by them that deals 18 to the mob. */
const WOUNDS = {
  'by hand': ['amber', { psyche: 0 }, (seen) => [['character.wound', { characters: ['mob'], amount: 18, ...seen }]]],
  'secret-fire': [
    'secret-fire',
    { path: 'blood', rank: 5 },
    (seen) => [
      [
        'secret-fire.cast',
        {
          ...{ sorcerer: 'vesh', domain: 'control', magnitude: 'first', dice: '=12', inflicts: '18 damage' },
          ...{ targets: [{ character: 'mob', took: 'full' }], lasts: null, overdraw: true, ...seen },
        },
      ],
    ],
  ],
  exalted: [
    'exalted',
    { personal: 30 },
    (seen) => [
      ['exalted.shape', { sorcerer: 'vesh', spell: { name: 'Needles', circle: 'terrestrial', motes: 5 }, ...seen }],
      ['exalted.cast', { sorcerer: 'vesh', targets: ['mob'], damage: 20, damageDice: '=18' }],
    ],
  ],
  amber: [
    'amber',
    { psyche: 40, pattern: 50 },
    (seen) => [
      [
        'amber.cast',
        {
          ...{ sorcerer: 'vesh', spell: { name: 'Lance', kind: 'direct' }, ...seen },
          targets: [{ character: 'mob', psyche: 0, stance: 'unaware', damage: 18 }],
        },
      ],
    ],
  ],
  spelljammer: [
    'spelljammer',
    { ma: 20, int: 20, rank: 5, spellPoints: 20, spells: [{ name: 'Lance', chance: 90, cost: 1 }] },
    (seen) => [
      [
        'spelljammer.cast',
        {
          sorcerer: 'vesh',
          spell: 'Lance',
          dice: [50],
          effects: '18 damage',
          targets: [{ character: 'mob' }],
          ...seen,
        },
      ],
    ],
  ],
  homebrew: [
    'homebrew',
    { game: 'slots', values: { level: 5 } },
    (seen) => [
      [
        'homebrew.cast',
        {
          sorcerer: 'vesh',
          working: preset('slots').workings.spells[0].id,
          damage: 18,
          lasts: null,
          targets: [{ character: 'mob' }],
          ...seen,
        },
      ],
    ],
  ],
}

describe.each(Object.entries(WOUNDS))('a wound to a known mob, %s', (_, [system, sheet, commands]) => {
  const seated = () =>
    new Table([
      PLAYER,
      { type: 'sorcerer.add', id: 'vesh', name: 'Vesh', role: 'npc', hidden: false, system, sheet },
      { type: 'character.add', id: 'mob', name: 'Cultists', hidden: false, health: 6, count: 5, healthShown: true },
    ])
  /** Gives the entry of the action. */
  const deal = (table: Table, visibility: string) => {
    const next = table.entries.length + 1
    for (const [type, fields] of commands({ visibility })) table.do(type, fields)
    expect(table.state.characters.mob.health.current).toBe(12)
    return next
  }
  const known = (table: Table) => [table.allPlayersKnow, table.seatKnows('brann')]
  const counts = (table: Table) =>
    [table.players, seatView(table.campaign.world, 'brann').scene.table].map(
      ({ npcs }) => npcs.find(({ name }) => name === 'Cultists').count,
    )

  test('changes nothing for the display, a seat or the log if it is GM only', () => {
    const table = seated()
    const before = known(table)
    deal(table, 'gm')
    expect(known(table.restart())).toEqual(before)
    table.do('character.wound', { characters: ['mob'], amount: 12 })
    expect(counts(table)).toEqual([3, 3])
    expect(table.log()).not.toMatch(/down/)
  })

  test('goes when it is withheld, and comes back when it is revealed again', () => {
    const table = seated()
    const before = known(table)
    const entry = deal(table, 'public')
    const after = known(table)
    expect(counts(table)).toEqual([2, 2])
    reveal(table, entry, 'gm')
    expect(known(table)).toEqual(before)
    reveal(table, entry)
    expect(known(table)).toEqual(after)
  })

  test('is struck and lifted in secret with no sign', () => {
    const table = seated()
    const entry = deal(table, 'gm')
    table.do('character.wound', { characters: ['mob'], amount: 12 })
    const before = known(table)
    for (const verb of ['strike', 'lift']) {
      table.do(`journal.${verb}`, { entry })
      expect(known(table), verb).toEqual(before)
    }
  })

  test('goes from a frozen display when it is withheld, and nothing new appears there', () => {
    const table = seated()
    const entry = deal(table, 'public')
    table.do('display.set', { frozen: true })
    table.do('character.wound', { characters: ['mob'], amount: 6 })
    reveal(table, entry, 'gm')
    expect(counts(table)).toEqual([5, 5])
    reveal(table, entry)
    expect(counts(table)).toEqual([2, 2])
    reveal(table, entry, 'gm')
    table.do('display.set', { frozen: false })
    expect(counts(table)).toEqual([4, 4])
  })
})

describe('in Exalted', () => {
  const ambush = (victim: string) => {
    const table = new Circle({}, openNpc('widow'), exalt('rook'))
    table.do('exalted.shape', { sorcerer: victim, spell: 'lion' })
    return table
  }
  const strikeAt = (table: Table, victim: string, visibility: string) => {
    table.do('exalted.shape', { sorcerer: 'rook', spell: 'needles', visibility })
    return table.do('exalted.cast', { sorcerer: 'rook', targets: [victim], damage: 3, damageDice: '=2' }).entry
  }

  test.each(['ilse', 'widow'].flatMap((victim) => ['5', '0', 'botch'].map((dice) => [victim, dice])))(
    'a withheld cast takes along the distraction that it caused %s, on %s',
    (victim, dice) => {
      const [late, early] = [ambush(victim), ambush(victim)]
      const [entry] = [strikeAt(late, victim, 'public'), strikeAt(early, victim, 'gm')]
      for (const table of [late, early]) table.do('exalted.distract', { sorcerer: victim, dice })
      const shown = late.allPlayersKnow
      expect(late.log()).toMatch(/distracted|loses control/)
      reveal(late, entry, 'gm')
      expect(late.log()).not.toMatch(/distracted|loses control/)
      expect(late.allPlayersKnow).toEqual(early.allPlayersKnow)
      reveal(late, entry)
      expect(late.allPlayersKnow).toEqual(shown)
    },
  )

  test.each([
    ['distract', { dice: '0' }],
    ['interrupt', {}],
    ['shape', {}],
    ['shape', { spell: 'needles' }],
  ])('a known NPC seems to go on shaping after a secret %s, until the GM ends it', (verb, fields) => {
    const table = ambush('widow')
    table.do('exalted.join', { sorcerer: 'widow', dice: '=3' })
    const before = table.allPlayersKnow
    table.do(`exalted.${verb}`, { sorcerer: 'widow', visibility: 'gm', ...fields })
    expect(table.allPlayersKnow).toEqual(before)
    table.do('timer.end', { timer: table.view.seeming[0].id })
    expect(table.players.npcs[0].signs).toEqual([])
  })

  test('withholding never runs the public tick backward', () => {
    const table = new Circle().fightingFrom(2)
    table.ilse('shape', { spell: 'lion' })
    table.do('exalted.next-tick')
    table.ilse('shape')
    reveal(table, lastCast(table), 'gm')
    expect(table.players.fight).toMatchObject({ title: 'Tick 7', order: [{ note: 'On 12' }] })
  })

  test('a secret spell changes the figure and adds no label', () => {
    const table = new Circle({ noMoon: true })
    const meter = () =>
      JSON.stringify([table.players.sorcerers[0].meter, table.log(), table.seatKnows('ilse')[0].scene.own.card])
    table.ilse('anima', { motes: 1, visibility: 'gm' })
    table.ilse('shape', { spell: 'needles', visibility: 'gm' })
    const entry = lastCast(table)
    expect(meter()).not.toMatch(/committed|anima|"held","count":[1-9]/)
    table.ilse('cast', { committed: true })
    expect(meter()).not.toMatch(/committed|anima|"held","count":[1-9]/)
    expect(table.players.sorcerers[0].meter.figure.value).toBe(table.her.motes.current)
    reveal(table, entry)
    expect(meter()).toContain('committed')
  })

  test.each(['ilse', 'widow'])('a secret Join Battle by %s leaves the public fight as it was', (sorcerer) => {
    const [late, early] = [1, 2].map(() => {
      const table = new Circle({}, openNpc('widow'), exalt('rook'))
      table.ilse('join', { dice: '=1' })
      table.do('exalted.join', { sorcerer: 'rook', dice: '=3' })
      return table
    })
    const before = early.allPlayersKnow
    early.do('exalted.join', { sorcerer, dice: '=6', visibility: 'gm' })
    late.do('exalted.join', { sorcerer, dice: '=6' })
    const shown = late.allPlayersKnow
    reveal(late, late.entries.length, 'gm')
    expect([early.allPlayersKnow, late.allPlayersKnow]).toEqual([before, before])
    reveal(early, early.entries.length)
    expect(early.players.fight).toEqual(JSON.parse(shown[0]).fight)
  })
})

describe('a public shield that a secret cast breaks', () => {
  const shielded = (role: string) => {
    const caster = (id, role, psyche) => ({
      ...{ type: 'sorcerer.add', id, name: id, role, hidden: false, system: 'amber' },
      sheet: { psyche, pattern: 50 },
    })
    const table = new Table([caster('warden', role, 0), caster('rival', 'npc', 90)])
    table.do('amber.cast', { sorcerer: 'warden', spell: { name: 'Ward', kind: 'shield' }, strength: 10, id: 'ward' })
    return table
  }
  const breakIt = (table: Table, visibility: string) =>
    table.do('amber.cast', {
      ...{ sorcerer: 'rival', spell: { name: 'Lance', kind: 'direct' }, visibility },
      targets: [{ sorcerer: 'warden' }],
    }).entry

  test('seems to stand, until the GM ends it for the players', () => {
    const table = shielded('npc')
    const before = table.allPlayersKnow
    breakIt(table, 'gm')
    expect([table.restart().allPlayersKnow, table.view.timers]).toEqual([before, []])
    expect(table.view.seeming).toMatchObject([{ id: 'ward', title: 'Ward' }])
    table.do('timer.end', { timer: 'ward' })
    expect([table.log().match(/“Ward” ends/g).length, table.players.npcs[0].signs]).toEqual([1, []])
  })

  test('comes back when the cast is withheld, under a freeze too, and goes when it is revealed', () => {
    const table = shielded('npc')
    const before = table.allPlayersKnow
    const entry = breakIt(table, 'public')
    const after = table.allPlayersKnow
    table.do('display.set', { frozen: true })
    reveal(table, entry, 'gm')
    expect(table.allPlayersKnow).toEqual(before)
    table.do('display.set', { frozen: false })
    reveal(table, entry)
    expect([table.allPlayersKnow, table.view.seeming]).toEqual([after, []])
  })

  test('truly stands again when the cast is struck, with no sign either way', () => {
    const table = shielded('npc')
    const before = table.allPlayersKnow
    const entry = breakIt(table, 'gm')
    const ids = () => [table.view.timers, table.view.seeming].map((timers) => timers.map(({ id }) => id))
    table.do('journal.strike', { entry })
    expect([table.allPlayersKnow, ids()]).toEqual([before, [['ward'], []]])
    table.do('journal.lift', { entry })
    expect([table.allPlayersKnow, ids()]).toEqual([before, [[], ['ward']]])
  })

  test('ends with no word of why if it is the party’s', () => {
    const table = shielded('player')
    breakIt(table, 'gm')
    expect([table.players.sorcerers[0].workings, table.view.seeming]).toEqual([[], []])
    expect(table.log()).not.toMatch(/ends|Lance/)
  })
})

test('a known NPC who is downed in secret seems to maintain their working, which runs out on time', () => {
  const table = new Table([{ type: 'character.add', id: 'witch', name: 'Witch', hidden: false, health: 5 }])
  table.do('timer.add', { title: 'Fog', sorcerer: 'witch', hold: 'concentration', lasts: { kind: 'time', minutes: 9 } })
  const before = table.allPlayersKnow
  table.do('character.wound', { characters: ['witch'], amount: 9, visibility: 'gm' })
  expect([table.allPlayersKnow, table.view.timers]).toEqual([before, []])
  table.do('clock.advance', { minutes: 9 })
  expect([table.log().includes('“Fog” runs out'), table.view.seeming]).toEqual([true, []])
})

test('revealing the secret wound that downed them tells of what they dropped', () => {
  const table = new Table([{ type: 'character.add', id: 'witch', name: 'Witch', hidden: false, health: 5 }])
  table.do('timer.add', { title: 'Fog', sorcerer: 'witch', hold: 'concentration', lasts: { kind: 'scene' } })
  table.do('character.wound', { characters: ['witch'], amount: 9, visibility: 'gm' })
  reveal(table, table.entries.find(({ fact }) => fact.type === 'health').id)
  expect([table.log().includes('“Fog” is let go'), table.view.seeming]).toEqual([true, []])
})
