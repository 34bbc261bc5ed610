import { characterIn, lookUp } from '../campaign/campaign'
import type { Character } from '../characters/character'
import { sorcererAndGame } from '../characters/roster'
import type { Transaction } from '../game/game'
import type { Entry } from '../journal/entry'
import type { HealthChange } from '../journal/facts'
import { record, revise, type NewEntry } from '../journal/record'
import { baseGame } from '../rolls/base-game'
import { testConcentration } from '../timers/concentration'
import { HEALTH, isDown, membersUp, TEMPORARY } from './health'
import { post } from './ledger'
import { regain, spend, type Line } from './line'
import { refold } from './refold'

export interface Blow {
  character: string
  amount: number
  /** Applies the amount once for each member of a mob who is still up. */
  each?: boolean | undefined
}

interface WoundSource extends Pick<NewEntry<never>, 'cause' | 'visibility'> {
  /** The source's name: "Burning". */
  from?: string | undefined
  /** The roll's arithmetic, for the GM. */
  working?: string | undefined
}

type Change = 'wound' | 'heal' | 'temporary'

/** A wound names temporary health even where there is none, since a correction may yet give them some. */
function lineFor(
  tx: Transaction,
  { id, count: members }: Character,
  max: number,
  change: Change,
  { amount, each }: Blow,
): Line {
  if (change === 'temporary') return { character: id, gauges: [TEMPORARY], rule: 'exceed', amount }
  const limits = baseGame(tx).health.stopsAtZero ? [0, max] : [0]
  const line = change === 'heal' ? regain(id, HEALTH, amount) : { ...spend(id, [TEMPORARY, HEALTH], amount), limits }
  return each && members > 1 ? { ...line, each: { members, max } } : line
}

function changeHealth(
  tx: Transaction,
  change: Change,
  blows: Blow[],
  { from = '', working = '', ...source }: WoundSource,
): Entry<HealthChange> {
  const changes = blows.map((blow) => {
    const { character, amount: given, each } = blow
    const one = characterIn(tx.campaign, character, 'characters')
    const [stood, wasDown] = [membersUp(one), isDown(one)]
    const amount = each ? given * Math.max(1, stood) : given
    const { health, count: members } = one
    // A mob's count is public.
    const shown = one.healthShown || members > 1
    const absorbed = change === 'wound' && Math.min(amount, health?.temporary ?? 0)
    if (health) post(tx, lineFor(tx, one, health.max, change, change === 'temporary' ? { character, amount } : blow))
    const [turned, fell] = [wasDown !== isDown(one), stood - membersUp(one)]
    return {
      character,
      amount,
      health: health && { ...health },
      turned,
      shown,
      seenToTurn: turned && shown,
      ...(absorbed && { absorbed }),
      ...(members > 1 && change === 'wound' && { mob: { members, fell, seenToFall: fell } }),
    }
  })
  return record<HealthChange>(tx, {
    ...source,
    kind: 'fight',
    fact: {
      type: 'health',
      heals: change !== 'wound',
      ...(change === 'temporary' && { temporary: true }),
      from,
      working,
      changes,
    },
  })
}

/** Records all the blows in one entry. Pass a `cause`, so that they are withheld and struck along with it. */
export function wound(tx: Transaction, blows: Blow[], source: WoundSource): Entry | undefined {
  const nonZero = blows.filter(({ amount }) => amount > 0)
  if (nonZero.length === 0) return undefined
  const entry = changeHealth(tx, 'wound', nonZero, source)
  for (const { character, amount } of entry.fact.changes) {
    const player = sorcererAndGame(tx, character)
    player?.game.wounded?.(tx, player.sorcerer, { amount, cause: entry.id })
    testConcentration(tx, character, entry.id)
  }
  return entry
}

/** Temporary health does not add up: they keep the greater of the old and the new. */
export function heal(
  tx: Transaction,
  blows: Blow[],
  source: WoundSource,
  change: Exclude<Change, 'wound'> = 'heal',
): Entry | undefined {
  const nonZero = blows.filter(({ amount }) => amount > 0)
  return nonZero.length > 0 ? changeHealth(tx, change, nonZero, source) : undefined
}

/**
 * Reduces a wound that `cause` already dealt, after a later ruling. `nth` picks one, if it hit the character several
 * times. An area's wound is lessened for each member of a mob.
 */
export function lessenWounds(
  tx: Transaction,
  { cause, character, nth }: { cause: number; character: string; nth: number },
  lessened: (amount: number) => number,
): void {
  const one = lookUp(tx.campaign.characters, character)
  for (const id of tx.history.children(cause)) {
    const entry = tx.history.entry(id)
    if (!one || !entry || entry.struck || entry.system || entry.fact.type !== 'health') continue
    const { fact, ledger = [] } = revise(tx, id)
    const { heals, from, changes } = fact as HealthChange
    const change = changes.filter((blow) => blow.character === character)[nth]
    if (!change || heals || from) continue
    const line = ledger.filter((posted) => posted.character === character && !posted.stands)[nth]
    const dealt = line?.rule === 'spend' ? line : { amount: change.amount }
    const members = dealt.amount > 0 ? change.amount / dealt.amount : 0
    const spared = change.amount - members * (dealt.amount = lessened(dealt.amount))
    change.amount -= spared
    if (!change.health) continue
    const kept = Math.max(0, (change.absorbed ?? 0) - change.amount)
    if (kept > 0) [change.absorbed, change.health.temporary] = [change.amount, (change.health.temporary ?? 0) + kept]
    const stood = membersUp({ ...one, health: change.health })
    change.health.current += spared - kept
    if (change.mob) {
      change.mob.fell = Math.max(0, change.mob.fell + stood - membersUp({ ...one, health: change.health }))
      change.mob.seenToFall = Math.min(change.mob.seenToFall, change.mob.fell)
    }
    change.turned &&= isDown({ ...one, health: change.health })
    change.seenToTurn &&= change.turned
  }
  refold(tx)
}
