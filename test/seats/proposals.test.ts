import { describe, expect, test } from 'vitest'
import { draftFor } from '../../src/core/seats/proposing'
import { percent } from '../../src/core/words'
import { ALL_MOVES, attempt, company, forSeeds, openMove } from '../support/random-play'
import { Table } from '../support/table'
import { BOLT, fire, proposed, Room, sorcerer } from './room'

test('nothing changes until the GM accepts and the player rolls, and then it is one ordinary step', async () => {
  const { room, phone, own } = await proposed()
  const before = room.screen.campaign
  expect(room.proposal.terms).toMatchObject({ title: 'Bolt (First Harm)', price: '4 Fire', odds: '92% to reach 9' })
  expect((await phone.call('roll', (await own()).id, null)).error.code).toBe('changed')
  room.answer('accept')
  expect(room.screen.campaign).toEqual(before)

  const { id } = await own()
  expect((await phone.call('roll', id, '9 9')).error.message).toBe(
    'That is no roll of 2d6. Type each face, or their sum.',
  )
  await phone.call('roll', id, '6 4')
  expect((await phone.call('roll', id, '6 6')).ok).toBe(false)
  expect(fire(room)).toBe(9)
  expect(room.host.playerView().spotlight.roll.dice.map(({ face }) => face)).toEqual([6, 4])
  expect([(await own()).state, room.proposal]).toEqual(['done', undefined])
  room.do('undo')
  expect(fire(room)).toBe(13)
})

test('faces that fit what was asked go back to the GM, where a secret condition adds a die', async () => {
  const { room, phone, own } = await proposed()
  room.do('secret-fire.mark', { sorcerer: 'asha', text: 'Cursed (effect: -1 die)', visibility: 'gm' })
  room.answer('accept')
  expect((await phone.call('roll', (await own()).id, '6 4 1 1')).error.code).toBe('dice')
  expect((await phone.call('roll', (await own()).id, '6 4')).error.code).toBe('returned')
  expect(room.proposal).toMatchObject({ state: 'waiting', trouble: expect.stringContaining('needs 3 faces') })
})

test('a counter-offer waits for the player, and tells nothing of hidden targets or secrecy', async () => {
  const offered = async (secrets: object) => {
    const { room, phone, own } = await proposed({ ...BOLT, Magnitude: ['Cantrip'] })
    const stale = (await own()).id
    room.answer('counter', { working: { ...room.proposal.working, costAdjustment: 2, ...secrets } })
    const { id, ...seen } = await own()
    expect((await phone.call('agree', stale)).error.code).toBe('changed')
    expect(fire(room)).toBe(13)
    await phone.call('agree', id)
    expect(fire(room)).toBe(11)
    return seen
  }
  const plain = await offered({})
  expect(plain).toMatchObject({ state: 'countered', terms: { price: '2 Fire', at: [], dice: null } })
  for (const target of [{ character: 'lurker', modifier: 9 }, { name: 'Lurker' }])
    expect(await offered({ targets: [target], effect: 'A chill', anchor: 'A secret bone' })).toEqual(plain)
})

test('a target is offered under the name that players know, with no id and no numbers', async () => {
  const room = new Room()
  const phone = room.sit('asha')
  const picks = { Domain: ['Control'], Magnitude: ['First'], 'Aimed at': ['the hooded man'] }
  const { terms } = (await phone.call('quote', picks)).value
  expect(terms).toMatchObject({ at: ['the hooded man'], odds: '92% to reach 9' })
  await phone.call('propose', picks)
  expect(room.proposal.working.targets).toEqual([{ character: 'orlo' }])
  expect(phone.heard.join()).not.toMatch(/orlo|lurker/i)
  expect((await phone.call('propose', { ...picks, 'Aimed at': ['Lurker'] })).error).toEqual(
    (await phone.call('propose', { ...picks, 'Aimed at': ['Nobody at all'] })).error,
  )
})

