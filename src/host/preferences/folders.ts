import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import envPaths from 'env-paths'

export interface Folders {
  campaigns: string
  demos: string
  backups: string
  drafts: string
}

/** `CRESSET_HOME` gathers preferences, backups and new campaigns in one folder. */
export function ownFolder(home = process.env.CRESSET_HOME): string {
  return home ? resolve(home) : envPaths('Cresset', { suffix: '' }).config
}

export function foldersIn(own: string): Folders {
  const gathered = process.env.CRESSET_HOME && own === ownFolder()
  const campaigns = gathered ? join(own, 'Campaigns') : join(homedir(), 'Documents', 'Cresset')
  return { campaigns, demos: join(own, 'Demos'), backups: join(own, 'Backups'), drafts: join(own, 'Drafts') }
}
