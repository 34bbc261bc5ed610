import * as z from 'zod'
import { command } from '../../core/game/action'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import { openOrSecret } from '../../core/secrecy'
import { showStakes } from '../../core/kit/stakes'
import { rule, sum, type Sum } from '../../core/dice/sum'
import { owe, settle } from '../../core/journal/record'
import { count, percent, present } from '../../core/words'
import { debtsOf } from './debts'
import { bonus, dice, oddsOn, poolOf, rollPool, type Result } from './dice'
import type { Due } from './facts'
import { sorcererOf, tell } from './kit'
import { named, obviousness, oweJoinBattle, shapingOf, stopShaping } from './shaping'
import type { Sheet } from './sheet'
import { rankOf } from './spell'

export const levels = field.whole(0, 50).default(0).describe('Health levels lost')

export function concentrationPool(sheet: Sheet, added: number): Sum {
  return poolOf(sheet, ['wits', 'occult'], 'distraction', added)
}

/** Wounds are an external penalty: they take successes away afterward, and cannot cause a botch. */
export function successesToHold(lost: number): number {
  return 1 + lost
}

export function holds({ successes }: Result, lost: number): boolean {
  return successes >= successesToHold(lost)
}

const distract = command(
  'exalted.distract',
  'Roll to keep shaping',
  { sorcerer: field.id, levels, bonus, dice },
  (turn, given) => {
    const exalt = sorcererOf(turn, given.sorcerer)
    const { id: sorcerer, sheet } = exalt
    const shaping = shapingOf(exalt)
    const [spell, visibility] = [named(shaping.spell), obviousness(turn, shaping)]
    const roll = rollPool(turn, concentrationPool(sheet, given.bonus), given.dice)
    const held = holds(roll, given.levels)
    if (!held) {
      stopShaping(turn, exalt)
      oweJoinBattle(turn, exalt)
    }
    const fact = { type: 'distraction', spell, roll, levels: given.levels, held } as const
    const entry = tell(turn, { kind: 'cast', sorcerer, visibility, fact })
    if (roll.botch) {
      const burn = { dice: sheet.essence, yards: rankOf(spell.circle) }
      const data: Due = { type: 'botch', spell, visibility: openOrSecret(entry.visibility), burn }
      owe(turn, { sorcerer, label: 'Botch', required: true, data })
    }
    const { successes, botch } = roll
    return { total: Math.max(0, successes - given.levels), succeeded: held, successes, botch }
  },
)

const stakes = command(
  'exalted.stakes',
  'Show the players the stakes',
  { sorcerer: field.id, levels, bonus },
  (turn, given) => {
    const exalt = sorcererOf(turn, given.sorcerer)
    if (obviousness(turn, shapingOf(exalt)) === 'gm')
      refuse('hidden', `${exalt.name} shapes in secret, so the players cannot be shown the stakes.`)
    const chance = oddsOn(concentrationPool(exalt.sheet, given.bonus).total)
    showStakes(turn, {
      sorcerer: exalt.id,
      title: 'Concentration',
      lines: present(
        exalt.role === 'player' && given.levels > 0 && `${count(given.levels, 'health level')} lost`,
        'Fail, and the spell is lost. Botch, and it may burn everyone near.',
      ),
      odds: `${percent(chance((result) => holds(result, given.levels)))} to hold`,
      price: '',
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
    const debt = debtsOf(turn, sorcerer, 'botch').find(({ id }) => id === (given.owed ?? id))
    if (!debt) refuse('not-found', `${name} has no such botch in the owed tray. It may be settled already.`)
    const { burn, visibility } = debt.data
    settle(turn, debt.id)
    if (given.outcome === 'awry') {
      const fact = { type: 'awry', research: !burn, text: given.text } as const
      tell(turn, { kind: 'consequence', sorcerer, visibility, fact })
      return { dice: 0, yards: 0, total: 0 }
    }
    if (!burn) refuse('invalid', '"outcome" must be "awry": research holds no Essence to burn.')
    const roll = rollPool(turn, sum([rule('Essence', burn.dice, 'distraction')]), given.dice, true)
    tell(turn, { kind: 'cast', sorcerer, visibility, fact: { type: 'burn', yards: burn.yards, roll } })
    return { dice: burn.dice, yards: burn.yards, total: roll.successes }
  },
)

export const DISTRACTION_COMMANDS = [distract, stakes, botch]
