import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { once } from 'node:events'
import { describe, expect, test, vi } from 'vitest'
import { doorFor } from '../../src/host/web/pages'
import { scratchFolder } from '../support/table'
import { campaignWith, cresset, hosting, note, playElsewhere, start } from './support'

/** Eight sessions, each with so many notes. */
const campaignOf = (notes: number) =>
  campaignWith(
    ...Array.from({ length: 8 }, () => [
      { type: 'session.start' },
      ...Array(notes).fill(note('word '.repeat(100))),
    ]).flat(),
  )

describe.each([
  ['short', 2],
  ['long', 150],
])('a %s export', (_, notes) => {
  async function begun() {
    const file = campaignOf(notes)
    const { host } = await hosting(file)
    const temp = scratchFolder()
    const ask = () => doorFor(host, 'gm', 'token').site.request('/export?request={"format":"markdown"}')
    const whole = await (await ask()).text()
    const underWay = async (folder = temp) => {
      for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, folder)
      const body = (await ask()).body!.pipeThrough(new TextDecoderStream())
      const reader = body.getReader()
      const { value: head } = await reader.read()
      reader.releaseLock()
      return { body, rest: async () => head + (await text(body)) }
    }
    return { file, host, temp, whole, underWay }
  }

  test('is of the moment it was asked for, whatever is played or withheld meanwhile, and by whom', async () => {
    const { file, host, temp, whole, underWay } = await begun()
    const { rest } = await underWay()
    host.act({ type: 'journal.reveal', entries: [2, 8 * (notes + 1)], visibility: 'gm' }, 'withhold', false)
    host.act(note('meanwhile'), 'note', false)
    playElsewhere(file, note('elsewhere'))
    host.current.guard.check()
    expect((await rest()) === whole).toBe(true)
    expect(readdirSync(temp)).toEqual([])
  })

  test('is finished though the campaign is closed', async () => {
    const { host, whole, underWay } = await begun()
    const { rest } = await underWay()
    host.closeCampaign()
    expect((await rest()) === whole).toBe(true)
  })

  test('needs no temporary folder', async () => {
    const { host, temp, whole, underWay } = await begun()
    const { rest } = await underWay(join(temp, 'missing'))
    host.act(note('meanwhile'), 'note', false)
    expect((await rest()) === whole).toBe(true)
  })

  test('leaves nothing behind when it is given up', async () => {
    const { temp, underWay } = await begun()
    await (await underWay()).body.cancel()
    await expect.poll(() => readdirSync(temp)).toEqual([])
  })
})

test('`cresset export` to a slow reader neither holds up play nor takes any of it in', async () => {
  const file = campaignOf(150)
  const { out } = await cresset(['export', file])
  const { child } = start(['export', file])
  await once(child.stdout, 'readable')
  playElsewhere(file, note('meanwhile'))
  expect((await text(child.stdout)) === out).toBe(true)
})

test('the desktop app saves the log as it was before its dialog opened', async () => {
  const [file, saved] = [campaignOf(150), join(scratchFolder(), 'Log.md')]
  const { out } = await cresset(['export', file])
  const pickNewFile = async () => (playElsewhere(file, note('meanwhile')), saved)
  const { gm } = await hosting(file, { pickNewFile, monitors: () => null })
  await gm.calls.saveFile('Log.md', { format: 'markdown' }, false)
  expect(readFileSync(saved, 'utf8') === out).toBe(true)
})
