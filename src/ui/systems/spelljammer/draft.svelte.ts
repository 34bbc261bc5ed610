import type { GmSorcerer } from '../../../core/characters/gm-view'
import type { ProposedCast } from '../../../core/game/seat'
import type { Levels } from '../../../systems/spelljammer/facts'
import type { MageView } from '../../../systems/spelljammer/views'
import type { Components } from '../../../systems/spelljammer/words'
import { CharacterDrafts, DeskDraft } from '../../gm/desk/draft.svelte'
import type { DeskTarget } from '../../gm/desk/targets'
import type { Answered, Fields } from '../../gm/host.svelte'

export const SYSTEM = 'spelljammer'

export type Mage = GmSorcerer & MageView
export type BookSpell = MageView['spells'][number]
export type CastState = Answered<'spelljammer.standing'>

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
  spread: boolean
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
  spread: true,
}

class Draft extends DeskDraft<DeskTarget> {
  readonly kept = ['spell', 'casting', 'rulings', 'held', 'anew', 'atOnce']
  /** Its id. */
  spell = $state('')
  casting = $state({ ...PLAIN })
  rulings = $state<{ levels: Levels; degradation?: number }>({ levels: {} })
  /** The owed row or the timer that was taken up, where a mage has several. */
  held = $state<string>()
  /** True once the GM begins a new cast while a paid one is unfinished. */
  anew = $state(false)
  /** Increase Range is rolled now, with no timer. */
  atOnce = $state(false)
  /** The dice box is to take the focus as soon as its cast is on the desk. */
  wantsDice = $state(false)

  /** Leaves secrecy and the spell chosen. */
  reset(): void {
    this.casting = { ...PLAIN }
    this.aimed = undefined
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

  pick({ id, ranged }: Pick<BookSpell, 'id' | 'ranged'>): void {
    this.spell = id
    this.declare(ranged ? {} : { increaseRange: 1 })
  }

  /** Undefined if the GM has changed none, so that a cast in hand keeps its own. */
  get changedTargets(): DeskTarget[] | undefined {
    return this.aimed && this.targets
  }

  get declared(): Fields<'spelljammer.stakes'> {
    const { targets } = this
    const spread = this.casting.spread && targets.length > 1
    return { sorcerer: this.sorcerer, spell: this.spell, ...this.casting, ...this.secrecy, targets, spread }
  }

  protected fill({ type, sorcerer, spell, targets, overdraw, rollDamage, ...said }: ProposedCast): () => ProposedCast {
    const { visibility, effect, ...casting } = said
    this.spell = spell as string
    this.declare(casting)
    this.targets = (targets as Partial<DeskTarget>[]).map((target) => ({ took: 'full', ...target }))
    return () => ({
      ...(this.casting.increaseRange > 1 && !this.atOnce
        ? { type: 'spelljammer.begin' }
        : { type: 'spelljammer.cast', rollDamage: 'unless-typed' }),
      ...this.declared,
    })
  }
}
export const drafts = new CharacterDrafts('spelljammer desk', (id) => new Draft(id))

/** The first spells in the book each have a key. */
export const SPELL_KEYS = ['Q', 'W', 'E', 'R']

/** Off, double, triple, and off again. */
export function stepped(times: number): number {
  return (times % 3) + 1
}
