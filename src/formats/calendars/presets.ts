import festivals from '../../../resources/calendars/festivals.json'
import gregorian from '../../../resources/calendars/gregorian.json'
import thirteenMoons from '../../../resources/calendars/thirteen-moons.json'
import { calendarSchema, moonsSchema, plainMonth } from '../../core/calendar/calendar'
import type { Imported } from './draft'

/** The calendars that come with Cresset, by id. Their files list only how each month differs from `plainMonth`. */
export const PRESETS: Record<string, Imported> = Object.fromEntries(
  Object.entries({ gregorian, festivals, 'thirteen-moons': thirteenMoons }).map(([id, { moons, ...calendar }]) => {
    const months = calendar.months.map((month) => ({ ...plainMonth(month.id, month.name, month.days), ...month }))
    return [
      id,
      {
        calendar: calendarSchema.parse({ ...calendar, months }),
        moons: moonsSchema.parse(moons),
        events: [],
        problems: [],
      },
    ]
  }),
)
