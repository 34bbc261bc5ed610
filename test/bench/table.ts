import type { Browser, Page } from '@playwright/test'
import type { App } from '../support/app'
import { gmLink } from './calls'
import { openPage, paintAfter, TELEVISION } from './paint'

const ACTING = '[aria-label="Turn order"] [aria-current]'

/** Rests everyone, and puts them all in a fight against a clock. */
export async function beginFight(app: App) {
  // The link is not kept, since the host would send it every screen too.
  const { call, act, close } = await gmLink(app)
  await act({ type: 'clock.skip', to: '60 days' })
  const { characters, clocks, fight } = (await call('screen')).campaign
  for (const { id, health } of characters)
    if (!health) await act({ type: 'character.edit', character: id, health: 500 })
  if (clocks.length === 0) await act({ type: 'progress.add', name: 'The guards come', segments: 8 })
  if (fight) await act({ type: 'fight.end' })
  await act({ type: 'fight.join-all' })
  await act({ type: 'fight.next' })
  close()
}

/** The GM's page with the display beside it, in a fight. Each action gives its time to paint on each page. */
export async function sitDown(browser: Browser, app: App, panels: number) {
  await beginFight(app)
  const { page: players } = await openPage(browser, app.playerUrl, 1, TELEVISION)
  const { page: gm } = await openPage(browser, app.gmUrl, panels)
  await gm.getByRole('button', { name: /^First Harm/ }).waitFor()
  return {
    app,
    gm,
    players,
    /** A real cast: who, what and the dice are keyed in, and Enter is timed. */
    async cast(nth: number) {
      const seat = (nth % 3) + 1
      // The desk follows the new fight's first turn, and would drop keys typed before that.
      if (nth > 0 && nth % 6 === 0) await beginFight(app).then(() => gm.waitForTimeout(500))
      await gm.keyboard.type(`${seat}h4 3`)
      await gm
        .getByText(/succeeds/)
        .first()
        .waitFor()
      const figure = `article[aria-label="Sorcerer ${seat}"] .figure`
      const paints = await paintAfter(gm, 'Enter', [gm, figure], [players, figure])
      // The display's dice come to rest before anything else is timed.
      await gm.waitForTimeout(300)
      return paints
    },
    next(onDisplay = false) {
      const display: [Page, string][] = onDisplay ? [[players, ACTING]] : []
      return paintAfter(gm, 'n', [gm, ACTING], ...display)
    },
    close: () => Promise.all([gm.close(), players.close()]),
  }
}
