import * as z from 'zod'
import { command } from '../../core/game/action'
import * as field from '../../core/fields'
import type { World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { openOrSecret } from '../../core/secrecy'
import { span, startTimer, timerIn, type Span } from '../../core/campaign/timer'
import { plain, warn, type Turn } from '../../core/journal/record'
import { timeLeft } from '../../core/views/timers'
import { count, present } from '../../core/words'
import { battleIn, delayOf, joinPool, openBattle, placeOf, schedule, takeTurn } from './battle'
import { beyondCircle, chosenSpell, spellFrom, spellNamed } from './book'
import { bonus, dice, rollPool } from './dice'
import type { Shape } from './facts'
import { sorcererOf, SYSTEM, tell } from './kit'
import { allOf, motesOf, pay, paying, priceOf } from './motes'
import { breakOff, interrupt, isShaped, named, obviousness, shapingOf, stopShaping, type Shaping } from './shaping'
import type { Exalt } from './sheet'
import { actionsToShape, artOf, checkLengths, dvPenalty, rankOf, SHAPING_SPEED, type Spell } from './spell'

export const adjustment = field.whole(-999, 999).default(0).describe('Motes added to the price')

/** The rules that shaping this spell would bend. */
export function doubtsAbout(world: World, exalt: Exalt, spell: Spell): string[] {
  const skirmish = placeOf(world, exalt.id) && battleIn(world)?.scale === 'ticks'
  return present(
    !spellNamed(exalt.sheet, spell.name) && `${exalt.name} does not know “${spell.name}”.`,
    beyondCircle(exalt, spell.circle),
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

function takeShapeAction(turn: Turn, exalt: Exalt, payment: Shape['payment']): Shaped {
  const shaping = shapingOf(exalt)
  const { spell, timer } = shaping
  const combatant = placeOf(turn, exalt.id)
  const at = combatant ? takeTurn(turn, combatant, !payment) : 0
  const timing = combatant ? schedule(turn, combatant, at, timer ? null : at + SHAPING_SPEED) : null
  delete shaping.waited
  const [action, of] = [++shaping.actions, actionsToShape(spell)]
  const takes = timer && spell.takes
  tell(turn, {
    kind: 'cast',
    sorcerer: exalt.id,
    visibility: obviousness(turn, shaping),
    fact: { type: 'shape', spell: named(spell), action, of, payment, takes, blood: spell.ghosts, timing },
  })
  const tick = timing?.next ?? null
  return { actions: action, of, dv: dvPenalty(spell.circle), tick, motes: motesOf(exalt.sheet).current }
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
    if (sheet.shaping && (!spell || spell.name === sheet.shaping.spell.name)) {
      if (sheet.shaping.actions >= actionsToShape(sheet.shaping.spell))
        refuse('shaped', `“${sheet.shaping.spell.name}” needs no more Shape actions. Cast it, or let it go.`)
      return takeShapeAction(turn, exalt, null)
    }
    if (!spell) refuse('invalid', `"spell" is missing: ${name} is shaping nothing yet, so name one.`)

    checkLengths(turn.campaign, spell)
    interrupt(turn, exalt)
    for (const doubt of doubtsAbout(turn, exalt, spell)) warn(turn, doubt)
    const [price, willpower] = [priceOf(turn, sheet, spell, given.adjustment), rankOf(spell.circle)]
    const paid = pay(turn, exalt, { motes: price.total, willpower }, given)
    const { visibility = 'public', effect = '' } = given
    const rite =
      spell.scale === 'dramatic' &&
      startTimer(turn, {
        id: given.id,
        // Players read the title. Only the GM reads the note.
        title: `Shaping ${artOf(spell.circle)}`,
        note: spell.name,
        purpose: 'rite',
        sorcerer: id,
        visibility: openOrSecret(visibility),
        lasts: { kind: 'until', time: spell.takes },
        system: SYSTEM,
      })
    sheet.shaping = { spell, actions: 0, paid, timer: rite ? rite.id : null, visibility, effect }
    return takeShapeAction(turn, exalt, { price, paid, willpower })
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

const cast = command(
  'exalted.cast',
  'Cast a shaped spell',
  {
    sorcerer: field.id,
    target: field.line.default('').describe('Whom or what it falls on'),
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
    const { spell, paid, ...shaping } = stopShaping(turn, exalt)
    const { visibility = shaping.visibility, effect = shaping.effect, committed = spell.committed, target } = given
    const open: Span | null = committed ? { kind: 'broken' } : null
    const lasts = (given.lasts === undefined ? spell.lasts : given.lasts) ?? open

    const combatant = placeOf(turn, sorcerer)
    const roll = combatant ? rollPool(turn, joinPool(sheet, given.bonus), given.dice) : null
    const at = combatant ? takeTurn(turn, combatant, true) : 0
    const timing = combatant && roll ? schedule(turn, combatant, at, at + delayOf(openBattle(turn), roll)) : null

    const held = committed ? allOf(paid) : 0
    const note = committed ? `${count(held, 'mote')} committed` : ''
    const timer =
      lasts &&
      startTimer(turn, { id: given.id, title: spell.name, sorcerer, visibility, effect, note, lasts, system: SYSTEM })
    if (timer && committed) sheet.commitments.push({ timer: timer.id, motes: paid })
    const entry = tell(turn, {
      kind: 'cast',
      sorcerer,
      visibility,
      effect: visibility === 'effect' ? effect : undefined,
      fact: plain({ type: 'cast', spell: named(spell), target, committed: held, lasts, roll, timing }),
    })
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
  { sorcerer: field.id },
  (turn, { sorcerer }) => {
    breakOff(turn, sorcererOf(turn, sorcerer))
  },
)

export const CAST_COMMANDS = [shape, cast, letGo]
