import { hash } from 'node:crypto'
import { refuse } from '../../core/refusal'
import type { SeatScreen } from '../contract'

/** Allows `most` calls at once, and one more for each `everyMs` that passes. */
class RateLimit {
  #left: number
  #at = Date.now()

  constructor(
    private readonly most: number,
    private readonly everyMs: number,
  ) {
    this.#left = most
  }

  spend(): void {
    const now = Date.now()
    this.#left = Math.min(this.most, this.#left + Math.max(0, now - this.#at) / this.everyMs)
    this.#at = now
    if (this.#left < 1) refuse('too-fast', 'That is too much at once. Wait a moment, then try again.')
    this.#left--
  }
}

/** Stands for a token in the campaign, which must never hold the token itself. */
export const holderOf = (token: string): string => hash('sha256', token, 'base64url')

export interface Page {
  show(screen: SeatScreen): void
  close(): void
  /** The text of the last screen that it was sent. */
  has: string
}

/** One character's place at the table, for as long as its token is good. */
export class Seat {
  readonly pages = new Set<Page>()
  readonly reading = new RateLimit(60, 50)
  /** For what reaches the GM's screen or the disk. */
  readonly writing = new RateLimit(12, 2_000)
  /** The key of the latest whisper, for a page that lost its answer and sends it again. */
  receipt = ''
  readonly holder: string

  constructor(
    readonly character: string,
    readonly token: string,
  ) {
    this.holder = holderOf(token)
  }
}
