import { query } from '../../core/game/action'
import { dateWords, DAY, dayOf, momentWords } from '../../core/time/calendar'
import { inOrder, type Campaign, type Sorcerer } from '../../core/campaign/campaign'
import * as field from '../../core/fields'
import { nextPhase } from '../../core/time/moon'
import * as z from 'zod'
import { sorcerersOf } from './kit'
import { returnsOf } from './pool'
import { fireOf, rhythmOf, type Sheet } from './sheet'
import { DOMAINS, FAVORED_DOMAINS, type Magnitude } from './words'
import { isFavored, occasion, priceOf, ruling } from './working'

interface Moment {
  /** Minutes from now. */
  in: number
  when: string
}

function momentAt({ calendar, clock }: Campaign, at: number): Moment {
  return { in: at - clock.minute, when: at === clock.minute ? 'now' : momentWords(calendar, at) }
}

const plainWorking = z.object({ ...ruling, ...occasion })

interface Outlook {
  id: string
  name: string
  max: number
  /** The pool now, and after each return. */
  steps: (Moment & { fire: number })[]
  /** `at` is null where even a full pool is too small. */
  affords: { magnitude: Magnitude; favored: boolean; price: number; at: Moment | null }[]
  timers: (Moment & { title: string; ripens: boolean })[]
}

function outlookOf(campaign: Campaign, { id, name, sheet }: Sorcerer<Sheet>): Outlook {
  const now = campaign.clock.minute
  const { current, max } = fireOf(sheet)
  let fire = current
  const steps = [{ at: now, amount: 0 }, ...returnsOf(sheet.spent, rhythmOf(campaign, sheet), now)].map(
    ({ at, amount }) => ({
      ...momentAt(campaign, at),
      fire: (fire += amount),
    }),
  )
  const domains = [FAVORED_DOMAINS[sheet.path][0], DOMAINS.find((domain) => !isFavored(sheet.path, domain))]
  const affords = (['first', 'second', 'third'] as const).flatMap((magnitude) =>
    domains.map((domain, index) => {
      const price = priceOf(sheet, plainWorking.parse({ domain, magnitude })).total
      return { magnitude, favored: index === 0, price, at: steps.find((step) => step.fire >= price) ?? null }
    }),
  )
  const timers = inOrder(campaign.timers).flatMap(({ sorcerer, ends, title, purpose }) =>
    sorcerer === id && ends.kind === 'clock' && ends.at >= now
      ? [{ ...momentAt(campaign, ends.at), title, ripens: purpose === 'ripening' }]
      : [],
  )
  return { id, name, max, steps, affords, timers }
}

export const forecast = query('secret-fire.forecast', { days: field.whole(1, 1_000) }, (world, { days }) => {
  const { campaign } = world
  const { clock, moon, calendar } = campaign
  const minutes = days * DAY
  const moons = (['new', 'full'] as const).flatMap((phase) =>
    Array.from({ length: Math.ceil(days / moon.cycle) + 1 }, (_, nth) => nextPhase(moon, phase, clock.minute, nth + 1))
      .filter((at) => at <= clock.minute + minutes)
      .map((at) => ({ ...momentAt(campaign, at), phase })),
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
    sorcerers: sorcerersOf(world).map((sorcerer) => outlookOf(campaign, sorcerer)),
  }
})
