import { readFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { chromium } from '@playwright/test'
import { launchOptions } from '../support/browser'
import { benchCalendar } from './calendar'
import { benchFeatures } from './features'
import { benchFights } from './fights'
import { benchOwnGame } from './own-game'
import { report } from './report'
import { benchScreens } from './screens'
import { benchSeats } from './seats'
import { benchYears } from './years'

const PARTS = {
  screens: benchScreens,
  years: benchYears,
  features: benchFeatures,
  'own-game': benchOwnGame,
  calendar: benchCalendar,
  fights: benchFights,
  seats: benchSeats,
}

/** On a shared machine, figures rise with the time that the hypervisor keeps back. Only Linux tells. */
function processorTicks() {
  if (process.platform !== 'linux') return null
  const [user, nice, system, , , irq, softirq, stolen] = readFileSync('/proc/stat', 'utf8').match(/\d+/g)!.map(Number)
  return { used: user + nice + system + irq + softirq, stolen }
}

/** Runs the parts named, or all of them. */
export async function bench(names: string[]) {
  const browser = await chromium.launch(launchOptions())
  console.log(`${cpus().length} cores, ${process.arch}, Node ${process.versions.node}, Chromium ${browser.version()}`)
  try {
    for (const [name, part] of Object.entries(PARTS)) {
      if (names.length > 0 && !names.includes(name)) continue
      console.log(`\n${name.padEnd(58)}${'median'.padStart(9)}${'p95'.padStart(9)}      goal`)
      const before = processorTicks()
      await part(browser)
      const after = processorTicks()
      if (before && after) {
        const [used, stolen] = [after.used - before.used, after.stolen - before.stolen]
        report('Processor wanted but given to other virtual machines', [(100 * stolen) / (used + stolen)], '%')
      }
    }
  } finally {
    await browser.close()
  }
}
