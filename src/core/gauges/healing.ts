// Health and counters coming back: with time, with a rest, and after a fight.
import { allCharacters, lookUp } from '../campaign/campaign'
import { isPresent, type Character } from '../characters/character'
import { totalOf } from '../dice/sum'
import * as field from '../fields'
import { command } from '../game/action'
import type { Transaction, World } from '../game/game'
import type { Downtime } from '../journal/facts'
import { coreFact } from '../journal/reading'
import { record } from '../journal/record'
import type { CoreDue } from '../owed/owed'
import { owe, settleOwn } from '../owed/tray'
import { baseGame } from '../rolls/base-game'
import { HEALTH, isDown } from './health'
import { commonGauges, gaugesOf, recover } from './ledger'
import { timesOn } from './recovery'
import { heal } from './wounds'

export const party = ({ campaign }: World): Character[] =>
  allCharacters(campaign).filter(({ role, presence, hidden }) => role === 'player' && presence === 'table' && !hidden)

/** How much has come back to each one's health and counters since they were as in `before`. */
export function regainedSince(tx: Transaction, before: Map<string, number>): Downtime['returns'] {
  // An NPC who is offstage recovers too, but is no part of the story.
  const told = allCharacters(tx.campaign).filter(({ role, presence }) => role === 'player' || presence === 'table')
  return told.flatMap((one) =>
    commonGauges(tx, one).flatMap(({ key, name, max, spent }) => {
      const gained = (before.get(`${key} ${one.id}`) ?? spent) - spent
      return gained > 0
        ? { character: one.id, gauge: key, gained, pool: { current: max - spent, max, unit: name } }
        : []
    }),
  )
}

export function spentNow(tx: Transaction): Map<string, number> {
  return new Map(
    allCharacters(tx.campaign).flatMap((one) =>
      commonGauges(tx, one).map(({ key, spent }) => [`${key} ${one.id}`, spent] as const),
    ),
  )
}

/** Those with no magic rest when a player's sorcerer does. `rest` is its id, in a game that has several. */
export function afterRest(tx: Transaction, rested: Character[], minutes: number, rest = ''): void {
  const others = rested.some(({ role }) => role === 'player') ? party(tx).filter(({ system }) => !system) : []
  const before = spentNow(tx)
  for (const one of new Set([...rested, ...others]))
    recover(
      tx,
      one.id,
      commonGauges(tx, one),
      (rule) => Number(rule.when === 'rest' && (rule.rest ? rule.rest === rest : minutes >= rule.minutes)),
      true,
    )
  const returns = regainedSince(tx, before)
  if (returns.length > 0) record(tx, { kind: 'time', fact: { type: 'recovered', returns } })
}

/** For an occasion that comes to everyone at once. The entry that is recorded next carries the lines. */
export function recoverOn(tx: Transaction, occasion: 'scene' | 'session'): void {
  for (const one of allCharacters(tx.campaign).filter(isPresent))
    recover(tx, one.id, gaugesOf(tx, one), timesOn(occasion))
}

/** The entry with which the fight that `end` ended began. */
function fightBegan({ history }: World, end: number): number {
  const previous = history
    .search({ kind: 'time', before: end })
    .find((entry) => coreFact(entry)?.type === 'fight-ended')
  const joined = history
    .search({ kind: 'fight', after: previous?.id })
    .filter((entry) => coreFact(entry)?.type === 'fight-joined')
  return joined.reduce((_, { id }) => id, end)
}

/** How much of a wound fell on temporary health. */
function absorbedIn({ history }: World, wound: number, id: string): number {
  const entry = history.entry(wound)
  const fact = entry && coreFact(entry)
  return (fact?.type === 'health' && fact.changes.find(({ character }) => character === id)?.absorbed) || 0
}

/** Offers the party a part of what each lost in the fight, where the base game does. `end` is the entry of its end. */
export function offerRecovery(tx: Transaction, end: number): void {
  const { afterFight } = baseGame(tx).health
  const hurt = party(tx).filter((one) => one.health && one.health.current < one.health.max && !isDown(one))
  if (!afterFight || hurt.length === 0) return
  const began = fightBegan(tx, end)
  const blows = hurt.flatMap(({ id, health }) => {
    const lines = tx.history.ledger(id, began).filter(({ line }) => line.gauges.includes(HEALTH) && !line.stands)
    const net = totalOf(
      lines.map(({ line, entry }) => {
        if (line.rule === 'spend') return line.amount - absorbedIn(tx, entry, id)
        return line.rule === 'regain' && line.amount !== 'all' ? -line.amount : 0
      }),
    )
    const lost = Math.min(net, health ? health.max - health.current : 0)
    return lost > 0 ? { character: id, amount: Math.ceil((lost * afterFight) / 100) } : []
  })
  if (blows[0])
    owe(tx, {
      sorcerer: blows[0].character,
      cause: end,
      required: false,
      lapses: true,
      system: null,
      data: { type: 'recovery', blows },
    })
}

export const takeRecovery = command('owed.recover', 'Recover after a fight', { owed: field.id }, (tx, { owed }) => {
  const { blows } = settleOwn(tx, owed, null, 'recovery').data as CoreDue<'recovery'>
  const able = blows.filter(({ character }) => {
    const one = lookUp(tx.campaign.characters, character)
    return one && isPresent(one) && !isDown(one)
  })
  heal(tx, able, { from: 'a rest after the fight' })
})
