import { expect, test } from 'vitest'
import { PARTY, proposed, Room, sorcerer } from './room'

const stats = {
  numbers: { Strength: 2, Defense: 1 },
  attacks: [{ name: 'Axe', bonus: 3, damage: 'd6+2' }],
  counters: [{ name: 'Hero Points', max: 5 }],
}
const GHOUL = { numbers: { Defense: 2, Protection: 1 }, attacks: [{ name: 'Grave claw', damage: 1 }] }
const BAND = [
  { ...PARTY[1], stats, notes: 'A changeling' },
  { ...PARTY[0], stats: { ...stats, numbers: { Guile: 4 } } },
  { type: 'character.add', id: 'ghoul', name: 'Ghoul', hidden: false, health: 30, stats: GHOUL },
  PARTY[3],
]
const STRENGTH = { 'What you do': ['Roll'], With: ['Strength'] }
const AXE = { 'What you do': ['Axe'], At: ['Ghoul'] }
const REROLL = { 'What you do': ['Reroll'] }

const character = (room: Room, id: string) => room.screen.campaign.characters.find((one) => one.id === id)
const journal = (room: Room) => room.host.campaign.ask({ type: 'journal', limit: 50 })
const curse = (room: Room, modifier: object) =>
  room.do('character.condition', { characters: ['brann'], title: 'Hex', modifiers: [modifier], visibility: 'gm' })

function seated(id = 'brann') {
  const room = new Room(BAND)
  const phone = room.sit(id)
  return { room, phone, quote: async (picks) => (await phone.call('quote', picks)).value }
}

test('a seat gets its own stat block, and nobody else’s', async () => {
  const { phone, quote } = seated()
  const rows = [
    ['Strength', '2'],
    ['Defense', '1'],
    ['Axe', '+3 · d6+2'],
    ['Hero Points', '5 of 5'],
  ]
  expect((await phone.view()).scene.own.parts).toEqual([{ title: 'Stat block', rows }])
  await quote(AXE)
  expect(phone.heard.join()).not.toMatch(/Guile|Grave claw|Protection|changeling|Lurker/)
})

test('a number that a sheet keeps from its player is not offered for a roll', async () => {
  const room = new Room([PARTY[0], sorcerer('corwin', 'amber', { psyche: 47 }, { stats })])
  const { questions } = (await room.sit('corwin').call('quote', STRENGTH)).value
  expect(questions.map(({ label }) => label)).toContain('Dice')
  expect(JSON.stringify(questions)).not.toMatch(/Psyche|47/)
})

test('a seat’s odds use no number of the target’s, and no secret modifier', async () => {
  const { room, quote } = seated()
  const before = [await quote(AXE), await quote(STRENGTH)]
  expect(before.map(({ terms }) => terms.odds)).toEqual(['72% before Defense', '58%'])
  curse(room, { amount: -2 })
  room.do('character.edit', { character: 'ghoul', stats: { numbers: { Defense: 5 } } })
  expect([await quote(AXE), await quote(STRENGTH)]).toEqual(before)
})

test('a plain roll is made at once, and the GM’s undo and redo pass beneath it', async () => {
  const { room, phone } = seated()
  room.do('character.wound', { characters: ['ghoul'], amount: 4 })
  const { value } = await phone.call('rollUnasked', { ...STRENGTH, 'A modifier from the GM': ['−1'] }, '4 4')
  expect(value).toMatchObject({ verdict: 'Success', roll: { total: '9' } })
  room.do('undo')
  expect(character(room, 'ghoul').health.current).toBe(30)
  expect(journal(room)[0].story).toBe('Brann rolls Strength, and succeeds.')
  await phone.call('rollUnasked', STRENGTH, null)
  room.do('redo')
  expect(character(room, 'ghoul').health.current).toBe(26)
  expect(journal(room).filter(({ kind }) => kind === 'roll')).toHaveLength(2)
})

