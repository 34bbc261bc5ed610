// Applies effects (wounds, healing, pool changes and lasting conditions) from a spell, a table row, a Cost or a Mark.
import { nameOf, sorcererAndGame } from '../characters/roster'
import { rollAmount } from '../dice/amount'
import { warn, type Transaction } from '../game/game'
import { post } from '../gauges/ledger'
import { heal, wound } from '../gauges/wounds'
import { record } from '../journal/record'
import { Refusal } from '../refusal'
import { startTimer, type NewTimer } from '../timers/running'
import type { Span } from '../timers/timer'
import { capital, modifierWords } from '../words'
import { readEffects, splitEffects, type Effect, type Lasts } from './read'

export interface EffectTargets {
  characters: readonly string[]
  /** The journal entry that caused the effects. They are withheld and struck along with it. */
  cause: number
  /** What its timers and terms are called. Players read it wherever they may read the cause. */
  title?: string | undefined
  /** Makes the effects GM only even though their cause is public. */
  visibility?: 'gm' | undefined
  /** The characters who take half of each amount, rounded down. */
  lesser?: readonly string[]
}

/** Turns a duration into a fixed span, rolling the number of rounds if it is given as dice. */
export function spanOf(tx: Transaction, lasts: Lasts): Span {
  if (lasts.kind !== 'rolled') return lasts
  return { kind: 'rounds', rounds: Math.max(1, rollAmount(tx.roll, lasts.rounds, 'rounds').total) }
}

/** Each effect's dice are rolled once, and the result is used for every target. */
export function applyEffects(
  tx: Transaction,
  effects: Effect[],
  { characters, title, lesser = [], ...origin }: EffectTargets,
): void {
  for (const effect of effects) {
    if (effect.kind === 'lasting') {
      const { modifier, harm } = effect
      const called = capital(effect.title ?? (title || (modifier ? modifierWords(modifier) : 'Ongoing harm')))
      const lasting = {
        ...origin,
        title: called,
        lasts: spanOf(tx, effect.lasts),
        harm,
        modifiers: modifier && [modifier],
      }
      for (const character of characters)
        startTimer(tx, { ...lasting, on: [character], note: lesser.includes(character) ? 'lesser' : '' })
      continue
    }
    const { total, working } = rollAmount(tx.roll, effect.amount, 'amount')
    const blows = characters.map((character) => ({
      character,
      amount: lesser.includes(character) ? Math.floor(total / 2) : total,
    }))
    if (effect.kind === 'wound') wound(tx, blows, { ...origin, working })
    else if (effect.kind === 'heal') heal(tx, blows, { ...origin, working })
    else
      for (const { character, amount } of blows)
        changePool(tx, character, effect.kind === 'lose' ? -amount : amount, origin)
  }
}

/**
 * Splits a spell's effects. If the spell `lasts`, modifiers and harm with no duration of their own are `carried` on its
 * timer and end with it. The rest are applied `apart`.
 */
export function partEffects(
  effects: Effect[],
  lasts: boolean,
): { carried: Pick<NewTimer, 'modifiers' | 'harm'>; apart: Effect[] } {
  const endless = effects.flatMap((one) =>
    lasts && one.kind === 'lasting' && !one.title && one.lasts.kind === 'broken' ? one : [],
  )
  const modifiers = endless.flatMap(({ modifier }) => modifier ?? [])
  const harm = endless.flatMap((one) => one.harm ?? []).join('+')
  return {
    carried: { ...(modifiers.length > 0 && { modifiers }), ...(harm && { harm }) },
    apart: effects.filter((one) => !endless.some((other) => other === one)),
  }
}

function changePool(
  tx: Transaction,
  character: string,
  by: number,
  origin: Pick<EffectTargets, 'cause' | 'visibility'>,
): void {
  const player = sorcererAndGame(tx, character)
  const line = player?.game.poolLine?.(player.sorcerer, by)
  const unit = player?.game.pool?.(player.sorcerer.sheet).unit
  if (!line || !unit)
    return warn(tx, `${nameOf(tx.campaign, character)} has no pool that an effect can change. Do that by hand.`)
  const moved = Math.sign(by) * post(tx, line) + 0
  record(tx, { ...origin, kind: 'fight', character, fact: { type: 'pool', moved, unit } })
}

/** Parses a table row's effects. If any cannot be read, it warns the GM and returns none. */
export function effectsOfRow(tx: Transaction, row: string, name = 'text'): Effect[] {
  const { effects } = splitEffects(row)
  try {
    return effects ? readEffects(tx.campaign, effects, name) : []
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault
    warn(tx, `An effect is left for you to apply by hand. ${fault.message}`)
    return []
  }
}

const LONGEST_TITLE = 40

/** Applies what a table row, a Cost or a Mark has written as "(effect: …)". Most rows have none, and nothing happens. */
export function applyRow(tx: Transaction, row: string, targets: EffectTargets): void {
  const [opening = ''] = splitEffects(row).story.split(/[.:;!?](?:\s|$)|\s[—–]\s|\n/)
  const short = opening.length > LONGEST_TITLE ? `${opening.slice(0, LONGEST_TITLE).replace(/,?\s\S*$/, '')}…` : opening
  applyEffects(tx, effectsOfRow(tx, row), { ...targets, title: targets.title ?? short.trim() })
}
