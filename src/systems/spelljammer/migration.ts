// Spelljammer, from format 1 to format 2.
import type { EntryChange, GameMigration, OldEntry, OldOwed, OldSorcerer, OldTimer } from '../format-1'
import { claim, type Past, type Visibility } from '../format-1'

interface Plan {
  spell: { name: string }
  uses: { use: string }[]
  split: number
  triad: number
  targets: string[]
  visibility: Visibility
}

interface Share {
  target: string
  damage: object | null
  lasts: object | null
}

interface Cast {
  type: 'cast'
  step: 'cast' | 'finish' | 'pool' | 'decline' | 'sorcery'
  plan: Plan
  die: number
  offered: boolean
  rolls: { use: string; level: string }[]
  result: { fate: string; shares: Share[] } | null
}

interface Begun {
  type: 'begun'
  plan: Plan
}

type Fact =
  | Cast
  | Begun
  | { type: 'backfire'; spell: string }
  | { type: 'rested' }
  | { type: 'book'; spell: string; change: string }

interface Due {
  type: 'pool' | 'sorcery' | 'backfire'
  cast?: Cast
  orders?: object
  shortfall?: number
}

/** Those of a cast's targets whom one of its shares fell on. */
function reachedBy<Target>({ split }: Plan, targets: Target[], share: number): Target[] {
  return split > 1 ? targets.slice(share, share + 1) : targets
}

const WORKING_LEVELS = ['absolute-success', 'success', 'near', 'partial']

/** A Triad was one share. Where it has no dice or time to tell, format 2 counts its spells by their shares. */
function sharesOf({ plan, rolls, result }: Cast, targets: string[]): object[] {
  const shares = (result?.shares ?? []).map(({ target, ...rest }, at) => ({
    ...rest,
    on: reachedBy(plan, targets, at),
  }))
  const [only] = shares
  const tripled = rolls.some(({ use, level }) => use === 'triad' && WORKING_LEVELS.includes(level))
  return tripled && only && shares.length === 1 && !only.damage && !only.lasts ? Array(plan.triad).fill(only) : shares
}

export function migration(past: Past): GameMigration {
  const begun: OldEntry<Begun>[] = []
  /** Steps that left a roll, an offer of the Spell Pool or a backfire, which the GM has settled since. */
  const waiting: OldEntry<Cast>[] = []
  const stillOwed = new Map(past.owed.map(({ entry, data }) => [entry, data as Due]))

  const isStealthy = (sorcerer: string | null, { uses }: Plan): boolean =>
    past.isNpc(sorcerer) && uses.some(({ use }) => use === 'trickery')

  function planOf({ visibility, targets, ...plan }: Plan, told: string[]): { targets: { character: string }[] } {
    const aimed = targets.map((name) => ({ character: past.named(name, told.includes(name)), took: 'full' }))
    return { ...plan, targets: aimed }
  }

  /**
   * Format 1 stored as GM only a step that had no words for the players yet, and kept the cast's secrecy in its plan.
   * The rest of a cast in hand now takes its secrecy from that step.
   */
  function secrecyOf({ visibility, effect }: OldEntry, inHand: Plan | undefined, wordless: boolean): Visibility {
    if (visibility !== 'gm' || !inHand || effect) return visibility
    return inHand.visibility === 'effect' || wordless ? inHand.visibility : visibility
  }

  function stepBefore({ sorcerer, fact: { step, plan, die } }: OldEntry<Cast>): number | undefined {
    const isSame = (other: OldEntry<Begun | Cast>): boolean =>
      other.sorcerer === sorcerer &&
      JSON.stringify({ ...other.fact.plan, visibility: '' }) === JSON.stringify({ ...plan, visibility: '' })
    if (step === 'cast') return undefined
    if (step === 'finish') return claim(begun, isSame)?.id
    const leftIt = ({ offered, result }: Cast): boolean => (step === 'sorcery' ? !result : offered)
    return claim(waiting, (other) => other.fact.die === die && leftIt(other.fact) && isSame(other))?.id
  }

  function cast(old: OldEntry<Cast>): EntryChange {
    const { id, sorcerer, visibility, fact } = old
    const { result, offered } = fact
    const reached = (result?.shares ?? []).flatMap((_, share) => reachedBy(fact.plan, fact.plan.targets, share))
    const plan = planOf(fact.plan, visibility === 'public' ? reached : [])
    const ids = plan.targets.map(({ character }) => character)
    const shares = sharesOf(fact, ids)
    const veiled = visibility === 'gm' && offered && isStealthy(sorcerer, fact.plan)
    const cause = stepBefore(old)
    if (!stillOwed.has(id) && (offered || !result || result.fate === 'backfires')) waiting.push(old)
    return {
      fact: { ...fact, plan, result: result && { ...result, shares }, veiled },
      cause,
      step: true,
      visibility: secrecyOf(old, stillOwed.get(id)?.cast?.plan, veiled || (!result && past.isNpc(sorcerer))),
    }
  }

  return {
    entry(old: OldEntry<Fact>) {
      const { id, sorcerer, fact } = old
      switch (fact.type) {
        case 'cast':
          return cast({ ...old, fact })
        case 'begun': {
          const fate = past.fateOf(id)
          // So that of two alike, the first to be begun is the first to be finished.
          if (fate === 'finished') begun.unshift({ ...old, fact })
          const veiled = old.visibility === 'gm' && isStealthy(sorcerer, fact.plan)
          const visibility = secrecyOf(old, fate === 'running' ? fact.plan : undefined, veiled)
          return { fact: { ...fact, plan: planOf(fact.plan, []), veiled }, visibility }
        }
        case 'backfire': {
          const isIts = ({ fact: { result, plan }, ...other }: OldEntry<Cast>): boolean =>
            other.sorcerer === sorcerer && result?.fate === 'backfires' && plan.spell.name === fact.spell
          return { fact, cause: claim(waiting, isIts)?.id, apart: past.isNpc(sorcerer) }
        }
        case 'book':
          return {
            system: null,
            fact: { type: 'bookkeeping', text: `${fact.change} “${fact.spell}”.`, details: [], named: true },
          }
        case 'rested':
          return { fact }
      }
    },

    sheet: ({ sheet }: OldSorcerer<{ spells: object[] }>) => ({
      ...sheet,
      spells: sheet.spells.map((spell, index) => ({ ...spell, id: `spell-${index + 1}` })),
    }),

    /** Its title named whom it lies on. */
    timer({ entry, title, purpose, visibility }: OldTimer) {
      const fact = past.entry<Cast>(entry)?.fact
      if (purpose === 'rite' || !fact?.result) return { data: null }
      const { plan } = fact
      const share = fact.result.shares.findIndex(({ target }) => target && title === `${plan.spell.name}: ${target}`)
      if (share < 0) return {}
      const on = reachedBy(plan, plan.targets, share).map((name) => past.named(name, visibility === 'public'))
      return { title: plan.spell.name, on: [...new Set(on)], targeted: true }
    },

    owed: ({ data: { type, orders, shortfall } }: OldOwed<Due>) => ({ data: { type, orders, shortfall } }),
  }
}
