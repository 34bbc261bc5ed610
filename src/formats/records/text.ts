// Records from pasted text or Markdown: a title, lines of labeled values, and prose.
import type { Line } from '../grid'
import { fromMarkdown } from '../plain-words'
import { isRule } from '../tables/markdown'
import { MAX_VALUE, TEXT, withinLimit, type Field, type SourceRecord, type Vocabulary } from './record'

interface ReadLine extends Line {
  afterBlank: boolean
  isHeading: boolean
  /** Wholly in italics, as a subtitle is. */
  isAside: boolean
}

const NUMBER = String.raw`[-−–+]?\d+(?:[,.]\d+)*(?:/\d+)?`
const DICE = String.raw`\d*d\d+[hl]?(?: ?[-−–+] ?\d+)?`
/** A number or dice, and what stat blocks put after one: "15 (leather)", "14 (+2)", or "14 +2 +2" with its save. */
const VALUE = String.raw`(?:${DICE}|${NUMBER})(?![\p{L}\d])(?: ?[([][^()[\]]*[)\]])?(?: [-−–+]\d+(?![\p{L}\d])){0,2}`
const VALUES = new RegExp(VALUE, 'giu')
/** Old-school blocks give health after their hit dice: "HD 1+1 (5hp)". */
const HIT_DICE = /\b((?:HD|Hit Dice):? [^,()]{1,12}) \((\d+) ?hp\)/i
const GAP = /^[\s,;|•·.]+/
const MAX_PARAGRAPH = 5_000
/** An attack whose sentence about the hit has not ended. */
const OPEN_ATTACK = /^(?!.*\bHit:.*(?<!\bft)\.$).*\b(?:to hit|Attack Roll: .\d+), (?:reach|range|$)/
const MAX_TITLE_DISTANCE = 12
const TITLE = /^[^\p{Ll}][^:]{0,59}(?<![.!?,])$/u
/** Short lines of a stat block: its size and kind, a distance or a row of numbers. */
const NO_TITLE = /^(?:tiny|small|medium|large|huge|gargantuan)\b.*,|\d\D+\d|\d (?:ft|feet|action)/i

