import { hasWebKit, openWebKit } from '../support/webkit'
import { expect, test } from './fixtures'

const button = (words: string) => `//button[starts-with(normalize-space(), '${words}')]`

test('in WebKit, a seat proposes, the GM accepts, and the display shows the cast @sweep', async ({ app }) => {
  test.skip(!hasWebKit(), 'WebKitWebDriver and xvfb-run are not installed. On Debian, .ci/run installs them.')
  const sheet = { path: 'blood', rank: 3, mind: 2 }
  await app.run([{ type: 'sorcerer.add', id: 'asha', name: 'Asha', role: 'player', system: 'secret-fire', sheet }])
  await app.start(app.file, '--seats')
  const page = await openWebKit(app.home)
  try {
    await expect.poll(() => app.seatUrls.asha).toBeDefined()
    await page.goto(app.seatUrls.asha)
    await page.click(`//nav${button('Act')}`)
    await page.click(button('First'))
    await page.find(`//*[@role='status'][contains(., '4 Fire')]`)
    expect(await page.style(button('First'), 'border-top-color')).toMatch(/^rgb\((163, 63, 0|255, 154, 71)\)$/)
    await page.click(button('Propose'))
    await page.find(`//*[contains(text(), 'Waiting for the GM')]`)

    await page.goto(app.gmUrl)
    await page.click(button('Accept'))
    await page.find(`//article[@aria-label='Asha proposes'][not(.${button('Accept')})]`)
    await page.goto(app.seatUrls.asha)
    await page.click(`//nav${button('Act')}`)
    await page.click(button('Roll'))
    await page.find(`//header[contains(., '9')]`)

    await page.goto(app.playerUrl)
    await page.find(`//*[@role='status'][contains(., 'Asha')]`)
    expect(await page.style('//article', 'background-color')).toBe('rgb(30, 26, 22)')
    expect(parseFloat(await page.style('//article//h2', 'font-size'))).toBeGreaterThan(14)
  } finally {
    page.close()
  }
})
