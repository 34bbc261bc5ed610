// The word index holds characters by id, so that a search finds them under whatever name they have now.
import type { Campaign } from '../campaign/campaign'
import type { World } from '../game/game'
import { comparable } from '../words'
import type { Entry } from './entry'
import { sceneName, seeEntry, wordsFor } from './reading'

const tokenOf = (id: string): string => `0x${[...id].map((letter) => letter.codePointAt(0)).join('y')}z`

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}\p{M}]+/gu) ?? []

/** The text to index for an entry. */
export function searchWords(world: World, entry: Entry): string {
  const named = new Set<string>()
  const seen = seeEntry(world, 'gm', entry, named)
  const { story = '', details = [] } = (seen && wordsFor(world, seen)) ?? {}
  const extras = [entry.effect, ...(entry.warnings ?? []), sceneName(world, 'gm', entry.scene)]
  return [story, ...details, ...extras, ...[...named].map(tokenOf)].join('\n')
}

/** For each typed word, its alternatives: the word, and the token of each character whose name starts with it. */
export function soughtWords({ characters }: Campaign, text: string): string[][] {
  return wordsOf(text).map((word) => {
    const called = Object.values(characters).filter(({ name, aliases, knownAs }) =>
      wordsOf(comparable([name, knownAs, ...aliases].join(' '))).some((part) => part.startsWith(comparable(word))),
    )
    return [word, ...called.map(({ id }) => tokenOf(id))]
  })
}
