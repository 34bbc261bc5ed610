import * as z from 'zod'
import { company } from '../campaign/campaign'
import * as field from '../fields'
import { command } from '../game/action'
import { gameOf, type Turn } from '../game/game'
import { keepBooks } from '../journal/record'
import { refuse } from '../refusal'
import { DAY, dayOf, daysTo, momentWords } from '../time/calendar'
import { moonAge, moonAged, phaseAt } from '../time/moon'
import { bare, LONGEST_SKIP, readHour } from '../time/read-time'
import { LIMITS, phaseName, PHASES, POOL_DISPLAYS } from '../words'

/** Notes a change made by hand, and lets each game bring its sorcerers' books into line. */
function worldChanged(turn: Turn, text: string): void {
  keepBooks(turn, {}, text)
  for (const sorcerer of company(turn.campaign)) gameOf(turn, sorcerer.system).worldChanged?.(turn, sorcerer)
}

const campaignSet = command(
  'campaign.set',
  'Change the campaign’s settings',
  {
    name: field.name.optional(),
    pools: z.enum(POOL_DISPLAYS).optional().describe('How much players see of their pools'),
    wikiHeader: z.string().max(LIMITS.text).optional(),
    wikiFooter: z.string().max(LIMITS.text).optional(),
  },
  ({ campaign }, change) => {
    Object.assign(campaign.settings, change)
  },
)

const rulesSet = command(
  'rules.set',
  'Change a house rule',
  { system: field.id, rules: z.record(z.string(), z.unknown()).describe('Only the rules that change') },
  (turn, { system, rules }) => {
    const game = gameOf(turn, field.checked(z.enum(turn.games.map(({ id }) => id)), system, 'system'))
    const { houseRules } = turn.campaign
    houseRules[system] = field.checked(game.houseRules, { ...(houseRules[system] as object), ...rules }, 'rules')
    const titles = Object.keys(rules).map((key) => z.globalRegistry.get(game.houseRules.shape[key])?.title ?? key)
    worldChanged(turn, `${game.name} house rules change: ${titles.join('; ')}.`)
  },
)

const moonSet = command(
  'moon.set',
  'Set the moon',
  {
    cycle: z.number().min(8).max(1000).optional().describe('In days'),
    phase: z.enum(PHASES).optional().describe('The phase that begins today'),
  },
  (turn, { cycle = turn.campaign.moon.cycle, phase }) => {
    const { campaign } = turn
    const now = campaign.clock.minute
    campaign.moon = moonAged(cycle, phase ? PHASES.indexOf(phase) / 8 : moonAge(campaign.moon, now), now)
    worldChanged(turn, `The moon is set: ${phaseName(phaseAt(campaign.moon, now))} today, in a cycle of ${cycle} days.`)
  },
)

const calendarSet = command(
  'calendar.set',
  'Name the months',
  {
    months: z.array(z.strictObject({ name: field.name, days: field.whole(1, 999) })).max(100),
    today: z.strictObject({ day: field.whole(1, 999), month: field.name, year: field.whole(1, 99_999) }).optional(),
  },
  ({ campaign }, { months, today }) => {
    const calendar = { months, offset: 0 }
    const days = today ? daysTo(calendar, today) : dayOf(campaign.clock.minute)
    if (days === null) refuse('invalid', '"today" must be a day within one of the months listed.')
    campaign.calendar = { months, offset: days - dayOf(campaign.clock.minute) }
  },
)

const clockSet = command(
  'clock.set',
  'Set the clock, with no time passing',
  {
    day: field.whole(1, LONGEST_SKIP / DAY).optional(),
    time: field.name.optional().describe('Such as "14:30"'),
    round: field.whole(1, 10_000).optional(),
  },
  (turn, { day, time, round }) => {
    const { clock, calendar, timers } = turn.campaign
    const hour = time ? readHour(bare(time)) : clock.minute % DAY
    if (hour === null) refuse('time', '"time" must be an hour such as 14:30, 9 pm or dawn.')
    const minute = (day ? day - 1 : dayOf(clock.minute)) * DAY + hour
    // Every timer keeps the time it had left.
    const shifts = { clock: minute - clock.minute, round: round ? round - (clock.round ?? 0) : 0 }
    for (const { ends } of Object.values(timers))
      if ('at' in ends) Object.assign(ends, { from: ends.from + shifts[ends.kind], at: ends.at + shifts[ends.kind] })
    clock.minute = minute
    clock.round = round ?? clock.round
    if (shifts.clock !== 0) worldChanged(turn, `The clock is set to ${momentWords(calendar, minute)}.`)
  },
)

export const SETTING_COMMANDS = [campaignSet, rulesSet, moonSet, calendarSet, clockSet]
