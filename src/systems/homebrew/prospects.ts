// The days ahead: when things come back, and how much can be cast.
import { deepCopy, type Campaign } from '../../core/campaign/campaign'
import type { Sorcerer } from '../../core/characters/character'
import { totalOf } from '../../core/dice/sum'
import { query } from '../../core/game/action'
import type { Prospect, World } from '../../core/game/game'
import { amountReturned, refilledAt, timesBetween, timesOn, type Recovery } from '../../core/gauges/recovery'
import { DAY, HOUR, lengthWords, momentWords } from '../../core/time/minutes'
import { knownTo, type GameDocument } from './document'
import { freshSheet } from './fit-sheet'
import { sorcerersOf } from './kit'
import { gameIn } from './library'
import { chancesOf, chanceThat, chanceToWork, type Chance } from './outcome'
import { NO_ADJUSTMENTS, obstaclesTo, paidFor, quoteFor, unmodifiedCaster, type Caster, type Quote } from './quote'
import { recoveryRulesOf } from './gauges'
import { staysLost } from './rest'
import { figureOf, type Sheet, type Store } from './sheet'
import { poolName } from './words'

const DAYS = 7

/** How often a recovery rule applies in a week, not counting a time at the very end, which is too late to use. */
function timesInAWeek({ rests }: GameDocument, { moons }: Campaign, { when, rest, minutes }: Recovery): number {
  if (when === 'every') return Math.ceil((DAYS * DAY) / minutes) - 1
  if (when === 'moon') return DAYS / moons[0].cycle
  const endsTheDay =
    when === 'rest' ? rest === rests.toSorted((a, b) => b.minutes - a.minutes)[0]?.id : when !== 'scene'
  return endsTheDay ? DAYS - 1 : DAYS
}

/** Over a week, with one scene and one of each rest a day. */
function castsADay(campaign: Campaign, caster: Caster, quote: Quote, chances: Chance[]): number | null {
  const { game, sheet } = caster
  if (obstaclesTo(caster, quote).length > 0) return 0
  const supply = (store: Store): number =>
    (store.max +
      totalOf(
        recoveryRulesOf(game, sheet, store).map(
          (rule) => Math.min(store.max, rule.amount) * timesInAWeek(game, campaign, rule),
        ),
      )) /
    DAYS
  const drawn = chances.flatMap(({ outcome, chance }) =>
    paidFor(sheet, quote, outcome).map(({ key, amount }) => ({ key, amount: amount * chance })),
  )
  const limits = sheet.stores.map((store) => {
    const usual = totalOf(drawn.filter(({ key }) => key === store.key).map(({ amount }) => amount))
    // A higher slot will do as well.
    const serving = sheet.stores.filter(
      ({ resource, level }) => resource === store.resource && (level ?? 0) >= (store.level ?? 0),
    )
    return usual > 0 ? totalOf(serving.map(supply)) / usual : Infinity
  })
  const least = Math.min(...limits, 1 / chanceThat(chances, ({ lostUntil }) => lostUntil))
  return least < Infinity ? least : null
}

export function prospects(world: World, { sheet }: Sorcerer<Sheet>): Prospect[] {
  const game = gameIn(world, sheet.game)
  const caster = unmodifiedCaster(game, freshSheet(game, sheet.values, sheet.spells))
  return knownTo(game, sheet).map((working) => {
    const quote = quoteFor(caster, working, NO_ADJUSTMENTS)
    const chances = chancesOf(game, quote)
    const { id, name } = working
    return {
      id,
      name,
      chance: chanceToWork(quote, chances),
      castsADay: castsADay(world.campaign, caster, quote, chances),
    }
  })
}

export function fullAt(world: World, { sheet }: Sorcerer<Sheet>): number {
  const { campaign } = world
  const game = gameIn(world, sheet.game)
  const now = campaign.clock.minute
  return Math.max(
    now,
    ...sheet.stores.map((store) => refilledAt(campaign, store.spent, recoveryRulesOf(game, sheet, store), now)),
  )
}

const FORECAST_MINUTES = [HOUR, 4 * HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY]

function forecastFor(world: World, { id, name, sheet }: Sorcerer<Sheet>): Forecast {
  const { campaign } = world
  const game = gameIn(world, sheet.game)
  const now = campaign.clock.minute
  const after = (
    label: string,
    minutes: number,
    rest?: GameDocument['rests'][number],
  ): { label: string; then: Sheet } => {
    const then = deepCopy(sheet)
    const occasions = [timesBetween(campaign, now, now + minutes), ...(rest ? [timesOn('rest', rest.id)] : [])]
    for (const store of then.stores)
      for (const times of occasions)
        store.spent -= Math.min(store.spent, amountReturned(recoveryRulesOf(game, sheet, store), times))
    if (rest) then.lost = then.lost.filter((loss) => staysLost(game, rest, loss))
    return { label, then }
  }
  const moments = [
    after('Now', 0),
    ...FORECAST_MINUTES.map((minutes) => after(`In ${lengthWords(minutes)}`, minutes)),
    ...game.rests.map((rest) => after(rest.name, rest.minutes, rest)),
  ]
  const rows = sheet.stores.flatMap((store, nth) => {
    if (store.max + store.spent === 0) return []
    const at = refilledAt(campaign, store.spent, recoveryRulesOf(game, sheet, store), now)
    const values = moments.map(({ then }) => figureOf(then.stores[nth] ?? store))
    return {
      name: poolName(store),
      max: store.max,
      fills: store.kind === 'track',
      values,
      full: at > now ? momentWords(campaign.calendar, at) : '',
    }
  })
  if (sheet.lost.length > 0 || game.outcomes.some(({ lostUntil }) => lostUntil))
    rows.push({
      name: 'Spells ready',
      max: sheet.known,
      fills: false,
      values: moments.map(({ then }) => sheet.known - then.lost.length),
      full: '',
    })
  return { id, name, moments: moments.map(({ label }) => label), rows }
}

interface Forecast {
  id: string
  name: string
  /** The column labels: now, several later times, and after each rest. */
  moments: string[]
  /** `full` is when time alone will have restored all that it can. */
  rows: { name: string; max: number; fills: boolean; values: number[]; full: string }[]
}

export const forecast = query('homebrew.forecast', {}, (world) =>
  sorcerersOf(world).map((one) => forecastFor(world, one)),
)