test('a seat can choose only what its form offers', async () => {
  const { room, phone } = await proposed()
  const { working } = room.proposal
  for (const picks of [
    { costAdjustment: ['-9'] },
    { sorcerer: ['brann'] },
    { Magnitude: ['Fourth'] },
    { Domain: 3 },
    7,
  ])
    expect((await phone.call('propose', picks)).ok).toBe(false)
  expect((await phone.call('propose', { 'What you call it': ['x'.repeat(250)] })).error.message).toMatch(/too long/)
  expect(room.proposal.working).toEqual(working)
  const brann = room.sit('brann')
  room.answer('accept')
  expect((await brann.call('roll', room.proposal.id, null)).error.code).toBe('changed')
  room.do('campaign.set', { base: 'diceless' })
  expect((await brann.call('propose', {})).error.message).toBe('This character has nothing to propose.')
})

test('the GM’s word is on the proposal that they saw', async () => {
  const { room, phone, own } = await proposed()
  const { id } = room.proposal
  await phone.call('propose', { ...BOLT, Magnitude: ['Third'] })
  expect(() => room.gm.answerProposal(id, { type: 'accept' })).toThrow(/changed or withdrawn/)
  room.answer('decline', { reply: 'Not here' })
  expect(await own()).toMatchObject({ state: 'declined', reply: 'Not here' })
})

test('an overdraft or a hidden name is put to the GM on accepting, never to the player', async () => {
  const { room, phone, own } = await proposed({ ...BOLT, Magnitude: ['Third'], 'What you call it': ['Lurker’s bane'] })
  expect((await own()).terms.doubts).toContain('14 Fire is more than is left')
  expect(() => room.answer('accept')).toThrow(/allow the overdraft/)
  expect(() => room.answer('accept', { allow: { overdraw: true } })).toThrow(/names Lurker/)
  room.answer('accept', { allow: { overdraw: true }, careful: false })
  expect((await phone.call('roll', room.proposal.id, null)).ok).toBe(true)
})

test('what the rules refuse at the roll goes back to the GM, with the reason', async () => {
  const { room, phone } = await proposed({ ...BOLT, Magnitude: ['Second'] })
  room.answer('accept')
  room.do('secret-fire.cast', { sorcerer: 'asha', domain: 'ward', magnitude: 'second', visibility: 'gm' })
  expect(room.proposal.state).toBe('accepted')
  expect((await phone.call('roll', room.proposal.id, null)).error.code).toBe('returned')
  expect(room.proposal).toMatchObject({ state: 'waiting', trouble: expect.stringContaining('Asha has 4 Fire') })
})

test('a proposal that the GM takes to the desk and casts there is done', async () => {
  const { room, own } = await proposed()
  room.answer('change')
  room.do('secret-fire.cast', room.proposal.working)
  expect((await own()).state).toBe('done')
})

test.each(['vague', 'none'])('where pools are shown as %s, what is spent changes no form or sheet', async (pools) => {
  const seen = async (spent: number) => {
    const sheet = { path: 'blood', rank: 3, spent: { moon: spent } }
    const table = new Table([sorcerer('asha', 'secret-fire', sheet), { type: 'campaign.set', pools }])
    return [table.seatKnows('asha'), draftFor(table.campaign.world, 'asha', { Magnitude: ['Second'] })]
  }
  expect(await seen(5)).toEqual(await seen(8))
})

