import { untrack } from 'svelte'
import type { ProposedCast } from '../../../core/game/seat'
import { same } from '../../../core/settings/merge-patch'
import type { Concentration } from '../../../core/timers/concentration'
import type { Visibility } from '../../../core/words'
import { host } from '../host.svelte'
import { DraftSlot } from '../input/drafts.svelte'

export type Secrecy = {
  visibility?: Visibility | undefined
  /** What players see of an effect-only cast. */
  effect?: string | undefined
}

/** A player's proposal, while it is on their character's desk. */
export interface ProposalOnDesk {
  /** Its command, as the GM has changed it. */
  read(): ProposedCast
  /** Notes that all now on the desk belongs to the proposal. */
  claim(): void
  /** Brings back the GM's own draft, unless the desk has changed since `claim`. */
  remove(): void
}

type Snapshot = Record<string, unknown>

/** What is on one character's desk. Each game adds what it casts, in fields of plain data that it lists in `kept`. */
export abstract class DeskDraft<Target extends { character?: string | undefined } = object> {
  secrecy = $state<Secrecy>({})
  concentration: Concentration
  /** Undefined until the GM has aimed, so that a desk can have its own default. */
  aimed = $state<Target[]>()
  /** The GM's own draft, while a proposal is on the desk. */
  setAside = $state.raw<Snapshot>()

  /** The names of the game's fields that outlast a reload. */
  abstract readonly kept: readonly string[]

  /** `usual` is what becomes of a maintained working until the GM says otherwise. */
  constructor(
    readonly sorcerer: string,
    private readonly usual: Concentration = 'both',
  ) {
    this.concentration = $state(usual)
  }

  /** Without anyone who has left the campaign since. */
  get targets(): Target[] {
    return (this.aimed ?? []).filter(({ character }) => !character || host.characters.has(character))
  }

  set targets(targets: Target[] | undefined) {
    this.aimed = targets
  }

  get isSecret(): boolean {
    return (this.secrecy.visibility ?? 'public') !== 'public'
  }

  /** Takes off the desk all that held for one cast only. */
  protected abstract reset(): void

  /** Fills in the desk from a proposal, and returns a function that reads it back. */
  protected abstract fill(proposal: ProposedCast): () => ProposedCast

  /** After a cast, or when the GM discards the draft. */
  clear(): void {
    this.secrecy = {}
    this.concentration = this.usual
    this.aimed = undefined
    this.reset()
    if (this.setAside) this.restore(this.setAside)
  }

  showProposal(proposal: ProposedCast): ProposalOnDesk {
    const own = this.setAside ?? this.snapshot()
    this.setAside = undefined
    this.clear()
    const read = this.fill(proposal)
    this.setAside = own
    let claimed = this.snapshot()
    return {
      read,
      claim: () => void (claimed = this.snapshot()),
      // In a later task, so that a cast that ended the proposal clears the desk first, and not the draft brought back.
      remove: () => void setTimeout(() => same(claimed, this.snapshot()) && this.clear()),
    }
  }

  get #names(): string[] {
    return ['secrecy', 'concentration', 'aimed', 'setAside', ...this.kept]
  }

  snapshot(): Snapshot {
    return $state.snapshot(Object.fromEntries(this.#names.map((name) => [name, Reflect.get(this, name) as unknown])))
  }

  restore(snapshot: Snapshot): void {
    for (const name of this.#names) Reflect.set(this, name, structuredClone(snapshot[name]))
  }
}

interface Keepable {
  snapshot(): Snapshot
  restore(snapshot: Snapshot): void
}

/** A draft for each character, made on first use and saved as it changes. */
export class CharacterDrafts<Draft extends Keepable> {
  // Plain, since a draft may first be asked for while the page is being drawn.
  readonly #made: Record<string, Draft> = {}
  #onDesk = $state.raw<Draft>()

  constructor(
    private readonly name: string,
    private readonly make: (character: string) => Draft,
  ) {}

  of(character: string): Draft {
    const owner = untrack(() => host.screen?.drafts?.owner)
    const id = `${owner} ${character}`
    if (!this.#made[id]) {
      const stop = $effect.root(() => {
        const draft = (this.#made[id] = this.make(character))
        const slot = new DraftSlot<Snapshot>([this.name, 'characters', character])
        const [blank, left] = [draft.snapshot(), slot.read()]
        if (left) draft.restore(left)
        $effect(() => {
          const now = draft.snapshot()
          slot.write(same(now, blank) ? null : now)
        })
        $effect(() => {
          if (host.screen?.drafts?.owner === owner && host.characters.has(character)) return
          delete this.#made[id]
          stop()
        })
      })
    }
    return this.#made[id] as Draft
  }

  /** A desk calls this as it is drawn. */
  open(character: string): Draft {
    return untrack(() => (this.#onDesk = this.of(character)))
  }

  /** The draft of this game's latest desk, for that desk's parts and dialogs. */
  get onDesk(): Draft {
    return this.#onDesk as Draft
  }
}
