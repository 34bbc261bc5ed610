import { refuse } from '../core/refusal'
import type { Monitors, PlayerPlace } from './contract'

/** What only the desktop app can do for the host. Dialogs give null when canceled. */
export interface Desktop {
  pickCampaign(folder: string): Promise<string | null>
  pickNewFile(suggested: string): Promise<string | null>
  printToPdf(html: string): Promise<Uint8Array>
  monitors(): Monitors
  placePlayers(place: PlayerPlace | 'other'): void
}

export function desktopOf({ desktop }: { desktop: Desktop | null }): Desktop {
  return desktop ?? refuse('no-desktop', 'That needs the desktop app.')
}
