import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import Conf from 'conf'
import * as z from 'zod'
import { refuse } from '../core/refusal'

export const looks = z.strictObject({ theme: z.enum(['system', 'dark', 'light']), singleKeys: z.boolean() })
export type Looks = z.output<typeof looks>

// The file may have been edited by hand: a preference that makes no sense goes back to its default.
const stored = z.object({
  looks: looks.catch({ theme: 'system', singleKeys: true }),
  recent: z.array(z.object({ file: z.string(), name: z.string() })).catch([]),
  /** Kept, so that a television's bookmark works next week. */
  share: z
    .object({ token: z.string().regex(/^[\w-]{22}$/), port: z.int().min(0).max(65_535) })
    .nullable()
    .catch(null),
})
type Stored = z.output<typeof stored>

export type Preferences = Conf<Stored>

/** `CRESSET_HOME` gathers preferences, backups and new campaigns in one folder. */
export function openPreferences(home = process.env.CRESSET_HOME): Preferences {
  try {
    return new Conf<Stored>({
      ...(home ? { cwd: resolve(home) } : { projectName: 'Cresset', projectSuffix: '' }),
      configName: 'preferences',
      configFileMode: 0o600,
      clearInvalidConfig: true,
      defaults: stored.parse({}),
    })
  } catch (fault) {
    const { message } = fault as Error
    return refuse('read-only', `Cresset cannot keep its preferences (${message}). Set CRESSET_HOME to another folder.`)
  }
}

export function readPreferences(preferences: Preferences): Stored {
  return stored.parse(preferences.store)
}

export interface Folders {
  campaigns: string
  demos: string
  backups: string
}

export function foldersOf(preferences: Preferences): Folders {
  const own = dirname(preferences.path)
  const home = process.env.CRESSET_HOME
  const campaigns = home && own === resolve(home) ? join(own, 'Campaigns') : join(homedir(), 'Documents', 'Cresset')
  return { campaigns, demos: join(own, 'Demos'), backups: join(own, 'Backups') }
}
