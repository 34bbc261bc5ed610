import { refuse } from '../../core/refusal'

/** So many calls at once, and one more for each `everyMs` that passes. */
export class Allowance {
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
