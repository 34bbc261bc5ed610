import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createBirpc } from 'birpc'
import { WebSocket } from 'ws'
import type { App } from '../support/app'

export const gmLink = (app: App) => linkTo(app.gmUrl)

/** Talks to the host as the page at this address does, and is sent each new screen as it is. */
export async function linkTo(url: string) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}socket`, { maxPayload: 0 })
  await once(socket, 'open')
  const rpc = createBirpc(
    { show() {} },
    {
      post: (text) => socket.send(text),
      on: (hear) => socket.on('message', hear),
      serialize: JSON.stringify,
      deserialize: (data) => JSON.parse(String(data)),
    },
  )
  const call = async (method: string, ...args: unknown[]) => {
    const answer = await rpc[method](...args)
    if (!answer.ok) throw Object.assign(new Error(answer.error.message), answer.error)
    return answer.value
  }
  return {
    call,
    act: (command: object) => call('act', command, crypto.randomUUID(), false),
    close: () => socket.close(),
  }
}

const BIN = join(import.meta.dirname, '../../electron/launch/cresset.js')

/** One whole call of the command line, from starting Node to its exit. */
export function cresset(app: App, args: string[], input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    input,
    env: { ...process.env, CRESSET_HOME: app.home },
    maxBuffer: Infinity,
  })
  if (status !== 0) throw new Error(`cresset ${args.join(' ')} failed: ${stderr}`)
  return String(stdout)
}
