import { describe, expect, test } from 'vitest'
import { joins } from '../amber/court'
import { exalt } from '../exalted/exalts'
import { preset, sorcerer } from '../homebrew/games'
import { asha } from '../secret-fire/seat'
import { mage } from '../spelljammer/seat'
import { Table } from '../support/table'

const ogre = { type: 'character.add', id: 'ogre', name: 'Ogre', health: 30, hidden: false }
const THREE = { kind: 'rounds', rounds: 3 }
const me = { sorcerer: 'me' }

function ownGame(effect = '') {
  const game = preset('roll-to-cast')
  game.workings.spells = [{ id: 'hex', name: 'Hex', tier: 1, lasts: '3 rounds', maintained: true, effect }]
  return [{ type: 'homebrew.keep', id: 'own', game }, sorcerer('me', 'own')]
}

/** Each game's table, and a cast of "Hex" on the ogre that lasts and inflicts `effects`. */
const GAMES = {
  'secret-fire': (effects) => [
    [{ ...asha, id: 'me', health: 20 }],
    {
      type: 'secret-fire.cast',
      ...{ title: 'Hex', domain: 'conceal', magnitude: 'first', lasts: THREE, hold: 'concentration', dice: '=20' },
      ...{ inflicts: effects, targets: [{ character: 'ogre', took: 'full' }] },
    },
  ],
  homebrew: (effects) => [
    ownGame(effects),
    { type: 'homebrew.cast', working: 'hex', dice: '=19', targets: [{ character: 'ogre' }] },
  ],
  amber: (effects) => [
    [joins('me', { psyche: 90 }, { health: 20 })],
    {
      type: 'amber.cast',
      spell: { name: 'Hex', lasting: 'maintained' },
      targets: [{ character: 'ogre', psyche: 0, effects }],
    },
  ],
  spelljammer: (effects) => [
    [mage('me', {}, { health: 20 })],
    { type: 'spelljammer.cast', spell: 'Hex', chance: 90, duration: THREE, effects, targets: ['ogre'], dice: '50' },
  ],
  exalted: (effects) => [
    [exalt('me', {}, { health: 20 }), { type: 'exalted.shape', ...me, spell: { name: 'Hex', motes: 5 } }],
    { type: 'exalted.cast', lasts: THREE, effects, targets: ['ogre'] },
  ],
}

function hexing(game: string, effects = '') {
  const [setUp, { type, ...fields }] = GAMES[game](effects)
  const table = new Table([ogre, ...setUp])
  const cast = (more = {}) => table.do(type, { ...me, ...fields, ...more })
  const { entry } = cast()
  const timer = table.view.timers.find(({ sorcerer }) => sorcerer === 'me').id
  table.do('timer.edit', { timer, hold: 'concentration', lasts: THREE })
  table.do('owed.waive-optional')
  return { table, cast, entry, timer }
}

const running = (table) => table.view.timers.map(({ title }) => title).sort()
const rounds = (table, many) => Array.from({ length: many }, () => table.do('round.next'))
const wound = (table, amount, who = 'me') => table.do('character.wound', { characters: [who], amount })
const lastWound = (table) => table.entries.findLast(({ fact }) => fact.type === 'health').id
const PARTS = '2 damage each round for 5 rounds; prone; mute for 1 hour; -1 to spells'

