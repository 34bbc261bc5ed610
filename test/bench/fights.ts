import type { Browser, Page } from '@playwright/test'
import { App } from '../support/app'
import { characters, sorcerers } from './campaigns'
import { paintAfter } from './paint'
import { repeat, report } from './report'
import { sitDown } from './table'

const FRAME_MS = 16.7
const PLACES = '[aria-label="Turn order"] li button'

/** The targets are picked and the amount is typed, and Enter is timed. */
async function wound(gm: Page, targets: number) {
  await gm.locator(PLACES).first().dispatchEvent('click')
  const amount = gm.getByLabel('Amount')
  await amount.waitFor()
  await gm.locator(PLACES).evaluateAll((places, last) => {
    for (const place of places.slice(1, last))
      place.dispatchEvent(new MouseEvent('click', { shiftKey: true, bubbles: true }))
  }, targets)
  await amount.fill('1')
  return (await paintAfter(gm, 'Enter', [gm, PLACES]))[0]
}

/** Six sorcerers, and others with no sheet, all in the turn order. */
export async function benchFights(browser: Browser) {
  for (const size of [6, 60, 600]) {
    const app = new App()
    await app.run([...sorcerers(6), ...characters(size - 6)])
    await app.start(app.file)
    const { gm, next, close } = await sitDown(browser, app, 6)
    const [goal, targets] = [size === 60 ? FRAME_MS : undefined, Math.min(20, size)]
    const wounds = await repeat(11, () => wound(gm, targets))
    report(`Next turn to GM paint, ${size} characters`, (await repeat(15, () => next())).flat(), 'ms', goal)
    report(`A wound to ${targets} of ${size} to GM paint`, wounds, 'ms', goal)
    await close()
    await app.dispose()
  }
}
