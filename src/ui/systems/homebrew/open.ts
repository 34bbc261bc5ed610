import type { GmOwed } from '../../../core/owed/view'
import { openLater } from '../../gm/dialogs/overlays.svelte'
import type { OwnSorcerer } from './draft.svelte'

/** Null is a new game. `onkept` is told the id of the game that the GM keeps. */
export function openEditor(id: string | null, onkept?: (id: string) => void): void {
  openLater(import('./editor/Editor.svelte'), { first: id, onkept })
}

export function openMarks(sorcerer: string, owed?: GmOwed): void {
  openLater(import('./Marks.svelte'), { id: sorcerer, owed })
}

export function openRest(sorcerer: OwnSorcerer, first = sorcerer.rests[0]?.id): void {
  if (first) openLater(import('./Rest.svelte'), { sorcerer, first })
}

export function openForecast(): void {
  openLater(import('./Forecast.svelte'), {})
}
