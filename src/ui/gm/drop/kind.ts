import type { Source } from '../input/files'

/** Something that the GM can drop or paste. */
export interface Kind {
  /** In the plural, for a refusal: "Markdown notes". */
  name: string
  claims(source: Source): boolean | Promise<boolean>
  /** Gets all of one drop that it claims. It keeps them or opens a preview, and says what came of it. */
  take(sources: Source[]): Promise<Outcome[]>
}

export interface Outcome {
  text: string
  refused?: boolean
}

export const refusal = (text: string): Outcome => ({ text, refused: true })

/** Keeps each in an undo step of its own. Those that went in are told of together. */
export async function keepEach<Item>(
  items: Item[],
  what: string,
  keep: (item: Item) => Promise<Outcome>,
): Promise<Outcome[]> {
  const outcomes: Outcome[] = []
  for (const item of items) outcomes.push(await keep(item))
  const kept = outcomes.filter(({ refused }) => !refused)
  return kept.length > 2
    ? [{ text: `${kept.length} ${what} are kept.` }, ...outcomes.filter(({ refused }) => refused)]
    : outcomes
}

export function keptAs(name: string, replaces: unknown): Outcome {
  return { text: replaces ? `${name} replaces its older copy. Undo brings that back.` : `${name} is kept.` }
}

/** As a name is stored: on one line, whichever way the system spells its accents. */
export function sameFile(stored: string, dropped: string): boolean {
  return stored.normalize() === dropped.replace(/\s+/g, ' ').normalize()
}
