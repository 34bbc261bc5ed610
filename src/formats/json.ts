import { parse, type ParseError } from 'jsonc-parser'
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
  const line = text.slice(0, errors[0].offset).split(/\r\n?|\n/).length
  return refuse('broken-json', `This JSON is broken at line ${line}. ${fix}`)
}
