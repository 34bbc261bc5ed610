import { readdirSync, statSync, watch } from 'node:fs'
import { dirname } from 'node:path'
import { setImmediate, setTimeout } from 'node:timers/promises'
import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { Table } from '../support/table'
import {
  afterward,
  ASHA,
  campaignWith,
  contentsOf,
  hosting,
  joinAs,
  newPath,
  note,
  notesIn,
  playElsewhere,
  soon,
} from './support'
import { spareOf, troubleOn } from './trouble'

const CAST = { type: 'secret-fire.cast', sorcerer: 'asha', domain: 'harm', magnitude: 'first' }

test('readying touches neither the file nor its folder, however much the command would write', async () => {
  const { campaign, file } = new Table([ASHA])
  const before = statSync(file, { bigint: true }).mtimeNs
  const seen: unknown[] = []
  const watcher = watch(dirname(file), (_, name) => seen.push(name))
  afterward(() => watcher.close())
  const portrait = `data:image/png;base64,${'A'.repeat(400_000)}`
  const large = { type: 'character.edit', character: 'asha', portrait }
  // Far more than SQLite's cache holds, which it would otherwise spill into the file.
  campaign.file.rehearse(() => {
    for (let id = 0; id < 20; id++) campaign.file.journal.keepImage(String(id), portrait)
  })
  campaign.ready(large)
  await setTimeout(100)
  expect([seen, statSync(file, { bigint: true }).mtimeNs]).toEqual([[], before])

  campaign.act(large, true)
  await soon(() => expect(seen).toContain('test.cresset-journal'))
  expect(readdirSync(dirname(file))).toEqual(['test.cresset'])
})

test('dice rolled ahead are used once, and not for another cast or after another command', () => {
  const table = new Table([ASHA])
  const natural = (command) => (table.campaign.act(command, true).result as { natural: number }).natural
  table.rolling(6, 5).campaign.ready(CAST)
  expect(natural(CAST)).toBe(11)
  table.do('undo')
  expect(natural((table.rolling(2, 3), CAST))).toBe(5)
  table.do('undo')

  table.rolling(6, 5).campaign.ready(CAST)
  expect(natural((table.rolling(4, 3), { ...CAST, title: 'Other' }))).toBe(7)
  table.do('undo')
  expect(natural((table.rolling(4, 4), CAST))).toBe(8)
})

test('no page learns of a readied command, and once done it is in the spare too', async () => {
  const file = campaignWith(ASHA)
  const { host, gm } = await hosting(file)
  const players = joinAs(host, 'player')
  const sent = [gm.shown.length, players.shown.length]
  expect(await gm.calls.ready(CAST)).toEqual({ ok: true })
  await gm.calls.ready(note('ahead'))
  await setTimeout(50)
  expect([gm.shown.length, players.shown.length]).toEqual(sent)

  await gm.calls.act(note('ahead'), 'key', true)
  await host.backups.settled()
  expect([notesIn(file), notesIn(spareOf(host))]).toEqual([['ahead'], ['ahead']])
})

test('what another Cresset did meanwhile is kept, and shown', async () => {
  const file = campaignWith(ASHA)
  const { gm } = await hosting(file)
  await gm.calls.ready(note('ours'))
  playElsewhere(file, note('theirs'))
  await gm.calls.act(note('ours'), 'key', true)
  expect(notesIn(file)).toEqual(['theirs', 'ours'])

  await gm.calls.ready(note('again'))
  await gm.calls.act(note('again'), 'another key', true)
  playElsewhere(file, note('last'))
  await soon(() => expect(gm.shown.at(-1).campaign.journal[0].story).toContain('last'))
})

test('a lock that readying meets is no trouble, and refuses nothing later', async () => {
  const file = campaignWith(ASHA)
  const { gm } = await hosting(file)
  const other = new Sqlite(file).exec('BEGIN IMMEDIATE')
  expect(await gm.calls.ready(note('ours'))).toEqual({ ok: true })
  other.close()
  await gm.calls.act(note('ours'), 'key', true)
  expect([notesIn(file), troubleOn(gm)]).toEqual([['ours'], null])
})

test('a copy that is being made meanwhile holds nothing of a readied command', async () => {
  const { campaign, file } = new Table([ASHA, ...Array.from({ length: 400 }, () => note('long '.repeat(800)))])
  const copy = newPath('Copy')
  let [readied, copied] = [0, false]
  const copying = campaign.file.copyTo(copy).then(() => (copied = true))
  while (!copied) await setImmediate(campaign.ready(note(`ahead ${++readied}`)))
  await copying
  expect(readied).toBeGreaterThan(2)
  expect(contentsOf(copy)).toEqual(contentsOf(file))
})
