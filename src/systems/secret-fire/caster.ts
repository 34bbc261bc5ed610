import type { House } from '../../core/campaign/campaign'
import type { Sorcerer } from '../../core/characters/character'
import { override, rule, sum, type Sum, type Term } from '../../core/dice/sum'
import { lastingTerms, unaffected, type Bearer } from '../../core/effects/modifiers'
import type { World } from '../../core/game/game'
import { capital } from '../../core/words'
import { rulesOf } from './kit'
import { checkRow, numbersOf, pathIn, type FireNumbers, type HouseRules } from './settings'
import type { Sheet, SheetStats } from './sheet'
import { clampExtraDice } from './task-roll'
import type { Domain } from './words'
import { storedWorking, workedMagnitude, type Declared, type RollOptions, type Working } from './working'

type ModifierLookup = Bearer<unknown>['lasting']

export function casterFrom(world: { campaign: House }, sheet: SheetStats, modifiersFor: ModifierLookup): Caster {
  const { dice, flat: roll } = modifiersFor(['casting', 'sorcery'], true, ['Mind', 'Sorcerer'])
  const lasting = {
    dice,
    roll,
    price: modifiersFor(['price'], false).flat,
    costs: modifiersFor(['costs'], false).flat,
  }
  return { sheet, numbers: numbersOf(world), rules: rulesOf(world), lasting }
}

export function casterOf(world: World, { id, sheet }: Sorcerer<Sheet>): Caster {
  return casterFrom(world, sheet, (...sum) => lastingTerms(world, id, ...sum))
}

/** The caster without any temporary modifiers, for forecasts. */
export function unmodifiedCaster(world: { campaign: House }, sheet: SheetStats): Caster {
  return casterFrom(world, sheet, unaffected)
}

/** What a cast depends on besides the working: the sheet, the campaign's settings and temporary modifiers. */
export interface Caster {
  sheet: SheetStats
  numbers: FireNumbers
  rules: HouseRules
  lasting: Record<'dice' | 'roll' | 'price' | 'costs', Term[]>
}

/** Reads the typed Attribute: any mention of Mind is 'Mind', and of Fire or the pool is ''. */
function normalizeAttribute(typed: string): string {
  return /\bmind\b/i.test(typed) ? 'Mind' : /\b(fire|pool)\b/i.test(typed) ? '' : typed
}

/** A Domain's id, its name if customized, and whether this caster's Path favors it. */
export function domainFields(
  { sheet, numbers }: Caster,
  domain: Domain,
): Pick<Working, 'domain' | 'domainName' | 'favored'> {
  checkRow(numbers.domains, domain, 'domain')
  const name = numbers.domains[domain]?.name
  const favored = pathIn(numbers, sheet.path).domains.includes(domain)
  return { domain, favored, domainName: name === capital(domain) ? undefined : name }
}

/** Picks the working out of a command's fields. */
export function workingFrom(
  caster: Caster,
  given: Pick<Declared, 'domain' | 'magnitude'> & Partial<Declared>,
): Working {
  const { armor = caster.sheet.armor, attribute = '', domain } = given
  return storedWorking.parse({
    ...given,
    ...domainFields(caster, domain),
    armor,
    attribute: normalizeAttribute(attribute),
  })
}

export function modifierOf({ sheet, lasting }: Caster, working: Working, { modifier }: RollOptions): Sum {
  return sum([
    rule('Mind', sheet.mind, 'roll'),
    rule('Rank', sheet.rank, 'roll'),
    rule('Favored Domain', Number(working.favored && working.favor === 'roll'), 'paths'),
    rule('Haste', -Number(working.haste.includes('roll')), 'strain'),
    ...lasting.roll,
    override(modifier),
  ])
}

/** Above zero, bonus dice; below, penalty dice. However many apprentices help, they give one. */
export function extraDice({ lasting }: Caster, { apprentices, bonusDice, penaltyDice }: RollOptions): number {
  return clampExtraDice(Math.min(1, apprentices) + bonusDice - penaltyDice + sum(lasting.dice).total)
}

export const diceRolled = (caster: Caster, given: RollOptions): number => 2 + Math.abs(extraDice(caster, given))

/** "2d6", "3d6, best two". */
export function diceWords(caster: Caster, given: RollOptions): string {
  const extra = extraDice(caster, given)
  return extra === 0 ? '2d6' : `${diceRolled(caster, given)}d6, ${extra > 0 ? 'best' : 'worst'} two`
}

/** Null for a cantrip that simply works. `contested` is a cantrip with dice typed for it, or someone resisting. */
export function targetNumberOf({ numbers, rules }: Caster, working: Working, contested: boolean): number | null {
  const magnitude = workedMagnitude(working)
  if (magnitude !== 'cantrip') return working.target ?? numbers.target[magnitude]
  return working.target ?? (working.needsRoll || contested ? rules.cantripTarget : null)
}
