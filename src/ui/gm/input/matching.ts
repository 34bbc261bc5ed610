import { comparable } from '../../../core/words'

/** Words that a name may well lack, where more follows them. */
const FILLER = /(?<=^|\s)(?:the|an?|my)\s+/g

/** The items that hold every word typed: first by the start of their name, then their name, then their other text. */
export function matching<Item>(
  items: readonly Item[],
  typed: string,
  textsOf: (item: Item) => [name: string, more: string],
): Item[] {
  const sought = comparable(typed).trim()
  const words = sought.replace(FILLER, '').split(/\s+/)
  const holdsAll = (text: string): boolean => words.every((word) => text.includes(word))
  return items
    .map((item) => {
      const [name, more] = textsOf(item)
      const title = comparable(name)
      return {
        item,
        rank: title.startsWith(sought) ? 0 : holdsAll(title) ? 1 : holdsAll(`${title} ${comparable(more)}`) ? 2 : -1,
      }
    })
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item)
}
