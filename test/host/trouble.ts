import { join } from 'node:path'
import { expect, test } from 'vitest'
import { home, note, notesIn } from './support'

export const posix = test.skipIf(process.platform === 'win32')
export const troubleOn = (gm) => gm.shown.at(-1).app.trouble
export const backupOf = (host, occasion) =>
  join(home(), 'Backups', host.backups.list(host.file).find((backup) => backup.occasion === occasion).id)

export const spareOf = (host, file = host.file) => join(home(), 'Backups', host.backups.wayOut(file).spare.id)

/** What the banner's "Go on in a copy" does. Gives the notes in the copy after one more. */
export async function goOnInACopy(gm) {
  const { value: copy } = await gm.calls.saveCopy(null)
  expect(await gm.calls.openCampaign(copy)).toMatchObject({ ok: true })
  expect(await gm.act(note('onward'))).toMatchObject({ ok: true })
  expect(troubleOn(gm)).toBeNull()
  return notesIn(copy)
}

/** Root may write anywhere, so there a child is started through this, which gives up that privilege. */
export const through = process.getuid?.() === 0 ? ['setpriv', '--bounding-set', '-dac_override'] : []
