import * as z from 'zod'
import { plainSpelling } from '../../core/dice/phrase'
import { effectWords } from '../../core/effects/read'
import * as field from '../../core/fields'
import { span, spanWords } from '../../core/timers/timer'
import { capital, dotted, signed } from '../../core/words'
import { COMPONENT_NAMES, COMPONENTS } from './words'

const DAMAGE = /^([1-9]|[1-5]\d|60) ?d ?([2-9]|[1-9]\d|100) ?([+-] ?\d{1,3})?$/i

/** What a spell book says of a spell, besides its name. */
export const spellDetails = z.strictObject({
  chance: field.whole(0, 200).describe('The cast chance, in percent'),
  cost: field.whole(0, 99).describe('In spell points'),
  range: z.union([field.whole(0, 1_000_000), z.enum(['self', 'touch']), z.null()], {
    error: 'must be a number of feet, "self" or "touch"',
  }),
  duration: span.nullable(),
  damage: z
    .string()
    .trim()
    .overwrite(plainSpelling)
    .regex(
      DAMAGE,
      'must be up to 60 dice that a Split can share out, such as "8d6" or "2d10+3". Any other roll is an effect: "2d6×3 damage"',
    )
    .nullable(),
  effects: effectWords,
  components: z.enum(COMPONENTS),
  ritual: z.boolean(),
})

const { shape } = spellDetails
export const spell = z.strictObject({
  name: field.name,
  chance: shape.chance,
  cost: shape.cost.default(1),
  range: shape.range.default(null).describe('Feet, "self" or "touch"; left out, it has some range'),
  duration: shape.duration.default(null),
  damage: shape.damage.default(null),
  effects: shape.effects,
  components: shape.components.default('both'),
  ritual: shape.ritual.default(false),
})
export type Spell = z.output<typeof spell>

export function isRanged({ range }: Pick<Spell, 'range'>): boolean {
  return range !== 0 && typeof range !== 'string'
}

export interface Damage {
  dice: number
  sides: number
  bonus: number
}

export function damageOf({ damage }: Spell): Damage | null {
  const [, dice, sides, bonus = '0'] = DAMAGE.exec(damage ?? '') ?? []
  return dice ? { dice: Number(dice), sides: Number(sides), bonus: Number(bonus.replace(' ', '')) } : null
}

export function damageWords({ dice, sides, bonus }: Damage): string {
  return dice === 0 ? String(Math.max(0, bonus)) : `${dice}d${sides}${bonus ? signed(bonus) : ''}`
}

/** "16d6 · 120 ft · verbal only". */
export function spellWords({ damage, effects, range, duration, components, ritual }: Spell): string {
  return dotted(
    ritual && 'Ritual',
    damage,
    effects,
    duration && spanWords(duration),
    typeof range === 'number' ? `${range} ft` : range && capital(range),
    components !== 'both' && COMPONENT_NAMES[components].toLowerCase(),
  )
}
