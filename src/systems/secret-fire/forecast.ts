import { moonIn, nextPhase } from '../../core/calendar/moon'
import { inOrder, type Campaign } from '../../core/campaign/campaign'
import type { Sorcerer } from '../../core/characters/character'
import * as field from '../../core/fields'
import { query } from '../../core/game/action'
import { dateWords, DAY, dayOf, momentWords } from '../../core/time/minutes'
import { unmodifiedCaster } from './caster'
import { sorcerersOf } from './kit'
import { returnsOf } from './pool'
import { typicalWorkings } from './prospects'
import { fireOf, type Sheet } from './sheet'
import { rhythmOf } from './sheet-changes'
import type { Magnitude } from './words'
import { priceOf } from './working'

interface ForecastTime {
  /** Minutes from now. */
  in: number
  when: string
}

function forecastTime({ calendar, clock }: Campaign, at: number): ForecastTime {
  return { in: at - clock.minute, when: at === clock.minute ? 'now' : momentWords(calendar, at) }
}

interface SorcererForecast {
  id: string
  name: string
  max: number
  /** The pool now, and after each return. */
  steps: (ForecastTime & { fire: number })[]
  /** When each Magnitude is first affordable. `at` is null if even a full pool is too small. */
  affords: { magnitude: Magnitude; favored: boolean; price: number; at: ForecastTime | null }[]
  timers: (ForecastTime & { title: string; ripens: boolean })[]
  /** The id of the moon that they are bound to. */
  moon: string
}

function forecastFor(campaign: Campaign, { id, name, sheet }: Sorcerer<Sheet>): SorcererForecast {
  const now = campaign.clock.minute
  const caster = unmodifiedCaster({ campaign }, sheet)
  const { current, max } = fireOf(sheet)
  let fire = current
  const steps = [{ at: now, amount: 0 }, ...returnsOf(sheet.spent, rhythmOf(campaign, sheet), now)].map(
    ({ at, amount }) => ({
      ...forecastTime(campaign, at),
      fire: (fire += amount),
    }),
  )
  const workings = typicalWorkings(caster)
  const affords = (['first', 'second', 'third'] as const).flatMap((magnitude) =>
    [true, false].flatMap((favored) => {
      const working = workings.find((one) => one.magnitude === magnitude && one.favored === favored)
      if (!working) return []
      const price = priceOf(caster, working).total
      return { magnitude, favored, price, at: steps.find((step) => step.fire >= price) ?? null }
    }),
  )
  const timers = inOrder(campaign.timers).flatMap(({ sorcerer, ends, title, purpose }) =>
    sorcerer === id && ends.kind === 'clock' && ends.at >= now
      ? [{ ...forecastTime(campaign, ends.at), title, ripens: purpose === 'ripening' }]
      : [],
  )
  return { id, name, max, steps, affords, timers, moon: moonIn(campaign.moons, sheet.moon ?? null).id }
}

export const forecast = query('secret-fire.forecast', { days: field.whole(1, 1_000) }, (world, { days }) => {
  const { campaign } = world
  const { clock, calendar } = campaign
  const minutes = days * DAY
  const sorcerers = sorcerersOf(world).map((sorcerer) => forecastFor(campaign, sorcerer))
  const bound = campaign.moons.filter(({ id }) => sorcerers.some(({ moon }) => moon === id))
  const moons = bound.flatMap((moon) =>
    (['new', 'full'] as const).flatMap((phase) =>
      Array.from({ length: Math.ceil(days / moon.cycle) + 1 }, (_, nth) =>
        nextPhase(moon, phase, clock.minute, nth + 1),
      )
        .filter((at) => at <= clock.minute + minutes)
        .map((at) => ({ ...forecastTime(campaign, at), phase, moon: moon.id })),
    ),
  )
  const every = Math.ceil(days / 7)
  const dates = Array.from(
    { length: Math.floor(days / every) },
    (_, nth) => (dayOf(clock.minute) + (nth + 1) * every) * DAY,
  )
  return {
    minutes,
    moons,
    dates: dates.map((at) => ({ in: at - clock.minute, when: dateWords(calendar, at) })),
    sorcerers,
  }
})
