// The command line's entry. It runs under plain Node, so it must never import Electron.
import { join } from 'node:path'
import { cli } from '../src/host/cli'

await cli(process.argv.slice(2), join(import.meta.dirname, '../renderer'), async () => 'The desktop app is not built.')
