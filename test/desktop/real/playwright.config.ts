import { defineConfig } from '@playwright/test'

// These need what `npm test` cannot count on: Electron's runtime and a display, or the npm registry.
export default defineConfig({
  outputDir: '../../../test-results',
  workers: 1,
  expect: { timeout: 15_000 },
  reporter: 'list',
  projects: [
    { name: 'electron', testMatch: 'electron.spec.ts', timeout: 180_000 },
    { name: 'install', testMatch: 'install.spec.ts', timeout: 900_000 },
  ],
})
