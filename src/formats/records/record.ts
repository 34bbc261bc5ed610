// The one form that every source of foes or spells is read into, and the labels that give its fields their roles.
import { refuse } from '../../core/refusal'
import { comparable } from '../../core/words'

export interface Field {
  label: string
  /** In plain words, a paragraph a line. */
  text: string
  /** What JSON or YAML gave, where its shape says more than the words. */
  data?: unknown
}

export interface SourceRecord {
  line: number
  fields: Field[]
}

/** The label of the lines of a pasted text that have none of their own. */
export const TEXT = 'Text'

/** No value or attack is longer. Patterns are kept to this much, since some are slow on a long run of digits. */
export const MAX_VALUE = 600

const MAX_RECORDS = 5_000

export function withinLimit<Item>(records: Item[]): Item[] {
  if (records.length > MAX_RECORDS)
    refuse('source-too-large', 'This source has over 5,000 foes or spells. Copy some into a smaller file.')
  return records
}

/** "hit_points", "hitPoints" and "Hit Points (max):" as "hit points". */
export function labelKey(label: string): string {
  return comparable(label.replace(/(?<=\p{Ll}{2})(?=\p{Lu})/gu, ' '))
    .replace(/(?<=.)\([^()]*\)/g, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
}

export interface Known<Role> {
  role: Role
  /** Its usual spelling. */
  name: string
}

/** The roles that every kind of record has. */
export type CommonRole = 'name' | 'notes' | 'unused'

interface Terms<Role extends string> {
  /** By role: "Defense|Defence|Def, AC|Armor Class", with each label's usual spelling first. */
  labels: Partial<Record<Role, string>>
  /** The roles that a record has once, by which a text is split into records and a source is told to be of this kind. */
  marks: Role[]
  /** The roles whose value is a number or dice, so that several can share a line. */
  figures: Role[]
  /** Reads a line that gives fields with no labels, as "3rd-level evocation" does. */
  phrase?: (line: string) => Field[] | undefined
}

/** The labels that one kind of record is known by. */
export class Vocabulary<Role extends string = string> {
  readonly #known = new Map<string, Known<Role>>()

  constructor(readonly terms: Terms<Role>) {
    for (const [role, labels] of Object.entries(terms.labels) as [Role, string][])
      for (const spellings of labels.split(/,\s+/).map((label) => label.split('|')))
        for (const spelling of spellings) this.#known.set(labelKey(spelling), { role, name: spellings[0] ?? '' })
  }

  find(label: string): Known<Role> | undefined {
    return label.length > 40 ? undefined : this.#known.get(labelKey(label))
  }

  isMark(label: string): boolean {
    return this.terms.marks.some((role) => role === this.find(label)?.role)
  }

  /** Matches any label that has one of these roles, the longest first. */
  pattern(fits: (role: Role) => boolean): string {
    const keys = [...this.#known].flatMap(([key, { role }]) => (fits(role) ? key : []))
    return `(?:${keys.sort((a, b) => b.length - a.length).join('|') || '(?!)'})(?![\\p{L}'’])`
  }
}

/** "3", "+2", "−1", "1,200" or "7.0", at the start of a text and not as part of dice, a range or a date. */
export function wholeIn(text: string): number | undefined {
  const [, sign, digits] =
    /^'?(?:([-−–])|\+)? ?(\d{1,3}(?:[,.' ]\d{3})+|\d+)(?:[.,]0{1,2})?(?![.,:]\d|[-–\d]| ?[dw]\d|\p{L})/iu.exec(
      text.slice(0, 30).normalize('NFKC'),
    ) ?? []
  return digits === undefined ? undefined : (sign ? -1 : 1) * Number(digits.replace(/\D/g, '')) + 0
}

/** A cell that says there is nothing. */
export const isNothing = (text: string): boolean => /^(?:[-–—]*|n\/?a|none|null|no|false)$/i.test(text)

/** The value at a path in parsed JSON or YAML. */
export function dig(data: unknown, ...path: string[]): unknown {
  return path.reduce((within, key) => (isObject(within) && Object.hasOwn(within, key) ? within[key] : undefined), data)
}

export function isObject(data: unknown): data is Record<string, unknown> {
  return typeof data === 'object' && data !== null && !Array.isArray(data)
}
