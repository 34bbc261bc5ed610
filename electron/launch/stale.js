import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

/** npm writes this when an install has finished. */
export const INSTALLED = 'node_modules/.package-lock.json'
const SOURCES = ['src', 'electron', 'resources', 'electron.vite.config.ts', 'package.json', 'package-lock.json']
const BUILT = ['out/main/cli.js', 'out/preload/preload.cjs', 'out/renderer/gm.html']

/**
 * A folder's own time counts too, since it alone shows that a file was deleted.
 * @type {(path: string) => number}
 */
function lastChange(path) {
  const found = statSync(path, { throwIfNoEntry: false })
  const within = found?.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : []
  return Math.max(found?.mtimeMs ?? 0, ...within)
}

/** @type {(root: string) => { install: boolean, build: boolean }} */
export function staleIn(root) {
  const changed = (/** @type {string} */ path) => lastChange(join(root, path))
  return {
    install: !changed('node_modules/.bin/electron-vite') || changed(INSTALLED) < changed('package-lock.json'),
    build: Math.min(...BUILT.map(changed)) < Math.max(...SOURCES.map(changed)),
  }
}
