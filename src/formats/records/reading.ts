// The one reader of records: it finds a source's form, and gives each field the role that the GM chose or its label suggests.
import { refuse } from '../../core/refusal'
import { comparable, LIMITS } from '../../core/words'
import { fewProblems, linesOf, type Choice, type Columns } from '../grid'
import { jsonIn } from '../json'
import { MAX_COLLECTION_BYTES, sourceText } from '../source-text'
import { jsonRecords, yamlRecords } from './data'
import { isNothing, TEXT, withinLimit, type CommonRole, type Field, type SourceRecord, type Vocabulary } from './record'
import { sheetRecords, sheetsIn } from './sheet'
import { textRecords } from './text'

export interface Placed<Role> extends Field {
  role: Role
  /** The label's usual spelling, if it is known. */
  name: string
}

/** How records of one kind become foes or spells. */
export interface Kind<Role extends string, Found> {
  vocabulary: Vocabulary<Role | CommonRole>
  /** The role of a column whose label is not known. */
  guess?(fields: Field[]): Role | undefined
  /** `roles` are those that any field of the source has. */
  build(name: string, fields: Placed<Role | CommonRole>[], problems: string[], roles: Set<string>): Found
}

export interface RecordReading<Role extends string, Found> extends Columns<Role | CommonRole> {
  found: (Found & { problems: string[] })[]
  /** Those of the source as a whole. */
  problems: string[]
  /** How many of the records have a field that marks them as of this kind. */
  marked: number
}

interface Source {
  records: SourceRecord[]
  headed: boolean | null
  problems: string[]
}

const MAX_LINES = 250_000
const MAX_COLUMNS = 200

/** A source of foes or spells. It is parsed once, for the guess at its kind and for each choice of columns. */
export class Collection {
  readonly text: string
  readonly #json: string | undefined
  readonly #parsed = new Map<string, Source>()

  constructor(source: string | Uint8Array) {
    this.text = sourceText(source, 'Copy some of it into a smaller file.', MAX_COLLECTION_BYTES)
    this.#json = jsonIn(this.text, /"name"/i)
  }

  parsed(vocabulary: Vocabulary, headed: boolean | undefined): Source {
    // JSON parses alike for foes and spells.
    const key = this.#json ? '' : `${vocabulary.terms.marks.join()} ${headed}`
    const source = this.#parsed.get(key) ?? recordsIn(this.text, this.#json, vocabulary, headed)
    this.#parsed.set(key, source)
    return source
  }
}

function recordsIn(
  text: string,
  json: string | undefined,
  vocabulary: Vocabulary,
  chosen: boolean | undefined,
): Source {
  const parsed = json ? jsonRecords(json) : yamlRecords(text, (keys) => keys.some((key) => vocabulary.isMark(key)))
  if (json || parsed.length > 0) return { records: parsed, headed: null, problems: [] }
  if (text.split('\n', MAX_LINES + 1).length > MAX_LINES)
    refuse('source-too-large', 'This source has over 250,000 lines. Copy some of it into a smaller file.')
  const lines = linesOf(text)
  const sheets = sheetsIn(lines, vocabulary)
  const pasted = sheets[0]?.isLabeled ? [] : textRecords(lines, vocabulary)
  if (pasted.length > 0) return { records: pasted, headed: null, problems: [] }
  const problems: string[] = []
  const headed = chosen ?? !sheets[0]?.rows[0]?.cells.some((cell) => /^[-+]?\d+$/.test(cell))
  return { records: sheets.flatMap((sheet) => sheetRecords(sheet, headed, problems)), headed, problems }
}

/** Text within a limit. What is cut off is named. */
export function fitted(text: string, most: number, what: string, problems: string[]): string {
  if (text.length > most) problems.push(`${what} is cut to ${most.toLocaleString('en')} characters.`)
  return text.slice(0, most).toWellFormed().trim()
}

