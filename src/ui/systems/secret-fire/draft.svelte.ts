import type { GmSorcerer } from '../../../core/characters/gm-view'
import type { ProposedCast } from '../../../core/game/seat'
import type { Span } from '../../../core/timers/timer'
import type { Hold, Visibility } from '../../../core/words'
import { benchmarksOf, type Benchmark } from '../../../systems/secret-fire/benchmark-words'
import type { FireView } from '../../../systems/secret-fire/views'
import { ofDomain, type Armor, type Domain, type Haste, type Magnitude } from '../../../systems/secret-fire/words'
import type { Ruling } from '../../../systems/secret-fire/working'
import { keepSame } from '../../changed'
import type { ProposalOnDesk } from '../../gm/games.svelte'
import type { Answered, Fields } from '../../gm/host.svelte'
import { board } from './board'

export type FireSorcerer = GmSorcerer & FireView
export type DeskView = Answered<'secret-fire.desk'>
export type Targets = NonNullable<Fields<'secret-fire.cast'>['targets']>
/** Real dice, besides the cast's own. */
export type ByHand = Pick<Fields<'secret-fire.cast'>, 'damageDice' | 'rounds'>

/** The working on the desk, as far as the GM has ruled on it. Whatever is left alone has its default. */
interface Working {
  title: string
  domain: Domain
  magnitude: Magnitude
  favor: 'cost' | 'roll'
  strain: 'cost' | 'magnitude'
  haste: Haste[]
  benchmark: number
  costs: (number | string)[]
  targets: Targets
  apprentices: number
  cantripPrice: number
  needsRoll?: boolean
  visibility?: Visibility
  effect?: string
  armor?: Armor
  bonusDice?: number
  penaltyDice?: number
  modifier?: number
  costAdjustment?: number
  extraCosts?: number
  target?: number
  lasts?: Span | null
  ripens?: Span
  hold?: Hold
  inflicts?: string
  anchor?: string
  attribute?: string
}

function plainWorking(domain: Domain, magnitude: Magnitude): Working {
  return {
    title: '',
    domain,
    magnitude,
    favor: 'cost',
    strain: 'cost',
    haste: [],
    benchmark: 0,
    costs: [],
    targets: [],
    apprentices: 0,
    cantripPrice: 1,
  }
}

/** There is one desk, so one draft, which the dialogs that open from the desk share. */
class Draft {
  sorcerer = $state('')
  working = $state(plainWorking('harm', 'first'))
  byHand = $state<ByHand>({})
  /** How long it takes, if it is a ritual. */
  takes = $state<string | null>(null)
  concentration = $state<'drop' | 'both'>('both')
  /** The host's last word on it, kept across a change of sorcerer so that the desk is never blank for a frame. */
  desk = $state.raw<DeskView>()
  /** Once the GM has said whether it is resisted, no benchmark says otherwise. */
  #resistanceRuled = false
  /** The fields that the last precedent set, which the next one takes back. */
  #followed: string[] = []

  start({ id, path }: FireSorcerer): void {
    this.sorcerer = id
    const { paths, domains } = board()
    this.clear(paths.find((one) => one.id === path)?.domains[0] ?? domains[0]?.id, 'first')
  }

  clear(domain = this.working.domain, magnitude = this.working.magnitude): void {
    // After a plain cast there is nothing to clear, and so nothing to draw again.
    this.working = keepSame(this.working, plainWorking(domain, magnitude))
    this.byHand = keepSame(this.byHand, {})
    this.takes = null
    this.concentration = 'both'
    this.#resistanceRuled = false
    this.#followed = []
    this.choose({})
  }

  get benchmark(): Benchmark | undefined {
    return benchmarksOf(this.working)[this.working.benchmark]
  }

