import { copyFileSync, renameSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ASHA, campaignWith, dial, hosting, newPath, note, serving, soon } from './support'

const PLAYER = { ...ASHA, role: 'player' }
const whisper = (text) => ({ type: 'journal.whisper', to: ['asha'], text })
const isDead = (link) => expect(dial(link)).rejects.toThrow(/403|ECONNREFUSED/)

/** Shares the open campaign and seats these characters. Gives the display's link, then each seat's. */
async function share({ calls }, ...characters) {
  await calls.share('start')
  for (const character of characters) await calls.seat('give', character)
  const { app, seats } = (await calls.screen()).value
  return [app.sharedUrls[0], ...seats.given.map(({ path }) => seats.origins[0] + path)]
}

test('an unrelated campaign copied over the open file cuts off its seats and display', async () => {
  const [file, other] = [campaignWith(PLAYER), campaignWith(PLAYER, whisper('Of B'), note('Of B'))]
  const gm = await dial((await serving([file])).gmUrl)
  const links = await share(gm, 'asha')
  const pages = await Promise.all(links.map((link) => dial(link)))
  copyFileSync(other, file)
  await Promise.all(pages.map(({ closed }) => closed))
  expect(JSON.stringify(pages.map(({ shown }) => shown))).not.toContain('Of B')
  expect((await gm.calls.screen()).value.app).toMatchObject({ sharedUrls: null, oldLinksOf: null })
  await share(gm, 'asha')
  for (const link of links) await isDead(link)
})

test('a copy for a second group starts unshared, and its links are its own', async () => {
  const [tuesday, friday] = [campaignWith(PLAYER), newPath('Friday')]
  copyFileSync(tuesday, friday)
  const { host, gm } = await hosting(tuesday)
  const links = await share(gm, 'asha')
  host.open(friday)
  await host.sharing.settled
  expect(host.screen()).toMatchObject({ app: { sharedUrls: null, oldLinksOf: tuesday }, seats: { given: [] } })
  await gm.calls.share('decline')
  expect(host.screen().app.oldLinksOf).toBeNull()
  await share(gm, 'asha')
  for (const link of links) await isDead(link)
  host.open(tuesday)
  expect(await share(gm)).toEqual(links)
})

test('a renamed campaign takes its old links when the GM says so, and a restored one by itself', async () => {
  const [file, renamed] = [campaignWith(PLAYER), newPath('Indus')]
  const { host, gm } = await hosting(file)
  const links = await share(gm, 'asha')
  host.closeCampaign()
  await host.backups.settled()
  renameSync(file, renamed)
  host.open(renamed)
  await gm.calls.share('adopt')
  expect(host.sharing.urls).toEqual([links[0]])

  await gm.calls.restoreBackup((await gm.calls.backups()).value[0].id)
  await host.sharing.settled
  expect(host.file).not.toBe(renamed)
  expect((await (await dial(links[1])).calls.view()).value.name).toBe('Asha')
  host.open(renamed)
  await host.sharing.settled
  for (const link of links) await isDead(link)
})

test('a seat revoked in either of two Cressets is dead in both at once, and after a restart', async () => {
  const file = campaignWith(PLAYER, { ...PLAYER, id: 'brann', name: 'Brann' })
  const first = await dial((await serving([file])).gmUrl)
  const [, ...here] = await share(first, 'asha', 'brann')
  const second = await dial((await serving([file])).gmUrl)
  const { origins } = await soon(async () => {
    const { seats } = (await second.calls.screen()).value
    expect(seats.origins).not.toBeNull()
    return seats
  })
  const links = [...here, ...here.map((link) => origins[0] + new URL(link).pathname)]
  const phones = await Promise.all(links.map((link) => dial(link)))
  await first.calls.seat('revoke', 'asha')
  await second.calls.seat('revoke', 'brann')
  for (const link of links) await isDead(link)
  await Promise.all(phones.map(({ closed }) => closed))
  expect((await hosting(file)).host.screen().seats.given).toEqual([])
})
