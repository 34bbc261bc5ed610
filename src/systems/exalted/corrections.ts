// The core gives back what a struck action spent. That leaves what it began or changed on the sheet.
import * as z from 'zod'
import { deepCopy, lookUp } from '../../core/campaign/campaign'
import { amendedTo } from '../../core/dice/sum'
import * as field from '../../core/fields'
import { query } from '../../core/game/action'
import type { Struck, Transaction } from '../../core/game/game'
import { refold } from '../../core/gauges/refold'
import { actionAt, amendment } from '../../core/journal/amend'
import type { Entry, Steps } from '../../core/journal/entry'
import { descendantsOf, hasPassed, revise } from '../../core/journal/record'
import { owed } from '../../core/owed/owed'
import { saveOwed } from '../../core/owed/tray'
import { refuse } from '../../core/refusal'
import type { Fact, FactOf } from './facts'
import { clearOwed, owedOf } from './kit'
import { committedWords, splitPayment, totalMotes } from './motes'
import { closeAgain, reopen, reopened } from './reopen-project'
import { ageShaping, lapseShaping } from './shaping'
import * as stored from './sheet'
import type { Exalt, Gauges, Motes, Sheet } from './sheet'
import { revokeTrial } from './trials'
import { SYSTEM, trialName } from './words'

/** The schema of items removed from a list, each with the index that it had. */
const removedItems = <Item>(item: z.ZodType<Item>): z.ZodArray<z.ZodType<{ at: number; item: Item }>> =>
  z.array(z.object({ at: z.number(), item }))

export const refund = z.object({
  anima: z.number(),
  /**
   * The struck shaping, with the time and the last entry at the strike, so that a lift can tell whether it has lapsed
   * since.
   */
  shaping: z
    .object({ held: stored.shaping, at: z.number(), after: z.number(), distractions: z.array(owed) })
    .nullable(),
  commitments: removedItems(stored.commitment),
  projects: removedItems(stored.project),
  research: z.object({ successes: z.number(), effort: z.number() }).nullable(),
  reopened: reopened.optional(),
  initiation: z
    .object({ trials: removedItems(stored.passedTrial), circles: z.number(), opened: z.array(stored.circleOpening) })
    .nullable(),
})
type Refund = z.output<typeof refund>

function indexedMatches<Item>(list: Item[], goes: (item: Item) => boolean): { at: number; item: Item }[] {
  return list.flatMap((item, at) => (goes(item) ? { at, item: deepCopy(item) } : []))
}

function takeOut<Item>(list: Item[], goes: (item: Item) => boolean): { at: number; item: Item }[] {
  const places = indexedMatches(list, goes)
  for (const { at } of places.toReversed()) list.splice(at, 1)
  return places
}

function putBack<Item>(list: Item[], places: { at: number; item: Item }[]): void {
  for (const { at, item } of places) list.splice(at, 0, deepCopy(item))
}

/** What was paid for the action that this entry began, if anything. */
function costOf({ fact: held }: Entry): Gauges | undefined {
  const fact = held as Fact
  if (fact.type === 'anima') return { ...fact.paid, willpower: 0 }
  return fact.type === 'shape' && fact.payment ? { ...fact.payment.paid, willpower: fact.payment.willpower } : undefined
}

const projectOf = ({ projects }: Sheet, { cause }: Entry): stored.Project | undefined =>
  projects.find((project) => project.cause === cause)

