import { inOrder } from '../campaign/campaign'
import { isNumberInPlay, sameNumber } from '../characters/stat-block'
import { ruling, UNNAMED, type Term } from '../dice/sum'
import { isOver } from '../fight/order'
import type { World } from '../game/game'
import type { Seated } from '../game/seat'
import { refuse } from '../refusal'
import { timerSight } from '../timers/secrecy'
import { listed } from '../words'
import { subjectOf, sumNamed, SUMS, type SumName } from './sums'

/** What a game needs to compute a sorcerer's odds. A seat has the same shape, so GM and player share one rule. */
export type Bearer<Sheet> = Pick<Seated<Sheet>, 'world' | 'sheet' | 'lasting'>

/** A `lasting` for a forecast, which takes them as fresh. */
export const unaffected: Bearer<unknown>['lasting'] = () => ({ dice: [], flat: [] })

export function bearer<Sheet>(world: World, { id, sheet }: { id: string; sheet: Sheet }): Bearer<Sheet> {
  return { world, sheet, lasting: (...sum) => lastingTerms(world, id, ...sum) }
}

/**
 * The modifiers on a character that apply to a sum known by these `names`, such as "casting". A modifier that names no
 * sum applies to every roll, so pass `roll` false for a price. `dice` terms change the number of dice; `flat` terms
 * change the total. `numbers` are those of their stat block that the roll uses, which a modifier may name too.
 */
export function lastingTerms(
  world: World,
  character: string,
  names: readonly SumName[],
  roll = true,
  numbers: readonly string[] = [],
): { dice: Term[]; flat: Term[] } {
  const terms = { dice: [] as Term[], flat: [] as Term[] }
  for (const timer of inOrder(world.campaign.timers)) {
    const { modifiers, on, purpose, ends, title } = timer
    if (!modifiers || !on.includes(character) || purpose !== 'working' || isOver(world.campaign, ends)) continue
    // Players may read the sum, so a secret timer's term is left unnamed.
    const open = timerSight(world, timer).visibility === 'public'
    const name = open && { label: title, namedBy: (timer.visibility === null && timer.cause) || undefined }
    for (const { amount, dice, sides, to } of modifiers) {
      const sum = sumNamed(to)
      const isNamed =
        sum === undefined ? numbers.some((one) => sameNumber(one, subjectOf(to))) : names.some((one) => one === sum)
      if (!(sum === '' ? roll : isNamed) || (sides && !roll)) continue
      const term = sides ? { ...ruling(UNNAMED, 0), dice: { count: amount, sides } } : ruling(UNNAMED, amount)
      terms[dice ? 'dice' : 'flat'].push({ ...term, ...name })
    }
  }
  return terms
}

/** Those that are known before anything is rolled, so that no dice can join them. */
const UNROLLED: SumName[] = ['costs', 'defense', 'motes', 'power', 'price', 'unraveling']

/** Refuses a modifier that could never count. With a `world`, it may also name a number of a stat block. */
export function checkSum(
  { to, sides }: { to: string; sides?: number | undefined },
  field: string,
  world?: World,
): void {
  const sum = sumNamed(to)
  if (sum === undefined && !(world && isNumberInPlay(world, subjectOf(to)))) {
    const names = listed([...Object.keys(SUMS), ...(world ? ['a number of a stat block'] : [])], 'or')
    refuse('invalid', `"${field}" changes “${to}”, and no sum is called that. Name ${names}, or none for every roll.`)
  }
  if (sum && sides && UNROLLED.includes(sum))
    refuse('invalid', `"${field}" adds dice to ${to}, which is never rolled. Give a number.`)
}
