import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser'
import { TABLE_DICE } from '../../core/dice/random-table'
import { Refusal } from '../../core/refusal'
import { diceIn } from './dice'
import { entryOf, joinParts, type Draft, type Entry } from './draft'
import { fromFoundry } from './plain-words'

type LineOf = (node: { offset: number }) => number

/** The JSON that a text is, or holds in a Markdown fence. Its lines keep their numbers. */
export function jsonIn(text: string): string | undefined {
  const start = text.trimStart().slice(0, 10_000)
  if (/^(?:\/[/*].*\n\s*)*(?:\[\s*)?\{(?![|{%])/.test(start)) return text
  const fence = /^```\w*\n(?=(?:\[\s{0,20})?\{\s{0,20}")/m.exec(text)
  if (!fence || !/"(?:results|rows)"/.test(text)) return undefined
  const from = fence.index + fence[0].length
  return text.slice(0, from).replace(/[^\n]+/g, '') + text.slice(from).split('\n```', 1).join('')
}

function lineFinder(text: string): LineOf {
  // Rows are met in order, so the count moves on from where it was.
  let at = 0
  let line = 1
  return ({ offset }) => {
    for (; at < offset; at++) if (text[at] === '\n') line++
    for (; at > offset; at--) if (text[at - 1] === '\n') line--
    return line
  }
}

function parse(text: string, lineOf: LineOf): Node | undefined {
  const errors: ParseError[] = []
  let root: Node | undefined
  try {
    root = parseTree(text, errors, { allowTrailingComma: true })
  } catch {
    throw new Refusal('broken-json', 'This JSON is nested too deeply to be a table. Export the table again.')
  }
  const [error] = errors
  if (!error) return root
  const cause = printParseErrorCode(error.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase()
  throw new Refusal(
    'broken-json',
    `Line ${lineOf(error)}: this JSON is broken (${cause}). Mend it, or export it again.`,
  )
}

function field(node: Node, name: string): Node | undefined {
  if (node.type !== 'object') return undefined
  return node.children?.find(({ children }) => children?.[0]?.value.toLowerCase() === name)?.children?.[1]
}

function itemsOf(node: Node | undefined): Node[] | undefined {
  return node?.type === 'array' ? node.children : undefined
}

function scalar(node: Node | undefined): string {
  return String(node?.value ?? '')
}

/** What `writeTable` and `cresset tables` write. */
function ownTable(table: Node, rows: Node[], lineOf: LineOf): Draft {
  const dice = scalar(field(table, 'dice'))
  const entries = rows.map((row): Entry => {
    const [from, to] = [field(row, 'from')?.value, field(row, 'to')?.value]
    const entry = entryOf(lineOf(row), [from ?? '', to ?? ''].filter(String).join('-'), scalar(field(row, 'text')))
    return Number.isSafeInteger(from) && Number.isSafeInteger(to) ? { ...entry, key: { from, to } } : entry
  })
  const name = field(table, 'name')
  const exact = TABLE_DICE.test(dice)
  return { name: name && scalar(name), dice: exact ? dice : diceIn(dice)?.dice, entries, exact }
}

function foundryEntry(result: Node, index: number, lineOf: LineOf): Entry {
  if (result.type === 'string') return entryOf(lineOf(result), `${index + 1}`, fromFoundry(scalar(result)))
  const range = field(result, 'range')
  const [name = '', description = '', text = ''] = ['name', 'description', 'text'].map((key) =>
    fromFoundry(scalar(field(result, key))),
  )
  const words = joinParts([...new Set([name, description || text])])
  return entryOf(lineOf(range ?? result), itemsOf(range)?.map(scalar).join('-') ?? scalar(range), words)
}

function foundryTable(table: Node, results: Node[], lineOf: LineOf): Draft {
  const formula = field(table, 'formula')
  const written = scalar(formula).replace(/\s/g, '')
  const named = diceIn(written)
  const dice = named && /^[()]*$/.test(named.before + named.after) ? named.dice : undefined
  return {
    name: fromFoundry(scalar(field(table, 'name'))) || undefined,
    dice,
    problems:
      formula && written && !dice
        ? [`Line ${lineOf(formula)}: Cresset cannot roll "${written.slice(0, 40)}", so it chose dice to fit the rows.`]
        : [],
    entries: results.map((result, index) => foundryEntry(result, index, lineOf)),
  }
}

/** One table, a list of them, or an adventure that holds some. */
export function readJson(text: string): Draft[] {
  const lineOf = lineFinder(text)
  const tablesIn = (node: Node | undefined): Draft[] => {
    if (!node) return []
    const rows = itemsOf(field(node, 'rows'))
    if (rows && field(node, 'dice')) return [ownTable(node, rows, lineOf)]
    const results = itemsOf(field(node, 'results'))
    if (results) return [foundryTable(node, results, lineOf)]
    return (itemsOf(node) ?? itemsOf(field(node, 'tables')) ?? []).flatMap(tablesIn)
  }
  return tablesIn(parse(text, lineOf))
}
