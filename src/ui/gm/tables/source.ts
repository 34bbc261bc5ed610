import type { FoundTable } from '../../../formats/tables'
import type { Answer } from '../../../host/contract'
import { request } from '../host.svelte'
import { UNNAMED } from './kept'

/** Text that was pasted, or a file that was chosen, dropped or pasted. */
export type Source = string | File

const MAX_BYTES = 5 * 1024 * 1024

export function sourceIn(transfer: DataTransfer | null): Source {
  const file = transfer?.files[0]
  // Cells copied from a spreadsheet come with a picture of themselves.
  return file && !file.type.startsWith('image/') ? file : transfer?.getData('text/plain') || (file ?? '')
}

function base64Of(file: File): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader()
    reader.onloadend = () =>
      resolve(typeof reader.result === 'string' ? reader.result.replace(/^.*,|^data:$/, '') : null)
    reader.readAsDataURL(file)
  })
}

const refused = (message: string): Answer<never> => ({ ok: false, error: { code: 'unreadable-source', message } })

/** A file goes as bytes, so that the host can tell how it was saved. */
export async function tablesIn(source: Source): Promise<Answer<FoundTable[]>> {
  const pasted = typeof source === 'string'
  if ((pasted ? source.length : source.size) > MAX_BYTES)
    return refused(`${pasted ? 'That text' : source.name} is over 5 MB. Copy the tables into a smaller file.`)
  if (pasted) return request('readTables', { text: source }, UNNAMED)
  const base64 = await base64Of(source)
  if (base64 === null) return refused(`${source.name} cannot be read. Choose a file, not a folder.`)
  return request('readTables', { base64 }, source.name.replace(/(?<=.)\.\w+$/, ''))
}
