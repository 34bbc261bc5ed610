// The .js files in this folder run unbuilt, on Node 20.
import { createRequire } from 'node:module'

export const isNewEnough = parseInt(process.versions.node) >= 24

/** The optional dependency that holds a newer Node for this system. */
export const NODE_PACKAGE = `node-${process.platform}-${process.arch}`
  .replace('win32', 'win')
  .replace('darwin-arm64', 'bin-darwin-arm64')

/** @returns {string} */
export function packagedNode() {
  const binary = process.platform === 'win32' ? 'node.exe' : 'node'
  try {
    return createRequire(import.meta.url).resolve(`${NODE_PACKAGE}/bin/${binary}`)
  } catch {
    console.error(`Cresset needs Node 24, and npm did not install ${NODE_PACKAGE}. Get Node from https://nodejs.org.`)
    process.exit(1)
  }
}
