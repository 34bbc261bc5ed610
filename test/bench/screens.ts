import { readFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import type { Browser, Page } from '@playwright/test'
import { App } from '../support/app'
import { sorcerers } from './campaigns'
import { load, newWindows } from './paint'
import { compare, inTurns, repeat, report } from './report'
import { beginFight, sitDown } from './table'

const HEADS = ['This', 'Other']
const HEAP_MB = { 6: 4.2, 60: 7.3 }
const LOADS = 7

/** One of the times that each sample holds. A hidden character's turn has none for the display. */
function nthOf(sides: number[][][], nth: number) {
  return sides.map((side) => side.map((times) => times[nth]).filter(Number.isFinite))
}

export async function scriptKb(page: Page) {
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap((entry) => (entry.name.endsWith('.js') ? [entry.decodedBodySize] : [])),
  )
  return scripts.reduce((a, b) => a + b) / 1e3
}

async function heapMb(page: Page) {
  const session = await page.context().newCDPSession(page)
  await session.send('HeapProfiler.collectGarbage')
  return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6
}

/** Milliseconds of processor in five idle seconds. */
async function idle(app: App, pages: Page[]) {
  const sessions = await Promise.all(pages.map((page) => page.context().newCDPSession(page)))
  const used = async () => {
    let seconds = Number(readFileSync(`/proc/${app.process!.pid}/schedstat`, 'utf8').split(' ')[0]) / 1e9
    for (const session of sessions) {
      await session.send('Performance.enable')
      seconds += (await session.send('Performance.getMetrics')).metrics.find(
        ({ name }) => name === 'TaskDuration',
      )!.value
    }
    return seconds * 1e3
  }
  await pages[0].evaluate(() => (document.activeElement as HTMLElement).blur())
  await pages[0].waitForTimeout(2_000)
  const before = await used()
  await pages[0].waitForTimeout(5_000)
  return (await used()) - before
}

/** With another checkout, each time is taken in turns with that one's. */
export async function benchScreens(browser: Browser, against?: string) {
  const sizes: Parameters<typeof report>[] = []
  for (const many of [6, 60] as const) {
    const apps = [new App(), ...(against ? [new App(against)] : [])]
    for (const app of apps) {
      await app.run(sorcerers(many))
      await app.start(app.file)
      await beginFight(app)
    }
    const windows = await newWindows(browser, LOADS * apps.length, many)
    const loads = await inTurns(apps, LOADS, async ({ gmUrl }) => {
      const page = windows.pop()!
      const loaded = [await load(page, gmUrl), (await page.evaluate('bench.desk')) as number]
      await page.close()
      await setTimeout(150)
      return loaded
    })
    compare(HEADS, `Load, until the panels show, ${many} sorcerers`, nthOf(loads, 0))
    compare(HEADS, `Load, until ready to act, ${many}`, nthOf(loads, 1), 0.75)

    const tables = await repeat(apps.length, (index) => sitDown(browser, apps[index], many))
    const [{ gm, players }] = tables
    sizes.push([`GM page heap after load, ${many}`, [await heapMb(gm)], 'MB', HEAP_MB[many]])
    if (many === 6)
      sizes.push(
        ['Script loaded at start, GM', [await scriptKb(gm)], 'kB', 450],
        ['Script loaded at start, player', [await scriptKb(players)], 'kB', 150],
      )

    const casts = await inTurns(tables, 18, (table, nth) => table.cast(nth))
    compare(HEADS, `Cast to GM paint, ${many}`, nthOf(casts, 0), 0.85)
    compare(HEADS, `Cast to player paint, ${many}`, nthOf(casts, 1), 0.6)
    const turns = await inTurns(tables, 19, (table) => table.next(true))
    compare(HEADS, `Next turn to GM paint, ${many}`, nthOf(turns, 0), 0.75)
    compare(HEADS, `Next turn to player paint, ${many}`, nthOf(turns, 1), 1)
    if (many === 6 && process.platform === 'linux')
      sizes.push(['Processor in 5 idle seconds: host and both pages', [await idle(apps[0], [gm, players])], 'ms'])
    for (const table of tables) await table.close()
    for (const app of apps) await app.dispose()
  }
  for (const size of sizes) report(...size)
}
