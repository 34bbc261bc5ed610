import * as z from 'zod'
import type { Sorcerer } from '../../core/characters/character'
import { atLeast, override, rule, sum, type Term } from '../../core/dice/sum'
import { bearer, type Bearer } from '../../core/effects/modifiers'
import { effectsIn, readEffects } from '../../core/effects/read'
import * as field from '../../core/fields'
import type { World } from '../../core/game/game'
import { findSpell } from '../../core/game/spell-book'
import { refuse } from '../../core/refusal'
import { settledSpan } from '../../core/timers/running'
import { count, possessive, present } from '../../core/words'
import type { Plan } from './facts'
import { skillOf, type Mage } from './rolls'
import { numbersOf, termOf, type MageNumbers } from './settings'
import type { Sheet } from './sheet'
import { damageOf, isRanged, spell as spellSchema, spellDetails, type Spell } from './spell'
import { targets } from './targets'
import { COMPONENT_NAMES, MOST_TARGETS, USES, type Use } from './words'

const adjustment = field.whole(-200, 200).default(0)

/** The fields that declare a cast. A spell detail given here overrides the spell book's. */
export const declared = {
  sorcerer: field.id,
  spell: field.name.describe('Its name or id in the spell book, or any name with a "chance"'),
  ...spellDetails.partial().shape,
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
    refuse(
      'not-found',
      `"spell" names “${given.spell}”, which is not in ${possessive(name)} spell book. Give its "chance" too.`,
    )
  const byHand = Object.entries(given).filter(([key, value]) => key in spellDetails.shape && value !== undefined)
  return field.checked(spellSchema, { ...known, ...Object.fromEntries(byHand) })
}

/** Each use's own modifier, or false if it is not declared. */
function modifiersOf(numbers: MageNumbers, { components }: Spell, given: Declared): Record<Use, Term[] | false> {
  const { split, triad } = given
  const term = (use: Use, label: string, amount: (from: MageNumbers) => number): Term[] => [
    termOf(numbers, label, amount, use),
  ]
  return {
    modify: given.modify && [],
    displacement: given.displacement && [],
    split: split > 1 && term('split', `${split} targets`, (from) => from.split.two + from.split.further * (split - 2)),
    trickery: given.trickery && term('trickery', COMPONENT_NAMES[components], ({ trickery }) => trickery[components]),
    triad:
      triad > 1 &&
      term('triad', triad === 2 ? 'Double' : 'Triad', (from) => from.triad[triad === 2 ? 'double' : 'triad']),
  }
}

function usesOf(numbers: MageNumbers, mage: Mage, spell: Spell, given: Declared, lasting: Term[]): Plan['uses'] {
  const modifiers = modifiersOf(numbers, spell, given)
  const uses = USES.filter((use) => modifiers[use])
  const crowding = ({ several }: MageNumbers): number =>
    uses.length > 2 ? several.three : uses.length > 1 ? several.two : 0
  const together = termOf(numbers, count(uses.length, 'use'), crowding, 'several')
  return uses.map((use) => ({
    use,
    skill: sum([
      ...skillOf(numbers, mage).terms,
      ...(modifiers[use] || []),
      together,
      ...lasting,
      override(given.sorceryModifier),
    ]),
  }))
}

/** The plan without its targets, since resolving a typed name may create a character. */
export function planOf(world: World, sorcerer: Sorcerer<Sheet>, given: Declared): Plan {
  const spell = spellOf(sorcerer.name, sorcerer.sheet, given)
  if (given.effects !== findSpell(sorcerer.sheet.spells, given.spell)?.effects) readEffects(world, given.effects)
  effectsIn(world.campaign, spell.effects)
  const duration = spell.duration && settledSpan(world.campaign, spell.duration, 'duration')
  return planFor(bearer(world, sorcerer), { ...spell, duration }, given)
}

export function planFor({ world, sheet, lasting }: Bearer<Mage>, spell: Spell, given: Declared): Plan {
  const { intent, split, triad, increaseRange, effect = '' } = given
  if (increaseRange > 1 && !isRanged(spell))
    refuse('invalid', `"increaseRange" cannot stretch “${spell.name}”: its range is 0, Self or Touch. Leave it at 1.`)
  const [mage, numbers] = [{ ma: sheet.ma, rank: sheet.rank }, numbersOf(world)]
  const further = ({ price }: MageNumbers): number => Math.ceil((spell.cost * (triad - 1) * price.triad) / 100)
  return {
    spell,
    mage,
    price: atLeast(0, [
      rule('Spell', spell.cost, 'cast'),
      termOf(numbers, triad === 2 ? 'Double' : 'Triad', further, 'triad'),
      termOf(numbers, 'Range', ({ price }) => (increaseRange > 1 ? price.range : 0), 'range'),
      ...lasting(['price', 'costs'], false).flat,
      override(given.costAdjustment),
    ]),
    chance: atLeast(0, [
      rule('Cast chance', spell.chance, 'cast'),
      ...lasting(['casting']).flat,
      override(given.modifier),
    ]),
    uses: usesOf(numbers, mage, spell, given, lasting(['sorcery']).flat),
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

/** A warning for each rule that a plan breaks. */
export function ruleWarnings(plan: Plan): string[] {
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
