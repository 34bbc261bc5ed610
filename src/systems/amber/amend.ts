// An amendment corrects the recorded numbers. What the spell was said to do stays.
import * as z from 'zod'
import { lookUp } from '../../core/campaign/campaign'
import { amendedTo, sum } from '../../core/dice/sum'
import * as field from '../../core/fields'
import { query } from '../../core/game/action'
import type { Transaction, World } from '../../core/game/game'
import { amendment } from '../../core/journal/amend'
import type { Entry } from '../../core/journal/entry'
import { saveOwed } from '../../core/owed/tray'
import { refuse } from '../../core/refusal'
import { lengthWords } from '../../core/time/minutes'
import { timerDue } from '../../core/timers/running'
import { numeral, present } from '../../core/words'
import { owedWords } from './blows'
import { energyOf } from './breaking'
import { holdNote } from './cast'
import type { Cast, Shattering, StoredBarrier, StoredRelease } from './facts'
import { entryOf, owedOf } from './kit'
import { isDraining, sourceIn, sourceTerm } from './power'
import { drain, undrain } from './racks'
import { directHit, judgmentOf, lands, powerPast, shieldFrom } from './resolve'
import { endOf, postpone } from './rites'
import { standard } from './settings'
import type { Caster } from './sheet'
import { circle } from './spell'
import { correctStanding, standingSpellsOf } from './standing-spells'
import { NAMELESS, SYSTEM } from './words'

const correctionFields = {
  source: field.name.optional().describe('What it really drew on'),
  power: field.whole(-9_999, 9_999).optional().describe('Its Power in all'),
  circle: circle.optional(),
}
type Correction = z.output<z.ZodObject<typeof correctionFields>>

function amendableIn(world: World, id: number): { fact: Cast | Shattering; release: StoredRelease } {
  const fact = (entryOf(world, id, 'cast') ?? entryOf(world, id, 'shattering'))?.fact
  if (!fact) refuse('invalid', `"entry" must be an Amber cast or a shattering, and ${id} is neither.`)
  return { fact, release: fact.type === 'cast' ? fact : fact.release }
}

/** Corrects a release's source, Power and Circle. Its Psyche and adjustment terms stay as recorded. */
function amendRelease(
  tx: Transaction,
  { name, sheet }: Caster,
  entry: Entry,
  release: StoredRelease,
  given: Correction,
): string[] {
  const was = release.source
  const named = given.source ? sourceIn(sheet, given.source) : was
  if (named.id ? named.id !== was.id : named.name !== was.name) {
    const { terms } = release.power
    const thatDay = { ...standard, power: release.shares ?? standard.power }
    const [{ label, amount }, drawn] = [sourceTerm(thatDay, was), sourceTerm(thatDay, named)]
    const old = terms.findIndex((term) => term.label === label && term.amount === amount)
    release.power = sum(old < 0 ? [...terms, drawn] : terms.with(old, drawn))
    release.source = named
  }
  if (given.power !== undefined) release.power = amendedTo(release.power, given.power)
  release.spell.circle = given.circle ?? release.spell.circle

  const moved =
    isDraining(release.source) !== isDraining(was) &&
    (isDraining(was)
      ? undrain(sheet, entry.id)
      : drain(tx, sheet, entry.id - 1, Math.max(0, tx.campaign.clock.minute - entry.at)))
  return present(moved && `${name} is ${sheet.drained > 0 ? `drained ×${sheet.drained}` : 'not drained'} today.`)
}

