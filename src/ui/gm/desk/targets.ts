// Whom a desk aims at, and how a typed name is read.
import type { GmCharacter } from '../../../core/characters/gm-view'
import { comparable, sameName, type Took } from '../../../core/words'
import { host } from '../host.svelte'
import { people } from '../people/people.svelte'

/** A character by id, or the name of someone whom the players have yet to hear of. */
export interface Aim {
  character?: string | undefined
  name?: string | undefined
}

export interface DeskTarget extends Aim {
  took: Took
  /** It falls on each member of a mob. */
  each?: boolean
}

export const sameAim = (one: Aim, other: Aim): boolean =>
  one.character || other.character ? one.character === other.character : sameName(one.name ?? '', other.name ?? '')

export const aimName = ({ character, name }: Aim): string =>
  character ? (people.byId.get(character)?.name ?? 'Someone gone') : name || 'Someone'

const MOST_AT_HAND = 6

/** Those of the fight, or else of the table, who are offered as buttons: standing foes, or for healing any friend. */
export function likelyTargets(from: string, heals = false): string[] {
  const side = people.byId.get(from)?.ally
  return people.onStage
    .filter(({ ally, down }) => (heals ? ally === side : ally !== side && !down))
    .slice(0, MOST_AT_HAND)
    .map(({ id }) => id)
}

const wordsOf = (text: string): string[] => comparable(text).match(/[\p{L}\p{N}]+|\S/gu) ?? []
const namesOf = ({ id, name, knownAs, aliases }: GmCharacter): string[] =>
  [name, host.characters.get(id)?.name ?? '', knownAs, ...aliases].filter(Boolean)

/** Everyone of that very name, and the others in whose name each typed word begins a word. */
export function called(typed: string): { exactly: GmCharacter[]; partly: GmCharacter[] } {
  const sought = wordsOf(typed.replace(/^(the|an?) /i, ''))
  const fits = (name: string): boolean => sought.every((start) => wordsOf(name).some((word) => word.startsWith(start)))
  const exactly = people.all.filter((one) => namesOf(one).some((name) => sameName(name, typed)))
  // Someone who has only been mentioned, and in secret, is found by their whole name alone.
  const listed = new Set([...people.onStage, ...people.all.filter((one) => !isUnheardOf(one))])
  return { exactly, partly: [...listed].filter((one) => !exactly.includes(one) && namesOf(one).some(fits)) }
}

const isUnheardOf = ({ presence, hidden }: GmCharacter): boolean => presence === 'mentioned' && hidden

/** Null if it could be either of two, or is nobody's where no `strangers` are taken. */
function aimIn(typed: string, strangers: boolean): Aim | null {
  const { exactly, partly } = called(typed)
  const [one, other] = exactly.length > 0 ? exactly : partly
  if (other) return null
  // Sent by name, so that a public cast makes them known.
  if (strangers && (!one || isUnheardOf(one))) return { name: typed }
  return one ? { character: one.id } : null
}

/** Reads all of the text, or none. It splits at commas, unless the whole is one name: "Suvarna, the Patient". */
export function aimsIn(typed: string, strangers: boolean): Aim[] | null {
  const names = aimIn(typed, false) ? [typed] : typed.split(',').flatMap((name) => name.trim() || [])
  const aims = names.flatMap((name) => aimIn(name, strangers) ?? [])
  return aims.length > 0 && aims.length === names.length ? aims : null
}

/** The character whom the host will take an aim for. */
export function characterOf({ character, name }: Aim = {}): GmCharacter | undefined {
  return host.characters.get(character ?? (name && called(name).exactly[0]?.id) ?? '')
}
