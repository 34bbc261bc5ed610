// Recovery saturates, so a change to the past cannot be applied as a difference: the whole ledger is folded again.
import { lookUp } from '../campaign/campaign'
import { isSorcerer, type Character } from '../characters/character'
import { allies } from '../characters/roster'
import { gameOf, type Gauge, type Transaction, type World } from '../game/game'
import { sightOf } from '../secrecy/causes'
import { same } from '../settings/merge-patch'
import { numeral, present } from '../words'
import { isHealth } from './health'
import { commonGauges, gaugesOf, levelWords, newFold, setSpent } from './ledger'
import { regain, spend, type DatedLine, type Spent } from './line'
import { retellDowntime } from './retell-downtime'

function fold(world: World, one: Character, lines: readonly DatedLine[]): Spent {
  const replay = newFold(world, one)
  for (const line of lines) replay.apply(line)
  replay.passTo?.(world.campaign.clock.minute)
  return replay.spent
}

/** Where the ledger does not come to the stored figure, a line makes up the difference, so that none is lost. */
function reconcile(tx: Transaction, old: Character): void {
  const lastId = tx.before.history.lastId()
  if (tx.history.ledger(old.id, lastId).some(({ line }) => line.estimated)) return
  const folded = fold(tx.before, old, tx.before.history.ledger(old.id))
  for (const { key, spent } of gaugesOf(tx.before, old)) {
    const more = spent - (folded.get(key) ?? 0)
    const line = (more > 0 ? spend : regain)(old.id, key, Math.abs(more))
    if (more !== 0) tx.lines.push({ ...line, stands: true, estimated: true })
  }
}

/** "Asha has 13 of 13 Fire today, not 8 of 13." */
function poolWords(tx: Transaction, one: Character, old: Character): string {
  const [now, was] = [one, old].map(({ system, sheet }) => system && gameOf(tx, system).pool?.(sheet))
  if (!now || !was) return ''
  const [is, before] = [now, was].map(({ current, max }) => `${numeral(current)} of ${max}`)
  return `${one.name} has ${is} ${now.unit} today, ${is === before ? 'as before' : `not ${before}`}.`
}

/** "Brann has 12 of 12 health, not 9." */
function gaugeWords({ name, count }: Character, now: Gauge, was = now): string {
  const [is, before] = [now, was].map(({ fills, max, spent }) => numeral(fills ? spent : max - spent))
  return is === before
    ? ''
    : `${name} ${count > 1 ? 'have' : 'has'} ${levelWords(now)} ${now.name}${isHealth(now.key) ? '' : ' today'}, not ${before}.`
}

function isSecret(world: World, lines: DatedLine[]): boolean {
  return lines.every(({ entry: id }) => {
    const entry = world.history.entry(id)
    return entry && sightOf(world, entry).visibility === 'gm'
  })
}

/** `changed` are the lines that the correction has added, altered or taken out. */
function refoldOne(tx: Transaction, one: Character, old: Character, changed: DatedLine[]): string[] {
  reconcile(tx, old)
  const lines = tx.history.ledger(one.id)
  setSpent(gaugesOf(tx, one), fold(tx, one, lines))

  const [gauges, before] = [gaugesOf(tx, one), gaugesOf(tx.before, old)]
  const keys = new Set(changed.flatMap(({ line }) => line.gauges))
  const since = changed.reduce((first, { entry }) => Math.min(first, entry), Infinity)
  const common = commonGauges(tx, one).filter(({ key }) => keys.has(key))
  const inPool = keys.size === 0 || keys.size > common.length ? gauges.filter((gauge) => gauge.inPool) : []
  const sorcerer = inPool.length > 0 && isSorcerer(one) && one
  // Players have read what came back to the party, so a secret correction must leave those lines alone.
  const retells = changed.length > 0 && (one.hidden || !allies(tx.campaign)(one) || !isSecret(tx, changed))
  if (retells && sorcerer) retellDowntime(tx, sorcerer, since)
  for (const gauge of retells ? common : []) if (gauge.recovery?.().length) retellDowntime(tx, one, since, gauge)
  return present(
    inPool.some(({ name }) => !name) && poolWords(tx, one, old),
    ...gauges.map(
      (gauge) =>
        gauge.name &&
        gaugeWords(
          one,
          gauge,
          before.find(({ key }) => key === gauge.key),
        ),
    ),
    ...((sorcerer && gameOf(tx, sorcerer.system).timedLedger?.changes(tx, sorcerer)) || []),
    lines.some(({ entry, line }) => line.estimated && entry >= since && line.gauges.some((key) => keys.has(key))) &&
      `Not all that has happened to ${one.name} since is on record, so this is applied as a difference.`,
  )
}

/**
 * Brings today's figures into line with the old entries that this command has struck, lifted or amended, and says what
 * that changes. Later lines stay as recorded. `also` is a character to refold in any case.
 */
export function refold(tx: Transaction, also?: string): string[] {
  const revised = [...tx.entries.values()].flatMap(({ id, at, ledger = [] }) => {
    const old = tx.before.history.entry(id)
    const { ledger: was = [] } = old ?? {}
    const lines = old ? [...ledger, ...was].filter(({ stands }) => !stands || !same(ledger, was)) : []
    return lines.map((line) => ({ entry: id, at, line }))
  })
  const byCharacter = Map.groupBy(revised, ({ line }) => line.character)
  return [...new Set(present(also, ...byCharacter.keys()))].flatMap((id) => {
    const [one, old] = [tx, tx.before].map(({ campaign }) => lookUp(campaign.characters, id))
    return one && old ? refoldOne(tx, one, old, byCharacter.get(id) ?? []) : []
  })
}
