// Downtime tells how much came back to each pool. After a correction it must not tell of points that were never spent.
import type { Sorcerer } from '../characters/character'
import { totalOf } from '../dice/sum'
import { gameOf, type Transaction } from '../game/game'
import type { Downtime } from '../journal/facts'
import { coreFact } from '../journal/reading'
import { revise } from '../journal/record'
import { same } from '../settings/merge-patch'
import { gaugesOf, newFold } from './ledger'
import type { DatedLine } from './line'

/** Replays a ledger in step with the journal. Given each downtime in turn, it gives what is spent before and after it. */
function replaying(
  tx: Transaction,
  sorcerer: Sorcerer,
  lines: DatedLine[],
): (id: number, downtime: Downtime, until: number) => [number[], number[]] {
  const fold = newFold(tx, sorcerer)
  const keys = gaugesOf(tx, sorcerer).flatMap(({ key, inPool }) => (inPool ? key : []))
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

/** Goes on from entry `since` until the old ledger and the corrected one agree. */
export function retellDowntime(tx: Transaction, sorcerer: Sorcerer, since: number): void {
  const { history } = tx.before
  const today = gameOf(tx, sorcerer.system).pool?.(sorcerer.sheet)
  if (!today) return
  const [old, corrected] = [history, tx.history].map((one) => replaying(tx, sorcerer, one.ledger(sorcerer.id)))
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
    const row = fact.returns.find(({ character }) => character === sorcerer.id)
    const gained = (row?.gained ?? 0) + moreBefore - moreAfter
    const pool = row
      ? { ...row.pool, current: row.pool.current - moreAfter }
      : { ...today, current: today.max - totalOf(is[1]) }
    const { returns: others } = revise(tx, entry.id).fact as Downtime
    const returns = others
      .filter(({ character }) => character !== sorcerer.id)
      .concat(gained > 0 ? { character: sorcerer.id, gained, pool } : [])
    const order = ({ character }: { character: string }): number => tx.campaign.characters[character]?.order ?? 0
    Object.assign(revise(tx, entry.id).fact, { returns: returns.sort((a, b) => order(a) - order(b)) })
  }
}