export function strike(tx: Transaction, exalt: Exalt, steps: Steps): Struck {
  const { name, sheet } = exalt
  const [first] = steps
  const [fact, cost, changes] = [first.fact as Fact, costOf(first), [] as string[]]
  const given: Refund = {
    anima: 0,
    shaping: null,
    commitments: takeOut(sheet.commitments, ({ timer }) => !lookUp(tx.campaign.timers, timer)),
    projects: takeOut(sheet.projects, ({ cause }) => cause === first.id),
    research: null,
    initiation: null,
  }
  for (const { item } of given.projects) changes.push(`The work on “${item.spell.name}” is suspended.`)
  if (sheet.shaping && steps.some(({ id }) => id === sheet.shaping?.cause)) {
    const distractions = owedOf(tx, 'distraction', { sorcerer: exalt.id })
    given.shaping = {
      held: deepCopy(sheet.shaping),
      at: tx.campaign.clock.minute,
      after: tx.history.lastId(),
      distractions,
    }
    clearOwed(tx, exalt.id, 'distraction')
    changes.push(`${name} is no longer shaping “${sheet.shaping.spell.name}”.`)
    sheet.shaping = null
  }
  if (cost && fact.type === 'anima' && !hasPassed(tx, first.id, 'scene-ended'))
    sheet.anima -= given.anima = Math.min(sheet.anima, totalMotes(cost))
  given.reopened = reopen(exalt, steps, changes)
  const project = fact.type === 'research' && projectOf(sheet, first)
  if (project) {
    given.research = {
      successes: Math.min(fact.gained, project.successes),
      effort: fact.effort,
    }
    project.successes -= given.research.successes
    project.effort += given.research.effort
    changes.push(`“${fact.spell.name}” stands at ${project.successes} of ${fact.goal}, and the roll’s hours come back.`)
  } else if (fact.type === 'research' || (fact.type === 'project' && given.projects.length === 0 && !given.reopened))
    changes.push(`The work on “${fact.spell.name}” is over, and the spell book stays as it is.`)
  if (fact.type === 'trial') {
    const { art, trial } = fact
    const trials = indexedMatches(sheet.trials, (one) => one.art === art && one.trial === trial)
    given.initiation = { trials, circles: sheet[art], opened: deepCopy(sheet.opened) }
    changes.push(`The trial of ${trialName(trial)} is not passed.`, ...revokeTrial(sheet, art, trial))
  }
  return { refund: given, changes }
}

function resume(
  tx: Transaction,
  exalt: Exalt,
  { held, at, after, distractions }: NonNullable<Refund['shaping']>,
): void {
  const { name, sheet } = exalt
  if (sheet.shaping)
    refuse('invalid', `${name} is shaping “${sheet.shaping.spell.name}” now. Cast that or let it go first.`)
  sheet.shaping = deepCopy(held)
  for (const row of distractions) saveOwed(tx, row)
  if (hasPassed(tx, after, 'scene-ended')) lapseShaping(tx, exalt)
  ageShaping(tx, exalt, tx.campaign.clock.minute - at)
}

export function lift(tx: Transaction, exalt: Exalt, [first]: Steps, kept: unknown): { changes: string[] } {
  const { name, sheet } = exalt
  const [fact, given, changes] = [first.fact as Fact, kept as Refund, [] as string[]]
  putBack(sheet.commitments, given.commitments)
  for (const { item } of given.projects) {
    if (sheet.projects.some(({ id }) => id === item.id))
      refuse('taken', `Another project has the id of “${item.spell.name}” now. Abandon that one first.`)
    changes.push(`The work on “${item.spell.name}” goes on.`)
  }
  putBack(sheet.projects, given.projects)
  if (given.shaping) resume(tx, exalt, given.shaping)
  if (given.shaping && sheet.shaping) changes.push(`${name} is shaping “${sheet.shaping.spell.name}” again.`)
  if (given.anima > 0 && !hasPassed(tx, first.id, 'scene-ended')) sheet.anima += given.anima
  const project = projectOf(sheet, first)
  if (given.reopened) changes.push(...closeAgain(exalt, given.reopened))
  else if (project && given.research) {
    project.successes += given.research.successes
    project.effort = Math.max(0, project.effort - given.research.effort)
    changes.push(`“${project.spell.name}” stands at ${project.successes}.`)
  }
  if (fact.type === 'trial' && given.initiation) {
    const { trials, circles, opened } = deepCopy(given.initiation)
    const { art, trial } = fact
    if (!sheet.trials.some((one) => one.art === art && one.trial === trial)) putBack(sheet.trials, trials)
    sheet[art] = Math.max(sheet[art], circles)
    const since = sheet.opened.filter(({ cause }) => !opened.some((one) => one.cause === cause))
    const restored = opened.filter((one) => one.art === art || sheet.opened.some(({ cause }) => cause === one.cause))
    sheet.opened = [...restored, ...since]
    changes.push(`The trial of ${trialName(trial)} is passed again.`)
  }
  return { changes }
}

