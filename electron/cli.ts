// The command line's entry. It runs under plain Node, so it must never import Electron.
import { join } from 'node:path'
import { cli } from '../src/host/cli'

await cli(process.argv.slice(2), join(import.meta.dirname, '../renderer'), async (file) =>
  (await import('./launch/open-desktop')).openDesktop(join(import.meta.dirname, '../..'), file),
)
