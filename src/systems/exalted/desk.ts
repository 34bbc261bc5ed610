import { lookUp } from '../../core/campaign/campaign'
import type { Sum } from '../../core/dice/sum'
import { bearer } from '../../core/effects/modifiers'
import * as field from '../../core/fields'
import { delayOf, placeOf, ticksIn } from '../../core/fight/ticks'
import { query } from '../../core/game/action'
import type { World } from '../../core/game/game'
import { same } from '../../core/settings/merge-patch'
import { whenWords } from '../../core/time/minutes'
import { spanWords } from '../../core/timers/timer'
import { timeLeft } from '../../core/timers/view'
import { dotted, present, type Visibility } from '../../core/words'
import { stepsOf, type Step } from './board'
import { chosenSpell, circleWarning, spellFrom } from './book'
import { adjustment, shapingWarnings } from './cast'
import { bonus, oddsOn, successesToHold } from './dice'
import { chanceToHold, concentrationPool, levels } from './distraction'
import { difficultyOf, effortOfRoll, goalOf, hoursIn, progressFrom, researchPool, rollsDue } from './invention'
import { distractionTick, joinPool } from './join-battle'
import { owedOf, sorcererOf } from './kit'
import { drawing, priceOf, shortfallOf, splitPayment, totalMotes } from './motes'
import { numbersOf, standard } from './settings'
import { isShaped, secrecyOf } from './shaping'
import type { Exalt, Motes, Shaping } from './sheet'
import { rhythmOf, type Rhythm, type Spell } from './spell'
import { CIRCLES, diceCount, type PoolName } from './words'

const LEVELS_SHOWN = 6

interface Outline {
  spell: Spell
  dv: number
  steps: Step[]
  /** "the scene", or empty where the spell gives no length. */
  lasts: string
  /** "Lasts: the scene · Motes committed". */
  lasting: string
  /** "8 dice of damage · −2 dice". */
  does: string
}

function outlineOf(world: World, { id }: Exalt, spell: Spell, rhythm: Rhythm, taken: number): Outline {
  const { lasts, committed, damage, effects } = spell
  return {
    spell,
    dv: rhythm.dv,
    steps: stepsOf(world, id, spell, rhythm, taken),
    lasts: lasts ? spanWords(lasts) : '',
    lasting: dotted(lasts && `Lasts: ${spanWords(lasts)}`, committed && 'Motes committed') || 'Instant',
    does: dotted(Boolean(damage) && `${diceCount(damage ?? 0)} of damage`, effects),
  }
}

interface Offer extends Outline {
  price: Sum
  willpower: number
  drawn: Motes
  shortfall: string
  doubts: string[]
  /** Which of its numbers are changed by house numbers. */
  ruled: string[]
}

function offerOf(world: World, exalt: Exalt, spell: Spell, from: PoolName, added: number): Offer {
  const numbers = numbersOf(world)
  const [price, { willpower }] = [priceOf(bearer(world, exalt), spell, added), numbers.circles[spell.circle]]
  const [rhythm, usual] = [rhythmOf(numbers, spell), rhythmOf(standard, spell)]
  return {
    ...outlineOf(world, exalt, spell, rhythm, 0),
    ruled: present(
      willpower !== standard.circles[spell.circle].willpower && 'Willpower',
      rhythm.of !== usual.of && 'actions',
      rhythm.speed !== usual.speed && 'Speed',
      rhythm.dv !== usual.dv && 'DV',
    ),
    price,
    willpower,
    drawn: splitPayment(exalt.sheet, price.total, from),
    shortfall: shortfallOf(exalt.sheet, { motes: price.total, willpower }),
    doubts: shapingWarnings(world, exalt, spell),
  }
}

interface ShapingView extends Outline {
  shaped: boolean
  committed: number
  visibility: Visibility
  effect: string
  rite: { words: string; minutes: number } | null
}

function shapingView(world: World, exalt: Exalt, shaping: Shaping): ShapingView {
  const { campaign } = world
  const timer = lookUp(campaign.timers, shaping.timer)
  const minutes = timer?.ends.kind === 'clock' ? Math.max(0, timer.ends.at - campaign.clock.minute) : 0
  return {
    ...outlineOf(world, exalt, shaping.spell, shaping.rhythm, shaping.actions),
    shaped: isShaped(world, shaping),
    committed: totalMotes(shaping.paid),
    visibility: secrecyOf(world, exalt),
    effect: shaping.effect,
    rite: timer ? { words: timeLeft(campaign, timer).words, minutes } : null,
  }
}

