import * as z from 'zod'
import { checked, entry } from '../../core/fields'
import { verdict } from '../../core/seats/proposal'
import type { GmCalls } from '../contract'
import { desktopOf } from '../desktop'
import type { Host } from '../host'
import { looks, shareSettings, type Looks } from '../preferences/preferences'
import { fileCalls } from './files'
import { SOURCE_CALLS } from './sources'
import { tableCalls } from './tables'

const actKey = z.string().min(1).max(200)
const shareAction = z.enum(['start', 'stop', 'renew', 'adopt', 'decline', 'dismiss'])
const seatAction = z.enum(['give', 'revoke'])

/** All that the GM's page can ask. */
export function gmCalls(host: Host): GmCalls {
  const { seats } = host
  const publishing = <Result>(work: () => Result): Result => {
    try {
      return work()
    } finally {
      host.publish()
    }
  }
  return {
    screen: () => host.screen(),
    act: (command, key, careful) => host.act(command, checked(actKey, key, 'key'), careful === true),
    preview: (command) => host.read((campaign) => campaign.preview(command)),
    ask: (query) => host.read((campaign) => campaign.ask(query)),
    playerView: () => host.playerView(),

    ...fileCalls(host),
    dismissTrouble: () => host.dismissTrouble(),

    ...tableCalls(host),
    ...SOURCE_CALLS,

    saveDraft: (owner, key, json) => host.drafts.save(owner, key, json),
    setLooks: (change) =>
      publishing(() => host.recentAndLooks.setLooks(checked(looks.partial(), change, 'looks') as Partial<Looks>)),
    placePlayers: (place) => desktopOf(host).placePlayers(place),
    async share(action) {
      try {
        await host.sharing[checked(shareAction, action, 'action')]()
      } finally {
        host.publish()
      }
    },
    setSharing: (change) => host.sharing.set(checked(shareSettings.partial(), change)).finally(() => host.publish()),

    seat: (action, character) =>
      publishing(() => void seats[checked(seatAction, action, 'action')](checked(actKey, character, 'character'))),
    answerProposal: (id, given) =>
      publishing(() => seats.proposals.answer(seats.given, id, checked(verdict, given, 'verdict'))),
    markRead: (id) => publishing(() => seats.markRead(checked(entry, id, 'whisper'))),
  }
}