test('only a plain roll is made unasked, and none behind the curtain or with dice that do not fit', async () => {
  const { room, phone } = seated()
  const codeOf = async (...call) => (await phone.call(...call)).error?.code
  const written = journal(room).length
  expect(await codeOf('rollUnasked', AXE, null)).toBe('changed')
  expect(await codeOf('propose', STRENGTH)).toBe('changed')
  expect(await codeOf('rollUnasked', STRENGTH, '7 7')).toBe('dice')
  room.do('display.set', { curtain: true })
  expect(await codeOf('rollUnasked', STRENGTH, null)).toBe('curtain')
  expect(journal(room)).toHaveLength(written)
  room.do('display.set', { curtain: false, frozen: true })
  expect(await phone.call('rollUnasked', STRENGTH, null)).toEqual({ ok: true, value: null })
})

test('a secret modifier counts in the roll, and is never named', async () => {
  const { room, phone } = seated()
  curse(room, { amount: -2 })
  expect((await phone.call('rollUnasked', STRENGTH, '4 4')).value).toMatchObject({ verdict: 'Failure' })
  curse(room, { amount: -1, dice: true })
  expect((await phone.call('rollUnasked', STRENGTH, '4 4')).error.code).toBe('returned')
  await phone.settle()
  expect(phone.heard.join()).not.toMatch(/Hex/)
})

test('an attack is accepted before any die is thrown, and then rerolled for a counter', async () => {
  const { room, phone, own } = await proposed(AXE, BAND)
  room.answer('accept')
  expect(journal(room).some(({ kind }) => kind === 'roll')).toBe(false)
  await phone.call('roll', (await own()).id, '3 4')
  expect(await own()).toMatchObject({ state: 'done', result: { verdict: 'Miss', roll: { total: '10', against: '' } } })

  // A roll that the player does not know of is not their latest.
  room.do('character.roll', { character: 'brann', visibility: 'gm' })
  await phone.call('propose', REROLL)
  expect(room.proposal.terms).toMatchObject({ price: 'Hero Points −1', lines: ['Brann misses Ghoul with Axe.'] })
  room.answer('accept')
  await phone.call('roll', (await own()).id, '5 4')
  expect(await own()).toMatchObject({ state: 'done', result: { verdict: 'Hit' } })
  expect(character(room, 'brann').stats.counters[0].current).toBe(4)
  expect(character(room, 'ghoul').health.current).toBeLessThan(30)
  room.do('undo')
  expect((await own()).state).toBe('undone')
})

test.each([
  ['a seat’s own roll', (_, phone) => phone.call('rollUnasked', { 'What you do': ['Roll'] }, '1 2')],
  [
    'a cast',
    (room) => room.do('secret-fire.cast', { sorcerer: 'asha', domain: 'harm', magnitude: 'first', dice: [1, 2] }),
  ],
])('%s can be rerolled from the seat', async (_, first) => {
  const { room, phone } = seated('asha')
  await first(room, phone)
  await phone.call('propose', REROLL)
  room.answer('accept')
  await phone.call('roll', room.proposal.id, '6 5')
  expect((await phone.view()).proposal).toMatchObject({ state: 'done', result: { tone: 'good' } })
})

test('a counter changes when the GM accepts', async () => {
  const { room, own } = await proposed({ 'What you do': ['Hero Points'], 'How many, if more than one': ['2'] }, BAND)
  expect(character(room, 'brann').stats.counters[0].current).toBe(5)
  room.answer('accept')
  expect(character(room, 'brann').stats.counters[0].current).toBe(3)
  expect((await own()).state).toBe('done')
})

test('real damage dice count, and those that do not fit are refused alike for a hit and a miss', async () => {
  const { room, phone, own } = await proposed(AXE, BAND)
  room.answer('accept')
  const { id, terms } = await own()
  expect(terms.dice.damage).toBe('d6+2')
  const refusals = [await phone.call('roll', id, '1 2', '9 9'), await phone.call('roll', id, '6 5', '9 9')]
  expect(refusals[0].error.code).toBe('dice')
  expect(refusals[1]).toEqual(refusals[0])
  await phone.call('roll', id, '6 5', '4')
  expect(character(room, 'ghoul').health.current).toBe(25)
})
