import Conf from 'conf'
import type { Rectangle } from 'electron'
import type { Wanted } from './placement'

interface Saved {
  gm: { bounds: Rectangle; maximized: boolean } | null
  zoom: number
  players: Wanted
  /** Where the player display last stood as a plain window. */
  plain: Rectangle | null
}

/** What the desktop app remembers of its windows between runs. */
export type WindowState = Conf<Saved>

export function openWindowState(folder: string): WindowState {
  return new Conf<Saved>({
    cwd: folder,
    configName: 'windows',
    clearInvalidConfig: true,
    defaults: { gm: null, zoom: 0, players: 'closed', plain: null },
  })
}
