import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { keptOdds } from '../../src/core/dice/odds'
import { refusalOf } from '../../src/core/refusal'
import { readGame } from '../../src/host/games/read-game-file'
import { numberOf } from '../../src/systems/homebrew/evaluate'
import { checkFormula, readFormula } from '../../src/systems/homebrew/formula'
import { attempt } from '../support/random-play'
import { Table } from '../support/table'
import { hedge, preset, sorcerer } from './games'

const problemsOf = (game: unknown) => readGame(Buffer.from(JSON.stringify(game))).problems

function changed(game: object, path: string, value: unknown) {
  const steps = path.split('.')
  steps.slice(0, -1).reduce((inner, step) => inner[step], game)[steps.at(-1)!] = value
  return game
}

describe('formulas', () => {
  const values = { level: 5, school: 'Flame' }
  const names = new Map([
    ['level', null],
    ['school', ['Flame', 'Frost']],
  ])
  const faultIn = (typed: string) => refusalOf(() => checkFormula(readFormula(typed), names))

  test.each([
    ['10 + level * 2', 20],
    ['10 + Level × 2 − 1', 19],
    ['level / 2 + level / 2', 4],
    ['10 - level / 2', 8],
    ['ceil(level / 2)', 3],
    ['by(level, 1, 2) + by(level - 5, 9)', 2],
    ['school = “flame” and not (level < 3) ? 2 : 0', 2],
    ['level / 0', 0],
    ['1000000 * 1000000 * 1000000', 1_000_000],
  ])('%s is %d', (typed, value) => {
    expect(faultIn(typed)).toBeNull()
    expect(numberOf(typed, (name) => ({ label: name, value: values[name] }))).toBe(value)
  })

  test.each([
    ['constructor', 'no name here'],
    ['level.constructor', 'may hold only'],
    ['level["a"]', 'may hold only'],
    ['this', 'may hold only'],
    ['toString()', 'calls something'],
    ['2 ^ level', 'uses ^'],
    ['2 level', 'lacks a sign'],
    ['1,5', 'lacks a sign'],
    ['(level', 'cannot be read'],
    ['2d6', 'has dice'],
    ['school + 1', 'a choice as a number'],
    ['school == "Flmae"', 'can never be the same'],
    ['1 < level < 3', 'three things'],
    ['1+'.repeat(101) + '1', '200 characters'],
    ['-'.repeat(30) + '1', '20 steps deep'],
    [`min(${Array(20).fill('1+1').join()})`, '60 parts'],
  ])('%s is refused', (typed, why) => expect(faultIn(typed)).toContain(why))
})

test('the odds of kept dice are those of counting every roll', () =>
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 4 }),
      fc.integer({ min: 2, max: 6 }),
      fc.integer({ min: 1, max: 4 }),
      fc.boolean(),
      (dice, sides, keep, best) => {
        const ways = new Map<number, number>()
        for (let nth = 0; nth < sides ** dice; nth++) {
          const faces = [...nth.toString(sides).padStart(dice, '0')].map((digit) => Number(digit) + 1)
          const sum = faces
            .sort((a, b) => (best ? b - a : a - b))
            .slice(0, keep)
            .reduce((a, b) => a + b)
          ways.set(sum, (ways.get(sum) ?? 0) + 1)
        }
        expect(keptOdds(dice, sides, { keep, best })).toEqual(
          new Map([...ways].map(([sum, count]) => [sum, count / sides ** dice])),
        )
      },
    ),
  ))

