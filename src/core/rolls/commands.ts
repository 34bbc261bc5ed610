import * as z from 'zod'
import { characterIn } from '../campaign/campaign'
import type { Character } from '../characters/character'
import { counterIn } from '../characters/stat-block'
import { rollSum } from '../dice/added-dice'
import { rollAmount, rollNumber, type Amount, type Rolled } from '../dice/amount'
import { keptTotal, type Roller } from '../dice/dice'
import { readPhrase } from '../dice/phrase'
import { rollPhrase, takePhrase } from '../dice/roll-phrase'
import { override, sum, type Sum } from '../dice/sum'
import { throwDice } from '../dice/throw'
import { land } from '../effects/landing'
import { lastingTerms } from '../effects/modifiers'
import * as field from '../fields'
import { command } from '../game/action'
import type { Transaction } from '../game/game'
import { post } from '../gauges/ledger'
import { regain, spend } from '../gauges/line'
import { overdraft, overdraw } from '../gauges/overdraft'
import type { Entry } from '../journal/entry'
import { record, revise } from '../journal/record'
import type { CoreDue } from '../owed/owed'
import { owe, settleOwn } from '../owed/tray'
import { refuse } from '../refusal'
import { numeral, plus, type OpenOrSecret } from '../words'
import { baseGame } from './base-game'
import {
  addedTo,
  aimedAt,
  checkFields,
  checkOf,
  protectionOf,
  verdictOn,
  withSums,
  type Check,
  type Declared,
  type Rolling,
  type Verdict,
} from './check'
import type { AttackFact, CheckFact, StoredRoll } from './facts'
import { throwWords } from './narrate'
import type { LineRoll } from './read-line'

interface Made extends Verdict {
  roll: StoredRoll
  needs: number | null
  defense: Sum
  botched: boolean
}

/** Rolls it, and records nothing. `from` is the field that real dice came in. */
export function throwCheck(tx: Transaction, declared: Check, typed: field.TypedDice | undefined, from?: string): Made {
  const [bonus, defense] = [rollSum(tx, declared.bonus), rollSum(tx, declared.defense)]
  const check = withSums(declared, bonus, defense)
  const { ones, ...thrown } = throwDice(tx.roll, check.dice, addedTo(check), typed, from)
  const { numbers } = check.rules
  return {
    ...verdictOn(check, thrown),
    roll: { ...thrown, formula: throwWords(check.dice), bonus, numbers },
    needs: check.needs,
    defense,
    botched: numbers === 'pool' && thrown.total === 0 && Boolean(ones),
  }
}

export interface RollResult {
  entry: number
  /** What the dice alone came to, where that is known. */
  natural?: number | null
  total: number
  /** Null where the GM judges. */
  succeeded: boolean | null
}

interface Told {
  title: string
  dice?: field.TypedDice | undefined
  visibility?: OpenOrSecret | undefined
  /** The entry that called for it, such as a spell that allows a save. */
  cause?: number
}

/** Rolls for a character by the base game, and tells of it. */
export function rollCheck(tx: Transaction, one: Character, given: Declared & Told, rolling?: Rolling): RollResult {
  const { title, visibility, cause } = given
  const check = checkOf(tx, one, given, rolling)
  const { roll, needs, total, succeeded, botched } = throwCheck(tx, check, given.dice)
  const fact: CheckFact = { type: 'check', title, with: given.with, roll, needs, succeeded, botched }
  const { id } = record(tx, { kind: 'roll', character: one.id, visibility, cause, fact })
  return { entry: id, natural: roll.natural, total, succeeded }
}

const told = {
  title: field.line.default('').describe('What it is for'),
  dice: field.typedDice.optional(),
  visibility: field.openOrSecret.optional(),
}

export const roll = command(
  'character.roll',
  'Roll for a character',
  {
    character: field.id,
    ...checkFields,
    target: field.whole(-9_999, 9_999).optional().describe('What it needs. Left out, the base game’s'),
    ...told,
  },
  (tx, given) => rollCheck(tx, characterIn(tx.campaign, given.character), given),
  { rerolls: true },
)

/** A roll from the note line. One with the base game's dice can be rerolled. */
export function rollLine(tx: Transaction, { one, phrase, ...given }: LineRoll, visibility: OpenOrSecret): RollResult {
  if (!phrase) {
    const result = rollCheck(tx, one, { ...given, visibility })
    revise(tx, result.entry).again = { command: { type: roll.type, character: one.id, ...given, visibility } }
    return result
  }
  const { formula, dice, total } = rollPhrase(tx.roll, phrase, 'text')
  const [natural, needs] = [keptTotal(dice), given.target ?? null]
  const succeeded = needs === null ? null : total >= needs
  const made = {
    formula,
    dice,
    natural,
    total,
    bonus: sum([override(total - natural, 'Modifier')]),
    numbers: 'add',
  } as const
  const fact: CheckFact = { type: 'check', title: given.title, with: [], roll: made, needs, succeeded, botched: false }
  return { entry: record(tx, { kind: 'roll', character: one.id, visibility, fact }).id, total, succeeded }
}

export const hasDice = (damage: Amount | undefined): damage is string => /[dw]/i.test(String(damage ?? ''))

