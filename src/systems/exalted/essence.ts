// Motes and Willpower that move outside a spell.
import * as z from 'zod'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { warn, type World } from '../../core/game/game'
import { post } from '../../core/gauges/ledger'
import { regain } from '../../core/gauges/line'
import { recordBookkeeping } from '../../core/journal/record'
import { refuse } from '../../core/refusal'
import { count, listed, possessive, present } from '../../core/words'
import { record, rulesOf, sorcererOf, sorcerersOf } from './kit'
import { pay, paying, refill, type Cost } from './motes'
import { numbersOf } from './settings'
import type { Sheet } from './sheet'
import { PACES } from './words'

const amounts = {
  sorcerer: field.id,
  motes: field.whole(0, 999).default(0),
  willpower: field.whole(0, 10).default(0),
  reason: field.line.default(''),
}

function costWords({ motes, willpower }: Cost): string {
  return listed(present(motes > 0 && count(motes, 'mote'), willpower > 0 && `${willpower} Willpower`))
}

function requireNonzero(cost: Cost): void {
  if (!costWords(cost)) refuse('invalid', '"motes" or "willpower" must be at least 1.')
}

const spend = command('exalted.spend', 'Spend motes or Willpower', { ...amounts, ...paying }, (tx, given) => {
  const exalt = sorcererOf(tx, given.sorcerer)
  requireNonzero(given)
  pay(tx, exalt, given, given)
  if (exalt.sheet.shaping) warn(tx, `${exalt.name} is shaping, and can use no Charms or Combos.`)
  recordBookkeeping(tx, { character: exalt.id }, `spends ${costWords(given)}.`, given.reason)
})

const recover = command('exalted.regain', 'Regain motes or Willpower', amounts, (tx, given) => {
  const exalt = sorcererOf(tx, given.sorcerer)
  const { id } = exalt
  requireNonzero(given)
  const back = {
    motes: refill(tx, exalt, given.motes),
    willpower: post(tx, regain(id, 'willpower', given.willpower)),
  }
  recordBookkeeping(
    tx,
    { character: id },
    `regains ${costWords(back) || 'nothing, having no room for it'}.`,
    given.reason,
  )
  return back
})

const pace = command(
  'exalted.pace',
  'Say how the coming hours are spent',
  { sorcerer: field.id.optional().describe('Left out, every player’s sorcerer'), pace: z.enum(PACES) },
  (tx, given) => {
    const chosen = given.sorcerer
      ? [sorcererOf(tx, given.sorcerer)]
      : sorcerersOf(tx).filter(({ role }) => role === 'player')
    for (const { sheet } of chosen) sheet.pace = given.pace
  },
)

export function animaLimit(world: World, { essence }: Sheet): number {
  return numbersOf(world).anima.perEssence * essence
}

const anima = command(
  'exalted.anima',
  'Wake the No Moon anima',
  { sorcerer: field.id, motes: field.whole(1, 999), ...paying, visibility: field.openOrSecret.optional() },
  (tx, given) => {
    const exalt = sorcererOf(tx, given.sorcerer)
    const { id, name, sheet } = exalt
    if (!rulesOf(tx).noMoonAnima) refuse('invalid', 'The No Moon anima is turned off. Turn it on in the house rules.')
    const paid = pay(tx, exalt, { motes: given.motes, willpower: 0 }, given)
    sheet.anima += given.motes
    if (!sheet.noMoon) warn(tx, `${name} is not of the No Moon Caste.`)
    if (sheet.anima > animaLimit(tx, sheet))
      warn(
        tx,
        `${possessive(name)} anima holds ${sheet.anima} motes, and their Essence allows ${animaLimit(tx, sheet)}.`,
      )
    record(tx, {
      kind: 'cast',
      character: id,
      visibility: given.visibility,
      fact: { type: 'anima', motes: sheet.anima, paid },
    })
  },
)

export const ESSENCE_COMMANDS = [spend, recover, pace, anima]
