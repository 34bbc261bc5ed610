import { openLater } from '../../gm/overlays.svelte'

export function openMarks(sorcerer: string): void {
  openLater(import('./Marks.svelte'), { id: sorcerer })
}

export function openForecast(): void {
  openLater(import('./Forecast.svelte'), {})
}

export function openMore(): void {
  openLater(import('./More.svelte'), {})
}
