import type { GmSorcerer } from '../../../core/characters/gm-view'
import type { ProposedCast } from '../../../core/game/seat'
import type { Span } from '../../../core/timers/timer'
import type { OpenOrSecret, Took } from '../../../core/words'
import type { Spell } from '../../../systems/exalted/spell'
import type { ExaltView } from '../../../systems/exalted/views'
import type { PoolName } from '../../../systems/exalted/words'
import { CharacterDrafts, DeskDraft, type Secrecy } from '../../gm/desk/draft.svelte'
import type { Answered, Fields } from '../../gm/host.svelte'

export type Exalt = GmSorcerer & ExaltView
export type DeskView = Answered<'exalted.desk'>

export interface Target {
  character: string
  took: Took
}

/** What the GM has set for the next action. Whatever is left alone has its default. */
interface Terms {
  adjustment?: number
  target?: string
  damage?: number
  damageDice?: string
  each?: boolean
  effects?: string
  lasts?: Span | null
  bonus?: number
}

/** A distraction that is about to be rolled. What it leaves out comes from the wound, or from the track. */
interface Blow {
  levels?: number
  tick?: number
  bonus?: number
}

export class Draft extends DeskDraft<Target> {
  readonly kept = ['spell', 'search', 'from', 'terms', 'blow']
  /** The id of a spell in the book, or a spell typed in for this once. */
  spell = $state.raw<string | Spell>()
  search = $state('')
  from = $state<PoolName>('personal')
  terms = $state<Terms>({})
  blow = $state<Blow | null>(null)
  /** The spell that the desk shows, which is the first match until one is picked. */
  showing: string | Spell | undefined
  /** The desk is to put the focus on its last step. */
  called = $state(false)
  /** How many actions the spell in hand had taken when the terms were set. */
  #actions: number | undefined

  /** The visibility of a roll about the spell, such as a distraction. It has no effect to show, so that means GM only. */
  get openly(): OpenOrSecret | undefined {
    return this.secrecy.visibility === 'effect' ? 'gm' : this.secrecy.visibility
  }

  /** Clears the terms of a spell that was lost. */
  lost(): void {
    this.terms = {}
    this.aimed = undefined
    this.blow = null
  }

  protected reset(): void {
    if (typeof this.spell === 'object') this.spell = undefined
    this.search = ''
    this.lost()
  }

  /** A seat, an undo or the clock can advance a spell too. The terms set for one action must not carry to the next. */
  follow(actions: number): void {
    if (actions !== (this.#actions ?? actions) && !this.setAside) this.lost()
    this.#actions = actions
  }

  choose(spell: string | Spell): void {
    this.spell = spell
    this.search = ''
  }

  /** All that a Cast takes from the desk. */
  get release(): Omit<Terms, 'adjustment'> & Secrecy & { targets?: Target[] } {
    const { adjustment, ...terms } = this.terms
    return { ...terms, ...this.secrecy, ...(this.aimed && { targets: this.targets }) }
  }

  protected fill({ type, ...working }: ProposedCast): () => ProposedCast {
    const { spell, from, adjustment, targets, bonus } = working as Fields<'exalted.shape'> & Fields<'exalted.cast'>
    if (spell) this.choose(spell as string | Spell)
    this.from = from ?? this.from
    this.terms = { adjustment, bonus }
    this.targets = targets?.map((one): Target =>
      typeof one === 'string' ? { character: one, took: 'full' } : { ...one, took: one.took ?? 'full' },
    )
    return () => {
      if (type === 'exalted.cast') return { type, ...this.release }
      const begun = spell && { spell: this.showing, from: this.from, adjustment: this.terms.adjustment }
      return { type, ...begun, ...this.secrecy }
    }
  }
}
export const drafts = new CharacterDrafts('exalted desk', (id) => new Draft(id))

export function blankSpell(name = ''): Spell {
  return {
    name,
    circle: 'terrestrial',
    motes: 15,
    target: '',
    scale: 'ticks',
    takes: '1 hour',
    committed: false,
    lasts: null,
    ghosts: false,
  }
}
