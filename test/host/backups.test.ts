import {
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import {
  ASHA,
  campaignWith,
  contentsOf,
  datedBackups,
  home,
  hosting,
  inDatabase,
  newPath,
  note,
  notesIn,
  playElsewhere,
  PORTRAIT,
  soon,
} from './support'
import { spareOf } from './trouble'

const occasions = (host, file = host.file) => datedBackups(host.backups, file).map(({ occasion }) => occasion)
const pathOf = ({ id }) => join(home(), 'Backups', id)
const longNotes = (count) => Array.from({ length: count }, (_, nth) => note(`${nth} ${'ember '.repeat(3_000)}`))

/** Spoils a page that opening the campaign does not read. */
function spoil(file) {
  const page = inDatabase(file, (db) =>
    db.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'blobs'").pluck().get(),
  )
  writeFileSync(file, readFileSync(file).fill(0xff, (page - 1) * 4096, page * 4096))
}

test('a backup is made on opening, at the end of a session and on closing, away from the campaign', async () => {
  const file = campaignWith(ASHA)
  const { host, gm } = await hosting(file)
  await gm.act({ type: 'session.start' })
  await host.backups.settled()
  await gm.act(note('after'))
  await host.stop()
  expect(occasions(host, file)).toEqual(['on closing', 'end of session 1', 'on opening'])
  expect(readdirSync(dirname(file))).toEqual(['Jhelum.cresset'])
})

test('a restored backup is the whole campaign, in a new file, with its undo and its search', async () => {
  const file = campaignWith({ ...ASHA, portrait: PORTRAIT }, note('The widow lied'))
  const { host, gm } = await hosting(file)
  await gm.act({ type: 'session.start' })
  await host.backups.settled()
  const [then, view] = [contentsOf(file), host.campaign.view()]
  await gm.act({ type: 'sorcerer.remove', sorcerer: 'asha' })
  const later = contentsOf(file)

  expect(await gm.calls.restoreBackup(datedBackups(host.backups, file)[0].id)).toMatchObject({ ok: true })
  expect(host.file).toBe(join(dirname(file), 'Jhelum restored.cresset'))
  expect(contentsOf(host.file!)).toEqual(then)
  expect(host.campaign.view()).toEqual(view)
  expect(host.campaign.ask({ type: 'journal', text: 'widow' })).toHaveLength(1)
  expect(await gm.act({ type: 'undo' })).toMatchObject({ ok: true })
  expect(contentsOf(file)).toEqual(later)
})

test('a file unchanged since its last backup is not copied again', async () => {
  const file = campaignWith(ASHA)
  const { host } = await hosting(file)
  const first = datedBackups(host.backups, file)
  host.closeCampaign()
  host.open(file)
  await host.stop()
  expect(first).toHaveLength(1)
  expect(datedBackups(host.backups, file)).toEqual(first)
})

test('many openings push out older openings, and no end of a session', async () => {
  const file = campaignWith()
  const { host, gm } = await hosting(file)
  await gm.act({ type: 'session.start' })
  for (let nth = 1; nth <= 12; nth++) {
    await host.stop()
    playElsewhere(file, note(`opening ${nth}`))
    host.open(file)
  }
  await host.backups.settled()
  expect(occasions(host)).toEqual([...Array(10).fill('on opening'), 'end of session 1'])
  expect(notesIn(pathOf(datedBackups(host.backups, file)[0]))).toHaveLength(12)
})

test('the last twenty sessions are kept, even when the machine’s clock goes backward', async () => {
  const { host, gm } = await hosting(campaignWith())
  const now = vi.spyOn(Date, 'now')
  onTestFinished(() => now.mockRestore())
  for (let nth = 1; nth <= 22; nth++) {
    now.mockReturnValue(1e12 - nth * 1e6)
    await gm.act({ type: 'session.start' })
    await host.backups.settled()
  }
  expect(occasions(host)).toEqual([
    ...Array.from({ length: 20 }, (_, nth) => `end of session ${22 - nth}`),
    'on opening',
  ])
})

test('a session that ends while the opening backup is being made still has its backup', async () => {
  const { host } = await hosting()
  host.open(campaignWith())
  host.act({ type: 'session.start' }, 'key', false)
  await host.backups.settled()
  expect(occasions(host)).toEqual(['end of session 1'])
})

test('a damaged file is never kept as a backup, and the GM is told', async () => {
  const file = campaignWith(ASHA)
  const { host, gm } = await hosting(file)
  await host.stop()
  const good = datedBackups(host.backups, file)
  playElsewhere(file, note('later'))
  spoil(file)
  host.open(file)
  await soon(() => expect(gm.shown.at(-1).app.trouble).toMatchObject({ file, code: 'damaged' }))
  expect(datedBackups(host.backups, file)).toEqual(good)
  await host.backups.settled()
  expect(readdirSync(dirname(pathOf(good[0]))).sort()).toEqual([basename(good[0].id), 'campaign.json', 'spare.cresset'])
  expect(notesIn(spareOf(host, file))).toEqual([])
})

test('a campaign too damaged to open offers its backups', async () => {
  const file = campaignWith(note('kept'))
  const { host, gm } = await hosting(file)
  await host.stop()
  truncateSync(file, 0)
  expect(await gm.calls.openCampaign(file)).toMatchObject({ error: { code: 'damaged' } })
  await gm.calls.restoreBackup((await gm.calls.backups()).value[0].id)
  expect(notesIn(host.file!)).toEqual(['kept'])
  expect(host.trouble).toBeNull()
  expect(readFileSync(file)).toHaveLength(0)
})

test('a backup that has rotted, or is none of this campaign’s, is refused and leaves no file', async () => {
  const file = campaignWith()
  const { host, gm } = await hosting(file)
  const [backup] = datedBackups(host.backups, file)
  spoil(pathOf(backup))
  expect(await gm.calls.restoreBackup(backup.id)).toMatchObject({ error: { code: 'damaged' } })
  expect(await gm.calls.restoreBackup('../preferences.json')).toMatchObject({ error: { code: 'not-found' } })
  expect(readdirSync(dirname(file))).toEqual(['Jhelum.cresset'])
})

test('closing or switching campaigns in mid-copy finishes each copy', async () => {
  const files = [campaignWith(...longNotes(60)), campaignWith(...longNotes(61))]
  const { host } = await hosting()
  host.open(files[0])
  for (let turns = 0; turns < 3; turns++) await new Promise(setImmediate)
  host.open(files[1])
  await host.stop()
  expect(host.trouble).toBeNull()
  for (const file of files) expect(contentsOf(pathOf(datedBackups(host.backups, file)[0]))).toEqual(contentsOf(file))
})

test('a backup that fails is told, and play goes on', async () => {
  writeFileSync(join(home(), 'Backups'), 'a file where the folder should be')
  const file = campaignWith()
  const { host, gm } = await hosting(file)
  await soon(() => expect(gm.shown.at(-1).app.trouble).toMatchObject({ code: 'backup-failed' }))
  expect(await gm.act(note('still saved'))).toMatchObject({ ok: true })
  expect(host.trouble).not.toBeNull()
  await gm.calls.dismissTrouble()
  expect(gm.shown.at(-1).app.trouble).toBeNull()
  expect(notesIn(file)).toEqual(['still saved'])
})

test('a renamed campaign finds its backups, and another campaign does not', async () => {
  const file = campaignWith()
  const { host } = await hosting(file)
  await host.stop()
  const renamed = newPath('Indus')
  renameSync(file, renamed)
  expect(occasions(host, renamed)).toEqual(['on opening, as Jhelum'])
  expect(occasions(host, campaignWith())).toEqual([])
})

test('a file replaced by an older version while Cresset was closed is noticed on opening', async () => {
  const file = campaignWith()
  const older = newPath()
  copyFileSync(file, older)
  const { host, gm } = await hosting(file)
  await gm.act(note('last night'))
  await host.stop()
  copyFileSync(older, file)
  host.open(file)
  expect(host.trouble).toMatchObject({ code: 'replaced' })
  const kept = datedBackups(host.backups, file).find(({ occasion }) => occasion === 'before the file was replaced')
  expect(notesIn(pathOf(kept))).toEqual(['last night'])
})

test('a half-made copy left by a crash is cleared away', async () => {
  const { host, gm } = await hosting(campaignWith())
  const shelf = dirname(pathOf(datedBackups(host.backups, host.file!)[0]))
  const [old, fresh] = ['00', '01'].map((id) => `.cresset-${process.pid}-${id}.tmp`)
  for (const name of [old, fresh]) writeFileSync(join(shelf, name), '')
  utimesSync(join(shelf, old), 0, 0)
  await gm.act({ type: 'session.start' })
  await host.backups.settled()
  expect(readdirSync(shelf).filter((name) => name.endsWith('.tmp'))).toEqual([fresh])
})

test('a copy saved during play is sound, and holds all that came before it', async () => {
  const file = campaignWith(...longNotes(60))
  const { gm } = await hosting(file)
  let copy
  void gm.calls.saveCopy(null).then((answer) => (copy = answer))
  for (let nth = 0; !copy; nth++) {
    await gm.act(note(`meanwhile ${nth}`))
    await new Promise(setImmediate)
  }
  expect(copy).toEqual({ ok: true, value: join(dirname(file), 'Jhelum copy.cresset') })
  expect(inDatabase(copy.value, (db) => db.pragma('integrity_check', { simple: true }))).toBe('ok')
  const copied = notesIn(copy.value)
  expect(copied.length).toBeGreaterThan(60)
  expect(copied).toEqual(notesIn(file).slice(0, copied.length))
})

test('a copy into a missing folder is refused', async () => {
  const { gm } = await hosting(campaignWith())
  expect(await gm.calls.saveCopy('nowhere/copy.cresset')).toMatchObject({ error: { code: 'not-found' } })
})

test('a save dialog’s “Replace” destroys no campaign', async () => {
  let picked = campaignWith(note('precious'))
  const desktop = { pickNewFile: async () => picked, monitors: () => null }
  const { gm } = await hosting(campaignWith(), desktop)
  const before = readFileSync(picked)
  const taken = { error: { code: 'taken' } }
  expect(await gm.calls.newCampaign('Other', null)).toMatchObject(taken)
  expect(await gm.calls.saveCopy(null)).toMatchObject(taken)
  expect(await gm.calls.saveFile('log.md', 'text', false)).toMatchObject(taken)
  renameSync(picked, (picked = `${picked}.md`))
  expect(await gm.calls.saveFile('log.md', 'text', false)).toMatchObject(taken)
  expect(readFileSync(picked).equals(before)).toBe(true)

  rmSync(picked)
  writeFileSync(picked, 'an old log')
  expect(await gm.calls.saveFile('log.md', 'text', false)).toEqual({ ok: true, value: picked })
  expect(readFileSync(picked, 'utf8')).toBe('text')
  await gm.calls.saveFile('log.md', { format: 'markdown' }, false)
  expect(readFileSync(picked, 'utf8')).toContain('# Session 1')
})
