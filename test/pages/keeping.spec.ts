import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gmLink } from '../bench/calls'
import { button, dialog, expect, expectAccessible, palette, panel, side, test } from './fixtures'

const note = (text) => ({ type: 'journal.note', text })

test('a deleted campaign is offered back, and a double click restores it once', async ({ play, app }) => {
  const { gm } = await play([note('The widow lied'), note('The abbot knew')])
  await app.stop('SIGKILL')
  rmSync(app.file)
  await app.start(app.file)
  await gm.goto(app.gmUrl)
  await expect(gm.getByRole('alert').first()).toContainText('The spare holds 2 journal entries')
  await expectAccessible(gm)
  await button(gm, 'Restore the spare').dblclick()
  await expect(side(gm, 'Journal')).toContainText('The abbot knew')
  await expect(gm.getByText('The spare holds')).toBeHidden()
  expect(readdirSync(app.home).filter((name) => name.endsWith('.cresset'))).toEqual(['test.cresset'])
})

test('restoring a backup first says what it lacks', async ({ play, app }) => {
  await app.run([note('The widow lied'), { type: 'session.start' }])
  const { gm } = await play([note('The abbot knew'), note('The queen fled')])
  await palette(gm, 'Restore a backup')
  const backups = dialog(gm, 'Backups')
  const older = backups.locator('.backup', { hasText: 'end of session 1' })
  await button(older, 'Restore…').dblclick()
  await expect(older).toContainText('It lacks 2 journal entries, from session 2 on.')
  await expectAccessible(gm)
  await button(older, 'Restore it').click()
  await expect(backups).toBeHidden()
  await expect(side(gm, 'Journal')).toContainText('The widow lied')
  await expect(side(gm, 'Journal')).not.toContainText('The abbot knew')
})

test('a shared television comes back by itself after a restart', async ({ play, app, context }) => {
  const { gm } = await play('secret-fire')
  await expect(button(gm, /Players.*shared/)).toBeHidden()
  await gm.keyboard.press('p')
  await button(gm, 'Share on this network').click()
  const television = await context.newPage()
  const link = gm.getByLabel('Link to the player display')
  await television.goto(await link.inputValue())
  await television.getByRole('article').first().waitFor()
  await app.stop('SIGKILL')
  await expect(television.getByText('Out of touch')).toBeVisible()
  await app.start(app.file)
  await expect(television.getByText('Out of touch')).toBeHidden()

  await gm.goto(app.gmUrl)
  await button(gm, /Players.*shared/).click()
  await button(gm, 'Renew the link').click()
  await expect(television.getByText('Out of touch')).toBeVisible()
  await expect(link).not.toHaveValue(television.url())
  await television.reload()
  await expect(television.getByRole('heading')).toHaveText('This address is out of date')
  await expectAccessible(television)
})

test('whichever page of a campaign is damaged, the GM is told and offered the spare', async ({ play, app }) => {
  test.slow()
  const sheet = { path: 'blood', rank: 3, mind: 2 }
  const cast = { type: 'secret-fire.cast', sorcerer: 'asha', domain: 'harm', magnitude: 'first', dice: [1, 1] }
  const { gm, players } = await play([
    { type: 'sorcerer.add', id: 'asha', name: 'Asha', system: 'secret-fire', sheet },
    cast,
  ])
  const whole = readFileSync(app.file)
  const host = await gmLink(app)
  for (let at = 0; at < whole.length; at += 4096) {
    await host.call('closeCampaign')
    writeFileSync(app.file, Buffer.from(whole).fill(0, at, at + 4096))
    await host.call('openCampaign', app.file).catch(() => {})
    await gm.reload()
    await expect(button(gm, 'Restore the spare'), `page ${at / 4096 + 1}`).toBeVisible()
    await expect(gm.getByRole('heading').first()).toBeVisible()
    await expect(players.getByRole('main')).toContainText(/\w/)
  }
  host.close()
  await button(gm, 'Restore the spare').click()
  await expect(panel(gm, 'Asha')).toBeVisible()
})

test('a page that fails says so, and offers a way forward', async ({ play, app, browser }) => {
  await play([note('The widow lied')])
  // Apart from the fixture's pages, whose errors fail a test.
  const gm = await browser.newPage()
  await gm.route(app.gmUrl, async (route) => {
    const response = await route.fetch()
    await route.fulfill({ response, body: (await response.text()).replace('"clock":', '"clock":null,"was":') })
  })
  await gm.routeWebSocket(/socket$/, () => {})
  await gm.goto(app.gmUrl)
  await expect(gm.getByRole('heading', { name: 'This page could not be drawn' })).toBeVisible()
  await expect(button(gm, 'Restore a backup')).toBeVisible()

  await gm.route(/\.js$/, (route) => route.abort())
  await gm.reload()
  await expect(gm.getByText('Cresset has not started in this page')).toBeVisible()
  await gm.close()
})

test('a copy asks about the old links, says where later play is, and is told apart in Recent', async ({
  play,
  app,
}) => {
  const copy = join(app.home, 'friday.cresset')
  const { gm } = await play([note('The widow lied')])
  copyFileSync(app.file, copy)
  const host = await gmLink(app)
  await host.call('share', 'start')
  await host.act(note('The abbot knew'))
  await host.call('closeCampaign')
  await expect
    .poll(async () => {
      await host.call('openCampaign', copy)
      return (await host.call('screen')).app.trouble?.code
    })
    .toBe('older')
  await expect(button(gm, 'Open test.cresset')).toBeVisible()
  await button(gm, 'Dismiss').click()
  await expectAccessible(gm)
  await button(gm, 'Use the old links').click()
  await expect(button(gm, /Players.*shared/)).toBeVisible()
  await host.call('closeCampaign')
  host.close()
  for (const file of [copy, app.file]) await expect(gm.getByRole('listitem').getByText(file)).toBeVisible()
})
