import type { GmSorcerer } from '../../../core/views/gm-view'
import type { Visibility } from '../../../core/words'
import type { Spell } from '../../../systems/amber/spell'
import type { Target } from '../../../systems/amber/target'
import type { AmberView } from '../../../systems/amber/views'
import { plainSpell, RANKS } from '../../../systems/amber/words'
import { shown, type Answered, type Fields } from '../../gm/host.svelte'

export type AmberSorcerer = GmSorcerer & AmberView
export type DeskView = Answered<'amber.desk'>
type Counter = NonNullable<Fields<'amber.cast'>['counter']>

export function amberSorcerers(): AmberSorcerer[] {
  return shown.campaign.sorcerers.filter(({ system }) => system === 'amber') as AmberSorcerer[]
}

export function amberSorcerer(id: string | undefined): AmberSorcerer | undefined {
  return amberSorcerers().find((sorcerer) => sorcerer.id === id)
}

/** Someone with no sheet. */
export function stranger(): Target {
  return { name: '', psyche: RANKS.Human, strength: RANKS.Human, endurance: RANKS.Human, warfare: RANKS.Human }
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
  typed = $state(plainSpell())
  terms = $state<Terms>({ dropShield: false })
  secrecy = $state<{ visibility?: Visibility | undefined; effect?: string | undefined }>({})
  /** By caster, since a fight comes back to the same foe. */
  aims = $state<{ caster: string; targets: Target[] }[]>([])
  inView = $state(0)
  /** The last one cast at, who may be anyone's next target. */
  lastStranger = stranger()

  start({ id, role, hung }: AmberSorcerer): void {
    this.sorcerer = id
    if (!this.aims.some(({ caster }) => caster === id)) {
      const foe = amberSorcerers().find((other) => other.role !== role && !other.hidden && !other.benched)
      this.aims.push({ caster: id, targets: foe ? [{ sorcerer: foe.id }] : [] })
    }
    this.#clear()
    this.picked = hung[0]?.id
  }

  #clear(): void {
    this.pick(undefined, plainSpell())
    this.terms = { dropShield: false }
    this.secrecy = {}
    this.inView = 0
    this.targets = this.targets.map(({ ruled, ...target }) =>
      target.sorcerer ? { sorcerer: target.sorcerer } : target,
    )
  }

  /** After a cast. */
  finish(): void {
    const met = this.targets.findLast(({ sorcerer }) => !sorcerer)
    if (met) this.lastStranger = { ...met, ruled: undefined }
    this.#clear()
  }

  pick(hung: string | undefined, spell: Spell): void {
    this.picked = hung
    this.typed = hung ? plainSpell() : structuredClone(spell)
    Object.assign(this.terms, { source: undefined, strength: undefined })
    for (const target of this.targets) target.ruled = undefined
  }

  get hung(): AmberSorcerer['hung'][number] | undefined {
    return amberSorcerer(this.sorcerer)?.hung.find(({ id }) => id === this.picked)
  }

  get spell(): Spell {
    return this.hung?.spell ?? this.typed
  }

  /** Less anyone who has left the campaign since. */
  get targets(): Target[] {
    const targets = this.aims.find(({ caster }) => caster === this.sorcerer)?.targets ?? []
    return targets.filter(({ sorcerer }) => !sorcerer || amberSorcerer(sorcerer))
  }

  set targets(targets: Target[]) {
    const aim = this.aims.find(({ caster }) => caster === this.sorcerer)
    if (aim) aim.targets = targets
  }

  get target(): Target | undefined {
    return this.targets[this.inView]
  }

  /** Changes the target in view; null takes it away. */
  aim(target: Target | null): void {
    this.targets = this.targets.toSpliced(this.inView, 1, ...(target ? [target] : []))
    this.inView = Math.max(0, Math.min(this.inView, this.targets.length - 1))
  }

  get proposal(): Omit<Fields<'amber.desk'>, 'inView'> {
    const spell = this.hung ? { hung: this.hung.id } : { spell: this.typed }
    return { sorcerer: this.sorcerer, ...spell, ...this.terms, targets: this.targets }
  }
}
export const draft = new Draft()

/** The keys of the first twelve spells: letters that nothing else has taken. */
export const SPELL_KEYS = [...'WERYUIOKLZVM']
