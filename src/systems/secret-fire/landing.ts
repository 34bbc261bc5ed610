// Applies a working's damage and effects to the targets who did not resist: at once, or when it ripens.
import { lookUp } from '../../core/campaign/campaign'
import { rollAmount } from '../../core/dice/amount'
import { applyEffects, effectsOfRow } from '../../core/effects/apply'
import { land } from '../../core/effects/landing'
import type { Transaction } from '../../core/game/game'
import { lessenWounds } from '../../core/gauges/wounds'
import type { Entry } from '../../core/journal/entry'
import type { Timer } from '../../core/timers/timer'
import type { Cast, Resistance } from './facts'
import { entryOf } from './kit'
import { numbersOf } from './settings'
import { benchmarkOf } from './working'

/** Rounded down, to at least 1. */
export function lesserDamage(tx: Transaction, damage: number): number {
  return Math.min(damage, Math.max(1, Math.floor((damage * numbersOf(tx).resistance.lesser) / 100)))
}

const affectedBy = (resistances: Resistance[]): { character: string; lesser: boolean }[] =>
  resistances.flatMap(({ character, verdict }) =>
    character && verdict !== 'resisted' ? { character, lesser: verdict === 'lesser' } : [],
  )

/** Timers are only labeled "lesser": how a lasting effect is weakened is up to the GM. */
function labelLesserTimers({ campaign }: Transaction, { id, fact }: Entry<Cast>): void {
  const lesser = affectedBy(fact.outcome?.resistances ?? []).filter((one) => one.lesser)
  for (const timer of Object.values(campaign.timers)) {
    const spared = timer.cause === id ? timer.on.filter((on) => lesser.some(({ character }) => character === on)) : []
    if (spared.length > 0) timer.note = spared.length === timer.on.length ? 'lesser' : 'lesser for some'
  }
}

export function landCast(tx: Transaction, cast: Entry<Cast>): void {
  const { id: cause, fact } = cast
  const { working, outcome } = fact
  const affected = affectedBy(outcome?.resistances ?? []).filter(
    ({ character }) => lookUp(tx.campaign.characters, character)?.presence !== 'gone',
  )
  if (affected.length === 0) return
  const deal = (damage: number, each?: boolean): unknown =>
    land(tx, {
      cause,
      damage,
      targets: affected.map(({ character, lesser }) => ({
        character,
        each,
        took: lesser ? 'lesser' : 'full',
        amount: lesser ? lesserDamage(tx, damage) : damage,
      })),
    })
  const { area } = benchmarkOf(working)
  if (outcome?.damage) deal(outcome.damage.total, area)
  const characters = [...new Set(affected.map(({ character }) => character))]
  const effects = working.inflicts ? effectsOfRow(tx, `(effect: ${working.inflicts})`, 'inflicts') : []
  // A lesser wound is this game's own share, and not the core's half.
  for (const effect of effects)
    if (effect.kind === 'wound') deal(rollAmount(tx.roll, effect.amount, 'inflicts').total, area)
  applyEffects(
    tx,
    effects.filter(({ kind }) => kind !== 'wound'),
    {
      characters,
      cause,
      title: working.title,
      each: area ? characters : [],
      working: outcome?.lasts ? cause : undefined,
    },
  )
  labelLesserTimers(tx, cast)
}

export function ripened(tx: Transaction, { cause, purpose }: Timer): void {
  const cast = purpose === 'ripening' && entryOf(tx, cause, 'cast')
  if (cast) landCast(tx, cast)
}

/** Reduces the damage already dealt, once the GM rules that a close resistance means a lesser effect. */
export function applyLesserRuling(tx: Transaction, cast: Entry<Cast>, index: number): void {
  const { working, outcome } = cast.fact
  const character = outcome?.resistances[index]?.character
  if (!character) return
  const nth = affectedBy(outcome.resistances.slice(0, index)).filter((one) => one.character === character).length
  const each = (benchmarkOf(working).area && outcome.damage?.total) || 0
  lessenWounds(tx, { cause: cast.id, character, nth }, (amount) =>
    each && amount % each === 0 ? (amount / each) * lesserDamage(tx, each) : lesserDamage(tx, amount),
  )
  labelLesserTimers(tx, cast)
}
