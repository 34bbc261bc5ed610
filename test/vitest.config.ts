import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    root: `${import.meta.dirname}/..`,
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    maxWorkers: '100%',
    // Loading the games takes longer than most files' tests, so each worker does it once.
    isolate: false,
    unstubEnvs: true,
    restoreMocks: true,
    testTimeout: 120_000,
  },
})
