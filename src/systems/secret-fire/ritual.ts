import * as z from 'zod'
import { command } from '../../core/game/action'
import * as field from '../../core/fields'
import type { World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import { settledSpan, span, startTimer, timerIn, type Timer } from '../../core/campaign/timer'
import { revise, warn } from '../../core/journal/record'
import { timeLeft } from '../../core/views/timers'
import { count } from '../../core/words'
import { benchmarkOf } from './benchmarks'
import { declared, enact, resultOf, workingFrom } from './cast'
import type { Cast, Cost } from './facts'
import { sorcererOf, SYSTEM, tell } from './kit'
import { leave, payment } from './pay'
import { attempt, checkLengths, FAILURE, outcomeOf, titleOf } from './resolve'
import { workedMagnitude } from './working'

export interface Ritual {
  /** The entry of its beginning, which holds the working. */
  entry: number
  costsDue: number
  costs: (Cost & { met: boolean })[]
}
type RitualTimer = Timer & { data: Ritual; sorcerer: string }

export function ritualIn(world: World, id: string): RitualTimer {
  const timer = timerIn(world, id)
  if (timer.system !== SYSTEM) refuse('invalid', `"timer" must be a ritual in progress, and “${timer.title}” is not.`)
  return timer as RitualTimer
}

export function ritualBegunBy({ campaign }: World, entry: number | null): RitualTimer | undefined {
  return Object.values(campaign.timers).find(
    (timer): timer is RitualTimer => timer.system === SYSTEM && (timer.data as Ritual).entry === entry,
  )
}

function unmet({ costsDue, costs }: Ritual): number {
  return Math.max(costsDue, costs.length) - costs.filter(({ met }) => met).length
}

export function addCosts(timer: RitualTimer, costs: Cost[]): void {
  const ritual = timer.data
  ritual.costs.push(...costs.map((cost) => ({ ...cost, met: false })))
  const all = Math.max(ritual.costsDue, ritual.costs.length)
  timer.note = all === 0 ? 'ritual' : `ritual, ${all - unmet(ritual)} of ${count(all, 'Cost')} met`
}

const begin = command(
  'secret-fire.begin-ritual',
  'Begin a ritual',
  { ...declared, ...leave, takes: span, id: field.id.optional().describe('For its timer') },
  (turn, given) => {
    const sorcerer = sorcererOf(turn, given.sorcerer)
    const { path } = sorcerer.sheet
    const working = workingFrom(sorcerer.sheet, given)
    // Checked before the Fire is paid: nothing about the working can be changed at the roll.
    benchmarkOf(working)
    checkLengths(turn, working)
    const paid = payment(turn, sorcerer, working, given)
    const worked = workedMagnitude(path, working)
    const entry = enact(turn, sorcerer, { type: 'cast', path, working, worked, payment: paid, outcome: null })
    const { id } = startTimer<Ritual>(turn, {
      id: given.id,
      title: titleOf(working, sorcerer.role),
      purpose: 'rite',
      sorcerer: sorcerer.id,
      visibility: entry.visibility,
      lasts: settledSpan(turn.campaign, given.takes, 'takes'),
      system: SYSTEM,
      data: { entry: entry.id, costsDue: paid.costsDue, costs: [] },
    })
    addCosts(ritualIn(turn, id), paid.costs)
    return { timer: id }
  },
)

const meetCost = command(
  'secret-fire.meet-cost',
  'Check off a ritual’s Cost',
  { timer: field.id, cost: field.whole(0, 99).describe('Counted from 0'), met: z.boolean().default(true) },
  (turn, { timer: id, cost: index, met }) => {
    const timer = ritualIn(turn, id)
    const cost = timer.data.costs[index]
    if (!cost) refuse('not-found', `"cost" must be below ${timer.data.costs.length}, the number of Costs named.`)
    cost.met = met
    addCosts(timer, [])
  },
)

const finish = command(
  'secret-fire.finish-ritual',
  'Finish a ritual',
  { timer: field.id, fail: z.boolean().default(false).describe('It fails with no roll'), ...attempt },
  (turn, given) => {
    const timer = ritualIn(turn, given.timer)
    const sorcerer = sorcererOf(turn, timer.sorcerer)
    const beginning = revise(turn, timer.data.entry)
    const begun = beginning.fact as Cast
    // The GM may have hidden or shown the ritual since it began.
    const visibility = begun.working.visibility === 'effect' && timer.visibility === 'gm' ? 'effect' : timer.visibility
    const working = { ...begun.working, visibility }
    const left = timeLeft(turn.campaign, timer)
    if (!given.fail && timer.ends.kind === 'clock' && !left.urgent)
      warn(turn, `Rolled early, with ${left.words} to go.`)
    if (!given.fail && unmet(timer.data) > 0) warn(turn, `Rolled with ${count(unmet(timer.data), 'Cost')} not met.`)
    const outcome = given.fail ? FAILURE : outcomeOf(turn, sorcerer, working, given)
    delete turn.campaign.timers[timer.id]
    const entry = enact(turn, sorcerer, { ...begun, working, payment: null, outcome, other: beginning.id })
    begun.other = entry.id
    return resultOf(sorcerer, entry, outcome)
  },
)

const abandon = command(
  'secret-fire.abandon-ritual',
  'Abandon a ritual',
  { timer: field.id },
  (turn, { timer: id }) => {
    const { sorcerer, title, visibility, data } = ritualIn(turn, id)
    delete turn.campaign.timers[id]
    tell(turn, { kind: 'cast', sorcerer, visibility, follows: data.entry, fact: { type: 'abandoned', title } })
  },
)

export const RITUAL_COMMANDS = [begin, meetCost, finish, abandon]
