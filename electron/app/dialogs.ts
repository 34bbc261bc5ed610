// Every dialog belongs to the GM's window. One without a parent could open on the players' monitor.
import { existsSync } from 'node:fs'
import { extname } from 'node:path'
import { dialog, type BrowserWindow } from 'electron'

const CAMPAIGNS = { name: 'Cresset campaign', extensions: ['cresset'] }

export async function pickCampaign(parent: BrowserWindow, folder: string): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(parent, {
    defaultPath: folder,
    filters: [CAMPAIGNS, { name: 'All files', extensions: ['*'] }],
    properties: ['openFile'],
  })
  return filePaths[0] ?? null
}

export async function pickNewFile(parent: BrowserWindow, suggested: string): Promise<string | null> {
  const extension = extname(suggested).slice(1)
  const { canceled, filePath } = await dialog.showSaveDialog(parent, {
    defaultPath: suggested,
    filters: [
      CAMPAIGNS.extensions.includes(extension) ? CAMPAIGNS : { name: extension.toUpperCase(), extensions: [extension] },
    ],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled) return null
  // Linux adds no extension. The dialog asked about replacing only the name as typed, so no other file is replaced.
  const whole = `${filePath}.${extension}`
  return filePath.toLowerCase().endsWith(`.${extension}`) || existsSync(whole) ? filePath : whole
}

export function tell(parent: BrowserWindow, type: 'info' | 'warning', message: string, detail?: string): void {
  void dialog.showMessageBox(parent, { type, title: 'Cresset', message, detail })
}
