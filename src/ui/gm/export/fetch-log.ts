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
