import * as z from 'zod'
import type { Sorcerer } from '../../core/campaign/character'
import { atLeast, override, rule, sum, type Term } from '../../core/dice/sum'
import * as field from '../../core/fields'
import type { World } from '../../core/game/game'
import { lastingTerms } from '../../core/kit/effects'
import { findSpell } from '../../core/kit/spell-book'
import { refuse } from '../../core/refusal'
import { settledSpan } from '../../core/rules/timers'
import { count, present } from '../../core/words'
import type { Plan } from './facts'
import type { Sheet } from './sheet'
import { skillOf, type Mage } from './skill'
import { damageOf, isRanged, particulars, spell as spellSchema, type Spell } from './spell'
import { targets } from './targets'
import { COMPONENT_NAMES, MOST_TARGETS, USES, type Use } from './words'

const adjustment = field.whole(-200, 200).default(0)

/** All that is said before the roll. A particular given here stands in for the spell book's. */
export const declared = {
  sorcerer: field.id,
  spell: field.name.describe('Its name or id in the spell book, or any name with a "chance"'),
  ...particulars.partial().shape,
  modify: z.boolean().default(false).describe('Modify Description'),
  intent: field.line.default('').describe('How the description is to change'),
  displacement: z.boolean().default(false),
  split: field.whole(1, MOST_TARGETS).default(1).describe('Among how many targets'),
  trickery: z.boolean().default(false),
  triad: field.whole(1, 3).default(1).describe('2 for a double, 3 for a triad'),
  spread: z.boolean().default(false).describe('Each spell of a Triad goes to one target, in order'),
  increaseRange: field.whole(1, 3).default(1).describe('2 to double the range, 3 to triple it'),
  slow: z.boolean().default(false),
  targets: targets.optional(),
  modifier: adjustment.describe('Added to the cast chance'),
  sorceryModifier: adjustment.describe('Added to each Sorcery roll'),
  costAdjustment: adjustment,
  ...field.secrecy,
}
export type Declared = z.output<z.ZodObject<typeof declared>>

export function spellOf(name: string, sheet: Pick<Sheet, 'spells'>, given: Declared): Spell {
  const { id, ...known } = findSpell(sheet.spells, given.spell) ?? { id: null, name: given.spell }
  if (!id && given.chance === undefined)
    refuse('not-found', `"spell" names “${given.spell}”, which is not in ${name}’s spell book. Give its "chance" too.`)
  const byHand = Object.entries(given).filter(([key, value]) => key in particulars.shape && value !== undefined)
  return field.checked(spellSchema, { ...known, ...Object.fromEntries(byHand) })
}

const TRICKERY = { verbal: 10, somatic: 0, both: -10 }

/** Each use's own modifier, or false if it is not declared. */
function modifiersOf({ components }: Spell, given: Declared): Record<Use, Term[] | false> {
  const { split, triad } = given
  return {
    modify: given.modify && [],
    displacement: given.displacement && [],
    split: split > 1 && [rule(`${split} targets`, -5 - 10 * (split - 2), 'split')],
    trickery: given.trickery && [rule(COMPONENT_NAMES[components], TRICKERY[components], 'trickery')],
    triad: triad > 1 && [triad === 2 ? rule('Double', -5, 'triad') : rule('Triad', -15, 'triad')],
  }
}

function usesOf(mage: Mage, spell: Spell, given: Declared, lasting: Term[]): Plan['uses'] {
  const modifiers = modifiersOf(spell, given)
  const uses = USES.filter((use) => modifiers[use])
  const together = rule(count(uses.length, 'use'), uses.length > 2 ? -25 : uses.length > 1 ? -15 : 0, 'several')
  return uses.map((use) => ({
    use,
    skill: sum([
      ...skillOf(mage).terms,
      ...(modifiers[use] || []),
      together,
      ...lasting,
      override(given.sorceryModifier),
    ]),
  }))
}

/** Aimed at nobody yet, since a typed name may make a character. */
export function planOf(world: World, { id, name, sheet }: Sorcerer<Sheet>, given: Declared): Plan {
  const spell = spellOf(name, sheet, given)
  const duration = spell.duration && settledSpan(world.campaign, spell.duration, 'duration')
  return planFor(sheet, { ...spell, duration }, given, (sum) => lastingTerms(world, id, [sum]).flat)
}

/** `lasting` gives what lies on the mage, for the sum of that name. */
export function planFor({ ma, rank }: Mage, spell: Spell, given: Declared, lasting: (sum: string) => Term[]): Plan {
  const { intent, split, triad, increaseRange, effect = '' } = given
  if (increaseRange > 1 && !isRanged(spell))
    refuse('invalid', `"increaseRange" cannot stretch “${spell.name}”: its range is 0, Self or Touch. Leave it at 1.`)
  const mage = { ma, rank }
  return {
    spell,
    mage,
    price: atLeast(0, [
      rule('Spell', spell.cost, 'cast'),
      rule(triad === 2 ? 'Double' : 'Triad', spell.cost * (triad - 1), 'triad'),
      rule('Range', increaseRange > 1 ? 1 : 0, 'range'),
      override(given.costAdjustment),
    ]),
    chance: atLeast(0, [rule('Cast chance', spell.chance, 'cast'), ...lasting('casting'), override(given.modifier)]),
    uses: usesOf(mage, spell, given, lasting('sorcery')),
    intent,
    split,
    triad,
    increaseRange,
    slow: given.slow || spell.ritual,
    spread: given.spread && triad > 1,
    targets: [],
    effect,
  }
}

function declares({ uses }: Plan, use: Use): boolean {
  return uses.some((one) => one.use === use)
}

/** An NPC's Trickery may hide the cast, so the table sees nothing of it until that is decided. */
export function isStealthy({ role }: Sorcerer, plan: Plan): boolean {
  return role === 'npc' && declares(plan, 'trickery')
}

/** "2 rounds", "3 minutes": how long Increase Range makes the cast take. */
export function castingTime({ increaseRange, slow }: Pick<Plan, 'increaseRange' | 'slow'>): string {
  return count(increaseRange, slow ? 'minute' : 'round')
}

/** The rules that a plan bends. */
export function bentBy(plan: Plan): string[] {
  const { spell, split, triad, uses } = plan
  const damage = damageOf(spell)
  return present(
    uses.length > 3 && `Three uses of Sorcery are the most allowed, and this has ${uses.length}.`,
    split > 1 && triad > 1 && 'Split and Triad are opposites, and the rules do not combine them.',
    triad > 1 && !(damage && isRanged(spell)) && `Triad is for ranged attacks, and “${spell.name}” is not one.`,
    declares(plan, 'displacement') && !isRanged(spell) && `Displacement is for ranged spells, unlike “${spell.name}”.`,
    split > 1 && spell.range === 'self' && `“${spell.name}” is for the caster alone, and cannot be split.`,
    damage && damage.dice * triad < split && `There are fewer damage dice than the ${split} targets.`,
  )
}
