import { numeral, plus } from '../../../core/words'
import type { CastResult } from '../../../systems/secret-fire/cast'

export const DICE_HINT = 'Faces, their sum, or =total'

/** "+ 5 = 12, succeeds". */
export function echo({ result }: { result: CastResult }): { text: string; good: boolean } {
  const { natural, modifier, total, succeeded } = result
  const sum = natural === null ? '' : `${natural} ${plus(modifier ?? 0)} = `
  return { text: `${sum}${numeral(total ?? 0)}, ${succeeded ? 'succeeds' : 'fails'}`, good: succeeded }
}
