import type { Span } from '../../../core/campaign/timer'
import type { GmSorcerer } from '../../../core/views/gm-view'
import type { Hold, Visibility } from '../../../core/words'
import { BENCHMARKS } from '../../../systems/secret-fire/benchmark-words'
import type { FireView } from '../../../systems/secret-fire/views'
import type { Ruling } from '../../../systems/secret-fire/working'
import {
  FAVORED_DOMAINS,
  type Armor,
  type Domain,
  type Haste,
  type Magnitude,
} from '../../../systems/secret-fire/words'
import type { Answered, Fields } from '../../gm/host.svelte'

export type FireSorcerer = GmSorcerer & FireView
export type DeskView = Answered<'secret-fire.desk'>
export type Targets = NonNullable<Fields<'secret-fire.cast'>['targets']>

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
  /** Dice rolled by hand after the cast's own. */
  byHand = $state<{ damageDice?: string; rounds?: number }>({})
  /** How long it takes, if it is a ritual. */
  takes = $state<string | null>(null)
  concentration = $state<'drop' | 'both'>('both')
  /** The host's last word on it, kept across a change of sorcerer so that the desk is never blank for a frame. */
  desk = $state.raw<DeskView>()

  start({ id, path }: FireSorcerer): void {
    this.sorcerer = id
    this.clear(FAVORED_DOMAINS[path][0], 'first')
  }

  clear(domain = this.working.domain, magnitude = this.working.magnitude): void {
    this.working = plainWorking(domain, magnitude)
    this.takeBenchmark(0)
    this.byHand = {}
    this.takes = null
    this.concentration = 'both'
  }

  /** A benchmark aimed at a living being brings a resister with it, unless the GM has already named some. */
  takeBenchmark(benchmark: number): void {
    const { working } = this
    const resisted = BENCHMARKS[working.domain][working.magnitude][benchmark]?.resisted
    working.benchmark = benchmark
    if (working.targets.every((target) => Object.keys(target).length === 0)) working.targets = resisted ? [{}] : []
  }

  /** Favor, strain and haste belong to the caster and the moment, so they are not carried over. */
  follow({ favor, strain, haste, ...ruling }: Ruling): void {
    const { visibility, effect } = this.working
    this.working = { ...plainWorking(ruling.domain, ruling.magnitude), ...structuredClone(ruling), visibility, effect }
    this.takeBenchmark(ruling.benchmark)
  }

  get proposal(): Fields<'secret-fire.desk'> {
    return { sorcerer: this.sorcerer, ...this.working }
  }
}
export const draft = new Draft()

/** Each Domain's key is a letter of its name that nothing else has taken. */
export const DOMAIN_KEYS: Record<Domain, string> = {
  harm: 'H',
  control: 'O',
  conceal: 'L',
  reveal: 'R',
  transform: 'F',
  bind: 'B',
  ward: 'W',
  travel: 'V',
}
