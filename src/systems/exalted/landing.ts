// The targets of a Cast or an Essence burn, and what it does to them.
import * as z from 'zod'
import { characterIn } from '../../core/campaign/campaign'
import { characterNamed, charactersCalled, distinctTargets, goesUnnamed } from '../../core/characters/roster'
import { rule } from '../../core/dice/sum'
import { land } from '../../core/effects/landing'
import { bearer } from '../../core/effects/modifiers'
import type { Effect } from '../../core/effects/read'
import * as field from '../../core/fields'
import type { Transaction } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { startWorking, type NewTimer } from '../../core/timers/running'
import type { Timer } from '../../core/timers/timer'
import { dotted, TOOK } from '../../core/words'
import { modifiedPool, rollPool } from './dice'
import type { FactOf, Roll } from './facts'
import type { Exalt } from './sheet'

const target = z.strictObject({
  character: field.id,
  took: z.enum(TOOK).default('full').describe('A lesser hit takes half, rounded down'),
})
type Target = z.output<typeof target>

export const aiming = {
  targets: z
    .array(z.union([field.id, target], { error: 'must be an id, or such as {"character":"ana","took":"lesser"}' }))
    .max(100)
    .default([])
    .describe('The characters whom it falls on: each an id, or a "character" and how much they "took"'),
}

export function targetsOf(tx: Transaction, given: (string | Target)[]): Target[] {
  const all = given.map((one): Target => (typeof one === 'string' ? { character: one, took: 'full' } : one))
  for (const { character } of all) characterIn(tx.campaign, character, 'targets')
  return distinctTargets(all)
}

/** A typed target that is somebody's name means that character. Anything else is a place or a thing. */
export function resolveAim(
  tx: Transaction,
  chosen: (string | Target)[],
  typed: string,
): { targets: Target[]; place: string } {
  if (!typed || charactersCalled(tx.campaign, typed).length !== 1)
    return { targets: targetsOf(tx, chosen), place: typed }
  return { targets: targetsOf(tx, [...chosen, characterNamed(tx, typed, 'target').id]), place: '' }
}

/** The fact's `spared` field: the targets who took less than the full effect. */
export function sparedOf(targets: Target[]): Pick<FactOf<'cast'>, 'spared'> {
  const spared = targets.filter(({ took }) => took !== 'full')
  return spared.length > 0 ? { spared } : {}
}

export function rollDamage(tx: Transaction, caster: Exalt, dice = 0, typed?: field.TypedDice): Roll | undefined {
  if (dice === 0 && typed !== undefined)
    refuse('invalid', '"damage" is missing: the spell has no dice of damage, so say how many were rolled.')
  if (dice === 0) return undefined
  return rollPool(tx, modifiedPool(bearer(tx, caster), 'damage', [rule('Spell', dice)]), typed, true, 'damageDice')
}

interface CastEffects {
  cause: number
  title: string
  targets: Target[]
  damage: Roll | undefined
  /** The damage falls on each member of a mob. */
  each: boolean
  effects: Effect[]
  /**
   * Null for an instant spell. All the affected targets share one timer, because one commitment of motes may sustain
   * it.
   */
  working: Omit<NewTimer<null>, 'cause' | 'title'> | null
  committed: boolean
}

export function landCast(tx: Transaction, cast: CastEffects): Timer | undefined {
  const { cause, title, targets, each } = cast
  const timer = startSpell(tx, cast)
  land(tx, {
    cause,
    targets: targets.map((one) => ({ ...one, each })),
    damage: cast.damage?.successes,
    effects: { title, list: cast.effects, partOf: timer && cause },
  })
  return timer
}

function startSpell(tx: Transaction, { cause, title, targets, working, committed }: CastEffects): Timer | undefined {
  if (!working) return undefined
  const on = targets.flatMap(({ character, took }) => (took === 'none' ? [] : character))
  const lesser = targets.filter(({ took }) => took === 'lesser').length
  const note = dotted(working.note, lesser > 0 && (on.length > 1 ? `lesser on ${lesser}` : 'lesser'))
  // Motes stay committed even if every target resisted, so players see the timer whoever it is on.
  const share = { on, note, ...(committed && { targeted: on.some((id) => !goesUnnamed(tx, id)) }) }
  const lasts = committed || on.length > 0 || targets.length === 0
  const aimed = targets.map(({ character }) => character)
  return startWorking(tx, { ...working, cause, title }, aimed, lasts ? [share] : [])[0]
}
