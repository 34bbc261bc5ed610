import Conf from 'conf'
import * as z from 'zod'
import { refuse } from '../../core/refusal'
import { ownFolder } from './folders'

export const looks = z.strictObject({ theme: z.enum(['system', 'dark', 'light']), singleKeys: z.boolean() })
export type Looks = z.output<typeof looks>

const token = z.string().regex(/^[\w-]{22}$/)

// The file may have been edited by hand: a preference that makes no sense goes back to its default.
const stored = z.object({
  looks: looks.catch({ theme: 'system', singleKeys: true }),
  recent: z.array(z.object({ file: z.string(), name: z.string() })).catch([]),
  /** Kept, so that a television's bookmark works next week. */
  share: z
    .object({ token, port: z.int().min(0).max(65_535) })
    .nullable()
    .catch(null),
  /** The campaigns that were left shared, each by its origin. */
  shared: z.array(z.string()).catch([]),
  /** Here and not in the campaign, which is copied and mailed. */
  seats: z.array(z.object({ campaign: z.string(), character: z.string(), token })).catch([]),
  /** The browser edition's last port, so that a page left open is told of the new address. */
  port: z.int().min(0).max(65_535).catch(0),
})
type Stored = z.output<typeof stored>

export type Preferences = Conf<Stored>

export function openPreferences(home?: string): Preferences {
  try {
    return new Conf<Stored>({
      cwd: ownFolder(home),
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

/** For preferences that are not worth stopping play for. */
export function savePreferences(preferences: Preferences, change: Partial<Stored>): void {
  try {
    preferences.set(change)
  } catch (fault) {
    console.error(`Preferences were not saved: ${String(fault)}`)
  }
}
