// Moving gauges in play. Today's figure is stored, so nothing here reads history.
import { lookUp } from '../campaign/campaign'
import type { Character } from '../characters/character'
import { counterGauges, UNBOUNDED } from '../characters/stat-block'
import { totalOf } from '../dice/sum'
import { gameOf, type Gauge, type Transaction, type World } from '../game/game'
import type { Entry } from '../journal/entry'
import { baseGame } from '../rolls/base-game'
import { same } from '../settings/merge-patch'
import { numeral } from '../words'
import { HEALTH, TEMPORARY } from './health'
import { applyLine, Fold, regain, type Line, type Spent } from './line'
import { amountReturned, type Recovery, type Times } from './recovery'

function healthGauges(world: World, { role, count }: Character, health: NonNullable<Character['health']>): Gauge[] {
  const { current, max, temporary = 0 } = health
  function recovery(): Recovery[] {
    const { atMidnight = 0, restoredBy } = baseGame(world).health
    const usual = { rest: '', minutes: restoredBy ?? 0, phase: 'full' } as const
    return [
      { ...usual, when: 'midnight', amount: atMidnight } as const,
      { ...usual, when: 'rest', amount: restoredBy ? Infinity : 0 } as const,
    ].filter(({ amount }) => amount > 0)
  }
  const among = role === 'npc' || count > 1 ? { members: count, max } : undefined
  const setTemporary = (spent: number): unknown => (spent < 0 ? (health.temporary = -spent) : delete health.temporary)
  return [
    {
      key: HEALTH,
      name: 'health',
      max,
      spent: max - current,
      recovery,
      among,
      set: (spent) => (health.current = max - spent),
    },
    { key: TEMPORARY, name: 'temporary health', max: 0, spent: 0 - temporary, set: setTemporary },
  ]
}

/** Those that anyone may have: health and counters. */
export function commonGauges(world: World, one: Character): Gauge[] {
  return [...(one.health ? healthGauges(world, one, one.health) : []), ...counterGauges(one)]
}

export function gaugesOf(world: World, one: Character): Gauge[] {
  return [...commonGauges(world, one), ...((one.system && gameOf(world, one.system).gauges?.(world, one.sheet)) || [])]
}

/** "7 of 12", or "30" where there is no maximum. */
export function levelWords({ key, fills, max, spent }: Gauge): string {
  return `${numeral(fills ? spent : max - spent)}${max < UNBOUNDED && key !== TEMPORARY ? ` of ${max}` : ''}`
}

export function newFold(world: World, { system }: Character): Fold {
  return (system && gameOf(world, system).timedLedger?.newFold()) || new Fold()
}

function spentOf(gauges: Gauge[]): Spent {
  return new Map(gauges.map(({ key, spent }) => [key, spent]))
}

export function setSpent(gauges: Gauge[], spent: Spent): void {
  for (const gauge of gauges) gauge.set(spent.get(gauge.key) ?? 0)
}

/**
 * Moves gauges by these lines, and gives how far in all. The next entry to be recorded carries them, so record it
 * straight afterward: a strike of that entry is what takes them back.
 */
export function post(tx: Transaction, ...lines: Line[]): number {
  let moved = 0
  for (const line of lines) {
    const one = lookUp(tx.campaign.characters, line.character)
    const gauges = one ? gaugesOf(tx, one).filter(({ key }) => line.gauges.includes(key)) : []
    const spent = spentOf(gauges)
    applyLine(spent, line)
    setSpent(gauges, spent)
    moved += totalOf(gauges.map((gauge) => Math.abs(gauge.spent - (spent.get(gauge.key) ?? 0))))
    tx.lines.push(line)
  }
  return moved
}

/**
 * Applies the rules of recovery, and gives how much came back to each gauge. A line is written even for a full gauge,
 * which a correction may yet empty. What `stands` was brought by time, and not by the next entry.
 */
export function recover(tx: Transaction, id: string, gauges: Gauge[], times: Times, stands?: true): Spent {
  const returned: Spent = new Map()
  for (const { key, recovery, among } of gauges) {
    const amount = amountReturned(recovery?.() ?? [], times)
    if (amount > 0)
      returned.set(key, post(tx, { ...regain(id, key, amount < Infinity ? amount : 'all'), among, stands }))
  }
  return returned
}

/**
 * Posts a line for each figure that the command has set by hand, as on a new or an edited sheet, and gives those
 * gauges. Only what changed is pinned, so that correcting an earlier action still reaches the rest.
 */
export function noteSetByHand(tx: Transaction, one: Character, among = gaugesOf): Gauge[] {
  const old = lookUp(tx.before.campaign.characters, one.id)
  const was = spentOf(old ? among(tx.before, old) : [])
  const common = { character: one.id, stands: true } as const
  const set = among(tx, one).filter(({ key, spent }) => spent !== (old ? was.get(key) : 0))
  tx.lines.push(...set.map(({ key, spent }): Line => ({ ...common, gauges: [key], rule: 'set', amount: spent })))
  const timed = one.system && among === gaugesOf ? gameOf(tx, one.system).timedLedger : undefined
  const terms = timed?.terms(tx, one.sheet)
  if (!same(terms, old && timed?.terms(tx.before, old.sheet)))
    tx.lines.push({ ...common, gauges: [], rule: 'terms', terms })
  return set
}

/** For an amendment: these are what the entry's action did. Follow it with `refold`. */
export function replaceLines(entry: Entry, lines: Line[]): void {
  entry.ledger = [...lines, ...(entry.ledger ?? []).filter(({ stands }) => stands)]
}
