import type { Sorcerer } from '../../core/campaign/campaign'
import type { Entry } from '../../core/campaign/entry'
import { aftermathOf } from '../../core/secrecy'
import { startTimer } from '../../core/campaign/timer'
import { owe, type Turn } from '../../core/journal/record'
import type { Visibility } from '../../core/words'
import type { Verdict } from './cast-roll'
import type { Cast, Due, Orders, UseRoll } from './facts'
import { SYSTEM, tell } from './kit'
import { declares, type Plan } from './plan'
import { resultOf, type Levels } from './result'
import type { Sheet } from './sheet'
import { levelOf, works } from './skill'
import type { Use } from './words'

export function levelsOf(rolls: UseRoll[]): Levels {
  return Object.fromEntries(rolls.map(({ use, level }) => [use, level]))
}

/** The uses that still need a die. */
export function unrolled(plan: Plan, decided: Levels): Plan['uses'] {
  return plan.uses.filter(({ use }) => !decided[use])
}

/** Makes as many of the Sorcery rolls as the orders allow, and gives the spell its result if that is all of them. */
export function withSorcery(turn: Turn, cast: Cast, { throws, levels, degradation }: Orders): Cast {
  const left = throws && [...throws]
  const rolls = cast.plan.uses.flatMap(({ use, skill }): UseRoll[] => {
    const level = levels[use]
    const earlier = cast.rolls.find((roll) => roll.use === use)
    if (level) return [{ use, die: null, total: null, level }]
    if (earlier) return [earlier]
    const thrown = left ? left.shift() : { die: turn.roll(100) }
    if (!thrown) return []
    const [die, total] = 'die' in thrown ? [thrown.die, thrown.die + skill.total] : [null, thrown.total]
    return [{ use, die, total, level: levelOf(total) }]
  })
  const done = rolls.length === cast.plan.uses.length
  return { ...cast, rolls, result: done ? resultOf(cast.plan, levelsOf(rolls), degradation) : null }
}

/** Whether an NPC's Trickery has hidden the cast. Who then notices is for the GM to say. */
export function slipsBy({ role }: Sorcerer, { result, rolls }: Cast): boolean {
  return role === 'npc' && result?.fate === 'works' && works(levelsOf(rolls).trickery)
}

/** Players hear nothing of an NPC's cast while its Sorcery is undecided, or while Trickery may yet hide it. */
function isWithheld({ role }: Sorcerer, { plan, result, offered }: Cast): boolean {
  return role === 'npc' && (!result || (offered && declares(plan, 'trickery')))
}

function visibilityOf(sorcerer: Sorcerer, cast: Cast): Visibility {
  const { visibility } = cast.plan
  if (isWithheld(sorcerer, cast)) return 'gm'
  return visibility === 'public' && slipsBy(sorcerer, cast) ? 'effect' : visibility
}

function startTimers(turn: Turn, { plan, result }: Cast, entry: Entry): void {
  const shares = result?.shares ?? []
  for (const [index, { target, lasts }] of shares.entries()) {
    const whose = target || (shares.length > 1 ? `${index + 1} of ${shares.length}` : '')
    if (!lasts) continue
    startTimer(turn, {
      title: whose ? `${plan.spell.name}: ${whose}` : plan.spell.name,
      sorcerer: entry.sorcerer,
      lasts,
      visibility: entry.visibility,
      // The effect is told once, however many share it.
      effect: index === 0 ? plan.effect : '',
      system: SYSTEM,
    })
  }
}

function debtOf(sorcerer: Sorcerer, cast: Cast, orders: Orders, entry: Entry): [label: string, data: Due] | null {
  const { name } = cast.plan.spell
  const shortfall = cast.die - cast.plan.chance.total
  if (cast.offered)
    return [`missed by ${shortfall}`, { type: 'pool', cast, orders, shortfall, withheld: isWithheld(sorcerer, cast) }]
  if (!cast.result) return [`Sorcery for ${name}`, { type: 'sorcery', cast, orders }]
  const visibility = aftermathOf(entry, sorcerer.role)
  return cast.result.fate === 'backfires' ? ['a backfire', { type: 'backfire', spell: name, visibility }] : null
}

export interface CastResult {
  entry: number
  /** The cast roll. */
  total: number
  /** False once the cast roll or a Sorcery roll has failed the spell. */
  succeeded: boolean
  chance: number
  verdict: Verdict
  rolls: UseRoll[]
  /** The uses still to roll for. */
  toRoll: Use[]
  result: Cast['result']
  /** What this left in the owed tray. */
  owed: { id: string; type: Due['type'] } | null
}

/** Writes a step of a cast into the journal, and starts or owes whatever follows from it. */
export function enact(turn: Turn, sorcerer: Sorcerer<Sheet>, cast: Cast, orders: Orders): CastResult {
  const { plan, result, rolls } = cast
  const visibility = visibilityOf(sorcerer, cast)
  const effect = visibility === 'effect' && result?.fate === 'works' ? plan.effect : undefined
  const entry = tell(turn, { kind: 'cast', sorcerer: sorcerer.id, visibility, effect, fact: cast })
  startTimers(turn, cast, entry)
  const [label, data] = debtOf(sorcerer, cast, orders, entry) ?? []
  const owed = label && data ? owe(turn, { sorcerer: sorcerer.id, label, required: data.type !== 'pool', data }) : null
  return {
    entry: entry.id,
    total: cast.die,
    succeeded: !result || result.fate === 'works',
    chance: plan.chance.total,
    verdict: cast.verdict,
    rolls,
    toRoll: result ? [] : unrolled(plan, levelsOf(rolls)).map(({ use }) => use),
    result,
    owed: owed && { id: owed.id, type: owed.data.type },
  }
}
