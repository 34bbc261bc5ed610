import { defineConfig } from '@playwright/test'
import { launchOptions } from './support/browser'

// Each test starts its own host from the build in out/.
export default defineConfig({
  testMatch: ['pages/**/*.spec.ts', 'desktop/*.spec.ts'],
  outputDir: '../test-results',
  globalSetup: './support/browser.setup.ts',
  // The built app is run as it is.
  build: { external: ['**/out/**'] },
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  retries: 0,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1366, height: 680 },
    colorScheme: 'dark',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
})
