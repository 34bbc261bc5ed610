import type { World } from '../../core/game/game'
import { Refusal, refuse } from '../../core/refusal'
import { seatView } from '../../core/seats/seat-view'
import { canSit, playedCharacterIn, seatable } from '../../core/seats/seated'
import type { GmSeats, SeatScreen } from '../contract'
import { newToken, type Links } from '../preferences/links'
import { pathOf } from '../web/server'
import { Proposals } from './proposals'
import { Seat, type Page } from './seat'
import type { SeatsHost } from './seats-host'

/** The GM's own screen is drawn first. A run of commands then reaches the seats as one change. */
const AFTER_GM_MS = 80
const PAGES_A_SEAT = 8

/** The seats of the open campaign: who may sit, who is there, and what each is sent. */
export class Seats {
  readonly proposals: Proposals
  /** Where the browser edition serves them beside its other screens, if it does. */
  localOrigin: string | null = null
  #given: Seat[] = []
  readonly #stale = new Set<Seat>()
  #sending = false

  constructor(
    readonly host: SeatsHost,
    private readonly links: Links,
  ) {
    this.proposals = new Proposals(host)
    links.on('change', (isAnotherCampaign) => this.#follow(isAnotherCampaign))
  }

  get given(): readonly Seat[] {
    this.links.refresh()
    return this.#given
  }

  /** The same link each time, until it is revoked. */
  give(character: string): Seat {
    this.#read(({ campaign }) => playedCharacterIn(campaign, character, 'character'))
    const given = this.given.find((one) => one.character === character)
    if (given) return given
    this.links.update(({ seats }) => ({ seats: [...seats, { character, token: newToken() }] }))
    return this.give(character)
  }

  giveAll(): Seat[] {
    return this.#read(({ campaign }) => seatable(campaign)).map(({ id }) => this.give(id))
  }

  revoke(character: string): void {
    this.links.update(({ seats }) => ({ seats: seats.filter((seat) => seat.character !== character) }))
  }

  /** Returns the function that disconnects the page. */
  seatPage(seat: Seat, page: Page): () => void {
    if (seat.pages.size >= PAGES_A_SEAT) this.#unseat(seat, [...seat.pages].slice(0, 1))
    seat.pages.add(page)
    if (seat.pages.size === 1) this.host.publish()
    return () => seat.pages.delete(page) && seat.pages.size === 0 && this.host.publish()
  }

  /** Refuses a seat that is revoked, or whose character is no longer a player's. */
  read<Result>(seat: Seat, reader: (world: World) => Result): Result {
    const isOpen = this.given.includes(seat) && this.#read(({ campaign }) => canSit(campaign, seat.character))
    return isOpen ? this.#read(reader) : refuse('no-seat', 'This seat is empty. Ask the GM for a new one.')
  }

  screenOf(seat: Seat): SeatScreen {
    const { character } = seat
    try {
      return this.read(seat, (world) => ({
        ...seatView(world, character),
        proposal: this.proposals.forSeat(world, seat),
      }))
    } catch (fault) {
      if (fault instanceof Refusal && fault.code === 'no-seat') return null
      throw fault
    }
  }

  whisper({ character }: Seat, text: string): void {
    this.host.write((campaign) => campaign.hear(character, text))
  }

  markRead(entry: number): void {
    this.host.write((campaign) => campaign.changeInbox((inbox) => inbox.markRead(entry)))
  }

  forGm(world: World, sharedUrls: string[] | null): GmSeats {
    const origins = [
      ...(sharedUrls ?? []).map((url) => new URL(url).origin),
      ...(this.localOrigin ? [this.localOrigin] : []),
    ]
    return {
      origins: sharedUrls || this.localOrigin ? origins : null,
      given: this.#given.map(({ character, token, pages }) => ({
        character,
        path: pathOf({ role: 'seat', token }),
        connected: pages.size > 0,
      })),
      proposals: this.proposals.forGm(world, this.#given),
      unread: this.host.read(({ file }) => file.inbox.unread()),
    }
  }

  /** Sends each connected seat its screen if that has changed, and only then: any message could tell of a secret. */
  publish(): void {
    for (const seat of this.#given) if (seat.pages.size > 0) this.#stale.add(seat)
    if (!this.#sending) this.#sendLater(AFTER_GM_MS)
  }

  send(seat: Seat): void {
    this.#stale.delete(seat)
    let screen: SeatScreen
    try {
      screen = this.screenOf(seat)
    } catch (fault) {
      // The GM is told of a lock or damage, and the seat keeps what it has.
      return fault instanceof Refusal ? undefined : console.error(fault)
    }
    const text = JSON.stringify(screen)
    for (const page of seat.pages) {
      if (page.has !== text) page.show(screen)
      page.has = text
    }
  }

  /** One at a time, so that the GM's next call waits for one seat at most. */
  #sendLater(ms: number): void {
    this.#sending = this.#stale.size > 0
    if (!this.#sending) return
    setTimeout(() => {
      const [seat] = this.#stale
      if (seat) this.send(seat)
      this.#sendLater(1)
    }, ms).unref()
  }

  /** Cuts off each seat whose token is no longer one of the open campaign's. */
  #follow(isAnotherCampaign: boolean): void {
    const before = this.#given
    const kept = isAnotherCampaign ? [] : before
    this.#given = (this.links.own?.seats ?? []).map(
      ({ character, token }) => kept.find((seat) => seat.token === token) ?? new Seat(character, token),
    )
    for (const seat of before.filter((one) => !this.#given.includes(one))) {
      if (!isAnotherCampaign) for (const page of seat.pages) page.show(null)
      this.#stale.delete(seat)
      this.#unseat(seat, [...seat.pages])
    }
  }

  #unseat(seat: Seat, pages: Page[]): void {
    for (const page of pages) {
      seat.pages.delete(page)
      page.close()
    }
  }

  #read<Result>(reader: (world: World) => Result): Result {
    return this.host.read((campaign) => campaign.read(reader))
  }
}
