import Conf from 'conf'
import type { Rectangle } from 'electron'
import type { Wish } from './placement'

interface Remembered {
  gm: { bounds: Rectangle; maximized: boolean } | null
  zoom: number
  players: Wish
  /** Where the player display last stood as a plain window. */
  plain: Rectangle | null
}

/** What the desktop app remembers of its windows between runs. */
export type Memory = Conf<Remembered>

export function openMemory(folder: string): Memory {
  return new Conf<Remembered>({
    cwd: folder,
    configName: 'windows',
    clearInvalidConfig: true,
    defaults: { gm: null, zoom: 0, players: 'closed', plain: null },
  })
}
