import type { GmSorcerer } from '../../../core/views/gm-view'
import type { Visibility } from '../../../core/words'
import type { Levels } from '../../../systems/spelljammer/result'
import type { MageView } from '../../../systems/spelljammer/views'
import type { Components } from '../../../systems/spelljammer/words'
import type { Answered, Fields } from '../../gm/host.svelte'

export type Mage = GmSorcerer & MageView
export type BookSpell = MageView['spells'][number]
export type Standing = Answered<'spelljammer.standing'>

/** The cast on the desk, as far as it has been declared. Whatever is left alone has its default. */
interface Casting {
  modify: boolean
  intent: string
  displacement: boolean
  split: number
  trickery: boolean
  triad: number
  increaseRange: number
  slow: boolean
  effect: string
  visibility?: Visibility
  components?: Components
  modifier?: number
  sorceryModifier?: number
  costAdjustment?: number
}

const PLAIN: Casting = {
  modify: false,
  intent: '',
  displacement: false,
  split: 1,
  trickery: false,
  triad: 1,
  increaseRange: 1,
  slow: false,
  effect: '',
}

/** There is one desk, so one draft, which the dialogs that open from the desk share. */
class Draft {
  sorcerer = $state('')
  spell = $state('')
  casting = $state({ ...PLAIN })
  /** Names, with commas between. */
  targets = $state('')
  rulings = $state<{ levels: Levels; degradation?: number }>({ levels: {} })
  /** The GM has turned to a new cast, while another is still in hand. */
  anew = $state(false)
  /** Increase Range is rolled now, with no timer. */
  atOnce = $state(false)
  /** The dice box is to take the focus as soon as its cast is on the desk. */
  wantsDice = $state(false)

  start({ id, spells }: Mage): void {
    this.sorcerer = id
    this.spell = spells[0]?.name ?? ''
    this.clear()
  }

  clear(): void {
    this.casting = { ...PLAIN }
    this.targets = ''
    this.rulings = { levels: {} }
    this.anew = false
    this.atOnce = false
  }

  declare(change: Partial<Casting>): void {
    // What was ruled for the cast in hand is not meant for this one.
    if (!this.anew) this.rulings = { levels: {} }
    Object.assign(this.casting, change)
    this.anew = true
  }

  pick({ name, ranged }: Pick<BookSpell, 'name' | 'ranged'>): void {
    this.spell = name
    this.declare(ranged ? {} : { increaseRange: 1 })
  }

  get declared(): Fields<'spelljammer.stakes'> {
    const targets = this.targets.split(',').flatMap((name) => name.trim() || [])
    return { sorcerer: this.sorcerer, spell: this.spell, ...this.casting, targets }
  }
}
export const draft = new Draft()

/** The first spells in the book each have a key. */
export const SPELL_KEYS = ['Q', 'W', 'E', 'R']

/** Off, double, triple, and off again. */
export function stepped(times: number): number {
  return (times % 3) + 1
}
