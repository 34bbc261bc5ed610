import type { ListedTable } from '../../../host/contract'
import { host } from '../host.svelte'

/** Without the words that mark a game's table as Cresset's, for places that say so themselves. */
export function plainName(name: string): string {
  return name.replace(/ \(Cresset’s own\)$/, '')
}

/** What a table is for: its place in a game, or else its own name. */
export function purposeOf({ slot, name }: ListedTable): string {
  return slot ? plainName(slot) : name
}

/** What a table is called when its source gives it no name. */
const UNNAMED = 'Table'

function wordsOf(name: string): string[] {
  const words = name.toLowerCase().match(/\p{L}{4,}/gu) ?? []
  return words.map((word) => word.replace(/s$/, ''))
}

/**
 * The table that one called `name` is meant to replace. A wrong guess would change the game's rolls, so it takes the
 * very same name, or two words of a game's table that no other shares as well: "Minor magic items" replaces nothing.
 */
export function likelyReplaced(name: string, tables: ListedTable[]): ListedTable | undefined {
  const sameName = tables.filter((table) => table.name.toLowerCase() === name.toLowerCase())
  const words = wordsOf(name)
  const shared = (slot: string): string[] => wordsOf(plainName(slot)).filter((word) => words.includes(word))
  const sameWords = tables.filter(({ slot }) => slot && shared(slot).length >= 2)
  const likely = sameName.length > 0 && name !== UNNAMED ? sameName : sameWords
  return likely.length === 1 ? likely[0] : undefined
}

/** The GM's own tables, and those of the games that are played. */
export function inPlay(all: ListedTable[] = []): ListedTable[] {
  const { sorcerers } = host.campaign
  return all.filter(
    ({ own, system }) => own || sorcerers.length === 0 || sorcerers.some((one) => one.system === system),
  )
}
