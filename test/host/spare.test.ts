import { copyFileSync, existsSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import Sqlite from 'better-sqlite3'
import { describe, expect, onTestFinished, test } from 'vitest'
import { Backups } from '../../src/host/backups/backups'
import {
  asLines,
  ASHA,
  campaignWith,
  contentsOf,
  cresset,
  datedBackups,
  dial,
  home,
  hosting,
  inDatabase,
  joinAs,
  newPath,
  note,
  notesIn,
  playElsewhere,
  PORTRAIT,
  serving,
  soon,
  start,
} from './support'
import { backupOf, spareOf, troubleOn } from './trouble'

const THIRTY = Array.from({ length: 30 }, (_, nth) => `Note ${nth}`)
const spareAt = (file) => spareOf({ backups: new Backups(join(home(), 'Backups')) }, file)
const overwrite = (file, from, to, byte) => writeFileSync(file, readFileSync(file).fill(byte, from, to))

/** Each plays thirty notes into a new campaign, and is left running. */
const PLAYERS = {
  async 'the app'(file) {
    const app = await serving([file])
    const gm = await dial(app.gmUrl)
    for (const text of THIRTY) await gm.act(note(text))
    return app
  },
  async 'cresset run'(file) {
    const run = start(['run', file])
    run.child.stdin.write(asLines(...THIRTY.map(note)))
    return run
  },
}

describe.each(Object.keys(PLAYERS))('after %s is killed on the first evening', (way) => {
  test.each([
    ['deleted', 'not-found', (file) => rmSync(file)],
    ['cut short', 'damaged', (file) => truncateSync(file, 5_000)],
    ['zeroed at its start', 'damaged', (file) => overwrite(file, 0, 512, 0)],
  ])('a file that is %s is offered back whole', async (_, code, harm) => {
    const file = newPath()
    const { child, exited } = await PLAYERS[way](file)
    await soon(() => expect(notesIn(spareAt(file))).toEqual(THIRTY))
    child.kill('SIGKILL')
    await exited
    const before = contentsOf(file)
    harm(file)

    const { calls } = await dial((await serving([file])).gmUrl)
    const { trouble } = (await calls.screen()).value.app
    expect(trouble).toMatchObject({ code, spare: { entries: before[1].length } })
    expect(await calls.restoreBackup(trouble.spare.id)).toMatchObject({ ok: true })
    const { app } = (await calls.screen()).value
    expect([app.trouble, app.file === file]).toEqual([null, code === 'not-found'])
    expect(contentsOf(app.file)).toEqual(before)
  })
})

test('the spare takes every kind of write, and another Cresset’s too', async () => {
  const file = campaignWith()
  const { host, gm } = await hosting(file)
  const inStep = () => soon(() => expect(contentsOf(spareOf(host))).toEqual(contentsOf(file)))
  for (const command of [{ ...ASHA, portrait: PORTRAIT }, note('undone'), { type: 'undo' }]) await gm.act(command)
  await inStep()
  playElsewhere(file, note('theirs'))
  await inStep()
})

test.each([
  ['deleted', (spare) => rmSync(spare)],
  ['garbled', (spare) => writeFileSync(spare, 'rot '.repeat(5_000))],
])('a spare that is %s is made again', async (_, harm) => {
  const { host, gm } = await hosting(campaignWith(note('first')))
  harm(spareOf(host))
  await gm.act(note('second'))
  await host.backups.settled()
  expect([notesIn(spareOf(host)), host.trouble]).toEqual([['first', 'second'], null])
})

test('cresset run on an older version keeps the spare as a backup, and says so', async () => {
  const [file, older] = [campaignWith(), newPath()]
  copyFileSync(file, older)
  await cresset(['run', file], asLines(note('last night')))
  copyFileSync(older, file)
  expect(await cresset(['run', file], asLines(note('tonight')))).toMatchObject({
    code: 0,
    err: expect.stringContaining('kept under Backups'),
  })
  const backups = new Backups(join(home(), 'Backups'))
  expect(notesIn(backupOf({ backups, file }, 'before the file was replaced'))).toEqual(['last night'])
  expect(notesIn(spareAt(file))).toEqual(['tonight'])
})

test('before a backup is restored, the GM can be told what it lacks', async () => {
  const file = campaignWith(note('kept'), note('undone later'))
  const { host, gm } = await hosting(file)
  const [{ id }] = datedBackups(host.backups, file)
  for (const command of [{ type: 'undo' }, note('in its place'), { type: 'session.start' }, note('later')])
    await gm.act(command)
  const loss = { ok: true, value: { actions: 4, entries: 3, session: 1 } }
  expect(await gm.calls.lossIfRestored(id)).toEqual(loss)
  expect((await gm.calls.lossIfRestored(host.backups.wayOut(file).spare!.id)).value).toMatchObject({ actions: 0 })

  await host.stop()
  overwrite(file, 0, 512, 0)
  await gm.calls.openCampaign(file)
  expect(await gm.calls.lossIfRestored(id)).toEqual(loss)
})

test('damage deep in the journal is found unasked, and its banner ends with the restore', async () => {
  const notes = Array.from({ length: 400 }, (_, nth) => `${nth} ${'ember '.repeat(100)}.`)
  const file = campaignWith(...notes.map(note))
  const { host, gm } = await hosting(file)
  await host.stop()
  const leaves = "SELECT pageno FROM dbstat WHERE name = 'journal' AND pagetype = 'leaf' ORDER BY path LIMIT 1 OFFSET 9"
  const page = inDatabase(file, (db) => db.prepare(leaves).pluck().get())
  overwrite(file, (page - 1) * 4096, page * 4096, 0xff)

  expect(await gm.calls.openCampaign(file)).toMatchObject({ ok: true })
  await soon(() => expect(troubleOn(gm)).toMatchObject({ code: 'damaged' }))
  const { entries } = troubleOn(gm).spare
  await gm.act(note('played on'))
  await soon(() => expect(troubleOn(gm).spare.entries).toBe(entries + 1))
  await gm.calls.restoreBackup(troubleOn(gm).spare.id)
  await host.backups.settled()
  expect(troubleOn(gm)).toBeNull()
  expect(notesIn(host.file!)).toEqual([...notes, 'played on'])
})

test.each(['BEGIN EXCLUSIVE', 'BEGIN IMMEDIATE', 'BEGIN; SELECT count(*) FROM journal'])(
  'another process’s lock (%s) is waited for once, leaves both screens up, and is seen to pass',
  async (lock) => {
    const file = campaignWith(ASHA)
    const { gmUrl, playerUrl } = await serving([file])
    const [gm, players] = [await dial(gmUrl), await dial(playerUrl)]
    const [{ campaign }, view] = [(await gm.calls.screen()).value, await players.calls.view()]
    const other = new Sqlite(file).exec(lock)
    onTestFinished(() => other.close())

    for (const text of ['once', 'twice']) expect(await gm.act(note(text))).toMatchObject({ error: { code: 'busy' } })
    expect((await gm.calls.screen()).value).toMatchObject({ campaign, app: { trouble: { code: 'busy' } } })
    expect(await players.calls.view()).toEqual(view)
    other.close()
    await soon(() => expect(troubleOn(gm)).toBeNull())
    await gm.act(note('saved'))
    expect(notesIn(file)).toEqual(['saved'])
  },
)

test('a lock that comes right after something is hidden does not leave it on the display', async () => {
  const { host, gm } = await hosting(campaignWith(ASHA))
  expect(JSON.stringify(host.playerView())).toContain(ASHA.name)
  await gm.act({ type: 'character.edit', character: ASHA.id, hidden: true })
  const other = new Sqlite(host.file!).exec('BEGIN EXCLUSIVE')
  onTestFinished(() => other.close())
  expect(JSON.stringify(await joinAs(host, 'player').calls.view())).not.toContain(ASHA.name)
})

test('a lock is waited for less than a second, and then not at all', async () => {
  const { host, gm } = await hosting(campaignWith())
  const patience = () => host.campaign.file.db.pragma('busy_timeout', { simple: true })
  const usual = patience()
  const other = new Sqlite(host.file!).exec('BEGIN EXCLUSIVE')
  expect(await gm.calls.ask({ type: 'journal' })).toMatchObject({ error: { code: 'busy' } })
  expect([usual < 1_000, patience(), troubleOn(gm).code]).toEqual([true, 0, 'busy'])
  other.close()
  await soon(() => expect(patience()).toBe(usual))
})

test('commits are set to outlast a power cut', async () => {
  const { db } = (await hosting(campaignWith())).host.campaign.file
  const EXTRA = 3
  const settings = ['journal_mode', 'synchronous', 'fullfsync'].map((name) => db.pragma(name, { simple: true }))
  expect(settings).toEqual(['delete', EXTRA, 1])
})

test('a new campaign is made though its rename is refused at first, as under a sync client on Windows', async () => {
  const [file, refusing] = [newPath(), join(home(), 'refusing.mjs')]
  writeFileSync(
    refusing,
    `import fs from 'node:fs'
     import { syncBuiltinESMExports } from 'node:module'
     const [{ renameSync }, codes] = [fs, ['EPERM', 'EBUSY', 'EACCES']]
     fs.renameSync = (...paths) => {
       if (codes.length === 0) return renameSync(...paths)
       console.error(codes[0])
       throw Object.assign(new Error('Held'), { code: codes.shift() })
     }
     syncBuiltinESMExports()`,
  )
  const env = { ...process.env, NODE_OPTIONS: `--import=${pathToFileURL(refusing)}` }
  expect(await cresset(['run', file], asLines(note('made')), { env })).toMatchObject({
    code: 0,
    err: 'EPERM\nEBUSY\nEACCES\n',
  })
  expect(notesIn(file)).toEqual(['made'])
})

describe('recent campaigns', () => {
  const recentOf = (host) => host.screen().app.recent.map(({ file }) => file)

  test('are the last ten, and no demo', async () => {
    const files = Array.from({ length: 11 }, () => campaignWith())
    const { host, gm } = await hosting()
    for (const file of files) host.open(file)
    await gm.calls.newCampaign('', host.screen().app.games[0].id)
    await gm.act(note('in the demo'))
    expect(recentOf((await hosting()).host)).toEqual(files.slice(1).reverse())
  })

  test('keep one that is gone until the GM has turned its spare down', async () => {
    const file = campaignWith(note('first'))
    await (await hosting(file)).host.stop()
    rmSync(file)
    const { host, gm } = await hosting()
    expect(recentOf(host)).toEqual([file])
    await gm.calls.openCampaign(file)
    expect(troubleOn(gm).spare).not.toBeNull()
    await gm.calls.dismissTrouble()
    expect([recentOf(host), existsSync(file)]).toEqual([[], false])
  })
})

test('a portrait is freed on closing once nothing, not even an undo step, leads to it', async () => {
  const likeness = (text) => `data:image/png;base64,${Buffer.from(text).toString('base64')}`
  const portrait = (text) => ({ type: 'sorcerer.edit', sorcerer: 'asha', portrait: likeness(text) })
  const imagesIn = (path) => inDatabase(path, (db) => db.prepare('SELECT data FROM blobs ORDER BY rowid').pluck().all())
  const file = campaignWith({ ...ASHA, portrait: likeness('replaced') })
  const { host } = await hosting(file)
  const gm = joinAs(host)
  const undo = { type: 'undo' }
  for (const command of [portrait('dropped'), undo, portrait('worn'), portrait('to redo'), undo]) await gm.act(command)
  await host.stop()
  for (const path of [file, spareOf(host, file)])
    expect(imagesIn(path)).toEqual(['replaced', 'worn', 'to redo'].map(likeness))
})
