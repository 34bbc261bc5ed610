import type { Choice, Reading } from '../../../formats/tables'
import type { Answer } from '../../../host/contract'
import { request } from '../host.svelte'

/** Text that was pasted, or a file that was chosen, dropped or pasted. */
export type Source = string | File

export const MAX_BYTES = 5 * 1024 * 1024

export function sourceIn(transfer: DataTransfer | null): Source {
  const file = transfer?.files[0]
  // Cells copied from a spreadsheet come with a picture of themselves.
  return file && !file.type.startsWith('image/') ? file : transfer?.getData('text/plain') || (file ?? '')
}

export function base64Of(file: File): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader()
    reader.onloadend = () =>
      resolve(typeof reader.result === 'string' ? reader.result.replace(/^.*,|^data:$/, '') : null)
    reader.readAsDataURL(file)
  })
}

// Each file is read once, since it cannot be read again if it has changed on disk.
const contents = new WeakMap<File, string>()

const refused = (message: string): Answer<never> => ({ ok: false, error: { code: 'unreadable-source', message } })

/** A file goes as bytes, so that the host can tell how it was saved. */
export async function readingsOf(source: Source, choices: Record<string, Choice>): Promise<Answer<Reading[]>> {
  const pasted = typeof source === 'string'
  if ((pasted ? source.length : source.size) > MAX_BYTES)
    return refused(`${pasted ? 'That text' : source.name} is over 5 MB. Copy the tables into a smaller file.`)
  if (pasted) return request('readTables', { text: source }, '', choices)
  const base64 = contents.get(source) ?? (await base64Of(source))
  if (base64 === null) return refused(`${source.name} cannot be read. Choose a file, not a folder.`)
  contents.set(source, base64)
  return request('readTables', { base64 }, source.name.replace(/(?<=.)\.\w+$/, ''), choices)
}
