// Effects in plain words: "−1 die to casting until dawn; 1d4 damage". A table row ends with them as "(effect: …)".
import type { Campaign } from '../campaign/campaign'
import { checkAmount } from '../dice/amount'
import { line } from '../fields'
import type { World } from '../game/game'
import { refuse } from '../refusal'
import { checkTime } from '../time/read-time'
import { modifier, span, type Modifier, type Span } from '../timers/timer'
import { LIMITS } from '../words'
import { checkSum } from './modifiers'
import { sumNamed } from './sums'

/** A duration whose number of rounds may be dice, rolled when the effect begins. */
export type Lasts = Span | { kind: 'rolled'; rounds: string }

/** It ends with the next turn of the one who bears it (`their`), or of the one whose turn it is now (`your`). */
export interface NextTurn {
  kind: 'turn'
  whose: 'their' | 'your'
  edge: 'start' | 'end'
}

/** A condition, modifiers or ongoing harm. Without `lasts` it has no end of its own. */
export interface Lasting {
  kind: 'lasting'
  title?: string
  modifiers: Modifier[]
  harms: string[]
  lasts?: Lasts | NextTurn | undefined
}

export type Effect =
  /** `type` is the kind of damage, which is only told. */
  | { kind: 'wound' | 'heal' | 'temporary' | 'lose' | 'gain'; amount: string; type?: string | undefined }
  /** Heals this share of the most health that each has. */
  | { kind: 'restore'; share: number }
  | Lasting

const AMOUNT = String.raw`((?:[\d(]|d[\d%])\S*|an?|one)`
// Listed, since any word at all would misread "2 less damage" and "1 strength damage".
const TYPES =
  'acid|aggravated|bashing|bludgeoning|cold|electric|electricity|fire|force|frost|holy|lethal|lightning|magic|magical|' +
  'necrotic|physical|piercing|poison|psychic|radiant|slashing|sonic|thunder'
const HARM = String.raw`${AMOUNT} (?:(${TYPES}) )?(?:wounds?|damage|harm)`
const AT_ONCE = [
  ['wound', new RegExp(`^(?:takes? )?${HARM}$`, 'i')],
  ['heal', new RegExp(`^heals? ${AMOUNT}(?: health| wounds?)?$`, 'i')],
  ['temporary', new RegExp(`^(?:gains? |\\+)?${AMOUNT} temp(?:orary)? (?:health|hp|hit points?)$`, 'i')],
  ['lose', new RegExp(`^loses? ${AMOUNT} points?$`, 'i')],
  ['gain', new RegExp(`^(?:re)?gains? ${AMOUNT} points?$`, 'i')],
] as const
const RESTORE = /^heals? (?:(half)|all|fully)(?: (?:of )?(?:their )?health)?$/i
const ONGOING = new RegExp(`^(?:takes? )?${HARM} (?:a|each|every|per) (?:round|turn)$`, 'i')
const MODIFIER = /^([-+]) ?(?:(\d{1,3})(?: ?(d|die|dice))?|(\d{0,2})d(\d{1,3}))(?: (?:to|on) ([\p{L} -]+))?$/iu
const CONDITION = /^\p{L}[\p{L}\p{M} '’-]*$/u
/** Words that show a phrase to be a length, an amount or a piece of a sentence, and no condition's name. */
const NO_NAME =
  /^(and|or|but|then|if|unless|when|while|takes?|loses?|gains?)\b|\b(for|until|ends|damage|heals?|health|points?|dice|die|rounds?|turns?|minutes?|hours?|days?)\b/i
const LONGEST_BARE = 3
const WITH_LENGTH = /^(.+?) (for|until) (.+)$/i
const WITH_BARE_LENGTH = new RegExp(`^(.+) (${AMOUNT} (?:round|turn|minute|hour|day)s?)$`, 'i')
const NEXT_TURN = /^(.*?) ?\b(?:until|till) (?:the )?(end|start|beginning) of (their|its|his|her|your) next turn$/i
const FORMS =
  '“prone”, “stunned for 1d3 rounds”, “−1 die until dawn”, “+2 to casting for 3 rounds”, “1d6 damage” or “lose 1 point”'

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
  const [, rounds] = new RegExp(`^for ${AMOUNT} (?:round|turn)s?$`).exec(said) ?? []
  if (rounds) return { kind: 'rolled', rounds: amountOf(rounds, field) }
  checkTime(campaign, rest, field)
  return span.parse({ kind: 'until', time: rest })
}

/** Parses a duration alone: "3 rounds", "the scene", "1 hour", "until dawn". */
export function readLasts(campaign: Campaign, typed: string, field: string): Lasts {
  const [, word = 'for', rest = ''] = /^(?:(for|until) )?(.*)$/is.exec(typed) ?? []
  return lastsOf(campaign, word, rest.replace(/^(?=scene$|night$)/i, 'the '), field)
}

