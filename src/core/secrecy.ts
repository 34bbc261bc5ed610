// The defaults of secrecy that the games share.
import type { Sorcerer } from './campaign'
import type { Entry } from './entry'
import type { OpenOrSecret, Visibility } from './words'

/** For what has no effect of its own to show: it is public, or it is the GM's. */
export function openOrSecret(visibility: Visibility | undefined): OpenOrSecret {
  return visibility === 'public' ? 'public' : 'gm'
}

/** For what the table would not see an NPC do or suffer. */
export function usualFor(role: Sorcerer['role']): OpenOrSecret {
  return role === 'player' ? 'public' : 'gm'
}

/** For what a cast brings on its caster. */
export function aftermathOf({ visibility }: Entry, role: Sorcerer['role']): OpenOrSecret {
  return visibility === 'public' ? usualFor(role) : 'gm'
}
