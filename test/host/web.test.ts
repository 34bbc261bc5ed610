import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import fc from 'fast-check'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { LIMITS } from '../../src/core/words'
import { gmCalls } from '../../src/host/calls/gm'
import { newToken } from '../../src/host/preferences/links'
import { doorFor } from '../../src/host/web/pages'
import { withSeats } from '../../src/host/web/seat-doors'
import { serve } from '../../src/host/web/server'
import { pictureData } from '../support/pictures'
import { ASHA, campaignWith, dial, hosting, note, notesIn, PORTRAIT, serving, soon, start } from './support'

const LOOPBACK = '127.0.0.1'
const VILLAIN = { ...ASHA, id: 'villain', name: 'Zorawar', role: 'npc', portrait: PORTRAIT }

async function served(...commands) {
  const file = campaignWith(...commands)
  const { host } = await hosting(file)
  const doors = (['gm', 'player'] as const).map((role) => doorFor(host, role, newToken()))
  const server = await serve(withSeats(doors, host.seats), LOOPBACK, 0)
  onTestFinished(() => server.close())
  const [gmUrl, playerUrl] = doors.map((door) => server.urlOf(door, LOOPBACK))
  return { host, file, gmUrl, playerUrl, port: server.port }
}

/** Unlike fetch, it sends the path and the headers as they are given. */
async function load(url: string, rest = '', headers = {}) {
  const { port, pathname } = new URL(url)
  const [response] = await once(get({ host: LOOPBACK, port, path: pathname + rest, headers, agent: false }), 'response')
  return { status: response.statusCode, headers: response.headers, body: await text(response) }
}

