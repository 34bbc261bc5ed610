import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { launchOptions } from './browser'

/** Installs a browser for the page tests, on a machine that has none. */
export default function installBrowser() {
  if (launchOptions().executablePath || existsSync(chromium.executablePath())) return
  const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version')
  execSync(
    isDebianRoot
      ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium'
      : 'npx playwright install chromium',
    { stdio: 'inherit' },
  )
}