export function rollDamage(
  roller: Roller,
  damage: Amount,
  critical: boolean,
  typed: field.TypedDice | undefined,
): Rolled {
  if (!hasDice(damage)) {
    if (typed !== undefined) refuse('dice', '"damageDice" must be left out: this attack’s damage has no dice.')
    return rollAmount(roller, damage, 'damage')
  }
  const phrase = readPhrase(damage, 'damage')
  for (const group of critical ? phrase.groups : [])
    Object.assign(group, { count: group.count * 2, keep: group.keep * 2 })
  const { working, total } = typed === undefined ? rollPhrase(roller, phrase) : takePhrase(typed, phrase, 'damageDice')
  const added = working === numeral(total) ? working : `${working} = ${numeral(total)}`
  return { total: Math.max(0, total), working: `${phrase.text}${critical ? ', dice doubled' : ''}: ${added}` }
}

/** Rolls a hit's damage, takes the target's Protection off, and wounds them as a cast does. */
function landHit(
  tx: Transaction,
  { id, character, fact }: Entry<AttackFact>,
  { damage, damageDice }: Omit<CoreDue<'hit'>, 'type'>,
): void {
  const target = characterIn(tx.campaign, fact.target, 'target')
  const rules = baseGame(tx).roll
  if (damage === undefined || !rules || !character) return
  const rolled = rollDamage(tx.roll, damage, fact.critical, damageDice)
  const more = rollSum(tx, sum(lastingTerms(tx, character, ['damage'], false).flat)).total
  const total = Math.max(0, rolled.total + more)
  fact.damage = {
    total,
    working: more === 0 ? rolled.working : `${rolled.working || rolled.total}, ${plus(more)} = ${total}`,
  }
  const armor = rollNumber(tx.roll, protectionOf(tx, { rules }, target), 'Protection')
  fact.protection = { ...armor, total: Math.max(0, armor.total) }
  land(tx, {
    cause: id,
    targets: [{ character: target.id, took: 'full' }],
    damage: Math.max(0, total - fact.protection.total),
  })
}

const damageDice = field.typedDice.optional().describe('The damage’s real dice, which count only for a hit')

export const attack = command(
  'character.attack',
  'Attack',
  {
    character: field.id,
    attack: field.name.describe('One in their stat block'),
    target: field.id,
    ...checkFields,
    ...told,
    damageDice,
    hit: z.boolean().optional().describe('The GM’s word, in place of the verdict. Where there is none, it is owed'),
  },
  (tx, given): RollResult => {
    const { title, visibility, damageDice } = given
    const [one, target] = [characterIn(tx.campaign, given.character), characterIn(tx.campaign, given.target, 'target')]
    const check = aimedAt(tx, checkOf(tx, one, { ...given, target: undefined }), target)
    const made = throwCheck(tx, check, given.dice)
    const succeeded = given.hit ?? made.succeeded
    const { name: weapon = '', damage } = check.attack ?? {}
    const entry = record<AttackFact>(tx, {
      kind: 'roll',
      character: one.id,
      visibility,
      fact: {
        type: 'attack',
        ...made,
        title,
        weapon,
        target: target.id,
        succeeded,
        critical: made.critical && Boolean(succeeded),
        damage: null,
        protection: null,
      },
    })
    if (succeeded) landHit(tx, entry, { damage, damageDice })
    if (succeeded === null)
      owe(tx, {
        sorcerer: one.id,
        cause: entry.id,
        required: true,
        system: null,
        data: { type: 'hit', damage, damageDice },
      })
    return { entry: entry.id, natural: made.roll.natural, total: made.total, succeeded }
  },
  { rerolls: true },
)

const judge = command(
  'owed.hit',
  'Say whether an attack hit',
  { owed: field.id, hit: z.boolean().default(true), damageDice },
  (tx, given) => {
    const { cause, data } = settleOwn(tx, given.owed, null, 'hit')
    const due = data as CoreDue<'hit'>
    const entry = revise(tx, cause) as Entry<AttackFact>
    entry.fact.succeeded = given.hit
    if (given.hit) landHit(tx, entry, { ...due, damageDice: given.damageDice ?? due.damageDice })
  },
)

/** Posts the line. The entry that is recorded next carries it. */
export function moveCounter(
  tx: Transaction,
  one: Character,
  name: string,
  by: number,
  allowed: boolean,
): { counter: string; by: number; current: number } {
  const counter = counterIn(one, name)
  if (by < 0 && counter.current + by < 0)
    overdraft(tx, allowed, `${one.name} has ${numeral(counter.current)} ${counter.name}.`, 'Spend less')
  const moved = post(tx, (by < 0 ? spend : regain)(one.id, counter.key, Math.abs(by)))
  return { counter: counter.name, by: Math.sign(by) * moved, current: counter.current }
}

const count = command(
  'character.count',
  'Change a counter',
  {
    character: field.id,
    counter: field.name,
    by: field.whole(-1_000_000, 1_000_000).refine(Boolean, 'must not be 0'),
    visibility: told.visibility,
    overdraw,
  },
  (tx, given) => {
    const one = characterIn(tx.campaign, given.character)
    const moved = moveCounter(tx, one, given.counter, given.by, given.overdraw)
    record(tx, {
      kind: 'fight',
      character: one.id,
      visibility: given.visibility,
      personal: true,
      fact: { type: 'counted', ...moved },
    })
    return { current: moved.current }
  },
)

export const ROLL_COMMANDS = [roll, attack, judge, count]
