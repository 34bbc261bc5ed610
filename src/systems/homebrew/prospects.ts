// The days ahead: when things come back, and how much can be cast.
import { deepCopy, type Campaign } from '../../core/campaign/campaign'
import type { Sorcerer } from '../../core/characters/character'
import { totalOf } from '../../core/dice/sum'
import { query } from '../../core/game/action'
import type { Prospect, World } from '../../core/game/game'
import { DAY, HOUR, lengthWords, momentWords } from '../../core/time/minutes'
import { bargainFor, obstaclesTo, PLAIN, spendsOf, unburdened, type Bargain, type Caster } from './bargain'
import type { GameDocument } from './document'
import { freshSheet } from './fitting'
import { sorcerersOf } from './kit'
import { gameIn } from './library'
import { chancesOf, chanceThat, chanceToWork, type Chance } from './outcome'
import { onRest, over, recover, refilledAt, returnsTo, type Return } from './recovery'
import { staysLost } from './rest'
import { leftIn, type Sheet, type Store } from './sheet'
import { poolName } from './words'
import { knownTo } from './workings'

const DAYS = 7

/** How often it comes in a week that starts fresh. What would come only as the week ends is of no use in it. */
function timesInAWeek({ rests }: GameDocument, { moons }: Campaign, { when, rest, minutes }: Return): number {
  if (when === 'every') return Math.ceil((DAYS * DAY) / minutes) - 1
  if (when === 'moon') return DAYS / moons[0].cycle
  const endsTheDay =
    when === 'rest' ? rest === rests.toSorted((a, b) => b.minutes - a.minutes)[0]?.id : when !== 'scene'
  return endsTheDay ? DAYS - 1 : DAYS
}

/** Over a week, with one scene and one of each rest a day. */
function castsADay(campaign: Campaign, caster: Caster, bargain: Bargain, chances: Chance[]): number | null {
  const { game, sheet } = caster
  if (obstaclesTo(caster, bargain).length > 0) return 0
  const supply = (store: Store): number =>
    (store.max +
      totalOf(
        returnsTo(game, sheet, store).map(
          (rule) => Math.min(store.max, rule.amount) * timesInAWeek(game, campaign, rule),
        ),
      )) /
    DAYS
  const drawn = chances.flatMap(({ outcome, chance }) =>
    [
      ...bargain.spends.filter(({ main }) => !main || !outcome.refund),
      ...spendsOf(sheet, outcome.spends, bargain.scope),
    ].map(({ key, amount }) => ({ key, amount: amount * chance })),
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
  const caster = unburdened(game, freshSheet(game, sheet.values, sheet.spells))
  return knownTo(game, sheet).map((working) => {
    const bargain = bargainFor(caster, working, PLAIN)
    const chances = chancesOf(game, bargain)
    const { id, name } = working
    return {
      id,
      name,
      chance: chanceToWork(bargain, chances),
      castsADay: castsADay(world.campaign, caster, bargain, chances),
    }
  })
}

export function fullAt(world: World, { sheet }: Sorcerer<Sheet>): number {
  const { campaign } = world
  const game = gameIn(world, sheet.game)
  const now = campaign.clock.minute
  return Math.max(now, ...sheet.stores.map((store) => refilledAt(campaign, store, returnsTo(game, sheet, store), now)))
}

const WAITS = [HOUR, 4 * HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY]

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
    recover(game, then, over(campaign, now, now + minutes))
    if (rest) recover(game, then, onRest(rest.id))
    if (rest) then.lost = then.lost.filter((loss) => staysLost(game, rest, loss))
    return { label, then }
  }
  const moments = [
    after('Now', 0),
    ...WAITS.map((minutes) => after(`In ${lengthWords(minutes)}`, minutes)),
    ...game.rests.map((rest) => after(rest.name, rest.minutes, rest)),
  ]
  const rows = sheet.stores.flatMap((store, nth) => {
    if (store.max + store.spent === 0) return []
    const at = refilledAt(campaign, store, returnsTo(game, sheet, store), now)
    const fills = store.kind === 'track'
    const values = moments.map(({ then }) => then.stores[nth] ?? store).map((one) => (fills ? one.spent : leftIn(one)))
    return {
      name: poolName(store),
      max: store.max,
      fills,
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
  /** Some waits, and then each rest. */
  moments: string[]
  /** `full` is when waiting alone will have done all that it can. */
  rows: { name: string; max: number; fills: boolean; values: number[]; full: string }[]
}

export const forecast = query('homebrew.forecast', {}, (world) =>
  sorcerersOf(world).map((one) => forecastFor(world, one)),
)