const UNLABELED = new RegExp(`^(?:${TEXT}|notes?|desc|description|entries|biography)$`, 'i')

/** Fields as prose, each after its label. A program's zeroes and blanks say nothing. */
export function notesOf(fields: Field[]): string {
  const lines = fields.map(({ label, text, data }) => {
    if (data !== undefined && text === '0') return ''
    return UNLABELED.test(label) ? text : `${label}:${text.includes('\n') ? '\n' : ' '}${text}`
  })
  return lines.filter(Boolean).join('\n')
}

export const doubt = ({ label, text }: Field, wanted: string): string =>
  `${label} is “${text.slice(0, 40).toWellFormed()}”, which is not ${wanted}.`

export function readRecords<Role extends string, Found>(
  collections: Collection[],
  kind: Kind<Role, Found>,
  choice: Choice<Role | CommonRole>,
): RecordReading<Role, Found> {
  const { vocabulary } = kind
  const sources = collections.map((one) => one.parsed(vocabulary, choice.headed))
  const records = withinLimit(sources.flatMap((source) => source.records))
  const problems = sources.flatMap((source) => source.problems)
  const headed = sources.find((source) => source.headed !== null)?.headed ?? null
  const byLabel = Map.groupBy(
    records.flatMap(({ fields }) => fields),
    ({ label }) => label,
  )
  const columns = [...Map.groupBy(byLabel.keys(), (label) => label.toLowerCase()).values()].map((labels) => {
    const fields = labels.flatMap((label) => byLabel.get(label) ?? []).filter(({ text }) => text)
    const [heading = ''] = labels
    // "Attack 2" is an attack.
    const known = vocabulary.find(heading) ?? vocabulary.find(heading.replace(/ ?\d+\b/, ''))
    const role: Role | CommonRole = known?.role ?? kind.guess?.(fields) ?? 'notes'
    return { labels, heading, fields, role, name: known?.name ?? heading }
  })
  const nameless = !columns.some(({ role }) => role === 'name') && headed !== null
  const title =
    nameless && columns.find(({ heading, fields }) => !vocabulary.find(heading) && /\p{L}/u.test(fields[0]?.text ?? ''))
  if (title) title.role = 'name'
  for (const [at, column] of columns.entries()) {
    const chosen = choice.roles?.[at] ?? column.role
    if (chosen !== column.role) Object.assign(column, { role: chosen, name: column.heading })
  }

  const columnOf = new Map(columns.flatMap((column) => column.labels.map((label) => [label, column] as const)))
  const roles = new Set(columns.map(({ role }) => role))
  const firstLines = new Map<string, number>()
  let marked = 0
  const found = records.flatMap(({ line, fields }) => {
    const placed = fields.flatMap((field) => {
      const { role = 'unused', name = '' } = columnOf.get(field.label) ?? {}
      return role === 'unused' || !field.text || (role !== 'name' && isNothing(field.text))
        ? []
        : { ...field, role, name }
    })
    if (placed.length === 0) return []
    marked += Number(placed.some(({ role }) => vocabulary.terms.marks.includes(role)))
    const own: string[] = []
    const named = placed.find(({ role }) => role === 'name')
    if (!named) own.push(`Line ${line} has no name.`)
    const name = fitted(named?.text.replaceAll('\n', ' ') ?? `Line ${line}`, LIMITS.name, 'The name', own)
    const first = firstLines.get(comparable(name))
    if (first) own.push(`Line ${line} has the same name as line ${first}.`)
    else firstLines.set(comparable(name), line)
    const others = placed.filter((field) => field !== named)
    return { ...kind.build(name, others, own, roles), problems: own }
  })
  return {
    title: '',
    headed,
    columns: columns.slice(0, MAX_COLUMNS).map(({ heading, fields, role }) => ({
      heading,
      samples: fields.slice(0, 2).map(({ text }) => text.slice(0, 80).toWellFormed()),
      role,
    })),
    found,
    problems: fewProblems(problems),
    marked,
  }
}
