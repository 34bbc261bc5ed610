import type { EntryChange, OldEntry, Visibility } from '../../../../systems/format-1'
import type { OldClock } from './old'
import type { People } from './people'

export interface Entry extends Omit<OldEntry, 'scene' | 'sorcerer' | 'visibility' | 'follows' | 'unnamed'> {
  scene: number | null
  character: string | null
  cause: number | null
  step?: boolean
  visibility: Visibility | null
  unknown?: string[] | undefined
}

/** An entry, or something that one left behind, as format 1 showed it. */
interface Shown {
  cause: number | null
  visibility: Visibility
  character?: string | null
  /** Whether it has words for players, were it effect only. */
  worded?: boolean
  /** Whether it tells players of this character. */
  names?(character: string): boolean
}

/** The new journal, as it grows. Whatever it lets inherit is seen by exactly those who saw it before. */
export class Journal {
  readonly entries = new Map<number, Entry>()
  lastId = 0
  /** The entry that last named a scene, until that scene ends. */
  scene: number | null = null

  constructor(private readonly people: People) {}

  /** From a cause back to the entry that has a visibility of its own. */
  *#chain(cause: number | null): Generator<Entry> {
    for (let entry = this.entries.get(cause ?? 0); entry; entry = this.entries.get(entry.cause ?? 0)) {
      yield entry
      if (entry.visibility) return
    }
  }

  #settingOf(id: number | null): Visibility | null {
    return [...this.#chain(id)].at(-1)?.visibility ?? null
  }

  /** Null where its cause gives the same. */
  choice({ cause, visibility, character, worded = true, names }: Shown): Visibility | null {
    const inherited = this.#settingOf(cause)
    if (visibility === 'gm' && inherited === 'effect' && !worded) return null
    if (visibility !== inherited) return visibility
    const hidesMore = ({ character: whose, unknown = [] }: Entry): boolean =>
      (whose !== character && Boolean(this.people.get(whose)?.hidden)) ||
      unknown.some((id) => id === character || names?.(id))
    return visibility === 'public' && this.#chain(cause).some(hidesMore) ? visibility : null
  }

  add({ sorcerer, follows, unnamed, ...old }: OldEntry, { apart, ...change }: EntryChange): void {
    const { character = sorcerer, visibility = old.visibility, fact } = change
    const linked = change.cause ?? follows ?? null
    const cause = linked !== null && this.entries.has(linked) ? linked : null
    const names = (id: string): boolean => !unnamed?.includes(id) && JSON.stringify(fact).includes(JSON.stringify(id))
    const own = apart && visibility === 'gm'
    const entry: Entry = {
      ...old,
      ...change,
      scene: old.scene ? this.scene : null,
      character,
      cause,
      visibility: own ? visibility : this.choice({ cause, visibility, character, worded: Boolean(old.effect), names }),
      unknown: unnamed,
    }
    if (!entry.step || cause === null) delete entry.step
    this.entries.set(entry.id, entry)
    this.lastId = entry.id
  }

  clockOf(clock: OldClock): object {
    return { ...clock, scene: clock.scene ? this.scene : null }
  }

  /** Format 1 kept the secrecy of an action in hand apart from its entries, and the two could differ. */
  goOnFrom(step: number, wanted: Visibility, { minute, ...clock }: OldClock): number {
    const [entry, setting] = [this.entries.get(step), this.#settingOf(step)]
    if (!entry || wanted === 'public' || wanted === setting) return step
    const fact = { type: 'bookkeeping', text: 'goes on in secret.', details: [], named: true }
    const told = entry.effect ?? [...this.entries.values()].some(({ cause, effect }) => cause === step && effect)
    if (setting !== 'public' && !told) {
      entry.visibility = wanted
      return step
    }
    const last = { ...clock, id: this.lastId + 1, at: minute, kind: 'sheet', system: null, sorcerer: entry.character }
    this.add({ ...last, visibility: wanted, fact }, { fact, cause: step, step: true, apart: true })
    return last.id
  }
}
