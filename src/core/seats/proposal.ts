// A proposal is a command that a player asks for. This file is the only one that changes its state:
//
//   waiting → changing → countered → accepted → done ⇄ undone
//
// The GM may skip a step, or decline at any. A new price goes back to the player, and a refusal back to the GM.
import * as z from 'zod'
import { checkFaces, readTyped } from '../dice/dice'
import * as field from '../fields'
import type { World } from '../game/game'
import type { ProposedCast } from '../game/seat'
import type { Entry } from '../journal/entry'
import { visibilityOf } from '../journal/reading'
import type { Played } from '../play'
import { refuse, Refusal, refusalOf } from '../refusal'
import { rollDamage } from '../rolls/commands'
import { freeTextIn, givenAwayBy, nameWarning } from '../secrecy/name-guard'
import type { Picks } from './form'
import { actionFor, proposalFrom, termsFor, termsIfAny, type SeenTerms } from './proposing'
import { openWorld, shownWorld } from './seated'

const command = z.looseObject({ type: z.string() })

export const proposal = z.object({
  /** New whenever the terms change, so that nobody agrees to what they did not see. */
  id: z.string(),
  character: z.string(),
  /** Stands for the link that made it. No other link to that character's seat is told of it. */
  holder: z.string(),
  state: z.enum(['waiting', 'changing', 'countered', 'accepted', 'declined', 'done', 'undone']),
  working: command,
  /** What the player typed for the GM. */
  said: z.array(z.string()),
  /** The price that the player was shown. */
  price: z.string(),
  /** Whether the player has said yes to this command at that price. */
  agreed: z.boolean(),
  /** The price before it changed, while the player is being asked again. */
  formerPrice: z.string().default(''),
  /** The price that the GM said yes to. It counts what the player does not know. */
  truePrice: z.string().default(''),
  /** The GM's words on declining it. */
  reply: z.string().default(''),
  /** Why it came back to the GM. */
  trouble: z.string().default(''),
  /** What it became. Undo frees both numbers for reuse, so they are dropped once redo cannot bring it back. */
  became: z.object({ entry: z.number().nullable(), step: z.number() }).nullable().default(null),
})
export type Proposal = z.output<typeof proposal>
type State = Proposal['state']

const OPEN: State[] = ['waiting', 'changing', 'countered', 'accepted']

export const isOpen = ({ state }: Proposal): boolean => OPEN.includes(state)

const careful = z.boolean().default(true)
const allow = z.record(z.string(), z.unknown()).default({})

/** `allow` takes a refusal's remedy. Without `careful`, a hidden character's name goes through. */
export const verdict = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('accept'), allow, careful }),
  z.strictObject({ type: z.literal('change') }),
  z.strictObject({ type: z.literal('counter'), working: command, allow, careful }),
  z.strictObject({ type: z.literal('decline'), reply: field.line.default(''), allow, careful }),
])

/** What a move needs. `play` saves nothing. */
export interface Rules {
  world: World
  newId(): string
  play(command: ProposedCast, careful: boolean): Played
}

/** What to save. A `refusal` is thrown after the saving. */
export interface Moved {
  proposal: Proposal
  sent?: Sent
  refusal?: Refusal
}

export function propose({ world, newId }: Rules, character: string, holder: string, picks: Picks): Moved {
  const made = { id: newId(), character, holder, state: 'waiting', agreed: true }
  return { proposal: proposal.parse({ ...made, ...proposalFrom(openWorld(world), character, picks) }) }
}

