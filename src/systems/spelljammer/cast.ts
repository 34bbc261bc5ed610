import * as z from 'zod'
import { command } from '../../core/game/action'
import type { Sorcerer } from '../../core/campaign/campaign'
import type { Pool } from '../../core/campaign/entry'
import * as field from '../../core/fields'
import type { World } from '../../core/game/game'
import { overdraft, overdraw } from '../../core/kit/overdraft'
import { refuse } from '../../core/refusal'
import { startTimer, timersOf, type Timer } from '../../core/campaign/timer'
import { plain, warn, type Turn } from '../../core/journal/record'
import { numeral } from '../../core/words'
import { castDie, hits, poolCanSave, readThrows, verdictOf } from './cast-roll'
import type { Cast, Orders } from './facts'
import { rulesOf, sorcererOf, SYSTEM, tell } from './kit'
import { lapseOffers, owing, settleDue } from './owed'
import { bentBy, castingTime, declared, isObvious, planOf, type Plan } from './plan'
import { enact, levelsOf, unrolled, withSorcery, type CastResult } from './resolve'
import { nothing } from './result'
import { pointsOf, spellPoolOf, type Sheet } from './sheet'
import { LEVELS, USES } from './words'

export const rulings = {
  levels: z.partialRecord(z.enum(USES), z.enum(LEVELS)).default({}).describe('Picked by the GM, in place of a roll'),
  degradation: field.whole(0, 100).optional().describe('The percentage that a Near or Partial Split or Triad loses'),
}
const rolling = {
  dice: field.typedDice.optional().describe('A d100 for each roll, in order; any Sorcery roll left out is owed'),
  ...rulings,
}
type Rolling = z.output<z.ZodObject<typeof rolling>>

function afford(turn: Turn, name: string, { current, unit }: Pool, price: number, allowed: boolean): void {
  if (price === 0 || price <= current) return
  const shortfall = `${name} has ${numeral(current)} left of the ${unit}, and this takes ${price}.`
  overdraft(turn, allowed, shortfall, 'Rest first')
}

/** The casts that Increase Range is drawing out. */
export function longCasts(world: World, sorcerer: string): Timer<{ plan: Plan }>[] {
  const rites = timersOf(world, sorcerer).filter(({ purpose, system }) => purpose === 'rite' && system === SYSTEM)
  return rites as Timer<{ plan: Plan }>[]
}

export function isReady({ campaign: { clock } }: World, { ends }: Timer): boolean {
  return !('at' in ends) || ends.at <= (ends.kind === 'round' ? (clock.round ?? 0) : clock.minute)
}

/** Every declared point is paid now, whatever the dice do. */
function pay(turn: Turn, { id, name, sheet }: Sorcerer<Sheet>, plan: Plan, allowed: boolean): void {
  afford(turn, name, pointsOf(sheet), plan.price.total, allowed)
  for (const bent of bentBy(plan)) warn(turn, bent)
  for (const { title } of longCasts(turn, id)) warn(turn, `${name} is still in the middle of “${title}”.`)
  lapseOffers(turn, id)
  sheet.pointsSpent += plan.price.total
}

function rollCast(turn: Turn, sorcerer: Sorcerer<Sheet>, plan: Plan, step: Cast['step'], given: Rolling): CastResult {
  const { dice, levels, degradation } = given
  const rules = rulesOf(turn)
  const throws = dice === undefined ? null : readThrows(dice, 1 + unrolled(plan, levels).length)
  const die = throws ? castDie(throws.shift()) : turn.roll(100)
  const verdict = verdictOf(plan, die, rules)
  const offered = poolCanSave(plan, die, rules, spellPoolOf(sorcerer.sheet).current)
  const result = nothing(verdict === 'backfire' ? 'backfires' : 'fails')
  const cast: Cast = { type: 'cast', step, plan, die, verdict, offered, pooled: 0, rolls: [], result }
  const orders = { throws, levels, degradation }
  return enact(turn, sorcerer, hits(verdict) ? withSorcery(turn, cast, orders) : cast, orders)
}

