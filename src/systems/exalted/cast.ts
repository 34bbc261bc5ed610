import * as z from 'zod'
import { characterIn } from '../../core/campaign/campaign'
import { span, type Span } from '../../core/campaign/timer'
import * as field from '../../core/fields'
import { delayOf, openTicks, placeOf, schedule, takeTurn, ticksIn } from '../../core/fight/ticks'
import { command } from '../../core/game/action'
import { warn, type Turn, type World } from '../../core/game/game'
import { spellNamed } from '../../core/kit/spell-book'
import { refuse } from '../../core/refusal'
import { characterNamed, charactersCalled } from '../../core/rules/characters'
import { startWorking, timerIn } from '../../core/rules/timers'
import { timeLeft } from '../../core/views/timers'
import { count, present, type Visibility } from '../../core/words'
import { joinPool, mustRejoin } from './battle'
import { beyondCircle, chosenSpell, spellFrom } from './book'
import { bonus, dice, rollPool } from './dice'
import { named, type FactOf, type Timing } from './facts'
import { beginRite, owedOf, record, sorcererOf, SYSTEM } from './kit'
import { allOf, committedWords, motesOf, pay, paying, priceOf } from './motes'
import { breakOff, interrupt, isShaped, nextStep, shapingOf, stopShaping } from './shaping'
import type { Exalt, Shaping } from './sheet'
import { actionsToShape, artOf, checkLengths, dvPenalty, rankOf, SHAPING_SPEED, type Spell } from './spell'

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

/** Takes a Shape action on the track, if they are on it, and gives the fact that tells of it. */
function shapeAction(turn: Turn, id: string, spell: Spell, action: number): FactOf<'shape'> {
  const [place, begins, rite] = [placeOf(turn, id), action === 1, spell.scale === 'dramatic']
  const at = place ? takeTurn(turn, place, !begins) : 0
  const timing = place ? schedule(turn, place, at, rite ? null : at + SHAPING_SPEED) : null
  const stage = { begins, action, of: actionsToShape(spell), takes: rite ? spell.takes : null }
  return { type: 'shape', spell: named(spell), ...stage, payment: null, blood: spell.ghosts, timing }
}

function shapedSoFar(exalt: Exalt, timing: Timing): Shaped {
  const { spell, actions } = shapingOf(exalt)
  const motes = motesOf(exalt.sheet).current
  return { actions, of: actionsToShape(spell), dv: dvPenalty(spell.circle), tick: timing?.next ?? null, motes }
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
  if (shaping.actions >= actionsToShape(shaping.spell))
    refuse('shaped', `“${shaping.spell.name}” needs no more Shape actions. Cast it, or let it go.`)
  checkUnhurt(turn, exalt)
  const fact = shapeAction(turn, exalt.id, shaping.spell, ++shaping.actions)
  shaping.cause = record(turn, { ...nextStep(turn, exalt, given.visibility), fact }).id
  shaping.effect = given.effect ?? shaping.effect
  delete shaping.waited
  return shapedSoFar(exalt, fact.timing)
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

    checkLengths(turn.campaign, spell)
    interrupt(turn, exalt)
    for (const doubt of doubtsAbout(turn, exalt, spell)) warn(turn, doubt)
    const [price, willpower] = [priceOf(turn, sheet, spell, given.adjustment), rankOf(spell.circle)]
    const paid = pay(turn, exalt, { motes: price.total, willpower }, given)
    const fact = { ...shapeAction(turn, id, spell, 1), payment: { price, paid, willpower } }
    const { id: cause } = record(turn, { kind: 'cast', character: id, visibility: given.visibility, fact })
    const art = artOf(spell.circle)
    // Players read the title. Only the GM reads the note.
    const rite = { id: given.id, title: `Shaping ${art}`, note: spell.name, sorcerer: id, cause }
    const timer =
      spell.scale === 'dramatic' ? beginRite(turn, { ...rite, lasts: { kind: 'until', time: spell.takes } }).id : null
    sheet.shaping = { cause, spell, art, actions: 1, paid, timer, effect: given.effect ?? '' }
    return shapedSoFar(exalt, fact.timing)
  },
)

function checkShaped(turn: Turn, shaping: Shaping): void {
  if (isShaped(turn, shaping)) return
  const { spell, timer, actions } = shaping
  const left = timer
    ? `Let the time pass: ${timeLeft(turn.campaign, timerIn(turn, timer)).words}`
    : `It needs ${count(actionsToShape(spell) - actions, 'more Shape action')}`
  refuse('unshaped', `“${spell.name}” is not shaped yet, and cannot be released. ${left}.`)
}

/** A typed target that is somebody's name means that character. Anything else is a place or a thing. */
function aimOf(turn: Turn, chosen: string[], typed: string): Pick<FactOf<'cast'>, 'targets' | 'target'> {
  const ids = chosen.map((id) => characterIn(turn.campaign, id, 'targets').id)
  if (!typed || charactersCalled(turn.campaign, typed).length !== 1)
    return { targets: [...new Set(ids)], target: typed }
  return { targets: [...new Set([...ids, characterNamed(turn, typed, 'target').id])], target: '' }
}

const cast = command(
  'exalted.cast',
  'Cast a shaped spell',
  {
    sorcerer: field.id,
    target: field.line.default('').describe('Whom or what it falls on'),
    targets: z.array(field.id).max(100).default([]).describe('The characters whom it falls on, by id'),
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
    const { effect = shaping.effect, committed = spell.committed } = given
    const aim = aimOf(turn, given.targets, given.target)
    const open: Span | null = committed ? { kind: 'broken' } : null
    const lasts = (given.lasts === undefined ? spell.lasts : given.lasts) ?? open

    const combatant = placeOf(turn, sorcerer)
    const roll = combatant ? rollPool(turn, joinPool(sheet, given.bonus), given.dice) : null
    const at = combatant ? takeTurn(turn, combatant, true) : 0
    const timing = combatant && roll ? schedule(turn, combatant, at, at + delayOf(openTicks(turn), roll)) : null

    const held = committed ? allOf(paid) : 0
    const fact = { type: 'cast', spell: named(spell), ...aim, committed: held, lasts, roll, timing } as const
    const entry = record(turn, { ...step, effect, fact })
    const note = committed ? committedWords(paid) : ''
    const working = { id: given.id, title: spell.name, sorcerer, cause: entry.id, effect, note, system: SYSTEM }
    const [timer] = lasts ? startWorking(turn, { ...working, lasts }, aim.targets, [{ on: aim.targets }]) : []
    if (timer && committed) sheet.commitments.push({ timer: timer.id, motes: paid })
    return {
      entry: entry.id,
      succeeded: true,
      total: roll?.successes ?? null,
      successes: roll?.successes ?? 0,
      botch: roll?.botch ?? false,
      tick: timing?.next ?? null,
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
