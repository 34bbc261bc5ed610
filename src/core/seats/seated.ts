import { characterIn, allCharacters, lookUp, type Campaign } from '../campaign/campaign'
import { isPresent, isSorcerer, type Character } from '../characters/character'
import { frozenWorld } from '../display/frozen'
import { lastingTerms } from '../effects/modifiers'
import { gameOf, type World } from '../game/game'
import type { Seated, SeatRules } from '../game/seat'
import { refuse } from '../refusal'
import { baseGame } from '../rolls/base-game'
import { checkOf } from '../rolls/check'
import { causeOf, inheritedSight, type Sight } from '../secrecy/causes'
import { project, type Viewer } from '../secrecy/project'
import { isReady } from '../timers/rites'
import { maintained, timersOf } from '../timers/running'
import { timerSight } from '../timers/secrecy'
import type { Timer } from '../timers/timer'
import { diceOf, statActions, statParts } from './stat-block'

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

export function openWorld(world: World): World {
  return shownWorld(world) ?? refuse('curtain', 'The curtain is down. Wait for the GM to lift it.')
}

/** What a character's player can see and propose. For the `gm` it also counts what that player does not know. */
export function seatedIn(world: World, id: string, viewer: Viewer = { seat: id }): SeatRules & { seat: Seated } {
  const { houseRules, houseNumbers, documents, calendar, moons, clock, fight, timers } = world.campaign
  const one = lookUp(world.campaign.characters, id)
  const game = one && isSorcerer(one) ? gameOf(world, one.system) : undefined
  const knows = ({ visibility }: Sight): boolean => viewer === 'gm' || visibility === 'public'
  const seen = Object.values(timers).filter(
    (timer) => (timer.modifiers || timer.sorcerer === id) && knows(timerSight(world, timer)),
  )
  const inSight = {
    ...world,
    campaign: { ...world.campaign, timers: Object.fromEntries(seen.map((timer) => [timer.id, timer])) },
  }
  const riteOf = (timer: Timer): Seated['rites'][number] => {
    const whole = { begun: causeOf(world, timer)?.fact, data: timer.data }
    const readable = game?.seat?.rite && project(world, viewer, game.seat.rite, whole, { owner: id })
    return { ...(readable as object), id: timer.id, title: timer.title, ready: isReady(world, timer) }
  }
  const seat: Seated = {
    world: { campaign: { houseRules, houseNumbers, documents, calendar, moons, clock: { minute: clock.minute } } },
    id,
    name: one?.name ?? '',
    sheet: game && project(world, viewer, game.sheet, one?.sheet, { owner: id }),
    fight: fight?.combatants.some((place) => place.id === id && !('left' in place && place.left)) ? fight.by : null,
    rites: timersOf(inSight, id).flatMap((timer) => (timer.purpose === 'rite' ? riteOf(timer) : [])),
    maintains: maintained(inSight, id).map(({ title }) => title),
    owed: (type) =>
      world.history.owed({ sorcerer: id, type }).filter((row) => knows(inheritedSight(world, row))) as never,
    lasting: (...sum) => lastingTerms(inSight, id, ...sum),
    diceFor: (...roll) => (one && baseGame(world).roll ? diceOf(checkOf(inSight, one, ...roll)) : null),
  }
  return {
    seat,
    parts: (own, onPaper) => [...(one ? statParts(one, onPaper) : []), ...(game?.seat?.parts(own, onPaper) ?? [])],
    actions: [...(game?.seat?.actions ?? []), ...(one ? statActions(inSight, { ...one, sheet: seat.sheet }) : [])],
  }
}
