import { randomUUID } from 'node:crypto'
import type { World } from '../../core/game/game'
import { Refusal, refuse } from '../../core/refusal'
import { seatView } from '../../core/seats/seat-view'
import { canSit, seatable, playedCharacterIn } from '../../core/seats/seated'
import type { GmSeats, SeatScreen } from '../contract'
import { explained } from '../file/faults'
import { readPreferences, type Preferences } from '../preferences/preferences'
import { newToken, pathOf } from '../web/server'
import { Allowance } from './allowance'
import { Proposals } from './proposals'
import type { SeatsHost } from './seats-host'

interface Page {
  show(screen: SeatScreen): void
  close(): void
  /** The text of the last screen that it was sent. */
  has: string
}

/** One character's place at the table, for as long as its token is good. */
export class Seat {
  readonly pages = new Set<Page>()
  readonly reading = new Allowance(60, 50)
  /** For what reaches the GM's screen or the disk. */
  readonly writing = new Allowance(12, 2_000)
  /** Of the latest whisper, for a page that lost its answer and sends it again. */
  receipt = ''

  constructor(
    readonly character: string,
    readonly token: string,
  ) {}
}

/** The GM's own screen is drawn first. A run of commands then reaches the seats as one change. */
const AFTER_GM_MS = 80
const UNREAD_KEPT = 30
const PAGES_A_SEAT = 8

/** The seats of the open campaign: who may sit, who is there, and what each is sent. */
export class Seats {
  readonly proposals: Proposals
  /** Where the browser edition serves them beside its other screens, if it does. */
  localOrigin: string | null = null
  /** The origin of the open campaign. */
  #campaign: string | null = null
  #given: Seat[] = []
  #unread: GmSeats['unread'] = []
  readonly #stale = new Set<Seat>()
  #sending = false

  constructor(
    readonly host: SeatsHost,
    private readonly preferences: Preferences,
  ) {
    this.proposals = new Proposals(host)
  }

  get given(): readonly Seat[] {
    return this.#given
  }

  /** Another campaign's seats are cut off before this returns. */
  follow(campaign: string | null): void {
    if (campaign === this.#campaign) return
    this.#campaign = campaign
    for (const seat of this.#given) this.#empty(seat)
    this.#unread = []
    this.#given = readPreferences(this.preferences)
      .seats.filter((kept) => kept.campaign === campaign)
      .map(({ character, token }) => new Seat(character, token))
  }

  /** The same link each time, until it is revoked. */
  give(character: string): Seat {
    this.#read(({ campaign }) => playedCharacterIn(campaign, character, 'character'))
    const seat = this.#given.find((one) => one.character === character) ?? new Seat(character, newToken())
    if (!this.#given.includes(seat)) this.#keep([...this.#given, seat])
    return seat
  }

  giveAll(): Seat[] {
    return this.#read(({ campaign }) => seatable(campaign)).map(({ id }) => this.give(id))
  }

  revoke(character: string): void {
    const seat = this.#given.find((one) => one.character === character)
    if (!seat) return
    this.#keep(this.#given.filter((other) => other !== seat))
    for (const page of seat.pages) page.show(null)
    this.#empty(seat)
  }

  /** Returns how to part them. */
  seatPage(seat: Seat, page: Page): () => void {
    if (seat.pages.size >= PAGES_A_SEAT) this.#unseat(seat, [...seat.pages].slice(0, 1))
    seat.pages.add(page)
    if (seat.pages.size === 1) this.host.publish()
    return () => seat.pages.delete(page) && seat.pages.size === 0 && this.host.publish()
  }

  /** Refuses a seat that is revoked, or whose character is no longer a player's. */
  read<Result>(seat: Seat, reader: (world: World) => Result): Result {
    const isOpen = this.#given.includes(seat) && this.#read(({ campaign }) => canSit(campaign, seat.character))
    return isOpen ? this.#read(reader) : refuse('no-seat', 'This seat is empty. Ask the GM for a new one.')
  }

  screenOf(seat: Seat): SeatScreen {
    const { character } = seat
    try {
      return this.read(seat, (world) => ({
        ...seatView(world, character),
        proposal: this.proposals.forSeat(world, character),
      }))
    } catch (fault) {
      if (fault instanceof Refusal && fault.code === 'no-seat') return null
      throw fault
    }
  }

  whisper({ character }: Seat, text: string): void {
    this.host.hear(character, text)
    this.#unread = [...this.#unread, { id: randomUUID(), character, text: text.trim() }].slice(-UNREAD_KEPT)
  }

  markRead(id: string): void {
    this.#unread = this.#unread.filter((one) => one.id !== id)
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
      proposals: this.proposals.forGm(world),
      unread: this.#unread,
    }
  }

  /** Sends each connected seat its screen if that has changed, and only then: silence must not tell of a secret. */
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

  #empty(seat: Seat): void {
    this.proposals.drop(seat.character)
    this.#stale.delete(seat)
    this.#unseat(seat, [...seat.pages])
  }

  #unseat(seat: Seat, pages: Page[]): void {
    for (const page of pages) {
      seat.pages.delete(page)
      page.close()
    }
  }

  #keep(given: Seat[]): void {
    const campaign = this.#campaign ?? refuse('no-campaign', 'No campaign is open. Open one to give seats.')
    const others = readPreferences(this.preferences).seats.filter((kept) => kept.campaign !== campaign)
    const ours = given.map(({ character, token }) => ({ campaign, character, token }))
    explained(this.preferences.path, () => this.preferences.set('seats', [...others, ...ours]))
    this.#given = given
  }

  #read<Result>(reader: (world: World) => Result): Result {
    return this.host.read((campaign) => campaign.read(reader))
  }
}
