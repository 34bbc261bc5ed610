// For a game whose own commands name a combatant.
import { everyone, lookUp } from '../campaign/campaign'
import { isSorcerer, type Character } from '../campaign/character'
import type { Turn, World } from '../game/game'
import { refuse } from '../refusal'
import { addCharacter } from '../rules/characters'
import { sameName } from '../words'
import { combatantsOf } from './combatants'

export interface Identity {
  name: string
  hidden: boolean
  player: boolean
}

export type Described = { [Key in keyof Identity]?: Identity[Key] | undefined }

/** For the GM's own pages. */
export function identityOf({ campaign }: World, id: string): Identity {
  const { name = '', hidden = true, role } = lookUp(campaign.characters, id) ?? {}
  return { name, hidden, player: role === 'player' }
}

/**
 * The character who is to join, made if need be, and then known unless it says otherwise. A name finds only someone
 * who is not fighting yet and is as hidden as was asked, so a second "Thug" is another thug and no secret is given away.
 */
export function recruit(turn: Turn, id: string | undefined, { name, hidden = false, player }: Described): string {
  const { campaign } = turn
  const fighting = combatantsOf(campaign)
  const answers = (one: Character): boolean =>
    sameName(one.name, name ?? '') && one.hidden === hidden && !isSorcerer(one) && !fighting.includes(one.id)
  const found = id ? lookUp(campaign.characters, id) : everyone(campaign).find(answers)
  if (found && fighting.includes(found.id)) refuse('taken', `${found.name} is in the fight already.`)
  if (found && found.presence !== 'gone') return found.id
  if (!name) refuse('invalid', '"name" is missing: give one, or the id of a "character".')
  return addCharacter(turn, { id, name, hidden, role: player ? 'player' : 'npc' }).id
}
