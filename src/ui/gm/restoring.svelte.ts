import { attempt } from './host.svelte'

export function when(moment: string): string {
  return new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' }).format(Date.parse(moment))
}

export function journalEntries(count: number): string {
  return `${count.toLocaleString()} journal ${count === 1 ? 'entry' : 'entries'}`
}

export const restoring = $state({ busy: false })

/** One at a time, so that a double click makes one file. */
export async function restore(id: string): Promise<boolean> {
  if (restoring.busy) return false
  restoring.busy = true
  const { ok } = await attempt('restoreBackup', id)
  restoring.busy = false
  return ok
}