export function answer(rules: Rules, held: Proposal | undefined, given: z.output<typeof verdict>): Moved {
  if (!held || !isOpen(held)) refuse('changed', 'The player has changed or withdrawn that proposal.')
  const { world } = rules
  const { character } = held
  if (given.type === 'change') return { proposal: { ...held, state: 'changing', trouble: '' } }
  if (given.type === 'decline') {
    if (given.careful) guardNames(world, [given.reply])
    return { proposal: { ...held, state: 'declined', reply: given.reply } }
  }

  const offered = given.type === 'counter' ? { ...given.working, sorcerer: character } : held.working
  const working: ProposedCast = { ...offered, ...given.allow }
  // The GM is asked now whatever the rules would ask, since only the player is there for the roll.
  rules.play(working, given.careful)
  const terms = termsFor(world, character, working)
  const approved = { ...held, working, trouble: '', truePrice: termsFor(world, character, working, 'gm').price }
  if (given.type === 'accept') return advance(rules, approved)

  // The player reads an offer even if the table will never learn of the cast.
  const typedIn = (one: ProposedCast): string[] => {
    const action = actionFor(world, character, one)
    return action ? freeTextIn(action.command.schema, one) : []
  }
  const [shown, known] = [Object.values(terms).flat().join('\n'), typedIn(held.working)]
  const added = typedIn(working).filter((text) => shown.includes(text) && !known.includes(text))
  if (given.careful) guardNames(world, added)
  const offer = { id: rules.newId(), price: terms.price, formerPrice: '', agreed: false }
  return { proposal: { ...approved, ...offer, state: 'countered' } }
}

export function agree(rules: Rules, held: Proposal | undefined): Moved {
  const moved = { ...expect(rules, held, 'countered'), agreed: true, formerPrice: '' }
  return orBackToGm(moved, () => advance(rules, moved))
}

/** A player's real dice. Cresset rolls what is left out. */
export interface Thrown {
  dice?: string
  damageDice?: string
}

export function roll(rules: Rules, held: Proposal | undefined, thrown: Thrown): Moved {
  const accepted = expect(rules, held, 'accepted')
  const asked = termsIfAny(openWorld(rules.world), accepted.character, accepted.working)?.dice
  if (thrown.damageDice !== undefined) checkDamage(thrown.damageDice, asked?.damage)
  const moved = orBackToGm(accepted, () => advance(rules, accepted, thrown))
  if (moved.cause?.code === 'dice' && thrown.dice !== undefined && !moved.cause.message.startsWith('"damageDice"'))
    checkAsAsked(thrown.dice, asked)
  return moved
}

/** The rules read these dice only for a hit, so their refusal would tell the player what hits. */
function checkDamage(typed: string, damage: string | undefined): void {
  const fits = (critical: boolean): boolean => !refusalOf(() => rollDamage(() => 1, damage ?? 0, critical, typed))
  if (!fits(false) && !fits(true))
    refuse('dice', `That is no roll of ${damage ?? 'its damage'}. Type each face, or their sum.`)
}

function expect({ world }: Rules, held: Proposal | undefined, state: State): Proposal {
  openWorld(world)
  return held?.state === state ? held : refuse('changed', 'That has changed. Look at it again.')
}

function guardNames({ campaign }: World, texts: string[]): void {
  const named = givenAwayBy(campaign, texts)
  if (named.length > 0) refuse('names-secret', named.map(nameWarning).join(' '))
}

/** What the GM must know if a secret makes the price other than the player's. Otherwise empty. */
export function secretPriceWords(truePrice: string | undefined, shown: string | undefined): string {
  return truePrice === shown ? '' : `It costs ${truePrice}, for a reason that the player does not know.`
}

/** Takes one that the GM has approved as far as it can go: to the player's word, to their roll, or into play. */
function advance(rules: Rules, approved: Proposal, thrown?: Thrown): Moved {
  const { world } = rules
  const { character, working } = approved
  const { price, dice } = termsFor(world, character, working)
  if (price !== approved.price) return { proposal: askAgain(approved, price, rules.newId()) }
  if (!approved.agreed) return { proposal: { ...approved, state: 'countered' } }
  const accepted: Proposal = { ...approved, state: 'accepted' }
  if (dice && !thrown) return { proposal: accepted }

  const truePrice = termsFor(world, character, working, 'gm').price
  if (truePrice !== price && truePrice !== approved.truePrice) refuse('changed', secretPriceWords(truePrice, price))
  const input = { ...working, ...thrown }
  // Saving the command closes the proposal, just as when the GM sends it.
  return { proposal: accepted, sent: { before: world, input, played: rules.play(input, false) } }
}

