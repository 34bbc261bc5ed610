import type { MenuItemConstructorOptions as Item } from 'electron'
import type { AppView, MenuAction, PlayerPlace } from '../../src/host/contract'

export type MenuState = Pick<AppView, 'file' | 'recent' | 'monitors'>

export interface MenuHandlers {
  tellPage(action: MenuAction): void
  open(file: string | null): void
  saveCopy(): void
  closeCampaign(): void
  placePlayers(place: PlayerPlace | 'other'): void
  zoom(direction: 'in' | 'out' | 'reset'): void
  reveal(file: string): void
  revealLog(): void
  about(): void
}

const LINE: Item = { type: 'separator' }

/**
 * The page hears these keys itself, as it must in a browser. On Windows and Linux the menu only shows them. On macOS
 * the menu gets a key only if the page left it unhandled. Either way one press acts once.
 */
const pageKey = (accelerator: string): Item => ({ accelerator, registerAccelerator: false })

/** In a label, a lone & marks the next letter as its key. */
const literal = (text: string): string => text.replaceAll('&', '&&')

export function menuOf(
  platform: NodeJS.Platform,
  { file, recent, monitors }: MenuState,
  handlers: MenuHandlers,
): Item[] {
  const isMac = platform === 'darwin'
  const onMac = (...items: Item[]): Item[] => (isMac ? items : [])
  const elsewhere = (...items: Item[]): Item[] => (isMac ? [] : items)
  const enabled = file !== null
  const page = (label: string, action: MenuAction, rest: Item = {}): Item => ({
    label,
    enabled,
    click: () => handlers.tellPage(action),
    ...rest,
  })
  const place = (label: string, where: PlayerPlace, isFree = true): Item => ({
    label,
    type: 'radio',
    checked: monitors?.place === where,
    enabled: isFree,
    click: () => handlers.placePlayers(where),
  })
  const settings = page('Settings…', 'settings', { accelerator: 'CmdOrCtrl+,' })
  const about: Item = { label: 'About Cresset', click: () => handlers.about() }

  const cresset: Item[] = [
    about,
    LINE,
    settings,
    LINE,
    { role: 'services' },
    LINE,
    { role: 'hide' },
    { role: 'hideOthers' },
    { role: 'unhide' },
    LINE,
    { role: 'quit' },
  ]
  const files: Item[] = [
    page('New Campaign…', 'new-campaign', { accelerator: 'CmdOrCtrl+N', enabled: true }),
    { label: 'Open…', accelerator: 'CmdOrCtrl+O', click: () => handlers.open(null) },
    {
      label: 'Open Recent',
      enabled: recent.length > 0,
      submenu: recent.map((one) => ({
        label: literal(
          recent.filter(({ name }) => name === one.name).length > 1 ? `${one.name} (${one.file})` : one.name,
        ),
        toolTip: one.file,
        click: () => handlers.open(one.file),
      })),
    },
    LINE,
    { label: 'Save a Copy…', accelerator: 'CmdOrCtrl+Shift+S', enabled, click: () => handlers.saveCopy() },
    page('Backups…', 'backups'),
    page('Export the Log…', 'export', { accelerator: 'CmdOrCtrl+E' }),
    { label: isMac ? 'Show in Finder' : 'Show in Folder', enabled, click: () => file && handlers.reveal(file) },
    LINE,
    { label: 'Close Campaign', enabled, click: () => handlers.closeCampaign() },
    ...onMac({ role: 'close' }),
    ...elsewhere(settings, LINE, { role: 'quit' }),
  ]
  const edit: Item[] = [
    // Not the undo role, which knows only text. The page chooses between text and campaign.
    page('Undo', 'undo', { ...pageKey('CmdOrCtrl+Z'), enabled: true }),
    page('Redo', 'redo', { ...pageKey(platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'), enabled: true }),
    LINE,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
  ]
  const play: Item[] = [
    page('Find Anything…', 'palette', pageKey('CmdOrCtrl+K')),
    page('Add a Sorcerer…', 'add-sorcerer'),
    LINE,
    page('Next Round', 'next-round'),
    page('End the Scene', 'end-scene'),
    page('Skip Time…', 'skip'),
    page('Start a Session…', 'new-session'),
    LINE,
    page('Journal', 'journal', { accelerator: 'CmdOrCtrl+J' }),
    page('Random Tables', 'tables'),
  ]
  const players: Item[] = [
    {
      label: 'Show on the Other Monitor',
      accelerator: 'CmdOrCtrl+Shift+P',
      click: () => handlers.placePlayers('other'),
    },
    LINE,
    ...(monitors?.all ?? []).map(({ id, label, holdsGm }) => place(`Full Screen on ${literal(label)}`, id, !holdsGm)),
    place('In a Window', 'window'),
    place('Closed', 'closed'),
    LINE,
    page('Curtain', 'curtain'),
    page('Freeze', 'freeze'),
    page('Preview and Share…', 'players'),
  ]
  const view: Item[] = [
    { label: 'Zoom In', accelerator: 'CmdOrCtrl+=', click: () => handlers.zoom('in') },
    { label: 'Zoom Out', accelerator: 'CmdOrCtrl+-', click: () => handlers.zoom('out') },
    { label: 'Actual Size', accelerator: 'CmdOrCtrl+0', click: () => handlers.zoom('reset') },
    LINE,
    { role: 'togglefullscreen' },
    { role: 'reload' },
  ]
  const help: Item[] = [
    page('Rules Reference', 'reference', isMac ? {} : { accelerator: 'F1' }),
    page('Keyboard Shortcuts', 'keys'),
    LINE,
    { label: 'Show the Error Log', click: () => handlers.revealLog() },
    ...elsewhere(about),
  ]

  return [
    ...onMac({ label: 'Cresset', submenu: cresset }),
    { label: '&File', submenu: files },
    { label: '&Edit', submenu: edit },
    { label: '&Game', submenu: play },
    { label: '&Players', submenu: players },
    { label: '&View', submenu: view },
    ...onMac({ role: 'windowMenu' }),
    { label: '&Help', role: 'help', submenu: help },
  ]
}