function readLines(lines: Line[]): ReadLine[] {
  let afterBlank = true
  return lines.flatMap(({ number, text: typed }) => {
    const bare = typed.replace(/^[\s>]+/, '').trimEnd()
    const words = bare.replace(/^(?:#{1,6}|[-*+•]|\[![\w-]+\][+-]?) /, '').replace(/^=+(.*?)=+$/, '$1')
    const text =
      isRule(bare) || /^(?:[-_*]{3,}|\{\{.*|\}\})$/.test(bare) ? '' : fromMarkdown(words).replace(/^\| ?| ?\|$/g, '')
    const line = { number, text, afterBlank, isHeading: /^(?:#|==)/.test(bare), isAside: /^([*_])[^*_]+\1$/.test(bare) }
    afterBlank = !text
    return text ? line : []
  })
}

/** Joins a line of labels to the values under it, and a sentence that a page wrapped over lines. */
function rejoined(lines: ReadLine[], vocabulary: Vocabulary): ReadLine[] {
  const joined: ReadLine[] = []
  for (const line of lines) {
    const above = joined.at(-1)
    const { text } = line
    const end = above?.text.slice(-MAX_VALUE) ?? ''
    const values = /^[-−–+\d]/.test(text) && text.length < MAX_VALUE ? (text.match(VALUES) ?? []) : []
    const labels = values.length === 1 ? [end] : end.split(end.includes('|') ? / ?\| ?/ : ' ')
    const wraps =
      OPEN_ATTACK.test(end) || (/^[\p{Ll}(]/u.test(text) && /.{30}[^.!?]$/.test(end) && !/^[\p{L} ]+:/u.test(text))
    if (above && labels.length === values.length && labels.every((label) => vocabulary.find(label)))
      above.text =
        values.length === 1 ? `${end} ${text}` : labels.map((label, at) => `${label} ${values[at]}`).join(', ')
    else if (above && !line.afterBlank && wraps && above.text.length < MAX_PARAGRAPH) above.text += ` ${text}`
    else joined.push({ ...line })
  }
  return joined
}

/** Makes a reader of the fields in a line. It gives none for a line that does not start with one. */
function fieldReader(vocabulary: Vocabulary): (line: string) => Field[] {
  const { figures, marks, phrase } = vocabulary.terms
  const figure = vocabulary.pattern((role) => figures.includes(role))
  const worded = vocabulary.pattern((role) => !figures.includes(role) && role !== 'notes')
  const mark = vocabulary.pattern((role) => marks.includes(role) && !figures.includes(role))
  const next = String.raw`(?=[\s,;|]+(?:${vocabulary.pattern(() => true)}:|${figure} ${NUMBER})|$)`
  const forms = [
    String.raw`(?<label>${figure})\.? ?[:=|]? ?(?<text>${VALUE})`,
    String.raw`(?<text>${NUMBER}) ?(?<label>${figure})(?= ?(?:[,;.|(]|\d|$))`,
    String.raw`(?<label>${worded})(?: ?[:|] ?| (?=[-−+]?\d))(?<text>.+?)${next}`,
    String.raw`(?<label>${mark}) (?<text>.{1,50}?)${next}`,
  ].map((form) => new RegExp(`^${form}`, 'iu'))
  const unknown = new RegExp(
    String.raw`^(?<label>\p{Lu}\p{L}*(?: \p{L}+)?):? (?<text>[-−–+]?\d{1,3})(?=$|[,;]? \p{Lu}|[,;]? \|)`,
    'u',
  )
  const named = new RegExp(
    String.raw`^(?<name>\p{Lu}[^\d:.]{0,60}?)[ :,.(–—-]+(?=${figure}:? ?${NUMBER}|${NUMBER} ?${figure})`,
    'iu',
  )

  function fieldsIn(line: string): Field[] {
    const fields: Field[] = []
    for (let rest = line; rest; rest = rest.replace(GAP, '')) {
      const found = [...forms, unknown].reduce<RegExpExecArray | null>((first, form) => first ?? form.exec(rest), null)
      if (!found && fields.length === 0) return []
      // What is not a value runs to the next comma that is followed by a word. With dice, it is an attack.
      const [whole] = found ?? /^(?:\([^()]*\)|[^,;]|,(?= ?(?:\d*d\d|[-+])))+/.exec(rest) ?? [rest]
      const { label = /\bd\d|\dd\d/.test(whole) ? 'Attack' : TEXT, text = whole } = found?.groups ?? {}
      fields.push({ label, text })
      rest = rest.slice(whole.length)
    }
    return fields
  }

  return (typed) => {
    if (typed.length > MAX_VALUE) return []
    const line = typed.replace(HIT_DICE, 'HP $2, $1')
    const fields = phrase?.(line) ?? fieldsIn(line)
    const labels = fields.flatMap(({ label }) => (label !== TEXT && vocabulary.find(label) ? label : []))
    // A sentence may wrap so that a line is "10 hit points, if it is fed."
    if (labels.length === 1 && /^\p{Ll}/u.test(labels.join()) && (fields.length > 1 || line.endsWith('.'))) return []
    if (labels.length > 0) return fields
    // "Ghoul: HP 8, AC 12" has a name, and "It regains 10 hit points" has none.
    const { 0: lead = '', groups: { name = '' } = {} } = named.exec(line) ?? {}
    const after = lead ? fieldsIn(line.slice(lead.length)).filter(({ text }) => text !== ')') : []
    if (after.filter(({ label }) => label !== TEXT).length > 1 && after.some(({ label }) => vocabulary.isMark(label)))
      return [{ label: 'Name', text: name }, ...after]
    return fields.some(({ label }) => label === TEXT || label === 'Attack') ? [] : fields
  }
}

type FieldLine = ReadLine & { fields: Field[] }

/** Where the record starts whose mark is on line `at`: its title, looked for no further back than `earliest`. */
function startOf(lines: FieldLine[], at: number, earliest: number, vocabulary: Vocabulary): number {
  const isTitle = (line: FieldLine | undefined): boolean =>
    line !== undefined &&
    !vocabulary.find(line.text) &&
    (line.isHeading ||
      (!line.isAside && line.fields.length === 0 && TITLE.test(line.text) && !NO_TITLE.test(line.text)))
  for (let back = at; back >= Math.max(earliest, at - MAX_TITLE_DISTANCE); back--) {
    const [above, line] = [back > earliest ? lines[back - 1] : undefined, lines[back]]
    if (line?.fields.some(({ label }) => vocabulary.find(label)?.role === 'name')) return back
    if (!line || !isTitle(line)) continue
    // Of two short lines that open a paragraph, the second is a subtitle.
    return !line.isHeading && !line.afterBlank && above?.afterBlank && isTitle(above) ? back - 1 : back
  }
  return earliest === 0 ? 0 : at
}

/** Empty if no line has one of the vocabulary's marks. */
export function textRecords(source: Line[], vocabulary: Vocabulary): SourceRecord[] {
  const fieldsIn = fieldReader(vocabulary)
  const lines = rejoined(readLines(source), vocabulary).map((line) => ({
    ...line,
    fields: line.isHeading ? [] : fieldsIn(line.text),
  }))
  const [marked = []] = vocabulary.terms.marks
    .map((role) =>
      lines.flatMap(({ fields }, at) => (fields.some(({ label }) => vocabulary.find(label)?.role === role) ? at : [])),
    )
    .sort((a, b) => b.length - a.length)
  const starts = withinLimit(marked).map((at, nth) => startOf(lines, at, (marked[nth - 1] ?? -1) + 1, vocabulary))
  return starts.map((start, nth) => {
    const own = lines.slice(start, starts[nth + 1])
    // What comes before the only record is about it. Before several, it is about the page.
    const all = starts.length === 1 ? [...own, ...lines.slice(0, start)] : own
    const fields = all.flatMap(({ text, fields }, at) =>
      fields.length > 0 ? fields : { label: at === 0 ? 'Name' : TEXT, text },
    )
    return { line: own[0]?.number ?? 1, fields }
  })
}
