// All that is wrong with a game, each problem with the path of its field. A game with none cannot fail in play.
import { newCampaign, type Campaign } from '../../core/campaign/campaign'
import { readEffects, readLasts, splitEffects } from '../../core/effects/read'
import { faultsIn } from '../../core/fields'
import { refusalOf } from '../../core/refusal'
import { resultsOf } from '../../core/tables/random-table'
import { comparable, sentence } from '../../core/words'
import { lengthFormula, lengthOf, readDice } from './dice-formula'
import { gameDocument, type WorkingRules, type GameDocument, type Spends } from './document'
import { checkFormula, refuseFormula, readFormula, type Vocabulary } from './formula'
import { anyOf, MOST } from './words'

export interface Problem {
  /** "resources.0.max". Empty for the whole file. */
  path: string
  /** A clause, to follow the field's name. */
  message: string
}

const RESERVED = 'tier tag slot all half total margin target natural ones and or not true false null this'.split(' ')

function vocabularies({ sheet, resources, options, workings, roll }: GameDocument): Record<Stage, Vocabulary> {
  const numbers = (from: Vocabulary, names: string[]): Vocabulary =>
    new Map([...from, ...names.map((name) => [name, null] as const)])
  const own = new Map(sheet.map(({ id, choices }) => [id, choices.length > 0 ? choices : null]))
  const tags =
    workings.kind === 'grid' ? workings.columns.map(({ name }) => name) : workings.spells.map(({ tag }) => tag)
  const counted = [...resources.filter(({ kind }) => kind !== 'slots'), ...options].map(({ id }) => id)
  const price = numbers(new Map([...own, ['tag', [...new Set(tags)]]]), ['tier', ...counted])
  const cast = numbers(price, ['slot'])
  const rolled = roll.kind === 'none' ? [] : ['total', 'target', 'margin', roll.kind === 'sum' ? 'natural' : 'ones']
  return { sheet: own, recovery: numbers(own, ['all', 'half', 'slot']), price, cast, outcome: numbers(cast, rolled) }
}

/** When a formula is evaluated. Each stage may use the names of earlier ones, except those of `recovery`. */
type Stage = 'sheet' | 'recovery' | 'price' | 'cast' | 'outcome'

class Checker {
  readonly problems: Problem[] = []
  readonly #names: Record<Stage, Vocabulary>

  constructor(
    readonly game: GameDocument,
    readonly campaign: Campaign,
  ) {
    this.#names = vocabularies(game)
  }

