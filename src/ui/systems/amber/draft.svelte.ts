import type { GmSorcerer } from '../../../core/characters/gm-view'
import type { ProposedCast } from '../../../core/game/seat'
import type { Scores } from '../../../systems/amber/facts'
import type { Outcome } from '../../../systems/amber/resolve'
import type { Target } from '../../../systems/amber/target'
import type { AmberView } from '../../../systems/amber/views'
import { plainSpell, type Spell } from '../../../systems/amber/words'
import { CharacterDrafts, DeskDraft, type Secrecy } from '../../gm/desk/draft.svelte'
import { characterOf } from '../../gm/desk/targets'
import { host, type Answered, type Fields } from '../../gm/host.svelte'
import { SpellNaming } from './spell-naming'

export type AmberSorcerer = GmSorcerer & AmberView
export type DeskView = Answered<'amber.desk'>
type Counter = NonNullable<Fields<'amber.cast'>['counter']>

export function amberSorcerers(): AmberSorcerer[] {
  return host.campaign.sorcerers.filter(({ system }) => system === 'amber') as AmberSorcerer[]
}

export function amberSorcerer(id: string | undefined): AmberSorcerer | undefined {
  return amberSorcerers().find((sorcerer) => sorcerer.id === id)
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

/** What holds for one cast only. Whatever is left alone has its default. */
interface Terms {
  source?: string | undefined
  adjustment?: number | undefined
  strength?: number | undefined
  counter?: Counter | undefined
  dropShield: boolean
}

/** The scores that the GM has typed for a character with no sheet. Casts keep them too, but a cast may be undone. */
class TypedScores {
  scores = $state.raw<Target>({})
  snapshot = (): Target => this.scores
  restore = (scores: Target): void => void (this.scores = scores)
}
const typedScores = new CharacterDrafts('amber scores', () => new TypedScores())

class Draft extends DeskDraft<Target> {
  readonly kept = ['picked', 'typed', 'terms', 'inView']
  /** A hung spell's id, or undefined for the spell that is typed. */
  picked = $state(amberSorcerer(this.sorcerer)?.hung[0]?.id)
  typed = $state({ spell: plainSpell() })
  readonly naming = $derived(new SpellNaming(() => amberSorcerer(this.sorcerer)?.book ?? [], this.typed))
  terms = $state<Terms>({ dropShield: false })
  /** Which of the targets the desk shows. */
  inView = $state(0)

  /** A desk that has never been aimed turns to the first foe who appears. */
  findFoe(): void {
    const character = !this.aimed && likelyFoe(this.sorcerer)
    if (character) this.targets = [{ character }]
  }

  protected reset(): void {
    this.pick(undefined, plainSpell())
    this.terms = { dropShield: false }
    this.inView = 0
  }

  /** After a cast. Only whom it was aimed at carries on to the next, with the scores that are their own. */
  finish(sent: Target[], outcomes: Outcome[]): void {
    for (const [index, { character, shield: met }] of outcomes.entries()) {
      const { psyche, strength, endurance, warfare, armor, shield } = sent[index] ?? {}
      if (character && !amberSorcerer(character))
        typedScores.of(character).scores = {
          psyche,
          strength,
          endurance,
          warfare,
          armor,
          shield: met?.beaten ? 0 : shield,
        }
    }
    const { aimed, setAside } = this
    this.clear()
    // A shield has no targets, so it leaves the desk's as they are.
    if (!setAside)
      this.targets = outcomes.length > 0 ? outcomes.map(({ character }) => (character ? { character } : {})) : aimed
  }

  pick(hung: string | undefined, spell: Spell): void {
    this.picked = hung
    this.naming.begin(hung ? plainSpell() : spell)
    Object.assign(this.terms, { source: undefined, strength: undefined })
    for (const target of this.targets) target.ruled = undefined
  }

  get hung(): AmberSorcerer['hung'][number] | undefined {
    return amberSorcerer(this.sorcerer)?.hung.find(({ id }) => id === this.picked)
  }

  get spell(): Spell {
    return this.hung?.spell ?? this.typed.spell
  }

  /** The scores typed earlier for a target with no Amber sheet. */
  metAs(target: Target): Target {
    const id = characterOf(target)?.id
    return !id || amberSorcerer(id) ? {} : filledIn(typedScores.of(id).scores)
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
    if (own) typedScores.of(own).scores = { ...typedScores.of(own).scores, [key]: value }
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
    const spell = this.hung ? { hung: this.hung.id } : { spell: this.typed.spell }
    const targets = this.targets.map((target) => ({ ...this.metAs(target), ...filledIn(target) }))
    return { sorcerer: this.sorcerer, ...spell, ...this.terms, targets, human: true }
  }

  /** A shield is aimed at nobody, whoever the desk is aimed at. */
  get command(): { type: 'amber.cast' } & Draft['proposal'] & Secrecy & Pick<Draft, 'concentration'> {
    const raising = this.spell.kind === 'shield'
    return {
      type: 'amber.cast',
      ...this.proposal,
      ...(raising && { targets: [], counter: undefined }),
      concentration: this.concentration,
      ...this.secrecy,
    }
  }

  protected fill(working: ProposedCast): () => ProposedCast {
    const {
      hung,
      spell,
      targets = [],
      source,
      adjustment,
      strength,
      counter,
    } = working as ProposedCast & Fields<'amber.cast'>
    const page = amberSorcerer(this.sorcerer)?.book.find(({ id }) => id === spell?.id)
    this.pick(hung, { ...plainSpell(), ...page, ...spell } as Spell)
    Object.assign(this.terms, { source, adjustment, strength, counter })
    this.targets = targets as Target[]
    return () => this.command
  }
}
export const drafts = new CharacterDrafts('amber desk', (id) => new Draft(id))

/** The keys of the first nine spells: letters that nothing else has taken. */
export const SPELL_KEYS = [...'WERYUIOLV']
