import { createReadStream } from 'node:fs'
import { parse } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { monthAt, weekdayOf } from '../../core/calendar/dates'
import { eventsOn } from '../../core/calendar/events'
import { phaseAt } from '../../core/calendar/moon'
import { shownYear } from '../../core/calendar/years'
import { Refusal, refuse } from '../../core/refusal'
import { dateWords, DAY } from '../../core/time/minutes'
import { MAX_COLLECTION_BYTES } from '../../formats/source-text'
import { printJson } from './output'

function readSource(path: string): Promise<Buffer> {
  // One byte past the highest limit is enough for a reader to refuse it, however large the file.
  return buffer(createReadStream(path, { end: MAX_COLLECTION_BYTES })).catch((fault: NodeJS.ErrnoException) =>
    refuse('not-found', `${path} cannot be read (${fault.code}). Check the name and its folder.`),
  )
}

export async function printTables(source: string): Promise<void> {
  const { readTables } = await import('../../formats/tables')
  await printJson(readTables(await readSource(source), parse(source).name))
}

export async function printRecords(source: string, what: 'foe' | 'spell'): Promise<void> {
  const { readFoes, readSpells, sureOf } = await import('../../formats/records')
  const { found, problems } = sureOf((what === 'foe' ? readFoes : readSpells)(await readSource(source)), what)
  for (const problem of problems) console.error(problem)
  await printJson(found)
}

export async function printCalendar(source: string, day: number): Promise<void> {
  const { readCalendar } = await import('../../formats/calendars')
  const almanac = readCalendar(await readSource(source), parse(source).name)
  const { calendar, moons, problems } = almanac
  const page = monthAt(calendar, day)
  const today = page && {
    year: shownYear(calendar, page.year),
    month: page.month.name,
    day: day - page.first + 1,
    weekday: weekdayOf(calendar, day)?.name ?? null,
    text: dateWords(calendar, day * DAY),
  }
  const phases = moons.map((moon) => ({ name: moon.name, phase: phaseAt(moon, day * DAY) }))
  const events = eventsOn(almanac, day).map(({ title }) => title)
  await printJson({ name: calendar.name, today, moons: phases, events, problems })
}

export async function printGame(source: string): Promise<void> {
  const { readGame } = await import('../games/read-game-file')
  const { name, problems } = await readSource(source)
    .then(readGame)
    .catch((fault: unknown) => {
      if (fault instanceof Refusal) return { name: null, problems: [fault.message] }
      throw fault
    })
  await printJson({ name, problems })
  if (problems.length > 0) process.exitCode = 1
}
