import { deepCopy } from '../../core/campaign/campaign'
import { override, ruling, sum, type Sum } from '../../core/dice/sum'
import { bearer } from '../../core/effects/modifiers'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { warn, type Transaction, type World } from '../../core/game/game'
import type { OpenWorld } from '../../core/game/seat'
import { spellNamed } from '../../core/game/spell-book'
import { overdraft, overdraw } from '../../core/gauges/overdraft'
import { recordBookkeeping } from '../../core/journal/record'
import { refuse } from '../../core/refusal'
import { DAY, LONGEST_SKIP } from '../../core/time/minutes'
import { count, possessive, sameName } from '../../core/words'
import { closeRite, record, ritesOf, rulesOf, sorcererOf } from './kit'
import { findSource, isLacking, nameOf, rackAndSourceFor, powerOf, sourceOfHung } from './power'
import { hungIn, hungView, setOnRack } from './racks'
import { queueRite, stopRehanging, timingWords, type RiteTimer } from './rites'
import { MOST_HUNG, type Caster, type Hung, type Sheet } from './sheet'
import { spellFromBook, saveToBook, requireName, spellFrom, typedSpell } from './spell'
import type { Spell } from './words'

export function hangingTime(world: OpenWorld, { minutes, lynchpins }: Spell, takes?: number): Sum {
  if (takes !== undefined) return sum([override(takes)])
  const { hangingMinutes, lynchpinsToDouble } = rulesOf(world)
  const base = minutes ?? hangingMinutes
  return sum([
    ruling('Base', base, 'hanging'),
    ruling('Lynchpins', Math.ceil((base * lynchpins.length) / lynchpinsToDouble), 'hanging'),
  ])
}

function beingHung(world: World, sorcerer: string): Hung[] {
  return ritesOf(world, sorcerer).flatMap(({ data }) => (data.type === 'hanging' ? [data.hung] : []))
}

/** Spells still being hung that are not on a rack already. */
export function pendingHangings(world: World, { id, sheet }: Caster): Hung[] {
  return beingHung(world, id).filter((coming) => !sheet.hung.some((hung) => hung.id === coming.id))
}

function checkRoom(tx: Transaction, caster: Caster, hung: Hung, allowed: boolean): void {
  const { name, sheet } = caster
  const others = [...sheet.hung, ...pendingHangings(tx, caster)].filter(({ id }) => id !== hung.id)
  if (others.length >= MOST_HUNG) refuse('limit', `A sorcerer keeps at most ${MOST_HUNG} spells hung. Take some down.`)
  const rack = nameOf(sheet, hung.rack)
  const isBeside = (other: Hung): boolean => sameName(nameOf(sheet, other.rack), rack)
  const held = others.filter(isBeside).length
  const staying = sheet.hung.some((other) => other.id === hung.id && isBeside(other))
  if (staying || held < rulesOf(tx).rackSize) return
  const full = `${name} has ${count(held, 'spell')} on ${rack}, and a rack holds ${rulesOf(tx).rackSize}.`
  overdraft(tx, allowed, full, 'Choose another rack', { allow: 'allow one more', state: 'Overfull' })
}

/** A name that is corrected on the rack is corrected in the book, unless another hung spell still goes by it. */
function renameInBook({ book, hung }: Sheet, old: Hung, name: string): void {
  const page = spellNamed(book, old.spell.name)
  const isShared = hung.some(({ id, spell }) => id !== old.id && sameName(spell.name, old.spell.name))
  if (page && !isShared && !spellNamed(book, name)) page.name = name
}

