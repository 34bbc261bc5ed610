import * as z from 'zod'
import { rule, ruling, sum, type Sum } from '../../core/dice/sum'
import { showStakes } from '../../core/display/stakes'
import { land } from '../../core/effects/landing'
import { bearer, type Bearer } from '../../core/effects/modifiers'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { setTrigger } from '../../core/journal/record'
import { refuse } from '../../core/refusal'
import { isSecret } from '../../core/secrecy/for-games'
import { count, percent, present } from '../../core/words'
import { bonus, dice, oddsOn, rollPool, successesToHold, traitPool, type Traits } from './dice'
import { spellSummary } from './facts'
import { tick } from './fight-commands'
import { distractionTick, oweJoinBattle } from './join-battle'
import { owe, owedOf, record, settle, sorcererOf } from './kit'
import { aiming, sparedOf, targetsOf } from './landing'
import { numbersOf, standard } from './settings'
import { nextStep, shapingOf, stopShaping } from './shaping'

export const levels = field.whole(0, 1_000_000).describe('Health levels lost')

export function concentrationPool(who: Bearer<Traits>, added = 0): Sum {
  return traitPool(who, ['wits', 'occult'], 'distraction', added)
}

export function chanceToHold(who: Bearer<Traits>, lost = 0, added = 0): number {
  const needs = successesToHold(numbersOf(who.world), lost)
  return oddsOn(who.world, concentrationPool(who, added))(({ successes }) => successes >= needs)
}

const distract = command(
  'exalted.distract',
  'Roll to keep shaping',
  {
    sorcerer: field.id,
    owed: field.id.optional().describe('The wound that it answers. Left out, their oldest'),
    levels: levels.optional(),
    tick: tick.optional().describe('When the blow fell, from which Join Battle counts'),
    bonus,
    dice,
    visibility: field.openOrSecret.optional(),
  },
  (tx, given) => {
    const exalt = sorcererOf(tx, given.sorcerer)
    const { id: sorcerer, name, sheet } = exalt
    const spell = spellSummary(shapingOf(exalt).spell)
    const [wound] = owedOf(tx, 'distraction', { sorcerer, id: given.owed })
    if (wound) settle(tx, 'distraction', wound.id)
    else if (given.owed) refuse('not-found', `${name} owes no such roll. It may be settled already.`)
    const lost = given.levels ?? wound?.data.levels ?? 0
    const roll = rollPool(tx, concentrationPool(bearer(tx, exalt), given.bonus), given.dice)
    const { successes, botch } = roll
    const numbers = numbersOf(tx)
    const needs = successesToHold(numbers, lost)
    const held = successes >= needs
    const { ended, ...step } = nextStep(tx, exalt, given.visibility)
    const entry = record(tx, {
      ...step,
      ended: held ? undefined : ended,
      fact: {
        type: 'distraction',
        spell,
        roll,
        levels: lost,
        needs,
        outcome: held ? 'held' : botch ? 'botched' : 'lost',
      },
    })
    const cause = entry.id
    // A public roll would tell of a wound that players do not know of, unless that is what the GM asks for.
    if (wound && !(given.visibility === 'public' && isSecret(tx, { cause: wound.cause, visibility: null })))
      setTrigger(tx, entry, wound.cause)
    // The botch is owed before Join Battle, since wounds from the burn may hinder that roll.
    const burn = { dice: sheet.essence * numbers.distraction.burn, yards: numbers.circles[spell.circle].yards }
    if (botch) owe(tx, { sorcerer, cause, required: true, data: { type: 'botch', spell, burn } })
    if (!held) {
      const at = given.tick ?? distractionTick(tx, sorcerer)
      stopShaping(tx, exalt)
      oweJoinBattle(tx, exalt, cause, at)
    }
    return { total: Math.max(0, successes - lost * numbers.distraction.perLevel), succeeded: held, successes, botch }
  },
)

const stakes = command(
  'exalted.stakes',
  'Show the players the stakes',
  { sorcerer: field.id, levels: levels.default(0), bonus },
  (tx, given) => {
    const exalt = sorcererOf(tx, given.sorcerer)
    const { cause, visibility } = nextStep(tx, exalt)
    showStakes(tx, {
      ...{ sorcerer: exalt.id, cause, visibility },
      title: 'Concentration',
      lines: ['Fail, and the spell is lost. Botch, and it may burn everyone near.'],
      numbers: present(given.levels > 0 && `${count(given.levels, 'health level')} lost`),
      odds: `${percent(chanceToHold(bearer(tx, exalt), given.levels, given.bonus))} to hold`,
    })
  },
)

const botch = command(
  'exalted.botch',
  'Rule on a botch',
  {
    sorcerer: field.id,
    owed: field.id.optional().describe('Left out, their oldest botch'),
    outcome: z.enum(['awry', 'burn']),
    text: field.line.default('').describe('What goes awry'),
    dice: dice.describe('The damage of Essence burn'),
    ...aiming,
  },
  (tx, given) => {
    const { id: sorcerer, name } = sorcererOf(tx, given.sorcerer)
    const [owedBotch] = owedOf(tx, 'botch', { sorcerer, id: given.owed })
    if (!owedBotch) refuse('not-found', `${name} has no such botch in the owed tray. It may be settled already.`)
    const { cause, data } = settle(tx, 'botch', owedBotch.id)
    const { burn } = data
    if (given.outcome === 'awry') {
      const fact = { type: 'awry', research: !burn, text: given.text } as const
      record(tx, { kind: 'consequence', character: sorcerer, cause, fact })
      return { dice: 0, yards: 0, total: 0 }
    }
    if (!burn) refuse('invalid', '"outcome" must be "awry": research holds no Essence to burn.')
    const term = numbersOf(tx).distraction.burn === standard.distraction.burn ? rule : ruling
    const roll = rollPool(tx, sum([term('Essence', burn.dice, 'distraction')]), given.dice, true)
    const targets = targetsOf(tx, given.targets)
    const fact = { type: 'burn', yards: burn.yards, roll, ...sparedOf(targets) } as const
    const { id } = record(tx, { kind: 'cast', character: sorcerer, cause, fact })
    land(tx, { cause: id, damage: roll.successes, targets: targets.map((one) => ({ ...one, each: true })) })
    return { dice: burn.dice, yards: burn.yards, total: roll.successes }
  },
)

export const DISTRACTION_COMMANDS = [distract, stakes, botch]
