// Debian's WebKit, through plain WebDriver. Playwright can drive only a build of its own.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect } from '@playwright/test'

export const hasWebKit = () => spawnSync('sh', ['-c', 'command -v WebKitWebDriver && command -v xvfb-run']).status === 0

async function freePort() {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** One window. Whatever looks for an element waits for it. */
export async function openWebKit(home: string) {
  const port = await freePort()
  const driver = spawn('xvfb-run', ['-a', '-s', '-screen 0 1400x900x24', 'WebKitWebDriver', `--port=${port}`], {
    env: { ...process.env, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    stdio: 'ignore',
    // As a group, so that the display and the browser end with it.
    detached: true,
  })
  const close = () => void process.kill(-driver.pid!)
  let base = `http://127.0.0.1:${port}/session`
  async function post(path: string, body = {}) {
    const response = await fetch(base + path, { method: 'POST', body: JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`WebKit: ${value.error} at ${path} ${JSON.stringify(body)}. ${value.message}`)
    return value
  }
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 30_000 })
    base += `/${(await post('', { capabilities: { alwaysMatch: { timeouts: { implicit: 20_000 } } } })).sessionId}`
  } catch (fault) {
    close()
    throw fault
  }
  const find = (xpath: string) => post('/element', { using: 'xpath', value: xpath })
  return {
    close,
    find,
    goto: (url: string) => post('/url', { url }),
    click: async (xpath: string) => post(`/element/${Object.values(await find(xpath))[0]}/click`),
    style: async (xpath: string, property: string) =>
      post('/execute/sync', {
        script: 'return getComputedStyle(arguments[0]).getPropertyValue(arguments[1])',
        args: [await find(xpath), property],
      }),
  }
}
