import * as z from 'zod'
import { bearer } from '../../core/effects/modifiers'
import { effectsIn } from '../../core/effects/read'
import * as field from '../../core/fields'
import { delayOf, movedBy, openTicks, placeOf, schedule, takeTurn, ticksIn } from '../../core/fight/ticks'
import { command } from '../../core/game/action'
import { warn, type Turn, type World } from '../../core/game/game'
import { spellNamed } from '../../core/game/spell-book'
import type { NewEntry } from '../../core/journal/record'
import { refuse } from '../../core/refusal'
import { timerIn } from '../../core/timers/running'
import { span, type Span } from '../../core/timers/timer'
import { timeLeft } from '../../core/timers/view'
import { count, present, type Visibility } from '../../core/words'
import { joinPool, mustRejoin } from './battle'
import { beyondCircle, chosenSpell, spellFrom } from './book'
import { bonus, dice, rollPool } from './dice'
import { named, type FactOf } from './facts'
import { numbersOf } from './house-numbers'
import { beginRite, owedOf, record, sorcererOf } from './kit'
import { aiming, aimOf, landCast, rollDamage, sparedOf } from './landing'
import { allOf, committedWords, motesOf, pay, paying, priceOf } from './motes'
import { breakOff, interrupt, isShaped, nextStep, shapingOf, stopShaping } from './shaping'
import type { Exalt, Shaping } from './sheet'
import { artOf, checkSpell, rhythmIn, rhythmOf, workings, type Spell } from './spell'
import { SYSTEM } from './words'

export const adjustment = field.whole(-999, 999).default(0).describe('Motes added to the price')

/** The rules that shaping this spell would bend. */
export function doubtsAbout(world: World, exalt: Exalt, spell: Spell): string[] {
  const skirmish = placeOf(world, exalt.id) && ticksIn(world)?.scale === 'ticks'
  return present(
    !spellNamed(exalt.sheet.spells, spell.name) && `${exalt.name} does not know “${spell.name}”.`,
    beyondCircle(exalt, spell.circle),
    mustRejoin(world, exalt.id) && `${exalt.name} owes Join Battle, and acts without it.`,
    skirmish && spell.scale === 'long-ticks' && `“${spell.name}” takes long ticks, and this battle runs in ticks.`,
  )
}

interface Shaped {
  actions: number
  of: number
  dv: number
  /** Of the next action, in a battle. */
  tick: number | null
  motes: number
}

type Telling = Pick<NewEntry<never>, 'kind' | 'cause' | 'step' | 'visibility'> & Pick<FactOf<'shape'>, 'payment'>

/** Takes a Shape action, on the track if they are on it, and gives the entry that tells of it. */
function shapeAction(
  turn: Turn,
  id: string,
  shaping: Pick<Shaping, 'spell' | 'rhythm' | 'actions'>,
  { payment, ...telling }: Telling,
): number {
  const { spell, actions: action } = shaping
  const { of, dv, speed } = rhythmIn(shaping)
  return movedBy(turn, id, () => {
    const [place, begins, rite] = [placeOf(turn, id), action === 1, spell.scale === 'dramatic']
    const at = place ? takeTurn(turn, place, !begins) : 0
    const timing = place ? schedule(turn, place, at, rite ? null : at + speed) : null
    const stage = { begins, action, of, dv, takes: rite ? spell.takes : null }
    const fact = { type: 'shape', spell: named(spell), ...stage, payment, blood: spell.ghosts, timing } as const
    return record(turn, { ...telling, character: id, fact }).id
  })
}

const nextTickOf = (world: World, id: string): number | null => placeOf(world, id)?.next ?? null

function shapedSoFar(world: World, exalt: Exalt): Shaped {
  const shaping = shapingOf(exalt)
  const { of, dv } = rhythmIn(shaping)
  const motes = motesOf(exalt.sheet).current
  return { actions: shaping.actions, of, dv, tick: nextTickOf(world, exalt.id), motes }
}

function checkUnhurt(turn: Turn, { id, name }: Exalt): void {
  if (owedOf(turn, 'distraction', { sorcerer: id }).length > 0)
    warn(turn, `${name} was wounded, and goes on without rolling to hold the spell.`)
}