test('in Amber the GM’s word casts it, and the seat never has a number', async () => {
  const spell = { name: 'Heartstop', lynchpins: ['name of the victim'] }
  const corwin = sorcerer('corwin', 'amber', { psyche: 137, pattern: 53, hung: [{ spell }] })
  const eric = sorcerer('eric', 'amber', { psyche: 71 }, { role: 'npc', hidden: false })
  const picks = { Spell: ['Heartstop'], 'Name of the victim': ['Eric of Amber'], 'Aimed at': ['Eric'] }
  const { room, phone, own } = await proposed(picks, [corwin, eric])
  expect(room.proposal.said).toEqual(['Name of the victim: Eric of Amber'])
  room.answer('accept')
  expect(room.screen.campaign.sorcerers[0].hung).toEqual([])
  expect((await own()).state).toBe('done')
  expect(phone.heard.join().replace(/"id":"[^"]*"/g, '')).not.toMatch(/\b(137|53|190|71)\b/)
  expect((await phone.call('propose', picks)).error.code).toBe('changed')
})

test('in Amber both sides are told of a spell that is aimed at nobody', async () => {
  const corwin = sorcerer('corwin', 'amber', { hung: [{ spell: { name: 'Heartstop' } }] })
  const { room, own } = await proposed({ Spell: ['Heartstop'] }, [corwin])
  for (const { terms } of [room.proposal, await own()]) expect(terms.doubts.join()).toContain('aimed at nobody')
})

test('in Amber a seat lists its book, and a spell of it is cast as it is written, by choice or by name', async () => {
  const book = [{ name: 'Lava', kind: 'indirect', lynchpins: ['heat'] }]
  for (const picks of [{ Spell: ['Lava, on the spot'] }, { 'What you call it': ['lava'] }]) {
    const { room, phone } = await proposed(picks, [sorcerer('corwin', 'amber', { book })])
    const listed = async () => (await phone.view()).scene.own.parts.find(({ title }) => title === 'Spell book').rows
    const before = await listed()
    expect(before).toEqual([['Lava', expect.stringMatching(/Indirect[^]*heat/i)]])
    expect(room.proposal.terms.title).toBe('Lava')
    room.answer('accept')
    expect(await listed()).toEqual(before)
  }
})

test('in Amber a seat hangs a new spell', async () => {
  const picks = { 'What you do': ['Hang a spell'], 'What you call it': ['Veil'] }
  const lynchpins = { 'Lynchpins, with commas between': ['who, how long,'] }
  const { room, own } = await proposed({ ...picks, ...lynchpins }, [sorcerer('corwin', 'amber', {})])
  expect(room.proposal).toMatchObject({ changeable: false, terms: { title: 'Hang Veil' } })
  room.answer('accept')
  expect((await own()).result.verdict).toContain('Veil')
  expect(room.screen.campaign.timers).toMatchObject([{ title: 'Hanging “Veil”' }])
  expect(room.host.campaign.world.campaign.characters.corwin.sheet.book[0].lynchpins).toEqual(['who', 'how long'])
})

test('in Secret Fire a seat finishes its own ritual, by the plan that it was begun with, and no secret one', async () => {
  const room = new Room()
  const phone = room.sit('asha')
  const ritual = { sorcerer: 'asha', domain: 'ward', magnitude: 'first', takes: { kind: 'time', minutes: 60 } }
  const finish = { 'What you do': ['Finish your ritual'] }
  room.do('secret-fire.begin-ritual', { ...ritual, title: 'Hidden', visibility: 'gm' })
  expect((await phone.call('propose', finish)).error.code).toBe('changed')
  room.do('secret-fire.begin-ritual', { ...ritual, title: 'Circle', apprentices: 1 })
  await phone.call('propose', finish)
  expect(room.proposal.terms).toMatchObject({
    dice: { roll: '3d6, best two' },
    doubts: expect.arrayContaining(['Its time is not up']),
  })
  room.answer('accept')
  await phone.call('roll', room.proposal.id, '6 4 1')
  expect((await phone.view()).proposal.result.roll.total).toBe('15')
  expect(room.screen.campaign.timers.filter(({ purpose }) => purpose === 'rite')).toMatchObject([{ title: 'Hidden' }])
  expect(phone.heard.join()).not.toContain('Hidden')
})

test('in Exalted a seat rolls the distraction of a wound that it knows of', async () => {
  const spells = [{ name: 'Wall of Bronze', circle: 'celestial', motes: 20 }]
  const { room, phone, own } = await proposed({}, [
    sorcerer('arianna', 'exalted', { sorcery: 2, wits: 3, occult: 2, spells }, { health: 7 }),
  ])
  room.answer('accept')
  const distraction = { 'What you do': ['Roll your distraction'] }
  room.do('character.wound', { characters: ['arianna'], amount: 1, visibility: 'gm' })
  expect((await phone.call('propose', distraction)).error.code).toBe('changed')
  room.do('character.wound', { characters: ['arianna'], amount: 2 })
  await phone.call('propose', distraction)
  expect(room.proposal.terms).toMatchObject({ lines: ['2 health levels lost'], dice: { roll: '5 dice' } })
  room.answer('accept')
  await phone.call('roll', room.proposal.id, '2 2 3 3 7')
  expect(await own()).toMatchObject({ state: 'done', result: { tone: 'bad' } })
  expect(room.screen.campaign.sorcerers[0].shaping).toBeNull()
})

test('in Spelljammer a seat spends its Spell Pool on a miss, and finishes a long cast', async () => {
  const spells = [{ name: 'Fireball', chance: 60, cost: 3, range: 30 }]
  const { room, phone, own } = await proposed({}, [sorcerer('mira', 'spelljammer', { spells })])
  const play = async (picks: object, dice?: string) => {
    expect(await phone.call('propose', picks)).toMatchObject({ ok: true })
    const { terms } = room.proposal
    room.answer('accept')
    if (dice) await phone.call('roll', room.proposal.id, dice)
    return [terms.price, (await own()).result.tone]
  }
  await play({}, '63')
  expect(await play({ 'What you do': ['Spend your Spell Pool'] })).toEqual(['3 from the Spell Pool', 'good'])
  expect(room.screen.campaign.owed).toEqual([])
  await play({ 'Increase Range': ['Double'] })
  expect(await play({ 'What you do': ['Finish your long cast'] }, '30')).toEqual(['Nothing more to pay', 'good'])
})

test('a printed sheet has the standing prices, whatever lies on the caster for an hour', () => {
  const table = new Table([sorcerer('asha', 'secret-fire', { path: 'blood', rank: 3 })])
  const prices = () => table.ask('printed-sheet', { seat: 'asha' }).parts[0]
  const standing = prices()
  const effect = { title: 'Hex', characters: ['asha'], modifiers: [{ amount: 2, to: 'price' }] }
  table.do('character.condition', { ...effect, lasts: { kind: 'time', minutes: 60 } })
  expect(table.seatKnows('asha')[0].scene.own.parts[0]).not.toEqual(standing)
  expect(prices()).toEqual(standing)
  table.do('secret-fire.mark', { sorcerer: 'asha', text: 'Burned (effect: +1 to price)' })
  expect(prices()).not.toEqual(standing)
})

test('in Exalted each action of a spell is proposed in turn, and the Cast is rolled in battle', async () => {
  const spells = [{ name: 'Wall of Bronze', circle: 'celestial', motes: 20 }]
  const arianna = sorcerer('arianna', 'exalted', { sorcery: 2, wits: 3, awareness: 2, spells })
  const { room, phone } = await proposed({}, [arianna, { type: 'exalted.join', sorcerer: 'arianna', dice: '2' }])
  expect(room.proposal.terms).toMatchObject({ title: 'Shape Wall of Bronze', price: '20 motes, 2 Willpower' })
  for (const title of ['Go on shaping Wall of Bronze', 'Cast Wall of Bronze']) {
    room.answer('accept')
    await phone.call('propose', {})
    expect(room.proposal.terms.title).toBe(title)
  }
  expect(room.proposal.terms.dice.roll).toBe('5 dice')
  room.answer('accept')
  await phone.call('roll', room.proposal.id, '7 8 2 3 10')
  expect(room.screen.campaign.sorcerers[0]).toMatchObject({ shaping: null, motes: { current: 19 } })
})

test('in Spelljammer the odds count a curse that the player knows of, and not one that is the GM’s', async () => {
  const mage = sorcerer('mira', 'spelljammer', { spells: [{ name: 'Fireball', chance: 60, cost: 3 }] })
  const { room, phone, own } = await proposed({}, [mage])
  const curse = (visibility: string) =>
    room.do('character.condition', {
      ...{ title: 'Hex', characters: ['mira'], lasts: { kind: 'scene' }, visibility },
      modifiers: [{ amount: -10, to: 'casting' }],
    })
  const [before, sent] = [await phone.view(), await phone.settle()]
  curse('gm')
  expect(await phone.settle()).toBe(sent)
  expect(await phone.view()).toEqual(before)
  curse('public')
  expect((await own()).terms).toMatchObject({ price: '3 spell points', odds: '50% to cast' })
})

/** What a seat offers in every game. */
const STAT_BLOCKS = ['Blade', 'Roll', 'Reroll', 'Luck']

describe.each(ALL_MOVES.map((moves) => [moves.system, moves]))('%s', (system, moves) => {
  test('whatever a player picks is a command of the game, at the price and odds that the GM’s desk gives', async () => {
    let cast = 0
    await forSeeds(4, (pick) => {
      const table = new Table(company([moves], pick))
      const id = `${system}-first`
      for (let turn = 0; turn < 20; turn++) {
        attempt(() => table.campaign.act(openMove(table, [moves], pick)))
        const { world } = table.campaign
        const picks = {}
        for (let asked = 0, question; (question = draftFor(world, id, picks).questions[asked]); asked++) {
          const options = question.options.filter(({ label }) => !STAT_BLOCKS.includes(label))
          picks[question.label] = question.kind === 'line' ? ['Words'] : [pick.of(options).label]
        }
        const { working, terms } = draftFor(world, id, picks)
        if (!working) continue
        expect(JSON.stringify(terms)).not.toMatch(/NaN|undefined/)
        const { type, ...fields } = working
        // A seat's odds rightly leave out what its player does not know.
        const secrets = table.view.timers.filter(({ visibility }) => visibility !== 'public')
        const cursed = secrets.some(({ on, does }) => on.includes(id) && does.length > 0)
        if (type === 'secret-fire.cast' && !cursed) {
          const { price, chance } = table.ask('secret-fire.desk', fields).offer
          expect([terms.price, terms.odds.split(' ')[0]]).toEqual([
            `${price} Fire`,
            chance === null ? '' : percent(chance),
          ])
        }
        if (fields.spell && system === 'spelljammer' && !cursed) {
          const { price, odds } = table.ask('spelljammer.terms', fields)
          expect([parseInt(terms.price), terms.odds]).toEqual([price.total, `${percent(odds.hit)} to cast`])
        }
        if (system === 'exalted' && fields.spell && !cursed)
          expect(parseInt(terms.price)).toBe(table.ask('exalted.desk', fields).offer.price.total)
        const refusal = table.refusal(type, { ...fields, ...(type === 'secret-fire.cast' && { overdraw: true }) })
        // The GM gives the numbers of a target who has no sheet.
        if (refusal)
          expect(`${refusal.code} ${refusal.message}`).toMatch(/^(overdraft|unshaped|shaped)|"targets\..* is missing/)
        else cast++
      }
    })
    expect(cast).toBeGreaterThan(15)
  })
})

test('a second maintained spell drops the first, and names only what the player knows of', async () => {
  const held = (title: string, visibility: string) => ({
    ...{ type: 'timer.add', title, visibility, sorcerer: 'ibby', hold: 'concentration', lasts: { kind: 'scene' } },
  })
  const ibby = sorcerer('ibby', 'homebrew', { game: 'slots', values: { level: 3 } })
  const { room, own } = await proposed({ Spell: ['Steady Hand'] }, [ibby, held('Veil', 'public'), held('Geas', 'gm')])
  expect((await own()).terms.lines[0]).toBe('Drops “Veil”')
  room.answer('accept')
  expect(room.screen.campaign.timers.map(({ title }) => title)).not.toContain('Veil')
  expect(JSON.stringify(room.host.playerView())).not.toContain('Geas')
})
