import { randomInt } from 'node:crypto'
import type { Sql, Write } from './sql'

/** Names one commit, in every copy of a campaign: its number and a random token, as "12-80417". */
export type Version = string

export interface Commit {
  from: Version
  to: Version
  writes: Write[]
}

const VERSION = "SELECT number || '-' || token FROM commits"

/** A file's line of commits. It tells a later version of ours from one that has diverged. */
export class Commits {
  constructor(private readonly sql: Sql) {}

  /** The campaign's id: its first commit's token, which every copy shares. */
  origin(): string {
    return String(this.sql.value('SELECT token FROM commits WHERE number = 1'))
  }

  latest(): Version {
    return (this.sql.value(`${VERSION} ORDER BY number DESC LIMIT 1`) as Version | undefined) ?? '0-0'
  }

  includes(version: Version): boolean {
    return this.sql.value(`${VERSION} WHERE number = ?`, parseInt(version)) === version
  }

  add(after: Version): Version {
    const [number, token] = [parseInt(after) + 1, randomInt(2 ** 47)]
    this.sql.write('INSERT INTO commits VALUES (?, ?)', number, token)
    return `${number}-${token}`
  }
}
