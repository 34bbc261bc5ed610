// Finds the stored proposal that a call is about, and saves what the state machine makes of it.
import type * as z from 'zod'
import type { World } from '../../core/game/game'
import type { Picks } from '../../core/seats/form'
import {
  agree,
  answer,
  isOpen,
  propose,
  roll,
  type Proposal,
  type Thrown,
  type verdict,
} from '../../core/seats/proposal'
import { gmProposal, seatProposal, type GmProposal, type SeatProposal } from '../../core/seats/proposal-view'
import { canSit } from '../../core/seats/seated'
import type { Done } from '../contract'
import type { Seat } from './seat'
import type { SeatsHost } from './seats-host'

/** A proposal belongs to the link that made it. So it stays behind when that is revoked, or the file is copied. */
export class Proposals {
  constructor(private readonly host: SeatsHost) {}

  forGm(world: World, seats: readonly Seat[]): GmProposal[] {
    return this.#of(seats)
      .filter((held) => isOpen(held) && canSit(world.campaign, held.character))
      .map((held) => gmProposal(world, held))
  }

  forSeat(world: World, seat: Seat): SeatProposal | null {
    return seatProposal(world, this.#of([seat])[0])
  }

  propose({ character, holder }: Seat, picks: Picks): void {
    this.host.write((campaign) =>
      campaign.moveProposal((rules) => {
        // So that the new one goes to the back of the queue.
        campaign.file.inbox.remove(character)
        return propose(rules, character, holder, picks)
      }),
    )
  }

  withdraw(seat: Seat): void {
    this.host.write((campaign) =>
      campaign.changeInbox((inbox) => this.#of([seat]).forEach(({ character }) => inbox.remove(character))),
    )
  }

  agree(seat: Seat, id: string): void {
    this.host.write((campaign) => campaign.moveProposal((rules) => agree(rules, this.#find([seat], id))))
  }

  roll(seat: Seat, id: string, thrown: Thrown): void {
    this.host.write((campaign) => campaign.moveProposal((rules) => roll(rules, this.#find([seat], id), thrown)))
  }

  /** Returns what was done, if the verdict played it. */
  answer(seats: readonly Seat[], id: string, given: z.output<typeof verdict>): Done | null {
    const done = this.host.write((campaign) =>
      campaign.moveProposal((rules) => answer(rules, this.#find(seats, id), given)),
    )
    return done.told.length > 0 ? done : null
  }

  #find(seats: readonly Seat[], id: string): Proposal | undefined {
    return this.#of(seats).find((held) => held.id === id)
  }

  #of(seats: readonly Seat[]): Proposal[] {
    const all = this.host.read(({ file }) => file.inbox.proposals())
    return all.filter((held) => seats.some(({ holder }) => holder === held.holder))
  }
}