describe('the doors', () => {
  test('each token opens its own page, under a strict policy', async () => {
    const { gmUrl, playerUrl } = await served()
    for (const [url, body] of [
      [gmUrl, 'gm.html'],
      [playerUrl, 'player.html'],
      [`${playerUrl}assets/page.js`, 'assets/page.js'],
    ]) {
      const page = await load(url)
      expect(page).toMatchObject({
        status: 200,
        body,
        headers: { 'referrer-policy': 'no-referrer', 'x-content-type-options': 'nosniff' },
      })
      expect(page.headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/)
      expect(page.headers['content-security-policy']).not.toContain('unsafe')
    }
    expect((await load(gmUrl.slice(0, -1))).headers.location).toBe(new URL(gmUrl).pathname)
  })

  test('no token, a wrong one or the other role’s opens nothing', async () => {
    const { gmUrl, playerUrl } = await served()
    const { origin } = new URL(gmUrl)
    for (const url of [
      `${origin}/`,
      `${origin}/gm/`,
      `${origin}/gm/${newToken()}/`,
      `${gmUrl.slice(0, -1)}x/`,
      playerUrl.replace('/player/', '/gm/'),
    ]) {
      expect((await load(url)).status).toBe(404)
      await expect(dial(url)).rejects.toThrow('403')
    }
  })

  test('a player’s door serves no other file, and no log', async () => {
    const { playerUrl } = await served()
    for (const rest of ['gm.html', 'log', 'assets/../gm.html', 'assets/..%2fgm.html', 'assets/none.js', 'image/%'])
      expect((await load(playerUrl, rest)).status, rest).toBe(404)
  })

  test('another site’s Origin or Host is turned away, even with the token', async () => {
    const { gmUrl, port } = await served()
    const rebound = `rebound.example:${port}`
    for (const headers of [
      { origin: 'http://elsewhere.example' },
      { origin: 'null' },
      { origin: `http://${LOOPBACK}:1` },
      { host: rebound, origin: `http://${rebound}` },
    ]) {
      expect((await load(gmUrl, '', headers)).status).toBe(403)
      await expect(dial(gmUrl, { headers })).rejects.toThrow('403')
    }
    const own = await dial(gmUrl, { headers: { host: `localhost:${port}`, origin: `http://localhost:${port}` } })
    expect(await own.calls.screen()).toMatchObject({ ok: true })
  })

  test('the GM’s page brings its first screen as data, whatever was typed, and no other page does', async () => {
    const name = '</script><b>$& <!--'
    const { host, gmUrl, playerUrl } = await served({ type: 'character.add', name })
    for (const page of ['gm.html', 'player.html']) writeFileSync(join(host.pages, page), '<body></body>')
    const [, data] = /^<body><script type="application\/json" id="screen">([^<]*)<\/script><\/body>$/.exec(
      (await load(gmUrl)).body,
    )!
    expect(JSON.parse(data).campaign.characters).toMatchObject([{ name }])
    expect((await load(playerUrl)).body).toBe('<body></body>')
  })

  test('players get a portrait only while their display shows it', async () => {
    const { host, gmUrl, playerUrl } = await served(VILLAIN)
    const gm = await dial(gmUrl)
    const image = `image/${host.campaign.world.campaign.characters.villain.portrait}`
    const [unknown, hidden] = [await load(playerUrl, 'image/0000'), await load(playerUrl, image)]
    expect([hidden.status, hidden.body]).toEqual([404, unknown.body])
    expect(await load(gmUrl, image)).toMatchObject({ body: 'a likeness', headers: { 'content-type': 'image/png' } })
    await gm.act({ type: 'sorcerer.edit', sorcerer: 'villain', hidden: false })
    expect((await load(playerUrl, image)).body).toBe('a likeness')
    await gm.act({ type: 'display.set', curtain: true })
    expect((await load(playerUrl, image)).status).toBe(404)
  })

  test('a picture’s address is no key: the display has it while it is up, and a seat while it is in their story', async () => {
    const { host, gmUrl, playerUrl, port } = await served(
      ASHA,
      { type: 'picture.add', id: 'map', name: 'map.png', data: pictureData(1) },
      { type: 'notes.set', id: 'four', name: 'Four', text: pictureData(2) },
    )
    const gm = await dial(gmUrl)
    const seatUrl = `http://${LOOPBACK}:${port}/seat/${host.seats.give('asha').token}/`
    const { pictures, notes } = host.campaign.world.campaign
    const statuses = (id) =>
      Promise.all([playerUrl, seatUrl].map(async (url) => (await load(url, `image/${id}`)).status))
    const entry = host.campaign.world.history.lastId() + 1
    for (const [command, ...wanted] of [
      [note('Not yet'), 404, 404],
      [{ type: 'undo' }, 404, 404],
      [{ type: 'picture.show', picture: 'map' }, 200, 200],
      [{ type: 'display.set', curtain: true }, 404, 404],
      [{ type: 'display.set', curtain: false }, 200, 200],
      [{ type: 'picture.show', picture: null }, 404, 200],
      [{ type: 'journal.reveal', entries: [entry], visibility: 'gm' }, 404, 404],
      [{ type: 'display.set', frozen: true }, 404, 404],
      [{ type: 'picture.show', picture: 'map' }, 404, 404],
      [{ type: 'display.set', frozen: false }, 200, 200],
      [{ type: 'undo' }, 404, 404],
    ]) {
      await gm.act(command)
      expect(await statuses(pictures.map.image), JSON.stringify(command)).toEqual(wanted)
    }
    for (const id of ['map', notes.four.body]) expect(await statuses(id)).toEqual([404, 404])
  })
})

test('after a restart, the GM’s old address says where to find the new one', async () => {
  const addressOf = async ({ child }) => /http\S+/.exec(String((await once(child.stdout, 'data'))[0]))![0]
  const first = start(['--no-open'])
  const old = await addressOf(first)
  first.child.kill('SIGKILL')
  await first.exited
  expect(await addressOf(start(['--no-open']))).not.toBe(old)
  expect(await load(old)).toMatchObject({ status: 404, body: expect.stringContaining('Open the one that it printed') })
})

