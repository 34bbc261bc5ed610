import type { PlayerView } from '../../core/display/player-view'
import type { Channel, PlayerEvents, PlayerMethods } from '../contract'
import { byChanges } from './changes'
import { link } from './link'

/** All of the host that a player's page can reach. */
export interface PlayersHost {
  /** The folder of built pages. */
  readonly pages: string
  playerView(): PlayerView
  /** As a data URL, whoever may see it. */
  image(id: string): string | undefined
  /** Sends each new player view, and returns the function that unsubscribes. */
  watch(show: (view: PlayerView) => void): () => void
}

export function connectPlayer(host: PlayersHost, channel: Channel): () => void {
  const { show } = link<PlayerEvents>(channel, { view: () => host.playerView() } satisfies PlayerMethods, ['show'])
  return host.watch(byChanges(show))
}
