import Conf from 'conf'
import * as z from 'zod'
import { refuse } from '../../core/refusal'
import { ownFolder } from './folders'

export const looks = z.strictObject({ theme: z.enum(['system', 'dark', 'light']), singleKeys: z.boolean() })
export type Looks = z.output<typeof looks>

const token = z.string().regex(/^[\w-]{22}$/)
const port = z.int().min(0).max(65_535)

const campaignLinks = z.object({
  id: z.string(),
  path: z.string(),
  shared: z.boolean(),
  display: token,
  seats: z.array(z.object({ character: z.string(), token })),
})
export type CampaignLinks = z.output<typeof campaignLinks>

// The file may have been edited by hand: a preference that makes no sense goes back to its default.
const stored = z.object({
  looks: looks.catch({ theme: 'system', singleKeys: true }),
  recent: z.array(z.object({ file: z.string(), name: z.string() })).catch([]),
  /** The port stays the same, so that a television's bookmark works next week. */
  share: z.object({ port }).catch({ port: 0 }),
  /** Here and not in the campaign, which is copied and mailed. */
  links: z.array(campaignLinks).catch([]),
  /** The browser edition's last port, so that a page left open is told of the new address. */
  port: port.catch(0),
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