describe('a player’s socket', () => {
  test('reaches none of the GM’s methods', async () => {
    const { host, file, playerUrl } = await served(VILLAIN)
    const { calls } = await dial(playerUrl)
    for (const method of [...Object.keys(gmCalls(host)), 'constructor', '__proto__', '$functions'])
      await expect(calls.$call(method, note('forged'), 'key', false), method).rejects.toEqual({})
    expect(JSON.stringify(await calls.view())).not.toContain(VILLAIN.name)
    expect(notesIn(file)).toEqual([])
  })

  test('hears of what is public, and not a byte of what is secret', async () => {
    const { gmUrl, playerUrl } = await served()
    const [gm, player] = [await dial(gmUrl), await dial(playerUrl)]
    await gm.act(VILLAIN)
    await gm.act({ type: 'journal.note', text: 'a secret' })
    await gm.act(ASHA)
    await expect.poll(() => player.shown.map(({ sorcerers }) => sorcerers.length)).toEqual([1])
  })

  test('is closed if it sends more than a display would', async () => {
    const { host, playerUrl } = await served()
    const { socket, closed } = await dial(playerUrl)
    expect(host.screen().app.watching).toBe(1)
    socket.send('x'.repeat(2_000))
    expect(await closed).toBe(1009)
    await soon(() => expect(host.screen().app.watching).toBe(0))
  })
})

describe('the GM’s socket', () => {
  test('answers an over-size call with a refusal, and stays open', async () => {
    const { file, gmUrl } = await served()
    const gm = await dial(gmUrl)
    expect(await gm.calls.readTables({ text: 'é'.repeat(LIMITS.messageBytes / 2) }, 'Big')).toMatchObject({
      error: { code: 'limit', message: expect.stringContaining('32 MB') },
    })
    await gm.act(note('after'))
    expect(notesIn(file)).toEqual(['after'])
  })

  test('shows each of two pages what the other does', async () => {
    const { gmUrl } = await served()
    const [first, second] = [await dial(gmUrl), await dial(gmUrl)]
    await first.act(ASHA)
    await soon(() => expect(second.shown.at(-1).campaign.sorcerers).toHaveLength(1))
    await second.act({ type: 'undo' })
    await soon(() => expect(first.shown.at(-1).campaign.sorcerers).toHaveLength(0))
  })

  test('does a command once when it is sent again after a reconnect', async () => {
    const { file, gmUrl } = await served()
    const roll = { type: 'journal.roll', formula: '20d100' }
    const lost = await dial(gmUrl)
    const first = await lost.act(roll, 'key')
    await lost.act(note('between'))
    lost.socket.terminate()
    const gm = await dial(gmUrl)
    expect(await gm.act(roll, 'key')).toEqual(first)
    expect(await gm.calls.act(note('keyless'))).toMatchObject({ error: { code: 'invalid' } })
    await gm.act({ type: 'undo' })
    expect(notesIn(file)).toEqual([])
  })
})

test('malformed messages are dropped on either socket, and change nothing', async () => {
  const { host, gmUrl, playerUrl } = await served(ASHA)
  const { version } = host.campaign.file
  const call = fc.record(
    {
      t: fc.constantFrom('q', 's', 1),
      i: fc.jsonValue(),
      m: fc.constantFrom('act', 'ask', 'view', 'x', {}),
      a: fc.jsonValue(),
    },
    { requiredKeys: [] },
  )
  const messages = [
    ...fc.sample(
      fc.oneof(
        fc.string(),
        fc.json(),
        fc.uint8Array(),
        call.map((one) => JSON.stringify(one)),
      ),
      600,
    ),
    '{"t":"q","i":"1","m":"view","a":{"length":4000000000}}',
  ].filter((message) => Buffer.byteLength(message) < 1_000)
  const [gm, player] = [await dial(gmUrl), await dial(playerUrl)]
  for (const message of messages) for (const { socket } of [gm, player]) socket.send(message)
  gm.socket.send(`{"t":"q","i":${'['.repeat(1e5)}${']'.repeat(1e5)},"m":"screen","a":[]}`)
  expect(await gm.calls.screen()).toMatchObject({ ok: true })
  expect(await player.calls.view()).toMatchObject({ curtain: false })
  expect(host.campaign.file.version).toBe(version)
})

