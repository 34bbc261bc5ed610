import { spawnSync } from 'node:child_process'
import { copyFileSync, existsSync, linkSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { OpenCampaign } from '../../src/host/campaign/open-campaign'
import { asLines, campaignWith, contentsOf, cresset, hosting, newPath, note, notesIn, playElsewhere } from './support'
import { backupOf } from './trouble'

const PAGE = 4096
const notes = (count, text) => Array.from({ length: count }, (_, nth) => `${text} ${nth}`)
const bytesBeside = (file) => readdirSync(dirname(file)).map((name) => readFileSync(join(dirname(file), name), 'hex'))

async function played(...texts) {
  const file = campaignWith()
  await cresset(['run', file], asLines(...texts.map(note)))
  return file
}

/** A process dies with a commit partly written to the file. */
function killInMidCommit(file) {
  const program = `const db = new (require('better-sqlite3'))(process.argv[1])
    db.exec("PRAGMA cache_size = 1; BEGIN")
    db.exec("DELETE FROM journal; INSERT INTO blobs VALUES ('large', hex(zeroblob(200000)))")
    process.kill(process.pid, 'SIGKILL')`
  spawnSync(process.execPath, ['-e', program, file])
  expect(existsSync(`${file}-journal`)).toBe(true)
}

/** The file before and after one real commit, and the journal that the commit deleted. */
function commitOf(file, command) {
  const [before, kept] = [readFileSync(file), newPath()]
  const campaign = OpenCampaign.open(file)
  campaign.file.db.transaction(() => {
    campaign.act(command)
    linkSync(`${file}-journal`, kept)
  })()
  campaign.file.close()
  return { before, after: readFileSync(file), journal: readFileSync(kept) }
}

describe.each([
  ['one note', ['theirs'], false],
  ['60 notes', notes(60, 'theirs'), false],
  ['60 long notes', notes(60, 'ember '.repeat(500)), false],
  ['as many notes as ours, from an earlier start', ['theirs'], true],
])('a crash’s journal, and a synced copy with %s in the file’s place', (_, theirs, isEarlier) => {
  test('leaves both versions whole, and show and export change no file', async () => {
    const [file, copy] = [await played('shared'), newPath()]
    if (isEarlier) copyFileSync(file, copy)
    await cresset(['run', file], asLines(note('ours')))
    if (!isEarlier) copyFileSync(file, copy)
    playElsewhere(copy, ...theirs.map(note))
    const synced = contentsOf(copy)
    writeFileSync(`${file}-journal`, commitOf(file, note('in flight')).journal)
    renameSync(copy, file)

    const before = bytesBeside(file)
    expect((await cresset(['show', file])).code).toBe(0)
    expect((await cresset(['export', file])).out).toContain(theirs.at(-1))
    expect(bytesBeside(file)).toEqual(before)

    const { host } = await hosting(file)
    expect(contentsOf(file)).toEqual(synced)
    // One note on top of ours is just what our own commit would have left, and lacks nothing.
    if (theirs.length === 1 && !isEarlier) return expect(host.trouble).toBeNull()
    expect(host.trouble).toMatchObject({ code: 'replaced' })
    expect(notesIn(backupOf(host, 'before the file was replaced'))).toEqual(['shared', 'ours'])
  })
})

test('a killed process’s journal is not rolled into a synced copy', async () => {
  const [file, copy] = [await played('ours'), newPath()]
  copyFileSync(file, copy)
  playElsewhere(copy, ...notes(60, 'theirs').map(note))
  killInMidCommit(file)
  copyFileSync(copy, file)
  expect(await cresset(['run', file])).toMatchObject({ code: 0, err: expect.stringContaining('kept under Backups') })
  expect(contentsOf(file)).toEqual(contentsOf(copy))
})

test('a half-written file is read without a change by show and export, and mended for play', async () => {
  const file = await played('kept')
  killInMidCommit(file)
  const before = bytesBeside(file)
  expect((await cresset(['show', file])).code).toBe(0)
  expect((await cresset(['export', file])).out).toContain('kept')
  expect(bytesBeside(file)).toEqual(before)
  const { host } = await hosting(file)
  expect([host.trouble, existsSync(`${file}-journal`), notesIn(file)]).toEqual([null, false, ['kept']])
})

test.each([renameSync, copyFileSync])('a half-written file is mended though it left its journal (%#)', async (take) => {
  const [file, moved] = [await played('kept'), newPath('Indus')]
  const before = contentsOf(file)
  killInMidCommit(file)
  take(file, moved)
  const { host } = await hosting(moved)
  expect([host.trouble, contentsOf(moved)]).toEqual([null, before])
})

test('a commit that stops after any number of pages is there whole or not at all', async () => {
  const source = campaignWith(note('kept'))
  const was = contentsOf(source)
  const { before, after, journal } = commitOf(source, note('ember '.repeat(2_000)))
  const { host } = await hosting()
  for (let at = 0; at <= after.length; at += PAGE) {
    const isSame = at > 0 && after.subarray(at - PAGE, at).equals(before.subarray(at - PAGE, at))
    if (isSame) continue
    const file = newPath()
    writeFileSync(file, Buffer.concat([after.subarray(0, at), before.subarray(at)]))
    writeFileSync(`${file}-journal`, journal)
    host.open(file)
    expect(contentsOf(file)).toEqual(at === after.length ? contentsOf(source) : was)
  }
})

test('one action from elsewhere that could pass for our half-written one is kept, and the GM is told', async () => {
  const [file, copy] = [await played('ours'), newPath()]
  copyFileSync(file, copy)
  playElsewhere(copy, note('theirs'))
  writeFileSync(`${file}-journal`, commitOf(file, { type: 'clock.advance', minutes: 5 }).journal)
  renameSync(copy, file)
  const { host } = await hosting(file)
  expect([host.trouble?.code, notesIn(file)]).toEqual(['mended', ['ours']])
  expect(notesIn(backupOf(host, 'before the file was mended'))).toEqual(['ours', 'theirs'])
})
