import { moving, type Line, type ToFormat3 } from '../format-2'

interface OldLine {
  spend?: { debt: string; price: number }
  loses?: boolean
  moved?: number
  spent?: Record<string, number>
  lost?: number
  base?: number
  rhythm?: object
  leftOff?: number
}

interface OldFact {
  type: string
  working: { attribute: string }
  worked: string
  payment: { price: { total: number } } | null
  outcome: { near?: number } | null
}

const DEBT_OF: Record<string, string> = { cantrip: 'cantrip', first: 'first', second: 'moon', third: 'moon' }

/** Format 1 deleted the line of a struck cast. */
function lineFrom({ payment, outcome, worked, working }: OldFact): OldLine {
  return {
    ...(payment && { spend: { debt: DEBT_OF[worked] ?? 'moon', price: payment.price.total } }),
    loses: Boolean(outcome) && worked === 'third' && !working.attribute,
  }
}

export const toFormat3: ToFormat3<{ marks: { cause: number | null }[] }, OldFact> = {
  base: 'lemuria',
  entry({ character, fact, ledger }) {
    if (fact.type === 'cast' && fact.outcome) fact.outcome.near ??= 2
    const old = (ledger ?? (fact.type === 'cast' ? lineFrom(fact) : {})) as OldLine
    const { spend, loses, moved, spent, lost, rhythm, ...rest } = old
    const terms = { ...rest, ...(rhythm && { rhythm: { installments: { moon: 4, first: 4 }, ...rhythm } }) }
    const lines = Object.entries({ ...spent, ...(lost !== undefined && { lost }) }).map(([gauge, amount]): Line => ({
      character,
      gauges: [gauge],
      rule: 'set',
      amount,
      stands: true,
    }))
    if (Object.keys(terms).length > 0) lines.unshift({ character, gauges: [], rule: 'terms', terms, stands: true })
    if (spend) lines.push(moving(character, spend.debt, spend.price))
    if (moved) lines.push(moving(character, moved < 0 ? 'first' : ['cantrip', 'first', 'moon'], -moved))
    if (loses) lines.push(moving(character, 'moon', -1), moving(character, 'lost', 1))
    return lines
  },
  /** Format 1 took a struck Mark off the sheet. Today it stays there, unseen, for a lift to bring back. */
  sheet({ marks }, struck) {
    for (const { id, at, fact } of struck.filter((entry) => entry.fact.type === 'mark')) {
      const { text, why } = fact as unknown as { text: string; why: string }
      const mark = { id: `mark-${id}`, text, why, at, cause: id, visibility: null }
      if (!marks.some(({ cause }) => cause === id)) marks.push(mark)
    }
  },
}
