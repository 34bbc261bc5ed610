import * as z from 'zod'
import { bearer } from '../../core/effects/modifiers'
import { effectsIn, readEffects } from '../../core/effects/read'
import * as field from '../../core/fields'
import { delayOf, movedBy, openTicks, placeOf, schedule, takeTurn, ticksIn } from '../../core/fight/ticks'
import { command } from '../../core/game/action'
import { warn, type Transaction, type World } from '../../core/game/game'
import { spellNamed } from '../../core/game/spell-book'
import type { NewEntry } from '../../core/journal/record'
import { refuse } from '../../core/refusal'
import { timerIn } from '../../core/timers/running'
import { span, type Span } from '../../core/timers/timer'
import { timeLeft } from '../../core/timers/view'
import { count, present, type Visibility } from '../../core/words'
import { chosenSpell, circleWarning, spellFrom } from './book'
import { bonus, dice, rollPool } from './dice'
import { spellSummary, type FactOf } from './facts'
import { joinPool, mustRejoin } from './join-battle'
import { beginRite, owedOf, record, sorcererOf } from './kit'
import { aiming, landCast, resolveAim, rollDamage, sparedOf } from './landing'
import { committedWords, motesOf, pay, paying, priceOf, totalMotes } from './motes'
import { numbersOf } from './settings'
import { breakOff, interrupt, isShaped, nextStep, shapingOf, stopShaping } from './shaping'
import type { Exalt, Shaping } from './sheet'
import { artOf, checkSpell, effectFields, rhythmOf, type Spell } from './spell'
import { SYSTEM } from './words'

export const adjustment = field.whole(-999, 999).default(0).describe('Motes added to the price')

/** A warning for each rule that shaping this spell would break. */
export function shapingWarnings(world: World, exalt: Exalt, spell: Spell): string[] {
  const skirmish = placeOf(world, exalt.id) && ticksIn(world)?.scale === 'ticks'
  return present(
    !spellNamed(exalt.sheet.spells, spell.name) && `${exalt.name} does not know “${spell.name}”.`,
    circleWarning(exalt, spell.circle),
    mustRejoin(world, exalt.id) && `${exalt.name} owes Join Battle, and acts without it.`,
    skirmish && spell.scale === 'long-ticks' && `“${spell.name}” takes long ticks, and this battle runs in ticks.`,
  )
}

interface ShapeResult {
  actions: number
  of: number
  dv: number
  /** The tick of their next action; null outside a battle. */
  tick: number | null
  motes: number
}

type EntryOptions = Pick<NewEntry<never>, 'kind' | 'cause' | 'step' | 'visibility' | 'ended'> &
  Pick<FactOf<'shape'>, 'payment'>

/** Records a Shape action and, in a battle, schedules the next. Returns the entry's id. */
function shapeAction(
  tx: Transaction,
  id: string,
  shaping: Pick<Shaping, 'spell' | 'rhythm' | 'actions'>,
  { payment, ...options }: EntryOptions,
): number {
  const { spell, actions: action } = shaping
  const { of, dv, speed } = shaping.rhythm
  return movedBy(tx, id, () => {
    const [place, begins, rite] = [placeOf(tx, id), action === 1, spell.scale === 'dramatic']
    const at = place ? takeTurn(tx, place, !begins) : 0
    const timing = place ? schedule(tx, place, at, rite ? null : at + speed) : null
    const stage = { begins, action, of, dv, takes: rite ? spell.takes : null }
    const fact = { type: 'shape', spell: spellSummary(spell), ...stage, payment, blood: spell.ghosts, timing } as const
    return record(tx, { ...options, character: id, fact }).id
  })
}

const nextTickOf = (world: World, id: string): number | null => placeOf(world, id)?.next ?? null

function shapeResultOf(world: World, exalt: Exalt): ShapeResult {
  const shaping = shapingOf(exalt)
  const { of, dv } = shaping.rhythm
  const motes = motesOf(exalt.sheet).current
  return { actions: shaping.actions, of, dv, tick: nextTickOf(world, exalt.id), motes }
}

function warnIfDistractionOwed(tx: Transaction, { id, name }: Exalt): void {
  if (owedOf(tx, 'distraction', { sorcerer: id }).length > 0)
    warn(tx, `${name} was wounded, and goes on without rolling to hold the spell.`)
}

/** Takes the next Shape action. Any visibility given applies to the rest of the spell. */
export function shapeAgain(
  tx: Transaction,
  exalt: Exalt,
  given: { visibility?: Visibility | undefined; effect?: string | undefined },
): ShapeResult {
  const shaping = shapingOf(exalt)
  if (shaping.actions >= shaping.rhythm.of)
    refuse('shaped', `“${shaping.spell.name}” needs no more Shape actions. Cast it, or let it go.`)
  warnIfDistractionOwed(tx, exalt)
  const options = { ...nextStep(tx, exalt, given.visibility), payment: null }
  shaping.actions++
  shaping.cause = shapeAction(tx, exalt.id, shaping, options)
  shaping.effect = given.effect ?? shaping.effect
  delete shaping.waited
  return shapeResultOf(tx, exalt)
}

