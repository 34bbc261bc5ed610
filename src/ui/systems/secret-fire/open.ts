import { openLater } from '../../gm/dialogs/overlays.svelte'

export function openMarks(sorcerer: string, owed?: string): void {
  openLater(import('./Marks.svelte'), { id: sorcerer, owedId: owed })
}

export function openForecast(): void {
  openLater(import('./Forecast.svelte'), {})
}

export function openMore(): void {
  openLater(import('./More.svelte'), {})
}

export function openExamples(): void {
  openLater(import('./Examples.svelte'), {})
}
