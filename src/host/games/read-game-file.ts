import type { Game } from '../../core/game/game'
import { jsonOf } from '../../formats/json'
import { MAX_COLLECTION_BYTES, sourceText } from '../../formats/source-text'
import { games } from './games'

export type GameFile = ReturnType<NonNullable<Game['readDocument']>>

/** Refuses bytes that are not JSON. What is wrong within the JSON comes back as problems. */
export function readGame(source: string | Uint8Array): GameFile {
  const text = sourceText(source, 'A game file is far smaller: check that it is the right one.', MAX_COLLECTION_BYTES)
  const json = jsonOf(text, 'a game', 'Look there for a missing comma, bracket or straight quote.')
  const read = games.find((game) => game.readDocument)?.readDocument
  if (!read) throw new Error('No registered game plays documents.')
  return read(json)
}
