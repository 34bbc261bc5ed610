import { expect, test } from 'vitest'
import { seatView } from '../../src/core/seats/seat-view'
import { seatable } from '../../src/core/seats/seated'
import { ALL_MOVES, anyMove, attempt, company, forSeeds } from '../support/random-play'
import { Table } from '../support/table'
import { PARTY, Room } from './room'

const heard = (table: Table, seat: string) => seatView(table.campaign.world, seat).whispers.map(({ text }) => text)

test('a whisper is in the log of those who heard it, and no other', () => {
  const table = new Table(PARTY)
  const before = [table.allPlayersKnow, table.seatKnows('brann')]
  table.do('journal.whisper', { to: ['asha'], text: 'The Lurker is behind you' })
  table.campaign.hear('asha', 'I say nothing')
  expect([table.allPlayersKnow, table.seatKnows('brann')]).toEqual(before)
  expect(heard(table, 'asha')).toEqual(['The Lurker is behind you', 'I say nothing'])
  expect(table.log({ seat: 'asha' })).toMatch(/The GM whispers: The Lurker[^]*Asha whispers to the GM: I say nothing/)
  expect(table.log({ audience: 'gm' })).toContain('The GM whispers to Asha: The Lurker')
})

test('a player is not told who else heard it', () => {
  const [alone, shared] = [['asha'], ['asha', 'brann']].map((to) => {
    const table = new Table([...PARTY, { type: 'journal.whisper', to, text: 'Run' }])
    return table.seatKnows('asha')
  })
  expect(shared).toEqual(alone)
})

test('only a player’s character can be whispered to, or have an edition', () => {
  const table = new Table(PARTY)
  expect(table.refusal('journal.whisper', { to: ['orlo'], text: 'Psst' }).message).toMatch(/"to" must be a player’s/)
  expect(() => table.log({ seat: 'orlo' })).toThrow(/"seat" must be a player’s/)
  expect(() => table.log({ seat: 'asha', audience: 'gm' })).toThrow(/Leave "audience" out/)
  expect(table.refusal('seat.whisper', { seat: 'asha', text: 'Forged' }).code).toBe('unknown-command')
})

test('a player’s whisper takes no step of undo, and loses no redo', () => {
  const table = new Table([...PARTY, { type: 'journal.note', text: 'One' }, { type: 'journal.note', text: 'Two' }])
  table.do('undo')
  table.campaign.hear('asha', 'Between')
  table.do('redo')
  const stories = () => table.ask('journal', { limit: 3 }).map(({ story }) => story)
  expect(stories()).toEqual(['Asha whispers to the GM: Between', 'Two', 'One'])
  table.do('undo')
  expect(stories().slice(0, 2)).toEqual(['Asha whispers to the GM: Between', 'One'])
})

test('undoing the arrival of one who has whispered never hands their words to another', () => {
  const cora = { id: 'cora', name: 'Cora', role: 'player' }
  const table = new Table([...PARTY, { type: 'character.add', ...cora }])
  table.campaign.hear('cora', 'Mine')
  table.do('undo')
  expect(table.view.characters.map(({ id }) => id)).not.toContain('cora')
  expect(table.refusal('character.add', { ...cora, name: 'Another' }).code).toBe('taken')
  expect(table.log({ audience: 'gm' })).toContain('Cora whispers to the GM: Mine')
  table.do('redo')
  expect(heard(table, 'cora')).toEqual(['Mine'])
})

