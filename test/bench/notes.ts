import type { Browser, Page } from '@playwright/test'
import { setTimeout } from 'node:timers/promises'
import { App } from '../support/app'
import { Pick } from '../support/moves'
import { pictureData } from '../support/pictures'
import { gmLink } from './calls'
import { nextInPlay, playForYears } from './campaigns'
import { load, newWindows, openPage, paintAfter, TELEVISION } from './paint'
import { compare, inTurns, repeat, report, timed } from './report'
import { peakMb, saves } from './years'

const HEADS = ['Full', 'None']
const TEXT = '[aria-label="Text of the notes"]'
const TWO_FRAMES = 33

/** Rooms of about 2 kB, each with something to read aloud, dice, names, a task and a table. */
function adventure(bytes: number) {
  const prose =
    'Sorcerer 1 finds **2d6 + 3** coins behind the [[#Room 1|first door]], and the *damp* has got into them. '
  const room = (nth: number) =>
    `${nth % 8 ? '##' : '#'} Room ${nth}\n\n> ${'Water drips from the vault, and the dark leans in. '.repeat(8)}\n\n` +
    `${prose.repeat(7)}\n\n${prose.repeat(7)}\n\n- [ ] The key %% is bent %%\n\n| d2 | Find |\n| - | - |\n| 1 | A rat |\n\n`
  return Array.from({ length: Math.ceil(bytes / room(0).length) }, (_, nth) => room(nth)).join('')
}

export async function hosted(commands: object[]) {
  const app = new App()
  playForYears(app.file, 20)
  await app.run(commands)
  return app
}

async function readableAfterDrop(gm: Page, text: string) {
  await gm.evaluate(`bench.watch(${JSON.stringify(`${TEXT} .prose`)})`)
  return gm.evaluate(async (text) => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([text], 'Adventure.md'))
    const dropped = performance.timeOrigin + performance.now()
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    return (await window.bench.changed) - dropped
  }, text)
}

/** The page's own record of when the picture was drawn. */
async function shownAfterKey(gm: Page, display: Page, nth: number) {
  await display.evaluate(() => {
    new MutationObserver((_, observer) => {
      const image = document.querySelector('.picture img:not([elementtiming])')
      if (image) observer.disconnect()
      image?.setAttribute('elementtiming', 'picture')
    }).observe(document, { subtree: true, childList: true })
    window.drawn = new Promise((resolve) =>
      new PerformanceObserver((seen) => resolve(performance.timeOrigin + seen.getEntries()[0].startTime)).observe({
        type: 'element',
      }),
    )
  })
  await gm.getByRole('region', { name: 'Pictures' }).getByRole('group').nth(nth).getByText('Show').focus()
  await gm.waitForTimeout(500)
  await gm.keyboard.press('Enter', { delay: 80 })
  return (await display.evaluate('drawn')) - (await gm.evaluate('bench.pressed'))
}

/** Each drop is the first of its host and its page, which have yet to load the reader. */
async function reading(browser: Browser) {
  const turns: number[] = []
  const drops = await repeat(3, async () => {
    const app = await hosted([])
    await app.start(app.file)
    const { page: gm } = await openPage(browser, app.gmUrl, 6)
    await gm.waitForTimeout(500)
    const time = await readableAfterDrop(gm, adventure(300_000))
    await gm.getByRole('button', { name: 'Room 0', exact: true }).focus()
    turns.push(
      ...(await repeat(10, async () => (await paintAfter(gm, 'ArrowDown', [gm, 'section[aria-label=Notes] h2']))[0])),
    )
    await Promise.all([gm.close(), app.dispose()])
    return time
  })
  report('A 300 kB adventure, from its drop to being read', drops, 'ms', 200)
  report('A change of heading', turns, 'ms', TWO_FRAMES)
}

export async function benchNotes(browser: Browser) {
  await reading(browser)

  const notes = Array.from({ length: 20 }, (_, nth) => ({
    type: 'notes.set',
    name: `Arc ${nth}`,
    text: adventure(250_000),
  }))
  // Noise, so that each is the half megabyte that a map is once the page has shrunk it.
  const picture = (nth: number) => ({
    type: 'picture.add',
    name: `${nth}.png`,
    data: pictureData(nth + 1, 900, 560, { noisy: true }),
  })
  const apps = [await hosted([...notes, ...Array.from({ length: 200 }, (_, nth) => picture(nth))]), await hosted([])]
  const opening = await inTurns(apps, 3, async (app) => {
    await app.stop()
    const [page] = await newWindows(browser, 1, 6)
    const time = await timed(async () => {
      await app.start(app.file)
      await load(page, app.gmUrl)
    })
    await page.close()
    // Opening takes a backup, which is not what is timed next.
    await setTimeout(3_000)
    return time
  })
  compare(HEADS, 'Opening, with 200 pictures and 5 MB of notes', opening, 1.2)

  const links = await repeat(apps.length, (index) => gmLink(apps[index]))
  const pick = new Pick(1)
  const batches = Array.from({ length: 20 }, () => Array.from({ length: 10 }, () => nextInPlay(pick)))
  compare(HEADS, 'A saved action', await saves(links, batches), 1.2)
  if (process.platform === 'linux')
    compare(
      HEADS,
      'The host’s peak memory (MB)',
      apps.map((app) => [peakMb(app)]),
      1.2,
    )

  const { page: gm } = await openPage(browser, apps[0].gmUrl, 6)
  const { page: display } = await openPage(browser, apps[0].playerUrl, 1, TELEVISION)
  await gm.keyboard.press('Control+k')
  await gm.getByRole('dialog').getByRole('combobox').fill('Arc 0: notes')
  await gm.keyboard.press('Enter')
  report('A picture on the display, from Show', await repeat(10, (nth) => shownAfterKey(gm, display, nth)), 'ms', 150)
  for (const { close } of links) close()
  await Promise.all([gm.close(), display.close(), ...apps.map((app) => app.dispose())])
}
