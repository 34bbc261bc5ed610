import type { Browser, Page } from '@playwright/test'
import { repeat } from './report'

/** Runs in the page before its own scripts. Times are on the wall clock, so that two pages can be compared. */
function instrument(panels: number) {
  const now = () => performance.timeOrigin + performance.now()
  /** Resolves in the task after the frame that first shows a condition true. */
  const painted = (holds: () => boolean) =>
    new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (!holds()) return
        observer.disconnect()
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel()
          port1.onmessage = () => resolve(now())
          port2.postMessage(0)
        })
      })
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true })
    })
  const state = {
    loaded: painted(() => document.querySelectorAll('article').length >= panels).then(
      (at) => at - performance.timeOrigin,
    ),
    desk: painted(() => Boolean(document.querySelector('[aria-label^="First Harm"]'))).then(
      (at) => at - performance.timeOrigin,
    ),
    pressed: 0,
    changed: Promise.resolve(0),
    /** Until the element's text is there, and is not what it was. NaN if it stays the same. */
    watch(selector: string) {
      const text = () => document.querySelector(selector)?.textContent
      const before = text()
      const never = new Promise<number>((resolve) => setTimeout(resolve, 1_500, NaN))
      state.changed = Promise.race([painted(() => Boolean(text()) && text() !== before), never])
    },
  }
  addEventListener('keydown', (event) => (state.pressed = performance.timeOrigin + event.timeStamp), true)
  Object.assign(window, { bench: state })
}

const LAPTOP = { width: 1366, height: 680 }
export const TELEVISION = { width: 1920, height: 1080 }

/** Windows with empty caches, as on a first visit. Each counts as loaded once it shows so many panels. */
export async function newWindows(browser: Browser, many: number, panels: number, viewport = LAPTOP) {
  const pages = await repeat(many, () => browser.newPage({ viewport, colorScheme: 'dark' }))
  for (const page of pages) await page.addInitScript(instrument, panels)
  // A new window loads Chromium's own interface, which is no part of the page's time.
  await pages[0].waitForTimeout(1_000 + 300 * many)
  return pages
}

export async function load(page: Page, url: string) {
  await page.goto(url, { waitUntil: 'commit' })
  return (await page.evaluate('bench.loaded')) as number
}

export async function openPage(browser: Browser, url: string, panels: number, viewport = LAPTOP) {
  const [page] = await newWindows(browser, 1, panels, viewport)
  return { page, loaded: await load(page, url) }
}

/** Presses a key on the GM's page, and gives the time until each page has painted a change in its element. */
export async function paintAfter(gm: Page, key: string, ...watched: [Page, string][]) {
  for (const [page, selector] of watched) await page.evaluate(`bench.watch(${JSON.stringify(selector)})`)
  // The last key's work ends first, and presses fall anywhere between two frames.
  await gm.waitForTimeout(150 + Math.random() * 17)
  // The driver stays quiet meanwhile, as a finger would: it shares the cores with what it measures.
  await gm.keyboard.press(key, { delay: 80 })
  const painted = await Promise.all(watched.map(([page]) => page.evaluate('bench.changed')))
  if (Number.isNaN(painted[0])) throw new Error(`${key} changed nothing in ${watched[0][1]}.`)
  const pressed = (await gm.evaluate('bench.pressed')) as number
  return painted.map((at) => (at as number) - pressed)
}
