import {
  chmodSync,
  copyFileSync,
  existsSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import Sqlite from 'better-sqlite3'
import { describe, expect, test, vi } from 'vitest'
import { OpenCampaign } from '../../src/host/open-campaign'
import {
  answersIn,
  asLines,
  ASHA,
  campaignWith,
  contentsOf,
  cresset,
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
} from './support'

const posix = test.skipIf(process.platform === 'win32')
const troubleOn = (gm) => gm.shown.at(-1).app.trouble
const backupOf = (host, occasion) =>
  join(home(), 'Backups', host.backups.list(host.file).find((backup) => backup.occasion === occasion).id)

/** What the banner's "Save a copy" does. Gives the notes in the copy after one more. */
async function goOnInACopy(gm) {
  const { value: copy } = await gm.calls.saveCopy(null)
  expect(await gm.calls.openCampaign(copy)).toMatchObject({ ok: true })
  expect(await gm.act(note('onward'))).toMatchObject({ ok: true })
  expect(troubleOn(gm)).toBeNull()
  return notesIn(copy)
}

describe('a full disk', () => {
  test('refuses the command, leaves the screen as it was, and lets it through once there is room', async () => {
    const file = campaignWith(note('first'))
    const { host, gm } = await hosting(file)
    const before = host.campaign.view()
    const { db } = host.campaign.file
    db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`)
    const command = { ...ASHA, portrait: PORTRAIT.replaceAll('=', '') + 'A'.repeat(50_000) }
    expect(await gm.act(command, 'once')).toMatchObject({ error: { code: 'disk-full' } })
    expect(gm.shown.at(-1)).toMatchObject({ campaign: before, app: { trouble: { code: 'disk-full' } } })

    if (db.open) db.pragma('max_page_count = 1000000')
    expect(await gm.act(command, 'once')).toMatchObject({ ok: true })
    expect(troubleOn(gm)).toBeNull()
  })

  posix('that the system reports in mid-commit loses nothing acknowledged', async () => {
    const file = campaignWith()
    const notes = Array.from({ length: 20 }, (_, nth) => `${nth} ${'x'.repeat(19_000)}`)
    const through = ['sh', '-c', `ulimit -f ${statSync(file).size / 512 + 300}; exec "$@"`, 'sh']
    const { out, err, code } = await cresset(['run', file], asLines(...notes.map(note)), { through })
    const answers = answersIn(out)
    expect({ err, code }).toEqual({ err: '', code: 1 })
    expect(answers[0].ok).toBe(true)
    expect(answers.at(-1).error.message).toMatch(/nothing was changed.*save a copy/)
    expect(notesIn(file)).toEqual(notes.filter((_, nth) => answers[nth].ok))
    expect(inDatabase(file, (db) => db.pragma('integrity_check', { simple: true }))).toBe('ok')
  })
})

describe('a protected', () => {
  // Root may write anywhere, so there the child gives up that privilege.
  const through = process.getuid?.() === 0 ? ['setpriv', '--bounding-set', '-dac_override'] : []

  posix.each([
    ['file', (file) => file, 0o444],
    ['folder', dirname, 0o555],
  ])('%s can be read, refuses commands, and is left for a copy', async (_, part, mode) => {
    const file = campaignWith(note('first'))
    const before = readFileSync(file)
    chmodSync(part(file), mode)
    const gm = await dial((await serving([file], { through })).gmUrl)
    expect(await gm.act(note('refused'))).toMatchObject({ error: { code: 'read-only' } })
    expect(troubleOn(gm)).toMatchObject({ code: 'read-only' })
    expect(await goOnInACopy(gm)).toEqual(['first', 'onward'])
    expect(readFileSync(file).equals(before)).toBe(true)
    chmodSync(part(file), 0o755)
  })

  posix('file takes commands again once the protection is lifted', async () => {
    const file = campaignWith()
    const gm = await dial((await serving([file], { through })).gmUrl)
    chmodSync(file, 0o444)
    expect(await gm.act(note('refused'))).toMatchObject({ error: { code: 'read-only' } })
    chmodSync(file, 0o644)
    expect(await gm.act(note('saved'))).toMatchObject({ ok: true })
    expect(troubleOn(gm)).toBeNull()
    expect(notesIn(file)).toEqual(['saved'])
  })
})

describe('a file that is taken away', () => {
  posix.each([
    ['moved', (file) => renameSync(file, newPath())],
    ['deleted', (file) => rmSync(file)],
    ['deleted with its folder', (file) => rmSync(dirname(file), { recursive: true })],
  ])('(%s) takes no command, is kept as a backup, and is left for a copy', async (_, take) => {
    const file = campaignWith()
    const { host, gm } = await hosting(file)
    await gm.act(note('ours'))
    take(file)
    expect(await gm.act(note('refused'))).toMatchObject({ error: { code: 'moved' } })
    expect(troubleOn(gm)).toMatchObject({ file, code: 'moved' })
    expect(notesIn(backupOf(host, 'before the file was lost'))).toEqual(['ours'])
    expect(await goOnInACopy(gm)).toEqual(['ours', 'onward'])
    expect(existsSync(file)).toBe(false)
  })

  posix('is missed at once, and taken up again when it is put back', async () => {
    const [file, away] = [campaignWith(), newPath()]
    const { gm } = await hosting(file)
    renameSync(file, away)
    await soon(() => expect(troubleOn(gm)).toMatchObject({ code: 'moved' }))
    renameSync(away, file)
    await soon(() => expect(troubleOn(gm)).toBeNull())
    await gm.act(note('saved'))
    expect(notesIn(file)).toEqual(['saved'])
  })

  posix('in the very middle of a command is not called saved', () => {
    const file = campaignWith()
    const campaign = OpenCampaign.open(file)
    const work = () => {
      campaign.file.journal.keepImage('id', PORTRAIT)
      rmSync(file)
    }
    expect(() => campaign.file.transact(work)).toThrow(/moved or deleted/)
    campaign.file.close()
  })
})

describe.each([
  ['by rename', (from, file) => renameSync(from, file)],
  ['in place', (from, file) => writeFileSync(file, readFileSync(from))],
])('a file replaced %s', (how, replace) => {
  const where = how === 'in place' ? test : posix
  const copyOf = (file, ...commands) => {
    const copy = newPath()
    copyFileSync(file, copy)
    playElsewhere(copy, ...commands)
    return copy
  }

  where('with a version that parted from ours is taken in, after ours is kept whole', async () => {
    const file = campaignWith(note('shared'))
    // As many commits on each side: SQLite's own change counter cannot tell the two apart.
    const theirs = copyOf(file, ...['a', 'b', 'c', 'd'].map(note))
    const { host, gm } = await hosting(file)
    for (const command of [{ ...ASHA, portrait: PORTRAIT }, note('ours'), note('undone'), { type: 'undo' }])
      await gm.act(command)
    const [ours, bytes] = [contentsOf(file), readFileSync(theirs)]
    replace(theirs, file)

    expect(await gm.act(note('refused'))).toMatchObject({ error: { code: 'replaced' } })
    expect(readFileSync(file).equals(bytes)).toBe(true)
    expect(troubleOn(gm).message).toContain('What you had is kept')
    expect(gm.shown.at(-1).campaign.sorcerers).toEqual([])
    expect(contentsOf(backupOf(host, 'before the file was replaced'))).toEqual(ours)
    await gm.act(note('onward'))
    expect(notesIn(file)).toEqual(['shared', 'a', 'b', 'c', 'd', 'onward'])
    expect(troubleOn(gm)).toMatchObject({ code: 'replaced' })
  })

  where('with a later version of ours appears by itself, with no alarm', async () => {
    const file = campaignWith()
    const { gm } = await hosting(file)
    await gm.act(note('ours'))
    replace(copyOf(file, ASHA), file)
    await soon(() => expect(gm.shown.at(-1).campaign.sorcerers).toHaveLength(1))
    await gm.act(note('onward'))
    expect(troubleOn(gm)).toBeNull()
    expect(notesIn(file)).toEqual(['ours', 'onward'])
  })

  where('with garbage is left alone, while ours stays on screen and can be saved as a copy', async () => {
    const [file, garbage] = [campaignWith(), newPath()]
    const { gm } = await hosting(file)
    await gm.act(ASHA)
    await gm.act(note('ours'))
    writeFileSync(garbage, 'half a download')
    replace(garbage, file)
    await soon(() => expect(troubleOn(gm)?.message).toContain('Save a copy of what you had'))
    expect(gm.shown.at(-1).campaign.sorcerers).toHaveLength(1)
    expect(await gm.act(note('refused'))).toMatchObject({ ok: false })
    expect(await goOnInACopy(gm)).toEqual(['ours', 'onward'])
    expect(readFileSync(file, 'utf8')).toBe('half a download')
  })

  where('after another Cresset has played in it keeps the work of both', async () => {
    const file = campaignWith()
    const older = copyOf(file)
    const { host, gm } = await hosting(file)
    playElsewhere(file, note('theirs'))
    await gm.act(note('ours'))
    if (how === 'in place') await soon(() => backupOf(host, 'during play'))
    replace(older, file)
    await soon(() => expect(notesIn(backupOf(host, 'before the file was replaced'))).toEqual(['theirs', 'ours']))
  })

  where('just before closing is still kept', async () => {
    const file = campaignWith()
    const older = copyOf(file)
    const { host, gm } = await hosting(file)
    await gm.act(note('ours'))
    replace(older, file)
    await host.stop()
    expect(host.trouble).toMatchObject({ code: 'replaced' })
    host.open(file)
    expect(notesIn(backupOf(host, 'before the file was replaced'))).toEqual(['ours'])
  })
})

posix('with nowhere to keep a backup, our version is held on screen and not given up', async () => {
  writeFileSync(join(home(), 'Backups'), '')
  const file = campaignWith(note('ours'))
  const { gm } = await hosting(file)
  renameSync(campaignWith(note('theirs')), file)
  expect(await gm.act(note('refused'))).toMatchObject({ error: { code: 'replaced' } })
  expect(notesIn((await gm.calls.saveCopy(null)).value)).toEqual(['ours'])
  expect(notesIn(file)).toEqual(['theirs'])
})

test('a file that is merely touched raises nothing', async () => {
  const file = campaignWith()
  const { gm } = await hosting(file)
  utimesSync(file, 1, 1)
  expect(await gm.act(note('saved'))).toMatchObject({ ok: true })
  expect(troubleOn(gm)).toBeNull()
})

describe('a second Cresset on the file', () => {
  test('appears on both screens by itself', async () => {
    const file = campaignWith()
    const { host, gm } = await hosting(file)
    const players = joinAs(host, 'player')
    await cresset(['run', file], asLines(ASHA))
    await soon(() => expect(gm.shown.at(-1).campaign.sorcerers).toHaveLength(1))
    expect(players.shown.at(-1).sorcerers).toHaveLength(1)
    expect(troubleOn(gm)).toBeNull()
  })

  test('is not polled for', async () => {
    const { host } = await hosting(campaignWith())
    await pause(200)
    const looks = vi.spyOn(host.campaign, 'refresh')
    await pause(1_500)
    expect(looks).not.toHaveBeenCalled()
    playElsewhere(host.file!, note('theirs'))
    await soon(() => expect(looks).toHaveBeenCalled())
  })

  test('is not undone unseen', async () => {
    const file = campaignWith(note('ours'))
    const { gm } = await hosting(file)
    playElsewhere(file, note('theirs'))
    expect(await gm.act({ type: 'undo' })).toMatchObject({ error: { code: 'changed' } })
    expect(notesIn(file)).toEqual(['ours', 'theirs'])
  })

  test('playing at the same moment overwrites nothing', async () => {
    const file = campaignWith()
    const minutes = () =>
      inDatabase(file, (db) => db.prepare("SELECT value ->> 'minute' FROM entities WHERE kind = 'clock'").pluck().get())
    const before = minutes()
    const input = asLines(...Array(100).fill({ type: 'clock.advance', minutes: 1 }))
    const runs = await Promise.all([1, 2, 3].map(() => cresset(['run', file], input)))
    expect(runs.flatMap(({ out }) => answersIn(out)).filter(({ ok }) => !ok)).toEqual([])
    expect(minutes() - before).toBe(300)
  })

  test('that holds the file gets a refusal, which passes', async () => {
    const file = campaignWith()
    const { host, gm } = await hosting(file)
    host.campaign.file.db.pragma('busy_timeout = 10')
    const other = new Sqlite(file).exec('BEGIN IMMEDIATE')
    expect(await gm.act(note('refused'))).toMatchObject({ error: { code: 'busy' } })
    other.close()
    expect(await gm.act(note('saved'))).toMatchObject({ ok: true })
    expect(troubleOn(gm)).toBeNull()
  })
})