const hang = command(
  'amber.hang',
  'Hang a spell',
  {
    sorcerer: field.id,
    hung: field.id.optional().describe('A spell on their racks, to rehang or correct'),
    spell: typedSpell.default({}),
    rack: field.name.optional().describe('A power, a construct or any item'),
    source: field.name.optional(),
    takes: field.whole(0, LONGEST_SKIP).optional().describe('Minutes, by hand. At 0 it is on the rack at once'),
    days: field.whole(0, 10_000).optional().describe('How long ago it was hung, where it takes no time'),
    overdraw: overdraw.describe('Hang more than the rack holds'),
    visibility: field.openOrSecret.optional().describe('An NPC hangs spells unseen, unless this says otherwise'),
    id: field.id.optional().describe('For the hung spell, and for the timer of its hanging'),
  },
  (tx, given) => {
    const caster = sorcererOf(tx, given.sorcerer)
    const { id: sorcerer, name, sheet } = caster
    const old = given.hung ? hungIn(caster, given.hung) : undefined
    const spell = old ? spellFrom(given.spell, old.spell) : spellFromBook(sheet.book, given.spell)
    requireName(spell, 'so that the rack can list it')
    const id = old?.id ?? given.id ?? tx.newId()
    if (beingHung(tx, sorcerer).some((other) => other.id === id))
      refuse('taken', `${name} is hanging that spell already. Let the rite finish, or give it up first.`)
    if (!old && sheet.hung.some((other) => other.id === id))
      refuse('taken', `"id" names "${id}", which another of ${possessive(name)} spells has. Choose another.`)

    const place =
      old && !given.rack && !given.source
        ? old
        : rackAndSourceFor(sheet, { rack: given.rack ?? (old && nameOf(sheet, old.rack)), source: given.source })
    const hung: Hung = deepCopy({ id, spell, rack: place.rack, source: place.source, age: 0 })
    const { rack, source } = hungView(sheet, hung)
    checkRoom(tx, caster, hung, given.overdraw)
    for (const power of new Set([rack, source])) {
      const found = findSource(sheet, power)
      if (found && isLacking(found)) warn(tx, `${name} has no points in ${found.name}.`)
    }
    if (old && given.takes === 0) renameInBook(sheet, old, spell.name)
    saveToBook(tx, sheet.book, spell)

    const time = hangingTime(tx, spell, given.takes)
    const power = powerOf(bearer(tx, caster), sourceOfHung(sheet, hung))
    const result = { hung: id, rack, source, time, ...timingWords(tx, sorcerer, time.total), power }
    if (time.total === 0) {
      setOnRack(sheet, id, { ...hung, age: given.days === undefined ? (old?.age ?? 0) : given.days * DAY })
      recordBookkeeping(tx, { character: sorcerer }, `has “${spell.name}” hung on ${rack}.`)
      return { ...result, timer: null }
    }
    const entry = record(tx, {
      kind: 'timer',
      character: sorcerer,
      visibility: given.visibility,
      personal: true,
      fact: { type: 'hanging', name: spell.name, rack, source, time },
    })
    const timer = queueRite(tx, {
      id: given.id,
      title: `${old ? 'Rehanging' : 'Hanging'} “${spell.name}”`,
      note: `on ${rack}`,
      sorcerer,
      cause: entry.id,
      data: { type: 'hanging', hung, minutes: time.total },
    })
    return { ...result, timer }
  },
)

export function finishHanging(tx: Transaction, rite: RiteTimer, hung: Hung): void {
  const { sheet } = sorcererOf(tx, rite.sorcerer)
  const { was: replaced } = setOnRack(sheet, hung.id, hung)
  const fact = { type: 'hung', name: hung.spell.name, rack: nameOf(sheet, hung.rack), hung: hung.id, replaced } as const
  record(tx, { ...closeRite(tx, rite), kind: 'timer', fact })
}

const takeDown = command(
  'amber.take-down',
  'Take a spell down',
  { sorcerer: field.id, hung: field.id },
  (tx, given) => {
    const caster = sorcererOf(tx, given.sorcerer)
    const { id, spell, rack } = hungView(caster.sheet, hungIn(caster, given.hung))
    recordBookkeeping(tx, { character: caster.id }, `takes “${spell.name}” down from ${rack}.`)
    setOnRack(caster.sheet, id, null)
    stopRehanging(tx, caster.id, id)
  },
)

export const HANGING_COMMANDS = [hang, takeDown]
