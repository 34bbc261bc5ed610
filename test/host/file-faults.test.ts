import { chmodSync, existsSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { describe, expect, test } from 'vitest'
import { OpenCampaign } from '../../src/host/campaign/open-campaign'
import {
  answersIn,
  ASHA,
  asLines,
  campaignWith,
  cresset,
  dial,
  hosting,
  inDatabase,
  newPath,
  note,
  notesIn,
  PORTRAIT,
  serving,
  soon,
} from './support'
import { goOnInACopy, posix, spareOf, through, troubleOn } from './trouble'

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
  ])('(%s) takes no command, is kept in its spare, and is left for a copy', async (_, take) => {
    const file = campaignWith()
    const { host, gm } = await hosting(file)
    await gm.act(note('ours'))
    take(file)
    expect(await gm.act(note('refused'))).toMatchObject({ error: { code: 'moved' } })
    expect(troubleOn(gm)).toMatchObject({ file, code: 'moved' })
    expect(notesIn(spareOf(host))).toEqual(['ours'])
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
      campaign.file.journal.keepBlob('id', PORTRAIT)
      rmSync(file)
    }
    expect(() => campaign.file.transact(work)).toThrow(/moved or deleted/)
    campaign.file.close()
  })
})
