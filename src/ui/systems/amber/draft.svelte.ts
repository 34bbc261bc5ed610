import { SvelteMap } from 'svelte/reactivity'
import type { GmCharacter, GmSorcerer } from '../../../core/characters/gm-view'
import type { ProposedCast } from '../../../core/game/seat'
import { sameName, type Visibility } from '../../../core/words'
import type { Scores } from '../../../systems/amber/facts'
import type { Outcome } from '../../../systems/amber/resolve'
import type { Target } from '../../../systems/amber/target'
import type { AmberView } from '../../../systems/amber/views'
import { plainSpell, type Spell } from '../../../systems/amber/words'
import type { ProposalOnDesk } from '../../gm/games.svelte'
import { host, type Answered, type Fields } from '../../gm/host.svelte'
import { Typing } from './spell-name.svelte'

export type AmberSorcerer = GmSorcerer & AmberView
export type DeskView = Answered<'amber.desk'>
type Counter = NonNullable<Fields<'amber.cast'>['counter']>

export function amberSorcerers(): AmberSorcerer[] {
  return host.campaign.sorcerers.filter(({ system }) => system === 'amber') as AmberSorcerer[]
}

export function amberSorcerer(id: string | undefined): AmberSorcerer | undefined {
  return amberSorcerers().find((sorcerer) => sorcerer.id === id)
}

/** By id, or as far as the typed name tells. */
export function characterOf({ character, name }: Target = {}): GmCharacter | undefined {
  if (character || !name) return host.characters.get(character ?? '')
  const called = host.campaign.characters.filter((one) =>
    [one.name, one.knownAs, ...one.aliases].some((other) => other && sameName(other, name.trim())),
  )
  return called.find(({ hidden }) => !hidden) ?? called[0]
}

function filledIn(target: Target): Target {
  return Object.fromEntries(Object.entries(target).filter(([, value]) => value !== undefined))
}

/** Someone known and standing on the other side: one in the fight if there is one, and a sorcerer first. */
function likelyFoe(caster: string): string | undefined {
  const { characters, fight } = host.campaign
  const { ally } = host.characters.get(caster) ?? {}
  const foes = characters.filter((one) => one.ally !== ally && one.presence === 'table' && !one.hidden && !one.down)
  const fighting = foes.filter(({ id }) => fight?.order.includes(id))
  return ((fighting.length > 0 ? fighting : foes).find(({ id }) => amberSorcerer(id)) ?? fighting[0])?.id
}

interface Aim {
  /** Undefined until there has been anyone to aim at. */
  targets?: Target[]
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
  /** What the GM has typed of each character with no sheet. Casts keep it too, but a cast may be undone. */
  readonly #met = new SvelteMap<string, Target>()

  start({ id, hung }: AmberSorcerer): void {
    this.sorcerer = id
    if (!this.#aims.has(id)) {
      const aim = $state({ secrecy: {} })
      this.#aims.set(id, aim)
    }
    this.#clear()
    this.picked = hung[0]?.id
    this.findFoe()
  }

  /** A desk that has never been aimed turns to the first foe who appears. */
  findFoe(): void {
    const character = !this.#aim.targets && likelyFoe(this.sorcerer)
    if (character) this.targets = [{ character }]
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
    // A shield is aimed at nobody, and leaves what was said of them.
    this.forget(this.sorcerer, outcomes.length > 0)
  }

  /** All that was said for one cast of theirs, whichever desk is out. */
  forget(sorcerer: string, ofTargets = true): void {
    const aim = this.#aims.get(sorcerer)
    if (aim) aim.secrecy = {}
    if (aim && ofTargets) aim.targets &&= aim.targets.map(({ character, name }) => ({ character, name }))
    if (sorcerer === this.sorcerer) this.#clear()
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
    return this.#aims.get(this.sorcerer) ?? { secrecy: {} }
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
    return (this.#aim.targets ?? []).filter((target) => !target.character || characterOf(target))
  }

  set targets(targets: Target[]) {
    this.#aim.targets = targets
  }

  /** What the GM said earlier of a target with no Amber sheet. */
  metAs(target: Target): Target {
    const id = characterOf(target)?.id
    return amberSorcerer(id) ? {} : filledIn(this.#met.get(id ?? '') ?? {})
  }

  /** What is in the boxes for the target in view. */
  get scores(): Scores {
    const { target = {} } = this
    return { ...(target.character && this.metAs(target)), ...filledIn(target) }
  }

  /** The scores of a character with no sheet are their own, so they hold at once on every desk. */
  score<Key extends keyof Scores>(key: Key, value: Scores[Key]): void {
    const { target } = this
    const own = !amberSorcerer(target?.character) && target?.character
    if (own) this.#met.set(own, { ...this.#met.get(own), [key]: value })
    if (target) Object.assign(target, { [key]: own ? undefined : value })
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
    const targets = this.targets.map((target) => ({ ...this.metAs(target), ...filledIn(target) }))
    return { sorcerer: this.sorcerer, ...spell, ...this.terms, targets, human: true }
  }

  /** A shield is aimed at nobody, whoever the desk is aimed at. */
  get command(): { type: 'amber.cast' } & Draft['proposal'] & Aim['secrecy'] {
    const raising = this.spell.kind === 'shield'
    return {
      type: 'amber.cast',
      ...this.proposal,
      ...(raising && { targets: [], counter: undefined }),
      ...this.secrecy,
    }
  }
}
export const draft = new Draft()

/** The keys of the first twelve spells: letters that nothing else has taken. */
export const SPELL_KEYS = [...'WERYUIOKLZVM']

export function takeProposal(working: ProposedCast): ProposalOnDesk {
  const {
    hung,
    spell,
    targets = [],
    source,
    adjustment,
    strength,
    counter,
  } = working as ProposedCast & Fields<'amber.cast'>
  draft.pick(hung, { ...plainSpell(), ...spell } as Spell)
  Object.assign(draft.terms, { source, adjustment, strength, counter })
  draft.targets = targets as typeof draft.targets
  draft.inView = 0
  const { sorcerer } = draft
  return { read: () => draft.command, clear: () => draft.forget(sorcerer) }
}
