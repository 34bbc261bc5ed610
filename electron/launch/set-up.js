// Installs and builds a checkout, each only if stale. Standard input and output are left to the command line.
import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { ownNode } from './launch.js'
import { needsBuild, needsInstall } from './stale.js'

const root = fileURLToPath(new URL('../..', import.meta.url))

/**
 * @param {string} doing
 * @param {string} command
 * @returns {void}
 */
function step(doing, command) {
  console.error(`${doing}…`)
  const { status } = spawnSync(command, {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
    env: { ...process.env, CRESSET_SETTING_UP: 'true' },
  })
  if (status === 0) return
  console.error(`${doing} failed. The command was: ${command}`)
  process.exit(1)
}

// npm hands its own flags down, and this also runs under `npm install --global` and `npm pack --dry-run`.
const HERE = '--global=false --dry-run=false --ignore-scripts=false --loglevel=error'

// Installing runs this file again, as the `prepare` script.
if (!process.env.CRESSET_SETTING_UP) {
  if (needsInstall(root))
    step('Installing Cresset’s packages', `npm install --no-save --include=dev --no-audit --no-fund ${HERE}`)
  if (!ownNode()) step('Installing Node for Cresset', `npm rebuild node ${HERE}`)
  if (needsBuild(root)) step('Building Cresset', 'npm run build')
}
