import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { Backups } from '../backups/backups'
import type { AppView } from '../contract'
import { readPreferences, savePreferences, type Looks, type Preferences } from './preferences'

const RECENT_KEPT = 10

/** How the GM likes the app to look, and which campaigns they played last. */
export class RecentAndLooks {
  // Held here because reading a preference reads its file.
  readonly held: Pick<AppView, 'looks' | 'recent'>

  constructor(
    private readonly preferences: Preferences,
    private readonly demosFolder: string,
    backups: Backups,
  ) {
    const { looks, recent } = readPreferences(preferences)
    // A file that is gone stays listed while its spare could bring it back.
    const found = recent.filter(({ file }) => !this.#isDemo(file) && (existsSync(file) || backups.wayOut(file).spare))
    this.held = { looks, recent: found }
  }

  setLooks(looks: Partial<Looks>): void {
    this.#keep({ looks: { ...this.held.looks, ...looks } })
  }

  /** Demos are left out, so that trying them pushes out nobody's game. */
  played(file: string, name: string): void {
    if (this.#isDemo(file) || isDeepStrictEqual({ file, name }, this.held.recent[0])) return
    this.#keep({ recent: [{ file, name }, ...this.#without(file)].slice(0, RECENT_KEPT) })
  }

  forget(file: string): void {
    this.#keep({ recent: this.#without(file) })
  }

  #without(file: string): AppView['recent'] {
    return this.held.recent.filter((one) => one.file !== file)
  }

  #isDemo(file: string): boolean {
    return dirname(file) === this.demosFolder
  }

  #keep(change: Partial<RecentAndLooks['held']>): void {
    Object.assign(this.held, change)
    savePreferences(this.preferences, change)
  }
}