function askAgain(held: Proposal, price: string, id: string): Proposal {
  return { ...held, id, state: 'countered', agreed: false, price, formerPrice: held.price }
}

/** Why the rules refuse a player's move may be a secret, so the reason goes to the GM. */
function orBackToGm(held: Proposal, move: () => Moved): Moved & { cause?: Refusal } {
  try {
    return move()
  } catch (cause) {
    if (!(cause instanceof Refusal)) throw cause
    const refusal = new Refusal('returned', 'That cannot be played just now, so it has gone back to the GM.')
    return { proposal: { ...held, state: 'waiting', trouble: cause.message }, refusal, cause }
  }
}

/** For dice that the rules refused. Faces that fit what the player was asked to roll are not the player's mistake. */
export function checkAsAsked(typed: string, asked: SeenTerms['dice'] | undefined): void {
  if (!asked) return
  const { handful } = asked
  const fits =
    handful &&
    !refusalOf(() => {
      const given = readTyped(typed)
      checkFaces('numbers' in given ? given.numbers : [], handful.count, handful.sides)
    })
  if (!fits) refuse('dice', `That is no roll of ${asked.roll}. Type ${asked.hint}.`)
}

/** A command that has been played, and is about to be saved. */
export interface Sent {
  before: World
  input: ProposedCast
  played: Played
}

/** Whether a command did what was proposed, whoever sent it. `written` are the character's new or rerolled entries. */
function isPlayedBy(held: Proposal, { before, input, played }: Sent, written: Entry[]): boolean {
  const { character, state, working } = held
  const seen = written.filter((entry) => visibilityOf(played.after, entry) === 'public')
  const titleOf = (one: ProposedCast): string | undefined => termsIfAny(before, character, one)?.title
  const title = (input.sorcerer ?? input.character ?? character) === character ? titleOf(input) : undefined
  // A secret that the GM has not tied to the proposal must change nothing on the seat.
  if (title !== undefined && title === titleOf(working)) return state !== 'waiting' || seen.length > 0
  if (state === 'waiting' || !actionFor(before, character, working)?.changeable) return false
  return seen.some(({ kind, cause }) => kind === 'cast' && (cause === null || state === 'changing'))
}

/** A frozen or curtained seat stands still, so there a new price waits for the next move. */
function repriced(held: Proposal, world: World, newId: () => string): Proposal {
  if ((held.state !== 'countered' && held.state !== 'accepted') || shownWorld(world) !== world) return held
  const price = termsIfAny(world, held.character, held.working)?.price ?? held.price
  return price === held.price ? held : askAgain(held, price, newId())
}

/** `step` is the command's undo step, if it has one. */
export function afterCommand(held: Proposal, sent: Sent, step: number | null, newId: () => string): Proposal {
  const { before, played } = sent
  if (step !== null && held.state === 'undone' && held.became) return { ...held, became: null }
  if (!isOpen(held)) return held
  const lastId = before.history.lastId()
  const isNew = ({ id, rerolled }: Entry): boolean =>
    id > lastId || rerolled?.length !== before.history.entry(id)?.rerolled?.length
  const written = played.entries.filter((entry) => entry.character === held.character && isNew(entry))
  if (step === null || !isPlayedBy(held, sent, written)) return repriced(held, played.after, newId)
  const entry = written.find(({ kind, rerolled }) => kind === 'cast' || rerolled) ?? written[0]
  return { ...held, state: 'done', became: { entry: entry?.id ?? null, step } }
}

/** After that step has been undone or redone. */
export function afterStep(held: Proposal, world: World, step: number, newId: () => string): Proposal {
  if (held.became?.step !== step) return repriced(held, world, newId)
  return { ...held, state: held.state === 'done' ? 'undone' : 'done' }
}
