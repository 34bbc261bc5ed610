import { spanWords } from '../../core/timers/timer'
import { count, dotted, present } from '../../core/words'
import type { Plan, Result, Share } from './facts'
import { castingTime } from './plan'
import { works } from './rolls'
import { damageWords } from './spell'
import type { Level, Use } from './words'

type Portion = Partial<Pick<Share, 'damage' | 'lasts'>>

export function priceWords({ total }: Plan['price']): string {
  return count(total, 'spell point')
}

export function rangeWords(
  range: Plan['spell']['range'] | undefined,
  { increaseRange = 1, slow = false }: Partial<Pick<Plan, 'increaseRange' | 'slow'>>,
): string {
  const feet = typeof range === 'number' ? `, ${range * increaseRange} ft` : ''
  return increaseRange > 1 ? `Range ×${increaseRange}${feet}, over ${castingTime({ increaseRange, slow })}` : ''
}

export function shareWords({ damage, lasts }: Portion): string {
  return present(damage && damageWords(damage), lasts && spanWords(lasts)).join(' for ')
}

/** "30 min each", "4 × 3d6, 2 × 2d6". A Triad's spells are `counted` even when they are alike. */
export function sharesWords(shares: Portion[], counted: boolean): string {
  const all = shares.map(shareWords)
  const kinds = [...new Set(all)]
  if (kinds.length > 1 || (counted && shares.length > 1 && kinds[0]))
    return kinds.map((kind) => `${all.filter((one) => one === kind).length} × ${kind}`).join(', ')
  return kinds[0] && shares.length > 1 ? `${kinds[0]} each` : (kinds[0] ?? '')
}

const MODIFIED: Partial<Record<Level, string>> = {
  'absolute-success': 'Better than meant',
  success: 'As meant',
  near: 'With one small twist',
  partial: 'Somewhat, with twists',
}

const NOTICED_BY: Partial<Record<Level, string>> = {
  'absolute-success': 'Subtle PER, if suspicious',
  success: '2 × PER, if suspicious',
  near: '2 × PER, if looking',
  partial: '3 × PER, if nearby',
}

const FAILED: Record<Use, string> = {
  modify: 'The plain spell',
  displacement: 'From the caster',
  split: 'The first target only',
  trickery: 'Cast in plain sight',
  triad: 'A single spell',
}

/** What one use's result level means. For Trickery that is who may notice, which only the GM may see. */
export function useWords(
  use: Use,
  level: Level,
  result: Pick<Result, 'fate'> & Partial<Pick<Result, 'displaced' | 'losses'>> & { shares: Portion[] },
): string {
  if (result.fate !== 'works') return result.fate === 'fails' ? 'The spell fails' : 'The spell backfires'
  if (!works(level)) return FAILED[use]
  if (use === 'modify' || use === 'trickery') return (use === 'modify' ? MODIFIED : NOTICED_BY)[level] ?? ''
  if (use === 'displacement') {
    const { feet = 0, arc = 0 } = result.displaced ?? {}
    return `${feet} ft, ${arc === 360 ? 'any direction' : `${arc}° arc`}`
  }
  const loss = result.losses?.[use]
  return dotted(
    sharesWords(result.shares, use === 'triad') || count(result.shares.length, use === 'split' ? 'target' : 'spell'),
    Boolean(loss) && `${loss}% lost`,
    level === 'absolute-success' && 'and a boon',
  )
}
