import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { Backups } from '../../src/host/backups/backups'
import { OpenCampaign } from '../../src/host/campaign/open-campaign'
import { formatAfter, MIGRATIONS } from '../../src/host/file/migrations'
import { campaignWith, contentsOf, home, hosting, inDatabase, newPath, note, notesIn } from './support'

const NOW = formatAfter(MIGRATIONS)
const rewording = (to, from, word) => ({
  to,
  migrate: (db) =>
    db.exec(`UPDATE journal SET entry = replace(entry, '${from}', '${word}');
             INSERT INTO journal_words (journal_words) VALUES ('delete-all')`),
})
const LATER = [rewording(NOW + 1, 'widow', 'abbot'), rewording(NOW + 2, 'abbot', 'queen')]

const formatOf = (file) => inDatabase(file, (db) => db.pragma('user_version', { simple: true }))
const found = (campaign, text) => campaign.ask({ type: 'journal', text }).length
const backups = () => new Backups(join(home(), 'Backups'))

function opened(file, upgrading) {
  const campaign = OpenCampaign.open(file, undefined, { migrations: LATER, ...upgrading })
  onTestFinished(() => campaign.file.close())
  return campaign
}

test('a new campaign is in the format that the last migration leads to', () => {
  expect(formatOf(campaignWith())).toBe(NOW)
  expect(MIGRATIONS.map(({ to }) => to)).toEqual(MIGRATIONS.map((_, nth) => nth + 2))
})

test('an older file is backed up, migrated in order and once, searchable, and played on', () => {
  const file = campaignWith(note('The widow lied'))
  const before = contentsOf(file)
  const campaign = opened(file, { backUp: backups().beforeUpgrade })
  expect([found(campaign, 'widow'), found(campaign, 'queen')]).toEqual([0, 1])
  campaign.act(note('The widow wept'))
  opened(file, { backUp: backups().beforeUpgrade })
  expect([formatOf(file), notesIn(file)]).toEqual([NOW + 2, ['The queen lied', 'The widow wept']])

  const [backup, ...others] = backups().list(file)
  expect([backup.occasion, others]).toEqual(['before an upgrade', []])
  expect(contentsOf(join(home(), 'Backups', backup.id))).toEqual(before)
})

const fail = () => {
  throw new Error('No good')
}

test.each([
  ['its second step', { migrations: [LATER[0], { to: NOW + 2, migrate: (db) => fail(LATER[1].migrate(db)) }] }],
  ['filling the index', { finish: fail }],
])('a migration that fails in %s leaves the last whole format, and goes on from there', (_, failing) => {
  const file = campaignWith(note('The widow lied'))
  expect(() => opened(file, { backUp() {}, ...failing })).toThrow('No good')
  expect([formatOf(file), notesIn(file)]).toEqual([NOW + 1, ['The abbot lied']])
  expect(found(opened(file, { backUp() {} }), 'queen')).toBe(1)
})

test('with no backup there is no migration', () => {
  const file = campaignWith(note('The widow lied'))
  const before = readFileSync(file)
  expect(() => opened(file, { backUp: fail })).toThrow('No good')
  expect(readFileSync(file).equals(before)).toBe(true)
})

test('a file that is only read is migrated in a copy, which takes no command', () => {
  const file = campaignWith(note('The widow lied'))
  const before = readFileSync(file)
  const campaign = opened(file, {})
  expect(found(campaign, 'queen')).toBe(1)
  expect(() => campaign.act(note('more'))).toThrow(/protected/)
  expect(readFileSync(file).equals(before)).toBe(true)
  expect(readdirSync(dirname(file))).toEqual(['Jhelum.cresset'])
})

test('a spare and a backup from before a migration still restore', async () => {
  const file = campaignWith(note('The widow lied'))
  const { host } = await hosting(file)
  await host.stop()
  opened(file, { backUp: host.backups.beforeUpgrade })
  const kept = host.backups.list(file)
  expect(kept.map(({ occasion }) => occasion).sort()).toEqual(['before an upgrade', 'the spare'])
  for (const { id } of kept) {
    const restored = newPath()
    await host.backups.restore(file, id, restored)
    expect(found(opened(restored, { backUp() {} }), 'queen')).toBe(1)
  }
})
