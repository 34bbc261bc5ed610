// What a cast would come to. It changes nothing, so the desk and the command both ask it.
import * as z from 'zod'
import * as field from '../../core/fields'
import type { World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import type { Sum } from '../../core/dice/sum'
import { visibilityNow } from '../../core/journal/reading'
import { numeral } from '../../core/words'
import { rulesOf, sorcererOf } from './kit'
import { released, weighRelease, type Release } from './release'
import { defenderOf, defenseOf, stanceOf, target, thresholdOf, type Defender, type Threshold } from './target'
import { shieldOf, type Named } from './timers'
import { MOST_TARGETS, type Stance, type Verdict } from './words'

export const declared = {
  ...released,
  targets: z.array(target).max(MOST_TARGETS).default([]),
  counter: z.strictObject(released).optional().describe('A spell thrown against this one'),
  dropShield: z.boolean().default(false).describe('The caster lets their own shield go first'),
  strength: field.whole(1, 9_999).optional().describe('Of a shield: half its Power, if left out. The rest is duration'),
}
export type Declared = z.output<z.ZodObject<typeof declared>>

/** Something that the spell met on its way. */
export interface Barrier {
  what: 'own shield' | 'counter' | 'shield'
  strength: number
  /** The Power that met it, and the Power that went on. */
  met: number
  left: number
  beaten: boolean
  timer: string | null
  /** Whether players know that it is there. */
  seen: boolean
}

export interface Outcome extends Named {
  shield: Barrier | null
  /** The Power that reaches them: for an Indirect spell, the Strength of the blow. */
  arriving: number
  direct: { stance: Stance; defense: Sum; effect: number; threshold: Threshold; share: number; tie: boolean } | null
  blow: { warfare: number | null; armor: string } | null
  verdict: Verdict
  /** The GM gave the verdict. */
  ruled: boolean
}

export interface Weighed extends Release {
  counter: Release | null
  /** Those before it reaches anyone: the caster's own shield, then the counter. */
  barriers: Barrier[]
  /** Nothing got past those. */
  stopped: boolean
  outcomes: Outcome[]
  shield: { strength: number; duration: number; minutes: number } | null
}

type Obstacle = Pick<Barrier, 'what' | 'strength' | 'timer' | 'seen'>

function meet(world: World, met: number, obstacle: Obstacle): Barrier {
  const beaten = met > obstacle.strength
  const left = beaten ? { rest: met - obstacle.strength, nothing: 0, all: met }[rulesOf(world).breach] : 0
  return { ...obstacle, met, left, beaten }
}

function shieldAround(world: World, sorcerer: string, what: Barrier['what']): Obstacle | null {
  const timer = shieldOf(world, sorcerer)
  if (!timer) return null
  return { what, strength: timer.data.power, timer: timer.id, seen: visibilityNow(world.campaign, timer) === 'public' }
}

/** For a spell spent against another spell, where the GM must say whether the shield was in its way. */
export function behindShield(world: World, sorcerer: string, bent: string[]): void {
  if (shieldOf(world, sorcerer))
    bent.push(`${sorcererOf(world, sorcerer).name} works from behind their own shield, which should block it.`)
}

function counterTo(world: World, release: Release, counter: Release, bent: string[]): Obstacle | null {
  if (counter.sorcerer === release.sorcerer)
    refuse('invalid', '"counter.sorcerer" is the caster. Choose someone else to counter the spell.')
  if (counter.spell.kind === 'shield')
    refuse('invalid', '"counter" is a shield. Raise it with a cast of its own, before this one.')
  behindShield(world, counter.sorcerer, bent)
  if (counter.spell.kind === 'indirect' || release.spell.kind === 'direct')
    return { what: 'counter', strength: Math.max(0, counter.power.total), timer: null, seen: true }
  bent.push('A Direct spell cannot counter an Indirect one, so it is spent for nothing.')
  return null
}

function shieldFrom(world: World, power: number, strength = Math.ceil(power / 2)): Weighed['shield'] {
  if (power < 2)
    refuse('invalid', `A shield needs Power 2 to split, and this has ${numeral(power)}. Add to it with "adjustment".`)
  if (strength >= power)
    refuse('invalid', `"strength" must be at most ${power - 1}, to leave some of Power ${power} for duration.`)
  return { strength, duration: power - strength, minutes: (power - strength) * rulesOf(world).shieldMinutes }
}

function outcomeFor(world: World, cast: Omit<Weighed, 'outcomes'>, defender: Defender, bent: string[]): Outcome {
  const { sorcerer, name, given, sheet } = defender
  const sent = cast.barriers.at(-1)?.left ?? Math.max(0, cast.power.total)
  const own = sorcerer && sorcerer !== cast.sorcerer ? shieldAround(world, sorcerer, 'shield') : null
  const strength = given.shield ?? own?.strength ?? 0
  const shield =
    strength > 0 && sent > 0 ? meet(world, sent, { what: 'shield', timer: null, seen: true, ...own, strength }) : null
  const arriving = shield?.left ?? sent
  const outcome = (verdict: Verdict, how: Pick<Outcome, 'direct' | 'blow'>): Outcome => ({
    sorcerer,
    name,
    shield,
    arriving,
    ...how,
    verdict: given.ruled ?? (cast.stopped || shield?.left === 0 ? 'stopped' : verdict),
    ruled: given.ruled !== undefined,
  })

  if (cast.spell.kind === 'indirect') {
    const blow = { warfare: given.warfare ?? sheet?.warfare ?? null, armor: given.armor ?? sheet?.armor ?? '' }
    return outcome('open', { direct: null, blow })
  }
  const defense = defenseOf(defender, bent)
  const threshold = thresholdOf(defender, cast.spell)
  const effect = Math.max(0, arriving - defense.total)
  const share = effect === 0 ? 0 : effect >= threshold.score ? 1 : effect / threshold.score
  const tie = effect > 0 && effect === threshold.score
  return outcome(share === 0 ? 'none' : share === 1 ? 'full' : 'partial', {
    direct: { stance: stanceOf(defender), defense, effect, threshold, share, tie },
    blow: null,
  })
}

/** `bent` gains a sentence for each rule that the cast would bend. */
export function weigh(world: World, given: Declared, bent: string[] = []): Weighed {
  const release = weighRelease(world, given, bent)
  if (release.spell.kind === 'shield') {
    if (given.targets.length > 0 || given.counter)
      refuse('invalid', 'A shield stands around its caster. Leave out "targets" and "counter".')
    const shield = shieldFrom(world, release.power.total, given.strength)
    return { ...release, counter: null, barriers: [], stopped: false, outcomes: [], shield }
  }

  const counter = given.counter ? weighRelease(world, given.counter, bent, 'counter.') : null
  const inward = given.targets.length > 0 && given.targets.every(({ sorcerer }) => sorcerer === release.sorcerer)
  const obstacles = [
    given.dropShield || inward ? null : shieldAround(world, release.sorcerer, 'own shield'),
    counter && counterTo(world, release, counter, bent),
  ]
  const barriers: Barrier[] = []
  for (const obstacle of obstacles)
    if (obstacle && barriers.at(-1)?.left !== 0)
      barriers.push(meet(world, barriers.at(-1)?.left ?? release.power.total, obstacle))

  const cast = { ...release, counter, barriers, stopped: barriers.at(-1)?.left === 0, shield: null }
  const outcomes = given.targets.map((one, index) => outcomeFor(world, cast, defenderOf(world, one, index), bent))
  return { ...cast, outcomes }
}

export function lands({ verdict }: Outcome): boolean {
  return verdict !== 'none' && verdict !== 'stopped'
}

export function tookHold({ outcomes, stopped }: Weighed): boolean {
  return outcomes.length === 0 ? !stopped : outcomes.some(lands)
}