  /** Changes what the working is. All else stays, unless it belonged to what the working was. */
  choose(change: Partial<Working>): void {
    const { working } = this
    const [magnitude, damage] = [working.magnitude, this.benchmark?.damage]
    Object.assign(working, change)
    if (working.magnitude === 'cantrip' && magnitude !== 'cantrip') working.costs = []
    if (this.benchmark?.damage !== damage) this.byHand.damageDice = undefined
    const typed = working.targets.some(({ character, took, ...rest }) => Object.keys(rest).length > 0)
    if (!this.#resistanceRuled && !typed) this.#resist(Boolean(this.benchmark?.resisted))
  }

  get resisted(): boolean {
    return this.working.targets.some(({ took }) => !took)
  }

  set resisted(resisted: boolean) {
    this.#resistanceRuled = true
    this.#resist(resisted)
  }

  /** Those who were picked from the fight stay picked. */
  #resist(resisted: boolean): void {
    const picked = this.working.targets.flatMap(({ character, name }) => (character && !name ? { character } : []))
    if (resisted) this.working.targets = picked.length > 0 ? picked : [{}]
    else this.working.targets = picked.map((target) => ({ ...target, took: 'full' }))
  }

  /** Picks someone as a target, or lets them off. */
  toggle(character: string): void {
    const { resisted, working } = this
    const others = working.targets.filter((target) => target.character !== character)
    const blank = others.find((target) => !target.character && !target.name)
    if (others.length < working.targets.length) working.targets = others.length === 0 && resisted ? [{}] : others
    else if (blank) blank.character = character
    else working.targets.push(resisted ? { character } : { character, took: 'full' })
  }

  aim(targets: Targets): void {
    this.#resistanceRuled = true
    this.working.targets = targets
  }

  /** Takes what a precedent ruled. Favor, strain and haste belong to the moment, and what it left as usual stays. */
  follow({ title, domain, magnitude, benchmark, cantripPrice, favor, strain, haste, ...rest }: Ruling): void {
    const ruled = Object.entries(structuredClone(rest)).filter(([, value]) => value || value === null)
    const unruled = Object.fromEntries(this.#followed.map((key) => [key, undefined]))
    this.#followed = ruled.map(([key]) => key)
    // Its Domain may have been removed since.
    const within = board().domains.some(({ id }) => id === domain) ? { domain, benchmark } : { benchmark: 0 }
    this.choose({ ...unruled, ...Object.fromEntries(ruled), ...within, title, magnitude, cantripPrice })
  }

  /** All that a cast and a ritual's beginning have in common. */
  get declared(): Omit<Fields<'secret-fire.cast'>, 'dice'> {
    return { ...this.proposal, ...this.byHand, concentration: this.concentration }
  }

  get proposal(): Fields<'secret-fire.desk'> {
    return { sorcerer: this.sorcerer, ...this.working }
  }
}
export const draft = new Draft()

/** Each of the game's own Domains has a key, which is a letter of its name that nothing else has taken. */
export function keyOf(domain: Domain): string | undefined {
  const keys = { harm: 'H', control: 'O', conceal: 'L', reveal: 'R', transform: 'F', bind: 'B', ward: 'W', travel: 'V' }
  return ofDomain(keys, domain)
}

export function takeProposal({ type, sorcerer, targets, takes, ...working }: ProposedCast): ProposalOnDesk {
  // What was said of a roll, or allowed, is said again when it is offered.
  const { overdraw, concentration, damageDice, rounds, ...ruled } = working
  draft.clear()
  Object.assign(draft.working, ruled)
  draft.aim(targets as typeof draft.working.targets)
  draft.takes = (takes as { time: string } | undefined)?.time ?? null
  const read = (): ProposedCast => ({
    ...draft.declared,
    // A seat cannot look a number up in the GM's table.
    costs: draft.desk?.costs.map(({ text }) => text) ?? draft.working.costs,
    ...(draft.takes === null
      ? { type: 'secret-fire.cast' }
      : { type: 'secret-fire.begin-ritual', takes: { kind: 'until', time: draft.takes } }),
  })
  return { read, clear: (out) => out && draft.clear() }
}
