// Downtime tells how much came back to each pool. After a correction it must not tell of points that were never spent.
import type { Character } from '../characters/character'
import { totalOf } from '../dice/sum'
import { gameOf, type Gauge, type Transaction } from '../game/game'
import type { Downtime } from '../journal/facts'
import { coreFact } from '../journal/reading'
import { revise } from '../journal/record'
import { same } from '../settings/merge-patch'
import { gaugesOf, newFold } from './ledger'
import type { DatedLine } from './line'

/** Replays a ledger in step with the journal. Given each downtime in turn, it gives what is spent before and after it. */
function replaying(
  tx: Transaction,
  one: Character,
  keys: string[],
  lines: readonly DatedLine[],
): (id: number, downtime: Downtime, until: number) => [number[], number[]] {
  const fold = newFold(tx, one)
  let next = 0
  function spentAt(minute: number, isPast: (line: DatedLine) => boolean): number[] {
    for (let line = lines[next]; line && isPast(line); line = lines[++next]) fold.apply(line)
    fold.passTo?.(minute)
    return keys.map((key) => fold.spent.get(key) ?? 0)
  }
  return (id, { from, to }, until) => [
    spentAt(from, ({ entry }) => entry < id),
    spentAt(
      to,
      ({ entry, at, line }) =>
        entry < until && ((at >= from && at < to) || (line.rule === 'regain' && Boolean(line.stands))),
    ),
  ]
}

/** Goes on from entry `since` until the old ledger and the corrected one agree. With no `gauge`, it is for their pool. */
export function retellDowntime(tx: Transaction, one: Character, since: number, gauge?: Gauge): void {
  const { history } = tx.before
  const today = gauge ? { max: gauge.max, unit: gauge.name } : one.system && gameOf(tx, one.system).pool?.(one.sheet)
  if (!today) return
  const keys = gauge ? [gauge.key] : gaugesOf(tx, one).flatMap(({ key, inPool }) => (inPool ? key : []))
  const [old, corrected] = [history, tx.history].map((past) => replaying(tx, one, keys, past.ledger(one.id)))
  const isTheirs = (row: Downtime['returns'][number]): boolean => row.character === one.id && row.gauge === gauge?.key
  // An amendment of a struck action refolds more than once, and the last time must undo what the others retold.
  const retold = Math.max(0, ...tx.entries.values().flatMap(({ id, fact }) => (fact.type === 'downtime' ? [id] : [])))
  for (let entry = history.next('time', since), after; entry; entry = after) {
    after = history.next('time', entry.id)
    const fact = coreFact(entry)
    if (fact?.type !== 'downtime' || !old || !corrected) continue
    const until = after?.fact.type === 'downtime' ? after.id : (after?.id ?? Infinity) + 1
    const [was, is] = [old(entry.id, fact, until), corrected(entry.id, fact, until)]
    if (same(was[0], is[0]) && entry.id > retold) return
    const [moreBefore, moreAfter] = [totalOf(is[0]) - totalOf(was[0]), totalOf(is[1]) - totalOf(was[1])]
    const row = fact.returns.find(isTheirs)
    const gained = (row?.gained ?? 0) + moreBefore - moreAfter
    const pool = row
      ? { ...row.pool, current: row.pool.current - moreAfter }
      : { ...today, current: today.max - totalOf(is[1]) }
    const told = (tx.history.entry(entry.id)?.fact as Downtime).returns
    // An empty row is not told. It is kept if it has that day's maximum, which lifting a strike would need.
    const now =
      gained > 0 || (gained === 0 && pool.max !== today.max)
        ? [{ character: one.id, gained, pool, ...(gauge && { gauge: gauge.key }) }]
        : []
    if (same(now, told.filter(isTheirs))) continue
    const order = ({ character, gauge: other }: (typeof told)[number]): number =>
      (tx.campaign.characters[character]?.order ?? 0) + (other ? 1e9 : 0)
    const returns = [...told.filter((other) => !isTheirs(other)), ...now]
    Object.assign(revise(tx, entry.id).fact, { returns: returns.sort((a, b) => order(a) - order(b)) })
  }
}
