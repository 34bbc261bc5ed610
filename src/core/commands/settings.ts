import * as z from 'zod'
import { company, plain } from '../campaign/campaign'
import * as field from '../fields'
import { command } from '../game/action'
import { gameOf, type Game, type Turn } from '../game/game'
import { patchBetween, patched, type Tree } from '../game/merge-patch'
import { keepBooks } from '../journal/record'
import { refuse } from '../refusal'
import { numbersIn } from '../rules/house-numbers'
import { calendarSchema } from '../time/almanac'
import { DAY, dayOf, LONGEST_SKIP, momentWords } from '../time/calendar'
import { anchored } from '../time/dates'
import { relisted } from '../time/months'
import { moonAge, moonAged, phaseAt } from '../time/moon'
import { folded } from '../time/phrase'
import { readHour } from '../time/read-time'
import { countedYear } from '../time/years'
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

const gameGiven = (turn: Turn, system: string): Game =>
  gameOf(turn, field.checked(z.enum(turn.games.map(({ id }) => id)), system, 'system'))

const rulesSet = command(
  'rules.set',
  'Change a house rule',
  { system: field.id, rules: z.record(z.string(), z.unknown()).describe('Only the rules that change') },
  (turn, { system, rules }) => {
    const game = gameGiven(turn, system)
    const { houseRules } = turn.campaign
    houseRules[system] = field.checked(game.houseRules, { ...(houseRules[system] as object), ...rules }, 'rules')
    const titles = Object.keys(rules).map((key) => z.globalRegistry.get(game.houseRules.shape[key])?.title ?? key)
    worldChanged(turn, `${game.name} house rules change: ${titles.join('; ')}.`)
  },
)

function changeNumbers(turn: Turn, system: string, change: (now: Tree, standard: Tree) => Tree): void {
  const game = gameGiven(turn, system)
  const schema: z.ZodObject = game.numbers ?? z.strictObject({})
  const { houseNumbers } = turn.campaign
  const [standard, was] = [numbersIn(game), numbersIn(game, plain(houseNumbers[system]))]
  const now = field.checked(schema, change(was, standard), 'numbers')
  const titles = Object.keys(patchBetween(was, now)).map((key) => z.globalRegistry.get(schema.shape[key])?.title ?? key)
  if (titles.length === 0) return
  const changes = patchBetween(standard, now)
  if (Object.keys(changes).length > 0) houseNumbers[system] = changes
  else delete houseNumbers[system]
  worldChanged(turn, `${game.name} house numbers change: ${titles.join('; ')}.`)
}

const numbersSet = command(
  'numbers.set',
  'Change house numbers',
  {
    system: field.id,
    numbers: z
      .record(z.string(), z.unknown())
      .describe('Only those that change, by table. Null resets a number, or removes a row'),
  },
  (turn, { system, numbers }) => changeNumbers(turn, system, (now) => patched(now, numbers)),
)

const numbersReset = command(
  'numbers.reset',
  'Reset house numbers',
  { system: field.id, table: field.id.optional().describe('Left out, every table') },
  (turn, { system, table }) =>
    changeNumbers(turn, system, (now, standard) =>
      table ? { ...now, [table]: standard[field.checked(z.enum(Object.keys(standard)), table, 'table')] } : standard,
    ),
)

const moonSet = command(
  'moon.set',
  'Set the moon',
  {
    cycle: z.number().min(8).max(1000).optional().describe('In days'),
    phase: z.enum(PHASES).optional().describe('The phase that begins today'),
  },
  (turn, { cycle: wanted, phase }) => {
    const [moon] = turn.campaign.moons
    const now = turn.campaign.clock.minute
    const cycle = wanted ?? moon.cycle
    Object.assign(moon, moonAged(cycle, phase ? PHASES.indexOf(phase) / 8 : moonAge(moon, now), now))
    worldChanged(turn, `The moon is set: ${phaseName(phaseAt(moon, now))} today, in a cycle of ${cycle} days.`)
  },
)

const calendarSet = command(
  'calendar.set',
  'Name the months',
  {
    months: z.array(z.strictObject({ name: field.name, days: field.whole(0, 999) })).max(100),
    today: z
      .strictObject({ day: field.whole(1, 999), month: field.name, year: field.whole(-99_999, 99_999) })
      .optional(),
  },
  ({ campaign }, { months: typed, today }) => {
    const old = plain(campaign.calendar)
    const months = relisted(old.months, typed)
    const empty = months.find(({ days, leaps }) => days === 0 && leaps.length === 0)
    if (empty) refuse('invalid', `"months" must give “${empty.name}” at least one day.`)
    const has = (id: string): boolean => months.some((month) => month.id === id)
    const calendar = field.checked(calendarSchema, {
      ...old,
      months,
      seasons: old.seasons.filter(({ month }) => has(month)),
      // With no date given, a change of names alone leaves today as it is.
      offset:
        months.length === old.months.length && months.every(({ days }, at) => days === old.months[at]?.days)
          ? old.offset
          : 0,
    })
    if (!today) {
      campaign.calendar = calendar
      return
    }
    const month = months.find(({ name }) => folded(name) === folded(today.month))?.id ?? ''
    const date = { year: countedYear(calendar, today.year), month, day: today.day }
    campaign.calendar =
      anchored(calendar, date, dayOf(campaign.clock.minute)) ??
      refuse('invalid', '"today" must be a day within one of the months listed.')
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
    const today = day ? day - 1 : dayOf(clock.minute)
    const minute = today * DAY + (time ? readHour(calendar, today, time, 'time') : clock.minute % DAY)
    // Every timer keeps the time it had left.
    const shifts = { clock: minute - clock.minute, round: round ? round - (clock.round ?? 0) : 0 }
    for (const { ends } of Object.values(timers))
      if ('at' in ends) Object.assign(ends, { from: ends.from + shifts[ends.kind], at: ends.at + shifts[ends.kind] })
    clock.minute = minute
    clock.round = round ?? clock.round
    if (shifts.clock !== 0) worldChanged(turn, `The clock is set to ${momentWords(calendar, minute)}.`)
  },
)

export const SETTING_COMMANDS = [campaignSet, rulesSet, numbersSet, numbersReset, moonSet, calendarSet, clockSet]
