import type { Log } from '../../core/logs/log'

// What Windows, macOS or an Obsidian link forbids. Dots go too: they hide a file, and "CON.x" names a device.
const FORBIDDEN = /[<>:"/\\|?*#^[\].\p{C}\s]+/gu

// Two parts of this size and an extension stay under the 255 bytes that a file name may have.
const MAX_PART_BYTES = 110

function safe(text: string): string {
  const name = text.normalize().replace(FORBIDDEN, ' ')
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(MAX_PART_BYTES))
  return name.slice(0, read).replace(/^[ ~-]+| $/g, '')
}

/** The same for every export of a session, so that a new one replaces the last. */
export function fileStem(log: Log): string {
  return `${safe(log.campaign) || 'Campaign'} - ${safe(log.handle) || 'Log'}${log.audience === 'gm' ? ' (GM)' : ''}`
}
