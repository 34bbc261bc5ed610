// A game half written outlasts its dialog and a reload, since it may be an evening's work.
import type { GameDocument } from '../../../../systems/homebrew/document'
import { shown } from '../../../gm/host.svelte'

/** Null is a game that has no id yet. */
const keyOf = (id: string | null): string => JSON.stringify(['game draft', shown.app.file, id])

export function draftOf(id: string | null): GameDocument | null {
  return JSON.parse(localStorage.getItem(keyOf(id)) ?? 'null') as GameDocument | null
}

export function keepDraft(id: string | null, json: string | null): void {
  if (json === null) localStorage.removeItem(keyOf(id))
  else localStorage.setItem(keyOf(id), json)
}
