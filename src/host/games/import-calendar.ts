// The core imports no format, so the command that reads one is put together here.
import * as z from 'zod'
import { replaceCalendar } from '../../core/calendar/replace'
import { skyOf } from '../../core/calendar/sky'
import * as field from '../../core/fields'
import { command } from '../../core/game/action'
import { refuse } from '../../core/refusal'
import { dayOf } from '../../core/time/minutes'
import { count, dotted } from '../../core/words'
import { placed, PRESETS, readCalendar, type Imported } from '../../formats/calendars'

const source = z.object({
  text: z.string().optional().describe('An export of Fantasy Calendar or Simple Calendar'),
  base64: z.string().optional().describe('The same as a file’s bytes, in whatever encoding'),
  preset: z.enum(Object.keys(PRESETS)).optional(),
  name: field.line.optional().describe('For a calendar that has none'),
})

function calendarIn({ text, base64, preset, name }: z.output<typeof source>): Imported {
  const given = text ?? (base64 === undefined ? undefined : Buffer.from(base64, 'base64'))
  const ours = preset && PRESETS[preset]
  if ([text, base64, preset].filter((one) => one !== undefined).length !== 1)
    refuse('invalid', '"text", "base64" or "preset" must be given, and only one of them.')
  return ours || readCalendar(given ?? '', name || undefined)
}

export const importCalendar = command(
  'calendar.import',
  'Import a calendar',
  { ...source.shape, removeEvents: z.boolean().default(false).describe('Remove the events that the campaign has') },
  (tx, { removeEvents, ...given }) => {
    const { campaign } = tx
    const imported = placed(calendarIn(given), dayOf(campaign.clock.minute))
    const { calendar, moons, events, problems } = imported
    const { name, months, weekdays, seasons, eras } = calendar
    const between = months.filter((month) => month.between).length
    const sizes = Object.entries({
      month: months.length - between,
      festival: between,
      weekday: weekdays.length,
      season: seasons.length,
      era: eras.length,
      moon: moons.length,
      event: events.length,
    })
    return {
      name,
      holds: dotted(...sizes.map(([what, size]) => size > 0 && count(size, what))),
      problems,
      events: {
        ...replaceCalendar(tx, imported, removeEvents),
        public: events.filter(({ hidden }) => !hidden).length,
      },
      sky: skyOf(campaign),
    }
  },
)
