// Installs and builds a checkout, each only if stale. Standard input and output are left to the command line.
import { spawnSync } from 'node:child_process'
import { realpathSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { isNewEnough, NODE_PACKAGE, packagedNode } from './newer-node.js'
import { INSTALLED, staleIn } from './stale.js'

const root = realpathSync.native(fileURLToPath(new URL('../..', import.meta.url)))
const usersNodeServes = isNewEnough && !realpathSync.native(process.execPath).startsWith(join(root, 'node_modules'))

// npm hands its own flags down, and this also runs under `npm install --global` and `npm pack --dry-run`.
const FLAGS = '--global=false --dry-run=false --ignore-scripts --loglevel=error'
const INSTALL = 'install --no-save --include=dev --include=optional --no-audit --no-fund'

/** @type {(command: string, node?: string) => void} */
function npm(command, node = usersNodeServes ? process.execPath : packagedNode()) {
  const args = [String(process.env.npm_execpath), ...`${command} ${FLAGS}`.split(' ')]
  const { status, error } = spawnSync(node, args, { cwd: root, stdio: ['ignore', 2, 2] })
  if (status === 0) return
  // npm passes over an optional package that it could not fetch, so the next try installs again.
  rmSync(join(root, INSTALLED), { force: true })
  console.error(`\nSet-up stopped. ${error ?? 'The cause is above'}. Put that right, then run the same command again.`)
  process.exit(1)
}

const stale = staleIn(root)
if (stale.install || !isNewEnough) {
  console.error('Installing Cresset’s packages. This needs the network…')
  npm(INSTALL, process.execPath)
  // Under an old Node, npm leaves out the bundler's binary without a word.
  if (!isNewEnough) npm(INSTALL)
  // This link is the Node that npm scripts get. npm 10 may delete it along with other systems' packages.
  if (!usersNodeServes) npm(`rebuild ${NODE_PACKAGE}`)
  else for (const end of ['', '.cmd', '.ps1']) rmSync(join(root, `node_modules/.bin/node${end}`), { force: true })
}
if (stale.build) {
  console.error('Building Cresset…')
  npm('run build')
}
