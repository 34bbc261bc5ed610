// What a working does to those whom it takes hold on: at once, or when it ripens.
import { lookUp } from '../../core/campaign/campaign'
import { rollAmount } from '../../core/dice/amount'
import { applyEffects, effectsOfRow } from '../../core/effects/apply'
import { land } from '../../core/effects/landing'
import type { Transaction } from '../../core/game/game'
import { lessenWounds } from '../../core/gauges/wounds'
import type { Entry } from '../../core/journal/entry'
import type { Timer } from '../../core/timers/timer'
import { benchmarkOf } from './benchmarks'
import type { Cast, Resistance } from './facts'
import { numbersOf } from './house-numbers'
import { entryOf } from './kit'

/** Rounded down, but never to nothing. */
function lesserOf(tx: Transaction, damage: number): number {
  return Math.min(damage, Math.max(1, Math.floor((damage * numbersOf(tx).resistance.lesser) / 100)))
}

const heldIn = (resistances: Resistance[]): { character: string; lesser: boolean }[] =>
  resistances.flatMap(({ character, verdict }) =>
    character && verdict !== 'resisted' ? { character, lesser: verdict === 'lesser' } : [],
  )

/** What lasts is the GM's to weaken, so it only says so. */
function noteLesser({ campaign }: Transaction, { id, fact }: Entry<Cast>): void {
  const lesser = heldIn(fact.outcome?.resistances ?? []).filter((one) => one.lesser)
  for (const timer of Object.values(campaign.timers)) {
    const spared = timer.cause === id ? timer.on.filter((on) => lesser.some(({ character }) => character === on)) : []
    if (spared.length > 0) timer.note = spared.length === timer.on.length ? 'lesser' : 'lesser for some'
  }
}

export function landCast(tx: Transaction, cast: Entry<Cast>): void {
  const { id: cause, fact } = cast
  const { working, outcome } = fact
  const held = heldIn(outcome?.resistances ?? []).filter(
    ({ character }) => lookUp(tx.campaign.characters, character)?.presence !== 'gone',
  )
  if (held.length === 0) return
  const deal = (damage: number, each?: boolean): unknown =>
    land(tx, {
      cause,
      damage,
      targets: held.map(({ character, lesser }) => ({
        character,
        each,
        took: lesser ? 'lesser' : 'full',
        amount: lesser ? lesserOf(tx, damage) : damage,
      })),
    })
  if (outcome?.damage) deal(outcome.damage.total, benchmarkOf(working).area)
  const characters = [...new Set(held.map(({ character }) => character))]
  for (const effect of working.inflicts ? effectsOfRow(tx, `(effect: ${working.inflicts})`, 'inflicts') : []) {
    if (effect.kind === 'wound') deal(rollAmount(tx.roll, effect.amount, 'inflicts').total)
    else applyEffects(tx, [effect], { characters, cause, title: working.title })
  }
  noteLesser(tx, cast)
}

export function ripened(tx: Transaction, { cause }: Timer): void {
  const cast = entryOf(tx, cause, 'cast')
  if (cast) landCast(tx, cast)
}

/** A near resistance has been ruled lesser, after the working landed in full. */
export function lessen(tx: Transaction, cast: Entry<Cast>, place: number): void {
  const { working, outcome } = cast.fact
  const character = outcome?.resistances[place]?.character
  if (!character) return
  const nth = heldIn(outcome.resistances.slice(0, place)).filter((one) => one.character === character).length
  const each = (benchmarkOf(working).area && outcome.damage?.total) || 0
  lessenWounds(tx, { cause: cast.id, character, nth }, (amount) =>
    each && amount % each === 0 ? (amount / each) * lesserOf(tx, each) : lesserOf(tx, amount),
  )
  noteLesser(tx, cast)
}
