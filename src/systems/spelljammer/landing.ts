// What a spell that works does to its targets.
import type { Entry } from '../../core/campaign/entry'
import { readPhrase } from '../../core/dice/phrase'
import { rollPhrase, takePhrase } from '../../core/dice/roll-phrase'
import { totalOf } from '../../core/dice/sum'
import type { TypedDice } from '../../core/fields'
import type { Turn } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { startWorking } from '../../core/rules/timers'
import { count } from '../../core/words'
import { typedParts } from './cast-roll'
import type { Cast, Share } from './facts'
import { SYSTEM } from './kit'
import { damageWords } from './spell'
import { dealtAmong } from './targets'

export function damageToRoll({ result, damage }: Cast): boolean {
  return !damage && Boolean(result?.shares.some((share) => share.damage))
}

/** Real dice are every face in order, or one number for each share: the sum of its dice, or a finished total. */
function dealTyped(typed: TypedDice, shares: Share[]): string[] {
  const parts = typedParts(typed)
  const dice = shares.map(({ damage }) => damage?.dice ?? 0)
  const handfuls = dice.filter(Boolean).length
  if (handfuls > 1 && parts.length !== handfuls && parts.length !== totalOf(dice))
    refuse('dice', `"damageDice" needs ${count(handfuls, 'sum')}, one for each share, or all ${totalOf(dice)} faces.`)
  const each = handfuls === 1 ? parts.length : parts.length === handfuls ? 1 : 0
  return dice.map((many) => parts.splice(0, many && (each || many)).join(' '))
}

/** Each share's damage is its own roll. */
export function rollDamage(turn: Turn, { result }: Cast, typed?: TypedDice): NonNullable<Cast['damage']> {
  const shares = result?.shares ?? []
  const real = typed === undefined ? undefined : dealTyped(typed, shares)
  return shares.map(({ damage }, index) => {
    if (!damage?.dice) return { faces: [], total: Math.max(0, damage?.bonus ?? 0) }
    const phrase = readPhrase(damageWords(damage), 'damage')
    const { dice, total } = real ? takePhrase(real[index] ?? '', phrase, 'damageDice') : rollPhrase(turn.roll, phrase)
    return { faces: dice.map(({ face }) => face), total: Math.max(0, total) }
  })
}

/** Players get no timer for a share that names nobody, beyond the first: a count of them would give a Split away. */
export function startLasting(turn: Turn, { id, character, fact: { plan, result } }: Entry<Cast>): void {
  const shares = result?.shares ?? []
  const lasts = shares[0]?.lasts
  if (!lasts) return
  const dealt = dealtAmong(plan) > 1 ? shares : shares.slice(0, 1)
  const aimed = plan.targets.filter((one) => dealt.some(({ on }) => on.includes(one.character)))
  const named = aimed.flatMap(({ character: target, took }) =>
    took === 'none' ? [] : { on: [target], ...(took === 'lesser' && { note: took }) },
  )
  const spare = dealt.flatMap(({ on }, index) =>
    on.length > 0
      ? []
      : {
          ...(dealt.length > 1 && { note: `${index + 1} of ${dealt.length}` }),
          ...(index > 0 && { visibility: 'gm' as const }),
        },
  )
  startWorking(
    turn,
    { title: plan.spell.name, sorcerer: character, cause: id, lasts, system: SYSTEM },
    aimed.map((one) => one.character),
    // The effect is told once, however many share it.
    [...named, ...spare].map((share, index) => ({ ...share, effect: index === 0 ? plan.effect : '' })),
  )
}