describe.each(Object.keys(GAMES))('a working in %s', (game) => {
  test('ended early, ends every part, and a strike suspends them all', () => {
    const { table, timer, entry } = hexing(game, PARTS)
    expect(running(table)).toEqual(['Hex', 'Hex', 'Mute', 'Prone'])
    table.do('journal.strike', { entry })
    expect(running(table)).toEqual([])
    table.do('journal.lift', { entry })
    table.restart().do('timer.end', { timer })
    rounds(table, 3)
    expect([running(table), table.state.characters.ogre.health.current]).toEqual([[], 30])
  })

  test('run out, leaves only the parts that have their own end', () => {
    const { table, timer } = hexing(game, '2 damage each round; prone; mute for 1 hour')
    table.do('timer.extend', { timer, by: 1 })
    rounds(table, 4)
    expect(running(table)).toEqual(['Hex', 'Mute', 'Prone'])
    rounds(table, 3)
    expect([running(table), table.state.characters.ogre.health.current]).toEqual([['Mute'], 22])
  })

  test('is asked about after a wound, and runs again when the wound is struck', () => {
    const { table } = hexing(game, PARTS)
    const rule = (drop) => table.do('owed.concentration', { owed: table.restart().owed[0].id, drop })
    wound(table, 1)
    expect(table.view.owed).toMatchObject([{ label: 'wounded: drop concentration?', reason: 'Hex' }])
    rule(false)
    expect([table.owed, running(table).length]).toEqual([[], 4])
    wound(table, 1)
    rule(true)
    expect(table.do('journal.strike', { entry: lastWound(table) }).changes).toContain('“Hex” runs again.')
    expect(running(table)).toEqual(['Hex', 'Hex', 'Mute', 'Prone'])
  })

  test('drops when its maker goes down', () => {
    const { table } = hexing(game, PARTS)
    wound(table, 1)
    wound(table, 25)
    expect([running(table), table.owed]).toEqual([[], []])
  })

  test('runs again, whole, when the wound that downed its maker is struck, until that is lifted', () => {
    const { table } = hexing(game, PARTS)
    const { timers } = table.state
    wound(table, 25)
    const entry = lastWound(table)
    table.restart().do('journal.strike', { entry })
    expect(table.state.timers).toEqual(timers)
    expect(table.do('journal.lift', { entry }).changes).toContain('“Hex” is dropped again.')
    expect(running(table)).toEqual([])
  })

  test('stays dropped if its maker is down all the same, or its time is over', () => {
    const { table } = hexing(game, PARTS)
    wound(table, 25)
    const entry = lastWound(table)
    wound(table, 25)
    table.do('journal.strike', { entry })
    expect(running(table)).toEqual([])
    table.do('undo')
    table.do('undo')
    rounds(table, 9)
    table.do('journal.strike', { entry })
    expect(running(table)).toEqual([])
  })
})

test.each(['secret-fire', 'homebrew', 'amber'])(
  'a second maintained working in %s warns, or drops the first',
  (game) => {
    const { table, cast } = hexing(game)
    expect(cast().warnings.join()).toContain('still concentrating on “Hex”')
    expect([
      cast({ concentration: 'drop', ...(game !== 'amber' && { overdraw: true }) }).warnings.join(),
      running(table),
    ]).toEqual([expect.not.stringContaining('concentrating'), ['Hex']])
  },
)

test('a strike of a cast brings back the working that was dropped to make way for it', () => {
  const { table, cast } = hexing('secret-fire', PARTS)
  const { timers } = table.state
  table.do('journal.strike', { entry: cast({ concentration: 'drop', overdraw: true }).entry })
  expect(table.state.timers).toEqual(timers)
})

test('a strike gives no secret wound away by what it brings back', () => {
  const [plain, haunted] = [0, 1].map((secretly) => {
    const table = new Table([ogre])
    table.do('timer.add', { title: 'Roar', sorcerer: 'ogre', hold: 'concentration', lasts: { kind: 'scene' } })
    wound(table, 30, 'ogre')
    const entry = lastWound(table)
    if (secretly) table.do('character.wound', { characters: ['ogre'], amount: 30, visibility: 'gm' })
    table.do('journal.strike', { entry })
    return table
  })
  expect([running(plain), running(haunted)]).toEqual([['Roar'], []])
  expect(haunted.allPlayersKnow).toEqual(plain.allPlayersKnow)
})

test('one who has no sheet concentrates too, and drops it if their health is set to 0', () => {
  const table = new Table([ogre])
  table.do('timer.add', { title: 'Roar', sorcerer: 'ogre', hold: 'concentration', lasts: { kind: 'scene' } })
  const entry = table.entries.at(-1).id
  wound(table, 1, 'ogre')
  expect(table.view.owed).toMatchObject([{ who: 'Ogre', reason: 'Roar' }])
  table.do('journal.strike', { entry })
  expect(table.owed).toEqual([])
  table.do('undo')
  table.do('character.edit', { character: 'ogre', health: { current: 0, max: 30 } })
  expect([running(table), table.owed]).toEqual([[], []])
})

