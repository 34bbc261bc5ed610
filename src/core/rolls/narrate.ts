import { diceWords } from '../dice/dice'
import { sumWords } from '../dice/sum'
import type { Throw } from '../dice/throw'
import { say, type Detail, type Spotlight, type Voice, type Words } from '../game/wording'
import { count, dotted, listed, numeral, plus, sentence } from '../words'
import type { SeenRollFact, StoredRoll } from './facts'

type Seen<Type> = Extract<SeenRollFact, { type: Type }>

/** "2d6", "best 2 of 3d6", "7d10". */
export function throwWords({ count: thrown, sides, keep, best }: Throw): string {
  return `${keep < thrown ? `${best ? 'best' : 'worst'} ${keep} of ` : ''}${thrown}d${sides}`
}

/** "4+3 + 3 = 10", "3 successes". */
function rollWords({ dice, natural, bonus, numbers, total }: StoredRoll): string {
  if (numbers === 'pool') return count(total, 'success', 'successes')
  const added = numbers === 'add' && natural !== null && bonus.total !== 0 ? ` ${plus(bonus.total)}` : ''
  const worked = natural === null ? '' : (diceWords(dice) || numeral(natural)) + added
  return worked && worked !== numeral(total) ? `${worked} = ${numeral(total)}` : numeral(total)
}

function needsWords({ numbers }: StoredRoll, needs: number | null | undefined): string {
  return typeof needs === 'number' ? `${numbers === 'under' ? 'needs at most' : 'against'} ${numeral(needs)}` : ''
}

/** "4+3 + 3 = 10 against 9". */
export const thrownWords = (roll: StoredRoll, needs: number | null | undefined): string =>
  `${rollWords(roll)} ${needsWords(roll, needs)}`.trim()

function termsOf(roll: StoredRoll | undefined): Detail {
  return roll && roll.bonus.terms.length > 0 && `${roll.formula}: ${sumWords(roll.bonus)}`
}

/** A roll as it lands on the display. `bonus` is what was added to the dice. */
export function shownRoll(
  { dice, natural, total }: Pick<StoredRoll, 'dice' | 'natural' | 'total'>,
  bonus: number,
  against: string,
): Spotlight['roll'] {
  const sum = natural === null || bonus === 0 ? '' : `${dice.length > 0 ? '' : `${natural} `}${plus(bonus)} =`
  return { dice, sum, total: numeral(total), against }
}

export function landing(
  roll: StoredRoll | undefined,
  against: string,
  succeeded: boolean | null,
): Pick<Spotlight, 'roll' | 'tone'> {
  const tone = succeeded === null ? 'plain' : succeeded ? 'good' : 'bad'
  if (!roll) return { tone, roll: null }
  const bonus = roll.numbers === 'add' ? roll.bonus.total : 0
  return { tone, roll: shownRoll({ ...roll, dice: roll.dice.slice(0, 12) }, bonus, against) }
}

function checkWords(
  { title, roll, needs, succeeded, botched, with: numbers = [] }: Seen<'check'>,
  { name, many }: Voice,
): Words {
  const does = (verb: string): string => `${verb}${many ? '' : verb.endsWith('ch') ? 'es' : 's'}`
  const verdict = succeeded === null ? '' : does(succeeded ? 'succeed' : botched ? 'botch' : 'fail')
  const rolls = `${name} ${does('roll')}${numbers.length > 0 ? ` ${listed(numbers)}` : ''}`
  const result = verdict ? `, and ${verdict}` : roll ? `, for ${numeral(roll.total)}` : ''
  const against = roll ? needsWords(roll, needs) : ''
  return say(
    sentence(`${rolls}${title && ` (${title})`}${result}`),
    [roll && thrownWords(roll, needs), termsOf(roll)],
    {
      caption: dotted(name, title || listed(numbers)),
      verdict: succeeded === null ? '' : succeeded ? 'Success' : botched ? 'Botch' : 'Failure',
      note: '',
      ...landing(roll, against, succeeded),
    },
  )
}

function attackWords(fact: Seen<'attack'>, { name, many }: Voice): Words {
  const { title, weapon, target, roll, defense, total, needs, succeeded, botched, critical, damage, protection } = fact
  const [one, mob] = succeeded === null ? ['attacks', 'attack'] : succeeded ? ['hits', 'hit'] : ['misses', 'miss']
  const how = critical ? ', a critical hit' : botched ? ', a botch' : ''
  const dealt = damage ? `, for ${damage.total}` : ''
  const lessDefense =
    roll && total !== undefined && total !== roll.total && defense && `, less ${sumWords(defense)} = ${numeral(total)}`
  const against = roll ? needsWords(roll, needs) : ''
  return say(
    sentence(`${name} ${many ? mob : one} ${target.name} with ${weapon}${title && ` (${title})`}${how}${dealt}`),
    [
      roll && `${rollWords(roll)}${lessDefense || ''} ${against}`.trim(),
      termsOf(roll),
      damage?.working && `Damage ${damage.working}`,
      protection &&
        (protection.total > 0 || protection.working) &&
        `Less Protection ${protection.working || protection.total}`,
    ],
    {
      caption: `${name} ${many ? 'attack' : 'attacks'} ${target.name} with ${weapon}`,
      verdict: succeeded === null ? '' : critical ? 'Critical hit' : succeeded ? 'Hit' : 'Miss',
      note: damage ? `${damage.total} damage` : '',
      ...landing(roll, against, succeeded),
    },
  )
}

export function narrateRoll(fact: SeenRollFact, voice: Voice): Words {
  if (fact.type === 'check') return checkWords(fact, voice)
  if (fact.type === 'attack') return attackWords(fact, voice)
  const { counter, by, current } = fact
  const verb = (by < 0 ? 'spend' : 'gain') + (voice.many ? '' : 's')
  return say(
    `${voice.name} ${verb} ${Math.abs(by)} ${Math.abs(by) === 1 ? 'of their ' : ''}${counter}.`.replace(
      'gains 1 of their',
      'gains 1 to their',
    ),
    [`${numeral(current)} now`],
  )
}
