import type { Result } from '../../../systems/exalted/dice'
import { successWords } from '../../../systems/exalted/words'

export const DICE_HINT = 'Faces, successes or “botch”'

interface Echo {
  text: string
  good: boolean
}

/** "3 successes: holds". */
export function echoing(result: Result, follows: string, good = !result.botch): Echo {
  return { text: `${successWords(result)}: ${follows}`, good }
}

export function joinEcho({ result }: { result: Result & { tick: number | null } }): Echo {
  return echoing(result, result.tick === null ? 'joins the order' : `acts on ${result.tick}`)
}
