import { parse, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser'
import { refuse } from '../core/refusal'

/**
 * Parses JSON, allowing comments and trailing commas. Text that does not start like an object is left for the caller to
 * refuse.
 */
export function jsonOf(text: string, wanted: string, fix: string): unknown {
  const errors: ParseError[] = []
  let json: unknown
  try {
    json = parse(text, errors, { allowTrailingComma: true })
  } catch {
    refuse('broken-json', `This JSON is nested too deeply to be ${wanted}. ${fix}`)
  }
  if (!errors[0] || !/^\s*[{/]/.test(text)) return json
  const line = text.slice(0, errors[0].offset).split('\n').length
  return refuse('broken-json', `This JSON is broken at line ${line}. ${fix}`)
}

export type LineOf = (node: { offset: number }) => number

/** The text itself if it is JSON, or else the JSON in its Markdown fence if it has a `wanted` key. Lines keep their numbers. */
export function jsonIn(text: string, wanted: RegExp): string | undefined {
  const start = text.trimStart().slice(0, 10_000)
  if (/^(?:\/[/*].*\n\s*)*(?:\[\s*)?\{(?![|{%])/.test(start)) return text
  const fence = /^```\w*\n(?=(?:\[\s{0,20})?\{\s{0,20}")/m.exec(text)
  if (!fence || !wanted.test(text)) return undefined
  const from = fence.index + fence[0].length
  return text.slice(0, from).replace(/[^\n]+/g, '') + text.slice(from).split('\n```', 1).join('')
}

function lineFinder(text: string): LineOf {
  // Rows are visited in order, so counting resumes from the last offset.
  let at = 0
  let line = 1
  return ({ offset }) => {
    for (; at < offset; at++) if (text[at] === '\n') line++
    for (; at > offset; at--) if (text[at - 1] === '\n') line--
    return line
  }
}

function treeOf(text: string, lineOf: LineOf): Node | undefined {
  const errors: ParseError[] = []
  let root: Node | undefined
  try {
    root = parseTree(text, errors, { allowTrailingComma: true })
  } catch {
    refuse('broken-json', 'This JSON is nested too deeply to be read. Export it again.')
  }
  const [error] = errors
  if (!error) return root
  const cause = printParseErrorCode(error.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase()
  return refuse('broken-json', `Line ${lineOf(error)}: this JSON is broken (${cause}). Mend it, or export it again.`)
}

export function field(node: Node, name: string): Node | undefined {
  if (node.type !== 'object') return undefined
  return node.children?.find(({ children }) => children?.[0]?.value.toLowerCase() === name)?.children?.[1]
}

export function itemsOf(node: Node | undefined): Node[] | undefined {
  return node?.type === 'array' ? node.children : undefined
}

/** Parses JSON, or a Foundry pack, which has an object on each line. */
export function jsonTree(source: string): { root: Node | undefined; lineOf: LineOf } {
  const listed = source.replace(/\}(?=[ \t]*\n+\{)/g, '},')
  const text = listed === source ? source : `[${listed}]`
  const lineOf = lineFinder(text)
  return { root: treeOf(text, lineOf), lineOf }
}

/** A pack records an edit or a deletion as a later line with the same id. */
export function latestOf(items: Node[]): Node[] {
  return [...new Map(items.map((item) => [field(item, '_id')?.value ?? item, item])).values()]
}
