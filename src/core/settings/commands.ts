import * as z from 'zod'
import { deepCopy } from '../campaign/campaign'
import * as field from '../fields'
import { command } from '../game/action'
import type { Transaction } from '../game/game'
import { baseNames } from '../rolls/base-game'
import { LIMITS, POOL_DISPLAYS } from '../words'
import { numbersIn } from './house-numbers'
import { patchBetween, patched, type Tree } from './merge-patch'
import { gameIn, numbersOwner } from './queries'
import { worldChanged } from './world-changed'

const campaignSet = command(
  'campaign.set',
  'Change the campaign’s settings',
  {
    name: field.name.optional(),
    pools: z.enum(POOL_DISPLAYS).optional().describe('How much players see of their pools'),
    base: field.id.optional().describe('How ordinary rolls and health work: one that the query "bases" lists'),
    wikiHeader: z.string().max(LIMITS.text).optional(),
    wikiFooter: z.string().max(LIMITS.text).optional(),
  },
  (tx, change) => {
    field.checked(z.enum(Object.keys(baseNames(tx))).optional(), change.base, 'base')
    Object.assign(tx.campaign.settings, change)
  },
)

const titlesChanged = ({ shape }: z.ZodObject, was: Tree, now: Tree): string =>
  Object.keys(patchBetween(was, now))
    .map((key) => z.globalRegistry.get(shape[key])?.title ?? key)
    .join('; ')

const rulesSet = command(
  'rules.set',
  'Change a house rule',
  { system: field.id, rules: z.record(z.string(), z.unknown()).describe('Only the rules that change') },
  (tx, { system, rules }) => {
    const game = gameIn(tx, system)
    const { houseRules } = tx.campaign
    const was = game.houseRules.parse(houseRules[system] ?? {})
    const now = field.checked(game.houseRules, { ...was, ...rules }, 'rules')
    const titles = titlesChanged(game.houseRules, was, now)
    if (!titles) return
    houseRules[system] = now
    worldChanged(tx, `${game.name} house rules change: ${titles}.`)
  },
)

function changeNumbers(tx: Transaction, system: string, change: (now: Tree, standard: Tree) => Tree): void {
  const game = numbersOwner(tx, system)
  const schema: z.ZodObject = game.numbers ?? z.strictObject({})
  const { houseNumbers } = tx.campaign
  const [standard, was] = [numbersIn(game), numbersIn(game, deepCopy(houseNumbers[system]))]
  const now = field.checked(schema, change(was, standard), 'numbers')
  const titles = titlesChanged(schema, was, now)
  if (!titles) return
  const changes = patchBetween(standard, now)
  if (Object.keys(changes).length > 0) houseNumbers[system] = changes
  else delete houseNumbers[system]
  worldChanged(tx, `${game.name} house numbers change: ${titles}.`)
}

const numbersSet = command(
  'numbers.set',
  'Change house numbers',
  {
    system: field.id,
    numbers: z
      .record(z.string(), z.unknown())
      .describe('Only those that change, by table. Null resets a number, or removes a row'),
  },
  (tx, { system, numbers }) => changeNumbers(tx, system, (now) => patched(now, numbers)),
)

const numbersReset = command(
  'numbers.reset',
  'Reset house numbers',
  { system: field.id, table: field.id.optional().describe('Left out, every table') },
  (tx, { system, table }) =>
    changeNumbers(tx, system, (now, standard) =>
      table ? { ...now, [table]: standard[field.checked(z.enum(Object.keys(standard)), table, 'table')] } : standard,
    ),
)

export const SETTING_COMMANDS = [campaignSet, rulesSet, numbersSet, numbersReset]
