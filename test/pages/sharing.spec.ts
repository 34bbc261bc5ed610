import { once } from 'node:events'
import { request } from 'node:http'
import { createServer } from 'node:https'
import { connect, createServer as listener } from 'node:net'
import { generate } from 'selfsigned'
import { button, clickAgain, dialog, expect, expectAccessible, palette, panel, test } from './fixtures'

const LOOPBACK = '127.0.0.1'
const BRANN = { type: 'character.add', id: 'brann', name: 'Brann', role: 'player', health: 12 }

test.use({ ignoreHTTPSErrors: true })

/** An HTTPS proxy to a port. Chromium takes every name under `localhost` for loopback, and Cresset does not. */
async function proxyTo(port: number, keepsHost: boolean) {
  const { cert, private: key } = await generate([{ name: 'commonName', value: 'table.localhost' }], {
    keyType: 'ec',
    algorithm: 'sha256',
  })
  const passOn = ({ headers }) => (keepsHost ? headers : { ...headers, host: `${LOOPBACK}:${port}` })
  const proxy = createServer({ cert, key }, (asked, response) => {
    const onward = request({ host: LOOPBACK, port, method: asked.method, path: asked.url, headers: passOn(asked) })
    onward.on('response', (answer) => answer.pipe(response.writeHead(answer.statusCode!, answer.headers)))
    asked.pipe(onward.on('error', () => response.destroy()))
  })
  proxy.on('upgrade', (asked, socket) => {
    const onward = connect(port, LOOPBACK).on('error', () => socket.destroy())
    const lines = Object.entries(passOn(asked)).map(([name, value]) => `${name}: ${value}\r\n`)
    onward.write(`GET ${asked.url} HTTP/1.1\r\n${lines.join('')}\r\n`)
    socket
      .on('error', () => onward.destroy())
      .pipe(onward)
      .pipe(socket)
  })
  await once(proxy.listen(0, LOOPBACK), 'listening')
  return {
    origin: `https://table.localhost:${proxy.address().port}`,
    [Symbol.dispose]: () => proxy.close().closeAllConnections(),
  }
}

async function share(gm) {
  await gm.keyboard.press('p')
  await button(gm, 'Share on this network').click()
  return new URL(await gm.getByLabel('Link to the player display').inputValue())
}

async function setUp(gm, field: string, value: string) {
  await clickAgain(button(gm, 'Remote players and the port…'))
  await gm.getByLabel(field, { exact: true }).fill(value)
  await gm.keyboard.press('Enter')
}

for (const keepsHost of [true, false])
  test(`a remote player sits and watches through an HTTPS proxy that ${keepsHost ? 'keeps Host' : 'rewrites Host @sweep'}`, async ({
    app,
    context,
    play,
  }) => {
    const { gm } = await play([BRANN])
    const local = await share(gm)
    using proxy = await proxyTo(Number(local.port), keepsHost)
    await expect(gm.getByText('No phone has come yet')).toBeVisible()
    await setUp(gm, 'Address for remote players', proxy.origin)
    await expect(gm.getByLabel('Link to the player display')).toHaveValue(proxy.origin + local.pathname)
    const phone = await context.newPage()
    await phone.goto(proxy.origin + local.pathname)
    await expect(panel(phone, 'Brann')).toBeVisible()
    await expect(gm.getByText('No phone has come yet')).toBeHidden()

    for (const path of [new URL(app.gmUrl).pathname, local.pathname.replace('player', 'gm'), '/'])
      expect((await phone.goto(proxy.origin + path))!.status()).toBe(404)

    await button(gm, 'Show code').click()
    const seat = await gm.getByLabel('Link to Brann’s seat').inputValue()
    expect(new URL(seat).origin).toBe(proxy.origin)
    await expectAccessible(gm)
    await phone.goto(seat)
    await button(phone.getByRole('navigation'), 'Whispers').click()
    await phone.getByRole('textbox').fill('From afar')
    await button(phone, /^(Send|Whisper)$/).click()
    await expect(gm.getByText('From afar').first()).toBeAttached()
    const saving = phone.waitForEvent('download')
    await button(phone.getByRole('navigation'), 'Story').click()
    await phone.getByRole('link').click()
    expect(await (await saving).failure()).toBeNull()

    await dialog(gm, 'Seats').getByLabel('Players reach this computer by').selectOption({ label: LOOPBACK })
    await expect(gm.getByLabel('Link to Brann’s seat')).toHaveValue(local.origin + new URL(seat).pathname)
  })

test('a seat that was revoked while its phone was away says that it is closed', async ({ context, play }) => {
  const { gm } = await play([BRANN])
  await palette(gm, 'Seats')
  await button(gm, 'Share on this network').click()
  await expect(gm.getByAltText('QR code')).toBeInViewport({ ratio: 1 })
  await clickAgain(button(gm, 'Show code'))
  const phone = await context.newPage()
  await phone.goto(await gm.getByLabel('Link to Brann’s seat').inputValue())
  await phone.getByRole('navigation').waitFor()
  await gm.keyboard.press('Escape')
  await gm.keyboard.press('p')
  await button(gm, 'Stop sharing').click()
  await expect(phone.getByText('Out of touch')).toBeVisible()
  await button(gm, 'Revoke').click()
  await button(dialog(gm, 'Seats'), 'Share on this network').click()
  await expect(phone.getByRole('heading')).toHaveText('This seat is closed')
})

test('the GM is told of a port that is taken, and of links that have changed', async ({ play }) => {
  const { gm } = await play([BRANN])
  const first = await share(gm)
  await using other = listener()
  await once(other.listen(0, LOOPBACK), 'listening')
  const { port } = other.address()
  await setUp(gm, 'Port', String(port))
  await expect(gm.getByText(`Port ${port} is taken`)).toBeVisible()
  await button(gm, 'Dismiss').click()
  await expect(gm.getByText(`Port ${port} is taken`)).toBeHidden()
  await setUp(gm, 'Port', first.port)
  await expect(gm.getByText('The players’ links have changed')).toBeVisible()
  await button(gm, 'Show the codes').click()
  await expect(dialog(gm, 'Seats')).toBeVisible()
})

test('in a browser, the GM’s page holds a wake lock while sharing', async ({ context, play }) => {
  await context.addInitScript(() => {
    window.locks = 0
    if (!navigator.wakeLock) return
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- })
  })
  const { gm } = await play([BRANN])
  await share(gm)
  await expect.poll(() => gm.evaluate('locks')).toBe(1)
  await button(gm, 'Stop sharing').click()
  await expect.poll(() => gm.evaluate('locks')).toBe(0)
})
