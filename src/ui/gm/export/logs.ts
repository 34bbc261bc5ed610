import type { Answer, ExportHead, ExportRequest } from '../../../host/contract'

export interface FetchedLog {
  fileName: string
  mediaType: string
  /** One part, or for Discord one a message. */
  parts: string[]
}

export async function fetchLog(request: ExportRequest): Promise<Answer<FetchedLog>> {
  try {
    const response = await fetch(`export?request=${encodeURIComponent(JSON.stringify(request))}`)
    const lines = (await response.text()).trimEnd().split('\n')
    const [head, ...parts] = lines.map((line): unknown => JSON.parse(line)) as [ExportHead, ...string[]]
    return head.ok ? { ok: true, value: { ...head.value, parts: head.value.between ? parts : [parts.join('')] } } : head
  } catch {
    return { ok: false, error: { code: 'offline', message: 'The log was cut short. Close this and try again.' } }
  }
}

/** A PDF is the HTML, printed. */
export type Format = ExportRequest['format'] | 'pdf'

export const FORMATS: Record<Format, { name: string; use: string }> = {
  markdown: { name: 'Markdown', use: 'For Obsidian, GitHub and most forums.' },
  discord: { name: 'Discord', use: 'Cut into messages that fit, to paste one by one.' },
  mediawiki: { name: 'MediaWiki', use: 'For a page of the group’s wiki.' },
  html: { name: 'HTML', use: 'One file that opens in any browser.' },
  pdf: { name: 'PDF', use: 'For reading, mailing and printing.' },
  csv: { name: 'CSV', use: 'One row an entry, for a spreadsheet.' },
  json: { name: 'JSON', use: 'One record an entry, for a script.' },
}

/** How the last export was written, for the next. The edition is never kept: it always starts as the players’. */
export const lastUsed = { format: 'markdown' as Format, wikiLinks: false, story: false }