/** Carries a cast on to its Sorcery rolls. What is said now stands in for what was said before. */
function goOn(turn: Turn, sorcerer: Sorcerer<Sheet>, cast: Cast, before: Orders, given: Rolling): CastResult {
  const levels = { ...before.levels, ...given.levels }
  const wanted = unrolled(cast.plan, { ...levelsOf(cast.rolls), ...levels }).length
  const throws = given.dice === undefined ? before.throws : readThrows(given.dice, wanted)
  const orders = { throws, levels, degradation: given.degradation ?? before.degradation }
  return enact(turn, sorcerer, withSorcery(turn, cast, orders), orders)
}

const cast = command('spelljammer.cast', 'Cast a spell', { ...declared, ...rolling, overdraw }, (turn, given) => {
  const sorcerer = sorcererOf(turn, given.sorcerer)
  const plan = planOf(turn, sorcerer, given)
  pay(turn, sorcerer, plan, given.overdraw)
  return rollCast(turn, sorcerer, plan, 'cast', given)
})

const pool = command('spelljammer.pool', 'Spend the Spell Pool', { ...owing, ...rolling, overdraw }, (turn, given) => {
  const { sorcerer, due } = settleDue(turn, given, 'pool')
  afford(turn, sorcerer.name, spellPoolOf(sorcerer.sheet), due.shortfall, given.overdraw)
  sorcerer.sheet.poolSpent += due.shortfall
  const saved: Cast = { ...due.cast, step: 'pool', verdict: 'success', offered: false, pooled: due.shortfall }
  return goOn(turn, sorcerer, saved, due.orders, given)
})

const decline = command('spelljammer.decline', 'Let a miss stand', owing, (turn, given) => {
  const { sorcerer, due } = settleDue(turn, given, 'pool')
  if (due.withheld) enact(turn, sorcerer, { ...due.cast, step: 'decline', offered: false }, due.orders)
})

const sorcery = command('spelljammer.sorcery', 'Make the Sorcery rolls', { ...owing, ...rolling }, (turn, given) => {
  const { sorcerer, due } = settleDue(turn, given, 'sorcery')
  return goOn(turn, sorcerer, { ...due.cast, step: 'sorcery' }, { ...due.orders, throws: null }, given)
})

const begin = command(
  'spelljammer.begin',
  'Begin a cast with Increase Range',
  { id: field.id.optional().describe('For its timer'), ...declared, overdraw },
  (turn, given) => {
    const sorcerer = sorcererOf(turn, given.sorcerer)
    const plan = planOf(turn, sorcerer, given)
    const { increaseRange: times, slow } = plan
    if (times === 1) refuse('invalid', '"increaseRange" must be 2 or 3: any other cast is rolled at once.')
    pay(turn, sorcerer, plan, given.overdraw)
    const visibility = isObvious(sorcerer, plan) ? 'public' : 'gm'
    tell(turn, { kind: 'cast', sorcerer: sorcerer.id, visibility, fact: { type: 'begun', plan } })
    // The round in which it begins is the first of them.
    const rounds = turn.campaign.clock.round === null ? times : times - 1
    const { id } = startTimer(turn, {
      id: given.id,
      title: plan.spell.name,
      purpose: 'rite',
      sorcerer: sorcerer.id,
      lasts: slow ? { kind: 'time', minutes: times } : { kind: 'rounds', rounds },
      note: `casting, range ×${times}`,
      visibility,
      system: SYSTEM,
      data: { plan },
    })
    return { id }
  },
)

const finish = command(
  'spelljammer.finish',
  'Roll a cast that was begun',
  { sorcerer: field.id, timer: field.id.optional().describe('Left out, the first that was begun'), ...rolling },
  (turn, given) => {
    const sorcerer = sorcererOf(turn, given.sorcerer)
    const timer = plain(longCasts(turn, sorcerer.id).find(({ id }) => id === (given.timer ?? id)))
    if (!timer?.data) refuse('not-found', `"timer" must be a cast that ${sorcerer.name} has begun. Begin one first.`)
    const { plan } = timer.data
    // The GM may have hidden the cast since it began.
    if (timer.visibility !== 'public' && isObvious(sorcerer, plan)) plan.visibility = 'gm'
    if (!isReady(turn, timer)) warn(turn, `“${timer.title}” is rolled before its ${castingTime(plan)} are up.`)
    delete turn.campaign.timers[timer.id]
    lapseOffers(turn, sorcerer.id)
    return rollCast(turn, sorcerer, plan, 'finish', given)
  },
)

export const CAST_COMMANDS = [cast, pool, decline, sorcery, begin, finish]
