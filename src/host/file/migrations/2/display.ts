import type { OldCalendar, OldCampaign, OldPicture } from './old'

const DAY = 24 * 60

/** The day, counted from 0, that format 1 wrote as "Day 3", "3 Thaw" or "3 Thaw 12". */
function dayNamed({ months, offset }: OldCalendar, date: string): number {
  const [, counted] = /^Day (\d+)$/.exec(date) ?? []
  if (counted) return Number(counted) - 1
  const yearLength = months.reduce((total, { days }) => total + days, 0)
  const [, day = '', rest = ''] = /^(\d+) (.*)$/.exec(date) ?? []
  let before = 0
  for (const { name, days } of months) {
    const year = rest === name ? 1 : rest.startsWith(`${name} `) ? Number(rest.slice(name.length)) : NaN
    if (Number.isInteger(year)) return Math.max(0, (year - 1) * yearLength + before + Number(day) - 1 - offset)
    before += days
  }
  return 0
}

/**
 * Format 1 kept a picture of the frozen display, and format 2 keeps how things stood, which the picture does not tell.
 * So it stays frozen at its hour with nobody on it, and the curtain comes down.
 */
function frozenAt({ calendar, clock }: OldCampaign, { sky, round }: OldPicture, stage: object): object {
  const [hours = 0, minutes = 0] = sky.time.split(':').map(Number)
  const minute = dayNamed(calendar, sky.date) * DAY + hours * 60 + minutes
  const then = { minute, scene: null, round, session: clock.session }
  return { state: { clock: then, characters: {}, timers: {}, fight: null }, stage, entries: [] }
}

/** Only the entry that was on the stage can be on it now: none that the GM cleared comes back. */
export function migrateDisplay(old: OldCampaign, lastId: number): { stage: object; display: object } {
  const { entry, stakes } = old.stage
  const { curtain, frozen } = old.display
  const empty = { cleared: lastId, revealed: null, stakes: null }
  return {
    stage: {
      ...empty,
      revealed: entry && { entry, after: lastId },
      stakes: stakes && { ...stakes, cause: null, after: lastId, numbers: [] },
    },
    display: { curtain: curtain || frozen !== null, frozen: frozen && frozenAt(old, frozen, empty) },
  }
}