  check(path: string, test: () => unknown): void {
    const message = refusalOf(test)
    if (message) this.problems.push({ path, message: message.replace(/^"[^"]*" /, '') })
  }

  require(path: string, valid: unknown, message: string): void {
    if (!valid) this.problems.push({ path, message })
  }

  formula(path: string, typed: string, stage: Stage, needed = false): void {
    if (typed || needed) this.check(path, () => checkFormula(readFormula(typed), this.#names[stage]))
  }

  /** With `most`, it must start with dice, and no more of them than that. */
  dice(path: string, typed: string, most?: number): void {
    this.check(path, () => {
      const dice = readDice(typed)
      if (most && !dice) refuseFormula('must start with dice, such as 1d20 + wits or (wits + 2)d6')
      if (dice && (Number(dice.count) < 1 || Number(dice.count) > (most ?? MOST.pooled)))
        refuseFormula(`must roll 1 to ${most ?? MOST.pooled} dice`)
      for (const part of dice ? [dice.count, dice.bonus] : [typed]) this.formula(path, part, 'cast')
    })
  }

  effects(path: string, typed: string): void {
    if (typed) this.check(path, () => readEffects(this.campaign, typed, path))
  }

  among(path: string, id: string, items: readonly { id: string }[], what: string): void {
    const ids = items.map((item) => item.id)
    const fix = ids.length > 0 ? `Use ${anyOf(ids)}` : `Add a ${what} first`
    const said = id ? `names “${id}”, which is no ${what} of this game` : `must name a ${what}`
    this.require(path, ids.includes(id), `${said}. ${fix}`)
  }

  /** Lists that share their ids are given together. */
  distinct(lists: Record<string, readonly { id?: string; name: string }[]>): void {
    const ids = new Set<string>()
    for (const [path, items] of Object.entries(lists)) {
      const names = new Set<string>()
      for (const [nth, { id, name }] of items.entries()) {
        if (id) this.require(`${path}.${nth}.id`, !ids.has(id), `is “${id}”, which something else is too`)
        this.require(`${path}.${nth}.name`, !names.has(comparable(name)), `is “${name}”, which another is called too`)
        ids.add(id ?? '')
        names.add(comparable(name))
      }
    }
  }

  spends(path: string, spends: Spends, stage: Stage): void {
    const counted = this.game.resources.filter(({ kind }) => kind !== 'slots')
    for (const [nth, { resource, amount }] of spends.entries()) {
      this.among(`${path}.spends.${nth}.resource`, resource, counted, 'pool or track')
      this.formula(`${path}.spends.${nth}.amount`, amount, stage, true)
    }
  }
}

function checkNames(checker: Checker): void {
  const { sheet, resources, options, rests, tables, outcomes } = checker.game
  for (const lists of [{ sheet, resources, options }, { rests }, { tables }, { outcomes }])
    checker.distinct({ ...lists } as never)
  for (const [path, items] of Object.entries({ sheet, resources, options }))
    for (const [nth, { id }] of items.entries())
      checker.require(`${path}.${nth}.id`, !RESERVED.includes(id), `is “${id}”, which formulas use already`)
  for (const [nth, { choices }] of sheet.entries())
    checker.require(
      `sheet.${nth}.choices`,
      new Set(choices.map(comparable)).size === choices.length,
      'has one choice twice',
    )
}

function checkResources(checker: Checker): void {
  for (const [nth, { kind, max, levels, recovery }] of checker.game.resources.entries()) {
    const path = `resources.${nth}`
    if (kind !== 'slots') checker.formula(`${path}.max`, max, 'sheet', true)
    else {
      checker.require(`${path}.levels`, levels.length > 0, 'needs a number of slots for level 1 at least')
      for (const [level, slots] of levels.entries()) checker.formula(`${path}.levels.${level}`, slots, 'sheet', true)
    }
    for (const [at, { when, rest, amount }] of recovery.entries()) {
      if (when === 'rest') checker.among(`${path}.recovery.${at}.rest`, rest, checker.game.rests, 'rest')
      checker.formula(`${path}.recovery.${at}.amount`, amount, 'recovery', true)
    }
  }
}

function checkWorkingRules(
  checker: Checker,
  path: string,
  { price, damage, healing, effect, lasts, attack, save }: WorkingRules,
): void {
  checker.formula(`${path}.price`, price, 'price')
  checker.dice(`${path}.damage`, damage)
  checker.dice(`${path}.healing`, healing)
  checker.effects(`${path}.effect`, effect)
  if (attack !== undefined) checker.formula(`${path}.attack`, attack, 'cast', true)
  checker.require(`${path}.attack`, attack === undefined || !save, 'must be left out of a working that allows a save')
  if (save) checker.formula(`${path}.save.target`, save.target, 'cast', true)
  const before = checker.problems.length
  checker.formula(`${path}.lasts`, lengthFormula(lasts), 'cast')
  if (!lasts || checker.problems.length > before) return
  const length = lengthOf(lasts, () => undefined)
  checker.require(
    `${path}.lasts`,
    !refusalOf(() => readLasts(checker.campaign, length, 'lasts')),
    'must be a length, such as “3 rounds”, “1 hour”, “the scene” or “until dawn”',
  )
}

function checkWorkings(checker: Checker): void {
  const { kind, resource, price, spells, rows, columns } = checker.game.workings
  if (resource) checker.among('workings.resource', resource, checker.game.resources, 'resource')
  checker.formula('workings.price', price, 'price', Boolean(resource))
  for (const [key, items] of Object.entries(kind === 'list' ? { spells } : { rows, columns })) {
    checker.require(`workings.${key}`, items.length > 0, 'needs at least one')
    checker.distinct({ [`workings.${key}`]: items })
  }
  for (const [nth, one] of (kind === 'list' ? spells : rows).entries())
    checkWorkingRules(checker, `workings.${kind === 'list' ? 'spells' : 'rows'}.${nth}`, one)
  for (const [nth, option] of checker.game.options.entries()) {
    checker.formula(`options.${nth}.price`, option.price, 'price')
    for (const key of ['roll', 'dice'] as const) checker.formula(`options.${nth}.${key}`, option[key], 'cast')
    checker.spends(`options.${nth}`, option.spends, 'cast')
  }
}

function checkRoll(checker: Checker): void {
  const { roll, outcomes, rests, tables } = checker.game
  if (roll.kind !== 'none') {
    checker.dice('roll.dice', roll.dice, roll.kind === 'sum' ? MOST.summed : MOST.pooled)
    checker.formula('roll.target', roll.target, 'cast', true)
    checker.formula('roll.when', roll.when, 'cast')
  }
  const pool = roll.kind === 'pool' && !refusalOf(() => readDice(roll.dice)) && readDice(roll.dice)
  if (pool) {
    checker.require('roll.hit', roll.hit <= pool.sides, `is ${roll.hit}, which a d${pool.sides} cannot show`)
    checker.require('roll.dice', pool.keep === null, 'must keep all its dice, since a pool counts each')
  }
  for (const [nth, { when, spends, table, lostUntil, effect }] of outcomes.entries()) {
    const path = `outcomes.${nth}`
    checker.formula(`${path}.when`, when, 'outcome', true)
    checker.spends(path, spends, 'cast')
    checker.effects(`${path}.effect`, effect)
    if (table) checker.among(`${path}.table`, table, tables, 'table')
    if (lostUntil) checker.among(`${path}.lostUntil`, lostUntil, rests, 'rest')
  }
}

function checkTables(checker: Checker): void {
  for (const [nth, { dice, rows }] of checker.game.tables.entries()) {
    const results = resultsOf(dice)
    if (results.length > 1_000) {
      checker.require(`tables.${nth}.dice`, false, 'must have at most 1,000 results')
      continue
    }
    const covers = (row: (typeof rows)[number], result: number): boolean => row.from <= result && result <= row.to
    const badResult = results.find((result) => rows.filter((row) => covers(row, result)).length !== 1)
    checker.require(`tables.${nth}.rows`, !badResult, `must have exactly one row for a ${badResult} on ${dice}`)
    for (const [at, row] of rows.entries()) {
      const path = `tables.${nth}.rows.${at}`
      checker.require(
        `${path}.from`,
        results.some((result) => covers(row, result)),
        `is never rolled on ${dice}`,
      )
      checker.effects(`${path}.text`, splitEffects(row.text).effects)
    }
  }
}

export function problemsIn(game: GameDocument, campaign: Campaign): Problem[] {
  const checker = new Checker(game, campaign)
  for (const part of [checkNames, checkResources, checkWorkings, checkRoll, checkTables]) part(checker)
  return checker.problems
}

/** `game` is null where it does not even have the right form. */
export function parseGame(json: unknown, campaign: Campaign): { game: GameDocument | null; problems: Problem[] } {
  const { data: game } = gameDocument.safeParse(json)
  if (game) return { game, problems: problemsIn(game, campaign) }
  return {
    game: null,
    problems: faultsIn(gameDocument, json).map(({ path, message }) => ({ path: path.join('.'), message })),
  }
}

const nameOf = (value: unknown): string | null =>
  value instanceof Object && 'name' in value && typeof value.name === 'string' ? value.name.slice(0, 200) : null

/**
 * A problem as a sentence: `"resources.0.max" (Mana) uses “lvl”…`. The item's name is added, since an index is hard to
 * find.
 */
export function problemWords(json: unknown, { path, message }: Problem): string {
  if (!(json instanceof Object)) return 'The file holds no game. A game file is JSON, such as {"name":"Mana",…}.'
  if (!path) return sentence(`The game ${message}`)
  let [value, within]: [unknown, string] = [json, '']
  for (const step of path.split('.')) {
    value = (value as Record<string, unknown> | null | undefined)?.[step]
    within = nameOf(value) ?? within
  }
  return sentence(`"${path}"${within && ` (${within})`} ${message}`)
}

const MOST_REPORTED = 50

export function readDocument(json: unknown): { name: string | null; problems: string[]; document: unknown } {
  const { game, problems } = parseGame(json, newCampaign(''))
  const reported = problems.slice(0, MOST_REPORTED).map((problem) => problemWords(json, problem))
  if (problems.length > MOST_REPORTED) reported.push(`There are ${problems.length - MOST_REPORTED} more.`)
  return { name: game?.name ?? nameOf(json), problems: reported, document: game }
}
