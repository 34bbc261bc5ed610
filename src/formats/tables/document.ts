import { Refusal } from '../../core/refusal'
import { diceIn } from './dice'
import type { Draft, Line } from './draft'
import { readLists } from './list'
import { markdownTableEnd, opensMarkdownTable, readMarkdownTable } from './markdown-table'
import { fromMarkdown, fromWikitext } from './plain-words'
import { readSheet } from './sheet'
import { stretchesOf } from './stretches'
import { bestOf, leadOf, titleOf, UNTITLED, type Title } from './titles'
import { opensWikiTable, readWikiTable, wikiTableEnd } from './wiki-table'

const MAX_ROWS = 250_000

const WIKITEXT = /^(?:\{\||==+[^=\n]{1,200}==+ *$)|'''/m
const FRONT_MATTER = /^---[ \t]*\n(?:[\w-]+:.*\n)(?:.*\n){0,200}?---[ \t]*$/m
const NOT_CONTENT = /^\s*(?:```|~~~|\^[\w-]+\s*$|[-=_*]{3,}\s*$)/

/** The lines of a source. Comments, fences and rules become blank lines, so that the rest keep their numbers. */
function linesOf(source: string): Line[] {
  const blanked = (hidden: string): string => hidden.replace(/.+/g, '')
  const [first = '', ...rest] = source.split('<!--')
  const seen = rest.map((part) => (part.includes('-->') ? part.replace(/^.*?-->/s, blanked) : `<!--${part}`))
  const texts = (first + seen.join('')).replace(/[\u00a0\u202f]/g, ' ').split('\n')
  return texts.map((text, index) => ({ number: index + 1, text: NOT_CONTENT.test(text) ? '' : text }))
}

function headingOf(text: string, isWiki: boolean): string | undefined {
  const line = text.trim()
  if (line.length > 200) return undefined
  if (/^=.+=$/.test(line)) return fromWikitext(line.replace(/^=+|=+$/g, ''))
  // On a wiki, # numbers a list. In a sheet, it may head the column of rolls.
  if (!isWiki && /^#{1,6} +[^\s|,;]/.test(line)) return fromMarkdown(line.replace(/^#+| #+$/g, ''))
  return undefined
}

/** "1. 2. 3." with no dice named may as well be the steps of a procedure, unless it has a title and fills a die. */
function isPlainNumbering({ name = '', dice, entries }: Draft): boolean {
  if (dice || (/\p{L}/u.test(name) && [6, 8, 10, 12, 20, 100].includes(entries.length))) return false
  return entries.every(({ key }) => !key || (key.from === key.to && key.from <= entries.length))
}

function toldApart(drafts: Draft[]): Draft[] {
  const byName = Map.groupBy(drafts, ({ name }) => name)
  return drafts.map((draft) =>
    byName.get(draft.name)?.length === 1 ? draft : { ...draft, name: draft.label ?? draft.name },
  )
}

/** Finds the tables in a page of wikitext, Markdown or plain text, or in a sheet. */
export function readDocument(source: string): Draft[] {
  const isWiki = WIKITEXT.test(source) && !/^#{2,6} /m.test(source)
  const flatten = isWiki ? fromWikitext : fromMarkdown
  const frontMatter = source.startsWith('---') ? (FRONT_MATTER.exec(source)?.[0] ?? '') : ''
  const lines = linesOf(source).slice(frontMatter ? frontMatter.split('\n').length : 0)
  if (lines.filter(({ text }) => /\d/.test(text)).length > MAX_ROWS) {
    throw new Refusal('source-too-large', 'This source has over 250,000 rows. Copy the tables into a smaller file.')
  }
  const drafts: Draft[] = []
  const doubtful = new Set<Draft>()
  let heading = titleOf(/^(?:title|name): *["']?([^\n"]{1,120}?)["']? *$/im.exec(frontMatter)?.[1] ?? '')
  const prose: Line[] = []

  /** Reads the lines gathered so far, and gives what their end says of a table that follows. */
  const readProse = (): Title => {
    const gathered = prose.splice(0)
    const last = gathered.findLast(({ text }) => text.trim())
    if (!last) return heading
    const known = drafts.length
    for (const stretch of stretchesOf(gathered)) {
      const above = drafts.length === known ? heading : UNTITLED
      const sheets = readSheet(stretch, above)
      const lists = sheets.length > 0 ? [] : readLists(stretch, above, flatten)
      for (const draft of [...sheets, ...lists]) drafts.push(draft)
      for (const draft of lists.filter(isPlainNumbering)) doubtful.add(draft)
    }
    if (drafts.length > known) return heading
    const typed = last.text.trim().replace(/^>\s*(?:\[![\w-]+\][+-]?)?/, '')
    const lead = leadOf(flatten(typed))
    const standsOut = /^(?:\*\*|''')/.test(typed) || lead.dice !== undefined
    return standsOut ? bestOf(lead, heading) : bestOf(heading, lead)
  }

  for (let at = 0; at < lines.length;) {
    const line = lines[at]
    if (!line) break
    const isWikiTable = opensWikiTable(line.text)
    if (isWikiTable || opensMarkdownTable(lines, at)) {
      const title = readProse()
      const end = (isWikiTable ? wikiTableEnd : markdownTableEnd)(lines, at)
      const draft = (isWikiTable ? readWikiTable : readMarkdownTable)(lines.slice(at, end), title)
      if (draft) drafts.push(draft)
      heading = { ...UNTITLED, name: heading.name }
      at = end
      continue
    }
    // Foundry's importer puts a table's description, after ###, under its title.
    const describes = line.text.startsWith('###') && diceIn(prose.at(-1)?.text ?? '')?.before === ''
    const words = describes ? undefined : headingOf(line.text, isWiki)
    if (words === undefined) prose.push(describes ? { ...line, text: '' } : line)
    else {
      readProse()
      heading = titleOf(words)
    }
    at++
  }
  readProse()
  return toldApart(doubtful.size === drafts.length ? drafts : drafts.filter((draft) => !doubtful.has(draft)))
}
