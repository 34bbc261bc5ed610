import type { SourceKind } from '../../../formats/kind-of'
import type { Given } from '../../../host/contract'

type Previews = Record<SourceKind, (given: Given[]) => unknown>

let previews: Previews

/** Each preview can hand over to any other, so the list of them is handed in from above. */
export function registerPreviews(all: Previews): void {
  previews = all
}

/** Shows what would be kept. Foes and spells may come from several files, and the rest from the first. */
export function previewAs(kind: SourceKind, given: Given[] = []): void {
  previews[kind](given)
}
