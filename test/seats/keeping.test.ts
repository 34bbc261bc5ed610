// A proposal among everything else that can happen: a restart, the desk, a new price, a freeze, undo and a new link.
import { copyFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { forSeeds } from '../support/random-play'
import { BOLT, fire, PARTY, proposed, Room, sorcerer } from './room'

const HEX = { title: 'Hex', characters: ['asha'], lasts: { kind: 'scene' }, modifiers: [{ amount: 2, to: 'price' }] }

test('after a restart, one proposal still waits and another can still be rolled', async () => {
  const { room } = await proposed(BOLT, [...PARTY, sorcerer('devi', 'secret-fire', { path: 'blood', rank: 2 })])
  room.answer('accept')
  await room.sit('devi').call('propose', BOLT)
  const before = room.screen.seats.proposals
  expect(before.map(({ state }) => state)).toEqual(['accepted', 'waiting'])
  await room.restart()
  expect(room.screen.seats.proposals).toEqual(before)
  await room.sit('asha').call('roll', before[0].id, '6 4')
  expect(fire(room)).toBe(9)
})

test('no move of a proposal is an undo step, or loses a redo', async () => {
  const { room, phone } = await proposed()
  room.do('journal.note', { text: 'One' })
  room.do('undo')
  const { undo, redo } = room.screen.campaign
  room.answer('accept')
  await phone.call('withdraw')
  expect(room.screen.campaign).toMatchObject({ undo, redo })
})

test.each([{}, { visibility: 'gm' }, { magnitude: 'second' }])(
  'an offer cast at the desk is closed: %j',
  async (more) => {
    const { room, phone, own } = await proposed()
    room.answer('counter', { working: { ...room.proposal.working, costAdjustment: 1 } })
    const { id, working } = room.proposal
    room.do('secret-fire.cast', { ...working, ...more, dice: '6 6' })
    const left = fire(room)
    expect([(await own()).state, room.proposal]).toEqual(['done', undefined])
    for (const call of ['agree', 'roll']) expect((await phone.call(call, id, null)).error.code).toBe('changed')
    expect(fire(room)).toBe(left)
  },
)

test('an offer that the GM takes back to the desk and accepts still needs the player’s word', async () => {
  const { room, own } = await proposed({ ...BOLT, Magnitude: ['Cantrip'] })
  room.answer('counter', { working: { ...room.proposal.working, costAdjustment: 2 } })
  room.answer('change')
  room.answer('accept')
  expect([(await own()).state, fire(room)]).toEqual(['countered', 13])
})

test.each(['before it is accepted', 'after', 'under a freeze'])(
  'a price that rises %s is asked about again',
  async (when) => {
    const { room, phone, own } = await proposed()
    if (when === 'before it is accepted') room.do('character.condition', HEX)
    room.answer('accept')
    if (when === 'under a freeze') room.do('display.set', { frozen: true })
    const shown = await own()
    if (when !== 'before it is accepted') room.do('character.condition', HEX)
    if (when === 'under a freeze') expect(await own()).toEqual(shown)
    await phone.call('roll', shown.id, '6 4')
    expect(await own()).toMatchObject({ state: 'countered', formerPrice: '4 Fire', terms: { price: '6 Fire' } })
    expect(fire(room)).toBe(13)
    await phone.call('agree', (await own()).id)
    await phone.call('roll', (await own()).id, '6 4')
    expect(fire(room)).toBe(7)
  },
)

test('a price that rises in secret is put to the GM, and tells the seat nothing', async () => {
  const { room, phone, own } = await proposed()
  room.answer('accept')
  const shown = await own()
  room.do('character.condition', { ...HEX, visibility: 'gm' })
  expect(await own()).toEqual(shown)
  expect((await phone.call('roll', shown.id, '6 4')).error.code).toBe('returned')
  expect([fire(room), room.proposal.trouble]).toEqual([13, expect.stringContaining('It costs 6 Fire')])
  room.answer('accept')
  await phone.call('roll', shown.id, '6 4')
  expect(fire(room)).toBe(7)
})

test('a seat gets its own result, or word that it is held back or undone, and never another cast’s', async () => {
  const { room, phone, own } = await proposed()
  const other = () =>
    room.do('secret-fire.cast', { sorcerer: 'asha', domain: 'ward', magnitude: 'cantrip', title: 'Other' })
  const stands = async () => {
    const { state, result } = await own()
    return [state, result && result.roll.dice.map(({ face }) => face)]
  }
  room.answer('accept')
  room.do('secret-fire.cast', { sorcerer: 'asha', domain: 'ward', magnitude: 'cantrip', visibility: 'gm' })
  room.do('display.set', { frozen: true })
  await phone.call('roll', room.proposal.id, '1 1')
  expect(await stands()).toEqual(['done', null])
  room.do('display.set', { frozen: false })
  other()
  expect(await stands()).toEqual(['done', [1, 1]])
  for (const step of ['undo', 'undo']) room.do(step)
  expect(await stands()).toEqual(['undone', null])
  room.do('redo')
  expect(await stands()).toEqual(['done', [1, 1]])
  room.do('undo')
  // This takes the numbers of the undone entry and step.
  other()
  for (const step of ['undo', 'redo']) {
    room.do(step)
    expect(await stands()).toEqual(['undone', null])
  }

  await phone.call('propose', BOLT)
  room.answer('counter', { working: { ...room.proposal.working, visibility: 'gm' } })
  await phone.call('agree', room.proposal.id)
  await phone.call('roll', room.proposal.id, '2 1')
  expect(await stands()).toEqual(['done', null])
})

test('a reason for declining, and the words of a secret offer, pass the name guard', async () => {
  const { room, own } = await proposed()
  const working = { ...room.proposal.working, visibility: 'gm' }
  for (const words of [{ title: 'For Orlo' }, { costs: ['A hair of the Lurker'] }])
    expect(() => room.answer('counter', { working: { ...working, ...words } })).toThrow(/names (Orlo|Lurker)/)
  room.answer('counter', { working: { ...working, anchor: 'The Lurker’s bone' } })
  expect(() => room.answer('decline', { reply: 'The Lurker would hear' })).toThrow(/names Lurker/)
  expect((await own()).reply).toBe('')
  room.answer('decline', { reply: 'The Lurker would hear', careful: false })
  expect((await own()).reply).toBe('The Lurker would hear')
})

test('a proposal stays with the link that made it: not the next link, nor a copy’s other group', async () => {
  const { room, own } = await proposed()
  const [shown, copy] = [await own(), room.file.replace('.cresset', ' 2.cresset')]
  copyFileSync(room.file, copy)
  const expectNone = async () => {
    const phone = room.sit('asha')
    expect([(await phone.view()).proposal, room.proposal]).toEqual([null, undefined])
    expect(() => room.gm.answerProposal(shown.id, { type: 'accept' })).toThrow(/withdrawn/)
    expect(phone.heard.join()).not.toContain('Bolt')
  }
  room.host.open(copy)
  await expectNone()
  room.host.open(room.file)
  expect((await room.sit('asha').view()).proposal).toEqual(shown)
  room.gm.seat('revoke', 'asha')
  await expectNone()
})

test('whatever either side does, a player pays once, and only a price that they were shown', async () => {
  let casts = 0
  await forSeeds(2, async (pick) => {
    const room = new Room([sorcerer('asha', 'secret-fire', { path: 'blood', rank: 3, bonus: 90 })])
    const { proposals } = room.host.seats
    const seat = room.host.seats.give('asha')
    const own = () => room.host.seats.screenOf(seat).proposal
    const moves = {
      propose: () => !room.proposal && proposals.propose(seat, { Magnitude: [pick.of(['Cantrip', 'First'])] }),
      accept: () => room.answer('accept'),
      counter: () => room.answer('counter', { working: { ...room.proposal.working, costAdjustment: pick.of([0, 1]) } }),
      agree: () => proposals.agree(seat, own().id),
      roll: () => proposals.roll(seat, own().id, { dice: '6 4' }),
      hex: () => room.do('character.condition', { ...HEX, modifiers: [{ amount: pick.of([1, -1]), to: 'price' }] }),
      freeze: () => room.do('display.set', { frozen: pick.of([true, false]) }),
      undo: () => room.screen.campaign.undo !== 'Add a sorcerer' && room.do('undo'),
    }
    let shown = ''
    for (let turn = 0; turn < 150; turn++) {
      const way = room.proposal ? pick.of([...Object.keys(moves), 'accept', 'agree', 'roll']) : 'propose'
      const [before, was] = [fire(room), own()]
      try {
        moves[way]()
      } catch (fault) {
        expect(fault.code).toMatch(/changed|overdraft|returned|nothing-to/)
      }
      if (way === 'propose') shown = own().terms.price
      if (way === 'agree' && was.state === 'countered') shown = was.terms.price
      if (fire(room) >= before) continue
      expect([`${before - fire(room)} Fire`, own().state]).toEqual([shown, 'done'])
      casts++
    }
  })
  expect(casts).toBeGreaterThan(10)
})
