import type { Span } from '../../../core/campaign/timer'
import type { GmSorcerer } from '../../../core/views/gm-view'
import type { Visibility } from '../../../core/words'
import type { Spell } from '../../../systems/exalted/spell'
import type { ExaltView } from '../../../systems/exalted/views'
import type { PoolName } from '../../../systems/exalted/words'
import type { Answered } from '../../gm/host.svelte'

export type Exalt = GmSorcerer & ExaltView
export type DeskView = Answered<'exalted.desk'>

/** What the GM has said about the next action. Whatever is left alone has its default. */
interface Terms {
  adjustment?: number
  visibility?: Visibility
  effect?: string
  target?: string
  lasts?: Span | null
  bonus?: number
}

/** There is one desk, so one draft, which the dialogs that open from the desk share. */
class Draft {
  /** The id of a spell in the book, or a spell typed in for this once. */
  spell = $state.raw<string | Spell>()
  search = $state('')
  from = $state<PoolName>('personal')
  terms = $state<Terms>({})
  distracted = $state(false)
  levels = $state<number | undefined>(0)

  start(): void {
    this.spell = undefined
    this.from = 'personal'
    this.clear()
  }

  clear(): void {
    if (typeof this.spell === 'object') this.spell = undefined
    this.search = ''
    this.terms = {}
    this.distracted = false
    this.levels = 0
  }

  choose(spell: string | Spell): void {
    this.spell = spell
    this.search = ''
  }
}
export const draft = new Draft()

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
