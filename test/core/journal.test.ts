import { describe, expect, test } from 'vitest'
import { asha, mira, seat, suvarna } from '../secret-fire/seat'

const stories = (lines) => lines.map(({ story }) => story)

describe('notes and free rolls', () => {
  test.each([
    ['2d6+1', [4, 2], 'Rolled 2d6+1: 7.'],
    ['roll d66 for the weather', [3, 5], 'for the weather: 35.'],
    ['3D6kh2 - 1', [1, 6, 4], 'Rolled 3d6kh2-1: 9.'],
    ['d6H+1', [2, 5], 'Rolled d6H+1: 6.'],
    ['d6Lx2', [2, 5], 'Rolled d6L×2: 4.'],
    ['d%', [100], 'Rolled d%: 100.'],
    ['20 guards arrive', [], '20 guards arrive'],
    ['dragons', [], 'dragons'],
  ])('the line “%s” with dice %j reads “%s”', (text, dice, story) => {
    expect(
      seat()
        .rolling(...dice)
        .do('journal.jot', { text }).told,
    ).toEqual([story])
  })

  test('a note is the GM’s until revealed, and can be edited', () => {
    const table = seat()
    const { entry } = table.do('journal.note', { text: 'The widow lied' })
    expect(table.log()).not.toContain('widow')
    table.do('journal.edit', { entry, text: 'The widow told the truth' })
    table.do('journal.reveal', { entries: [entry] })
    expect(table.log()).toContain('The widow told the truth')
    expect([table.ask('journal', { text: 'lied' }).length, table.ask('journal', { text: 'truth' }).length]).toEqual([
      0, 1,
    ])
  })

  test('search takes prefixes, ignores accents and case, and reads no syntax', () => {
    const table = seat(asha, mira)
    table.do('journal.note', { text: 'The Café “NEAR” the ford' })
    table.do('session.start')
    table.cast('mira', 'bind', 'first', { title: 'Ford spirit', dice: '=9' })
    const found = (filter) => stories(table.ask('journal', filter))
    expect(found({ text: 'cafe "near( for*' })).toEqual(['The Café “NEAR” the ford'])
    expect(
      [{}, { session: 1 }, { kind: 'cast' }, { character: 'asha' }, { secret: true }].map(
        (filter) => found({ text: 'ford', ...filter }).length,
      ),
    ).toEqual([2, 1, 1, 0, 1])
    table.do('undo')
    expect(found({ text: 'spirit' })).toEqual([])
  })
})

describe('secrets', () => {
  test.each([
    ['journal.note', { text: 'It was SUVARNA’s doing', visibility: 'public' }],
    ['scene.name', { name: 'Suvarna’s house' }],
    ['session.name', { name: 'Suvarna strikes' }],
    ['timer.add', { title: 'x', visibility: 'effect', effect: 'Suvarna’s grip', lasts: { kind: 'scene' } }],
    ['secret-fire.mark', { sorcerer: 'asha', text: 'Dreams of Suvarna' }],
    ['secret-fire.stakes', { sorcerer: 'asha', title: 'Burn Suvarna', domain: 'harm', magnitude: 'first' }],
  ])('%s warns of a hidden name, and from the screen stops first', (type, fields) => {
    const table = seat(asha, { ...suvarna, name: 'Suvarna the Patient' })
    expect(() => table.campaign.act({ type, ...fields }, true)).toThrow(/names Suvarna the Patient/)
    expect(JSON.stringify(table.players) + table.log()).not.toMatch(/suvarna/i)
    expect(table.do(type, fields).warnings).toHaveLength(1)
  })

  test('a word that only contains the name is no slip', () => {
    const table = seat({ ...suvarna, name: 'Ash' })
    expect(table.do('journal.note', { text: 'A crash, and ashes', visibility: 'public' }).warnings).toEqual([])
  })

  test('revealing a sorcerer tells nothing of their past but the entries chosen', () => {
    const table = seat(suvarna)
    const { entry } = table.cast('suvarna', 'harm', 'first', { title: 'Told' })
    table.cast('suvarna', 'harm', 'first', { title: 'Untold' })
    expect(table.refusal('journal.reveal', { entries: [entry] }).code).toBe('hidden')
    table.do('sorcerer.edit', { sorcerer: 'suvarna', hidden: false })
    table.do('journal.reveal', { entries: [entry] })
    expect(table.log()).toMatch(/“Told”[^]*Suvarna is revealed/)
    expect(table.log()).not.toContain('Untold')
  })

  test('hiding or removing a sorcerer lets nothing of theirs out', () => {
    const table = seat(asha, mira)
    table.cast('mira', 'bind', 'first', { dice: '=12' })
    table.do('session.start')
    table.do('sorcerer.edit', { sorcerer: 'mira', hidden: true })
    table.do('sorcerer.remove', { sorcerer: 'mira' })
    expect(table.ask('journal', { secret: true, kind: 'cast' })).toHaveLength(1)
    expect(JSON.stringify(table.players) + table.log({ format: 'json' })).not.toMatch(/mira|bind/i)
  })

  test('undo never lifts the curtain, and a frozen display stays as it was', () => {
    const table = seat(asha)
    table.do('display.set', { frozen: true })
    const frozen = table.players
    table.cast('asha', 'harm', 'first')
    expect(table.restart().players).toEqual(frozen)
    table.do('display.set', { frozen: false, curtain: true })
    table.do('undo')
    expect([table.players, table.fireOf('asha').current]).toEqual([{ curtain: true, campaign: 'Test' }, 13])
  })

  test('the stakes show before the roll, and the cast takes them down', () => {
    const table = seat(asha)
    table.do('secret-fire.stakes', { sorcerer: 'asha', domain: 'harm', magnitude: 'first' })
    expect(table.players.stakes).toMatchObject({ caption: 'Asha', terms: '4 Fire · 92% to reach 9' })
    table.cast('asha', 'harm', 'first')
    expect(table.players.stakes).toBeNull()
  })
})

