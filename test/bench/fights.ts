import type { Browser, Page } from '@playwright/test'
import { App } from '../support/app'
import { characters, sorcerers } from './campaigns'
import { paintAfter } from './paint'
import { compare, inTurns, repeat, report } from './report'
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

const DESK = '[aria-label="Cast desk"]'

/** Sixty in a fight, each with a stat block whose sum reads unlike the one before. The first guard is of the party. */
export async function benchDesk(browser: Browser) {
  const app = new App()
  const armed = characters(54).map((guard, nth) => ({
    ...guard,
    role: nth === 0 ? 'player' : 'npc',
    stats: { numbers: { Strength: 2, Defense: 1 }, attacks: [{ name: `Axe ${nth}`, bonus: 3, damage: 'd6+2' }] },
  }))
  await app.run([...sorcerers(6), ...armed])
  await app.start(app.file)
  const { gm, cast, close } = await sitDown(browser, app, 6)

  async function attack() {
    await gm.keyboard.type('7@Guard 2\n4 3')
    await gm
      .locator(DESK)
      .getByText(/9, hits/)
      .waitFor()
    const paints = await paintAfter(gm, 'Enter', [gm, '[aria-label="Turn order"]'])
    await gm.waitForTimeout(300)
    return paints
  }
  const times = await inTurns([attack, cast], 18, async (play, nth) => (await play(nth))[0])
  compare(['Attack', 'Cast'], 'To GM paint, 60 characters', times, 1)

  // Past the sorcerers, to those whose desk is a stat block.
  await repeat(6, () => paintAfter(gm, 'n', [gm, `${DESK} h2`]))
  for (const [figure, part] of Object.entries({ desk: 'h2', 'desk and its odds': '[role=status] p' })) {
    const turns = await repeat(15, () => paintAfter(gm, 'n', [gm, `${DESK} ${part}`]))
    report(`Next turn to the next one’s ${figure}, 60 characters`, turns.flat(), 'ms', 2 * FRAME_MS)
  }
  await close()
  await app.dispose()
}
