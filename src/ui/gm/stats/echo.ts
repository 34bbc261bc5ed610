import type { RollResult } from '../../../core/rolls/commands'
import { numeral, plus, present } from '../../../core/words'

/** "7 + 3 = 10, hits". */
export function echoOf({ natural, total, succeeded }: RollResult, isAttack = false): { text: string; good: boolean } {
  const sum = typeof natural === 'number' && natural !== total ? `${natural} ${plus(total - natural)} = ` : ''
  const [good, bad] = isAttack ? ['hits', 'misses'] : ['succeeds', 'fails']
  const verdict = succeeded !== null && (succeeded ? good : bad)
  return { text: present(sum + numeral(total), verdict).join(', '), good: succeeded !== false }
}
