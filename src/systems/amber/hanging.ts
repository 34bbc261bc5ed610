import { command } from '../../core/action'
import { DAY, LONGEST_SKIP } from '../../core/time/calendar'
import * as field from '../../core/fields'
import type { World } from '../../core/game'
import { overdraft, overdraw } from '../../core/overdraft'
import { refuse } from '../../core/refusal'
import { usualFor } from '../../core/secrecy'
import { override, ruling, sum, type Sum } from '../../core/dice/sum'
import { plain, warn, type Turn } from '../../core/turn'
import { count } from '../../core/words'
import { keepBooks, rulesOf, sorcererOf, tell } from './kit'
import { findSource, isLacking, placeFor, powerOf, sourceOfHung } from './power'
import { hungIn, MOST_HUNG, type Caster, type Hung } from './sheet'
import { recall, remember, requireName, spellFrom, typedSpell, type Spell } from './spell'
import { beginRite, ritesOf, timing, type RiteTimer } from './timers'
import { sameName } from './words'

function hangingTime(world: World, { minutes, lynchpins }: Spell, takes: number | undefined): Sum {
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
export function onTheWay(world: World, { id, sheet }: Caster): Hung[] {
  return beingHung(world, id).filter((coming) => !sheet.hung.some((hung) => hung.id === coming.id))
}

function checkRoom(turn: Turn, caster: Caster, hung: Hung, allowed: boolean): void {
  const { name, sheet } = caster
  const others = [...sheet.hung, ...onTheWay(turn, caster)].filter(({ id }) => id !== hung.id)
  if (others.length >= MOST_HUNG) refuse('limit', `A sorcerer keeps at most ${MOST_HUNG} spells hung. Take some down.`)
  const held = others.filter(({ rack }) => sameName(rack, hung.rack)).length
  const staying = sheet.hung.some(({ id, rack }) => id === hung.id && sameName(rack, hung.rack))
  if (staying || held < rulesOf(turn).rackSize) return
  const full = `${name} has ${count(held, 'spell')} on ${hung.rack}, and a rack holds ${rulesOf(turn).rackSize}.`
  overdraft(turn, allowed, full, 'Choose another rack', { allow: 'allow one more', state: 'Overfull' })
}

function putOnRack({ sheet }: Caster, hung: Hung): void {
  const place = sheet.hung.findIndex(({ id }) => id === hung.id)
  sheet.hung[place < 0 ? sheet.hung.length : place] = plain(hung)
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
  (turn, given) => {
    const caster = sorcererOf(turn, given.sorcerer)
    const { id: sorcerer, name, role, sheet } = caster
    const old = given.hung ? hungIn(caster, given.hung) : undefined
    const spell = old ? spellFrom(given.spell, old.spell) : recall(sheet.book, given.spell)
    requireName(spell, 'so that the rack can list it')
    const id = old?.id ?? given.id ?? turn.newId()
    if (beingHung(turn, sorcerer).some((other) => other.id === id))
      refuse('taken', `${name} is hanging that spell already. Let the rite finish, or give it up first.`)
    if (!old && sheet.hung.some((other) => other.id === id))
      refuse('taken', `"id" names "${id}", which another of ${name}’s spells has. Choose another.`)

    const { rack, source } =
      old && !given.rack && !given.source
        ? old
        : placeFor(sheet, { rack: given.rack ?? old?.rack, source: given.source })
    const hung: Hung = { id, spell, rack, source, age: 0 }
    checkRoom(turn, caster, hung, given.overdraw)
    for (const power of new Set([rack, source])) {
      const found = findSource(sheet, power)
      if (found && isLacking(found)) warn(turn, `${name} has no points in ${found.name}.`)
    }
    remember(sheet.book, spell)

    const time = hangingTime(turn, spell, given.takes)
    const result = {
      hung: id,
      rack,
      source,
      time,
      ...timing(turn, sorcerer, time.total),
      power: powerOf(sheet, sourceOfHung(sheet, hung)),
    }
    if (time.total === 0) {
      putOnRack(caster, { ...hung, age: given.days === undefined ? (old?.age ?? 0) : given.days * DAY })
      const story = `${name} has “${spell.name}” hung on ${rack}.`
      keepBooks(turn, sorcerer, story)
      return { ...result, timer: null }
    }
    const { id: timer, visibility } = beginRite(
      turn,
      caster,
      { type: 'hanging', hung, minutes: time.total },
      {
        id: given.id,
        title: `${old ? 'Rehanging' : 'Hanging'} “${spell.name}”`,
        note: `on ${rack}`,
        visibility: given.visibility ?? usualFor(role),
      },
    )
    tell(turn, { kind: 'timer', sorcerer, visibility, fact: { type: 'hanging', name: spell.name, rack, source, time } })
    return { ...result, timer }
  },
)

export function finishHanging(turn: Turn, { sorcerer, visibility }: RiteTimer, hung: Hung): void {
  putOnRack(sorcererOf(turn, sorcerer), hung)
  tell(turn, { kind: 'timer', sorcerer, visibility, fact: { type: 'hung', name: hung.spell.name, rack: hung.rack } })
}

const takeDown = command(
  'amber.take-down',
  'Take a spell down',
  { sorcerer: field.id, hung: field.id },
  (turn, given) => {
    const caster = sorcererOf(turn, given.sorcerer)
    const { id, spell, rack } = hungIn(caster, given.hung)
    const story = `${caster.name} takes “${spell.name}” down from ${rack}.`
    caster.sheet.hung = caster.sheet.hung.filter((other) => other.id !== id)
    keepBooks(turn, caster.id, story)
  },
)

export const HANGING_COMMANDS = [hang, takeDown]
