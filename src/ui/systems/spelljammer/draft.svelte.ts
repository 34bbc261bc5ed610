import { SvelteMap } from 'svelte/reactivity'
import type { GmSorcerer } from '../../../core/characters/gm-view'
import type { ProposedCast } from '../../../core/game/seat'
import type { Visibility } from '../../../core/words'
import type { Levels } from '../../../systems/spelljammer/facts'
import type { MageView } from '../../../systems/spelljammer/views'
import type { Components } from '../../../systems/spelljammer/words'
import { aimsIn, type DeskTarget } from '../../gm/desk/targets'
import type { ProposalOnDesk } from '../../gm/games.svelte'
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

interface Secrecy {
  visibility?: Visibility | undefined
  effect?: string | undefined
}

/** There is one desk, so one draft, which the dialogs that open from the desk share. */
class Draft {
  sorcerer = $state('')
  /** Its id. */
  spell = $state('')
  casting = $state({ ...PLAIN })
  /** Undefined while the GM has left them alone, so that a cast in hand keeps its own. */
  targets = $state<DeskTarget[]>()
  /** Names that are still in the box. They count as targets. */
  naming = $state('')
  rulings = $state<{ levels: Levels; degradation?: number }>({ levels: {} })
  /** The owed row or the timer that was taken up, where a mage has several. */
  held = $state<string>()
  /** The GM has turned to a new cast, while another is still in hand. */
  anew = $state(false)
  /** Increase Range is rolled now, with no timer. */
  atOnce = $state(false)
  /** The dice box is to take the focus as soon as its cast is on the desk. */
  wantsDice = $state(false)
  /** By mage. It outlasts a look at another's desk, until a cast carries it. */
  #secrecy = new SvelteMap<string, Secrecy>()

  get secrecy(): Secrecy {
    return this.secrecyOf(this.sorcerer)
  }

  secrecyOf(sorcerer: string): Secrecy {
    return this.#secrecy.get(sorcerer) ?? {}
  }

  keepSecret(change: Secrecy): void {
    this.#secrecy.set(this.sorcerer, { ...this.secrecy, ...change })
  }

  start({ id, spells }: Mage): void {
    this.sorcerer = id
    this.spell = spells[0]?.id ?? ''
    this.clear()
  }

  clear(): void {
    this.casting = { ...PLAIN }
    this.targets = undefined
    this.naming = ''
    this.rulings = { levels: {} }
    this.anew = false
    this.atOnce = false
  }

  /** A step of a cast has carried all that was said. */
  done(sorcerer = this.sorcerer): void {
    this.#secrecy.delete(sorcerer)
    if (sorcerer === this.sorcerer) this.clear()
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

  /** With those of a cast in hand, which it `had`. Undefined if there is nothing to say of them. */
  aimed(had: DeskTarget[] = []): DeskTarget[] | undefined {
    const named = aimsIn(this.naming)
    return this.targets || named.length > 0 ? [...(this.targets ?? had), ...named] : undefined
  }

  get declared(): Fields<'spelljammer.stakes'> {
    const targets = this.aimed() ?? []
    const spread = this.casting.spread && targets.length > 1
    return { sorcerer: this.sorcerer, spell: this.spell, ...this.casting, ...this.secrecy, targets, spread }
  }
}
export const draft = new Draft()

/** The first spells in the book each have a key. */
export const SPELL_KEYS = ['Q', 'W', 'E', 'R']

/** Off, double, triple, and off again. */
export function stepped(times: number): number {
  return (times % 3) + 1
}

export function takeProposal({
  type,
  sorcerer,
  spell,
  targets,
  overdraw,
  rollDamage,
  ...said
}: ProposedCast): ProposalOnDesk {
  const { visibility, effect, ...casting } = said
  draft.clear()
  draft.spell = spell as string
  draft.declare(casting)
  draft.targets = (targets as Partial<DeskTarget>[]).map((aim) => ({ took: 'full', ...aim }))
  const read = (): ProposedCast => ({
    ...(draft.casting.increaseRange > 1 && !draft.atOnce
      ? { type: 'spelljammer.begin' }
      : { type: 'spelljammer.cast', rollDamage: 'unless-typed' }),
    ...draft.declared,
  })
  return { read, clear: () => draft.done(sorcerer as string) }
}