/** The secrecy chosen for it holds for the rest of the spell. */
export function shapeAgain(
  turn: Turn,
  exalt: Exalt,
  given: { visibility?: Visibility | undefined; effect?: string | undefined },
): Shaped {
  const shaping = shapingOf(exalt)
  if (shaping.actions >= rhythmIn(shaping).of)
    refuse('shaped', `“${shaping.spell.name}” needs no more Shape actions. Cast it, or let it go.`)
  checkUnhurt(turn, exalt)
  const telling = { ...nextStep(turn, exalt, given.visibility), payment: null }
  shaping.actions++
  shaping.cause = shapeAction(turn, exalt.id, shaping, telling)
  shaping.effect = given.effect ?? shaping.effect
  delete shaping.waited
  return shapedSoFar(turn, exalt)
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
  (turn, given) => {
    const exalt = sorcererOf(turn, given.sorcerer)
    const { id, name, sheet } = exalt
    const spell = given.spell === undefined ? undefined : spellFrom(exalt, given.spell)
    if (sheet.shaping && (!spell || spell.name === sheet.shaping.spell.name)) return shapeAgain(turn, exalt, given)
    if (!spell) refuse('invalid', `"spell" is missing: ${name} is shaping nothing yet, so name one.`)

    checkSpell(turn.campaign, spell)
    interrupt(turn, exalt)
    for (const doubt of doubtsAbout(turn, exalt, spell)) warn(turn, doubt)
    const numbers = numbersOf(turn)
    const [price, { willpower }] = [
      priceOf(bearer(turn, exalt), spell, given.adjustment),
      numbers.circles[spell.circle],
    ]
    const paid = pay(turn, exalt, { motes: price.total, willpower }, given)
    const payment = { price, paid, willpower }
    const begun = { spell, rhythm: rhythmOf(numbers, spell), actions: 1 }
    const cause = shapeAction(turn, id, begun, { kind: 'cast', visibility: given.visibility, payment })
    const art = artOf(spell.circle)
    // Players read the title. Only the GM reads the note.
    const rite = { id: given.id, title: `Shaping ${art}`, note: spell.name, sorcerer: id, cause }
    const timer =
      spell.scale === 'dramatic' ? beginRite(turn, { ...rite, lasts: { kind: 'until', time: spell.takes } }).id : null
    sheet.shaping = { cause, ...begun, art, paid, timer, effect: given.effect ?? '' }
    return shapedSoFar(turn, exalt)
  },
)

function checkShaped(turn: Turn, shaping: Shaping): void {
  if (isShaped(turn, shaping)) return
  const { spell, timer, actions } = shaping
  const left = timer
    ? `Let the time pass: ${timeLeft(turn.campaign, timerIn(turn, timer)).words}`
    : `It needs ${count(rhythmIn(shaping).of - actions, 'more Shape action')}`
  refuse('unshaped', `“${spell.name}” is not shaped yet, and cannot be released. ${left}.`)
}

const cast = command(
  'exalted.cast',
  'Cast a shaped spell',
  {
    sorcerer: field.id,
    target: field.line.default('').describe('Whom or what it falls on'),
    ...aiming,
    damage: workings.damage.describe('Dice, in place of the spell’s own'),
    damageDice: dice.describe('The faces or the successes of the damage'),
    each: z.boolean().default(false).describe('The damage falls on each member of a mob'),
    effects: workings.effects.describe('In place of the spell’s own'),
    lasts: span.nullable().optional().describe('In place of the spell’s own'),
    committed: z.boolean().optional().describe('In place of the spell’s own'),
    bonus,
    dice: dice.describe('In a battle, the Join Battle roll that gives the Cast its Speed'),
    ...field.secrecy,
    id: field.id.optional().describe('For the timer of a lasting spell'),
  },
  (turn, given) => {
    const exalt = sorcererOf(turn, given.sorcerer)
    const { id: sorcerer, sheet } = exalt
    checkShaped(turn, shapingOf(exalt))
    checkUnhurt(turn, exalt)
    const step = nextStep(turn, exalt, given.visibility)
    const { spell, paid, ...shaping } = stopShaping(turn, exalt)
    const { effect = shaping.effect, committed = spell.committed, damage: harm = spell.damage, each } = given
    const effects = effectsIn(turn.campaign, given.effects ?? spell.effects)
    const { targets, place } = aimOf(turn, given.targets, given.target)
    const open: Span | null = committed ? { kind: 'broken' } : null
    const lasts = (given.lasts === undefined ? spell.lasts : given.lasts) ?? open

    const combatant = placeOf(turn, sorcerer)
    const roll = combatant ? rollPool(turn, joinPool(bearer(turn, exalt), given.bonus), given.dice) : null
    const damage = rollDamage(turn, exalt, harm, given.damageDice)
    const cause = movedBy(turn, sorcerer, () => {
      const at = combatant ? takeTurn(turn, combatant, true) : 0
      const timing = combatant && roll ? schedule(turn, combatant, at, at + delayOf(openTicks(turn), roll)) : null
      const aim = { targets: targets.map(({ character }) => character), target: place, ...sparedOf(targets) }
      const terms = { committed: committed ? allOf(paid) : 0, lasts, roll, timing, damage }
      return record(turn, { ...step, effect, fact: { type: 'cast', spell: named(spell), ...aim, ...terms } }).id
    })
    const note = committed ? committedWords(paid) : ''
    const working = lasts && { id: given.id, lasts, sorcerer, effect, note, system: SYSTEM }
    const timer = landCast(turn, { cause, title: spell.name, targets, damage, each, effects, working, committed })
    if (timer && committed) sheet.commitments.push({ timer: timer.id, motes: paid })
    return {
      entry: cause,
      damage: damage?.successes ?? null,
      succeeded: true,
      total: roll?.successes ?? null,
      successes: roll?.successes ?? 0,
      botch: roll?.botch ?? false,
      tick: nextTickOf(turn, sorcerer),
      timer: timer?.id ?? null,
    }
  },
)

const letGo = command(
  'exalted.interrupt',
  'Let a spell go unfinished',
  { sorcerer: field.id, visibility: field.openOrSecret.optional() },
  (turn, { sorcerer, visibility }) => breakOff(turn, sorcererOf(turn, sorcerer), visibility),
)

export const CAST_COMMANDS = [shape, cast, letGo]
