import type { Source } from '../input/files'

/** Something that the GM can drop or paste. */
export interface Kind {
  /** For a refusal that lists them: "pictures". */
  name: string
  claims(source: Source): boolean | Promise<boolean>
  /** Gets all of one drop that it claims. It keeps them and says so, or opens a preview and says nothing. */
  take(sources: Source[]): Promise<Outcome[]>
}

export interface Outcome {
  text: string
  refused?: boolean
}

export const refusal = (text: string): Outcome => ({ text, refused: true })
