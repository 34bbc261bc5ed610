// Effects in plain words: "−1 die to casting until dawn; 1d4 damage". A table row ends with them as "(effect: …)".
import type { Campaign } from '../campaign/campaign'
import { checkAmount } from '../dice/amount'
import { line } from '../fields'
import { refuse } from '../refusal'
import { checkTime } from '../time/read-time'
import { span, type Modifier, type Span } from '../timers/timer'
import { LIMITS } from '../words'

/** A duration whose number of rounds may be dice, rolled when the effect begins. */
export type Lasts = Span | { kind: 'rolled'; rounds: string }

export type Effect =
  | { kind: 'wound' | 'heal' | 'lose' | 'gain'; amount: string }
  | { kind: 'lasting'; title?: string; modifier?: Modifier; harm?: string; lasts: Lasts }

const AMOUNT = String.raw`((?:[\d(]|d[\d%])\S*|an?|one)`
const HARM = String.raw`${AMOUNT} (?:wounds?|damage|harm)`
const AT_ONCE = [
  ['wound', new RegExp(`^(?:takes? )?${HARM}$`, 'i')],
  ['heal', new RegExp(`^heals? ${AMOUNT}(?: health| wounds?)?$`, 'i')],
  ['lose', new RegExp(`^loses? ${AMOUNT} points?$`, 'i')],
  ['gain', new RegExp(`^(?:re)?gains? ${AMOUNT} points?$`, 'i')],
] as const
const ONGOING = new RegExp(`^(?:takes? )?${HARM} (?:a|each|every|per) (?:round|turn)$`, 'i')
const MODIFIER = /^([-+]) ?(\d{1,3})(?: ?(d|die|dice))?(?: (?:to|on) ([\p{L} -]+))?$/iu
const CONDITION = /^\p{L}[\p{L}\p{M} '’-]*$/u
const FORMS =
  '“−1 die until dawn”, “+2 to casting for 3 rounds”, “stunned for 1d3 rounds”, “1d6 damage” or “lose 1 point”'

function amountOf(typed: string, field: string): string {
  const amount = /^(an?|one)$/i.test(typed) ? '1' : typed
  checkAmount(amount, field)
  return amount
}

function lastsOf(campaign: Campaign, word: string, rest: string, field: string): Lasts {
  const said = `${word} ${rest}`.toLowerCase()
  if (/^(for the( rest of the)? scene|until the (scene ends|end of the scene))$/.test(said)) return { kind: 'scene' }
  if (/^until (broken|removed|cured|lifted)$/.test(said)) return { kind: 'broken' }
  if (said === 'for the night') return { kind: 'night' }
  const [, rounds] = new RegExp(`^for ${AMOUNT} rounds?$`).exec(said) ?? []
  if (rounds) return { kind: 'rolled', rounds: amountOf(rounds, field) }
  checkTime(campaign, rest, field)
  return span.parse({ kind: 'until', time: rest })
}

/** Parses a duration alone: "3 rounds", "the scene", "1 hour", "until dawn". */
export function readLasts(campaign: Campaign, typed: string, field: string): Lasts {
  const [, word = 'for', rest = ''] = /^(?:(for|until) )?(.*)$/is.exec(typed) ?? []
  return lastsOf(campaign, word, rest.replace(/^(?=scene$|night$)/i, 'the '), field)
}

function readEffect(campaign: Campaign, typed: string, field: string): Effect {
  const clause = typed.replace(/[−–—]/g, '-').replace(/(?<=\d) ?([-+]) ?(?=\d)/g, '$1')
  for (const [kind, pattern] of AT_ONCE) {
    const [, amount] = pattern.exec(clause) ?? []
    if (amount) return { kind, amount: amountOf(amount, field) }
  }
  const [, what = clause, word, rest = ''] = /^(.+?) (for|until) (.+)$/i.exec(clause) ?? []
  const lasts: Lasts = word ? lastsOf(campaign, word, rest, field) : { kind: 'broken' }
  const lasting = { kind: 'lasting', lasts } as const
  const [, harm] = ONGOING.exec(what) ?? []
  if (harm) return { ...lasting, harm: amountOf(harm, field) }
  const [, sign, size, dice, to = ''] = MODIFIER.exec(what) ?? []
  const subject = to.toLowerCase().replace(/^(all )?(rolls)?$|^all /, '')
  if (size) return { ...lasting, modifier: { amount: Number(sign + size) + 0, dice: Boolean(dice), to: subject } }
  if (word && CONDITION.test(what)) return { ...lasting, title: what }
  return refuse('invalid', `"${field}" has “${typed}”, which is no effect that Cresset reads. Write such as ${FORMS}.`)
}

/** Parses effects separated by semicolons or commas. Refuses the whole text if any part cannot be read. */
export function readEffects(campaign: Campaign, text: string, field: string): Effect[] {
  if (text.length > LIMITS.name) refuse('limit', `"${field}" must keep its effects to ${LIMITS.name} characters.`)
  const clauses = text
    .replace(/\s+/g, ' ')
    .replace(/\. ?$/, '')
    .split(/[;,]/)
    .map((clause) => clause.trim())
  return clauses.map((clause) => readEffect(campaign, clause, field))
}

/** A spell's field for what it does to its targets. */
export const effectWords = line.optional().describe('In plain words, such as "-2 to casting; blinded for 3 rounds"')

/** Like `readEffects`, but empty text means no effects. */
export function effectsIn(campaign: Campaign, words = '', field = 'effects'): Effect[] {
  return words ? readEffects(campaign, words, field) : []
}

const WRITTEN = /[([]\s*effects?\s*:((?:[^()[\]]|\([^()]*\))*)[)\]]?/gi

/** Splits a table row into its story text and its "(effect: …)" text, which may be empty. */
export function splitEffects(row: string): { story: string; effects: string } {
  const effects = [...row.matchAll(WRITTEN)].flatMap(([, words]) => words?.trim() || [])
  return { story: row.replace(WRITTEN, '').trim(), effects: effects.join('; ') }
}
