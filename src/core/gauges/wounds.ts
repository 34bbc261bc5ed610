import { characterIn, lookUp } from '../campaign/campaign'
import { sorcererAndGame } from '../characters/roster'
import { rollAmount } from '../dice/amount'
import type { Transaction } from '../game/game'
import type { Entry } from '../journal/entry'
import type { HealthChange } from '../journal/facts'
import { record, revise, type NewEntry } from '../journal/record'
import type { Timer } from '../timers/timer'
import { isDown, membersUp } from './health'

export interface Blow {
  character: string
  amount: number
  /** It falls on each member of a mob who still stands. */
  each?: boolean | undefined
}

interface WoundSource extends Pick<NewEntry<never>, 'cause' | 'visibility'> {
  /** What did it: "Burning". */
  from?: string | undefined
  /** The dice, in words, for the GM. */
  working?: string | undefined
}

/** Gives how far it moved: not at all where health is not counted, and never past the most. */
export function moveHealth({ campaign }: Transaction, id: string, by: number): number {
  const health = lookUp(campaign.characters, id)?.health
  const moved = health ? Math.min(by, health.max - health.current) : 0
  if (health) health.current += moved
  return moved
}

function changeHealth(
  tx: Transaction,
  heals: boolean,
  blows: Blow[],
  { from = '', working = '', ...telling }: WoundSource,
): Entry<HealthChange> {
  const changes = blows.map(({ character, amount: given, each }) => {
    const one = characterIn(tx.campaign, character, 'characters')
    const [amount, wasDown] = [each ? given * Math.max(1, membersUp(one)) : given, isDown(one)]
    const moved = moveHealth(tx, character, heals ? amount : 0 - amount)
    const turned = wasDown !== isDown(one)
    return { character, amount, moved, health: one.health, turned, seenToTurn: turned && one.healthShown }
  })
  return record<HealthChange>(tx, {
    ...telling,
    kind: 'fight',
    fact: { type: 'health', heals, from, working, changes },
  })
}

/** One entry tells of all the blows. Give the `cause`, so that they are withheld and struck with it. */
export function wound(tx: Transaction, blows: Blow[], telling: WoundSource): Entry | undefined {
  const felt = blows.filter(({ amount }) => amount > 0)
  if (felt.length === 0) return undefined
  const entry = changeHealth(tx, false, felt, telling)
  for (const { character, amount } of entry.fact.changes) {
    const player = sorcererAndGame(tx, character)
    player?.game.wounded?.(tx, player.sorcerer, { amount, cause: entry.id })
  }
  return entry
}

export function heal(tx: Transaction, blows: Blow[], telling: WoundSource): Entry | undefined {
  const felt = blows.filter(({ amount }) => amount > 0)
  return felt.length > 0 ? changeHealth(tx, true, felt, telling) : undefined
}

/** A later ruling makes what a cause dealt to someone less. `nth` is which of its blows on them, where there were several. */
export function lessenWounds(
  tx: Transaction,
  { cause, character, nth }: { cause: number; character: string; nth: number },
  lessened: (amount: number) => number,
): void {
  const one = lookUp(tx.campaign.characters, character)
  for (const id of tx.history.children(cause)) {
    const told = tx.history.entry(id)
    if (!one || !told || told.struck || told.system || told.fact.type !== 'health') continue
    const { heals, from, changes } = revise(tx, id).fact as HealthChange
    const change = changes.filter((blow) => blow.character === character)[nth]
    if (!change || heals || from) continue
    const spared = change.amount - lessened(change.amount)
    change.amount -= spared
    if (!change.health) continue
    change.moved += moveHealth(tx, character, spared)
    change.health.current += spared
    change.turned &&= isDown({ ...one, health: change.health })
    change.seenToTurn &&= change.turned
  }
}

/** A timer's ongoing harm, for those under it whose time has come. It is as secret as the timer. */
export function sufferHarm(
  tx: Transaction,
  { harm = 0, on, cause, visibility, title }: Timer,
  isDue: (id: string) => boolean,
): void {
  for (const character of on) {
    if (!isDue(character) || lookUp(tx.campaign.characters, character)?.presence === 'gone') continue
    const { total, working } = rollAmount(tx.roll, harm, 'harm')
    wound(tx, [{ character, amount: total }], { cause, visibility, from: title, working })
  }
}
