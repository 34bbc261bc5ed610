// Typed text is the one thing that cannot be projected, so it is read for the names that players must not learn.
import type * as z from 'zod'
import { allCharacters, type Campaign } from '../campaign/campaign'
import type { Character } from '../characters/character'
import { freeText } from '../fields'
import { comparable } from '../words'

const COMMON = new Set(
  `the and for von van der den del della bin ibn old young little great high elder younger first second third
   mrs miss sir dame lord lady master mistress madam doctor professor captain general sergeant commander admiral
   king queen prince princess duke duchess count countess baron baroness emperor empress chief saint
   father mother brother sister uncle aunt priest priestess abbot abbess keeper warden`.split(/\s+/),
)

/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}\p{Script=Hangul}]/u

/** "D’Arcy's horse" is "darcy horse". */
function wordsOf(text: string): string[] {
  const joined = comparable(text)
    .replace(/'(s|ll|d)(?!\p{L})/gu, '')
    .replaceAll("'", '')
  return joined.match(/[\p{L}\p{N}]+/gu) ?? []
}

function containsWords(text: string, sought: string): boolean {
  // Also split at apostrophes, for "l'Orlo".
  const readings = [text, text.replace(/['‘’ʼ]/g, ' ')].map((reading) => ` ${wordsOf(reading).join(' ')} `)
  return readings.some((reading) => reading.includes(UNSPACED.test(sought) ? sought : ` ${sought} `))
}

/** The strings that would give a character away: each whole name, and each distinctive word of one. */
function giveaways({ name, aliases }: Character): string[] {
  return [name, ...aliases].flatMap((whole) => {
    const words = wordsOf(whole)
    return [words.join(' '), ...words.filter((word) => word.length > 2 && !COMMON.has(word) && !/^\d+$/.test(word))]
  })
}

/** The characters whose secret name is in the text. */
export function givenAwayBy(campaign: Campaign, texts: string[]): Character[] {
  const all = texts.some(Boolean) ? allCharacters(campaign) : []
  const text = texts.join(' \n ')
  const openNames = (one: Character): string[] => (one.knownAs ? [one.knownAs] : [one.name, ...one.aliases])
  const isShared = (sought: string): boolean =>
    all.some((one) => !one.hidden && openNames(one).some((name) => containsWords(name, sought)))
  const letters = wordsOf(text).join(' ')
  return all.filter(
    (one) =>
      (one.hidden || one.knownAs) &&
      giveaways(one).some(
        (sought) => sought && letters.includes(sought) && containsWords(text, sought) && !isShared(sought),
      ),
  )
}

export function nameWarning({ name, hidden }: Character): string {
  return `Players can read this, and it names ${name}, ${hidden ? 'who is hidden' : 'whom they know by another name'}.`
}

/** The parts of a value that its schema takes as free text. */
export function freeTextIn(schema: z.core.$ZodType, value: unknown): string[] {
  if (value === null || value === undefined) return []
  if (freeText.has(schema) || (schema._zod.parent && freeTextIn(schema._zod.parent, '').length > 0))
    return typeof value === 'string' ? [value] : []
  const { def } = (schema as z.core.$ZodTypes)._zod
  if ('innerType' in def) return freeTextIn(def.innerType, value)
  if (def.type === 'union') return def.options.flatMap((option) => freeTextIn(option, value))
  if (def.type === 'array' && Array.isArray(value)) return value.flatMap((item) => freeTextIn(def.element, item))
  if (def.type !== 'object' || typeof value !== 'object') return []
  return Object.entries(def.shape).flatMap(([key, inner]) => freeTextIn(inner, (value as Record<string, unknown>)[key]))
}
