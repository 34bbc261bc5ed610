import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { asLines, ASHA, campaignWith, cresset, home, hosting, inDatabase, newPath, note } from './support'

const changed = (change) => () => {
  const file = campaignWith(ASHA, note('a note'))
  change(file)
  return file
}
const cutTo = (length) => changed((file) => truncateSync(file, length(statSync(file).size)))
const after = (sql) => changed((file) => inDatabase(file, (db) => db.exec(sql)))

function foreign(mode, leaveLog = false) {
  const [source, file] = [newPath(), newPath()]
  inDatabase(source, (db) => {
    db.exec(`PRAGMA journal_mode = ${mode}; CREATE TABLE recipes (name); INSERT INTO recipes VALUES ('dal')`)
    if (leaveLog) for (const ending of ['', '-wal']) copyFileSync(source + ending, file + ending)
  })
  return leaveLog ? file : source
}

const folderOf = (file) =>
  readdirSync(dirname(file)).map((name) => [name, readFileSync(join(dirname(file), name), 'hex')])

test.each([
  ['cut to nothing', 'damaged', cutTo(() => 0)],
  ['cut within its header', 'damaged', cutTo(() => 50)],
  ['cut in half', 'damaged', cutTo((size) => size / 2)],
  ['short by a page', 'damaged', cutTo((size) => size - 4096)],
  ['short by a byte', 'damaged', cutTo((size) => size - 1)],
  ['with a garbled entity', 'damaged', after("UPDATE entities SET value = '{' WHERE kind = 'clock'")],
  ['with a table missing', 'damaged', after('DROP TABLE entities')],
  ['of text', 'not-a-campaign', changed((file) => writeFileSync(file, 'Dear diary'))],
  ['of another program', 'not-a-campaign', () => foreign('DELETE')],
  ['of another program, in WAL mode', 'not-a-campaign', () => foreign('WAL')],
  ['of another program, with its log beside it', 'not-a-campaign', () => foreign('WAL', true)],
  ['of a newer release', 'newer-format', after('PRAGMA user_version = 999')],
  ['of a newer release, in WAL mode', 'newer-format', after('PRAGMA user_version = 999; PRAGMA journal_mode = WAL')],
  [
    'with a game that this release lacks',
    'newer-format',
    after("UPDATE entities SET value = json_set(value, '$.system', 'unheard-of') WHERE kind = 'characters'"),
  ],
  [
    'with a sorcerer who has no sheet',
    'damaged',
    after("UPDATE entities SET value = json_remove(value, '$.sheet') WHERE kind = 'characters'"),
  ],
])('a file %s is refused untouched', async (_, code, make) => {
  const [file, inPlay] = [make(), campaignWith()]
  const before = folderOf(file)
  const { host, gm } = await hosting(inPlay)
  const { error } = await gm.calls.openCampaign(file)
  expect(error).toEqual({ code, message: expect.stringContaining(file) })
  expect(gm.shown.at(-1).app).toMatchObject({ file: inPlay, trouble: { file, ...error } })
  expect(await cresset(['run', file], asLines(note('more')))).toEqual({ code: 1, out: '', err: `${error.message}\n` })
  await host.stop()
  expect(folderOf(file)).toEqual(before)
})

test('a folder, a missing file and a name that is no text are refused', async () => {
  const { gm } = await hosting()
  const folder = newPath()
  mkdirSync(folder)
  expect(await gm.calls.openCampaign(folder)).toMatchObject({ error: { code: 'not-a-campaign' } })
  expect(await gm.calls.openCampaign(newPath())).toMatchObject({ error: { code: 'not-found' } })
  expect(await gm.calls.openCampaign(7)).toMatchObject({ error: { code: 'invalid' } })
})

test('a campaign that lacks a house rule plays by its default', async () => {
  const file = after(`INSERT INTO entities VALUES ('houseRules', 'secret-fire', '{"cantripTarget":8}')`)()
  const { host } = await hosting(file)
  expect(host.campaign.world.campaign.houseRules['secret-fire']).toMatchObject({ cantripTarget: 8, naturals: true })
  expect(host.screen().campaign.sorcerers).toHaveLength(1)
})

test('a campaign whose state cannot be shown says so, in place of a blank screen', async () => {
  const file = after("UPDATE journal SET entry = json_remove(entry, '$.fact.text')")()
  const { gm } = await hosting(file)
  expect((await gm.calls.screen()).value).toMatchObject({ campaign: null, app: { trouble: { file } } })
})

test.each(['{', '{"recent":5,"looks":null,"share":{"token":""}}'])(
  'preferences of %s go back to defaults',
  async (text) => {
    writeFileSync(join(home(), 'preferences.json'), text)
    const { host, gm } = await hosting()
    expect(host.screen().app).toMatchObject({ recent: [], looks: { theme: 'system' } })
    host.open(campaignWith())
    await gm.calls.share('start')
    expect(host.sharing.urls![0]).toMatch(/\/player\/[\w-]{22}\/$/)
  },
)
