// A skip stops at every timer. These classes keep each stop from visiting every other timer and sorcerer.
import { allCharacters, lookUp, type Campaign } from '../campaign/campaign'
import { isPresent, isSorcerer, type Character } from '../characters/character'
import { gameOf, type Transaction } from '../game/game'
import { gaugesOf, recover } from '../gauges/ledger'
import { timesBetween } from '../gauges/recovery'
import type { Timer } from '../timers/timer'

function least(numbers: Iterable<number>): number {
  let found = Infinity
  for (const number of numbers) if (number < found) found = number
  return found
}

/** When each timer falls due on the clock. */
export class DueTimers {
  readonly #due = new Map<string, number>()

  constructor(private readonly campaign: Campaign) {}

  /** Starts tracking the timers that are new, or that fell due and are still running. Returns them. */
  refresh(): Timer[] {
    const { timers, clock } = this.campaign
    const ids = (Reflect.ownKeys(timers) as string[]).filter((id) => !this.#due.has(id))
    const fresh = ids.flatMap((id) => lookUp(timers, id) ?? [])
    for (const { id, ends } of fresh)
      this.#due.set(id, ends.kind === 'clock' && ends.at > clock.minute ? ends.at : Infinity)
    return fresh
  }

  next(): number {
    return least(this.#due.values())
  }

  take(minute: number): Timer[] {
    const ids: string[] = []
    this.#due.forEach((at, id) => at === minute && ids.push(id))
    for (const id of ids) this.#due.delete(id)
    return ids.flatMap((id) => lookUp(this.campaign.timers, id) ?? []).sort((a, b) => a.order - b.order)
  }
}

interface Resting {
  character: Character
  place: number
  /** The minute up to which their recovery has been applied. */
  since: number
}

/** Brings each character up to the clock only when something happens to them. */
export class LazyRecovery {
  readonly #all: Map<string | null, Resting>
  readonly #limits = new Map<Resting, number>()
  /** Those involved in the last stop. They are updated at the next too, so that their entries stay in order. */
  #involved: Resting[]

  constructor(private readonly tx: Transaction) {
    const since = tx.campaign.clock.minute
    this.#all = new Map(
      allCharacters(tx.campaign)
        .filter(isPresent)
        .map((character, place) => [character.id, { character, place, since }]),
    )
    this.#involved = [...this.#all.values()]
  }

  /** The next minute at which a game needs a stop. */
  limit(): number {
    const { tx } = this
    for (const one of this.#involved) {
      const { character } = one
      const limit = (isSorcerer(character) && gameOf(tx, character.system).nextStopAt?.(tx, character)) || Infinity
      if (limit < Infinity) this.#limits.set(one, limit)
      else this.#limits.delete(one)
    }
    return least(this.#limits.values())
  }

  /** Moves the clock to a stop, and updates the sheets of the characters involved. */
  reach(minute: number, concerned: (string | null)[] | 'everyone'): void {
    const { tx } = this
    const { clock } = tx.campaign
    const named = concerned === 'everyone' ? this.#all.values() : concerned.flatMap((id) => this.#all.get(id) ?? [])
    const involved = [...named, ...this.#limits.keys().filter((one) => this.#limits.get(one) === minute)]
    for (const one of [...new Set([...this.#involved, ...involved])].sort((a, b) => a.place - b.place)) {
      clock.minute = one.since
      const { character } = one
      if (isSorcerer(character)) gameOf(tx, character.system).passTime?.(tx, character, one.since, minute)
      recover(tx, character.id, gaugesOf(tx, character), timesBetween(tx.before.campaign, one.since, minute), true)
      one.since = minute
    }
    this.#involved = involved
    clock.minute = minute
  }
}
