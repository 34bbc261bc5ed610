import { characterIn, lookUp, deepCopy } from '../campaign/campaign'
import { addCopies } from '../characters/add-copies'
import { changeCharacter } from '../characters/commands'
import { checkAmount, rollNumber } from '../dice/amount'
import { checked } from '../fields'
import { isFitToJoin } from '../fight/combatants'
import { joinFight } from '../fight/join-and-leave'
import { warn, type Command, type Transaction, type World } from '../game/game'
import { record } from '../journal/record'
import { startClock } from '../progress/filling'
import { Refusal, refuse } from '../refusal'
import { nameScene } from '../time/pass-time'
import { addTimer } from '../timers/by-hand'
import { listed } from '../words'
import type { Encounter, Foe, Prepared, SavedFoe } from './prep'

export function preparedIn({ campaign, history }: World, id: string, field = 'prep'): Prepared {
  return (
    lookUp(campaign.prep, id) ??
    history.foe(id) ??
    refuse('not-found', `"${field}" names "${id}", which is not prepared.`)
  )
}

function foeIn(world: World, id: string): SavedFoe {
  const found = preparedIn(world, id, 'foe')
  return found.kind === 'foe'
    ? found
    : refuse('invalid', `"foe" must be a saved foe, and “${found.name}” is an encounter.`)
}

function commandOf({ games }: World, { type }: { type: string }): Command {
  const found = games.flatMap(({ commands }) => commands).find((command) => command.type === type)
  return found ?? refuse('invalid', `"casts" must hold a game’s commands, and "${type}" is not one.`)
}

/** Validates a foe when it is saved, so that it is not refused later at the table. */
export function checkFoe(world: World, { health, initiative, system, sheet, casts }: Foe): void {
  if (health !== null) checkAmount(health, 'health')
  if (health !== null && Number(health) === 0) refuse('invalid', '"health" must be at least 1, or left out.')
  if (initiative !== null) checkAmount(initiative, 'initiative', rollNumber)
  const game = world.games.find(({ id }) => id === system)
  if (game) checked(game.form, sheet, 'sheet')
  else if (system || sheet || casts.length > 0)
    refuse(
      'invalid',
      `"system" must be ${listed(
        world.games.map(({ id }) => `"${id}"`),
        'or',
      )} for a foe with a sheet or casts.`,
    )
  for (const cast of casts) {
    if (!game?.commands.includes(commandOf(world, cast)))
      refuse('wrong-game', `"casts" must be of the foe’s own game, and "${cast.type}" is not.`)
    checked(commandOf(world, cast).schema, { ...cast, sorcerer: 'foe' }, 'casts')
  }
}

export function checkEncounter(world: World, { foes, characters, casts }: Encounter): void {
  for (const { character, initiative } of characters) {
    characterIn(world.campaign, character)
    if (initiative !== null) checkAmount(initiative, 'initiative', rollNumber)
  }
  for (const one of foes) checkFoe(world, 'foe' in one ? foeIn(world, one.foe) : one)
  for (const cast of casts) checked(commandOf(world, cast).schema, cast, 'casts')
}

/** Plays a prepared cast. A refusal loses its remedy, whose fields belong to the cast and not to `prep.play`. */
function playCast(tx: Transaction, cast: Foe['casts'][number]): void {
  try {
    commandOf(tx, cast).run(tx, cast)
  } catch (fault) {
    if (fault instanceof Refusal) refuse(fault.code, `A prepared cast must be changed first. ${fault.message}`)
    throw fault
  }
}

/** Adds fresh copies of a foe, with their workings and casts. Returns their ids. */
export function playFoe(tx: Transaction, foe: Foe, copies: number): string[] {
  const { workings, casts, sheet, ...traits } = deepCopy(foe)
  const ids = addCopies(tx, { ...traits, form: sheet }, copies)
  for (const sorcerer of ids) {
    for (const working of workings) addTimer(tx, { ...working, sorcerer })
    for (const cast of casts) playCast(tx, { ...cast, sorcerer })
  }
  return ids
}

/** Returns their id, unless they have been removed since the encounter was saved. */
function callOn(tx: Transaction, { character: id, initiative, reveal }: Encounter['characters'][number]): string[] {
  const one = lookUp(tx.campaign.characters, id)
  if (!one || one.presence === 'gone') {
    warn(tx, `${one?.name ?? 'One whom it calls on'} is no longer in the story, and is left out.`)
    return []
  }
  changeCharacter(tx, one, { benched: false, ...(reveal && { hidden: false }) })
  if (initiative !== null && isFitToJoin(tx.campaign, id)) joinFight(tx, id, { initiative })
  return [id]
}

/** Adds an encounter to what is already in play. Returns the ids of its foes. */
export function playEncounter(tx: Transaction, encounter: Encounter): string[] {
  const { scene, foes, characters, clocks, notes, workings, casts } = deepCopy(encounter)
  if (scene) nameScene(tx, scene)
  for (const { text, visibility } of notes) record(tx, { kind: 'note', visibility, fact: { type: 'note', text } })
  const ids = foes.flatMap((one) => playFoe(tx, 'foe' in one ? foeIn(tx, one.foe) : one, one.copies))
  ids.push(...characters.flatMap((called) => callOn(tx, called)))
  for (const clock of clocks) startClock(tx, clock)
  for (const working of workings) addTimer(tx, working)
  for (const cast of casts) playCast(tx, cast)
  return ids
}
