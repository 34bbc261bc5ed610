import type { Encounter, Foe, Prepared } from '../../../core/prep/prep'
import type { DraftKey } from '../../../host/contract'

type ItemFields = { kind: 'foe'; item: Foe } | { kind: 'encounter'; item: Encounter }

/** `item` is an id, or the kind of a new one. */
export function draftKeyOf(item: string): DraftKey {
  return item === 'foe' || item === 'encounter' ? [`new ${item}`] : ['prep', 'prep', item]
}

export function blankFoe(): Foe {
  return {
    ...{ name: '', aliases: [], knownAs: '', hidden: true, side: '', notes: '' },
    ...{ health: null, healthShown: false, count: 1, initiative: null },
    ...{ system: null, sheet: null, workings: [], casts: [] },
  }
}

export function blankItem(kind: Prepared['kind']): ItemFields {
  if (kind === 'foe') return { kind, item: blankFoe() }
  return {
    kind,
    item: { name: '', scene: '', foes: [], characters: [], clocks: [], notes: [], workings: [], casts: [] },
  }
}

export function fieldsOf(saved: Prepared): ItemFields {
  const { id, order, kind, portrait, ...item } = structuredClone({ portrait: null, order: 0, ...saved })
  return { kind, item } as ItemFields
}
