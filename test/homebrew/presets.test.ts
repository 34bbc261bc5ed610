import { describe, expect, test } from 'vitest'
import { draftFor } from '../../src/core/seats/proposing'
import { DEMOS } from '../../src/host/games/demos'
import { Table } from '../support/table'
import { hedge, sorcerer } from './games'

const left = (table: Table, id: string) =>
  Object.fromEntries(Object.entries(table.sorcerer(id).resources).map(([key, { current }]) => [key, current]))
const termsOf = (table: Table, id: string, plan: object) => table.ask('homebrew.desk', { sorcerer: id, ...plan }).terms
const chances = ({ outcomes }) => Object.fromEntries(outcomes.map(({ name, chance }) => [name, chance]))
const about = (share: number) => expect.closeTo(share, 12)

describe('spell slots', () => {
  const seat = () =>
    new Table([
      sorcerer('wren', 'slots', { values: { level: 5, intellect: 4 } }),
      { type: 'character.add', id: 'ogre', name: 'Ogre', health: 50, hidden: false },
    ])
  const cast = (table: Table, working: string, more = {}) =>
    table.do('homebrew.cast', { sorcerer: 'wren', working, ...more })

  test('a spell takes the lowest slot that will do, and a cantrip takes none', () => {
    const table = seat()
    expect(left(table, 'wren')).toMatchObject({ 'slots.1': 4, 'slots.2': 3, 'slots.3': 2, 'slots.4': 0 })
    cast(table, 'Cinder Flick')
    for (let nth = 0; nth < 5; nth++) cast(table, 'sleet-needles')
    expect(left(table, 'wren')).toMatchObject({ 'slots.1': 0, 'slots.2': 2, 'slots.3': 2 })
    cast(table, 'rime-shackles', { options: ['Silent'] })
    expect(left(table, 'wren')).toMatchObject({ 'slots.2': 2, 'slots.3': 1 })
    expect(table.refusal('homebrew.cast', { sorcerer: 'wren', working: 'gnawing-dark' })).toEqual({
      code: 'overdraft',
      message: 'Wren has no level 4 slot left. Cast something else, or cast it anyway.',
    })
  })

  test('a higher slot throws more dice, and a lesser hit takes half', () => {
    const table = seat()
    expect(termsOf(table, 'wren', { working: 'sleet-needles', slot: 3 }).does).toEqual(['5d4 damage'])
    cast(table.rolling(1, 2, 3, 4, 5, 6, 2), 'furnace-door', { targets: [{ character: 'ogre', took: 'lesser' }] })
    expect(table.state.characters.ogre.health.current).toBe(50 - Math.floor((23 + 4) / 2))
  })

  test('a short rest takes an hour and gives one slot of level 1, and a long rest gives all', () => {
    const table = seat()
    for (const working of ['sleet-needles', 'sleet-needles', 'furnace-door']) cast(table, working)
    table.skip('30 days')
    expect(table.sorcerer('wren').card.meter.status).toBe('Back with Long rest or Short rest')
    const start = table.state.clock.minute
    table.do('homebrew.rest', { rest: 'short' })
    expect([table.state.clock.minute - start, left(table, 'wren')]).toMatchObject([60, { 'slots.1': 3, 'slots.3': 1 }])
    table.do('homebrew.rest', { rest: 'Long rest' })
    expect(left(table, 'wren')).toMatchObject({ 'slots.1': 4, 'slots.3': 2 })
  })

  test('amending the slot gives back the old one, and a strike the new', () => {
    const table = seat()
    const { entry } = cast(table, 'sleet-needles')
    expect(table.do('homebrew.amend', { entry, price: 2 }).changes).toEqual([
      'Wren has 4 of 4 Slots 1 today, not 3.',
      'Wren has 2 of 3 Slots 2 today, not 3.',
    ])
    table.do('journal.strike', { entry })
    expect(left(table, 'wren')).toMatchObject({ 'slots.1': 4, 'slots.2': 3 })
  })
})

