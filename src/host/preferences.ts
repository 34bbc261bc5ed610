import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import Conf from 'conf'
import * as z from 'zod'

export const looks = z.strictObject({ theme: z.enum(['system', 'dark', 'light']), singleKeys: z.boolean() })
export type Looks = z.output<typeof looks>

interface Stored {
  looks: Looks
  recent: { file: string; name: string }[]
  /** Kept, so that a television's bookmark works next week. */
  share: { token: string; port: number } | null
}

export type Preferences = Conf<Stored>

/** `CRESSET_HOME` gathers preferences, backups and new campaigns in one folder. */
export function openPreferences(home = process.env.CRESSET_HOME): Preferences {
  return new Conf<Stored>({
    ...(home ? { cwd: home } : { projectName: 'Cresset', projectSuffix: '' }),
    configName: 'preferences',
    configFileMode: 0o600,
    clearInvalidConfig: true,
    defaults: { looks: { theme: 'system', singleKeys: true }, recent: [], share: null },
  })
}

export interface Folders {
  campaigns: string
  demos: string
  backups: string
}

export function foldersOf(preferences: Preferences): Folders {
  const own = dirname(preferences.path)
  const campaigns = own === process.env.CRESSET_HOME ? join(own, 'Campaigns') : join(homedir(), 'Documents', 'Cresset')
  return { campaigns, demos: join(own, 'Demos'), backups: join(own, 'Backups') }
}
