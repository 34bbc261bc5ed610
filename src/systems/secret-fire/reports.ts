import type { Chapter, LogLine, Report } from '../../core/logs/log'
import { count, present } from '../../core/words'
import type { SeenFact } from './facts'
import { rulingWords } from './grimoire'
import type { SeenSheet } from './sheet'
import { DOMAINS } from './words'
import { domainWords } from './working'

function chapter(title: string, lines: (Partial<LogLine> & Pick<LogLine, 'story' | 'kind'>)[]): Chapter[] {
  const blank = { when: '', scene: '', round: null, who: '', details: [], secret: false, amended: false }
  const filled = lines.map((line) => ({ ...blank, ...line }))
  return lines.length === 0
    ? []
    : [{ session: null, title, span: '', lines: filled, standing: [], burning: [], pools: [] }]
}

/** Leaves out each working whose Magnitude the reader may not know. */
const grimoire: Report<SeenSheet, SeenFact> = {
  id: 'grimoire',
  title: 'Grimoire',
  personal: false,
  chapters(source) {
    const entries = [...source.entries()]
    const childrenOf = Map.groupBy(entries, ({ cause }) => cause)
    const casts = entries.flatMap(({ fact, ...entry }) => {
      if (fact.type !== 'cast' || !entry.topic || !fact.working.magnitude) return []
      return { ...entry, working: { ...fact.working, magnitude: fact.working.magnitude }, paid: fact.payment?.costs }
    })
    const lines = [...Map.groupBy(casts, ({ topic }) => topic).values()].flatMap((alike) =>
      alike.slice(-1).map(({ id, working, paid = [], who, date, secret }) => {
        const later = (childrenOf.get(id) ?? []).flatMap(({ fact }) => (fact.type === 'costs' ? fact.costs : []))
        const costs = [...paid, ...later].map(({ title }) => title)
        const details = present(
          rulingWords(working),
          costs.length > 0 && `Costs: ${costs.join('; ')}`,
          `Worked ${count(alike.length, 'time')}, last by ${who} on ${date}`,
        )
        return { working, line: { kind: 'precedent', who, story: working.title, details, secret } }
      }),
    )
    lines.sort((a, b) => a.line.story.localeCompare(b.line.story, 'en'))
    const names = new Map(casts.map(({ working }) => [working.domain, domainWords(working)]))
    return [...new Set([...DOMAINS, ...names.keys()])].flatMap((domain) =>
      chapter(
        names.get(domain) ?? '',
        lines.flatMap((one) => (one.working.domain === domain ? one.line : [])),
      ),
    )
  },
}

const marks: Report<SeenSheet, SeenFact> = {
  id: 'marks',
  title: 'Marks of the Fire',
  personal: true,
  chapters: ({ sorcerers, dateOf }) =>
    sorcerers.flatMap(({ name, sheet, secret }) =>
      chapter(
        name,
        sheet.marks.map(({ text, why, at, cause }) => ({
          kind: 'mark',
          who: name,
          when: dateOf(at),
          story: text,
          details: present(why && `Cause: ${why}`),
          secret: secret || cause.secret,
        })),
      ),
    ),
}

export const REPORTS = [grimoire, marks]
