import * as z from 'zod'
import { checked } from '../core/fields'
import type { GmCalls } from './contract'
import { desktopOf } from './desktop'
import { fileCalls } from './file-calls'
import type { Host } from './host'
import { looks, type Looks } from './preferences'

const actKey = z.string().min(1).max(200)
const shareAction = z.enum(['start', 'stop', 'renew'])

// Loaded on first use: most evenings import no table.
const tableFormats = (): Promise<typeof import('../formats/tables')> => import('../formats/tables')

/** All that the GM's page can ask. */
export function gmCalls(host: Host): GmCalls {
  return {
    screen: () => host.screen(),
    act: (command, key, careful) => host.act(command, checked(actKey, key, 'key'), careful === true),
    preview: (command) => host.campaign.preview(command),
    ask: (query) => host.campaign.ask(query),
    playerView: () => host.playerView(),

    ...fileCalls(host),
    dismissTrouble() {
      host.trouble = null
      host.publish()
    },

    readTables: async (source, name) =>
      (await tableFormats()).readTables('text' in source ? source.text : Buffer.from(source.base64, 'base64'), name),
    async checkTable(table) {
      const { problemsOf, writeTable } = await tableFormats()
      return { problems: problemsOf(table), written: writeTable(table) }
    },

    setLooks: (change) => host.setLooks(checked(looks.partial(), change, 'looks') as Partial<Looks>),
    placePlayers: (place) => desktopOf(host).placePlayers(place),
    async share(action) {
      try {
        await host.sharing[checked(shareAction, action, 'action')]()
      } finally {
        host.publish()
      }
    },
  }
}