test('a working of 1d3 rounds carries its harm, on one timer', () => {
  const table = new Table([ogre, asha])
  const targets = [{ character: 'ogre', took: 'full' }]
  const working = { domain: 'control', magnitude: 'first', inflicts: '2 damage each round', targets }
  table.do('secret-fire.cast', { sorcerer: 'asha', ...working, rounds: 2, dice: '=20' })
  expect(table.view.timers).toMatchObject([{ left: { words: '2 rounds' }, does: ['2 harm a round'] }])
  rounds(table, 5)
  expect([running(table), table.state.characters.ogre.health.current]).toEqual([[], 26])
})

describe('in Amber', () => {
  test('a strike of a cast takes back its unraveling, and lifting it brings both back', () => {
    const { table, timer, entry } = hexing('amber')
    table.do('sorcerer.add', joins('corin'))
    table.do('amber.unravel', { sorcerer: 'corin', timer })
    table.do('journal.strike', { entry })
    expect([running(table), table.log({ story: true })]).toEqual([[], expect.not.stringMatching(/unravel/i)])
    table.do('journal.lift', { entry })
    expect([running(table), table.log({ story: true })]).toEqual([
      ['Hex', 'Unraveling a spell'],
      expect.stringMatching(/unravel/),
    ])
  })

  test('a strike of a dispel brings back the spell with its parts', () => {
    const { table, timer } = hexing('amber', PARTS)
    table.do('amber.dispel', { ...me, timer, anyway: true })
    expect(running(table)).toEqual([])
    const entry = table.restart().entries.findLast(({ fact }) => fact.type === 'dispelled').id
    table.do('journal.strike', { entry })
    expect(running(table)).toEqual(['Hex', 'Hex', 'Mute', 'Prone'])
  })
})

describe('a modifier', () => {
  const under = (setUp, text) => {
    const table = new Table([ogre, ...setUp])
    table.do('character.affect', { characters: ['me'], text, title: 'Bless' })
    return table
  }
  const fire = { ...me, domain: 'harm', magnitude: 'second' }
  const ODDS = {
    'secret-fire': (table) => table.ask('secret-fire.desk', fire).offer.chance,
    homebrew: (table) => table.ask('homebrew.desk', { ...me, working: 'hex' }).terms.chance,
    spelljammer: (table) => table.ask('spelljammer.terms', { ...me, spell: 'Bolt', trickery: true }).odds.hit,
    exalted: (table) => table.ask('exalted.desk', me).concentration.ladder[1],
  }

  test.each(['casting rolls', 'spellcasting', 'spells'])('to %s counts', (name) => {
    const table = under(GAMES['secret-fire']()[0], `-2 to ${name} for 1 hour`)
    expect(table.ask('secret-fire.desk', fire).terms.modifier.terms).toContainEqual(
      expect.objectContaining({ label: 'Bless', amount: -2 }),
    )
  })

  test.each(Object.keys(ODDS))('of dice leaves the odds exact in %s', (game) => {
    const odds = (text) => ODDS[game](under(GAMES[game]('')[0], text))
    expect(odds('+1d3')).toBeCloseTo((odds('+1') + odds('+2') + odds('+3')) / 3, 12)
    expect(odds('-1d2')).toBeCloseTo((odds('-1') + odds('-2')) / 2, 12)
    expect(odds('+1')).toBeGreaterThan(odds('-1'))
  })

  test.each([
    ['secret-fire', 'cast', { ...fire, magnitude: 'first', dice: [3, 3] }, ({ total }) => total],
    ['homebrew', 'cast', { working: 'hex', dice: '12' }, ({ roll }) => roll.total],
    ['spelljammer', 'cast', { spell: 'Mend', dice: '30' }, ({ chance }) => chance],
  ])('of dice is rolled with each sum in %s, and told', (game, verb, fields, totalOf) => {
    const table = under(GAMES[game]('')[0], '+1d4 for 10 rounds')
    const [low, high] = [1, 4].map((face) => table.rolling(face).do(`${game}.${verb}`, { ...me, ...fields }))
    expect(totalOf(high) - totalOf(low)).toBe(3)
    expect(table.restart().line(high.entry).details).toContain('Bless, +1d4: 4')
  })
})
