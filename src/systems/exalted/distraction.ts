import * as z from 'zod'
import { rule, sum, type Sum } from '../../core/dice/sum'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { outlookOf } from '../../core/kit/secrecy'
import { showStakes } from '../../core/kit/stakes'
import { refuse } from '../../core/refusal'
import { count, percent, present } from '../../core/words'
import { oweJoinBattle, tickOfBlow } from './battle'
import { bonus, dice, oddsOn, poolOf, rollPool, successesToHold, type Result, type Traits } from './dice'
import { named } from './facts'
import { owe, owedOf, record, settle, sorcererOf } from './kit'
import { nextStep, shapingOf, stopShaping } from './shaping'
import { rankOf } from './spell'
import { tick } from './track'

export const levels = field.whole(0, 1_000_000).describe('Health levels lost')

export function concentrationPool(sheet: Traits, added: number): Sum {
  return poolOf(sheet, ['wits', 'occult'], 'distraction', added)
}

export function holds({ successes }: Result, lost: number): boolean {
  return successes >= successesToHold(lost)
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
  (turn, given) => {
    const exalt = sorcererOf(turn, given.sorcerer)
    const { id: sorcerer, name, sheet } = exalt
    const spell = named(shapingOf(exalt).spell)
    const [wound] = owedOf(turn, 'distraction', { sorcerer, id: given.owed })
    if (wound) settle(turn, 'distraction', wound.id)
    else if (given.owed) refuse('not-found', `${name} owes no such roll. It may be settled already.`)
    const lost = given.levels ?? wound?.data.levels ?? 0
    const roll = rollPool(turn, concentrationPool(sheet, given.bonus), given.dice)
    const { successes, botch } = roll
    const held = holds(roll, lost)
    // The roll would tell of a wound that players have not heard of.
    const unheard = wound && outlookOf(turn, { cause: wound.cause, visibility: null }) !== 'public'
    const { id: cause } = record(turn, {
      ...nextStep(turn, exalt, given.visibility ?? (unheard ? 'gm' : undefined)),
      fact: { type: 'distraction', spell, roll, levels: lost, outcome: held ? 'held' : botch ? 'botched' : 'lost' },
    })
    // Before Join Battle, which the burn's wounds may hinder.
    const burn = { dice: sheet.essence, yards: rankOf(spell.circle) }
    if (botch) owe(turn, { sorcerer, cause, required: true, data: { type: 'botch', spell, burn } })
    if (!held) {
      stopShaping(turn, exalt)
      oweJoinBattle(turn, exalt, cause, given.tick ?? tickOfBlow(turn, sorcerer))
    }
    return { total: Math.max(0, successes - lost), succeeded: held, successes, botch }
  },
)

const stakes = command(
  'exalted.stakes',
  'Show the players the stakes',
  { sorcerer: field.id, levels: levels.default(0), bonus },
  (turn, given) => {
    const exalt = sorcererOf(turn, given.sorcerer)
    const { cause, visibility } = nextStep(turn, exalt)
    const chance = oddsOn(concentrationPool(exalt.sheet, given.bonus).total)
    showStakes(turn, {
      ...{ sorcerer: exalt.id, cause, visibility },
      title: 'Concentration',
      lines: ['Fail, and the spell is lost. Botch, and it may burn everyone near.'],
      numbers: present(given.levels > 0 && `${count(given.levels, 'health level')} lost`),
      odds: `${percent(chance((result) => holds(result, given.levels)))} to hold`,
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
  },
  (turn, given) => {
    const { id: sorcerer, name } = sorcererOf(turn, given.sorcerer)
    const [debt] = owedOf(turn, 'botch', { sorcerer, id: given.owed })
    if (!debt) refuse('not-found', `${name} has no such botch in the owed tray. It may be settled already.`)
    const { cause, data } = settle(turn, 'botch', debt.id)
    const { burn } = data
    if (given.outcome === 'awry') {
      const fact = { type: 'awry', research: !burn, text: given.text } as const
      record(turn, { kind: 'consequence', character: sorcerer, cause, fact })
      return { dice: 0, yards: 0, total: 0 }
    }
    if (!burn) refuse('invalid', '"outcome" must be "awry": research holds no Essence to burn.')
    const roll = rollPool(turn, sum([rule('Essence', burn.dice, 'distraction')]), given.dice, true)
    record(turn, { kind: 'cast', character: sorcerer, cause, fact: { type: 'burn', yards: burn.yards, roll } })
    return { dice: burn.dice, yards: burn.yards, total: roll.successes }
  },
)

export const DISTRACTION_COMMANDS = [distract, stakes, botch]