/** Recomputes each outcome's numbers. A verdict that they no longer support is kept, as the GM's ruling. */
function recomputeOutcomes(tx: Transaction, cast: Cast): string[] {
  const through = (incoming: number, barrier: StoredBarrier): number =>
    Object.assign(barrier, { met: incoming, left: powerPast(tx, incoming, barrier.strength) }).left
  const sent = cast.barriers.reduce(through, Math.max(0, cast.power.total))
  return cast.outcomes.flatMap((outcome) => {
    outcome.arriving = outcome.shield ? through(sent, outcome.shield) : sent
    outcome.direct &&= directHit(outcome.arriving, outcome.direct)
    const { direct, verdict, ruled, character } = outcome
    if (!direct || ruled || judgmentOf(direct) === (verdict === 'stopped' ? 'none' : verdict)) return []
    outcome.ruled = true
    const who = lookUp(tx.campaign.characters, character)?.name ?? NAMELESS
    return `What it did to ${who} stands, though the numbers now give ${judgmentOf(direct)}.`
  })
}

/** Splits a shield's amended Power again. It keeps its strength if it can, and the difference goes to its duration. */
function amendShield(tx: Transaction, cause: number, cast: Cast, was: NonNullable<Cast['shield']>): string[] {
  const { total } = cast.power
  const shield = (cast.shield = shieldFrom(tx, total, Math.min(was.strength, total - 1)))
  const timers = standingSpellsOf(tx, cause)
  if (shield.strength !== was.strength) correctStanding(tx, timers, { power: shield.strength })
  for (const timer of timers.filter(({ ends }) => ends.kind === 'clock')) {
    postpone(timer, shield.minutes - was.minutes)
    if (endOf(timer) <= tx.campaign.clock.minute) timerDue(tx, timer)
  }
  return [`The shield has strength ${shield.strength}, for ${lengthWords(shield.minutes)}.`]
}

function amendCast(tx: Transaction, cause: number, cast: Cast): string[] {
  if (cast.shield) return amendShield(tx, cause, cast, cast.shield)
  const changes = recomputeOutcomes(tx, cast)
  const spells = standingSpellsOf(tx, cause)
  correctStanding(tx, spells, { power: cast.power.total })
  for (const spell of spells) {
    const outcome = cast.outcomes.filter(lands).find(({ character }) => character && spell.on.includes(character))
    if (outcome?.direct) spell.note = holdNote(cast, outcome)
  }
  for (const row of owedOf(tx, 'blow', { cause }))
    saveOwed(tx, { ...row, data: { ...row.data, strength: cast.outcomes[row.data.target]?.arriving ?? 0 } })
  return present(...changes, spells.length > 0 && `Shattering it must exceed ${numeral(cast.power.total)}.`)
}

function amendShattering(tx: Transaction, cause: number, fact: Shattering): string[] {
  const { release, against, succeeded } = fact
  fact.energy = succeeded ? energyOf(release.power.total, against) : 0
  for (const row of owedOf(tx, 'backlash', { cause }))
    saveOwed(tx, { ...row, data: { ...row.data, strength: fact.energy } })
  return present(succeeded !== release.power.total > against && 'Its outcome stands, though the numbers now differ.')
}

export const amend = amendment(SYSTEM, correctionFields, (tx, caster: Caster, [entry], given) => {
  const { id } = entry
  const { fact, release } = amendableIn(tx, id)
  const [was, wasCircle] = [release.power.total, release.spell.circle]
  const changes = amendRelease(tx, caster, entry, release, given)
  const { total } = release.power
  if (total !== was)
    changes.push(
      `Its Power is ${numeral(total)}, not ${numeral(was)}.`,
      ...(fact.type === 'cast' ? amendCast(tx, id, fact) : amendShattering(tx, id, fact)),
      ...tx.history.owed({ cause: id }).map((row) => `To judge: ${owedWords(tx, row).label}.`),
    )
  if (release.spell.circle !== wasCircle)
    changes.push(
      `Its Circle is ${release.spell.circle}, not ${wasCircle}.`,
      ...correctStanding(tx, standingSpellsOf(tx, id), { circle: release.spell.circle }),
    )
  return changes
})

/** The values that the Amend dialog opens with. */
export const amendable = query('amber.entry', { entry: field.entry }, (world, { entry }) => {
  const { source, power, spell } = amendableIn(world, entry).release
  return { source: source.name, power: power.total, circle: spell.circle }
})
