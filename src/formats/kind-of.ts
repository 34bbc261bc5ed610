import { unlessRefused } from '../core/refusal'
import { field, jsonIn, jsonTree } from './json'
import { FOES } from './records/foes'
import { readRecords, type Collection, type Kind } from './records/reading'
import { spellKind } from './records/spells'
import { readTables } from './tables'

export type SourceKind = 'notes' | 'foes' | 'spells' | 'tables' | 'calendar' | 'game'

/** A note that is longer than this for each foe or spell in it is about something else. */
const MOST_PER_RECORD = 6_000

const letters = (text: string): number => text.replace(/\P{L}+/gu, '').length

/** What a dropped or pasted thing most likely is. Prose with a table or a stat block somewhere in it is notes. */
export function kindOf(source: Collection): SourceKind {
  const { text } = source
  const json = jsonIn(text, /(?!)/)
  const root =
    json && /"(?:workings|static_data|calendars?)"/.test(json) ? unlessRefused(() => jsonTree(json).root) : undefined
  if (root && field(root, 'workings')) return 'game'
  if (root && ['static_data', 'calendar', 'calendars'].some((key) => field(root, key))) return 'calendar'

  const rolesIn = ({ vocabulary }: Pick<Kind<string, unknown>, 'vocabulary'>): string[] => {
    // The columns tell, so no foe or spell is built.
    const {
      marked = 0,
      found = [],
      columns = [],
    } = unlessRefused(() => readRecords([source], { vocabulary, build: () => ({}) }, {})) ?? {}
    const isMostly = marked * 2 > found.length && (Boolean(json) || text.length < marked * MOST_PER_RECORD)
    return isMostly ? columns.map(({ role }) => role) : []
  }
  if (rolesIn(FOES).includes('health')) return 'foes'
  // A table of injuries may have a level or a duration too, but seldom two of these.
  const spellRoles = rolesIn(spellKind())
  if (['tier', 'lasts', 'tag', 'maintained'].filter((role) => spellRoles.includes(role)).length > 1) return 'spells'
  const rows = unlessRefused(() => readTables(text))?.flatMap((table) => table.rows) ?? []
  const isTables = rows.length > 0 && (Boolean(json) || letters(rows.map((row) => row.text).join()) * 4 > letters(text))
  return isTables ? 'tables' : 'notes'
}
