import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { afterEach, expect, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { LIMITS } from '../../src/core/words'
import { Host } from '../../src/host/host'
import { openPreferences } from '../../src/host/preferences/preferences'
import { Table } from '../support/table'
import { PARTY, Room } from './room'

afterEach(() => {
  vi.useRealTimers()
})

const fight = [
  { type: 'fight.begin' },
  ...Object.entries({ asha: 12, lurker: 9, brann: 3 }).map(([character, initiative]) => ({
    ...{ type: 'fight.join', character, initiative },
  })),
  { type: 'fight.next' },
]

test('a character with no magic has a seat, with health and their turn, whoever is hidden before them', async () => {
  const room = new Room([...PARTY, ...fight, { type: 'character.wound', characters: ['brann'], amount: 3 }])
  const { scene } = await room.sit('brann').view()
  expect(scene).toMatchObject({ turn: 'next', proposes: true, own: { card: null, health: { current: 9, max: 12 } } })
  expect((await room.sit('asha').view()).scene.turn).toBe('now')
})

test('a seat is sent a change by itself, and nothing for a secret or for another seat’s doings', async () => {
  const room = new Room()
  const [asha, brann] = [room.sit('asha'), room.sit('brann')]
  room.do('journal.note', { text: 'A trap', visibility: 'gm' })
  room.do('journal.whisper', { to: ['asha'], text: 'Psst' })
  await asha.call('whisper', 'Thanks', 'key')
  await asha.call('propose', { Magnitude: ['First'] })
  room.answer('accept')
  expect(await brann.settle()).toBe(0)
  room.do('journal.note', { text: 'A bell rings', visibility: 'public' })
  await vi.waitFor(() => expect(brann.heard).toHaveLength(1))
  expect(brann.heard[0]).toContain('A bell rings')
})

test('a seat follows the curtain and the freeze, and can still whisper', async () => {
  const room = new Room()
  const asha = room.sit('asha')
  for (const cover of ['curtain', 'frozen']) {
    room.do('display.set', { [cover]: true })
    const before = [await asha.view(), await asha.call('quote', { Domain: ['Control'] })]
    room.do('character.add', { name: `Stranger ${cover}`, role: 'npc', hidden: false })
    room.do('secret-fire.cast', { sorcerer: 'asha', domain: 'harm', magnitude: 'first' })
    expect([await asha.view(), await asha.call('quote', { Domain: ['Control'] })]).toEqual(before)
    expect((await asha.call('whisper', 'Well?', cover)).ok).toBe(true)
    room.do('display.set', { [cover]: false })
  }
})

test('a seat empties when its character leaves or becomes the GM’s, and fills again on undo', async () => {
  const room = new Room()
  const brann = room.sit('brann')
  for (const [type, fields] of [['character.remove'], ['character.edit', { role: 'npc' }]] as const) {
    room.do(type, { character: 'brann', ...fields })
    expect([await brann.view(), (await brann.call('whisper', 'Hello?', type)).error.code]).toEqual([null, 'no-seat'])
    room.do('undo')
    expect((await brann.view()).name).toBe('Brann')
  }
})

test('calls past a limit are refused in words, and a seat has none of the GM’s', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const room = new Room()
  const asha = room.sit('asha')
  const whisper = async (text: unknown) => (await asha.call('whisper', text, String(Math.random()))).error
  expect((await whisper('x'.repeat(LIMITS.whisper + 1))).message).toMatch(/keep it to 2000 characters/)
  expect((await whisper('x'.repeat(LIMITS.seatBytes))).code).toBe('too-large')
  for (const text of ['  ', null, { text: 1 }]) expect((await whisper(text)).code).toBe('invalid')
  for (let sent = 0; sent < 20; sent++) await whisper('Again')
  expect((await whisper('Again')).code).toBe('too-fast')
  expect(room.screen.seats.unread).toHaveLength(8)
  vi.advanceTimersByTime(2_000)
  expect(await whisper('Later')).toBeUndefined()
  for (const method of ['act', 'screen', 'ask', 'constructor']) expect(await asha.call(method, {})).toBeUndefined()
})

test('a shared seat keeps its link across a restart until it is revoked, and its token stays out of the campaign', async () => {
  const room = new Room()
  const linkIn = (host: Host) => {
    const { origins, given } = host.screen().seats
    return origins[0] + given[0].path
  }
  const status = async (url: string) => (await fetch(`${url}log`, { headers: { connection: 'close' } })).status
  expect(room.screen.seats.origins).toBeNull()
  await room.gm.share('start')
  room.gm.seat('give', 'asha')
  room.do('journal.whisper', { to: ['asha'], text: 'Only for you' })
  const link = linkIn(room.host)
  const log = await (await fetch(`${link}log`, { headers: { connection: 'close' } })).text()
  expect(log).toContain('Only for you')
  const token = link.split('/').at(-2)
  for (const text of [log, readFileSync(room.file, 'latin1'), JSON.stringify(room.screen.campaign)])
    expect(text).not.toContain(token)
  for (const role of ['gm', 'player']) expect((await fetch(link.replace('/seat/', `/${role}/`))).status).toBe(404)
  await room.host.stop()

  const host = new Host(openPreferences(room.home), '')
  host.open(room.file)
  await vi.waitFor(() => expect(host.sharing.urls).not.toBeNull())
  expect(linkIn(host)).toBe(link)
  const socket = new WebSocket(`${link.replace('http', 'ws')}socket`)
  await once(socket, 'open')
  expect(host.screen().seats.given[0].connected).toBe(true)
  host.seats.revoke('asha')
  await once(socket, 'close')
  expect(await status(link)).toBe(404)
  host.seats.give('asha')
  expect([await status(link), await status(linkIn(host))]).toEqual([404, 200])
  await host.stop()
})

test('opening another campaign cuts its seats off, though it has a character of the same id', async () => {
  const room = new Room()
  const asha = room.sit('asha')
  room.host.open(new Table(PARTY).file)
  expect([asha.closed, await asha.view(), room.screen.seats.given]).toEqual([true, null, []])
})
