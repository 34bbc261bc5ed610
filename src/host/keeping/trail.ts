import { copyFileSync } from 'node:fs'
import { CampaignFile } from '../file/campaign-file'
import type { Commit, Version } from '../file/commits'
import type { Draft } from '../file/draft'
import type { Shelved } from './shelf'

const COMMITS_BETWEEN_BACKUPS = 2_000

/** Our latest commits. With a backup, they make the campaign again after its file has been written over. */
export class Trail {
  #commits: Commit[] = []

  /** Says whether it is time for a backup, so that the oldest commits can be let go. */
  add(commit: Commit): boolean {
    if (this.#commits.at(-1)?.to !== commit.from) this.#commits = []
    if (this.#commits.length === 2 * COMMITS_BETWEEN_BACKUPS) this.#commits.splice(0, COMMITS_BETWEEN_BACKUPS)
    return this.#commits.push(commit) % COMMITS_BETWEEN_BACKUPS === 0
  }

  /** Says whether the trail leads from any of the backups to the version. */
  rebuild(version: Version, backups: Shelved[], into: Draft): boolean {
    if (this.#commits.at(-1)?.to !== version) return false
    for (const backup of backups) {
      const start = this.#commits.findIndex(({ from }) => from === backup.version)
      if (start < 0) continue
      copyFileSync(backup.path, into.path)
      CampaignFile.replay(
        into.path,
        this.#commits.slice(start).flatMap(({ writes }) => writes),
      )
      return true
    }
    return false
  }
}
