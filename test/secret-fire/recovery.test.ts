import { describe, expect, test } from 'vitest'
import { PHASES } from '../../src/core/words'
import { ARMORS, DOMAINS, MAGNITUDES } from '../../src/systems/secret-fire/words'
import { forSeeds } from '../support/random-play'
import moves from './moves'
import { asha, devan, mira, seat, sorcerer } from './seat'

describe('recovery', () => {
  test('three debts come back each in its own time', () => {
    const table = seat(sorcerer('tara', { path: 'blood', rank: 5, spent: { cantrip: 1, first: 4, moon: 9 } }))
    const after = (time) => table.skip(time).fireOf('tara').current
    expect([
      table.fireOf('tara').current,
      ...['noon', 'midnight', 'full moon', 'full moon', 'full moon'].map(after),
    ]).toEqual([1, 2, 6, 10, 14, 15])
  })

  test('the moon repays four points when the bound phase begins', () => {
    const table = seat(mira).skip('day 4')
    table.cast('mira', 'bind', 'second')
    const on = (moment) => table.skip(moment).fireOf('mira').current
    expect(['day 21 23:59', 'day 22 00:00', 'day 49', 'day 50', 'day 77', 'day 78'].map(on)).toEqual([
      5, 9, 9, 13, 13, 14,
    ])
  })

  test('landing on noon pays, and a cast made at that noon waits', () => {
    const table = seat(devan)
    table.cast('devan', 'reveal', 'first')
    expect(table.skip('noon').fireOf('devan').current).toBe(12)
    table.cast('devan', 'reveal', 'first')
    expect(['23 h 59 min', '1 min'].map((time) => table.skip(time).fireOf('devan').current)).toEqual([8, 12])
  })

  test('a house rule repays the First debt four points a day', () => {
    const table = seat(sorcerer('tara', { path: 'blood', rank: 3, spent: { first: 10 } }))
    table.do('rules.set', { system: 'secret-fire', rules: { firstRepays: 'four' } })
    expect([1, 2, 3].map(() => table.skip('midnight').fireOf('tara').current)).toEqual([7, 11, 13])
  })

  test('a benched sorcerer still recovers', () => {
    const table = seat(asha)
    table.cast('asha', 'harm', 'first')
    table.do('sorcerer.edit', { sorcerer: 'asha', benched: true })
    expect(table.skip('1 day').fireOf('asha').current).toBe(13)
    expect(table.players.sorcerers).toEqual([])
  })

  test('the panel says what returns next', () => {
    const table = seat(mira).skip('day 3 23:40')
    table.cast('mira', 'bind', 'cantrip')
    expect(table.sorcerer('mira').card.meter.status).toBe('+1 at midnight, in 20 min')
    table.cast('mira', 'bind', 'second')
    expect(table.sorcerer('mira').card.meter.status).toBe('+1 at midnight · +4 on Day 22')
  })

  test('the forecast says when she can afford a Second, and going there makes it so', () => {
    const table = seat(mira)
    table.cast('mira', 'bind', 'second')
    const { affords } = table.ask('secret-fire.forecast', { days: 28 }).sorcerers[0]
    const when = (magnitude, favored) =>
      affords.find((one) => one.magnitude === magnitude && one.favored === favored).at
    expect([when('second', true).when, when('second', false).when, when('third', false)]).toEqual([
      'Day 22, 00:00',
      'Day 50, 00:00',
      null,
    ])
    table.do('clock.advance', { minutes: when('second', true).in })
    expect(table.desk('mira', 'bind', 'second').offer.affordable).toBe(true)
  })
})

describe('under two moons', () => {
  /** The second is full every eight days, from Day 5; the first on Day 15. */
  function bound(moon?: string) {
    const table = seat()
    const value = [...table.state.moons, { id: 'swift', name: 'The Swift One', cycle: 8, origin: 0 }]
    table.campaign.file.transact(() => table.campaign.file.write([{ kind: 'moons', id: '', value }]))
    const { warnings } = table.restart().do('sorcerer.add', sorcerer('tara', { path: 'blood', rank: 3, moon }))
    const { entry } = table.cast('tara', 'harm', 'second')
    return { table, entry, warnings }
  }

  test.each([
    ['swift', '+4 on Day 5', 0],
    [undefined, '+4 on Day 15', 0],
    ['fallen', '+4 on Day 15', 1],
  ])('a sorcerer bound to %s has %s', (moon, next, warned) => {
    const { table, warnings } = bound(moon)
    expect([table.sorcerer('tara').card.meter.status, warnings.length]).toEqual([expect.stringContaining(next), warned])
  })

  test('an amendment folds the ledger under their own', () => {
    const { table, entry } = bound('swift')
    table.skip('day 14').do('secret-fire.amend', { entry, armor: 'light' })
    expect(table.fireOf('tara').current).toBe(11)
  })

  test('the wrong one is corrected as “always was”', () => {
    const { table } = bound()
    table.skip('day 14').do('secret-fire.amend-rhythm', { sorcerer: 'tara', moon: 'swift', since: 'always' })
    expect(table.fireOf('tara').current).toBe(12)
  })
})

