import type { Encounter, Foe, Prepared } from '../../../core/prep/prep'

export type Draft = { id: string | undefined } & ({ kind: 'foe'; item: Foe } | { kind: 'encounter'; item: Encounter })

/** What is being edited, by campaign file and then by id or kind. It outlasts the dialog, so that no edit is lost. */
export const drafts = $state<Record<string, Record<string, Draft>>>({})

export function blankFoe(): Foe {
  return {
    ...{ name: '', aliases: [], knownAs: '', hidden: true, side: '', notes: '' },
    ...{ health: null, healthShown: false, count: 1, initiative: null },
    ...{ system: null, sheet: null, workings: [], casts: [] },
  }
}

export function blankDraft(kind: Draft['kind']): Draft {
  if (kind === 'foe') return { id: undefined, kind, item: blankFoe() }
  return {
    id: undefined,
    kind,
    item: { name: '', scene: '', foes: [], clocks: [], notes: [], workings: [], casts: [] },
  }
}

export function draftOf(saved: Prepared): Draft {
  const { id, order, kind, portrait, ...item } = structuredClone({ portrait: null, ...saved })
  return { id, kind, item } as Draft
}
