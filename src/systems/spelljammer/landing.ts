// What a spell that works does to its targets.
import { inOrder, lookUp } from '../../core/campaign/campaign'
import { distinctTargets } from '../../core/characters/roster'
import { readPhrase } from '../../core/dice/phrase'
import { rollPhrase, takePhrase } from '../../core/dice/roll-phrase'
import { totalOf } from '../../core/dice/sum'
import { land, shareOf } from '../../core/effects/landing'
import { effectsIn } from '../../core/effects/read'
import type { TypedDice } from '../../core/fields'
import type { Transaction } from '../../core/game/game'
import type { Entry } from '../../core/journal/entry'
import { refuse } from '../../core/refusal'
import { startTimer } from '../../core/timers/running'
import { count, type Took } from '../../core/words'
import type { Cast, Plan, Share } from './facts'
import { typedParts } from './rolls'
import { damageWords } from './spell'
import { shareCount } from './targets'
import { SYSTEM } from './words'

export function hasDamageToRoll({ result, damage }: Cast): boolean {
  return !damage && Boolean(result?.shares.some((share) => share.damage))
}

/**
 * Splits typed damage among the shares. It is either every face in order, or one number for each share: the sum of its
 * dice, or a total.
 */
function splitTypedDamage(typed: TypedDice, shares: Share[]): string[] {
  const parts = typedParts(typed)
  const dice = shares.map(({ damage }) => damage?.dice ?? 0)
  const handfuls = dice.filter(Boolean).length
  if (handfuls > 1 && parts.length !== handfuls && parts.length !== totalOf(dice))
    refuse('dice', `"damageDice" needs ${count(handfuls, 'sum')}, one for each share, or all ${totalOf(dice)} faces.`)
  const each = handfuls === 1 ? parts.length : parts.length === handfuls ? 1 : 0
  return dice.map((many) => parts.splice(0, many && (each || many)).join(' '))
}

/** Each share's damage is its own roll. */
export function rollDamage(tx: Transaction, { result }: Cast, typed?: TypedDice): NonNullable<Cast['damage']> {
  const shares = result?.shares ?? []
  const real = typed === undefined ? undefined : splitTypedDamage(typed, shares)
  return shares.map(({ damage }, index) => {
    if (!damage?.dice) return { faces: [], total: Math.max(0, damage?.bonus ?? 0) }
    const phrase = readPhrase(damageWords(damage), 'damage')
    const { dice, total } = real ? takePhrase(real[index] ?? '', phrase, 'damageDice') : rollPhrase(tx.roll, phrase)
    const dealt = Math.max(0, total)
    return { faces: dice.map(({ face }) => face), total: dealt, lesser: shareOf(dealt, 'lesser') }
  })
}

/** The targets whom a share reached, each once. A failed Split reaches only the first. */
export function reachedTargets({ plan, result }: Cast): Plan['targets'] {
  const shares = result?.shares ?? []
  return distinctTargets(
    plan.targets.filter(({ character }, index) => shares[shareCount(plan) > 1 ? index : 0]?.on.includes(character)),
  )
}

/**
 * Deals each target's shares as one wound, halving each share for a lesser hit. Effects wait until damage is rolled,
 * since `took` may change until then.
 */
export function landDamage(tx: Transaction, { id, fact }: Entry<Cast>): void {
  const aimed = reachedTargets(fact)
  const targets = aimed.map(({ character, took }) => {
    const theirs = fact.damage?.filter((_, index) => fact.result?.shares[index]?.on.includes(character)) ?? []
    return {
      character,
      took,
      amount: totalOf(theirs.map(({ total }) => shareOf(total, took))),
    }
  })
  if (fact.damage) land(tx, { cause: id, targets, damage: 0 })
  if (aimed.length === 0 || hasDamageToRoll(fact)) return
  const { name: title, effects } = fact.plan.spell
  const partOf = fact.result?.shares[0]?.lasts ? id : undefined
  land(tx, { cause: id, targets: aimed, effects: { title, list: effectsIn(tx.campaign, effects), partOf } })
}

/** A spell that lasts is a condition on each target. */
export function landLasting(tx: Transaction, { id, character, fact }: Entry<Cast>): void {
  const { plan, result } = fact
  const shares = result?.shares ?? []
  const lasts = shares[0]?.lasts
  if (!lasts) return
  const working = { title: plan.spell.name, sorcerer: character, lasts, system: SYSTEM }
  const aimed = reachedTargets(fact)
  // The effect is told once, however many share it.
  const first = aimed.find(({ took }) => took !== 'none')
  const targets = aimed.map((one) => ({ ...one, share: one === first ? {} : { effect: '' } }))
  land(tx, { cause: id, targets, working: { ...working, effect: plan.effect } })
  // Players get no timer for the other shares that name nobody: a count of them would give the Split away.
  for (const [index, { on }] of shares.entries())
    if (index > 0 && on.length === 0 && shareCount(plan) > 1)
      startTimer(tx, { ...working, cause: id, note: `${index + 1} of ${shares.length}`, visibility: 'gm' })
}

/** Changes how much some targets took, and restarts the spell's timers to match. */
export function setDamageTaken(tx: Transaction, entry: Entry<Cast>, marks: Record<string, Took>): void {
  const { targets } = entry.fact.plan
  const unknownId = Object.keys(marks).find((id) => !targets.some(({ character }) => character === id))
  if (unknownId) refuse('not-found', `"took" names "${unknownId}", who is not a target of that cast.`)
  const changed = targets.filter(({ character, took }) => (lookUp(marks, character) ?? took) !== took)
  for (const one of changed) one.took = lookUp(marks, one.character) ?? one.took
  if (changed.length === 0) return
  for (const { id, cause } of inOrder(tx.campaign.timers)) if (cause === entry.id) delete tx.campaign.timers[id]
  landLasting(tx, entry)
}
