// Each part of the calendar is loaded on first use.
import type { ListedEvent } from '../../../core/calendar/queries'
import { openLater } from '../dialogs/overlays.svelte'
import type { Source } from '../input/files'

export const openEditor = (): void => openLater(import('./Editor.svelte'), {})

export function openImport(source: Source = ''): void {
  openLater(import('./Import.svelte'), { given: source })
}

/** Changes an event, or adds one on a day of the campaign. */
export function openEvent(event: ListedEvent | null, day: number | null = null): void {
  openLater(import('./Event.svelte'), { event, day })
}
