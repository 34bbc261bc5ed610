import { capital } from '../../../core/words'
import { isShown } from './focus'

/** A refusal's sentences open with the fields at fault: `"motes" or "willpower" must be…`. */
const OPENING_FIELDS = /(?<=^|\. )(?:"[a-z][\w.]*"(?:, | or | and )?)+/g

function labelOf(path: string): string {
  const steps = path.split('.').filter((step) => !/^\d+$/.test(step))
  const labels = [...document.querySelectorAll('[data-field]')].filter(isShown)
  // The fullest path first, and a dialog's field before the desk's.
  for (const from of steps.keys()) {
    const found = labels.findLast((label) => label.matches(`[data-field~="${steps.slice(from).join('.')}"]`))
    if (found) return (found.ariaLabel ?? found.textContent).trim()
  }
  return capital((steps.at(-1) ?? path).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`))
}

/** Puts the label that the GM sees in place of each field's name in the schema. */
export function withLabels(message: string): string {
  return message.replace(OPENING_FIELDS, (fields) =>
    fields.replace(/"([\w.]+)"/g, (_, path: string) => `“${labelOf(path)}”`),
  )
}
