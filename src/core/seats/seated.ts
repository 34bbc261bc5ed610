import { characterIn, allCharacters, lookUp, type Campaign } from '../campaign/campaign'
import { isPresent, isSorcerer, type Character } from '../characters/character'
import { frozenWorld } from '../display/frozen'
import { lastingTerms } from '../effects/modifiers'
import { gameOf, type World } from '../game/game'
import type { Seated, SeatRules } from '../game/seat'
import { refuse } from '../refusal'
import { project } from '../secrecy/project'
import { timerSight } from '../timers/secrecy'

const isPlayed = (one: Character): boolean => one.role === 'player' && isPresent(one)

/** The characters who can have a seat, in the GM's order. */
export function seatable(campaign: Campaign): Character[] {
  return allCharacters(campaign).filter(isPlayed)
}

export function canSit(campaign: Campaign, id: string): boolean {
  const one = lookUp(campaign.characters, id)
  return one !== undefined && isPlayed(one)
}

export function playedCharacterIn(campaign: Campaign, id: string, field = 'seat'): Character {
  const one = characterIn(campaign, id, field)
  return isPlayed(one) ? one : refuse('invalid', `"${field}" must be a player’s character, and ${one.name} is not.`)
}

/** Seats follow the display: null behind the curtain, and as things stood while it is frozen. */
export function shownWorld(world: World): World | null {
  const { curtain, frozen } = world.campaign.display
  return curtain ? null : frozen ? frozenWorld(world, frozen) : world
}

/** Null for a character whose game, if any, has nothing for a seat. */
export function seatedIn(world: World, id: string): { rules: SeatRules; seat: Seated } | null {
  const { characters, houseRules, houseNumbers, documents, calendar, moons, clock, fight } = world.campaign
  const one = lookUp(characters, id)
  if (!one || !isSorcerer(one)) return null
  const game = gameOf(world, one.system)
  if (!game.seat) return null
  const seen = Object.entries(world.campaign.timers).filter(
    ([, timer]) => timer.modifiers && timerSight(world, timer).visibility === 'public',
  )
  const inSight = { ...world, campaign: { ...world.campaign, timers: Object.fromEntries(seen) } }
  const seat: Seated = {
    world: { campaign: { houseRules, houseNumbers, documents, calendar, moons, clock: { minute: clock.minute } } },
    name: one.name,
    sheet: project(world, { seat: id }, game.sheet, one.sheet, { owner: id }),
    fight: fight?.combatants.some((place) => place.id === id && !('left' in place && place.left)) ? fight.by : null,
    lasting: (names, roll) => lastingTerms(inSight, id, names, roll),
  }
  return { rules: game.seat, seat }
}
