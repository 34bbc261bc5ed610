import type { Given } from '../../../host/contract'
import { notify } from '../dialogs/notices.svelte'

/** Text that was pasted, or a file that was chosen, dropped or pasted. */
export type Source = string | File

/** Markdown with a heading, and something under it. */
export const HEADED = /^#{1,6} .*\r?\n\s*\S/m
/** A figure for health, which text must have to be worth reading as a foe. */
export const STAT_BLOCK =
  /\b(?:hp|hd|hit (?:points|protection)|health|life ?blood|lb|vitality)\b(?:<[^<>]*>|\W){0,9}[\d|]|\d ?hp\b/i

/** As much as any reader takes. */
const MAX_MB = 22

export function sourceIn(transfer: DataTransfer | null): Source {
  const file = transfer?.files[0]
  // Cells copied from a spreadsheet come with a picture of themselves.
  return file && !file.type.startsWith('image/') ? file : transfer?.getData('text/plain') || (file ?? '')
}

/** Null if it cannot be read. */
export function dataUrlOf(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader()
    reader.onloadend = () => resolve(typeof reader.result === 'string' ? reader.result : null)
    reader.readAsDataURL(file)
  })
}

/** A file is read once, since it cannot be read again if it changes on disk. A string says why it cannot be. */
export async function givenOf(source: Source): Promise<Given | string> {
  const [name, size] = typeof source === 'string' ? ['That text', source.length] : [source.name, source.size]
  if (size > MAX_MB * 1024 * 1024) return `${name} is over ${MAX_MB} MB. Copy some of it into a smaller file.`
  if (typeof source === 'string') return { text: source }
  const base64 = (await dataUrlOf(source))?.replace(/^.*,|^data:$/, '')
  return base64 === undefined ? `${name} cannot be read. Choose a file, not a folder.` : { name, base64 }
}

/** Tells the GM of those that cannot be read. */
export async function readAll(sources: Source[]): Promise<Given[]> {
  const all = await Promise.all(sources.map(givenOf))
  for (const fault of all) if (typeof fault === 'string') notify(fault, 'refusal')
  return all.filter((one) => typeof one !== 'string')
}

/** A file's name without its extension. Empty for a paste. */
export const titleOf = (given: Given): string => ('name' in given ? given.name.replace(/(?<=.)\.\w+$/, '') : '')