describe('amending the past', () => {
  test('“I had the medium armor on last week”: shown first, with no die rerolled', () => {
    const table = seat(mira)
    const { entry } = table.cast('mira', 'bind', 'second', { dice: [4, 4] })
    table.skip('1 week').cast('mira', 'bind', 'first')
    const amendment = { type: 'secret-fire.amend', entry, armor: 'medium' }
    const { changes } = table.campaign.preview(amendment).result
    expect(changes).toEqual([
      'Mira has −1 of 14 Fire today, not 1 of 14.',
      expect.stringMatching(/Day 8, 08:00 overdrew by 1/),
    ])
    expect(table.fireOf('mira').current).toBe(1)
    table.campaign.act(amendment)
    expect(table.fireOf('mira').current).toBe(-1)
    expect(table.view.journal.find(({ id }) => id === entry)).toMatchObject({
      amended: true,
      details: expect.arrayContaining([expect.stringContaining('4+4 + 5 = 13 against 12 · 11 Fire')]),
    })
  })

  test('a correction that recovery has long since covered changes nothing today', () => {
    const table = seat(asha)
    const { entry } = table.cast('asha', 'harm', 'first')
    expect(table.skip('3 days').do('secret-fire.amend', { entry, price: 9 }).changes).toEqual([
      'Asha has 13 of 13 Fire today, as before.',
    ])
  })

  test('striking a Third gives its point back, and clears what it left owed', () => {
    const table = seat(mira)
    const { entry } = table.cast('mira', 'bind', 'third')
    table.do('secret-fire.amend', { entry, strike: true })
    expect([table.fireOf('mira'), table.tray]).toEqual([{ current: 14, max: 14 }, []])
    expect(table.log()).toMatch(/Struck: Mira/)
  })

  test('a wrong phase is corrected as “always was” or “from now on”', () => {
    const pools = ['always', 'now'].map((since) => {
      const table = seat(mira)
      table.cast('mira', 'bind', 'second')
      table.skip('day 16').do('secret-fire.amend-rhythm', { sorcerer: 'mira', moonPhase: 'full', since })
      return [table.fireOf('mira').current, table.skip('day 43').fireOf('mira').current]
    })
    expect(pools).toEqual([
      [9, 13],
      [5, 9],
    ])
  })

  test('a Mark moves to the right sorcerer, with its date', () => {
    const table = seat(asha, mira)
    const { id } = table.do('secret-fire.mark', { sorcerer: 'asha', text: 'Ash hair' })
    table.skip('3 days').do('secret-fire.edit-mark', { sorcerer: 'asha', mark: id, moveTo: 'mira' })
    expect([table.sorcerer('asha').marks, table.sorcerer('mira').marks]).toMatchObject([
      [],
      [{ text: 'Ash hair', date: 'Day 1' }],
    ])
    expect(table.view.journal[1]).toMatchObject({ story: 'Mira is Marked: Ash hair.', amended: true })
  })

  test('an amendment gives the pools that right play would have given', () =>
    forSeeds(20, (pick) => {
      const sheet = moves.sheet(pick)
      const rhythm = pick.oneIn(3) && { moonPhase: pick.of(PHASES), firstReturnsAt: pick.of(['noon', 'midnight']) }
      const [wrong, right] = [seat(sorcerer('tara', sheet)), seat(sorcerer('tara', { ...sheet, ...rhythm }))]
      const both = (type, fields) => [wrong, right].map((table) => table.do(type, fields))
      const amendments: object[] = []
      for (let turn = 0; turn < 25; turn++) {
        const cast = { sorcerer: 'tara', domain: pick.of(DOMAINS), magnitude: pick.of(MAGNITUDES), overdraw: true }
        const fix =
          pick.oneIn(4) && pick.of([{ armor: pick.of(ARMORS) }, { magnitude: pick.of(MAGNITUDES) }, { strike: true }])
        const ritual = pick.oneIn(4) && { takes: { kind: 'task' }, id: `ritual${turn}` }
        const type = ritual ? 'secret-fire.begin-ritual' : 'secret-fire.cast'
        const playing = fix?.strike ? [wrong] : [wrong, right]
        for (const table of playing) table.do(type, { ...cast, ...ritual, ...(table === right && fix) })
        if (fix) amendments.push({ entry: wrong.view.journal.find(({ kind }) => kind === 'cast').id, ...fix })
        both('clock.advance', { minutes: pick.int(0, pick.of([100, 2_000, 50_000])) })
        if (ritual) for (const table of playing) table.do('secret-fire.finish-ritual', { timer: ritual.id })
        if (pick.oneIn(9)) both('moon.set', { cycle: pick.of([20, 29.53]), phase: pick.of(PHASES) })
        if (pick.oneIn(9)) both('clock.set', { day: pick.int(1, 300) })
        if (pick.oneIn(9))
          both('rules.set', { system: 'secret-fire', rules: { firstRepays: pick.of(['full', 'four']) } })
        if (pick.oneIn(9)) both('sorcerer.edit', { sorcerer: 'tara', sheet: { rank: pick.int(1, 9) } })
      }
      for (const amendment of amendments) wrong.refusal('secret-fire.amend', amendment)
      if (rhythm) wrong.do('secret-fire.amend-rhythm', { sorcerer: 'tara', ...rhythm, since: 'always' })
      expect(wrong.sorcerer('tara').card.meter).toEqual(right.sorcerer('tara').card.meter)
    }))
})
