// An amendment changes the books, not the story: no die is rolled again, and what the GM has ruled stands.
import * as z from 'zod'
import type { Sorcerer } from '../../core/characters/character'
import { override, sum } from '../../core/dice/sum'
import * as field from '../../core/fields'
import { query } from '../../core/game/action'
import type { Transaction } from '../../core/game/game'
import { amendment } from '../../core/journal/amend'
import type { Entry } from '../../core/journal/entry'
import { refuse } from '../../core/refusal'
import { timersOf } from '../../core/timers/running'
import { listed, present } from '../../core/words'
import { castsAmong, filingOf } from './cast'
import type { Cast } from './facts'
import { entryOf, owedOf, SYSTEM } from './kit'
import { consequenceOf, oweConsequence, oweCosts, owedWords } from './owed'
import { mindLostTo, ratesOf } from './pay'
import { recompute } from './recompute'
import type { Sheet } from './sheet'
import { ARMORS, MAGNITUDES } from './words'
import { costsDue, priceOf, titleOf, workedMagnitude } from './working'

const correction = {
  armor: z.enum(ARMORS).optional(),
  magnitude: z.enum(MAGNITUDES).optional().describe('As intended, before strain or haste'),
  price: field.whole(0, 999).optional(),
}
type Correction = z.output<z.ZodObject<typeof correction>>

/** The cast as it would have been written, had it been declared rightly. */
function corrected(
  was: Cast,
  { armor = was.working.armor, magnitude = was.working.magnitude, price }: Correction,
): Cast {
  const { payment } = was
  const sameMagnitude = magnitude === was.working.magnitude
  if (sameMagnitude && armor === was.working.armor && (price ?? payment?.price.total) === payment?.price.total)
    return was
  const working = { ...was.working, armor, magnitude, benchmark: sameMagnitude ? was.working.benchmark : 0 }
  const worked = workedMagnitude(working)
  if (!payment) return { ...was, working, worked }
  const rates = ratesOf(payment)
  const { terms, total } = priceOf(rates, working)
  const amended = sum([...terms, override((price ?? total) - total, 'Amended')])
  return { ...was, working, worked, payment: { ...payment, price: amended, costsDue: costsDue(rates, working).total } }
}

/** One that was rolled or waived stands, unless the rules now demand what they did not before. */
function consequenceIsOpen(tx: Transaction, { id, fact }: Entry<Cast>, was: Cast): boolean {
  if (owedOf(tx, 'consequence', { cause: id }).length > 0) return true
  if (tx.history.children(id).some((next) => entryOf(tx, next, 'consequence'))) return false
  const [before, now] = [consequenceOf(was), consequenceOf(fact)]
  return !before || (!before.required && Boolean(now?.required))
}

/** What is still owed or running follows the new Magnitude. */
function reweigh(tx: Transaction, { id, role }: Sorcerer<Sheet>, cast: Entry<Cast>, was: Cast): void {
  if (consequenceIsOpen(tx, cast, was)) oweConsequence(tx, cast)
  oweCosts(tx, cast)
  for (const timer of timersOf(tx, id))
    if (timer.cause === cast.id && timer.title === titleOf(was.working, role))
      timer.title = titleOf(cast.fact.working, role)
}

function owedFor(tx: Transaction, casts: Entry[]): string {
  const rows = casts.flatMap(({ id }) => tx.history.owed({ cause: id }))
  return listed(rows.map((row) => owedWords(tx, row).label)) || 'nothing'
}

export const amend = amendment(SYSTEM, correction, (tx, sorcerer: Sorcerer<Sheet>, steps, given) => {
  const casts = castsAmong(steps)
  if (casts.length === 0) refuse('invalid', `"entry" must be a Secret Fire cast, and ${steps[0].id} is not.`)
  const owed = owedFor(tx, casts)
  for (const cast of casts) {
    const was = cast.fact
    cast.fact = corrected(was, given)
    Object.assign(cast, filingOf(cast.fact))
    sorcerer.sheet.mind += mindLostTo(was) - mindLostTo(cast.fact)
    if (cast.fact.worked !== was.worked) reweigh(tx, sorcerer, cast, was)
  }
  const owing = owedFor(tx, casts)
  return present(...recompute(tx, sorcerer), owing !== owed && `Owed: ${owing} (was: ${owed}).`)
})

/** What an amendment starts from. */
export const amendable = query('secret-fire.entry', { entry: field.entry }, (world, { entry: id }) => {
  const step = world.history.entry(id)
  const cast = entryOf(world, step?.step ? step.cause : id, 'cast')
  if (!cast) refuse('invalid', 'Only a cast or a ritual can be amended, and this entry is neither.')
  const { working, payment } = cast.fact
  const { armor, magnitude } = working
  return { armor, magnitude, price: payment?.price.total ?? 0, struck: Boolean(cast.struck) }
})