describe('mana', () => {
  const seat = () => new Table([sorcerer('kesh', 'mana', { values: { level: 3, focus: 2, art: 'stone' } })])
  const cast = (table: Table, working: string, more = {}) =>
    table.do('homebrew.cast', { sorcerer: 'kesh', working, ...more })

  test('each part of a formula is a named term, and the odds are exact', () => {
    const terms = termsOf(seat(), 'kesh', { working: 'great/stone', options: ['overchannel'] })
    const named = ({ terms }) => terms.map(({ label, amount }) => `${label} ${amount}`)
    expect([terms.price, terms.roll.bonus, terms.roll.target].map(named)).toEqual([
      ['Tier doubled 6', 'Stone Art -1'],
      ['Focus 2', 'Overchannel 2'],
      ['Base 5', 'Tier doubled 6'],
    ])
    expect(chances(terms)).toEqual({
      Surge: about(1 / 36),
      Burnout: about(6 / 36),
      Works: about(20 / 36),
      Fails: about(9 / 36),
    })
    // The best two of three dice reach 9 in 113 ways of 216.
    expect(termsOf(seat(), 'kesh', { working: 'great/fire', options: ['careful'] }).chance).toEqual(about(113 / 216))
  })

  test('a sum is told beside the part of the price that it explains', () => {
    const table = seat()
    const { entry } = cast(table, 'great/stone', { options: ['overchannel', 'careful'], dice: [6, 5, 1] })
    expect(table.line(entry).details).toContain(
      'Price: 7 Mana (Tier doubled 6 − Stone Art 1 + Careful 2) and +1 Strain',
    )
    expect(termsOf(table, 'kesh', { working: 'great/fire', options: ['careful'] }).roll.words).toBe('Best 2 of 3d6')
  })

  test('mana returns on the hour, Strain fades at dawn, and a thousand years cost one step', () => {
    const table = seat()
    for (let nth = 0; nth < 3; nth++) cast(table, 'firm/fire', { options: ['overchannel'], dice: [5, 4] })
    expect(left(table, 'kesh')).toEqual({ mana: 4, strain: 3 })
    expect(termsOf(table, 'kesh', {}).roll.bonus.total).toBe(-1)
    expect(table.ask('homebrew.forecast')[0].rows).toMatchObject([
      { values: [4, 5, 8, 16, 16, 16, 16, 6], full: 'Day 1, 20:00' },
      { values: [3, 3, 3, 3, 1, 0, 0, 2], full: 'Day 3, 06:00' },
    ])
    expect(left(table.skip('150 min'), 'kesh')).toEqual({ mana: 6, strain: 3 })
    expect(table.sorcerer('kesh').card.meter.status).toBe('+1 Mana at 11:00, in 30 min')
    expect(table.do('clock.skip', { to: 'until everyone is full' }).arrival).toBe('Day 3, 06:00')
    cast(table, 'vast/mind', { dice: [1, 1] })
    table.do('clock.advance', { minutes: 1_000 * 365 * 24 * 60 })
    expect(left(table, 'kesh')).toEqual({ mana: 16, strain: 0 })
  })

  test('where pools are not shown, the log does not name the Strain in a roll', () => {
    const table = seat()
    table.do('sorcerer.edit', { sorcerer: 'kesh', sheet: { spent: { strain: 3 } } })
    cast(table, 'firm/fire', { dice: [5, 5] })
    expect(table.log()).toContain('Strain 3')
    table.do('campaign.set', { pools: 'none' })
    expect(table.allPlayersKnow.join()).not.toMatch(/Strain|\d Mana/)
  })

  test('a surge costs nothing, a burnout owes a Mark, and a finished total is never a natural', () => {
    const table = seat()
    expect(cast(table, 'vast/fire', { dice: '6 6' })).toMatchObject({ outcome: 'Surge', pool: 16 })
    expect(cast(table, 'slight/fire', { dice: '=14' })).toMatchObject({ outcome: '', works: true, pool: 14 })
    cast(table, 'vast/fire', { options: ['overchannel'], dice: '3' })
    table.do('homebrew.mark', { owed: table.owed[0].id, text: 'Gray hands' })
    expect(table.players.sorcerers[0].marks).toEqual(['Gray hands'])
    expect(table.view.timers.map(({ title }) => title)).toEqual(['Vast Fire'])
  })
})

