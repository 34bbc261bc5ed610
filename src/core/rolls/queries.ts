import * as z from 'zod'
import { characterIn } from '../campaign/campaign'
import type { Character } from '../characters/character'
import { sumWords } from '../dice/sum'
import * as field from '../fields'
import { query } from '../game/action'
import type { World } from '../game/game'
import { gmWords } from '../journal/reading'
import { dotted, LIMITS, numeral, percent, possessive, present } from '../words'
import { baseGame } from './base-game'
import { aimedAt, chanceOfSuccess, checkFields, checkOf, protectionOf, type Check } from './check'
import { throwWords } from './narrate'
import { readRollLine, sightOf } from './read-line'
import { rerollable } from './reroll'

/** "2d6 + Axe 3 − Brann’s Defense 1 against 9". */
export function checkWords({ rules, dice, bonus, defense, needs }: Check, target?: Character): string {
  const terms = bonus.terms.length > 0 && sumWords(bonus)
  if (rules.numbers === 'under')
    return present(throwWords(dice), needs !== null && `at or under ${needs}`, terms && `(${terms})`).join(' ')
  const less = rules.less && target && `− ${possessive(target.name)} ${rules.less} ${numeral(defense.total)}`
  return present(
    throwWords(dice),
    terms && (rules.numbers === 'add' ? `+ ${terms}` : `(${terms})`),
    less,
    needs !== null && `against ${numeral(needs)}`,
  ).join(' ')
}

function damageWords(world: World, check: Check, target: Character | undefined): string {
  const { damage } = check.attack ?? {}
  const protection = target && protectionOf(world, check, target)
  return damage === undefined ? '' : `A hit deals ${damage}${protection ? `, less Protection ${protection}` : ''}`
}

/** What the desk shows before the dice are thrown. For an attack, `chances` has the odds against each of `among`. */
const terms = query(
  'roll-terms',
  {
    character: field.id,
    ...checkFields,
    target: field.whole(-9_999, 9_999).optional(),
    attack: field.name.optional(),
    at: field.id.optional(),
    among: z.array(field.id).max(LIMITS.characters).default([]),
  },
  (world, given) => {
    const { campaign } = world
    if (!baseGame(world).roll) return null
    const own = checkOf(world, characterIn(campaign, given.character), given)
    const target = own.attack && given.at ? characterIn(campaign, given.at, 'at') : undefined
    const check = target ? aimedAt(world, own, target) : own
    const others = own.attack ? given.among : []
    return {
      sum: checkWords(check, target),
      damage: damageWords(world, check, target),
      chance: own.attack && !target ? null : chanceOfSuccess(check),
      chances: Object.fromEntries(
        others.map((id) => [id, chanceOfSuccess(aimedAt(world, own, characterIn(campaign, id, 'among')))]),
      ),
      dice: { count: check.dice.count, sides: check.dice.sides },
    }
  },
)

/** The character's latest roll, attack or cast, if it can be rerolled. */
const latest = query('rerollable', { character: field.id }, (world, { character }) => {
  const [entry] = rerollable(world, character)
  return entry ? { entry: entry.id, story: gmWords(world, entry).story, isAttack: entry.fact.type === 'attack' } : null
})

/** How the note line would be read, if it is a character's roll. */
const line = query(
  'roll-line',
  { text: field.line, visibility: field.openOrSecret.optional() },
  (world, { text, visibility }) => {
    const read = readRollLine(world, text)
    if (!read) return null
    const { one, phrase, target, title } = read
    const check = phrase ? null : checkOf(world, one, read)
    const chance = check && chanceOfSuccess(check)
    const sum = check ? checkWords(check) : present(phrase?.text, target !== undefined && `against ${target}`).join(' ')
    return {
      words: dotted(`${one.name} rolls ${sum}`, chance !== null && percent(chance), title),
      visibility: sightOf(read, visibility),
    }
  },
)

export const ROLL_QUERIES = [terms, latest, line]
