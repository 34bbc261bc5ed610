// What a fresh sorcerer can do, to be compared before and after a change of rules.
import type { Sorcerer } from '../../core/characters/character'
import type { Prospect, World } from '../../core/game/game'
import { capital } from '../../core/words'
import { unmodifiedCaster, workingFrom, type Caster } from './caster'
import { unresistedOffer } from './offer'
import { domainsFor, pathIn } from './settings'
import { fireOf, type Sheet } from './sheet'
import { rhythmOf } from './sheet-changes'
import { MAGNITUDES } from './words'
import { priceOf, workingName, type Working } from './working'

const NO_ROLL_OPTIONS = { apprentices: 0, bonusDice: 0, penaltyDice: 0, modifier: 0 }

/** Each Magnitude in each favored Domain, and in one other: those outside the Path are all alike. */
export function typicalWorkings(caster: Caster): Working[] {
  const { numbers, sheet } = caster
  const domains = domainsFor(numbers, sheet.path).slice(0, pathIn(numbers, sheet.path).domains.length + 1)
  return MAGNITUDES.flatMap((magnitude) => domains.map((domain) => workingFrom(caster, { domain, magnitude })))
}

export function prospects(world: World, { sheet }: Sorcerer<Sheet>): Prospect[] {
  const caster = unmodifiedCaster(world, sheet)
  const { max } = fireOf(sheet)
  const workings = typicalWorkings(caster)
  const prospectOf = (working: Working): Prospect => ({
    id: `${working.magnitude} ${working.favored ? working.domain : ''}`,
    name: working.favored ? workingName(working) : `${capital(working.magnitude)}, strained`,
    chance: unresistedOffer(world, caster, { ...working, ...NO_ROLL_OPTIONS }, false)?.chance ?? null,
    castsADay: Math.floor(max / priceOf(caster, working).total) * (working.magnitude === 'cantrip' ? 2 : 1),
  })

  // Where Fire comes back slowly, recovery and not the pool limits them in the long run.
  const { installments, firstRepays, moon } = rhythmOf(world.campaign, sheet)
  const daily = {
    ...(firstRepays === 'four' && { first: Math.min(max, installments.first) }),
    second: Math.min(max, installments.moon) / moon.cycle,
  }
  const sustained = Object.entries(daily).flatMap(([magnitude, points]) => {
    const working = workings.find((one) => one.magnitude === magnitude)
    if (!working) return []
    const { chance, castsADay } = prospectOf(working)
    const name = `${capital(magnitude)}, in the long run`
    return { name, chance, castsADay: castsADay && points / priceOf(caster, working).total }
  })
  return [...workings.map(prospectOf), ...sustained]
}
