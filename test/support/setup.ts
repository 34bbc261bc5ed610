// Run before each file of unit tests. Other modules are loaded once for each worker, so a hook at the top of one would
// serve only the first file that imports it: put it here, or use `onTestFinished`.
import fc from 'fast-check'
import { beforeEach, vi } from 'vitest'
import { scratchFolder } from './table'

// The same cases on every run; SEED=n explores others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) })

beforeEach(() => {
  vi.stubEnv('CRESSET_HOME', scratchFolder())
  vi.stubEnv('CRESSET_SHARE_ADDRESS', '127.0.0.1')
  vi.stubEnv('CRESSET_SHARE_PORT', '0')
})
