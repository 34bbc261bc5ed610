// Reads Markdown as Obsidian writes it. The HTML that this gives is still untrusted: see `sanitize.ts`.
import MarkdownIt, { type Env, type StateCore, type StateInline } from 'markdown-it'
import mark from 'markdown-it-mark'

interface Section {
  /** Empty for what comes before the first heading. */
  title: string
  /** 1 to 6, as in HTML. */
  level: number
  /** Its Markdown, from its heading to the next. */
  source: string
}

export interface Outline {
  sections: Section[]
  /** The targets of links such as `[text][label]`, which any section may use. */
  references: Env['references']
}

/** In characters. What is drawn at once is kept to about this, so that any heading opens quickly. */
const PAGE_LENGTH = 20_000

const PROPERTIES = /^\ufeff?---[ \t]*\r?\n(?=[^\n]*:)(?<properties>[^]*?)\r?\n---[ \t]*(?=\r?\n|$)/.source
const CODE = /(?<=^|\n)[ >]*(?<fence>```|~~~)[^]*?(?:\k<fence>|$)|`[^`\n]+`/.source
/** One that is never closed ends with its paragraph. */
const COMMENT = /%%(?<comment>[^]*?(?=%%)|[^]*?(?=\n\s*\n|$))(?:%%)?/.source
const TASK = /(?<=^|\n)(?<item>[ \t>]*(?:[-*+]|\d+[.)])[ \t]+)\[(?<state>.)\](?=\s)/.source
const BLOCK_ID = / \^[\w-]+(?=\r?\n|$)/.source
/** Markdown would take a footnote of one word for a link's target, and hide it. */
const FOOTNOTE = /(?<=\n)\[\^/.source
const MARKED = new RegExp([PROPERTIES, CODE, COMMENT, TASK, BLOCK_ID, FOOTNOTE].join('|'), 'g')

const asAttribute = (text: string): string => text.trim().replace(/[\r\n&"<>|]/g, (sign) => `&#${sign.charCodeAt(0)};`)

/**
 * Turns into HTML what pays no heed to Markdown's blocks, and what must know its place in the text. A comment becomes
 * an attribute, so that no selection can hold its words.
 */
function withMarks(text: string): string {
  return text.replace(MARKED, (whole: string, ...rest: unknown[]) => {
    const { properties, comment, item, state } = rest.at(-1) as Record<string, string | undefined>
    const offset = rest.at(-3) as number
    if (properties !== undefined)
      return `<details><summary>Properties</summary><pre>${asAttribute(properties)}</pre></details>\n`
    if (comment !== undefined) return `<span data-comment="${asAttribute(comment)}"></span>`
    if (item !== undefined)
      return `${item}<span data-task="${offset + item.length + 1}" data-state="${asAttribute(state ?? '')}"></span>`
    if (whole === '[^') return '\\[^'
    return whole.startsWith(' ^') ? '' : whole
  })
}

const WIKI_LINK = /(!?)\[\[([^[\]|\n]+?)(?:\\?\|([^[\]\n]*))?\]\]/y

/** `[[Note#Heading|words]]` and `![[picture.png]]`, as the links and images that Markdown has already. */
function wikiLink(state: StateInline, silent: boolean): boolean {
  WIKI_LINK.lastIndex = state.pos
  const [whole, embeds, target = '', words] = WIKI_LINK.exec(state.src) ?? []
  if (!whole || state.pos + whole.length > state.posMax) return false
  const address = encodeURIComponent(target.toWellFormed())
  const label = markdown.utils.escapeHtml(words || target.replace(/^#/, '').replaceAll('#', ' › '))
  if (!silent)
    state.push('html_inline', '', 0).content =
      embeds && /\.(?!md$)\w{3,4}$/.test(target) ? `<img src="${address}">` : `<a href="${address}">${label}</a>`
  state.pos += whole.length
  return true
}

const CALLOUT = /^\[!([\w-]+)[^\]\n]*\]([+-]?)[ \t]*(.*)\n?/

/** A quotation that opens with `[!type]` becomes a `details`, which is shut if a minus follows. */
function callouts({ tokens, Token }: StateCore): void {
  const openTags: string[] = []
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'blockquote_close') token.tag = openTags.pop() ?? token.tag
    if (token.type !== 'blockquote_open') continue
    const first = tokens[index + 2]
    const [head, type = '', fold, title] = CALLOUT.exec(first?.type === 'inline' ? first.content : '') ?? []
    if (first && head) {
      token.tag = 'details'
      token.attrSet('class', type.toLowerCase())
      if (fold !== '-') token.attrSet('open', '')
      first.content = first.content.slice(head.length)
      const content = `<summary>${title || type}</summary>`
      tokens.splice(index + 1, 0, Object.assign(new Token('inline', '', 0), { content, children: [] }))
    }
    openTags.push(token.tag)
  }
}

const markdown = new MarkdownIt({ html: true, breaks: true }).use(mark)
markdown.inline.ruler.before('link', 'wiki_link', wikiLink)
markdown.core.ruler.after('block', 'callouts', callouts)

/** An outline needs no more than the blocks, which take a fraction of the time. */
const blocks = new MarkdownIt({ html: true })
blocks.core.ruler.enableOnly(['block'])

function plainWords(source: string): string {
  const tokens = markdown.parseInline(source, {})[0]?.children ?? []
  const words = tokens.map(({ type, content }) =>
    type === 'html_inline' ? markdown.utils.unescapeAll(content.replace(/<[^>]*>/g, '')) : content,
  )
  return words.join('').trim()
}

export function outlineOf(text: string): Outline {
  const source = withMarks(text)
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
  const lines = source.split('\n')
  const env: Env = {}
  const tokens = blocks.parse(source, env)
  const sections: Section[] = []
  let section: Section = { title: '', level: 1, source: '' }
  let read = 0
  function readTo(line: number): void {
    if (line > read) section.source += `${lines.slice(read, line).join('\n')}\n`
    read = line
  }
  for (const [index, { type, tag, level, map }] of tokens.entries()) {
    if (level > 0 || !map) continue
    readTo(map[0])
    const isHeading = type === 'heading_open'
    if (!isHeading && section.source.length < 2 * PAGE_LENGTH) continue
    if (section.source.trim()) sections.push(section)
    section = isHeading
      ? { title: plainWords(tokens[index + 1]?.content ?? ''), level: Number(tag[1]), source: '' }
      : { ...section, source: '' }
  }
  readTo(lines.length)
  return { sections: [...sections, section], references: env.references }
}

/** A section with those under it, as far as they fit one page. `next` is the first that is left. */
export function pageAt({ sections, references }: Outline, first: number): { html: string; next: number } {
  const { title, level, source: opening } = sections[first] ?? { title: '', level: 1, source: '' }
  let [source, next] = [opening, first + 1]
  for (let under = sections[next]; title && under && under.level > level; under = sections[++next]) {
    if (source.length + under.source.length > PAGE_LENGTH) break
    source += under.source
  }
  return { html: markdown.render(source, references ? { references } : {}), next }
}