describe('a game file', () => {
  test('the presets have no problems', () =>
    expect([...['slots', 'mana', 'roll-to-cast'].map(preset), hedge()].flatMap(problemsOf)).toEqual([]))

  test.each([
    ['mana', 'resources.0.max', '10 + lvl', '(Mana) uses “lvl”, which is no name here. Use level, focus or art.'],
    ['mana', 'resources.0.recovery.0.when', 'hourly', '(Mana) must be "rest"'],
    ['mana', 'roll.dice', 'focus + 2', 'must start with dice'],
    ['mana', 'roll.dice', '50d6', 'must roll 1 to 10 dice'],
    ['mana', 'options.1.id', 'focus', '(Careful) is “focus”, which something else is too.'],
    ['mana', 'workings.rows.1.lasts', 'a good while', '(Firm)'],
    ['slots', 'resources.0.recovery.1.rest', 'brief', '(Slots) names “brief”, which is no rest of this game.'],
    ['slots', 'workings.spells.2.effect', '3 bananas', '(Sleet Needles) has “3 bananas”'],
    ['slots', 'format', 2, 'must be 1'],
    ['roll-to-cast', 'outcomes.0.table', 'woes', '(Mishap) names “woes”'],
    [
      'roll-to-cast',
      'tables.0.rows',
      [{ from: 1, to: 11, text: 'Ash' }],
      '(Mishaps) must have exactly one row for a 12',
    ],
  ])('in %s, a bad %s is named', (id, path, value, words) =>
    expect(problemsOf(changed(preset(id), path, value))).toEqual([expect.stringContaining(`"${path}" ${words}`)]),
  )

  test('it reads the same with comments, Windows line ends and in UTF-16', () => {
    const text = `\ufeff// Ours\r\n${JSON.stringify(preset('roll-to-cast'), null, 1).replaceAll('\n', '\r\n')}`
    expect(readGame(Buffer.from(text, 'utf16le'))).toEqual(
      readGame(Buffer.from(JSON.stringify(preset('roll-to-cast')))),
    )
    expect(() => readGame(Buffer.from('{\n"name": "A"\n"about": ""}'))).toThrow('broken at line 3')
  })

  test('however one field is changed, a game that is kept can be played', () => {
    const pathsIn = (value: unknown, path = ''): string[] =>
      value instanceof Object
        ? Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, `${path}.${key}`))
        : [path.slice(1)]
    const odd = [
      '',
      '0',
      '-5',
      0,
      99,
      'tier * 999999',
      '(0)d6',
      '(999)d100',
      'natural',
      'slot',
      'all',
      'constructor',
      'track',
      'slots',
      'pool',
      'sum',
      true,
    ]
    const table = new Table([{ type: 'homebrew.keep', id: 'game', game: hedge() }, sorcerer('moss', 'game')])
    let played = 0
    fc.assert(
      fc.property(
        fc.constantFrom('slots', 'mana', 'roll-to-cast', ''),
        fc.nat(),
        fc.constantFrom(...odd),
        (id, nth, value) => {
          const game = id ? preset(id) : hedge()
          const paths = pathsIn(game).filter((path) => !/(name|text)$/.test(path))
          if (
            !attempt(() =>
              table.do('homebrew.keep', {
                id: 'game',
                game: changed(game, paths[nth % paths.length], value),
                removing: true,
              }),
            )
          )
            return
          const { tiles } = table.ask('homebrew.desk', { sorcerer: 'moss' })
          const done = tiles.map(({ id: working, self }) =>
            table.campaign.preview({
              type: 'homebrew.cast',
              sorcerer: 'moss',
              working,
              targets: self ? [] : [{ character: 'moss' }],
              overdraw: true,
            }),
          )
          JSON.stringify([done, table.view, table.ask('homebrew.forecast')], (key, held) => {
            expect(
              typeof held === 'number'
                ? Number.isFinite(held)
                : !/NaN|Infinity|undefined/.test(typeof held === 'string' ? held : ''),
              key,
            ).toBe(true)
            return held
          })
          played++
        },
      ),
      { numRuns: 120 },
    )
    expect(played).toBeGreaterThan(15)
  })
})