test('however the GM undoes and redoes around whispers, none is lost or moved, and no step is changed', async () => {
  let [whispers, steps] = [0, 0]
  await forSeeds(6, (pick) => {
    const moves = [pick.of(ALL_MOVES)]
    const table = new Table(company(moves, pick))
    const said: [id: number, character: string, text: string][] = []
    const isSaid = ({ fact }) => fact.type === 'whisper' && fact.byPlayer
    const gmsOwn = () => {
      const { characters, display, ...rest } = table.state
      const present = Object.values(characters).filter(({ presence }) => presence !== 'gone')
      return [rest, present, table.entries.filter((entry) => !isSaid(entry)), table.owed]
    }
    // How things stood after each step of the GM's.
    const history = [gmsOwn()]
    let at = 0
    const stepNow = () => table.campaign.file.steps.next('undo')?.id

    for (let turn = 0; turn < 90; turn++) {
      const way = pick.of(['play', 'play', 'session', 'whisper', 'whisper', 'undo', 'undo', 'undo', 'redo', 'redo'])
      if (way === 'whisper') {
        const [one, text] = [pick.of(seatable(table.state)), `Word ${turn}`]
        if (one) said.push([table.campaign.hear(one.id, text).told[0].id, one.id, text])
      } else if (way === 'undo' || way === 'redo') {
        if (at === (way === 'undo' ? 0 : history.length - 1)) continue
        table.do(way)
        at += way === 'undo' ? -1 : 1
        steps++
      } else {
        const step = stepNow()
        const command = way === 'session' ? { type: 'session.start' } : anyMove(table, moves, pick)
        if (!/^(undo|redo|display\.)/.test(command.type)) attempt(() => table.campaign.act(command))
        if (stepNow() !== step) history.splice(++at, Infinity, gmsOwn())
      }

      expect(gmsOwn(), way).toEqual(history[at])
      const { entries } = table
      expect(entries.filter(isSaid).map(({ id, character, fact }) => [id, character, fact.text])).toEqual(said)
      expect(entries.map(({ session }) => session)).toEqual(entries.map(({ session }) => session).sort((a, b) => a - b))
      for (const { id, scene, session } of entries.filter(isSaid)) {
        expect(session).toBeLessThanOrEqual(table.state.clock.session)
        if (scene !== null) expect(entries.find((one) => one.id === scene && scene < id)?.fact.type).toBe('scene')
      }
    }
    const log = table.restart().log({ audience: 'gm' })
    for (const [, , text] of said) expect(log).toMatch(new RegExp(`whispers to the GM: ${text}\\b`))
    whispers += said.length
  })
  expect(Math.min(whispers, steps)).toBeGreaterThan(60)
})

test('a whisper sent twice is saved once, and waits on the GM’s screen until it is put away', async () => {
  const room = new Room()
  const brann = room.sit('brann')
  for (const key of ['same', 'same']) expect((await brann.call('whisper', ' I pocket the ring ', key)).ok).toBe(true)
  const { unread } = room.screen.seats
  expect(unread).toMatchObject([{ character: 'brann', text: 'I pocket the ring' }])
  room.gm.markRead(unread[0].id)
  expect(room.screen.seats.unread).toEqual([])
  expect((await brann.view()).whispers).toMatchObject([{ byPlayer: true, text: 'I pocket the ring' }])
})

test('every unanswered whisper waits, past undo and a restart', async () => {
  const room = new Room()
  room.do('journal.note', { text: 'One' })
  const texts = Array.from({ length: 40 }, (_, nth) => `Word ${nth}`)
  for (const text of texts) room.host.seats.whisper(room.host.seats.give('brann'), text)
  room.gm.markRead(room.screen.seats.unread[0].id)
  room.do('undo')
  await room.restart()
  expect(room.screen.seats.unread.map(({ text }) => text)).toEqual(texts.slice(1))
})

test('the GM’s whisper passes the name guard, and does again when it is revealed', () => {
  const { campaign } = new Table(PARTY)
  const whisper = { type: 'journal.whisper', to: ['asha'], text: 'The Lurker is behind you' }
  expect(() => campaign.act(whisper, true)).toThrow(/names Lurker/)
  const { entry } = campaign.act(whisper).result
  expect(() => campaign.act({ type: 'journal.reveal', entries: [entry] }, true)).toThrow(/names Lurker/)
})
