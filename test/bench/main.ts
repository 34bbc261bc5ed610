import { cpus } from 'node:os'
import { chromium } from '@playwright/test'
import { launchOptions } from '../support/browser'
import { benchFeatures } from './features'
import { benchScreens } from './screens'
import { benchYears } from './years'

const PARTS = { screens: benchScreens, years: benchYears, features: benchFeatures }

/** Runs the parts named, or all of them. */
export async function bench(names: string[]) {
  const browser = await chromium.launch(launchOptions())
  console.log(`${cpus().length} cores, ${process.arch}, Node ${process.versions.node}, Chromium ${browser.version()}`)
  try {
    for (const [name, part] of Object.entries(PARTS)) {
      if (names.length > 0 && !names.includes(name)) continue
      console.log(`\n${name.padEnd(58)}${'median'.padStart(9)}${'p95'.padStart(9)}      goal`)
      await part(browser)
    }
  } finally {
    await browser.close()
  }
}