describe('roll to cast', () => {
  const seat = () =>
    new Table([sorcerer('nettle', 'roll-to-cast', { values: { intellect: 3 }, spells: ['Stitch', 'clear-head'] })])
  const cast = (table: Table, working: string, more = {}) =>
    table.do('homebrew.cast', { sorcerer: 'nettle', working, ...more })

  test('a natural 1 loses the spell until a rest, and owes a mishap whose effect is remembered', () => {
    const table = seat()
    expect(chances(termsOf(table, 'nettle', { working: 'stitch' }))).toEqual({
      Mishap: about(0.05),
      Triumph: about(0.05),
      Fizzle: about(0.3),
      Works: about(0.6),
    })
    expect(cast(table, 'stitch', { dice: [1] }).told).toEqual(['Nettle fails to cast Stitch: Mishap.'])
    expect(table.refusal('homebrew.cast', { sorcerer: 'nettle', working: 'stitch' })?.message).toContain(
      'has lost Stitch until a rest',
    )
    table.do('homebrew.consequence', { owed: table.owed[0].id, result: 5 })
    expect(termsOf(table, 'nettle', {}).roll.bonus.terms.at(-1)).toMatchObject({
      label: 'Your hands shake',
      amount: -1,
    })
    table.do('homebrew.rest', { rest: 'night' })
    expect(table.sorcerer('nettle').lost).toEqual([])
  })

  test('a working’s effect ends with it', () => {
    const table = seat()
    cast(table, 'clear-head', { dice: [15] })
    expect([table.view.timers.length, termsOf(table, 'nettle', {}).roll.bonus.total]).toEqual([1, 5])
    expect(table.players.sorcerers[0]).toMatchObject({ workings: [{ title: 'Clear Head' }], conditions: [] })
    table.do('scene.end')
    expect(termsOf(table, 'nettle', {}).roll.bonus.total).toBe(3)
  })

  test('striking a mishap gives the spell back and suspends what is owed', () => {
    const table = seat()
    table.do('journal.strike', { entry: cast(table, 'stitch', { dice: [1] }).entry })
    expect([table.sorcerer('nettle').lost, table.owed]).toEqual([[], []])
  })

  test('players get none of an NPC’s numbers, and withholding a cast takes its mishap and Mark', () => {
    const table = new Table([
      sorcerer('hag', 'roll-to-cast', { values: { intellect: 47 } }, { role: 'npc', hidden: false }),
    ])
    const { entry } = table.do('homebrew.cast', { sorcerer: 'hag', working: 'stitch', dice: [1] })
    table.do('homebrew.consequence', { owed: table.owed[0].id, result: 12, visibility: 'public' })
    expect(table.log()).toContain('Hag fails to cast Stitch.')
    expect(table.allPlayersKnow.join()).not.toMatch(/47|Intellect|Mishap|Lost/)
    table.do('journal.reveal', { entries: [entry], visibility: 'gm' })
    expect(table.allPlayersKnow.join()).not.toContain('Stitch')
  })
})

describe('a seat', () => {
  const quote = (table: Table, picks: object) => draftFor(table.campaign.world, 'kesh', picks)
  const picks = { Kind: ['Stone'], Tier: ['Great'], Options: ['Overchannel'] }

  test('a player proposes at the desk’s price and odds', () => {
    const table = new Table([sorcerer('kesh', 'mana', { values: { art: 'Stone' }, spent: { mana: 10 } })])
    const { working, terms } = quote(table, picks)
    expect(working).toMatchObject({ working: 'great/stone', options: ['overchannel'] })
    expect(terms).toMatchObject({
      price: '5 Mana and +1 Strain',
      odds: '58% to work',
      doubts: ['Has 2 Mana, and this takes 5'],
    })
  })

  test('where pools are not shown, nothing on it follows from what is spent', () => {
    const [fresh, worn] = [{}, { mana: 12, strain: 4 }].map((spent) =>
      quote(new Table([sorcerer('kesh', 'mana', { spent }), { type: 'campaign.set', pools: 'none' }]), picks),
    )
    expect(worn).toEqual(fresh)
  })
})

describe('a pool of dice', () => {
  const seat = () => new Table([{ type: 'homebrew.keep', id: 'hedge', game: hedge() }, sorcerer('moss', 'hedge')])

  test('its odds count successes and ones, and its faces are read the same way', () => {
    const table = seat()
    // No 5 or 6 among three dice, less the rolls that have no 1 either.
    expect(chances(termsOf(table, 'moss', {}))).toEqual({
      Botch: about((64 - 27) / 216),
      Works: about(152 / 216),
      Fails: about(27 / 216),
    })
    const outcomes = ['1 2 4', '2 3 4', '1 5 6', '2'].map((dice) =>
      table.do('homebrew.cast', { sorcerer: 'moss', working: 'High Mist', dice, overdraw: true }),
    )
    expect(outcomes.map(({ outcome, works }) => outcome || works)).toEqual(['Botch', false, true, true])
    expect(table.refusal('homebrew.cast', { sorcerer: 'moss', working: 'low/mist', dice: '4' })?.code).toBe('dice')
  })

  test('it recovers at a scene’s end, at noon and with the moon', () => {
    const table = seat()
    expect(table.sorcerer('moss').inScene).toBe(false)
    table.do('sorcerer.edit', { sorcerer: 'moss', sheet: { spent: { breath: 40 } } })
    expect(table.sorcerer('moss').inScene).toBe(true)
    table.do('scene.end')
    expect([left(table, 'moss').breath, left(table.skip('noon'), 'moss').breath]).toEqual([-29, -27])
    expect(left(table.skip('the full moon'), 'moss').breath).toBe(10)
  })
})

test.each(['slots', 'mana', 'roll-to-cast'])(
  'the %s demo bends no rule, and its encounter can be put in play',
  (id) => {
    const table = new Table()
    const { commands } = DEMOS.find((demo) => demo.id === id)!
    expect(commands.flatMap(({ type, ...fields }) => table.do(type, fields).warnings)).toEqual([])
    table.do('prep.play', { prep: table.ask('prep')[0].id })
    expect(table.view.fight.order).toHaveLength(2)
    expect(table.restart().view.sorcerers.map(({ game }) => game)).toEqual(Array(5).fill(id))
  },
)
