import type { OldCalendar, OldMoon } from './old'

/** Format 2's `calendar` and `moons`, from format 1's `calendar` and `moon`. Every day keeps its date and its phase. */
export function migrateCalendar(
  { months, offset }: OldCalendar,
  { cycle, origin }: OldMoon,
): { calendar: object; moons: object[] } {
  return {
    calendar: {
      name: '',
      months: months.map(({ name, days }, index) => ({
        id: `month-${index + 1}`,
        name,
        days,
        leaps: [],
        between: false,
        week: 'runs',
        firstDay: 1,
      })),
      weekdays: [],
      firstWeekday: 0,
      yearZero: true,
      eras: [],
      seasons: [],
      offset,
    },
    moons: [{ id: 'moon', name: 'Moon', cycle, origin }],
  }
}
