import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge']

function usualPlaces() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env
  const windowsRoots = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].flatMap((root) => root ?? [])
  return [
    ...NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...['Google Chrome', 'Microsoft Edge', 'Chromium'].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...windowsRoots.map((root) => join(root, 'Google/Chrome/Application/chrome.exe')),
    ...windowsRoots.map((root) => join(root, 'Microsoft/Edge/Application/msedge.exe')),
  ]
}

/** `CRESSET_BROWSER`, or else an installed Chromium, Chrome or Edge. With neither, Playwright uses its own. */
export function launchOptions() {
  return {
    executablePath: process.env.CRESSET_BROWSER || usualPlaces().find((place) => existsSync(place)),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  }
}
