// A struck action gives back its hung spell, its drain and the spells that it broke. Lifting the strike takes them again.
import { deepCopy, lookUp } from '../../core/campaign/campaign'
import { nameOf } from '../../core/characters/roster'
import type { Struck, Transaction } from '../../core/game/game'
import type { Entry, Steps } from '../../core/journal/entry'
import { revise } from '../../core/journal/record'
import { refuse } from '../../core/refusal'
import { sameName } from '../../core/words'
import type { Ended, Fact, Refund } from './facts'
import { isRite, sheetOf } from './kit'
import { isDraining } from './power'
import { drain, setOnRack, undrain } from './racks'
import type { Release } from './release'
import { advanceQueue, endOf, postpone } from './rites'
import { MOST_HUNG, type Caster, type Sheet } from './sheet'
import { shieldOf } from './standing-spells'
import { SYSTEM } from './words'

function releasesIn(fact: Fact, sorcerer: string): Release[] {
  if (fact.type === 'shattering') return [{ ...fact.release, sorcerer }]
  return fact.type === 'cast' ? [{ ...fact, sorcerer }, ...(fact.counter ? [fact.counter] : [])] : []
}

function refundRelease(tx: Transaction, refund: Refund, entry: Entry, release: Release): void {
  const { sorcerer, hung, spell, source, from } = release
  const sheet = sheetOf(tx, sorcerer)
  if (!sheet) return
  const { rested } = sheet
  if (isDraining(source) && undrain(sheet, entry.id)) refund.drains.push({ sorcerer, rested })
  const holder = sheet.hung.find(({ id }) => id === hung)
  // It may have been hung again since.
  if (!hung || !from || holder?.spell.name === spell.name) return
  if (sheet.hung.length >= MOST_HUNG)
    refuse('limit', `A sorcerer keeps at most ${MOST_HUNG} spells hung. Take one down.`)
  const { index, age, ...place } = from
  const back = { id: holder ? tx.newId() : hung, spell, ...place, age: age + Math.max(0, refund.at - entry.at) }
  refund.racks.push({ sorcerer, ...setOnRack(sheet, back.id, back, index) })
}

/**
 * Brings back a standing spell that the struck action ended, unless it would be over by now or is a shield that has
 * been replaced.
 */
function restoreStanding(tx: Transaction, refund: Refund, { timer, entry }: Ended[number]): void {
  const { timers, characters } = tx.campaign
  const replaced = timer.data?.type === 'shield' && timer.sorcerer && shieldOf(tx, timer.sorcerer)
  const over =
    (timer.ends.kind === 'clock' && endOf(timer) <= refund.at) ||
    (timer.hold === 'concentration' && lookUp(characters, timer.sorcerer)?.presence === 'gone') ||
    (timer.part && !lookUp(timers, timer.part.of)) ||
    (timer.cause !== null && tx.history.entry(timer.cause)?.struck)
  const running = lookUp(timers, timer.id)
  if (replaced || over || (running && !running.seeming)) return
  timers[timer.id] = deepCopy(timer)
  revise(tx, entry).struck = true
  refund.restored.push({ timer: timer.id, entry })
}

/** What differs today, for each sorcerer and standing spell that a strike or its lifting touched. */
function changesOf({ campaign, before }: Transaction, breaker: Caster, refund: Refund, striking: boolean): string[] {
  const sheetIn = ({ characters }: typeof campaign, id: string): Sheet => lookUp(characters, id)?.sheet as Sheet
  const racks = refund.racks.map(({ sorcerer, id }) => {
    const [now, was] = [campaign, before.campaign].map((one) => sheetIn(one, sorcerer).hung.find((at) => at.id === id))
    if (now) return `${nameOf(campaign, sorcerer)} has “${now.spell.name}” hung${was ? ' as it was then' : ' again'}.`
    return `${nameOf(campaign, sorcerer)} ${was ? `no longer has “${was.spell.name}” hung` : 'has used that spell since'}.`
  })
  const drains = refund.drains.map(({ sorcerer }) => {
    const { drained } = sheetIn(campaign, sorcerer)
    return `${nameOf(campaign, sorcerer)} is ${drained > 0 ? `drained ×${drained}` : 'not drained'} today.`
  })
  const spells = refund.restored.flatMap(({ timer }) => {
    const title = lookUp((striking ? campaign : before.campaign).timers, timer)?.title
    return title ? `“${title}” ${striking ? 'stands' : 'ends'} again.` : []
  })
  const known = refund.forgotten.map(
    ({ name }) => `${breaker.name} ${striking ? 'no longer knows' : 'knows'} “${name}”.`,
  )
  return [...racks, ...drains, ...spells, ...known]
}

export function strike(tx: Transaction, caster: Caster, steps: Steps): Struck {
  const { id: sorcerer, sheet } = caster
  const at = tx.campaign.clock.minute
  const moved = (steps[0].suspended?.timers ?? []).filter(isRite).flatMap((rite) => advanceQueue(tx, rite))
  const refund: Refund = { at, racks: [], drains: [], forgotten: [], restored: [], moved }
  for (const entry of steps.filter(({ system }) => system === SYSTEM)) {
    const fact = entry.fact as Fact
    for (const release of releasesIn(fact, sorcerer)) refundRelease(tx, refund, entry, release)
    if ('ended' in fact) for (const ended of fact.ended) restoreStanding(tx, refund, ended)
    const index = 'learned' in fact ? sheet.known.indexOf(fact.learned) : -1
    if (index >= 0) refund.forgotten.push(...sheet.known.splice(index, 1).map((name) => ({ name, index })))
    if (fact.type !== 'hung' || !fact.hung || !sheet.hung.some(({ id }) => id === fact.hung)) continue
    const old = fact.replaced && { ...fact.replaced, age: fact.replaced.age + Math.max(0, at - entry.at) }
    refund.racks.push({ sorcerer, ...setOnRack(sheet, fact.hung, old) })
  }
  return { refund, changes: changesOf(tx, caster, refund, true) }
}

export function lift(tx: Transaction, caster: Caster, [first]: Steps, given: unknown): Struck {
  const refund = given as Refund | undefined
  if (!refund) return { changes: [] }
  const { timers, clock } = tx.campaign
  const since = Math.max(0, clock.minute - refund.at)
  for (const { sorcerer, id, was, index } of refund.racks) {
    const sheet = sheetOf(tx, sorcerer)
    if (sheet) setOnRack(sheet, id, was && { ...was, age: was.age + since }, index)
  }
  for (const { sorcerer, rested } of refund.drains) {
    const sheet = sheetOf(tx, sorcerer)
    if (sheet) drain(tx, sheet, Math.min(sheet.drainedAfter, first.id - 1), rested + since)
  }
  const { known } = caster.sheet
  for (const { name, index } of refund.forgotten)
    if (!known.some((other) => sameName(other, name))) known.splice(index, 0, name)
  for (const { timer, entry } of refund.restored) {
    delete timers[timer]
    delete revise(tx, entry).struck
  }
  for (const { timer, by } of refund.moved) {
    const rite = lookUp(timers, timer)
    if (rite) postpone(rite, by)
  }
  return { changes: changesOf(tx, caster, refund, false) }
}
