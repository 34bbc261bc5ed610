// Applies effects (wounds, healing, pool changes and lasting conditions) from a spell, a table row, a Cost or a Mark.
import { characterIn } from '../campaign/campaign'
import { nameOf, sorcererAndGame } from '../characters/roster'
import { rollAmount } from '../dice/amount'
import { warn, type Transaction } from '../game/game'
import { post } from '../gauges/ledger'
import { heal, wound, type Blow } from '../gauges/wounds'
import { record } from '../journal/record'
import { Refusal } from '../refusal'
import { dotted } from '../words'
import { startLasting, type EffectTargets } from './lasting'
import { effectsIn, splitEffects, type Effect } from './read'

/** Each effect's dice are rolled once, and the result is used for every target. */
export function applyEffects(tx: Transaction, effects: Effect[], targets: EffectTargets): void {
  const { characters, lesser = [], each = [], cause, visibility } = targets
  if (characters.length === 0) return
  const origin = { cause, visibility }
  const blowsOf = (amountFor: (character: string) => number): Blow[] =>
    characters.map((character) => ({
      character,
      amount: Math.floor(amountFor(character) / (lesser.includes(character) ? 2 : 1)),
    }))
  startLasting(
    tx,
    effects.filter((effect) => effect.kind === 'lasting'),
    targets,
  )
  for (const effect of effects) {
    if (effect.kind === 'lasting') continue
    if (effect.kind === 'restore' || effect.kind === 'temporary')
      for (const { name, health } of characters.map((id) => characterIn(tx.campaign, id)))
        if (!health) warn(tx, `${name} has no health that is counted.`)
    if (effect.kind === 'restore') {
      const most = (id: string): number => characterIn(tx.campaign, id).health?.max ?? 0
      heal(
        tx,
        blowsOf((id) => most(id) * effect.share),
        origin,
      )
      continue
    }
    const { total, working } = rollAmount(tx.roll, effect.amount, 'amount')
    const blows = blowsOf(() => total).map((blow) => ({ ...blow, each: each.includes(blow.character) }))
    if (effect.kind === 'wound') wound(tx, blows, { ...origin, working: dotted(working, effect.type) })
    else if (effect.kind === 'heal' || effect.kind === 'temporary') heal(tx, blows, { ...origin, working }, effect.kind)
    else
      for (const { character, amount } of blows)
        changePool(tx, character, effect.kind === 'lose' ? -amount : amount, origin)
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
    return effectsIn(tx.campaign, effects, name)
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
