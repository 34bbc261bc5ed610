// The games that a campaign keeps, and the presets that it can start from.
import { isDraft, original } from 'immer'
import mana from '../../../resources/games/mana.json'
import rollToCast from '../../../resources/games/roll-to-cast.json'
import slots from '../../../resources/games/slots.json'
import { lookUp, nextOrder, deepCopy, type Campaign } from '../../core/campaign/campaign'
import type { Transaction } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { gameDocument, type GameDocument } from './document'
import { anyOf, MOST } from './words'

export const SYSTEM = 'homebrew'

interface HasDocuments {
  campaign: Pick<Campaign, 'documents'>
}

const PRESETS: Record<string, unknown> = { slots, mana, 'roll-to-cast': rollToCast }

export function presets(): { id: string; game: GameDocument }[] {
  return Object.entries(PRESETS).map(([id, json]) => ({ id, game: gameDocument.parse(json) }))
}

/** A game is only ever replaced whole, so it is read past a command's draft, which would wrap each spell that it met. */
function bodyOf(kept: Campaign['documents'][string]): GameDocument {
  return ((isDraft(kept) && original(kept)) || kept).body as GameDocument
}

export function savedGames({ campaign }: HasDocuments): { id: string; game: GameDocument }[] {
  return Object.entries(campaign.documents)
    .filter(([, { system }]) => system === SYSTEM)
    .sort(([, a], [, b]) => a.order - b.order)
    .map(([id, kept]) => ({ id, game: bodyOf(kept) }))
}

/** Undefined if the game was removed. A sheet from an earlier session may still refer to it. */
export function findGame({ campaign }: HasDocuments, id: string): GameDocument | undefined {
  const kept = lookUp(campaign.documents, id)
  return kept && bodyOf(kept)
}

export function gameIn(world: HasDocuments, id: string, field = 'game'): GameDocument {
  const game = findGame(world, id)
  if (game) return game
  const ids = savedGames(world).map((kept) => kept.id)
  const fix = ids.length > 0 ? `Use ${anyOf(ids)}, or load` : 'Load'
  return refuse('not-found', `"${field}" names "${id}", which this campaign does not keep. ${fix} its game file first.`)
}

export function saveGame({ campaign }: Transaction, id: string, game: GameDocument): void {
  const order = lookUp(campaign.documents, id)?.order
  if (!order && savedGames({ campaign }).length >= MOST.games)
    refuse('limit', `A campaign keeps at most ${MOST.games} games. Remove one first.`)
  campaign.documents[id] = { system: SYSTEM, order: order ?? nextOrder(campaign.documents), body: deepCopy(game) }
}

/** A preset is copied into the campaign when it is first played, so that no later release changes a table's game. */
export function gameOrPreset(tx: Transaction, id: string, field: string): GameDocument {
  const preset = !findGame(tx, id) && lookUp(PRESETS, id)
  if (preset) saveGame(tx, id, gameDocument.parse(preset))
  return gameIn(tx, id, field)
}
