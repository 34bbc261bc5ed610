import * as z from 'zod'
import { checked } from '../core/fields'
import type { GmCalls } from './contract'
import { desktopOf } from './desktop'
import { fileCalls } from './file-calls'
import type { Host } from './host'
import { looks, type Looks } from './preferences'
import { tableCalls } from './table-calls'

const actKey = z.string().min(1).max(200)
const shareAction = z.enum(['start', 'stop', 'renew'])

/** All that the GM's page can ask. */
export function gmCalls(host: Host): GmCalls {
  return {
    screen: () => host.screen(),
    act: (command, key, careful) => host.act(command, checked(actKey, key, 'key'), careful === true),
    preview: (command) => host.read((campaign) => campaign.preview(command)),
    ask: (query) => host.read((campaign) => campaign.ask(query)),
    playerView: () => host.playerView(),

    ...fileCalls(host),
    dismissTrouble: () => host.dismissTrouble(),

    ...tableCalls(host),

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
