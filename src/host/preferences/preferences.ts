import Conf from 'conf'
import * as z from 'zod'
import { refuse } from '../../core/refusal'
import { ownFolder } from './folders'

export const looks = z.strictObject({ theme: z.enum(['system', 'dark', 'light']), singleKeys: z.boolean() })
export type Looks = z.output<typeof looks>

const token = z.string().regex(/^[\w-]{22}$/)
const port = z.int().min(0).max(65_535)

/** Pages are served from the root, so an address is a scheme, a host and a port. */
const isOrigin = (text: string): boolean => {
  const url = URL.parse(text)
  return url !== null && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`
}

export const shareSettings = z.object({
  /** It stays the same, so that a television's bookmark works next week. Until one is set, it is 0. */
  port,
  /** Where players reach this computer through the GM's own tunnel, proxy or VPN. Empty if they do not. */
  remote: z
    .string()
    .trim()
    .max(300)
    .refine((text) => text === '' || isOrigin(text), 'must be like https://table.example.org, with nothing after it')
    .transform((text) => text && new URL(text).origin),
  /** The id of the address that links and codes show. */
  chosen: z.string().max(300),
})
export type ShareSettings = z.output<typeof shareSettings>

const campaignLinks = z.object({
  id: z.string(),
  path: z.string(),
  shared: z.boolean(),
  display: token,
  /** The network address in the links that players were given, to tell the GM when it is no longer this computer's. */
  origin: z.string().optional(),
  seats: z.array(z.object({ character: z.string(), token })),
})
export type CampaignLinks = z.output<typeof campaignLinks>

// The file may have been edited by hand: a preference that makes no sense goes back to its default.
const stored = z.object({
  looks: looks.catch({ theme: 'system', singleKeys: true }),
  recent: z.array(z.object({ file: z.string(), name: z.string() })).catch([]),
  share: shareSettings.partial().catch({}),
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
