import { LIMITS } from '../../../../core/words'
import type { GameDocument } from '../../../../systems/homebrew/document'

/** For a trial. The spells' texts are most of a large game, and it needs only one that is `shown` or too long. */
export function withoutTexts(game: GameDocument, shown?: string): GameDocument {
  const spells = game.workings.spells.map((spell, nth) =>
    nth === 0 || spell.id === shown || spell.text.length > LIMITS.text ? spell : { ...spell, text: '' },
  )
  return { ...game, workings: { ...game.workings, spells } }
}
