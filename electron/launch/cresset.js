#!/usr/bin/env node
import Module from 'node:module'
import { fileURLToPath } from 'node:url'
import { isNewEnough, packagedNode } from './newer-node.js'

// A parent that is killed cannot pass the signal on, and the host would keep its port and its campaign.
const parent = Number(process.env.CRESSET_PARENT)
if (parent) {
  const watch = setInterval(() => {
    if (process.ppid === parent) return
    clearInterval(watch)
    process.kill(process.pid, 'SIGTERM')
  }, 50).unref()
}

if (isNewEnough) {
  delete process.env.CRESSET_PARENT
  Module.enableCompileCache()
  await import(new URL('../../out/main/cli.js', import.meta.url).href)
} else {
  // Become the newer Node where this one can, and else stand in front of it.
  const [node, args] = [packagedNode(), [fileURLToPath(import.meta.url), ...process.argv.slice(2)]]
  const hasSignals = process.platform !== 'win32'
  if (hasSignals) process.execve?.(node, [node, ...args], process.env)
  const { spawn } = await import('node:child_process')
  const child = spawn(node, args, { stdio: 'inherit', env: { ...process.env, CRESSET_PARENT: String(process.pid) } })
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']))
    process.on(signal, () => hasSignals && child.kill(signal))
  child.on('exit', (code, signal) => {
    process.exitCode = code ?? 1
    if (signal) process.removeAllListeners(signal).kill(process.pid, signal)
  })
}
