import type { Browser } from '@playwright/test'
import { throws } from 'node:assert'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { readFoes } from '../../src/formats/records'
import { foeData, foeText, spellData } from '../formats/record-sources'
import { App } from '../support/app'
import { Pick } from '../support/moves'
import { cresset, gmLink } from './calls'
import { nextInPlay } from './campaigns'
import { hosted } from './notes'
import { openPage } from './paint'
import { compare, inTurns, repeat, report, timed } from './report'
import { saves } from './years'

const many = <Item>(size: number, make: (name: string) => Item) =>
  Array.from({ length: size }, (_, nth) =>
    make(`Thing ${nth.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`),
  )

const SOURCES = [
  ['foes', 'JSON', (size) => JSON.stringify(many(size, foeData), null, 2)],
  ['foes', 'pasted text', (size) => many(size, foeText).join('\n\n')],
  [
    'foes',
    'YAML',
    (size) =>
      many(size, (name) => `\`\`\`statblock\nname: ${name}\nhp: 9\nac: 12\nstats: [8, 14, 10, 9, 9, 7]\n\`\`\``).join(
        '\n\n',
      ),
  ],
  ['foes', 'CSV', (size) => `Name,HP,AC,Attack\n${many(size, (name) => `${name},9,12,"Spear +1, d6"`).join('\n')}`],
  ['spells', 'JSON', (size) => JSON.stringify(many(size, spellData), null, 2)],
] as const

/** The whole command, from the start of its process. */
export async function benchRecords() {
  const app = new App()
  const written = (name: string, text: string) => (writeFileSync(join(app.home, name), text), join(app.home, name))
  const times = []
  for (const [command, form, source] of SOURCES) {
    const files = [3_500, 350].map((size) => written(`${size}.txt`, source(size)))
    const sides = await inTurns(files, 3, (file) =>
      timed(() => {
        const stdout = cresset(app, [command, file])
        if (JSON.parse(stdout).length !== (file === files[0] ? 3_500 : 350)) throw new Error(`${form} was misread.`)
      }),
    )
    times.push([`cresset ${command}, ${form}`, sides] as const)
  }
  for (const [figure, sides] of times) report(`${figure}, 350`, sides[1], 'ms', 1_000)
  const huge = written('huge.txt', 'Name,HP\n'.repeat(10_000_000))
  report(
    'cresset foes, refusing 80 MB',
    await repeat(3, () => timed(() => throws(() => cresset(app, ['foes', huge]), /over 22 MB/))),
    'ms',
    1_000,
  )
  for (const [figure, sides] of times) compare(['3,500', '350'], figure, sides, 10)
  await app.dispose()
}

/** Each drop is the first of its host and its page, which have yet to load the readers. */
async function previewed(browser: Browser, app: App, size: number) {
  await app.start(app.file)
  const { page: gm } = await openPage(browser, app.gmUrl, 6)
  const time = await gm.evaluate(async (text) => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([text], 'foes.json'))
    const dropped = performance.now()
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    while (!document.querySelector('[aria-label="What was read"] li')) await new Promise(requestAnimationFrame)
    return performance.now() - dropped
  }, SOURCES[0][2](size))
  await Promise.all([gm.close(), app.stop()])
  return time
}

export async function benchSavedFoes(browser: Browser) {
  const foes = readFoes(SOURCES[0][2](5_000)).found.map(({ problems, ...foe }) => foe)
  const apps = [await hosted([{ type: 'prep.import', foes }]), await hosted([])]
  const previews = await inTurns([3_500, 350], 3, (size) => previewed(browser, apps[1], size))
  report('350 foes, from their drop to their preview', previews[1], 'ms', 1_000)
  compare(['3,500', '350'], 'Foes, from their drop to their preview', previews, 10)

  const opening = await inTurns(apps, 3, async (app) => {
    await app.stop()
    const time = await timed(() => app.start(app.file))
    // Opening takes a backup, which is not what is timed next.
    await setTimeout(1_500)
    return time
  })
  compare(['5,000', 'None'], 'The host’s start, with saved foes', opening, 1.2)
  const links = await repeat(apps.length, (index) => gmLink(apps[index]))
  const pick = new Pick(1)
  const batches = Array.from({ length: 20 }, () => Array.from({ length: 10 }, () => nextInPlay(pick)))
  compare(['5,000', 'None'], 'A saved action, with saved foes', await saves(links, batches), 1.2)
  for (const { close } of links) close()
  await Promise.all(apps.map((app) => app.dispose()))
}