describe('logs', () => {
  test('an old session ends with things as they stood then', () => {
    const table = seat(asha)
    table.cast('asha', 'ward', 'first', { title: 'Seal', dice: '=9' })
    table.do('session.start', { name: 'Later' })
    table.do('scene.end')
    table.skip('1 day')
    expect(table.log({ sessions: [1] })).toMatch(/9 of 13 Fire[^]*Still burning[^]*Seal/)
    expect(table.log({ sessions: [2] })).toMatch(/Session 2: Later[^]*13 of 13 Fire/)
    expect(() => table.log({ sessions: [3] })).toThrow(/no session 3/)
  })

  test('what was undone does not appear', () => {
    const table = seat(asha)
    const before = table.log({ audience: 'gm' })
    table.cast('asha', 'harm', 'first')
    table.do('undo')
    expect(table.log({ audience: 'gm' })).toBe(before)
  })
})

describe('bad input names the field and the fix, and changes nothing', () => {
  test.each([
    ['clock.advance', { minutes: -5 }, '"minutes" must be at least 0.'],
    ['clock.advance', { minutes: 1.5 }, '"minutes" must be a whole number.'],
    ['clock.advance', {}, '"minutes" is missing: give a number.'],
    ['journal.note', { text: ' ' }, '"text" is empty: type something.'],
    ['journal.note', { text: 'x', visiblity: 'gm' }, /has no field "visiblity": check the spelling/],
    ['journal.roll', { formula: '9999d6' }, /at most 200 dice/],
    [
      'secret-fire.cast',
      { sorcerer: 'asha', domain: 'harm', magnitude: 'fourth' },
      /"magnitude" must be "cantrip", "first", "second" or "third"/,
    ],
    [
      'secret-fire.cast',
      { sorcerer: 'constructor', domain: 'harm', magnitude: 'first' },
      /"sorcerer" names "constructor".*Use one of "asha"/,
    ],
    ['sorcerer.add', asha, /"id" names "asha"/],
    ['sorcerer.add', { ...mira, system: 'chess' }, /"system" must be "secret-fire"/],
    ['sorcerer.edit', { sorcerer: 'asha', sheet: { rank: 'three' } }, '"sheet.rank" must be a number.'],
    ['clock.advnce', {}, /Use one of clock.advance/],
  ])('%s %j', (type, fields, message) => {
    expect(seat(asha).refusal(type, fields).message).toMatch(message)
  })
})

test('a sorcerer copied to another campaign arrives with points spent and Marks borne', () => {
  const table = seat(asha)
  table.cast('asha', 'harm', 'second')
  table.do('secret-fire.mark', { sorcerer: 'asha', text: 'Ash hair', visibility: 'gm' })
  const other = seat(table.ask('sorcerer', { sorcerer: 'asha' }))
  expect(other.view.sorcerers[0]).toMatchObject({
    fire: { current: 4, max: 13 },
    marks: [{ text: 'Ash hair', visibility: 'gm' }],
  })
})
