import { readFileSync } from 'node:fs'
import type { Browser, Page } from '@playwright/test'
import { App } from '../support/app'
import { sorcerers } from './campaigns'
import { openPage, paintAfter } from './paint'
import { repeat, report } from './report'

const GOALS = {
  6: { load: 280, gm: 16, players: 27, heap: 4.2 },
  60: { load: 370, gm: 23, players: 31, heap: 7.3 },
}

export async function scriptKb(page: Page) {
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap((entry) => (entry.name.endsWith('.js') ? [entry.decodedBodySize] : [])),
  )
  return scripts.reduce((a, b) => a + b) / 1e3
}

/** A real cast each time: who, what and the dice are keyed in, and Enter is timed. */
export async function castPaints(gm: Page, players: Page, times: number) {
  const paints: number[][] = []
  for (let nth = 0; nth < times; nth++) {
    const seat = (nth % 3) + 1
    if (nth % 6 === 0) {
      await gm.getByRole('button', { name: /^Skip…/ }).click()
      await gm.keyboard.type('60 days\n')
      await gm.getByRole('dialog').waitFor({ state: 'hidden' })
    }
    await gm.keyboard.press(String(seat))
    await gm.keyboard.press('h')
    await gm.keyboard.type('4 3')
    await gm.getByText(/succeeds/).waitFor()
    const figure = `article[aria-label="Sorcerer ${seat}"] .figure`
    paints.push(await paintAfter(gm, 'Enter', [gm, figure], [players, figure]))
  }
  return { gm: paints.map(([first]) => first), players: paints.map(([, second]) => second) }
}

/** Milliseconds of processor in ten idle seconds. */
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
  await pages[0].waitForTimeout(12_000)
  const before = await used()
  await pages[0].waitForTimeout(10_000)
  return (await used()) - before
}

export async function benchScreens(browser: Browser) {
  for (const many of [6, 60] as const) {
    const goals = GOALS[many]
    const app = new App()
    await app.run(sorcerers(many))
    await app.start(app.file)
    const loads = await repeat(11, async () => {
      const { page, loaded } = await openPage(browser, app.gmUrl, many)
      await page.close()
      return loaded
    })
    report(`Load, ${many} sorcerers`, loads, 'ms', goals.load)

    const { page: players } = await openPage(browser, app.playerUrl, 5, { width: 1920, height: 1080 })
    const { page: gm } = await openPage(browser, app.gmUrl, many)
    await gm.getByRole('button', { name: /^First Harm/ }).waitFor()
    const session = await gm.context().newCDPSession(gm)
    await session.send('HeapProfiler.collectGarbage')
    report(
      `GM page heap after load, ${many}`,
      [(await session.send('Runtime.getHeapUsage')).usedSize / 1e6],
      'MB',
      goals.heap,
    )
    if (many === 6) {
      report('Script loaded at start, GM', [await scriptKb(gm)], 'kB', 450)
      report('Script loaded at start, player', [await scriptKb(players)], 'kB', 150)
    }

    const paints = await castPaints(gm, players, 42)
    report(`Cast to GM paint, ${many}`, paints.gm, 'ms', goals.gm)
    report(`Cast to player paint, ${many}`, paints.players, 'ms', goals.players)
    const rounds = await repeat(30, async () => (await paintAfter(gm, 'n', [gm, 'header .now']))[0])
    report(`Next round to GM paint, ${many}`, rounds, 'ms', goals.gm)
    if (many === 6 && process.platform === 'linux')
      report('Processor in 10 idle seconds: host and both pages', [await idle(app, [gm, players])], 'ms')
    await Promise.all([gm.close(), players.close()])
    await app.dispose()
  }
}