describe('sharing', () => {
  test('is off until it is started, and has no door for the GM', async () => {
    const { host, gmUrl } = await served(ASHA)
    const gm = await dial(gmUrl)
    await gm.calls.share('renew')
    expect(gm.shown.at(-1).app.sharedUrls).toBeNull()
    await gm.calls.share('start')
    const [link] = gm.shown.at(-1).app.sharedUrls
    expect((await load(link)).body).toBe('player.html')
    expect(await (await dial(link)).calls.view()).toEqual(host.playerView())
    for (const url of [link.replace('/player/', '/gm/'), new URL(new URL(gmUrl).pathname, link).href]) {
      expect((await load(url)).status).toBe(404)
      await expect(dial(url)).rejects.toThrow('403')
    }
  })

  test('stops for everyone, and is off the next time with the same link ready', async () => {
    const { host, gm } = await hosting(campaignWith())
    await gm.calls.share('start')
    const [link] = host.sharing.urls!
    const television = await dial(link)
    await gm.calls.share('stop')
    await television.closed
    await expect(load(link)).rejects.toThrow('ECONNREFUSED')

    const next = await hosting(host.file!)
    expect(next.host.sharing.urls).toBeNull()
    await next.gm.calls.share('start')
    expect(next.host.sharing.urls).toEqual([link])
  })

  test('renewed, shuts out the old link', async () => {
    const { host, gm } = await hosting(campaignWith())
    await gm.calls.share('start')
    const [old] = host.sharing.urls!
    const television = await dial(old)
    await gm.calls.share('renew')
    await television.closed
    const [link] = host.sharing.urls!
    await expect(dial(new URL(new URL(old).pathname, link).href)).rejects.toThrow('403')
    expect(await load(old)).toMatchObject({ status: 404, body: expect.stringContaining('Ask the GM for the new link') })
    expect((await load(link)).status).toBe(200)
  })

  test('comes back at the same link after a crash, with no word from the GM', async () => {
    const file = campaignWith(ASHA)
    const first = await serving([file])
    const gm = await dial(first.gmUrl)
    await gm.calls.share('start')
    const [link] = gm.shown.at(-1).app.sharedUrls
    first.child.kill('SIGKILL')
    await first.exited
    await serving([file])
    const television = await soon(() => dial(link))
    expect((await television.calls.view()).sorcerers).toHaveLength(1)
  })

  test('belongs to one campaign, and shows nothing of the next that is opened', async () => {
    const [shared, unshared] = [campaignWith(), campaignWith(ASHA)]
    const { host, gm } = await hosting(shared)
    await gm.calls.share('start')
    const [link] = host.sharing.urls!
    const television = await dial(link)
    host.open(unshared)
    await television.closed
    expect(JSON.stringify(television.shown)).not.toContain('Asha')
    await expect(load(link)).rejects.toThrow('ECONNREFUSED')
    host.open(shared)
    await soon(() => expect(gm.shown.at(-1).app.sharedUrls).toEqual([link]))
  })

  test('keeps its link when a second Cresset finds the port taken', async () => {
    const file = campaignWith()
    const { host, gm } = await hosting(file)
    await gm.calls.share('start')
    const links = host.sharing.urls
    const second = await hosting(file)
    await soon(() => expect(second.host.sharing.urls).toHaveLength(1))
    expect(second.host.sharing.view).toMatchObject({ news: 'port', takenPort: host.sharing.view!.port })
    await Promise.all([host.stop(), second.host.stop()])
    host.open(file)
    await soon(() => expect(host.sharing.urls).toEqual(links))
  })

  test('asks for the same port on every computer', async () => {
    vi.stubEnv('CRESSET_SHARE_PORT', '')
    const { host, gm } = await hosting(campaignWith())
    await gm.calls.share('start')
    const { port, takenPort } = host.sharing.view!
    expect(takenPort ?? port).toBe(27_350)
  })

  test('follows this computer to a new address, and tells the GM until they have seen it', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
    onTestFinished(() => void vi.useRealTimers())
    const { host, gm } = await hosting(campaignWith())
    await gm.calls.share('start')
    expect(gm.shown.at(-1).app.sharing.news).toBeNull()
    // Only what the links say changes: the server stays where it is bound.
    vi.stubEnv('CRESSET_SHARE_ADDRESS', '127.0.0.2')
    vi.advanceTimersByTime(5_000)
    await soon(() => expect(gm.shown.at(-1).app.sharing.news).toBe('moved'))
    expect(host.sharing.urls![0]).toContain('//127.0.0.2:')
    await gm.calls.share('dismiss')
    expect(host.sharing.view!.news).toBeNull()

    await host.stop()
    vi.stubEnv('CRESSET_SHARE_ADDRESS', LOOPBACK)
    const next = await hosting(gm.shown.findLast(({ app }) => app.file).app.file)
    await soon(() => expect(next.host.sharing.view?.news).toBe('moved'))
  })

  test('answers at the remote address only while the GM gives it, and remembers that it was chosen', async () => {
    const { host, file, gmUrl } = await served()
    const gm = await dial(gmUrl)
    await gm.calls.share('start')
    const [link] = host.sharing.urls!
    const remote = 'https://table.example'
    const headers = { host: 'table.example', origin: remote }
    await expect(dial(link, { headers })).rejects.toThrow('403')
    await gm.calls.setSharing({ remote: ' HTTPS://Table.example:443/ ', chosen: 'remote' })
    const links = [remote + new URL(link).pathname, link]
    expect(host.sharing.urls).toEqual(links)
    const television = await dial(link, { headers })
    for (const wrong of [
      { origin: 'http://table.example' },
      { origin: 'https://else.example' },
      { host: 'else.example' },
    ])
      await expect(dial(link, { headers: { ...headers, ...wrong } })).rejects.toThrow('403')
    await expect(dial(gmUrl, { headers })).rejects.toThrow('403')
    expect((await load(gmUrl, '', { host: headers.host })).status).toBe(403)

    const second = await hosting(file)
    await soon(() => expect(second.host.sharing.urls?.[0]).toBe(links[0]))

    await gm.calls.setSharing({ remote: '' })
    await television.closed
    expect(host.sharing.urls).toEqual([link])
    await expect(dial(link, { headers })).rejects.toThrow('403')
  })

  test('refuses an address that is more or less than an origin, and a port that is none', async () => {
    const { gm } = await hosting(campaignWith())
    const addresses = ['table.example', 'table.example:80', 'ftp://a', 'https://a/game', 'https://a?b', 'https://me@a']
    for (const change of [...addresses.map((remote) => ({ remote })), { port: 70_000 }, { port: '80' }])
      expect(await gm.calls.setSharing(change)).toMatchObject({ error: { code: 'invalid' } })
  })

  test('pressed twice and stopped at once, leaves no server', async () => {
    const { host, gm } = await hosting(campaignWith())
    for (const action of ['start', 'stop']) await gm.calls.share(action)
    await Promise.all(['start', 'start', 'stop'].map((action) => gm.calls.share(action)))
    expect(host.sharing.urls).toBeNull()
    const links = gm.shown.flatMap(({ app }) => app.sharedUrls ?? [])
    expect(new Set(links).size).toBe(1)
    await expect(load(links[0])).rejects.toThrow('ECONNREFUSED')
    expect(await gm.calls.share('constructor')).toMatchObject({ error: { code: 'invalid' } })
  })
})
