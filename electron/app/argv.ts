import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The campaign on a command line. Unpackaged, the app's own folder comes first. Chromium adds flags anywhere. */
export function fileIn(argv: string[], isPackaged: boolean, folder: string): string | null {
  const given = argv.filter((word) => !word.startsWith('-'))[isPackaged ? 1 : 2]
  if (!given) return null
  return given.startsWith('file://') ? fileURLToPath(given) : resolve(folder, given)
}

/**
 * Wayland lets no app place a window, but XWayland does. Chromium chooses before any script runs, so the flag has to
 * be on the real command line. A user's own choice stands.
 */
export function x11Flags(argv: string[], env: NodeJS.ProcessEnv): string[] {
  const hasXWayland = env.XDG_SESSION_TYPE === 'wayland' && env.DISPLAY
  return hasXWayland && !argv.some((word) => word.startsWith('--ozone-platform=')) ? ['--ozone-platform=x11'] : []
}
