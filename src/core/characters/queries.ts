import { characterIn, inOrder, sorcererIn } from '../campaign/campaign'
import * as field from '../fields'
import { query } from '../game/action'
import { gameOf, type World } from '../game/game'
import type { Character } from './character'
import { statsOf } from './stat-block'
import type { Stats } from './stats'

/** Everyone whom the journal may tell of, removed or not. */
const characters = query('characters', {}, ({ campaign }) =>
  inOrder(campaign.characters).map(({ id, name, presence }) => ({ id, name, presence })),
)

type Traits = Pick<Character, 'name' | 'aliases' | 'knownAs' | 'role' | 'hidden' | 'side' | 'health' | 'notes'>

function traitsOf(world: World, one: Character): Traits & { portrait: string | undefined; stats: Stats | undefined } {
  const { name, aliases, knownAs, role, hidden, side, health, notes, portrait } = one
  return {
    name,
    aliases,
    knownAs,
    role,
    hidden,
    side,
    health,
    notes,
    portrait: portrait ? world.history.blob(portrait) : undefined,
    // Without the numbers that a sheet holds, which are changed there.
    stats: one.stats && { ...statsOf(world, one), numbers: one.stats.numbers },
  }
}

const character = query('character', { character: field.id }, (world, { character: id }) =>
  traitsOf(world, characterIn(world.campaign, id)),
)

/** The command that would add this sorcerer again: what the sheet edits, and what is copied to another campaign. */
const sorcerer = query('sorcerer', { sorcerer: field.id }, (world, { sorcerer: id }) => {
  const one = sorcererIn(world.campaign, id)
  const { system, sheet } = one
  return {
    type: 'sorcerer.add' as const,
    ...traitsOf(world, one),
    system,
    sheet: gameOf(world, system).formOf(sheet, world),
  }
})

export const CHARACTER_QUERIES = [characters, character, sorcerer]
