import type { GmSorcerer } from '../../../core/characters/gm-view'
import type { ProposedCast } from '../../../core/game/seat'
import type { Span } from '../../../core/timers/timer'
import type { Hold } from '../../../core/words'
import { benchmarksOf, type Benchmark } from '../../../systems/secret-fire/benchmark-words'
import type { FireView } from '../../../systems/secret-fire/views'
import { ofDomain, type Armor, type Domain, type Haste, type Magnitude } from '../../../systems/secret-fire/words'
import type { Ruling } from '../../../systems/secret-fire/working'
import { CharacterDrafts, DeskDraft, type Secrecy } from '../../gm/desk/draft.svelte'
import { sameAim, type Aim } from '../../gm/desk/targets'
import { host, type Answered, type Fields } from '../../gm/host.svelte'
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
  apprentices: number
  cantripPrice: number
  needsRoll?: boolean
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
    apprentices: 0,
    cantripPrice: 1,
  }
}

/** A row in which nothing is typed or picked is no target. */
export const filledRows = (targets: Targets): Targets =>
  targets.filter((row) => Object.values(row).some((value) => value || value === 0))

export const isResisted = (targets: Targets): boolean => targets.some(({ took }) => !took)

/** Those who were picked stay picked. If nobody was, a row that names nobody resists. */
export function resisting(targets: Targets, resisted: boolean): Targets {
  const picked = targets.flatMap(({ character, name }): Targets =>
    character ? [{ character }] : name ? [{ name }] : [],
  )
  if (resisted) return picked.length > 0 ? picked : [{}]
  return picked.map((target) => ({ ...target, took: 'full' }))
}

/** With someone added, who takes the place of a row that names nobody, or else removed. */
export function toggled(targets: Targets, aim: Aim): Targets {
  const resisted = isResisted(targets)
  const others = targets.filter((target) => !sameAim(target, aim))
  if (others.length < targets.length) return others.length === 0 && resisted ? [{}] : others
  const blank = targets.findIndex((target) => sameAim(target, {}))
  if (blank >= 0) return targets.with(blank, { ...targets[blank], ...aim })
  return [...targets, resisted ? aim : { ...aim, took: 'full' }]
}

class Draft extends DeskDraft<Targets[number]> {
  readonly kept = ['working', 'byHand', 'takes', 'resistanceRuled', 'followed']
  working = $state(plainWorking('harm', 'first'))
  byHand = $state<ByHand>({})
  /** How long it takes, if it is a ritual. */
  takes = $state<string | null>(null)
  /** Once the GM has said whether it is resisted, no benchmark says otherwise. */
  resistanceRuled = $state(false)
  /** The fields that the last precedent set, which the next one takes back. */
  followed = $state.raw<string[]>([])

  constructor(sorcerer: string) {
    super(sorcerer)
    this.toUsualDomain()
  }

  /** The first Domain that their Path favors. */
  toUsualDomain(): void {
    const { paths, domains } = board()
    const { path } = (host.campaign.sorcerers.find(({ id }) => id === this.sorcerer) ?? {}) as Partial<FireSorcerer>
    const domain = paths.find(({ id }) => id === path)?.domains[0] ?? domains[0]?.id ?? 'harm'
    this.choose({ domain, magnitude: 'first', benchmark: 0 })
  }

  protected reset(): void {
    this.working = plainWorking(this.working.domain, this.working.magnitude)
    this.byHand = {}
    this.takes = null
    this.resistanceRuled = false
    this.followed = []
    this.choose({})
  }

  get benchmark(): Benchmark | undefined {
    return benchmarksOf(this.working)[this.working.benchmark]
  }

  /** Changes the Domain, Magnitude or benchmark, and clears only what depended on the old one. */
  choose(change: Partial<Working>): void {
    const { working } = this
    const [magnitude, damage] = [working.magnitude, this.benchmark?.damage]
    Object.assign(working, change)
    if (working.magnitude === 'cantrip' && magnitude !== 'cantrip') working.costs = []
    if (this.benchmark?.damage !== damage) this.byHand.damageDice = undefined
    const typed = this.targets.some(({ character, name, took, ...rest }) => Object.keys(rest).length > 0)
    if (!this.resistanceRuled && !typed) this.targets = resisting(this.targets, Boolean(this.benchmark?.resisted))
  }

  get resisted(): boolean {
    return isResisted(this.targets)
  }

  set resisted(resisted: boolean) {
    this.aim(resisting(this.targets, resisted))
  }

  aim(targets: Targets): void {
    this.resistanceRuled = true
    this.targets = targets
  }

  /** Takes what a precedent ruled. Favor, strain and haste are not copied, nor is anything that it left at its default. */
  follow({ title, domain, magnitude, benchmark, cantripPrice, favor, strain, haste, ...rest }: Ruling): void {
    const ruled = Object.entries(structuredClone(rest)).filter(([, value]) => value || value === null)
    const unruled = Object.fromEntries(this.followed.map((key) => [key, undefined]))
    this.followed = ruled.map(([key]) => key)
    // Its Domain may have been removed since.
    const within = board().domains.some(({ id }) => id === domain) ? { domain, benchmark } : { benchmark: 0 }
    this.choose({ ...unruled, ...Object.fromEntries(ruled), ...within, title, magnitude, cantripPrice })
  }

  /** All that a cast and a ritual's beginning have in common. */
  get declared(): Omit<Fields<'secret-fire.cast'>, 'dice'> {
    return { ...this.proposal, ...this.byHand, concentration: this.concentration }
  }

  get proposal(): Fields<'secret-fire.desk'> {
    return { sorcerer: this.sorcerer, ...this.working, ...this.secrecy, targets: filledRows(this.targets) }
  }

  protected fill({ type, sorcerer, targets, takes, visibility, effect, ...working }: ProposedCast): () => ProposedCast {
    // Dice and permissions are given afresh when the cast is offered back.
    const { overdraw, concentration, damageDice, rounds, ...ruled } = working
    Object.assign(this.working, ruled)
    this.secrecy = { visibility, effect } as Secrecy
    this.aim(targets as Targets)
    this.takes = (takes as { time: string } | undefined)?.time ?? null
    return () => ({
      ...this.declared,
      // A seat cannot look a number up in the GM's table.
      costs: latest.desk?.costs.map(({ text }) => text) ?? this.working.costs,
      ...(this.takes === null
        ? { type: 'secret-fire.cast' }
        : { type: 'secret-fire.begin-ritual', takes: { kind: 'until', time: this.takes } }),
    })
  }
}
export const drafts = new CharacterDrafts('secret-fire desk', (id) => new Draft(id))

class Latest {
  desk = $state.raw<DeskView>()
}
/** The host's latest answer for the desk. It stays across a change of sorcerer, so the desk is never blank. */
export const latest = new Latest()

/** Each of the game's own Domains has a key, which is a letter of its name that nothing else has taken. */
export function keyOf(domain: Domain): string | undefined {
  const keys = { harm: 'H', control: 'O', conceal: 'L', reveal: 'R', transform: 'F', bind: 'B', ward: 'W', travel: 'V' }
  return ofDomain(keys, domain)
}
