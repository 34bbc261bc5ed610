import { copyFileSync, existsSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import * as field from '../core/fields'
import { refuse } from '../core/refusal'
import type { Done, GmCalls } from './contract'
import { demoOf } from './demo'
import type { Desktop } from './desktop'
import { exportLog } from './export'
import { explained } from './file/faults'
import type { Host } from './host'
import { freeFile, nameFromFile } from './paths'
import { looks } from './preferences'

const RECEIPTS_KEPT = 500
const receiptsByHost = new WeakMap<Host, Map<string, Done>>()

// Loaded on first use: most evenings import no table.
const tableFormats = (): Promise<typeof import('../formats/tables')> => import('../formats/tables')

/** All that the GM's page can ask. */
export function gmCalls(host: Host): GmCalls {
  const receipts = receiptsByHost.get(host) ?? new Map<string, Done>()
  receiptsByHost.set(host, receipts)
  const desktop = (): Desktop => host.desktop ?? refuse('no-desktop', 'That needs the desktop app.')
  const troubledOrOpen = (): string => host.trouble?.file ?? host.campaign.file.path

  return {
    screen: () => host.screen(),
    act(command, key, careful) {
      const repeated = receipts.get(key)
      if (repeated) return repeated
      const { session } = host.campaign.world.campaign.clock
      try {
        const done = host.campaign.act(command, careful)
        receipts.set(key, done)
        if (receipts.size > RECEIPTS_KEPT) receipts.delete(receipts.keys().next().value ?? '')
        if (command.type === 'session.start') host.backUp(`end of session ${session}`)
        return done
      } finally {
        host.publish()
      }
    },
    preview: (command) => host.campaign.preview(command),
    ask: (query) => host.campaign.ask(query),
    playerView: () => host.playerView(),

    async newCampaign(typed, demo) {
      const start = demo ? demoOf(demo) : { name: field.checked(field.name, typed, 'name'), commands: [] }
      const suggested = freeFile(demo ? host.folders.demos : host.folders.campaigns, start.name)
      const file = host.desktop && !demo ? await host.desktop.pickNewFile(suggested) : suggested
      if (file) host.create(file, start)
    },
    async openCampaign(given) {
      const file = given ?? (await desktop().pickCampaign(host.file ? dirname(host.file) : host.folders.campaigns))
      if (file) host.open(file)
    },
    closeCampaign: () => host.closeCampaign(),
    async saveCopy(given) {
      const { file } = host.campaign
      const suggested = freeFile(dirname(file.path), `${nameFromFile(file.path)} copy`)
      const copy = given
        ? resolve(dirname(file.path), given)
        : host.desktop
          ? await host.desktop.pickNewFile(suggested)
          : suggested
      if (!copy) return null
      if (existsSync(copy)) refuse('taken', `${copy} exists already. Choose another name.`)
      await file.copyTo(copy)
      return copy
    },
    backups: () => host.backups.list(troubledOrOpen()),
    async restoreBackup(id) {
      const file = troubledOrOpen()
      const restored = freeFile(dirname(file), `${nameFromFile(file)} restored`)
      explained(restored, () => copyFileSync(host.backups.pathOf(file, id), restored))
      host.open(restored)
    },
    dismissTrouble() {
      host.trouble = null
      host.publish()
    },

    exportLog: (request) => exportLog(host.campaign.world, request),
    async saveFile(fileName, text, asPdf) {
      const file = await desktop().pickNewFile(join(dirname(host.campaign.file.path), basename(fileName)))
      if (!file) return null
      const contents = asPdf ? await desktop().printToPdf(text) : text
      explained(file, () => writeFileSync(file, contents))
      return file
    },
    readTables: async (source, name) =>
      (await tableFormats()).readTables('text' in source ? source.text : Buffer.from(source.base64, 'base64'), name),
    async checkTable(table) {
      const { problemsOf, writeTable } = await tableFormats()
      return { problems: problemsOf(table), written: writeTable(table) }
    },

    setLooks: (change) => host.setLooks(field.checked(looks.partial(), change) as Parameters<Host['setLooks']>[0]),
    placePlayers: (place) => desktop().placePlayers(place),
    async share(action) {
      await host.sharing[action]()
      host.publish()
    },
  }
}
