// Fantasy Calendar's events. Each has a tree of conditions, and only the simple trees can be imported.
import * as z from 'zod'
import type { Calendar, Recurrence } from '../../core/calendar/calendar'
import { countedYear } from '../../core/calendar/years'
import { PHASES } from '../../core/words'
import { fromFoundry } from '../plain-words'
import { flag, list, whole, words, type Draft } from './draft'
import { dayIn, type Timespan } from './fantasy-months'

const event = z.object({
  name: words,
  description: words,
  event_category_id: words,
  settings: z.object({ hide: z.boolean().catch(true), hide_full: flag }).catch({ hide: true, hide_full: false }),
  data: z.object({
    has_duration: flag,
    duration: whole.catch(1),
    limited_repeat: flag,
    limited_repeat_num: whole.catch(0),
    date: list(whole),
    conditions: list(z.unknown()),
  }),
})

export interface FileContext {
  calendar: Calendar
  timespans: Timespan[]
  /** In the file's order. The id is null for one that was left out. */
  moons: { id: string | null; granularity: number }[]
  /** The file's own day number for today. */
  epoch: number
  /** Whether players may see events of a category. */
  shows: (category: string) => boolean
}

const DEEPEST = 20

/**
 * Flattens a tree of AND conditions into a map by kind and test, such as "Month 0" for "Month is exactly". Null for any
 * other tree.
 */
function allOf(conditions: unknown[], found = new Map<string, unknown[]>(), depth = 0): typeof found | null {
  for (const condition of conditions) {
    if (!Array.isArray(condition) || depth > DEEPEST) return null
    const [kind, test, values] = condition as unknown[]
    if (kind === '&&') continue
    if (kind === '' && Array.isArray(test)) {
      if (!allOf(test, found, depth + 1)) return null
      continue
    }
    const key = `${words.safeParse(kind).data} ${words.safeParse(test).data}`
    if (!Array.isArray(values) || found.has(key)) return null
    found.set(key, values)
  }
  return found
}

function once({ calendar, timespans }: FileContext, [shown = 0, timespan = 0, day = 0]: number[]): Recurrence | null {
  const year = countedYear(calendar, shown)
  const date = dayIn(timespans[timespan], day, year)
  return date && { kind: 'once', year, ...date }
}

function recurrenceOf(context: FileContext, conditions: unknown[]): Recurrence | null {
  const { calendar, timespans, moons, epoch } = context
  const all = allOf(conditions) ?? new Map<string, unknown[]>()
  const value = (key: string, index = 0): number => whole.safeParse(all.get(key)?.[index]).data ?? NaN
  const weekly = (index: number): Recurrence | null => {
    const weekday = calendar.weekdays[index]?.id
    return weekday ? { kind: 'weekly', weekday } : null
  }
  switch ([...all.keys()].sort().join(', ')) {
    case 'Date 0':
      return once(context, [value('Date 0'), value('Date 0', 1), value('Date 0', 2)])
    case 'Day 0, Month 0, Year 0':
      return once(context, [value('Year 0'), value('Month 0'), value('Day 0')])
    case 'Day 0, Month 0': {
      const date = dayIn(timespans[value('Month 0')], value('Day 0'), null)
      return date && { kind: 'yearly', ...date }
    }
    case 'Month 0': {
      const month = timespans[value('Month 0')]?.month
      const days = month?.leaps.reduce((sum, leap) => sum + leap.days, month.days)
      return month && days === 1 ? { kind: 'yearly', month: month.id, day: 1 } : null
    }
    case 'Day 0': {
      const days = new Set(
        timespans.filter(({ month }) => !month.between).map(({ month }) => value('Day 0') - month.firstDay + 1),
      )
      const [day] = days
      return day && days.size === 1 ? { kind: 'monthly', day } : null
    }
    case 'Weekday 0': {
      const named = calendar.weekdays.findIndex(({ name }) => name === all.get('Weekday 0')?.[0])
      return weekly(named < 0 ? value('Weekday 0') : named)
    }
    case 'Weekday 2':
      return weekly(value('Weekday 2') - 1)
    case 'Epoch 0':
      return { kind: 'day', day: value('Epoch 0') - epoch, every: null }
    case 'Moons 0': {
      const moon = moons[value('Moons 0')]
      const phase = moon && PHASES[(value('Moons 0', 1) * PHASES.length) / moon.granularity]
      return moon?.id && phase ? { kind: 'moon', moon: moon.id, phase } : null
    }
    default:
      return null
  }
}

/** The fewest days between two occurrences of an event. */
function shortestGap({ calendar }: FileContext, when: Recurrence): number {
  const months = calendar.months.filter(({ between, days }) => !between && days > 0).map(({ days }) => days)
  if (when.kind === 'weekly') return calendar.weekdays.length
  if (when.kind === 'monthly') return Math.min(...months)
  if (when.kind === 'yearly') return calendar.months.reduce((sum, { days }) => sum + days, 0)
  return when.kind === 'moon' ? 0 : Infinity
}

export function addEvent(draft: Draft, context: FileContext, given: unknown): void {
  const { data: read } = event.safeParse(given)
  if (!read)
    return draft.dropEvent(z.object({ name: words }).safeParse(given).data?.name ?? '', 'its date cannot be read')
  const { name, description, settings, data } = read
  const when = data.date.length === 3 ? once(context, data.date) : recurrenceOf(context, data.conditions)
  if (!when)
    return draft.dropEvent(name, 'its conditions are not one date, or a yearly, monthly, weekly or moon repeat')
  if (data.limited_repeat && data.limited_repeat_num > Math.max(1, shortestGap(context, when)))
    draft.problems.add(`“${name}” comes each time here, without waiting ${data.limited_repeat_num} days to repeat.`)
  draft.addEvent({
    title: name,
    notes: fromFoundry(description),
    hidden: settings.hide || settings.hide_full || !context.shows(read.event_category_id),
    when,
    hour: null,
    days: data.has_duration ? Math.max(1, data.duration) : 1,
  })
}
