// What changes a sheet outside play: an edit, or a new setting.
import { moonIn } from '../../core/calendar/moon'
import { lookUp, type Campaign, type House } from '../../core/campaign/campaign'
import type { Sorcerer } from '../../core/characters/character'
import { warn, type Transaction } from '../../core/game/game'
import { post } from '../../core/gauges/ledger'
import { recordBookkeeping } from '../../core/journal/record'
import { refuse } from '../../core/refusal'
import { same } from '../../core/settings/merge-patch'
import { HOUR, lengthWords, whenWords } from '../../core/time/minutes'
import { dotted } from '../../core/words'
import { rulesOf } from './kit'
import { returnsOf, type Rhythm } from './pool'
import { checkRow, numbersOf, pathIn } from './settings'
import { basePool, fireOf, formOf, housePoolFor, type Sheet, type SheetForm } from './sheet'

export function rhythmOf(
  campaign: House & Pick<Campaign, 'moons'>,
  { firstReturnsAt, moonPhase, moon }: Pick<Sheet, 'firstReturnsAt' | 'moonPhase' | 'moon'>,
): Rhythm {
  const { cycle, origin } = moonIn(campaign.moons, moon ?? null)
  const [{ firstRepays }, { recovery }] = [rulesOf({ campaign }), numbersOf({ campaign })]
  return { firstReturnsAt, moonPhase, moon: { cycle, origin }, firstRepays, installments: recovery }
}

/** "+5 at midnight, in 20 min", "+1 at midnight · +4 on Day 22". */
export function nextReturns(campaign: Campaign, sheet: Sheet): string {
  const now = campaign.clock.minute
  const [next, after] = returnsOf(sheet.spent, rhythmOf(campaign, sheet), now)
  if (!next) return fireOf(sheet).max > 0 ? 'Full' : 'Burned out'
  const [first, second] = [next, after].map(
    (back) => back && `+${back.amount} ${whenWords(campaign.calendar, now, back.at)}`,
  )
  return !after && next.at - now <= 2 * HOUR ? `${first}, in ${lengthWords(next.at - now)}` : dotted(first, second)
}

function checkForm(tx: Transaction, given: SheetForm & Pick<Sheet, 'housePool'>, before: Sheet | null): void {
  checkRow(numbersOf(tx).paths, given.path, 'sheet.path')
  if (before && !same(given.marks, formOf(before, tx).marks))
    refuse('invalid', '"sheet.marks" is only for joining. Use secret-fire.mark to add one, and secret-fire.edit-mark.')
  const poolAfterLosses = (of: Omit<Sheet, 'marks'>): number => basePool(of) - of.lost
  if (poolAfterLosses(given) < Math.min(0, before ? poolAfterLosses(before) : 0))
    refuse(
      'invalid',
      basePool(given) < 0
        ? `"sheet.bonus" must be at least ${given.bonus - poolAfterLosses(given)}: a pool cannot hold less than nothing.`
        : `"sheet.lost" must be at most ${basePool(given)}, which is the whole pool.`,
    )
  const { moons } = tx.campaign
  if (given.moon && given.moon !== before?.moon && !moons.some(({ id }) => id === given.moon))
    warn(tx, `This campaign has no moon "${given.moon}", so their Fire follows ${moons[0].name}.`)
}

export function sheetFrom(tx: Transaction, form: SheetForm, before: Sheet | null): Sheet {
  const given = { ...form, housePool: housePoolFor(numbersOf(tx), form.rank) }
  checkForm(tx, given, before)
  const at = tx.campaign.clock.minute
  const marks =
    before?.marks ?? given.marks.map(({ cause: why, ...mark }) => ({ ...mark, id: tx.newId(), why, at, cause: null }))
  return { ...given, marks }
}

/** The GM set the clock, a moon, a house rule or a house number, which may move recovery or the pool. */
export function worldChanged(tx: Transaction, { id, name, sheet }: Sorcerer<Sheet>): void {
  const { campaign, before } = tx
  const numbers = numbersOf(tx)
  if (!lookUp(numbers.paths, sheet.path)) {
    const path = pathIn(numbersOf(before), sheet.path).name
    refuse('invalid', `${name} walks the ${path} Path. Keep it, or first give them another on their sheet.`)
  }
  const [was, rhythm] = [rhythmOf(before.campaign, sheet), rhythmOf(campaign, sheet)]
  const leftOff = before.campaign.clock.minute
  function recordLine(terms: object, text: string): void {
    post(tx, { character: id, gauges: [], rule: 'terms', terms, stands: true })
    recordBookkeeping(tx, { character: id }, text, nextReturns(campaign, sheet))
  }
  if (!same(was, rhythm) || leftOff !== campaign.clock.minute)
    recordLine({ rhythm, leftOff }, '’s Fire keeps the new time.')
  const housePool = housePoolFor(numbers, sheet.rank)
  if (housePool === sheet.housePool) return
  sheet.housePool = housePool
  recordLine({ base: basePool(sheet) }, `’s pool holds ${fireOf(sheet).max} Fire from now on.`)
}