/** The chance of each Speed that Join Battle can give, or null outside a battle. */
function rejoinOdds(world: World, exalt: Exalt, added: number): { pool: Sum; speeds: number[] } | null {
  const battle = ticksIn(world)
  if (!battle || !placeOf(world, exalt.id)) return null
  const pool = joinPool(bearer(world, exalt), added)
  const chance = oddsOn(world, pool)
  const slowest = delayOf(battle, { successes: 0, botch: true })
  const speeds = Array.from({ length: slowest + 1 }, (_, speed) => chance((roll) => delayOf(battle, roll) === speed))
  return { pool, speeds }
}

/** The spell book, by circle, with what each spell would cost now. */
const book = query('exalted.book', { sorcerer: field.id }, (world, { sorcerer }) => {
  const exalt = sorcererOf(world, sorcerer)
  const { sheet } = exalt
  return sheet.spells
    .toSorted((a, b) => CIRCLES.indexOf(a.circle) - CIRCLES.indexOf(b.circle) || a.name.localeCompare(b.name, 'en'))
    .map((spell) => {
      const { id, name, circle, scale } = spell
      const cost = {
        motes: priceOf(bearer(world, exalt), spell).total,
        willpower: numbersOf(world).circles[circle].willpower,
      }
      const [affordable, beyond] = [!shortfallOf(sheet, cost), Boolean(circleWarning(exalt, circle))]
      return { id, name, circle, scale, ...cost, affordable, beyond }
    })
})

/** The terms of the spell chosen from the book, and of the one being shaped. */
const desk = query(
  'exalted.desk',
  { sorcerer: field.id, spell: chosenSpell.optional(), adjustment, ...drawing, bonus, levels: levels.optional() },
  (world, given) => {
    const exalt = sorcererOf(world, given.sorcerer)
    const { sheet } = exalt
    const [who, numbers] = [bearer(world, exalt), numbersOf(world)]
    const pool = concentrationPool(who, given.bonus)
    const chance = oddsOn(world, pool)
    const [wound] = owedOf(world, 'distraction', { sorcerer: exalt.id })
    const lost = given.levels ?? wound?.data.levels ?? 0
    const holding = (down: number): number => chanceToHold(who, down, given.bonus)
    const needs = successesToHold(numbers, lost)
    return {
      offer: given.spell ? offerOf(world, exalt, spellFrom(exalt, given.spell), given.from, given.adjustment) : null,
      shaping: sheet.shaping && shapingView(world, exalt, sheet.shaping),
      concentration: {
        pool,
        /** The oldest wound that still owes a distraction roll. */
        wound: wound ? { levels: wound.data.levels } : null,
        tick: distractionTick(world, exalt.id),
        needs,
        ruled: needs !== successesToHold(standard, lost) || !same(numbers.dice, standard.dice),
        holds: holding(lost),
        fails: chance((result) => !result.botch && result.successes < needs),
        botch: chance(({ botch }) => botch),
        /** The chance to hold the spell, indexed by health levels lost. */
        ladder: Array.from({ length: LEVELS_SHOWN }, (_, down) => holding(down)),
      },
      rejoin: rejoinOdds(world, exalt, given.bonus),
    }
  },
)

const projects = query('exalted.projects', { sorcerer: field.id, bonus }, (world, given) => {
  const exalt = sorcererOf(world, given.sorcerer)
  const { calendar, clock } = world.campaign
  return exalt.sheet.projects.map((project) => {
    const { id, spell, notes, successes, hoursADay, effort } = project
    const [pool, goal, due] = [
      researchPool(world, exalt, project, given.bonus),
      goalOf(world, project),
      rollsDue(world, project),
    ]
    const chance = oddsOn(world, pool)
    const minutes = due === 0 && hoursADay > 0 ? Math.ceil((effortOfRoll(numbersOf(world)) - effort) / hoursADay) : null
    return {
      ...{ id, spell, notes, successes, hoursADay, pool, goal, due },
      hours: hoursIn(project),
      difficulty: difficultyOf(world, project),
      wait: minutes === null ? null : { minutes, words: whenWords(calendar, clock.minute, clock.minute + minutes) },
      gains: chance((result) => progressFrom(world, project, result) > 0),
      finishes: chance((result) => successes + progressFrom(world, project, result) >= goal),
      botch: chance(({ botch }) => botch),
    }
  })
})

export const DESK_QUERIES = [book, desk, projects]
