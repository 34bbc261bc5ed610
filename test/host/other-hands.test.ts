import { copyFileSync, readFileSync, renameSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import Sqlite from 'better-sqlite3'
import { describe, expect, test, vi } from 'vitest'
import {
  answersIn,
  asLines,
  ASHA,
  campaignWith,
  contentsOf,
  cresset,
  home,
  hosting,
  inDatabase,
  joinAs,
  newPath,
  note,
  notesIn,
  playElsewhere,
  PORTRAIT,
  soon,
} from './support'
import { backupOf, goOnInACopy, posix, troubleOn } from './trouble'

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
    await soon(() => expect(troubleOn(gm)?.message).toContain('a file that Cresset cannot go on in'))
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
    if (how === 'in place') await host.backups.settled()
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
    const { gm } = await hosting(file)
    const other = new Sqlite(file).exec('BEGIN IMMEDIATE')
    expect(await gm.act(note('refused'))).toMatchObject({ error: { code: 'busy' } })
    other.close()
    expect(await gm.act(note('saved'))).toMatchObject({ ok: true })
    expect(troubleOn(gm)).toBeNull()
  })
})
