import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'

const SOURCES = ['src', 'electron', 'resources', 'electron.vite.config.ts', 'package.json', 'package-lock.json']
/** In the order they are built. */
const BUILT = ['out/main/cli.js', 'out/preload/preload.cjs', 'out/renderer/gm.html']

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {}
}

/**
 * Whether the lock file asks for anything that npm's record of the last finished install lacks.
 * @param {string} root
 * @returns {boolean}
 */
export function needsInstall(root) {
  const installed = packagesIn(join(root, 'node_modules/.package-lock.json'))
  return Object.entries(packagesIn(join(root, 'package-lock.json'))).some(
    ([path, { version, optional }]) => path !== '' && !optional && installed[path]?.version !== version,
  )
}

/**
 * A folder's own time counts too, since it alone shows that a file was deleted.
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const found = statSync(path, { throwIfNoEntry: false })
  const within = found?.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : []
  return Math.max(found?.mtimeMs ?? 0, ...within)
}

/**
 * @param {string} root
 * @returns {boolean}
 */
export function needsBuild(root) {
  const changed = Math.max(...SOURCES.map((source) => lastChange(join(root, source))))
  return BUILT.some((built) => lastChange(join(root, built)) < changed)
}
