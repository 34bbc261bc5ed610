import { momentWords } from '../time/calendar'
import { lookUp } from '../campaign'
import type { Entry } from '../entry'
import type { World } from '../game'
import { isKnown, tell, visibilityNow } from '../telling'
import type { EntryKind, Visibility } from '../words'

/** An entry as the GM's journal shows it. */
export interface JournalLine {
  id: number
  session: number
  kind: EntryKind
  system: string | null
  sorcerer: string | null
  who: string
  when: string
  round: number | null
  story: string
  details: string[]
  visibility: Visibility
  /** It leaves out someone whom the players now know. */
  nameable: boolean
  amended: boolean
}

export function journalLine(world: World, entry: Entry): JournalLine {
  const { campaign } = world
  const { id, session, kind, system, sorcerer, round } = entry
  const { story, details } = tell(world, entry, 'gm')
  return {
    id,
    session,
    kind,
    system,
    sorcerer,
    who: lookUp(campaign.sorcerers, sorcerer)?.name ?? '',
    when: momentWords(campaign.calendar, entry.at),
    round,
    story,
    details,
    visibility: visibilityNow(campaign, entry),
    nameable: entry.unnamed?.some((other) => isKnown(campaign, other)) ?? false,
    amended: entry.amended ?? false,
  }
}
