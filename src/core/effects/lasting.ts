// Starts conditions, modifiers and ongoing harm. Those of a cast that lasts are parts of its working, and end with it.
import { characterIn, deepCopy, inOrder, lookUp, type Campaign } from '../campaign/campaign'
import { findNumber, statsOf } from '../characters/stat-block'
import { rollAmount } from '../dice/amount'
import { roundsIn, type TurnInHand } from '../fight/order'
import { warn, type Transaction } from '../game/game'
import { refusalOf } from '../refusal'
import { baseGame } from '../rolls/base-game'
import { countsFrom, endingOf, startTimer, type Starting } from '../timers/running'
import type { Ending, Span, Timer } from '../timers/timer'
import { capital, modifierWords } from '../words'
import { checkSum } from './modifiers'
import type { Lasting, Lasts, NextTurn } from './read'
import { subjectOf } from './sums'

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
  /** Those on whom wounds and harm fall once for each member of their mob. */
  each?: readonly string[]
  /** For a cast that lasts, the entry that started its timers. What lasts becomes part of them. */
  working?: number | undefined
}

/** Turns a duration into a fixed span. If its rounds are dice, they are rolled, and the command's entry tells them. */
export function spanOf(tx: Transaction, lasts: Lasts): Span {
  if (lasts.kind !== 'rolled') return lasts
  const { total, working } = rollAmount(tx.roll, lasts.rounds, 'rounds')
  if (working) tx.sideRolls.push(`Rounds, ${working}`)
  return { kind: 'rounds', rounds: Math.max(1, total) }
}

/** For one who has no place in the order, it lasts out the next round. */
function nextTurnOf(campaign: Campaign, now: TurnInHand, bearer: string, { whose, edge }: NextTurn): Ending {
  const of = whose === 'their' ? bearer : now.of
  const place = roundsIn(campaign)?.combatants.find(({ id }) => id === of)
  const [from, state] = [now.round, place && now.stateOf(place)]
  const isToCome =
    (from > 0 || now.of !== undefined) && (state === 'waiting' || (state === 'delayed' && edge === 'end'))
  return { kind: 'round', from, at: isToCome ? from : from + 1, ...(place && { turn: { of: place.id, edge } }) }
}

/** Rolls an effect's length once, and gives its end for each bearer. */
function endingsOf(tx: Transaction, { lasts }: Lasting, starting: Starting): (bearer: string) => Ending | undefined {
  if (lasts?.kind === 'turn')
    return (bearer) => nextTurnOf(tx.campaign, countsFrom(tx, { ...starting, on: [bearer] }), bearer, lasts)
  const ends = lasts && endingOf(tx, spanOf(tx, lasts), starting)
  return () => ends
}

/** The timer fields for what these effects do. */
function doings(effects: Lasting[], each: boolean): Pick<Timer, 'modifiers' | 'harm' | 'each'> {
  const modifiers = effects.flatMap((effect) => effect.modifiers)
  const harm = effects.flatMap(({ harms }) => harms).join('+')
  return { ...(modifiers.length > 0 && { modifiers }), ...(harm && { harm, ...(each && { each }) }) }
}

export function titleOf({ title, modifiers: [modifier], harms }: Lasting, given?: string): string {
  return capital(title || given || (modifier ? modifierWords(modifier) : harms[0] ? 'Ongoing harm' : 'Affected'))
}

export function startLasting(tx: Transaction, effects: Lasting[], targets: EffectTargets): void {
  const { characters, cause, visibility, working, lesser = [], each = [] } = targets
  const isTheirs = (number: string): boolean =>
    baseGame(tx).roll !== null &&
    characters.every((id) => findNumber(statsOf(tx, characterIn(tx.campaign, id)), number))
  for (const modifier of effects.flatMap(({ modifiers }) => modifiers))
    if (refusalOf(() => checkSum(modifier, 'effects')) && !isTheirs(subjectOf(modifier.to)))
      warn(tx, `“${modifierWords(modifier)}” joins no sum of Cresset’s, so it is left for you to count.`)
  const timers = working === undefined ? [] : inOrder(tx.campaign.timers)
  const ownerFor = (bearer: string): Timer | undefined =>
    timers.find((timer) => timer.cause === working && timer.sorcerer && timer.on.includes(bearer))

  // What has neither a name nor an end of its own is the working itself, and goes on its timer.
  const isWorkings = (title: string): boolean =>
    characters.every((bearer) => ownerFor(bearer)?.title === capital(title))
  const carried = effects.filter(({ title, lasts }) => working !== undefined && (!title || isWorkings(title)) && !lasts)
  for (const bearer of characters)
    Object.assign(ownerFor(bearer) ?? {}, deepCopy(doings(carried, each.includes(bearer))))

  for (const effect of effects.filter((one) => !carried.includes(one))) {
    const endFor = endingsOf(tx, effect, { cause, visibility, on: characters })
    for (const bearer of characters) {
      const [owner, ownEnd] = [ownerFor(bearer), endFor(bearer)]
      // The working was over before its effects landed.
      if (working !== undefined && !owner && !ownEnd) continue
      const isNpcs = lookUp(tx.campaign.characters, owner?.sorcerer ?? null)?.role === 'npc'
      startTimer(tx, {
        ...doings([effect], each.includes(bearer)),
        cause,
        visibility,
        title: titleOf(effect, targets.title),
        on: [bearer],
        note: lesser.includes(bearer) ? 'lesser' : '',
        lasts: { kind: 'broken' },
        ends: ownEnd ?? owner?.ends,
        // Players must not read an NPC's working's length off its part.
        secretLength: !ownEnd && (owner?.secretLength || isNpcs),
        part: owner && { of: owner.id, ownEnd: Boolean(ownEnd) },
      })
    }
  }
}
