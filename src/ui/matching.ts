import { comparable } from '../core/words'

/** Words that a name may well lack, where more follows them. */
const FILLER = /(^|\s)(?:(?:the|an?|my)\s+)+/g

/** An English ending, after three letters or more. "Stopped" and "skipping" also lose their doubled letter. */
const ENDING = /(\p{L}{2}(\p{L}))(?:\2(?:ing|ed)|ing|i?e[sd]|[sey])$/u

/**
 * The items that hold every word typed: first by the start of their name, then their name, then their other text. A
 * word is also found with another ending, as "backup" is for "backups".
 */
export function matching<Item>(
  items: readonly Item[],
  typed: string,
  textsOf: (item: Item) => [name: string, more: string],
): Item[] {
  const sought = comparable(typed).trim()
  const words = sought.replace(FILLER, '$1').split(/\s+/)
  const stems = words.map((word) => word.replace(ENDING, '$1'))
  const holds = (text: string, parts: string[]): boolean => parts.every((part) => text.includes(part))
  return items
    .map((item) => {
      const [name, more] = textsOf(item)
      const title = comparable(name)
      const all = `${title} ${comparable(more)}`
      const ways = [
        title === sought,
        title.startsWith(sought),
        holds(title, words),
        holds(title, stems),
        holds(all, words),
        holds(all, stems),
      ]
      return { item, rank: ways.indexOf(true) }
    })
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item)
}