/** Splits "stunned for 2 rounds" into what it is and how long it lasts. */
function splitLength(campaign: Campaign, clause: string, field: string): [string, Lasting['lasts']] {
  const [, before = '', edge, whose] = NEXT_TURN.exec(clause) ?? []
  if (edge && whose)
    return [
      before,
      { kind: 'turn', whose: /your/i.test(whose) ? 'your' : 'their', edge: /end/i.test(edge) ? 'end' : 'start' },
    ]
  const [, what, word = '', rest = ''] = WITH_LENGTH.exec(clause) ?? []
  if (what) return [what, lastsOf(campaign, word, rest, field)]
  const [, bare, length = ''] = (!ONGOING.test(clause) && WITH_BARE_LENGTH.exec(clause)) || []
  return bare ? [bare, lastsOf(campaign, 'for', length, field)] : [clause, undefined]
}

function modifierIn(what: string): Modifier | undefined {
  const [, sign, size, dice, count, sides, to = ''] = MODIFIER.exec(what) ?? []
  const subject = to.replace(/^all /i, '')
  return modifier.safeParse({
    amount: Number(`${sign}${size ?? (count || 1)}`) + 0,
    dice: Boolean(dice),
    ...(sides && { sides: Number(sides) }),
    to: sumNamed(subject) === '' ? '' : subject,
  }).data
}

function readEffect(campaign: Campaign, typed: string, field: string): Effect {
  const clause = typed.replace(/[−–—]/g, '-').replace(/(?<=\d) ?([-+]) ?(?=\d)/g, '$1')
  for (const [kind, pattern] of AT_ONCE) {
    const [, amount, type] = pattern.exec(clause) ?? []
    if (amount) return { kind, amount: amountOf(amount, field), type: type?.toLowerCase() }
  }
  const restores = RESTORE.exec(clause)
  if (restores) return { kind: 'restore', share: restores[1] ? 1 / 2 : 1 }
  const [what, lasts] = splitLength(campaign, clause, field)
  const lasting: Lasting = { kind: 'lasting', modifiers: [], harms: [], lasts }
  if (!what && lasts) return lasting
  const [, harm] = ONGOING.exec(what) ?? []
  if (harm) return { ...lasting, harms: [amountOf(harm, field)] }
  const changes = modifierIn(what)
  if (changes) return { ...lasting, modifiers: [changes] }
  if (CONDITION.test(what) && (lasts || (what.split(' ').length <= LONGEST_BARE && !NO_NAME.test(what))))
    return { ...lasting, title: what }
  return refuse('invalid', `"${field}" has “${typed}”, which is no effect that Cresset reads. Write such as ${FORMS}.`)
}

/** Adds what follows a comma to the effect before it, if it only says what that does or how long it lasts. */
function joined(before: Effect | undefined, next: Effect): boolean {
  if (before?.kind !== 'lasting' || next.kind !== 'lasting' || next.title) return false
  const isLength = next.modifiers.length + next.harms.length === 0
  if (isLength ? before.lasts : next.lasts || !before.title) return false
  before.lasts ??= next.lasts
  before.modifiers.push(...next.modifiers)
  before.harms.push(...next.harms)
  return true
}

/**
 * Parses effects separated by semicolons or commas, and refuses the whole text if any part cannot be read. It lets
 * through a modifier to an unknown sum, which an old spell or table may have.
 */
export function effectsIn(campaign: Campaign, text = '', field = 'effects'): Effect[] {
  if (text.length > LIMITS.name) refuse('limit', `"${field}" must keep its effects to ${LIMITS.name} characters.`)
  const sentences = text ? text.replace(/\s+/g, ' ').replace(/\. ?$/, '').split(';') : []
  return sentences.flatMap((sentence) => {
    const effects: Effect[] = []
    for (const clause of sentence.split(',')) {
      const effect = readEffect(campaign, clause.trim(), field)
      if (!joined(effects.at(-1), effect)) effects.push(effect)
    }
    return effects
  })
}

/**
 * For words that are being typed now: like `effectsIn`, but refuses a modifier that no sum would count. A file is read
 * within a bare campaign, since it is for any table and can name nobody's numbers.
 */
export function readEffects(within: World | Campaign, text: string | undefined, field = 'effects'): Effect[] {
  const [world, campaign] = 'campaign' in within ? [within, within.campaign] : [undefined, within]
  const effects = effectsIn(campaign, text, field)
  for (const effect of effects)
    if (effect.kind === 'lasting') for (const one of effect.modifiers) checkSum(one, field, world)
  return effects
}

/** A spell's field for what it does to its targets. */
export const effectWords = line.optional().describe('In plain words, such as "-2 to casting; blinded for 3 rounds"')

const WRITTEN = /[([]\s*effects?\s*:((?:[^()[\]]|\([^()]*\))*)[)\]]?/gi

/** Splits a table row into its story text and its "(effect: …)" text, which may be empty. */
export function splitEffects(row: string): { story: string; effects: string } {
  const effects = [...row.matchAll(WRITTEN)].flatMap(([, words]) => words?.trim() || [])
  return { story: row.replace(WRITTEN, '').trim(), effects: effects.join('; ') }
}
