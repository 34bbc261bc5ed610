// Keeps a sheet and its ledger in step, whatever is set by hand.
import type { Campaign } from '../../core/campaign/campaign'
import type { Sorcerer } from '../../core/campaign/character'
import { warn, type Turn } from '../../core/game/game'
import type { OpenWorld } from '../../core/game/seat'
import { keepBooks } from '../../core/journal/record'
import { refuse } from '../../core/refusal'
import { HOUR, lengthWords, whenWords } from '../../core/time/calendar'
import { moonIn } from '../../core/time/moon'
import { dotted } from '../../core/words'
import { rulesOf } from './kit'
import type { Line } from './ledger'
import { returnsOf, type Rhythm } from './pool'
import { basePool, fireOf, formOf, type Form, type Sheet } from './sheet'
import { DEBTS } from './words'

export function rhythmOf(
  campaign: OpenWorld['campaign'],
  { firstReturnsAt, moonPhase, moon }: Pick<Sheet, 'firstReturnsAt' | 'moonPhase' | 'moon'>,
): Rhythm {
  const { cycle, origin } = moonIn(campaign.moons, moon ?? null)
  return { firstReturnsAt, moonPhase, moon: { cycle, origin }, firstRepays: rulesOf({ campaign }).firstRepays }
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

function checkForm(turn: Turn, given: Form, before: Sheet | null): void {
  if (before && JSON.stringify(given.marks) !== JSON.stringify(formOf(before, turn).marks))
    refuse('invalid', '"sheet.marks" is only for joining. Use secret-fire.mark to add one, and secret-fire.edit-mark.')
  const left = (of: Omit<Sheet, 'marks'>): number => basePool(of) - of.lost
  if (left(given) < Math.min(0, before ? left(before) : 0))
    refuse(
      'invalid',
      basePool(given) < 0
        ? `"sheet.bonus" must be at least ${given.bonus - left(given)}: a pool cannot hold less than nothing.`
        : `"sheet.lost" must be at most ${basePool(given)}, which is the whole pool.`,
    )
  const { moons } = turn.campaign
  if (given.moon && given.moon !== before?.moon && !moons.some(({ id }) => id === given.moon))
    warn(turn, `This campaign has no moon "${given.moon}", so their Fire follows ${moons[0].name}.`)
}

export function sheetFrom(turn: Turn, given: Form, before: Sheet | null): { sheet: Sheet; ledger: Line } {
  checkForm(turn, given, before)
  const at = turn.campaign.clock.minute
  const marks =
    before?.marks ?? given.marks.map(({ cause: why, ...mark }) => ({ ...mark, id: turn.newId(), why, at, cause: null }))
  // Only what the GM changed is pinned, so that amending an earlier cast still reaches the rest.
  const changed = DEBTS.filter((debt) => given.spent[debt] !== before?.spent[debt])
  const ledger: Line = {
    base: basePool(given),
    rhythm: rhythmOf(turn.campaign, given),
    spent: Object.fromEntries(changed.map((debt) => [debt, given.spent[debt]])),
    ...(given.lost !== before?.lost && { lost: given.lost }),
  }
  return { sheet: { ...given, marks }, ledger }
}

/** The GM set the clock, a moon or a house rule, which may move recovery. */
export function worldChanged(turn: Turn, { id, sheet }: Sorcerer<Sheet>): void {
  const { campaign, before } = turn
  const [was, rhythm] = [rhythmOf(before.campaign, sheet), rhythmOf(campaign, sheet)]
  const leftOff = before.campaign.clock.minute
  if (JSON.stringify(was) === JSON.stringify(rhythm) && leftOff === campaign.clock.minute) return
  const ledger: Line = { rhythm, leftOff }
  keepBooks(turn, { character: id, ledger }, '’s Fire keeps the new time.', nextReturns(campaign, sheet))
}
