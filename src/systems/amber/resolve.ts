// Works out a cast's result. It changes nothing, so the desk's preview and the command share it.
import * as z from 'zod'
import * as field from '../../core/fields'
import type { World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { isSecret, originOf } from '../../core/secrecy/for-games'
import { numeral } from '../../core/words'
import type { Cast, Direct, StoredBarrier, StoredOutcome } from './facts'
import { rulesOf, sorcererOf } from './kit'
import { releaseFields, resolveRelease, type Release } from './release'
import { numbersOf } from './settings'
import { shieldOf } from './standing-spells'
import { defenderOf, defenseOf, stanceOf, target, thresholdOf, type Defender, type TargetIdentity } from './target'
import { MOST_TARGETS, type Judgment, type Verdict } from './words'

export const declared = {
  ...releaseFields,
  targets: z.array(target).max(MOST_TARGETS).default([]),
  human: z.boolean().optional().describe('Any attribute of a target that is still unknown is Human'),
  counter: z.strictObject(releaseFields).optional().describe('A spell thrown against this one'),
  dropShield: z.boolean().default(false).describe('The caster lets their own shield go first'),
  strength: field.whole(1, 9_999).optional().describe('Of a shield: half its Power, if left out. The rest is duration'),
}
export type Declared = z.output<z.ZodObject<typeof declared>>

/** `seen` is whether players know just now that it is there. */
type Barrier = StoredBarrier & { seen: boolean }

export type Outcome = StoredOutcome & TargetIdentity & { shield: Barrier | null }

export interface ResolvedCast extends Release, Pick<Cast, 'stopped' | 'shield'> {
  counter: Release | null
  barriers: Barrier[]
  outcomes: Outcome[]
}

type Obstacle = Pick<Barrier, 'what' | 'strength' | 'timer' | 'origin' | 'seen'>

const IN_PLAIN_SIGHT = { timer: null, origin: { cause: null, visibility: 'public' }, seen: true } as const

/** The Power that goes on past something of this strength. */
export function powerPast(world: World, incoming: number, strength: number): number {
  return incoming > strength ? { rest: incoming - strength, nothing: 0, all: incoming }[rulesOf(world).breach] : 0
}

function hitBarrier(world: World, incoming: number, obstacle: Obstacle): Barrier {
  const left = powerPast(world, incoming, obstacle.strength)
  return { ...obstacle, met: incoming, left, beaten: incoming > obstacle.strength, stops: left === 0 }
}

function shieldAround(world: World, sorcerer: string, what: Barrier['what']): Obstacle | null {
  const timer = shieldOf(world, sorcerer)
  if (!timer) return null
  const origin = originOf(world, timer)
  return { what, strength: timer.data.power, timer: timer.id, origin, seen: !isSecret(world, origin) }
}

/** For a spell used against another spell: the GM must rule on whether the caster's own shield blocks it. */
export function warnIfShielded(world: World, sorcerer: string, warnings: string[]): void {
  if (shieldOf(world, sorcerer))
    warnings.push(`${sorcererOf(world, sorcerer).name} works from behind their own shield, which should block it.`)
}

function counterTo(world: World, release: Release, counter: Release, warnings: string[]): Obstacle | null {
  if (counter.sorcerer === release.sorcerer)
    refuse('invalid', '"counter.sorcerer" is the caster. Choose someone else to counter the spell.')
  if (counter.spell.kind === 'shield')
    refuse('invalid', '"counter" is a shield. Raise it with a cast of its own, before this one.')
  warnIfShielded(world, counter.sorcerer, warnings)
  if (counter.spell.kind === 'indirect' || release.spell.kind === 'direct')
    return { what: 'counter', strength: Math.max(0, counter.power.total), ...IN_PLAIN_SIGHT }
  warnings.push('A Direct spell cannot counter an Indirect one, so it is spent for nothing.')
  return null
}

export function shieldFrom(world: World, power: number, given?: number): NonNullable<Cast['shield']> {
  const strength = given ?? Math.min(power - 1, Math.ceil((power * numbersOf(world).shield.strength) / 100))
  if (power < 2)
    refuse('invalid', `A shield needs Power 2 to split, and this has ${numeral(power)}. Add to it with "adjustment".`)
  if (strength >= power)
    refuse('invalid', `"strength" must be at most ${power - 1}, to leave some of Power ${power} for duration.`)
  return { strength, duration: power - strength, minutes: (power - strength) * rulesOf(world).shieldMinutes }
}

/** What the arriving Power of a Direct spell does against a defense. */
export function directHit(arriving: number, against: Pick<Direct, 'stance' | 'defense' | 'threshold'>): Direct {
  const { score } = against.threshold
  const effect = Math.max(0, arriving - against.defense.total)
  const share = effect === 0 ? 0 : effect >= score ? 1 : effect / score
  return { ...against, effect, share, tie: effect > 0 && effect === score }
}

export function judgmentOf({ share }: Direct): Judgment {
  return share === 0 ? 'none' : share === 1 ? 'full' : 'partial'
}

function outcomeFor(
  world: World,
  cast: Omit<ResolvedCast, 'outcomes'>,
  defender: Defender,
  warnings: string[],
): Outcome {
  const { character, sorcerer, name, given, sheet } = defender
  const sent = cast.barriers.at(-1)?.left ?? Math.max(0, cast.power.total)
  const own = sorcerer && sorcerer !== cast.sorcerer ? shieldAround(world, sorcerer, 'shield') : null
  const strength = given.shield ?? own?.strength ?? 0
  const shield =
    strength > 0 && sent > 0 ? hitBarrier(world, sent, { what: 'shield', ...IN_PLAIN_SIGHT, ...own, strength }) : null
  const arriving = shield?.left ?? sent
  const outcome = (verdict: Verdict, how: Pick<Outcome, 'direct' | 'blow'>): Outcome => ({
    character,
    sorcerer,
    name,
    shield,
    arriving,
    ...how,
    verdict: given.ruled ?? (cast.stopped || shield?.stops ? 'stopped' : verdict),
    ruled: given.ruled !== undefined,
  })

  if (cast.spell.kind === 'indirect') {
    const blow = { warfare: given.warfare ?? sheet?.warfare ?? null, armor: given.armor ?? sheet?.armor ?? '' }
    return outcome('open', { direct: null, blow })
  }
  const direct = directHit(arriving, {
    stance: stanceOf(defender),
    defense: defenseOf(world, defender, warnings),
    threshold: thresholdOf(defender, cast.spell),
  })
  return outcome(judgmentOf(direct), { direct, blow: null })
}

/** Adds to `warnings` for each rule that the cast would break. */
export function resolveCast(world: World, given: Declared, warnings: string[] = []): ResolvedCast {
  const release = resolveRelease(world, given, warnings)
  if (release.spell.kind === 'shield') {
    if (given.targets.length > 0 || given.counter)
      refuse('invalid', 'A shield stands around its caster. Leave out "targets" and "counter".')
    const shield = shieldFrom(world, release.power.total, given.strength)
    return { ...release, counter: null, barriers: [], stopped: false, outcomes: [], shield }
  }

  const counter = given.counter ? resolveRelease(world, given.counter, warnings, 'counter.') : null
  const defenders = given.targets.map((one, index) => defenderOf(world, one, index))
  const inward = defenders.length > 0 && defenders.every(({ character }) => character === release.sorcerer)
  const obstacles = [
    given.dropShield || inward ? null : shieldAround(world, release.sorcerer, 'own shield'),
    counter && counterTo(world, release, counter, warnings),
  ]
  const barriers: Barrier[] = []
  for (const obstacle of obstacles)
    if (obstacle && barriers.at(-1)?.left !== 0)
      barriers.push(hitBarrier(world, barriers.at(-1)?.left ?? release.power.total, obstacle))

  const cast = { ...release, counter, barriers, stopped: barriers.at(-1)?.left === 0, shield: null }
  const outcomes = defenders.map((defender) => outcomeFor(world, cast, defender, warnings))
  return { ...cast, outcomes }
}

export function lands({ verdict }: Pick<Outcome, 'verdict'>): boolean {
  return verdict !== 'none' && verdict !== 'stopped'
}

export function tookHold({ outcomes, stopped }: { outcomes: Pick<Outcome, 'verdict'>[]; stopped: boolean }): boolean {
  return outcomes.length === 0 ? !stopped : outcomes.some(lands)
}
