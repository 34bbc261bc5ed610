import * as z from 'zod'
import type { Campaign } from '../../core/campaign/campaign'
import * as field from '../../core/fields'
import { checkTime } from '../../core/time/read-time'
import { span } from '../../core/campaign/timer'
import { CIRCLES, CIRCLES_OF, SCALES, type Art, type Circle } from './words'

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
})
export type Spell = z.output<typeof spell>

export const SHAPING_SPEED = 5

export function artOf(circle: Circle): Art {
  return CIRCLES.indexOf(circle) < CIRCLES_OF.sorcery.length ? 'sorcery' : 'necromancy'
}

/** 1 to 3: the Willpower that a spell costs, the difficulty of inventing it, and the yards that it burns. */
export function rankOf(circle: Circle): number {
  return (CIRCLES.indexOf(circle) % CIRCLES_OF.sorcery.length) + 1
}

export function actionsToShape({ circle, scale }: Pick<Spell, 'circle' | 'scale'>): number {
  return scale === 'dramatic' ? 1 : rankOf(circle)
}

export function dvPenalty(circle: Circle): number {
  return -(rankOf(circle) + 1)
}

/** Refuses lengths that cannot be read now, so that they do not stop a Cast later. */
export function checkLengths(campaign: Campaign, { scale, takes, lasts }: Spell): void {
  if (scale === 'dramatic') checkTime(campaign, takes, 'takes')
  if (lasts?.kind === 'until') checkTime(campaign, lasts.time, 'lasts')
}
