import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import * as z from 'zod'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import { beginExport, paced, piecesOf } from '../campaign/export'
import type { GmCalls } from '../contract'
import { desktopOf } from '../desktop'
import { explain } from '../file/faults'
import { isCampaign } from '../file/format'
import { freeFile, isWritable, nameFromFile, withExtension } from '../file/paths'
import { rename, TempFile } from '../file/temp-file'
import { demoOf } from '../games/demos'
import type { Host } from '../host'

type FileCalls = Pick<
  GmCalls,
  | 'newCampaign'
  | 'openCampaign'
  | 'closeCampaign'
  | 'saveCopy'
  | 'backups'
  | 'lossIfRestored'
  | 'restoreBackup'
  | 'saveFile'
>

const pathIn = (given: unknown): string => field.checked(z.string().min(1).max(4_000), given, 'file')

/** The GM's calls that make, open or copy a file. */
export function fileCalls(host: Host): FileCalls {
  const troubledOrOpen = (): string => host.trouble?.file ?? host.campaign.file.path

  /** Beside the file, unless its folder is the trouble. */
  function freeNear(file: string, ending: string): string {
    const failing = host.trouble?.file === file && ['disk-full', 'disk-fault'].includes(host.trouble.code)
    const folder = failing || !isWritable(dirname(file)) ? host.folders.campaigns : dirname(file)
    return freeFile(folder, `${nameFromFile(file)} ${ending}`)
  }

  async function confirmed(suggested: string): Promise<string | null> {
    const file = host.desktop ? await host.desktop.pickNewFile(suggested) : suggested
    return file && withExtension(file)
  }

  return {
    async newCampaign(typed, demo) {
      if (demo) {
        const start = demoOf(demo)
        return host.create(freeFile(host.folders.demos, start.name), start)
      }
      const name = field.checked(field.name, typed, 'name')
      const file = await confirmed(freeFile(host.folders.campaigns, name))
      if (file) host.create(file, { name, commands: [] })
    },
    async openCampaign(given) {
      const file =
        given ?? (await desktopOf(host).pickCampaign(host.file ? dirname(host.file) : host.folders.campaigns))
      if (file !== null) host.open(pathIn(file))
    },
    closeCampaign: () => host.closeCampaign(),
    async saveCopy(given) {
      const { campaign } = host
      const { path } = campaign.file
      const copy = given ? resolve(dirname(path), pathIn(given)) : await confirmed(freeNear(path, 'copy'))
      if (!copy) return null
      if (host.file !== path) refuse('no-campaign', `${path} was closed before its copy was made. Open it again.`)
      host.current.guard.check()
      await host.campaign.file.copyTo(copy)
      return copy
    },
    backups: () => host.backups.list(troubledOrOpen()),
    lossIfRestored: (id) => host.backups.loss(troubledOrOpen(), id),
    async restoreBackup(id) {
      const file = troubledOrOpen()
      // A file that is gone comes back from its spare under its own name.
      const returns = id === host.backups.wayOut(file).spare?.id && !existsSync(file) && isWritable(dirname(file))
      const restored = returns ? file : freeNear(file, 'restored')
      const isDamaged = ['damaged', 'not-a-campaign'].includes(host.trouble?.code ?? '')
      const replaced = await host.backups.restore(file, id, restored, isDamaged)
      host.open(restored)
      host.links.takeFrom(replaced)
    },
    async saveFile(fileName, given, asPdf) {
      const desktop = desktopOf(host)
      const { file: campaign } = host.campaign
      using log = typeof given === 'string' ? null : beginExport(campaign, given)
      const file = await desktop.pickNewFile(join(dirname(campaign.path), basename(fileName)))
      if (!file) return null
      const pieces = paced(log ? piecesOf(log) : [given as string])
      const contents = asPdf ? await desktop.printToPdf(await text(pieces)) : pieces
      try {
        if (file.endsWith('.cresset') || isCampaign(file))
          refuse('taken', `${file} is a campaign’s name, and Cresset replaces no campaign. Choose another name.`)
        // An earlier log of this name stays until the new one is whole.
        using temp = new TempFile(dirname(file))
        await writeFile(temp.path, contents)
        rename(temp.path, file)
      } catch (fault) {
        throw explain(file, fault)
      }
      return file
    },
  }
}
