import { readFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { chromium } from '@playwright/test'
import { launchOptions } from '../support/browser'
import { benchCalendar } from './calendar'
import { benchFeatures, benchTables } from './features'
import { benchDesk, benchFights } from './fights'
import { benchNotes } from './notes'
import { benchOwnGame } from './own-game'
import { benchRecords, benchSavedFoes } from './records'
import { heading } from './report'
import { benchScreens } from './screens'
import { benchSeats } from './seats'
import { benchTray, benchYears } from './years'

const PARTS = {
  screens: benchScreens,
  fights: benchFights,
  desk: benchDesk,
  years: benchYears,
  tray: benchTray,
  features: benchFeatures,
  tables: benchTables,
  records: benchRecords,
  foes: benchSavedFoes,
  calendar: benchCalendar,
  seats: benchSeats,
  notes: benchNotes,
  'own-game': benchOwnGame,
}

/** On a shared machine, figures rise with the time that the hypervisor keeps back. Only Linux tells. */
function processorTicks() {
  if (process.platform !== 'linux') return null
  const [user, nice, system, , , irq, softirq, stolen] = readFileSync('/proc/stat', 'utf8').match(/\d+/g)!.map(Number)
  return { used: user + nice + system + irq + softirq, stolen }
}

/** Runs the parts named, or all of them. `--against` names another checkout, which must have been built. */
export async function bench(args: string[]) {
  const options = { against: { type: 'string' } } as const
  const { values, positionals: names } = parseArgs({ args, options, allowPositionals: true })
  const against = values.against && resolve(process.env.INIT_CWD ?? '', values.against)
  const browser = await chromium.launch(launchOptions())
  console.log(`${cpus().length} cores, ${process.arch}, Node ${process.versions.node}, Chromium ${browser.version()}`)
  try {
    for (const [name, part] of Object.entries(PARTS)) {
      if (names.length > 0 && !names.includes(name)) continue
      heading(name)
      const before = processorTicks()
      await part(browser, against)
      const after = processorTicks()
      if (before && after) {
        const [used, stolen] = [after.used - before.used, after.stolen - before.stolen]
        console.log(
          `\nProcessor time lost to other virtual machines: ${((100 * stolen) / (used + stolen)).toFixed(1)} %.`,
        )
      }
    }
  } finally {
    await browser.close()
  }
}