/**
 * Splits an amended price between the pools. An increase comes from the pool that was drawn on first, and a decrease
 * off the peripheral motes.
 */
function amendedPayment(sheet: Sheet, was: Motes, motes: number): Motes {
  const more = motes - totalMotes(was)
  const extra = splitPayment(
    sheet,
    Math.max(0, more),
    was.personal === 0 && was.peripheral > 0 ? 'peripheral' : 'personal',
  )
  const peripheral = Math.max(0, was.peripheral + Math.min(0, more)) + extra.peripheral
  return { personal: motes - peripheral, peripheral }
}

/** Updates the shaping or commitment that still holds the spell's motes to the amended amount. */
function recommit(tx: Transaction, sheet: Sheet, steps: Steps, paid: Motes): void {
  const isOurs = (cause: number | null): boolean => steps.some(({ id }) => id === cause)
  if (sheet.shaping && isOurs(sheet.shaping.cause)) sheet.shaping.paid = { ...paid }
  for (const commitment of sheet.commitments) {
    const timer = lookUp(tx.campaign.timers, commitment.timer)
    if (!timer || !isOurs(timer.cause)) continue
    commitment.motes = { ...paid }
    timer.note = committedWords(paid)
  }
  for (const fact of steps.map((step) => step.fact as Fact))
    if (fact.type === 'cast' && fact.committed > 0) fact.committed = totalMotes(paid)
}

export const amend = amendment(
  SYSTEM,
  { motes: field.whole(0, 1998).optional(), willpower: field.whole(0, 10).optional() },
  (tx, exalt: Exalt, steps, given) => {
    const { sheet } = exalt
    const [first] = steps
    const was = costOf(first) ?? refuse('invalid', '"entry" must be a spell or the anima: nothing else has a cost.')
    const fact = first.fact as FactOf<'shape' | 'anima'>
    const { motes = totalMotes(was), willpower = was.willpower } = given
    const [paid, more] = [amendedPayment(sheet, was, motes), motes - totalMotes(was)]
    if (fact.type === 'anima') {
      if (willpower > 0) refuse('invalid', '"willpower" must be 0: the anima costs none.')
      if (more !== 0) Object.assign(fact, { motes: Math.max(0, fact.motes + more), paid })
      if (!hasPassed(tx, first.id, 'scene-ended')) sheet.anima = Math.max(0, sheet.anima + more)
    } else if (fact.payment) {
      Object.assign(fact.payment, { price: amendedTo(fact.payment.price, motes), paid, willpower })
      recommit(tx, sheet, steps, paid)
    }
    // The motes' lines are on whichever entry told of the spell's letting them go.
    const amounts = new Map(Object.entries({ ...paid, willpower }))
    const told = descendantsOf(tx, first.id, (entry) => entry.fact.type !== 'pool').filter(({ ledger }) => ledger)
    for (const line of [first, ...told].flatMap(({ id }) => revise(tx, id).ledger ?? []))
      if (line.rule === 'spend' && line.character === exalt.id && !line.stands)
        line.amount = amounts.get(line.gauges.join()) ?? line.amount
    return refold(tx, exalt.id)
  },
)

/** What an entry's action cost: the values that the Amend dialog opens with. */
export const cost = query('exalted.cost', { entry: field.entry }, (world, given) => {
  const first = actionAt(world, given.entry)
  const was = first?.system === SYSTEM && costOf(first)
  return was ? { motes: totalMotes(was), willpower: first.fact.type === 'shape' ? was.willpower : null } : null
})
