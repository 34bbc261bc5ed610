import type { GmCharacter } from '../../../core/characters/gm-view'
import type { Fields } from '../host.svelte'
import type { Changes } from '../input/form.svelte'

/** What a form holds of anyone. */
export interface Draft extends Pick<
  GmCharacter,
  'name' | 'role' | 'hidden' | 'knownAs' | 'side' | 'notes' | 'aliases'
> {
  health: { current?: number | undefined; max?: number | undefined }
  portrait?: string | undefined
  /** Of a new one, who is only prepared. */
  benched?: boolean | undefined
  stats?: GmCharacter['stats'] | undefined
  /** Their game, or empty for someone with no magic. */
  system: string
  sheet: Record<string, unknown>
}

export function blankDraft(role: Draft['role']): Draft {
  return {
    name: '',
    role,
    hidden: role === 'npc',
    knownAs: '',
    side: '',
    notes: '',
    aliases: [],
    health: {},
    system: '',
    sheet: {},
  }
}

type Sent = Omit<Fields<'character.edit'>, 'character'>

/** A command's fields, from the form's changes. If only the maximum health changed, wounds are kept. */
export function traitsToSend(all: Draft, changed: Changes<Draft> = all): Sent {
  const { name, role, hidden, knownAs, side, notes, aliases, benched } = changed
  const { current, max } = all.health
  const counted =
    max !== undefined && (current !== undefined && changed.health?.current !== undefined ? { current, max } : max)
  // Play goes on spending counters while the form is open, so an edit leaves their figures alone.
  const counters = all.stats?.counters.map(({ current, ...counter }) => counter)
  return {
    ...{ name, role, hidden, knownAs, side, notes, aliases, benched },
    stats: changed === all ? all.stats : changed.stats && { ...all.stats, counters },
    health: changed.health && (counted || null),
    portrait: 'portrait' in changed ? (all.portrait ?? null) : undefined,
  }
}
