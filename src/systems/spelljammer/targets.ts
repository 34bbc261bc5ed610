import * as z from 'zod'
import { characterIn } from '../../core/campaign/campaign'
import { characterNamed, distinctTargets, goesUnnamed } from '../../core/characters/roster'
import * as field from '../../core/fields'
import { warn, type Transaction } from '../../core/game/game'
import { membersUp } from '../../core/gauges/health'
import { asPlayersHaveThem } from '../../core/gauges/known-health'
import { refuse } from '../../core/refusal'
import { count, TOOK } from '../../core/words'
import type { Plan } from './facts'
import { MOST_TARGETS } from './words'

const target = z.strictObject({
  character: field.id.optional(),
  name: field.name.optional(),
  took: z.enum(TOOK).default('full').describe('A lesser hit takes half the damage'),
})

export const targets = z
  .array(z.union([field.name, target], { error: 'must be a name, or such as {"character":"ana","took":"lesser"}' }))
  .max(MOST_TARGETS)
  .describe('Their names, or each with a "character" or "name", and how much they "took"')
type Targets = z.output<typeof targets>

/** How many targets a cast is divided among. At 1, each target takes all of it. */
export function shareCount({ split, triad, spread }: Plan): number {
  return split > 1 ? split : spread ? triad : 1
}

function resolveTargets(tx: Transaction, given: Targets): Plan['targets'] {
  return given.map((one) => {
    const { character, name, took }: z.output<typeof target> =
      typeof one === 'string' ? { name: one, took: 'full' } : one
    if (character) return { character: characterIn(tx.campaign, character, 'targets').id, took }
    if (!name) refuse('invalid', '"targets" needs a "character" or a "name" for each.')
    return { character: characterNamed(tx, name, 'targets').id, took }
  })
}

/**
 * Deals spare shares to the mobs among the targets in turn, one for each member still up. Where players see the shares
 * land, that goes by what they know, or the count would tell of a secret wound.
 */
function withMobs(tx: Transaction, all: Plan['targets'], shares: number, isSeen: boolean): Plan['targets'] {
  const members = distinctTargets(all).flatMap((one) => {
    const named = all.filter(({ character }) => character === one.character).length
    const mob = characterIn(tx.campaign, one.character, 'targets')
    const length = membersUp(isSeen ? asPlayersHaveThem(tx, mob) : mob) - named
    return Array.from({ length }, (_, place) => ({ one, place }))
  })
  const spare = members.toSorted((a, b) => a.place - b.place).slice(0, Math.max(0, shares - all.length))
  return [...all, ...spare.map(({ one }) => ({ ...one }))]
}

/**
 * Sets a plan's targets. In a public cast, hidden targets take the last shares: otherwise a known target's smaller
 * share would reveal them.
 */
export function withTargets(tx: Transaction, plan: Plan, given: Targets | undefined, isPublic: boolean): Plan {
  if (!given) return plan
  const shares = shareCount(plan)
  if (shares === 1) {
    const each = distinctTargets(resolveTargets(tx, given))
    if (each.length > 1) warn(tx, `There is no Split, and each of the ${each.length} targets takes the whole spell.`)
    return { ...plan, targets: each }
  }
  const all = withMobs(tx, resolveTargets(tx, given), shares, isPublic || Boolean(plan.effect))
  const rank = ({ character }: Plan['targets'][number]): number => Number(isPublic && goesUnnamed(tx, character))
  const ordered = all.toSorted((a, b) => rank(a) - rank(b))
  if (ordered.some((one, index) => one !== all[index]))
    warn(tx, 'Hidden targets take the last shares, so that players cannot tell that they are there.')
  if (all.length > shares)
    warn(tx, `There are ${count(all.length, 'target')}, and only the first ${shares} get a share.`)
  return { ...plan, targets: ordered }
}
