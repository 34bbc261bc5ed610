import * as z from 'zod'
import { command } from '../../core/game/action'
import { momentWords } from '../../core/time/calendar'
import type { Sorcerer } from '../../core/campaign/campaign'
import type { Entry, LedgerLine } from '../../core/campaign/entry'
import * as field from '../../core/fields'
import { refuse } from '../../core/refusal'
import { override, sum } from '../../core/dice/sum'
import { plain, revise, type Turn } from '../../core/journal/record'
import { numeral, phaseName, PHASES, present } from '../../core/words'
import { consequenceOf, topicOf } from './cast'
import type { Cast, Due, Fact } from './facts'
import { keepBooks, sorcererOf, SYSTEM, tell } from './kit'
import { fold, type Line } from './ledger'
import { lineOf, mindLostTo } from './pay'
import { fireOf, rhythmOf, type Sheet } from './sheet'
import { ARMORS, MAGNITUDES } from './words'
import { priceOf, workedMagnitude, workingName } from './working'
import { nextReturns } from './views'

/** The ledger with this command's revisions in place of what is on file. */
function amended(turn: Turn, onFile: LedgerLine[]): LedgerLine[] {
  const revised = [...turn.entries.values()].flatMap(({ id, at, ledger }) =>
    ledger ? [{ entry: id, at, line: ledger }] : [],
  )
  return [...onFile.filter(({ entry }) => !turn.entries.has(entry)), ...revised].sort((a, b) => a.entry - b.entry)
}

/** Folds the books again, and says what that changes today. Outcomes stand. */
function refold(turn: Turn, sorcerer: Sorcerer<Sheet>, onFile: LedgerLine[], story: string): { changes: string[] } {
  const { calendar, clock } = turn.campaign
  const { sheet, name } = sorcerer
  const before = turn.before.sorcerers[sorcerer.id]?.sheet as Sheet
  const known = new Set(fold(onFile, clock.minute).overdrafts.map(({ entry }) => entry))
  const { spent, lost, overdrafts } = fold(amended(turn, onFile), clock.minute)
  Object.assign(sheet, { spent, lost })

  const pool = (of: Sheet): string => `${numeral(fireOf(of).current)} of ${fireOf(of).max}`
  const [returned, returns] = [nextReturns(turn.before, before), nextReturns(turn.campaign, sheet)]
  const fresh = overdrafts.filter(({ entry }) => !known.has(entry))
  const changes = present(
    pool(before) === pool(sheet)
      ? `${name} has ${pool(sheet)} Fire today, as before.`
      : `${name} has ${pool(sheet)} Fire today, not ${pool(before)}.`,
    sheet.mind !== before.mind && `Mind is ${numeral(sheet.mind)}, not ${numeral(before.mind)}.`,
    returns !== returned && `Next: ${returns} (was: ${returned}).`,
    ...fresh
      .slice(0, 5)
      .map(({ at, by }) => `The working of ${momentWords(calendar, at)} overdrew by ${by}. It stands.`),
    fresh.length > 5 && `So did ${fresh.length - 5} more.`,
  )
  keepBooks(turn, sorcerer.id, story, ...changes)
  return { changes }
}

function castIn(turn: Turn, id: number): Entry<Cast> {
  const entry = revise(turn, id)
  if (entry.system !== SYSTEM || (entry.fact as Fact).type !== 'cast')
    refuse('invalid', `"entry" must be a Secret Fire cast, and ${id} is not.`)
  return entry as Entry<Cast>
}

