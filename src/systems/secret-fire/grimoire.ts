import { query } from '../../core/game/action'
import { dateWords } from '../../core/time/calendar'
import { lookUp } from '../../core/campaign/campaign'
import type { Audience, Entry } from '../../core/campaign/entry'
import * as field from '../../core/fields'
import type { Book, World } from '../../core/game/game'
import { refuse } from '../../core/refusal'
import type { Chapter, LogLine } from '../../core/game/log'
import { spanWords } from '../../core/campaign/timer'
import { capital, count, dotted, present } from '../../core/words'
import { BENCHMARKS } from './benchmark-words'
import type { Cast, Fact } from './facts'
import { sorcerersOf, SYSTEM } from './kit'
import { DOMAINS, HASTE_NAMES } from './words'
import { ruling, workingName, type Ruling } from './working'

export interface Precedent {
  ruling: Ruling
  /** "First Harm · 1d6 damage". */
  words: string
  costs: string[]
  who: string
  date: string
  times: number
  secret: boolean
}

/** The latest ruling on each named working. The players' grimoire holds only what they cast themselves, openly. */
function precedents({ campaign, history }: World, audience: Audience): Precedent[] {
  const withheld = Object.values(campaign.sorcerers).flatMap(({ id, hidden, role }) =>
    hidden || role === 'npc' ? [id] : [],
  )
  return history.topics(SYSTEM, audience === 'gm' ? null : withheld).map(({ entry, times }) => {
    const { working, payment } = (entry as Entry<Cast>).fact
    const caster = lookUp(campaign.sorcerers, entry.sorcerer)
    return {
      ruling: Object.fromEntries(Object.keys(ruling).map((key) => [key, working[key as keyof Ruling]])) as Ruling,
      words: dotted(
        workingName(working),
        BENCHMARKS[working.domain][working.magnitude][working.benchmark]?.words,
        working.lasts && `lasts ${spanWords(working.lasts)}`,
        working.ripens && `ripens ${spanWords(working.ripens)}`,
        working.haste.length > 0 && `in haste (${working.haste.map((kind) => HASTE_NAMES[kind]).join(', ')})`,
      ),
      costs: payment?.costs.map(({ title }) => title) ?? [],
      who: caster?.name ?? '',
      date: dateWords(campaign.calendar, entry.at),
      times,
      secret: entry.visibility !== 'public' || Boolean(caster?.hidden),
    }
  })
}

/** What an amendment starts from. */
const castOf = query(
  'secret-fire.entry',
  { entry: field.whole(1, Number.MAX_SAFE_INTEGER) },
  ({ history }, { entry: id }) => {
    const found = history.entry(id)
    const fact = found?.system === SYSTEM ? (found.fact as Fact) : null
    if (fact?.type !== 'cast') refuse('invalid', 'Only a cast or a ritual can be amended, and this entry is neither.')
    const paid = fact.payment ?? (history.entry(fact.other ?? 0)?.fact as Cast | undefined)?.payment
    const { armor = 'none', magnitude } = fact.working
    return { armor, magnitude, price: paid?.price.total ?? 0, struck: fact.struck ?? false }
  },
)

export const GRIMOIRE_QUERIES = [query('secret-fire.precedents', {}, (world) => precedents(world, 'gm')), castOf]

function chapter(title: string, lines: (Partial<LogLine> & Pick<LogLine, 'story' | 'kind'>)[]): Chapter[] {
  const blank = { when: '', scene: '', round: null, who: '', details: [], secret: false, amended: false }
  const filled = lines.map((line) => ({ ...blank, ...line }))
  return lines.length === 0
    ? []
    : [{ session: null, title, span: '', lines: filled, standing: [], burning: [], pools: [] }]
}

const grimoire: Book = {
  id: 'grimoire',
  title: 'Grimoire',
  personal: false,
  chapters(world, audience) {
    const all = precedents(world, audience).sort((a, b) => a.ruling.title.localeCompare(b.ruling.title, 'en'))
    return DOMAINS.flatMap((domain) =>
      chapter(
        capital(domain),
        all
          .filter((precedent) => precedent.ruling.domain === domain)
          .map(({ ruling: { title }, words, costs, who, date, times, secret }) => ({
            kind: 'precedent',
            who,
            story: title,
            details: present(
              words,
              costs.length > 0 && `Costs: ${costs.join('; ')}`,
              `Worked ${count(times, 'time')}, last by ${who} on ${date}`,
            ),
            secret,
          })),
      ),
    )
  },
}

const marks: Book = {
  id: 'marks',
  title: 'Marks of the Fire',
  personal: true,
  chapters: (world, audience, only) =>
    sorcerersOf(world)
      .filter(({ id, hidden }) => (only === null || id === only) && (audience === 'gm' || !hidden))
      .flatMap(({ name, sheet, hidden }) =>
        chapter(
          name,
          sheet.marks
            .filter(({ visibility }) => audience === 'gm' || visibility === 'public')
            .map(({ text, cause, at, visibility }) => ({
              kind: 'mark',
              who: name,
              when: dateWords(world.campaign.calendar, at),
              story: text,
              details: present(audience === 'gm' && cause && `Cause: ${cause}`),
              secret: hidden || visibility === 'gm',
            })),
        ),
      ),
}

export const BOOKS = [grimoire, marks]
