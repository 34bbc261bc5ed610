// seat proposes → GM accepts, changes or declines → seat rolls → one ordinary command
import { randomUUID } from 'node:crypto'
import * as z from 'zod'
import { checkFaces, readTyped } from '../../core/dice/dice'
import * as field from '../../core/fields'
import type { World } from '../../core/game/game'
import type { ProposedCast } from '../../core/game/seat'
import { refuse, Refusal, refusalOf } from '../../core/refusal'
import type { Picks } from '../../core/seats/form'
import { proposalFrom, termsFor, type SeenTerms } from '../../core/seats/proposing'
import { canSit, shownWorld } from '../../core/seats/seated'
import type { Done, GmProposal, SeatProposal } from '../contract'
import type { SeatsHost } from './seats-host'

interface Held extends Omit<GmProposal, 'terms'> {
  reply: string
}

const allowed = { allow: z.record(z.string(), z.unknown()).default({}), careful: z.boolean().default(true) }
export const verdict = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('accept'), ...allowed }),
  z.strictObject({ type: z.literal('change') }),
  z.strictObject({ type: z.literal('counter'), working: z.looseObject({ type: z.string() }), ...allowed }),
  z.strictObject({ type: z.literal('decline'), reply: field.line.default('') }),
])

const OVER: Held['state'][] = ['declined', 'done']

/** Null where the sheet no longer has what was proposed. */
function termsIfAny(world: World, { character, working }: Held): SeenTerms | null {
  try {
    return termsFor(world, character, working)
  } catch (fault) {
    if (fault instanceof Refusal) return null
    throw fault
  }
}

/** Faces that fit what the player was asked to roll are not the player's mistake. */
function isAsAsked(typed: string, { handful }: NonNullable<SeenTerms['dice']>): boolean {
  if (!handful) return false
  return !refusalOf(() => {
    const given = readTyped(typed)
    checkFaces('numbers' in given ? given.numbers : [], handful.count, handful.sides)
  })
}

export function openWorld(world: World): World {
  return shownWorld(world) ?? refuse('curtain', 'The curtain is down. Wait for the GM to lift it.')
}

/** At most one for each seat, held in memory. Each change of terms has a new id, so nobody agrees to what they did not see. */
export class Proposals {
  /** By character, oldest first. */
  readonly #held = new Map<string, Held>()

  constructor(private readonly host: SeatsHost) {}

  forGm(world: World): GmProposal[] {
    return [...this.#held.values()]
      .filter(({ state, character }) => !OVER.includes(state) && canSit(world.campaign, character))
      .map((held) => ({ ...held, terms: termsIfAny(world, held) }))
  }

  forSeat(now: World, character: string): SeatProposal | null {
    const [held, world] = [this.#held.get(character), shownWorld(now)]
    if (!held || !world) return null
    const { id, state, reply } = held
    return { id, state, reply, terms: OVER.includes(state) ? null : termsIfAny(world, held) }
  }

  propose(character: string, picks: Picks): void {
    const { working, said } = this.#read((world) => proposalFrom(openWorld(world), character, picks))
    this.drop(character)
    this.#held.set(character, { id: randomUUID(), character, working, said, state: 'waiting', reply: '', trouble: '' })
  }

  drop(character: string): void {
    this.#held.delete(character)
  }

  answer(id: string, given: z.output<typeof verdict>): Done | null {
    const held =
      this.#held.values().find((one) => one.id === id && !OVER.includes(one.state)) ??
      refuse('changed', 'The player has changed or withdrawn that proposal.')
    if (given.type === 'change') return this.#move(held, { state: 'changing' })
    if (given.type === 'decline') return this.#move(held, { state: 'declined', reply: given.reply })

    const offered = given.type === 'counter' ? given.working : held.working
    const working: ProposedCast = { ...offered, ...given.allow, sorcerer: held.character }
    const { dice } = this.#read((world) => termsFor(world, held.character, working))
    // The GM is asked now whatever the rules would ask, since only the player is there for the roll.
    this.host.read((campaign) => campaign.preview(working, given.careful))
    if (given.type === 'counter') return this.#move(held, { working, state: 'countered', id: randomUUID() })
    if (dice) return this.#move(held, { working, state: 'accepted' })
    const done = this.host.act(working, held.id, false)
    this.#move(held, { state: 'done' })
    return done
  }

  agree(character: string, id: string): void {
    const held = this.#own(character, id, 'countered')
    if (this.#read((world) => termsFor(openWorld(world), character, held.working)).dice) held.state = 'accepted'
    else this.#cast(held, {})
  }

  /** Without `dice`, Cresset rolls. */
  roll(character: string, id: string, dice: string | null): void {
    this.#read(openWorld)
    this.#cast(this.#own(character, id, 'accepted'), dice === null ? {} : { dice })
  }

  /** The GM may make the cast at the desk instead. One that the player cannot see must change nothing on their seat. */
  noteCast({ told }: Done): void {
    for (const { kind, character, visibility, cause } of told) {
      const held = kind === 'cast' && visibility === 'public' && character && this.#held.get(character)
      if (held && (held.state === 'changing' || (cause === null && held.state === 'accepted'))) held.state = 'done'
    }
  }

  #own(character: string, id: string, state: Held['state']): Held {
    const held = this.#held.get(character)
    return held?.id === id && held.state === state ? held : refuse('changed', 'That has changed. Look at it again.')
  }

  /** Why the rules refuse it may be a secret, so that goes to the GM. */
  #cast(held: Held, dice: { dice?: string }): void {
    try {
      this.host.act({ ...held.working, ...dice }, held.id, false)
      held.state = 'done'
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault
      const asked = fault.code === 'dice' && this.#read((world) => termsIfAny(openWorld(world), held))?.dice
      if (asked && dice.dice !== undefined && !isAsAsked(dice.dice, asked))
        refuse('dice', `That is no roll of ${asked.roll}. Type ${asked.hint}.`)
      Object.assign(held, { state: 'waiting', trouble: fault.message })
      refuse('returned', 'That cannot be cast just now, so it has gone back to the GM.')
    }
  }

  #move(held: Held, change: Partial<Held>): null {
    Object.assign(held, { trouble: '' }, change)
    return null
  }

  #read<Result>(reader: (world: World) => Result): Result {
    return this.host.read((campaign) => campaign.read(reader))
  }
}
