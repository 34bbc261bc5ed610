// GMs download their notes, so nothing in them may run, fetch or restyle anything.
import DOMPurify from 'dompurify'

const TAGS =
  `a abbr article aside b blockquote br caption center cite code dd del details div dl dt em figcaption figure
  font h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark ol p pre q s section small span strike strong sub summary sup table
  tbody td tfoot th thead tr u ul`.split(/\s+/)

const ATTRIBUTES = 'alt class colspan data-comment data-state data-task href open rowspan src start'.split(' ')

/**
 * A tag that is not ours, such as `<their name>`, stays as text. Styles and handlers go before the sanitizer sees them,
 * since the page's security policy reports even the parsing of one.
 */
function readable(html: string): string {
  return html
    .replace(/<(script|style)\b(?:(?!<\1)[^])*?<\/\1>/gi, '')
    .replace(/<\/?([a-z][\w-]*)[^<>]*/gi, (tag, name: string) =>
      TAGS.includes(name.toLowerCase())
        ? tag.replace(/(?<=[\s"'/])(style|on\w+)(?=\s*=)/gi, 'x')
        : `&lt;${tag.slice(1)}`,
    )
}

/** It belongs to a document that loads nothing. Replace each `src` and `href` before it joins the page. */
export function sanitized(html: string): DocumentFragment {
  const clean = DOMPurify.sanitize(readable(html), {
    ALLOWED_TAGS: TAGS,
    ALLOWED_ATTR: ATTRIBUTES,
    ALLOW_DATA_ATTR: false,
    ALLOW_ARIA_ATTR: false,
    RETURN_DOM_FRAGMENT: true,
  })
  return clean ?? new DocumentFragment()
}
