import { capital } from '../../../core/words'
import { isShown } from './focus'

/** A refusal's sentences open with the fields at fault: `"motes" or "willpower" must be…`. */
const OPENING_FIELDS = /(?<=^|\. )(?:"[a-z][\w.]*"(?:, | or | and )?)+/g
/** Its advice may name more. The GM's own “words”, an id that it `names "so"` and a JSON example are no fields. */
const FIELD = /“[^”]*”|\{.*\}|names "[^"]*"|(?<=\s|^)"([a-z][\w.]*)"/g

function labelOf(path: string): string {
  const steps = path.split('.').filter((step) => !/^\d+$/.test(step))
  const labels = [...document.querySelectorAll('[data-field]')].filter(isShown)
  // The fullest path first, and a dialog's field before the desk's.
  for (const from of steps.keys()) {
    const found = labels.findLast((label) => label.matches(`[data-field~="${steps.slice(from).join('.')}"]`))
    if (found) return (found.ariaLabel ?? found.textContent).trim()
  }
  return (steps.at(-1) ?? path).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
}

/** Puts the label that the GM sees in place of each field's name in the schema. */
export function withLabels(message: string): string {
  const labeled = (text: string, cased: (label: string) => string): string =>
    text.replace(FIELD, (whole, path?: string) => (path ? `“${cased(labelOf(path))}”` : whole))
  return labeled(
    message.replace(OPENING_FIELDS, (fields) => labeled(fields, capital)),
    String,
  )
}
