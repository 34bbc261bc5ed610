// The note line's rolls: "Brann 2d6+3 vs 9 lifts the slab", "Brann rolls Strength + Sailor".
import { allCharacters } from '../campaign/campaign'
import { isPresent, type Character } from '../characters/character'
import { charactersCalled } from '../characters/roster'
import { findNumber, statsOf } from '../characters/stat-block'
import { leadingPhrase, plainSpelling, type Phrase } from '../dice/phrase'
import type { World } from '../game/game'
import { refuse } from '../refusal'
import { listed, possessive, sameName, type OpenOrSecret } from '../words'
import { baseGame } from './base-game'
import type { Declared } from './check'

export interface LineRoll extends Declared {
  one: Character
  title: string
  /** Dice other than the base game's, which are rolled as they are written. */
  phrase?: Phrase
}

const LONGEST_NAME = 6

/** The longest run of words at the start that `find` knows, and the words after it. */
function leading<Found>(words: string[], find: (name: string) => Found | undefined): [Found, string[]] | undefined {
  for (let length = Math.min(LONGEST_NAME, words.length); length > 0; length--) {
    const found = find(words.slice(0, length).join(' '))
    if (found) return [found, words.slice(length)]
  }
  return undefined
}

/** By a whole name, or else by a first name. */
function called({ campaign }: World, name: string): Character[] | undefined {
  const whole = charactersCalled(campaign, name).filter(isPresent)
  const found =
    whole.length > 0
      ? whole
      : allCharacters(campaign).filter(
          (one) => isPresent(one) && !one.hidden && sameName(one.name.split(' ')[0] ?? '', name),
        )
  return found.length > 0 ? found : undefined
}

/** "Strength + Sailor − 1", and the rest. Null unless it starts with one of their numbers. */
function readNumbers(
  world: World,
  one: Character,
  text: string,
): (Pick<Declared, 'with' | 'modifier'> & { rest: string }) | null {
  const stats = statsOf(world, one)
  const read = { with: [] as string[], modifier: 0 }
  let words = text
    .replace(/\+|[-−–](?= ?\d)/g, ' $& ')
    .replace(/[,:.](?= |$)/g, ' $&')
    .split(' ')
    .filter(Boolean)
  for (let sign = '+'; ; [sign = '', ...words] = words) {
    const [found, rest = words.slice(1)] = leading(words, (name) => findNumber(stats, name)) ?? []
    if (found && /^(\+|and|plus)$/i.test(sign)) read.with.push(found[0])
    else if (read.with.length === 0) return null
    else if (/^\d{1,4}$/.test(words[0] ?? '') && sign !== 'and')
      read.modifier += Number(words[0]) * (/^(\+|plus)$/i.test(sign) ? 1 : -1)
    else if (sign === 'and') return { ...read, rest: [sign, ...words].join(' ') }
    else
      refuse(
        'invalid',
        `"text" adds “${words[0] ?? ''}”, which is no number of ${possessive(one.name)}. Use ${listed(Object.keys(stats.numbers), 'or')}.`,
      )
    words = rest
    if (!/^([-+−–]|and|plus|minus)$/i.test(words[0] ?? ''))
      return { ...read, rest: words.join(' ').replace(/ (?=[,:.](?: |$))/g, '') }
  }
}

function readDice(world: World, text: string): (Pick<LineRoll, 'modifier' | 'phrase'> & { rest: string }) | null {
  const { phrase, rest = '' } = leadingPhrase(text) ?? {}
  if (!phrase) return null
  const { numbers, count, sides } = baseGame(world).roll ?? {}
  const own = numbers === 'add' && new RegExp(`^${count}d${sides}([+-]\\d+)?$`).exec(plainSpelling(phrase.text))
  return own ? { modifier: Number(own[1] ?? 0), rest } : { modifier: 0, phrase, rest }
}

const AGAINST = /(?:^|[ ,]+)(?:vs\.?|versus|against|dc) ?(\d{1,4})(?![\p{L}\d])[,:.]?/iu

/** Bare, it must come first, since the title may be "presses his advantage". */
const EXTRA_DIE =
  /(?:^[ ,]*|[ ,]+(?:with|at) )(?:(?:with|at) )?(?:an? )?(?:(adv(?:antage)?|bonus die)|disadv(?:antage)?|penalty die)\b/i

/** Null for a line that is no roll, and so is a note. One that starts as a roll is understood whole, or refused. */
export function readRollLine(world: World, text: string): LineRoll | null {
  const [[one, other] = [], words = []] =
    leading(text.replace(/^(\S+)[:,]/, '$1').split(/\s+/), (name) => called(world, name)) ?? []
  if (!one) return null
  const rolls = /^rolls?$/i.test(words[0] ?? '')
  const what = words.slice(Number(rolls)).join(' ')
  const { rest, ...read } = readDice(world, what) ?? (rolls ? readNumbers(world, one, what) : null) ?? {}
  if (rest === undefined) return null
  if (other)
    refuse(
      'invalid',
      sameName(one.name, other.name)
        ? `More than one is called ${one.name}. Roll from their stat block.`
        : `That could be ${one.name} or ${other.name}. Type more of the name.`,
    )
  const [, target] = AGAINST.exec(rest) ?? []
  const said = rest.replace(AGAINST, '')
  const [extra, bonus] = EXTRA_DIE.exec(said) ?? []
  const title = said.replace(EXTRA_DIE, '').replace(/^[\s,:.]+|[\s.]+$/g, '')
  if (/(^|\s)(vs\.?|versus|dc)(\s|$)/i.test(title))
    refuse('invalid', '"text" must give one number to roll against, as in “vs 9”.')
  if (extra && ('phrase' in read || EXTRA_DIE.test(title)))
    refuse('invalid', '"text" may give one bonus or penalty die, and only to the base game’s own roll.')
  const extraDice = extra ? (bonus ? 1 : -1) : 0
  return { one, with: [], modifier: 0, extraDice, ...read, target: target ? Number(target) : undefined, title }
}

/** Unless the GM has chosen, a player's character rolls in public. */
export function sightOf({ one }: LineRoll, chosen: OpenOrSecret | undefined): OpenOrSecret {
  return chosen ?? (one.role === 'player' && !one.hidden ? 'public' : 'gm')
}
