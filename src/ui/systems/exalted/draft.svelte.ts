import type { GmSorcerer } from '../../../core/characters/gm-view'
import type { ProposedCast } from '../../../core/game/seat'
import type { Span } from '../../../core/timers/timer'
import type { OpenOrSecret, Took, Visibility } from '../../../core/words'
import type { Spell } from '../../../systems/exalted/spell'
import type { ExaltView } from '../../../systems/exalted/views'
import type { PoolName } from '../../../systems/exalted/words'
import type { ProposalOnDesk } from '../../gm/games.svelte'
import { host, type Answered, type Fields } from '../../gm/host.svelte'

export type Exalt = GmSorcerer & ExaltView
export type DeskView = Answered<'exalted.desk'>

export interface Target {
  character: string
  took: Took
}

/** What the GM has said about the next action. Whatever is left alone has its default. */
interface Terms {
  adjustment?: number
  target?: string
  targets?: Target[]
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

export class Draft {
  /** The id of a spell in the book, or a spell typed in for this once. */
  spell = $state.raw<string | Spell>()
  search = $state('')
  from = $state<PoolName>('personal')
  terms = $state<Terms>({})
  /** It stays until a Shape or a Cast carries it, whatever comes between. */
  secrecy = $state<{ visibility?: Visibility; effect?: string }>({})
  blow = $state<Blow | null>(null)
  /** The spell that the desk shows, though nobody picked it. */
  showing: string | Spell | undefined
  /** The desk is to put the focus on its last step. */
  called = $state(false)
  #actions: number | undefined

  /** For what befalls the spell, which has no effect of its own to show. */
  get openly(): OpenOrSecret | undefined {
    return this.secrecy.visibility === 'effect' ? 'gm' : this.secrecy.visibility
  }

  /** The spell is lost, so what was said about it goes. */
  lost(): void {
    this.terms = {}
    this.blow = null
  }

  /** A Shape or a Cast was taken. */
  taken(): void {
    if (typeof this.spell === 'object') this.spell = undefined
    this.search = ''
    this.secrecy = {}
    this.lost()
  }

  /** A seat, an undo or the clock moves a spell on too, and what was said of one action is not for the next. */
  follow(actions: number): void {
    if (actions !== (this.#actions ?? actions)) this.lost()
    this.#actions = actions
  }

  choose(spell: string | Spell): void {
    this.spell = spell
    this.search = ''
  }
}

const drafts: Record<string, Draft> = {}

/** Each sorcerer keeps their own, so a look at another's desk loses nothing. */
export function draftOf(sorcerer: string): Draft {
  return (drafts[JSON.stringify([host.app.file, sorcerer])] ??= new Draft())
}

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

export function takeProposal({ type, ...working }: ProposedCast): ProposalOnDesk {
  const { sorcerer, spell, from, adjustment, targets, bonus } = working as Fields<'exalted.shape'> &
    Fields<'exalted.cast'>
  const draft = draftOf(sorcerer)
  if (spell) draft.choose(spell as NonNullable<typeof draft.spell>)
  draft.from = from ?? draft.from
  const aimed = targets?.map((one): Target =>
    typeof one === 'string' ? { character: one, took: 'full' } : { ...one, took: one.took ?? 'full' },
  )
  draft.terms = { adjustment, targets: aimed, bonus }
  const read = (): ProposedCast => {
    const { adjustment: added, ...release } = draft.terms
    const begun = spell && { spell: draft.showing, from: draft.from, adjustment: added }
    return { type, ...(type === 'exalted.cast' ? release : begun), ...draft.secrecy }
  }
  return { read, clear: () => draft.taken() }
}
