// The .js files in this folder run unbuilt, on Node 20.
import Module from 'node:module'
import { fileURLToPath } from 'node:url'

const NODE_NEEDED = 24

/** @returns {string | null} The binary from the `node` package, if it is installed. */
export function ownNode() {
  try {
    return Module.createRequire(import.meta.url).resolve(`node/bin/node${process.platform === 'win32' ? '.exe' : ''}`)
  } catch {
    return null
  }
}

/**
 * A parent that is killed cannot pass the signal on, and the host would keep its port and its campaign.
 * @param {number} parent
 * @returns {void}
 */
export function endWith(parent) {
  const watch = setInterval(() => {
    if (process.ppid === parent) return
    clearInterval(watch)
    process.kill(process.pid, 'SIGTERM')
  }, 50).unref()
}

/**
 * Becomes that Node where this one can, and else stands in front of it.
 * @param {string} node
 * @returns {Promise<void>}
 */
async function handOver(node) {
  const args = [fileURLToPath(new URL('cresset.js', import.meta.url)), ...process.argv.slice(2)]
  if (process.platform !== 'win32') process.execve?.(node, [node, ...args], process.env)

  const { spawn } = await import('node:child_process')
  const child = spawn(node, args, { stdio: 'inherit', env: { ...process.env, CRESSET_LAUNCHER: String(process.pid) } })
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']))
    process.on(signal, () => child.kill(signal))
  child.on('exit', (code, signal) => {
    process.exitCode = code ?? 1
    if (signal) process.removeAllListeners(signal).kill(process.pid, signal)
  })
}

/** @returns {Promise<void>} */
export async function launch() {
  if (parseInt(process.versions.node) >= NODE_NEEDED) {
    if (process.env.CRESSET_LAUNCHER) endWith(Number(process.env.CRESSET_LAUNCHER))
    delete process.env.CRESSET_LAUNCHER
    Module.enableCompileCache()
    await import(new URL('../../out/main/cli.js', import.meta.url).href)
    return
  }
  const node = ownNode()
  if (node && node !== process.execPath) return handOver(node)
  console.error(`Cresset needs Node ${NODE_NEEDED}. Install it, or install Cresset again with npm's scripts allowed.`)
  process.exitCode = 1
}
