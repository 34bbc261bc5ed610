// Each part of the calendar is loaded on first use.
import type { ListedEvent } from '../../../core/calendar/queries'
import type { Given } from '../../../host/contract'
import { openLater } from '../dialogs/overlays.svelte'

export const openEditor = (): void => openLater(import('./Editor.svelte'), {})

export function openImport(given: Given[] = []): void {
  openLater(import('./Import.svelte'), { given })
}

/** Changes an event, or adds one on a day of the campaign. */
export function openEvent(event: ListedEvent | null, day: number | null = null): void {
  openLater(import('./Event.svelte'), { event, day })
}
