import * as z from 'zod'
import {
  allCharacters,
  allSorcerers,
  characterIn,
  lookUp,
  nextOrder,
  sorcererIn,
  type Campaign,
} from '../campaign/campaign'
import * as field from '../fields'
import { gameOf, type Game, type Transaction, type World } from '../game/game'
import { noteSetByHand } from '../gauges/ledger'
import { refuse } from '../refusal'
import { comparable, LIMITS, listed, sameName } from '../words'
import { isPresent, isSorcerer, type Character, type Sorcerer } from './character'
import { statsToStore } from './stat-block'
import type { Stats } from './stats'

type Given = Omit<Character, 'stats'> & { stats: Stats }
export type Newcomer = Pick<Character, 'name'> & { [Key in keyof Given]?: Given[Key] | undefined }

/** Unless the GM has chosen the base game, the first player's sorcerer decides it. */
export function settleBase(tx: Transaction, { role, system }: Character): void {
  if (role === 'player' && system) tx.campaign.settings.base ??= gameOf(tx, system).base
}

/** An NPC is hidden unless it says otherwise. It writes no entry. */
export function addCharacter(tx: Transaction, given: Newcomer): Character {
  const { campaign } = tx
  const { id = tx.newId(), name, role = 'npc', presence = 'table', system = null } = given
  const holder = lookUp(campaign.characters, id)
  if (holder) refuse('taken', `"id" names "${id}", which the journal knows as ${holder.name}. Choose another.`)
  if (system && allSorcerers(campaign).length >= LIMITS.sorcerers)
    refuse('limit', `A campaign seats at most ${LIMITS.sorcerers} sorcerers. Remove some first.`)
  if (presence !== 'mentioned' && allCharacters(campaign).filter(isPresent).length >= LIMITS.characters)
    refuse('limit', `A campaign holds at most ${LIMITS.characters} characters at once. Remove some first.`)
  campaign.characters[id] = {
    id,
    name,
    aliases: given.aliases ?? [],
    role,
    side: given.side ?? '',
    portrait: given.portrait ?? null,
    hidden: given.hidden ?? role === 'npc',
    knownAs: given.knownAs ?? '',
    health: given.health ?? null,
    healthShown: given.healthShown ?? false,
    count: given.count ?? 1,
    notes: given.notes ?? '',
    presence,
    order: nextOrder(campaign.characters),
    system,
    sheet: given.sheet ?? null,
  }
  const added = characterIn(campaign, id)
  if (given.stats) added.stats = statsToStore(tx, given.stats, added)
  settleBase(tx, added)
  noteSetByHand(tx, added)
  return added
}

/** The best matches for a name. Known characters win, so that a hidden namesake never changes what a name means. */
export function charactersCalled(campaign: Campaign, name: string): Character[] {
  const called = allCharacters(campaign).filter((one) =>
    [one.name, one.knownAs, ...one.aliases].some((other) => other && sameName(other, name)),
  )
  const rank = (one: Character): number => Number(one.hidden) * 2 + Number(!isPresent(one))
  return called.filter((one) => rank(one) === Math.min(...called.map(rank)))
}

/** Refuses a name that could be either of two. */
export function findCharacter(campaign: Campaign, name: string, field = 'name'): Character | undefined {
  const best = charactersCalled(campaign, name)
  if (best.length > 1 && best.some(isPresent))
    refuse(
      'invalid',
      `"${field}" is “${name}”, which could be ${listed(
        best.map(({ id }) => `"${id}"`),
        'or',
      )}. Choose one by id.`,
    )
  return best[0]
}

/**
 * The character that a typed name refers to, created if need be. A new one is hidden until a public entry names them.
 */
export function characterNamed(tx: Transaction, name: string, field = 'name'): Character {
  const found = findCharacter(tx.campaign, name, field) ?? addCharacter(tx, { name, presence: 'mentioned' })
  // Use the spelling typed now, since the old one was typed in secret.
  if (found.presence === 'mentioned' && found.hidden) found.name = name
  tx.typed.add(found.id)
  return found
}

/** A cast's target, as a command gives one: by either kind of id, or by name. */
type Aim = Partial<Record<'character' | 'sorcerer' | 'name', string | undefined>>

/** Undefined for a target with no name, or with one that nobody has yet. `path` is where it is in the command. */
export function findTarget(
  campaign: Campaign,
  { character, sorcerer, name }: Aim,
  path: string,
): Character | undefined {
  if (character) return characterIn(campaign, character, `${path}.character`)
  if (sorcerer) return sorcererIn(campaign, sorcerer, `${path}.sorcerer`)
  return name ? findCharacter(campaign, name, `${path}.name`) : undefined
}

/** Like `findTarget`, but a new name makes a character. Gives their id, or null for a target with no name. */
export function targetId(tx: Transaction, aim: Aim, path: string): string | null {
  const typed = !aim.character && !aim.sorcerer && aim.name
  return (typed ? characterNamed(tx, typed, `${path}.name`) : findTarget(tx.campaign, aim, path))?.id ?? null
}

/** The targets without duplicates. The first mention of each wins. */
export function distinctTargets<Target extends { character: string }>(all: Target[]): Target[] {
  return all.filter((one) => all.find(({ character }) => character === one.character) === one)
}

/** Whether they would stay unnamed in a public entry. A name typed in this command is about to become known. */
export function goesUnnamed(tx: Transaction, id: string): boolean {
  const one = lookUp(tx.campaign.characters, id)
  return Boolean(one?.hidden) && !(one?.presence === 'mentioned' && tx.typed.has(id))
}

/** For a command aimed at "everyone", which must not give away a hidden sorcerer. */
export function knownSorcerers({ campaign }: World): Sorcerer[] {
  return allSorcerers(campaign).filter(({ hidden }) => !hidden)
}

export const characterIds = z.array(field.id).min(1).max(LIMITS.characters)

/** Checks the ids and removes duplicates. */
export function distinctCharacters({ campaign }: Transaction, ids: string[]): string[] {
  return [...new Set(ids)].map((id) => characterIn(campaign, id, 'characters').id)
}

const PARTY = 'party'

/** A character's side, normalized. It defaults to "party" for a player's character and "foes" for an NPC. */
export function sideOf({ side, role }: Character): string {
  return comparable(side).replace(/^the /, '') || (role === 'player' ? PARTY : 'foes')
}

/** Returns a test for whether a character is on the players' side. */
export function allies({ characters }: Campaign): (one: Character) => boolean {
  const players = Object.values(characters).filter((one) => one.role === 'player' && !one.hidden && isPresent(one))
  const sides = new Set([PARTY, ...players.map(sideOf)])
  return (one) => one.role === 'player' || sides.has(sideOf(one))
}

export function nameOf({ characters }: Campaign, id: string | null): string {
  return lookUp(characters, id)?.name ?? ''
}

/** A character as a sorcerer, with their game, if they have one. */
export function sorcererAndGame(world: World, id: string): { game: Game; sorcerer: Sorcerer } | undefined {
  const one = lookUp(world.campaign.characters, id)
  return one && isSorcerer(one) ? { game: gameOf(world, one.system), sorcerer: one } : undefined
}