describe('editing a game in play', () => {
  const seat = () => {
    const table = new Table([
      sorcerer('kesh', 'mana', { values: { level: 3, art: 'Stone' } }),
      sorcerer('wren', 'slots'),
    ])
    table.do('homebrew.cast', { sorcerer: 'kesh', working: 'firm/fire', dice: [4, 4] })
    return table
  }
  const keeping = (path: string, value: unknown) => ({ id: 'mana', game: changed(preset('mana'), path, value) })

  test('what is spent stays spent, a new field has its starting value, and the past reads as it did', () => {
    const table = seat()
    const [story] = table.view.journal
    const game = changed(keeping('resources.0.max', '20 + luck').game, 'sheet.3', {
      id: 'luck',
      name: 'Luck',
      start: 2,
    })
    table.do('homebrew.keep', { id: 'mana', game: changed(game, 'resources.0.name', 'Vim') })
    expect(table.restart().sorcerer('kesh')).toMatchObject({
      values: { level: 3, luck: 2 },
      resources: { mana: { current: 18, max: 22 } },
    })
    expect(table.line(story.id)).toEqual(story)
  })

  test('what would go from a sheet or a prepared foe is named first, and undo brings it back', () => {
    const table = seat()
    table.do('prep.foe', {
      id: 'hag',
      name: 'Hag',
      system: 'homebrew',
      sheet: { game: 'mana', values: { art: 'Stone' } },
    })
    const [before, change] = [table.state, keeping('sheet.2.choices', ['Fire', 'Water'])]
    expect(table.refusal('homebrew.keep', change)).toEqual({
      code: 'removes',
      message: 'This takes Art Stone from Kesh and Hag. Undo brings it back.',
    })
    table.do('homebrew.keep', { ...change, removing: true })
    expect(table.sorcerer('kesh').values.art).toBe('Fire')
    table.do('prep.play', { prep: 'hag' })
    for (const type of ['undo', 'undo']) table.do(type)
    expect(table.state).toEqual(before)
    expect(table.refusal('homebrew.remove', { game: 'mana' })?.message).toContain('Kesh and Hag')
  })

  test('a pool or a number that is given another word for formulas keeps what it holds', () => {
    const table = new Table()
    table.do('homebrew.keep', { id: 'game', game: hedge() })
    table.campaign.act(sorcerer('moss', 'game', { values: { wits: 4 }, spent: { breath: 5 } }))
    const game = JSON.parse(JSON.stringify(hedge()).replaceAll('breath', 'wind').replaceAll('wits', 'cunning'))
    table.do('homebrew.keep', { id: 'game', game })
    expect(table.sorcerer('moss')).toMatchObject({
      values: { cunning: 4 },
      resources: { wind: { current: 7, max: 12 } },
    })
  })

  test('a cast made before its pool had another word can be struck, lifted and amended', () => {
    const table = new Table([{ type: 'homebrew.keep', id: 'game', game: hedge() }, sorcerer('moss', 'game')])
    const cast = () => table.do('homebrew.cast', { sorcerer: 'moss', working: 'high/mist', dice: '=5' }).entry
    const [first, second] = [cast(), cast()]
    table.do('journal.strike', { entry: second })
    table.do('homebrew.keep', { id: 'game', game: JSON.parse(JSON.stringify(hedge()).replaceAll('breath', 'wind')) })
    const after = (type: string, fields: object) => (
      table.do(type, fields),
      table.sorcerer('moss').resources.wind.current
    )
    expect([
      after('journal.strike', { entry: first }),
      after('homebrew.amend', { entry: second, strike: false }),
      after('homebrew.amend', { entry: second, price: 5 }),
    ]).toEqual([10, 8, 5])
  })

  test('the rolls owed on a table follow it, and are named before it is removed', () => {
    const table = new Table()
    table.do('homebrew.keep', { id: 'game', game: hedge() })
    table.campaign.act(sorcerer('moss', 'game'))
    table.do('homebrew.cast', { sorcerer: 'moss', working: 'low/mist', dice: [1, 2, 2] })
    table.do('homebrew.keep', { id: 'game', game: JSON.parse(JSON.stringify(hedge()).replaceAll('omens', 'signs')) })
    expect(table.do('homebrew.consequence', { owed: table.view.owed[0].id, result: 1 }).text).toBe('Milk sours.')
    table.do('undo')
    const change = { id: 'game', game: { ...hedge(), outcomes: [], tables: [] } }
    expect(table.refusal('homebrew.keep', change)?.message).toContain('This takes 1 owed roll on Omens from Moss.')
    table.do('homebrew.keep', { ...change, removing: true })
    expect(table.view.owed).toEqual([])
    table.do('undo')
    expect(table.view.owed).toHaveLength(1)
  })

  test('a renamed choice stays with those who had it', () => {
    const table = seat()
    const change = keeping('sheet.2.choices', ['Fire', 'Water', 'Earth', 'Wind', 'Flesh', 'Mind'])
    expect(table.refusal('homebrew.keep', change)?.message).toContain('Art Stone (it becomes Earth) from Kesh')
    table.do('homebrew.keep', { ...change, removing: true })
    expect(table.sorcerer('kesh').values.art).toBe('Earth')
  })

  test('before and after gives odds and casts a day for those whom the change touches', () => {
    const table = seat()
    const compare = (change: object) => table.ask('before-after', { command: { type: 'homebrew.keep', ...change } })
    const [harder, ...others] = compare(keeping('roll.target', '6 + tier * 2'))
    expect([harder.name, others]).toEqual(['Kesh', []])
    expect(harder.rows[0]).toMatchObject({
      name: 'Slight Fire',
      before: { chance: expect.closeTo(30 / 36) },
      after: { chance: expect.closeTo(26 / 36) },
    })
    // A week has 16 to start with and 167 hours, and one cast in 36 is free.
    const [{ rows }] = compare(keeping('workings.price', 'tier * 4'))
    expect([rows[0].before.castsADay, rows[0].after.castsADay]).toEqual(
      [2, 4].map((price) => expect.closeTo(183 / 7 / ((price * 35) / 36))),
    )
    const slots = compare({ id: 'slots', game: changed(preset('slots'), 'resources.0.levels.0', '4') })
    expect(slots[0].rows[0]).toMatchObject({ name: 'Sleet Needles', before: { castsADay: 3 }, after: { castsADay: 5 } })
    expect(table.state.documents.mana.body.roll.target).toBe('5 + tier * 2')
  })
})
