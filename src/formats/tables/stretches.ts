import { diceIn } from './dice'
import type { Line } from './draft'
import { isListRow } from './list-lines'
import { separatorOf } from './sheet'

function paragraphsOf(lines: Line[]): Line[][] {
  const paragraphs: Line[][] = []
  lines.forEach((line, at) => {
    if (at === 0 || (line.text.trim() && !lines[at - 1]?.text.trim())) paragraphs.push([])
    paragraphs.at(-1)?.push(line)
  })
  return paragraphs
}

/** A sheet's separator, "list", or nothing if the paragraph is too slight to tell. */
function formOf(paragraph: Line[]): string | undefined {
  const [first, ...rest] = paragraph.filter(({ text }) => text.trim())
  if (!first || rest.length < 2) return undefined
  const isList = diceIn(first.text)?.before === '' || rest.every(({ text }) => isListRow(text))
  return separatorOf(paragraph) ?? (isList ? 'list' : undefined)
}

/** Cuts plain text where one form of table gives way to another. A title or prose stays with what follows it. */
export function stretchesOf(lines: Line[]): Line[][] {
  const paragraphs = paragraphsOf(lines)
  const starts = [0]
  let last: { form: string; at: number } | undefined
  paragraphs.forEach((paragraph, at) => {
    const form = formOf(paragraph)
    if (!form) return
    if (last && form !== last.form) starts.push(last.at + 1)
    last = { form, at }
  })
  return starts.map((start, index) => paragraphs.slice(start, starts[index + 1]).flat())
}
