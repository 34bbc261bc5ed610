import { capital } from '../../core/words'

const BREAK_OR_CONTROL = /[\p{Cc}\u2028\u2029]/u
const BREAK = /\r\n?|[\n\v\f\x85\u2028\u2029]/

/** The lines of a typed text, trimmed, without control characters. Blank lines are kept only between others. */
export function linesOf(text: string): string[] {
  if (!BREAK_OR_CONTROL.test(text)) return [text.trim()]
  const lines = text.split(BREAK).map((line) => line.replace(/\p{Cc}/gu, ' ').trim())
  return lines.join('\n').trim().split('\n')
}

export function oneLine(text: string): string {
  return BREAK_OR_CONTROL.test(text) ? linesOf(text).filter(Boolean).join(' ') : text.trim()
}

// Anything else could be syntax inside [[ ]], or be no page's title.
const LINKABLE = /^\p{L}[\p{L}\p{M}\p{N}]*(?:(?:[ '’-]|[.,] )[\p{L}\p{N}][\p{L}\p{M}\p{N}]*)*$/u

/** Wraps an escaping function so that the given names come out as `[[links]]`. */
export function linking(names: string[], escape: (text: string) => string): (text: string) => string {
  // A sentence may begin with one, and neither MediaWiki nor Obsidian minds the case of a first letter.
  const spellings = new Set([...names, ...names.map(capital)])
  const linkable = [...spellings].filter((name) => LINKABLE.test(name)).sort((a, b) => b.length - a.length)
  if (linkable.length === 0) return escape
  const anyName = new RegExp(`(${linkable.join('|').replaceAll('.', '\\.')})(?![\\p{L}\\p{M}\\p{N}])`, 'gu')
  return (text) => {
    let written = ''
    let from = 0
    for (let found = anyName.exec(text); found; found = anyName.exec(text)) {
      // Not inside a word or an address.
      if (/[^\s"'“‘(—]/.test(text.charAt(found.index - 1))) continue
      written += `${escape(text.slice(from, found.index))}[[${found[0]}]]`
      from = anyName.lastIndex
      // Markdown would read a parenthesis straight after a link as its target.
      if (text[from] === '(') written += ' '
    }
    return written + escape(text.slice(from))
  }
}
