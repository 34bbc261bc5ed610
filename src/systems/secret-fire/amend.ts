// An amendment corrects what was recorded and paid. No die is rolled again, and the GM's rulings stay.
import * as z from 'zod'
import type { Sorcerer } from '../../core/characters/character'
import { AMENDED, amendedTo } from '../../core/dice/sum'
import * as field from '../../core/fields'
import { command, query } from '../../core/game/action'
import type { Transaction } from '../../core/game/game'
import { post, replaceLines } from '../../core/gauges/ledger'
import { refold } from '../../core/gauges/refold'
import { amendment } from '../../core/journal/amend'
import type { Entry } from '../../core/journal/entry'
import { recordBookkeeping, revise } from '../../core/journal/record'
import { refuse } from '../../core/refusal'
import { timersOf } from '../../core/timers/running'
import { listed, phaseName, PHASES, present } from '../../core/words'
import { castsAmong } from './cast'
import type { Cast } from './facts'
import { entryOf, owedOf, sorcererOf } from './kit'
import { readTerms, type Terms } from './ledger'
import { consequenceOf, oweConsequence, oweCosts, owedWords } from './owed'
import { linesOf, mindLostTo, ratesOf } from './pay'
import type { Sheet } from './sheet'
import { rhythmOf } from './sheet-changes'
import { ARMORS, HOURS, MAGNITUDES, SYSTEM } from './words'
import { costsDue, priceOf, titleOf, workedMagnitude } from './working'

const correctionFields = {
  armor: z.enum(ARMORS).optional(),
  magnitude: z.enum(MAGNITUDES).optional().describe('As intended, before strain or haste'),
  price: field.whole(0, 999).optional(),
}
type Correction = z.output<z.ZodObject<typeof correctionFields>>

/** The cast as it would have been recorded with the corrected values. */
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
  const usual = priceOf(rates, working)
  // A price that the GM gave stands until they give another.
  const kept = payment.price.terms.some(({ label }) => label === AMENDED) ? payment.price.total : usual.total
  const amended = amendedTo(usual, price ?? kept)
  return { ...was, working, worked, payment: { ...payment, price: amended, costsDue: costsDue(rates, working).total } }
}

/**
 * Whether an amendment may change the consequence owed. One already rolled or waived stays, unless the amendment makes
 * it required.
 */
function consequenceIsOpen(tx: Transaction, { id, fact }: Entry<Cast>, was: Cast): boolean {
  if (owedOf(tx, 'consequence', { cause: id }).length > 0) return true
  if (tx.history.children(id).some((next) => entryOf(tx, next, 'consequence'))) return false
  const [before, now] = [consequenceOf(was), consequenceOf(fact)]
  return !before || (!before.required && Boolean(now?.required))
}

/** Updates the cast's owed consequence, owed Costs and timer titles after its Magnitude changes. */
function followMagnitude(tx: Transaction, { id, role }: Sorcerer<Sheet>, cast: Entry<Cast>, was: Cast): void {
  if (consequenceIsOpen(tx, cast, was)) oweConsequence(tx, cast)
  oweCosts(tx, cast)
  for (const timer of timersOf(tx, id))
    if (timer.cause === cast.id && timer.title === titleOf(was.working, role))
      timer.title = titleOf(cast.fact.working, role)
}

function owedSummary(tx: Transaction, casts: Entry[]): string {
  const rows = casts.flatMap(({ id }) => tx.history.owed({ cause: id }))
  return listed(rows.map((row) => owedWords(tx, row).label)) || 'nothing'
}

export const amend = amendment(SYSTEM, correctionFields, (tx, sorcerer: Sorcerer<Sheet>, steps, given) => {
  const casts = castsAmong(steps)
  if (casts.length === 0) refuse('invalid', `"entry" must be a Secret Fire cast, and ${steps[0].id} is not.`)
  const owed = owedSummary(tx, casts)
  for (const cast of casts) {
    const was = cast.fact
    cast.fact = corrected(was, given)
    replaceLines(cast, linesOf(sorcerer.id, cast.fact))
    sorcerer.sheet.mind += mindLostTo(was) - mindLostTo(cast.fact)
    if (cast.fact.worked !== was.worked) followMagnitude(tx, sorcerer, cast, was)
  }
  const owing = owedSummary(tx, casts)
  return present(...refold(tx), owing !== owed && `Owed: ${owing} (was: ${owed}).`)
})

/** The values that the Amend dialog opens with. */
export const amendable = query('secret-fire.entry', { entry: field.entry }, (world, { entry: id }) => {
  const step = world.history.entry(id)
  const cast = entryOf(world, step?.step ? step.cause : id, 'cast')
  if (!cast) refuse('invalid', 'Only a cast or a ritual can be amended, and this entry is neither.')
  const { working, payment } = cast.fact
  const { armor, magnitude } = working
  return { armor, magnitude, price: payment?.price.total ?? 0, struck: Boolean(cast.struck) }
})

export const amendRhythm = command(
  'secret-fire.amend-rhythm',
  'Correct when Fire returns',
  {
    sorcerer: field.id,
    firstReturnsAt: z.enum(HOURS).optional(),
    moonPhase: z.enum(PHASES).optional(),
    moon: field.id.optional(),
    since: z.enum(['always', 'now']),
  },
  (tx, { sorcerer: id, since, ...given }) => {
    const { moon: moonId, ...times } = given
    const { moons } = tx.campaign
    const moon = moons.find((one) => one.id === moonId)
    if (moonId && !moon)
      refuse(
        'not-found',
        `"moon" must be ${listed(
          moons.map((one) => `"${one.id}"`),
          'or',
        )}.`,
      )
    const when = present(
      times.firstReturnsAt && `at ${times.firstReturnsAt}`,
      times.moonPhase && `at the ${phaseName(times.moonPhase)}`,
      moon && `with ${moon.name}`,
    )
    if (when.length === 0) refuse('invalid', '"firstReturnsAt", "moonPhase" or "moon" is missing: give what was wrong.')

    const sorcerer = sorcererOf(tx, id)
    const rhythm = rhythmOf(tx.campaign, Object.assign(sorcerer.sheet, given))
    const right = { ...times, ...(moon && { moon: rhythm.moon }) }
    const past = since === 'always' ? tx.history.ledger(id).filter(({ line }) => line.rule === 'terms') : []
    for (const line of past.flatMap(({ entry }) => revise(tx, entry).ledger ?? [])) {
      if (line.rule !== 'terms' || line.character !== id) continue
      const then = readTerms(line.terms)
      if (then.rhythm) line.terms = { ...then, rhythm: { ...then.rhythm, ...right } } satisfies Terms
    }
    post(tx, { character: id, gauges: [], rule: 'terms', terms: { rhythm } satisfies Terms, stands: true })
    const changes = refold(tx, id)
    const story = `’s Fire ${since === 'always' ? 'has always returned' : 'returns from now on'} ${listed(when)}.`
    recordBookkeeping(tx, { character: id }, story, ...changes).amended = true
    return { changes }
  },
)
