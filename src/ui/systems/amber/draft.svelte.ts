import { SvelteMap } from 'svelte/reactivity'
import type { GmCharacter, GmSorcerer } from '../../../core/views/gm-view'
import { sameName, type Visibility } from '../../../core/words'
import type { Target } from '../../../systems/amber/target'
import type { AmberView } from '../../../systems/amber/views'
import type { Outcome } from '../../../systems/amber/weigh'
import { plainSpell, RANKS, type Spell } from '../../../systems/amber/words'
import { shown, type Answered, type Fields } from '../../gm/host.svelte'
import { Typing } from './typing.svelte'

export type AmberSorcerer = GmSorcerer & AmberView
export type DeskView = Answered<'amber.desk'>
type Counter = NonNullable<Fields<'amber.cast'>['counter']>

export function amberSorcerers(): AmberSorcerer[] {
  return shown.campaign.sorcerers.filter(({ system }) => system === 'amber') as AmberSorcerer[]
}

export function amberSorcerer(id: string | undefined): AmberSorcerer | undefined {
  return amberSorcerers().find((sorcerer) => sorcerer.id === id)
}

/** By id, or as far as the typed name tells. */
export function characterOf({ character, name }: Target = {}): GmCharacter | undefined {
  const { characters } = shown.campaign
  if (character || !name) return characters.find(({ id }) => id === character)
  const called = characters.filter((one) =>
    [one.name, one.knownAs, ...one.aliases].some((other) => other && sameName(other, name.trim())),
  )
  return called.find(({ hidden }) => !hidden) ?? called[0]
}

const HUMAN = { psyche: RANKS.Human, strength: RANKS.Human, endurance: RANKS.Human, warfare: RANKS.Human }

interface Aim {
  targets: Target[]
  secrecy: { visibility?: Visibility | undefined; effect?: string | undefined }
}

/** What holds for one cast only. Whatever is left alone has its default. */
interface Terms {
  source?: string | undefined
  adjustment?: number | undefined
  strength?: number | undefined
  counter?: Counter | undefined
  dropShield: boolean
}

/** There is one desk, so one draft, which the dialogs that open from the desk share. */
class Draft {
  sorcerer = $state('')
  /** A hung spell's id, or undefined for the spell `typed`. */
  picked = $state<string>()
  readonly typing = new Typing(() => amberSorcerer(this.sorcerer)?.book ?? [])
  terms = $state<Terms>({ dropShield: false })
  inView = $state(0)
  /** By caster, since a fight comes back to the same foe, and a secret must outlast a look at another desk. */
  readonly #aims = new SvelteMap<string, Aim>()
  /** What the GM last said of each character with no sheet. */
  readonly #met = new SvelteMap<string, Target>()

  start({ id, role, hung }: AmberSorcerer): void {
    this.sorcerer = id
    if (!this.#aims.has(id)) {
      const foe = amberSorcerers().find((other) => other.role !== role && !other.hidden && !other.benched)
      const aim = $state({ targets: foe ? [{ character: foe.id }] : [], secrecy: {} })
      this.#aims.set(id, aim)
    }
    this.#clear()
    this.picked = hung[0]?.id
  }

  #clear(): void {
    this.pick(undefined, plainSpell())
    this.terms = { dropShield: false }
    this.inView = 0
  }

  /** After a cast. Only whom it was aimed at carries on to the next, with the numbers that are their own. */
  finish(aimed: Target[], outcomes: Outcome[]): void {
    for (const [index, { character, shield: met }] of outcomes.entries()) {
      const { psyche, strength, endurance, warfare, armor, shield } = aimed[index] ?? {}
      if (character && !amberSorcerer(character))
        this.#met.set(character, { psyche, strength, endurance, warfare, armor, shield: met?.beaten ? 0 : shield })
    }
    if (outcomes.length > 0) this.targets = this.targets.map(({ character, name }) => ({ character, name }))
    this.#aim.secrecy = {}
    this.#clear()
  }

  pick(hung: string | undefined, spell: Spell): void {
    this.picked = hung
    this.typing.begin(hung ? plainSpell() : spell)
    Object.assign(this.terms, { source: undefined, strength: undefined })
    for (const target of this.targets) target.ruled = undefined
  }

  get hung(): AmberSorcerer['hung'][number] | undefined {
    return amberSorcerer(this.sorcerer)?.hung.find(({ id }) => id === this.picked)
  }

  get spell(): Spell {
    return this.hung?.spell ?? this.typing.spell
  }

  get #aim(): Aim {
    return this.#aims.get(this.sorcerer) ?? { targets: [], secrecy: {} }
  }

  get secrecy(): Aim['secrecy'] {
    return this.#aim.secrecy
  }

  /** Whether the desk of this sorcerer is set to anything but public. */
  isSecret(sorcerer: string | undefined): boolean {
    return (this.#aims.get(sorcerer ?? '')?.secrecy.visibility ?? 'public') !== 'public'
  }

  /** Less anyone who has left the campaign since. */
  get targets(): Target[] {
    return this.#aim.targets.filter((target) => !target.character || characterOf(target))
  }

  set targets(targets: Target[]) {
    this.#aim.targets = targets
  }

  /** The numbers that hold for a target unless the GM types others. An Amber sorcerer has their sheet. */
  usualFor(target: Target): Target {
    const id = characterOf(target)?.id
    return amberSorcerer(id) ? {} : (this.#met.get(id ?? '') ?? HUMAN)
  }

  get target(): Target | undefined {
    return this.targets[this.inView]
  }

  /** Changes the target in view; null takes it away. */
  aim(target: Target | null): void {
    this.targets = this.targets.toSpliced(this.inView, 1, ...(target ? [target] : []))
    this.inView = Math.max(0, Math.min(this.inView, this.targets.length - 1))
  }

  get proposal(): Omit<Fields<'amber.desk'>, 'inView'> & { targets: Target[] } {
    const spell = this.hung ? { hung: this.hung.id } : { spell: this.typing.spell }
    const targets = this.targets.map((target) => ({
      ...this.usualFor(target),
      ...Object.fromEntries(Object.entries(target).filter(([, value]) => value !== undefined)),
    }))
    return { sorcerer: this.sorcerer, ...spell, ...this.terms, targets }
  }
}
export const draft = new Draft()

/** The keys of the first twelve spells: letters that nothing else has taken. */
export const SPELL_KEYS = [...'WERYUIOKLZVM']