const amendCast = command(
  'secret-fire.amend',
  'Amend an old cast',
  {
    entry: field.whole(1, Number.MAX_SAFE_INTEGER),
    armor: z.enum(ARMORS).optional(),
    magnitude: z.enum(MAGNITUDES).optional().describe('As intended, before strain or haste'),
    price: field.whole(0, 999).optional(),
    strike: z.boolean().optional(),
  },
  (turn, { entry: id, price, strike, ...corrected }) => {
    const entry = castIn(turn, id)
    const sorcerer = sorcererOf(turn, entry.sorcerer ?? '', 'entry')
    const halves = entry.fact.other ? [entry, castIn(turn, entry.fact.other)] : [entry]
    const was = JSON.stringify(halves.map(({ fact }) => fact))
    for (const half of halves) {
      const { fact } = half
      const mindLost = mindLostTo(fact)
      const reruled = Object.entries(corrected).some(
        ([key, value]) => fact.working[key as 'armor' | 'magnitude'] !== value,
      )
      if (corrected.magnitude && corrected.magnitude !== fact.working.magnitude) fact.working.benchmark = 0
      Object.assign(fact.working, corrected)
      fact.worked = workedMagnitude(fact.path, fact.working)
      if (strike !== undefined && strike !== Boolean(fact.struck)) fact.struck = strike
      if (fact.payment && (reruled || (price !== undefined && price !== fact.payment.price.total))) {
        const { terms, total } = priceOf({ path: fact.path, armor: 'none' }, fact.working)
        fact.payment.price = sum([...terms, override((price ?? total) - total, 'Amended')])
      }
      sorcerer.sheet.mind += mindLost - mindLostTo(fact)
      Object.assign(half, { ledger: lineOf(fact), topic: topicOf(fact), amended: true })
      reweigh(turn, half)
    }
    if (was === JSON.stringify(halves.map(({ fact }) => fact)))
      refuse('invalid', 'That is how the entry stands. Give another "armor", "magnitude" or "price", or "strike" it.')
    if (strike) forget(turn, halves)
    const title = entry.fact.working.title || workingName(entry.fact.working)
    const story = `${sorcerer.name}’s “${title}” of ${momentWords(turn.campaign.calendar, entry.at)} is ${strike ? 'struck' : 'amended'}.`
    return refold(turn, sorcerer, turn.history.ledger(sorcerer.id), story)
  },
)

/** A consequence still owed follows the Magnitude. One that is settled or waived stands. */
function reweigh({ campaign: { owed } }: Turn, { id, fact }: Entry<Cast>): void {
  for (const item of Object.values(owed)) {
    const due = item.data as Due
    if (item.entry !== id || due.type !== 'consequence') continue
    const consequence = consequenceOf(fact)
    if (consequence) {
      const { severity, ...terms } = consequence
      Object.assign(item, terms)
      Object.assign(due, { severity, title: fact.working.title || workingName(fact.working) })
    } else delete owed[item.id]
  }
}

/** A struck cast leaves nothing running, and nothing still to be rolled or ruled on. */
function forget({ campaign: { timers, owed } }: Turn, struck: Entry[]): void {
  for (const { id } of struck) {
    for (const timer of Object.values(timers)) if (timer.entry === id) delete timers[timer.id]
    for (const item of Object.values(owed)) if ((item.data as Due | null)?.entry === id) delete owed[item.id]
  }
}

const amendRhythm = command(
  'secret-fire.amend-rhythm',
  'Correct when Fire returns',
  {
    sorcerer: field.id,
    firstReturnsAt: z.enum(['noon', 'midnight']).optional(),
    moonPhase: z.enum(PHASES).optional(),
    since: z.enum(['always', 'now']),
  },
  (turn, { sorcerer: id, since, ...corrected }) => {
    const { firstReturnsAt, moonPhase } = corrected
    if (!firstReturnsAt && !moonPhase)
      refuse('invalid', '"firstReturnsAt" or "moonPhase" is missing: give what was wrong.')
    const sorcerer = sorcererOf(turn, id)
    Object.assign(sorcerer.sheet, corrected)
    const when = present(firstReturnsAt && `at ${firstReturnsAt}`, moonPhase && `at the ${phaseName(moonPhase)}`).join(
      ' and ',
    )
    const story = `${sorcerer.name}’s Fire ${since === 'always' ? 'has always returned' : 'returns from now on'} ${when}.`
    const onFile = turn.history.ledger(id)
    if (since === 'always')
      for (const { entry, line } of onFile)
        if ((line as Line).rhythm) Object.assign((revise(turn, entry).ledger as Line).rhythm ?? {}, corrected)
    const result = refold(turn, sorcerer, onFile, story)
    const written = [...turn.entries.values()].at(-1)
    if (written)
      Object.assign(written, {
        amended: true,
        ledger: plain<Line>({ rhythm: rhythmOf(turn.campaign, sorcerer.sheet) }),
      })
    return result
  },
)

export const AMEND_COMMANDS = [amendCast, amendRhythm]

/** Keeps the ledger true when the GM sets the clock, the moon or a house rule that moves recovery. */
export function worldChanged(turn: Turn, { id, name, sheet }: Sorcerer<Sheet>): void {
  const [was, rhythm] = [rhythmOf(turn.before, sheet), rhythmOf(turn.campaign, sheet)]
  const leftOff = turn.before.clock.minute
  if (JSON.stringify(was) === JSON.stringify(rhythm) && leftOff === turn.campaign.clock.minute) return
  const fact: Fact = {
    type: 'bookkeeping',
    story: `${name}’s Fire keeps the new time.`,
    details: [nextReturns(turn.campaign, sheet)],
  }
  tell(turn, { kind: 'sheet', sorcerer: id, visibility: 'gm', ledger: { rhythm, leftOff } satisfies Line, fact })
}
