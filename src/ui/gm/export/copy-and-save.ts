// Copying and saving text. Each returns a sentence for the GM, or an empty string if it did not happen.
import type { ExportRequest } from '../../../host/contract'
import { notify } from '../dialogs/notices.svelte'
import { attempt, host } from '../host.svelte'

/** Long enough for any browser to have taken the file. */
const DOWNLOAD_KEPT_MS = 60_000

export async function copyText(text: string, what: string): Promise<string> {
  try {
    // A byte order mark helps a spreadsheet open a file, but pasted it is a stray character.
    await navigator.clipboard.writeText(text.replace(/^\ufeff/, ''))
    return `Copied ${what}.`
  } catch {
    notify('The clipboard would not take it. Try again, or save it as a file.', 'refusal')
    return ''
  }
}

export function isDesktop(): boolean {
  return host.app.monitors !== null
}

/** The desktop app writes a `log` itself, from its request, and only it can make a PDF of one. */
export async function saveText(
  fileName: string,
  mediaType: string,
  text: string,
  log?: { request: ExportRequest; asPdf: boolean },
): Promise<string> {
  if (isDesktop()) {
    const answer = await attempt('saveFile', fileName, log?.request ?? text, log?.asPdf ?? false)
    return answer.ok && answer.value ? `Saved as ${answer.value}.` : ''
  }
  const href = URL.createObjectURL(new Blob([text], { type: `${mediaType};charset=utf-8` }))
  Object.assign(document.createElement('a'), { href, download: fileName }).click()
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT_MS)
  return `Downloaded ${fileName}.`
}