const shape = command(
  'exalted.shape',
  'Shape a spell',
  {
    sorcerer: field.id,
    spell: chosenSpell.optional().describe('Left out, they go on shaping'),
    adjustment,
    ...paying,
    ...field.secrecy,
    id: field.id.optional().describe('For the timer of a dramatic action'),
  },
  (tx, given) => {
    const exalt = sorcererOf(tx, given.sorcerer)
    const { id, name, sheet } = exalt
    const spell = given.spell === undefined ? undefined : spellFrom(exalt, given.spell)
    if (sheet.shaping && (!spell || spell.name === sheet.shaping.spell.name)) return shapeAgain(tx, exalt, given)
    if (!spell) refuse('invalid', `"spell" is missing: ${name} is shaping nothing yet, so name one.`)

    checkSpell(tx, spell)
    interrupt(tx, exalt)
    for (const doubt of shapingWarnings(tx, exalt, spell)) warn(tx, doubt)
    const numbers = numbersOf(tx)
    const [price, { willpower }] = [priceOf(bearer(tx, exalt), spell, given.adjustment), numbers.circles[spell.circle]]
    const paid = pay(tx, exalt, { motes: price.total, willpower }, given, true)
    const payment = { price, paid, willpower }
    const begun = { spell, rhythm: rhythmOf(numbers, spell), actions: 1 }
    const cause = shapeAction(tx, id, begun, { kind: 'cast', visibility: given.visibility, payment })
    const art = artOf(spell.circle)
    // Players read the title. Only the GM reads the note.
    const rite = { id: given.id, title: `Shaping ${art}`, note: spell.name, sorcerer: id, cause }
    const timer =
      spell.scale === 'dramatic' ? beginRite(tx, { ...rite, lasts: { kind: 'until', time: spell.takes } }).id : null
    sheet.shaping = { cause, ...begun, art, paid, timer, effect: given.effect ?? '' }
    return shapeResultOf(tx, exalt)
  },
)

function checkShaped(tx: Transaction, shaping: Shaping): void {
  if (isShaped(tx, shaping)) return
  const { spell, timer, actions } = shaping
  const left = timer
    ? `Let the time pass: ${timeLeft(tx.campaign, timerIn(tx, timer)).words}`
    : `It needs ${count(shaping.rhythm.of - actions, 'more Shape action')}`
  refuse('unshaped', `“${spell.name}” is not shaped yet, and cannot be released. ${left}.`)
}

const cast = command(
  'exalted.cast',
  'Cast a shaped spell',
  {
    sorcerer: field.id,
    target: field.line.default('').describe('Whom or what it falls on'),
    ...aiming,
    damage: effectFields.damage.describe('Dice, in place of the spell’s own'),
    damageDice: dice.describe('The faces or the successes of the damage'),
    each: z.boolean().default(false).describe('The damage falls on each member of a mob'),
    effects: effectFields.effects.describe('In place of the spell’s own'),
    lasts: span.nullable().optional().describe('In place of the spell’s own'),
    committed: z.boolean().optional().describe('In place of the spell’s own'),
    bonus,
    dice: dice.describe('In a battle, the Join Battle roll that gives the Cast its Speed'),
    ...field.secrecy,
    id: field.id.optional().describe('For the timer of a lasting spell'),
  },
  (tx, given) => {
    const exalt = sorcererOf(tx, given.sorcerer)
    const { id: sorcerer } = exalt
    checkShaped(tx, shapingOf(exalt))
    warnIfDistractionOwed(tx, exalt)
    const step = nextStep(tx, exalt, given.visibility)
    const { committed = shapingOf(exalt).spell.committed, id = tx.newId() } = given
    const { spell, paid, ...shaping } = stopShaping(tx, exalt, committed ? id : undefined)
    const { effect = shaping.effect, damage: harm = spell.damage, each } = given
    const effects = given.effects === undefined ? effectsIn(tx.campaign, spell.effects) : readEffects(tx, given.effects)
    const { targets, place } = resolveAim(tx, given.targets, given.target)
    const open: Span | null = committed ? { kind: 'broken' } : null
    const lasts = (given.lasts === undefined ? spell.lasts : given.lasts) ?? open

    const combatant = placeOf(tx, sorcerer)
    const roll = combatant ? rollPool(tx, joinPool(bearer(tx, exalt), given.bonus), given.dice) : null
    const damage = rollDamage(tx, exalt, harm, given.damageDice)
    const cause = movedBy(tx, sorcerer, () => {
      const at = combatant ? takeTurn(tx, combatant, true) : 0
      const timing = combatant && roll ? schedule(tx, combatant, at, at + delayOf(openTicks(tx), roll)) : null
      const aim = { targets: targets.map(({ character }) => character), target: place, ...sparedOf(targets) }
      const terms = { committed: committed ? totalMotes(paid) : 0, lasts, roll, timing, damage }
      return record(tx, { ...step, effect, fact: { type: 'cast', spell: spellSummary(spell), ...aim, ...terms } }).id
    })
    const note = committed ? committedWords(paid) : ''
    const working = lasts && { id, lasts, sorcerer, effect, note, system: SYSTEM }
    const timer = landCast(tx, { cause, title: spell.name, targets, damage, each, effects, working, committed })
    return {
      entry: cause,
      damage: damage?.successes ?? null,
      succeeded: true,
      total: roll?.successes ?? null,
      successes: roll?.successes ?? 0,
      botch: roll?.botch ?? false,
      tick: nextTickOf(tx, sorcerer),
      timer: timer?.id ?? null,
    }
  },
)

const letGo = command(
  'exalted.interrupt',
  'Let a spell go unfinished',
  { sorcerer: field.id, visibility: field.openOrSecret.optional() },
  (tx, { sorcerer, visibility }) => breakOff(tx, sorcererOf(tx, sorcerer), visibility),
)

export const CAST_COMMANDS = [shape, cast, letGo]
