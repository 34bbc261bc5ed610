// The GM's precedents: how each named working was last ruled.
import * as z from 'zod'
import { nameOf } from '../../core/characters/roster'
import { query } from '../../core/game/action'
import type { Entry } from '../../core/journal/entry'
import { isSecret } from '../../core/secrecy/for-games'
import { dateWords } from '../../core/time/minutes'
import { spanWords } from '../../core/timers/timer'
import { dotted } from '../../core/words'
import { benchmarksOf } from './benchmark-words'
import type { Cast } from './facts'
import { costsOf } from './owed'
import { HASTE_NAMES, SYSTEM } from './words'
import { ruling, workingName, type DomainName, type Ruling } from './working'

export interface Precedent {
  ruling: Ruling
  words: string
  costs: string[]
  who: string
  date: string
  times: number
  secret: boolean
}

/** "First Harm · 1d6 damage". */
export function rulingWords(working: DomainName & Pick<Ruling, 'magnitude'> & Partial<Ruling>): string {
  const { benchmark = 0, inflicts, lasts, ripens, haste = [] } = working
  return dotted(
    workingName(working),
    benchmarksOf(working)[benchmark]?.words,
    inflicts,
    lasts && `lasts ${spanWords(lasts)}`,
    ripens && `ripens ${spanWords(ripens)}`,
    haste.length > 0 && `in haste (${haste.map((kind) => HASTE_NAMES[kind]).join(', ')})`,
  )
}

const rulingSchema = z.object(ruling)

export const precedents = query('secret-fire.precedents', {}, (world) =>
  world.history.topics(SYSTEM).map(({ entry, times }): Precedent => {
    const cast = entry as Entry<Cast>
    return {
      ruling: rulingSchema.parse(cast.fact.working),
      words: rulingWords(cast.fact.working),
      costs: costsOf(world, cast).map(({ title }) => title),
      who: nameOf(world.campaign, cast.character),
      date: dateWords(world.campaign.calendar, cast.at),
      times,
      secret: isSecret(world, cast),
    }
  }),
)
