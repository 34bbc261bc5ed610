import { nameOf } from '../characters/roster'
import type { World } from '../game/game'
import { isKnown } from '../secrecy/causes'
import { momentWords } from '../time/minutes'
import type { Visibility } from '../words'
import type { Entry } from './entry'
import { gmWords } from './reading'
import { canStrike } from './strike'

/** An entry as the GM's journal shows it. */
export interface JournalLine extends Pick<
  Entry,
  'id' | 'session' | 'kind' | 'system' | 'character' | 'cause' | 'round'
> {
  /** The type of its fact. */
  type: string
  who: string
  when: string
  story: string
  details: string[]
  visibility: Visibility
  /** It omits a character who has since been revealed, so the GM may now name them in it. */
  nameable: boolean
  amended: boolean
  starred: boolean
  /** Null where it cannot be struck. */
  struck: boolean | null
}

export function journalLine(world: World, entry: Entry): JournalLine {
  const { campaign } = world
  const { id, session, kind, system, character, cause, round } = entry
  const { story, details, visibility, untold } = gmWords(world, entry)
  return {
    ...{ id, session, kind, system, character, cause, round, story, details, visibility },
    type: entry.fact.type,
    who: nameOf(campaign, character),
    when: momentWords(campaign.calendar, entry.at),
    nameable: untold.some((other) => isKnown(campaign, other)),
    amended: entry.amended ?? false,
    starred: campaign.sessions[session]?.stars?.includes(id) ?? false,
    struck: canStrike(world, entry) ? Boolean(entry.struck) : null,
  }
}
