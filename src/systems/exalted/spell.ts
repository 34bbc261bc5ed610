import * as z from 'zod'
import { readEffects, effectWords } from '../../core/effects/read'
import * as field from '../../core/fields'
import type { World } from '../../core/game/game'
import { checkTime } from '../../core/time/read-time'
import { span } from '../../core/timers/timer'
import type { ExaltedNumbers } from './settings'
import { CIRCLES, CIRCLES_OF, SCALES, type Art, type Circle } from './words'

/** What a spell does to its targets. */
export const effectFields = {
  damage: field.whole(0, 100).optional().describe('Dice of damage, each success a health level'),
  effects: effectWords,
}

export const spell = z.strictObject({
  name: field.name,
  circle: z.enum(CIRCLES).default('terrestrial'),
  motes: field.whole(0, 999),
  target: field.line.default(''),
  scale: z.enum(SCALES).default('ticks'),
  takes: field.name.default('1 hour').describe('The length of a dramatic action'),
  committed: z.boolean().default(false).describe('The motes stay committed after Cast'),
  lasts: span.nullable().default(null).describe('Null for an instant, or a commitment held until it is let go'),
  ghosts: z.boolean().default(false).describe('It acts on ghosts, and so needs blood'),
  ...effectFields,
})
export type Spell = z.output<typeof spell>

export function artOf(circle: Circle): Art {
  return CIRCLES.indexOf(circle) < CIRCLES_OF.sorcery.length ? 'sorcery' : 'necromancy'
}

/** 1 to 3, within its art. */
export function rankOf(circle: Circle): number {
  return (CIRCLES.indexOf(circle) % CIRCLES_OF.sorcery.length) + 1
}

/** How a spell is shaped: `of` is the number of Shape actions, each at this Speed and DV penalty. */
export const rhythm = z.object({ of: z.number(), dv: z.number(), speed: z.number() })
export type Rhythm = z.output<typeof rhythm>

type Shapeable = Pick<Spell, 'circle'> & Partial<Pick<Spell, 'scale'>>

export function rhythmOf({ circles, shaping }: ExaltedNumbers, { circle, scale }: Shapeable): Rhythm {
  const { actions, dv } = circles[circle]
  return { of: scale === 'dramatic' ? 1 : actions, dv, speed: shaping.speed }
}

/** Refuses lengths and effects that cannot be read now, so that they do not stop a Cast later. */
export function checkSpell(world: World, { scale, takes, lasts, effects }: Spell): void {
  readEffects(world, effects)
  if (scale === 'dramatic') checkTime(world.campaign, takes, 'takes')
  if (lasts?.kind === 'until') checkTime(world.campaign, lasts.time, 'lasts')
}
