import type { Browser } from '@playwright/test'
import { App } from '../support/app'
import { gmLink, linkTo } from './calls'
import { sorcerers } from './campaigns'
import { openPage, paintAfter } from './paint'
import { compare, repeat, report, timed } from './report'
import { scriptKb } from './screens'

const SEATS = 8
const TWO_FRAMES_MS = 33.3

export async function benchSeats(browser: Browser) {
  const app = new App()
  await app.run(sorcerers(SEATS).map((command) => ({ ...command, role: 'player', hidden: false })))
  await app.start(app.file, '--seats')
  const urls = Object.values(app.seatUrls)
  const { act, close } = await gmLink(app)
  const cast = { type: 'secret-fire.cast', sorcerer: Object.keys(app.seatUrls)[0], domain: 'harm', magnitude: 'first' }
  // The pauses differ, so that some casts fall while the seats are being sent the last one.
  const casts = () =>
    repeat(12, async () => {
      await new Promise((resume) => setTimeout(resume, Math.random() * 300))
      const time = await timed(() => act({ ...cast, dice: [4, 3] }))
      await act({ type: 'clock.advance', minutes: 24 * 60 })
      return time
    })
  await casts()
  // Phones have processors of their own, so these seats are bare sockets. Turns alternate, to share any drift.
  const [alone, seated]: number[][] = [[], []]
  for (let turn = 0; turn < 4; turn++) {
    alone.push(...(await casts()))
    const phones = await Promise.all(urls.map(linkTo))
    seated.push(...(await casts()))
    for (const phone of phones) phone.close()
  }
  compare(['Seats', 'None'], `The GM’s cast with ${SEATS} seats`, [seated, alone], 1.1)
  close()

  const { page: players } = await openPage(browser, app.playerUrl, 1)
  const displayKb = await scriptKb(players)
  await players.close()
  const { page: phone } = await openPage(browser, urls[0], 0, { width: 360, height: 640 })
  await phone.getByRole('button', { name: 'Act', exact: true }).click()
  report('Script, seat against display', [(await scriptKb(phone)) / displayKb], '×', 1.5)

  const { page: gm } = await openPage(browser, app.gmUrl, 1)
  const proposed = async () => {
    await phone.getByLabel('What you call it').focus()
    const [time] = await paintAfter(phone, 'Enter', [gm, '[aria-label="From the seats"] article'])
    // A seat may write only so often.
    await phone.waitForTimeout(2_000)
    await phone.getByRole('button', { name: 'Withdraw' }).click()
    await phone.waitForTimeout(1_000)
    return time
  }
  report('Proposal to GM paint', await repeat(5, proposed), 'ms', TWO_FRAMES_MS)
  await Promise.all([gm.close(), phone.close()])
  await app.dispose()
}
