import { readFileSync, rmSync } from 'node:fs'
import { registerHooks } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { test as base, expect } from '@playwright/test'
import Sqlite from 'better-sqlite3'
import { folderWith, ROOT } from '../folder'
import { laptop, television } from '../monitors'
import { Machine } from './electron'

// SQLite picks its binary by platform, and keeps it. Some tests go on to pose as another.
new Sqlite(':memory:').close()

/** The app listens for these, to log them. */
const FAULTS = ['uncaughtException', 'unhandledRejection']

let launches = 0

/** Runs the built main bundle afresh, with `electron` standing for this machine. */
async function load(machine: Machine, root: string) {
  const key = `standIn${++launches}`
  globalThis[key] = machine.electron
  const url = `data:text/javascript,export const { ${Object.keys(machine.electron).join()} } = globalThis.${key}`
  const hooks = registerHooks({
    resolve: (specifier, context, next) =>
      specifier === 'electron' ? { url, format: 'module', shortCircuit: true } : next(specifier, context),
  })
  await import(`${pathToFileURL(join(root, 'out/main/desktop.js'))}?${key}`).finally(() => hooks.deregister())
}

interface Launch {
  /** The app's folder, if it is not the checkout. */
  root?: string
  args?: string[]
  displays?: object[]
  isSecond?: boolean
  beforeReady?: (machine: Machine) => void
}

export const logIn = (home: string) => readFileSync(join(home, 'Desktop/cresset.log'), 'utf8')

/** The window's page, once the window is on screen. */
export async function pageOf(window: () => Machine['gm'] | undefined) {
  await expect.poll(() => Boolean(window()?.state.visible && window()?.webContents.loaded)).toBe(true)
  return window()!.webContents.page!
}

export const test = base.extend<{ home: string; launch: (how?: Launch) => Promise<Machine> }>({
  // Playwright reads a fixture's needs from this pattern.
  // eslint-disable-next-line no-empty-pattern
  async home({}, use) {
    const home = folderWith()
    await use(home)
    rmSync(home, { recursive: true })
  },

  async launch({ context, home }, use) {
    const { argv, env, platform, defaultApp } = process
    const { error, log } = console
    const listeners = FAULTS.map((fault) => process.listenerCount(fault))
    const machines: Machine[] = []
    const faults: string[] = []
    context.on('weberror', (fault) => faults.push(String(fault.error().stack)))
    context.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()))
    console.log = () => {}
    process.env = {
      ...env,
      CRESSET_HOME: home,
      CRESSET_SHARE_ADDRESS: '127.0.0.1',
      CRESSET_SHARE_PORT: '0',
      XDG_SESSION_TYPE: 'x11',
    }

    await use(
      async ({ root = ROOT, args = [], displays = [laptop, television], isSecond = false, beforeReady } = {}) => {
        const machine = new Machine(context, displays, isSecond)
        machines.push(machine)
        process.argv = ['cresset', ...args]
        await load(machine, root)
        beforeReady?.(machine)
        machine.ready.resolve(undefined)
        return machine
      },
    )

    for (const machine of machines) machine.electron.app.quit()
    await Promise.all(machines.map((machine) => machine.exited.promise))
    Object.assign(process, { argv, env, defaultApp })
    Object.defineProperty(process, 'platform', { value: platform })
    Object.assign(console, { error, log })
    for (const [at, fault] of FAULTS.entries())
      for (const added of process.listeners(fault).slice(listeners[at])) process.off(fault, added)
    expect(faults).toEqual([])
  },
})
