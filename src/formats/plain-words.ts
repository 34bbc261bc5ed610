import { decodeHTMLStrict } from 'entities/decode'
import MarkdownIt from 'markdown-it'

// Every pattern here stops at its own opening mark, so unclosed marks cannot cause slow backtracking.

// Only tags that are HTML: "<name>" in a row is a blank for the GM to fill.
const BLOCK_TAG =
  /<\/?(?:p|br|hr|div|[uod]l|li|d[dt]|h[1-6]|t[rdh]|table|tbody|thead|blockquote|section)(?:[\s/][^<>]*)?>/gi
const INLINE_TAG =
  /<\/?(?:[abisu]|em|strong|span|small|big|su[bp]|code|tt|font|img|mark|del|ins|abbr|center|nowiki)(?:[\s/][^<>]*)?>/gi
const UNSEEN = /<!--(?:[^<-]|-(?!->)|<(?!!--))*-->|<(script|style|ref)\b[^<>]*(?:\/>|>[^<]*<\/\1>)/gi
const WIKI_LINK = /(!?)\[\[([^[\]]*)\]\]/g
const TEMPLATE = /\{\{([^{}]*)\}\}/g

const markdown = new MarkdownIt()

/** A row's text, from its several columns or its name and description. */
export function joinParts(parts: string[]): string {
  return parts.filter(Boolean).join(' — ')
}

export function tidy(text: string): string {
  if (!/[^ -~]|^ | $| {2}/.test(text)) return text
  return text
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize('NFKC'))
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize()
}

function withoutTags(text: string): string {
  return text.includes('<') ? text.replace(UNSEEN, '').replace(BLOCK_TAG, ' ').replace(INLINE_TAG, '') : text
}

function fromHtml(html: string): string {
  return tidy(decodeHTMLStrict(withoutTags(html)))
}

function linkLabel(_link: string, embed: string, inside: string): string {
  if (/^(?:File|Image|Category):/i.test(inside) || (embed && /\.\w{3,4}(?:\||$)/.test(inside))) return ''
  return inside.split('|').findLast(Boolean)?.replace(/^:/, '') ?? ''
}

/** A wiki's templates cannot be expanded here. Their unnamed arguments are most often what they show. */
function templateWords(_template: string, inside: string): string {
  const [name = '', ...values] = inside.split('|')
  if (name === '!') return '&#124;'
  if (/^[nm]dash$/i.test(name)) return `&${name.toLowerCase()};`
  return values.filter((value) => !value.includes('=')).join(' ') || name
}

/** Turns what is inside `<nowiki>` into character references, which no later step takes for markup. */
export function shieldNowiki(wikitext: string): string {
  return wikitext.replace(/<nowiki>((?:[^<]|<(?!\/?nowiki>))*)<\/nowiki>/gi, (_tag, inside: string) =>
    inside.replace(/[<>[\]{}|!']/g, (mark) => `&#${mark.charCodeAt(0)};`),
  )
}

export function fromWikitext(wikitext: string): string {
  if (!/[<&[{]|''/.test(wikitext)) return tidy(wikitext)
  const words = shieldNowiki(wikitext)
    .replace(WIKI_LINK, (link, bang: string, inside: string) => bang + linkLabel(link, '', inside))
    .replace(TEMPLATE, templateWords)
    .replace(TEMPLATE, templateWords)
    .replace(/\[((?:https?:)?\/\/[^\s[\]]*)(?: ([^[\]]*))?\]/g, (_link, url: string, label?: string) => label ?? url)
    .replace(/'{2,5}/g, (quotes) => (quotes.length === 4 ? "'" : ''))
  return fromHtml(words)
}

// Longer than any real row. Markdown parsing is worse than linear on some input.
const MAX_MARKDOWN = 5000

function flattenMarkdown(text: string): string {
  if (!/[*_`[<&\\~]|==/.test(text) || text.length > MAX_MARKDOWN) return tidy(text)
  const commonMark = withoutTags(text)
    .replace(WIKI_LINK, linkLabel)
    .replace(/==(?=\S)([^=]+)==/g, '$1')
    .replace(/(?<=\d)\*(?=[\p{L}\d(])|(?<=\p{L})\*(?=\d)/gu, '\\*')
  return fromHtml(markdown.renderInline(commonMark))
}

/**
 * Strips Markdown. Also used for lists, which are often pasted from notes. Foundry's importer puts a description after
 * `###`.
 */
export function fromMarkdown(text: string): string {
  return text.includes('###') ? joinParts(text.split(/ ?### ?/).map(flattenMarkdown)) : flattenMarkdown(text)
}

/** HTML with Foundry's `@UUID[…]{label}` links and `[[/r 1d6]]` rolls. */
export function fromFoundry(html: string): string {
  const label = (_link: string, target: string, shown?: string): string => shown ?? target
  return fromHtml(
    html
      .replace(/(?:@|&(?:amp;)?)[A-Z]\w{1,20}\[([^[\]]*)\](?:\{([^{}]*)\})?/g, label)
      .replace(/\[\[(?:\/[a-z]{1,12} )?([^[\]#]*)(?:#[^[\]]*)?\]\](?:\{([^{}]*)\})?/g, label),
  )
}
