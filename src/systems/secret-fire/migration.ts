// Secret Fire, from format 1 to format 2.
import type { EntryChange, GameMigration, OldEntry, OldOwed, OldSorcerer, OldTimer } from '../format-1'
import { claim, type Past, type Visibility } from '../format-1'

interface Resistance {
  name: string
  sorcerer: string | null
  verdict: string
}

interface Cast {
  type: 'cast'
  path: string
  working: {
    title: string
    domain: string
    magnitude: string
    costs: unknown
    visibility?: Visibility
    effect: string
  }
  payment: object | null
  outcome: { resistances: Resistance[] } | null
  /** The other half of a ritual. */
  other?: number
  struck?: boolean
}

type Fact =
  | Cast
  | { type: 'abandoned'; title: string }
  | { type: 'costs'; title: string; costs: unknown[] }
  | { type: 'consequence'; text: string }
  | { type: 'mark'; text: string; cause: string; removed?: boolean }

interface Sheet {
  marks: { cause: string; visibility: Visibility; entry: number | null }[]
}

interface Due {
  type: 'consequence' | 'costs' | 'mark' | 'lesser'
  entry: number | null
  title: string
  visibility: Visibility
  named?: string[]
}

const FAVORED: Record<string, string[]> = {
  blood: ['harm', 'ward'],
  dream: ['conceal', 'reveal'],
  idol: ['bind', 'transform'],
  road: ['travel', 'reveal'],
  curse: ['harm', 'control'],
}

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1)

function nameOf({ working: { title, magnitude, domain } }: Cast): string {
  return title || (magnitude === 'cantrip' ? `${capital(domain)} cantrip` : `${capital(magnitude)} ${capital(domain)}`)
}

export function migration(past: Past): GameMigration {
  const payments = new Map<number | undefined, { namedLater: number }>()
  /** Whom each cast took hold on. */
  const victims = new Map<number | null, string[]>()
  /** The consequences that no Mark has come of. */
  const unmarked: OldEntry<{ text: string }>[] = []
  const owedFor = new Set(past.owed.map(({ data }) => (data as Due).entry))

  function cast({ id, fact, visibility, effect }: OldEntry<Cast>): EntryChange {
    const { working: declared, other, struck, ...rest } = fact
    const { costs, visibility: wanted, effect: words, ...ruled } = declared
    const working = { ...ruled, favored: FAVORED[fact.path]?.includes(ruled.domain) ?? false }
    const resistances = (fact.outcome?.resistances ?? []).map(({ name, sorcerer, ...rolled }) => ({
      ...rolled,
      character: sorcerer ?? (name ? past.named(name, visibility === 'public') : null),
    }))
    const held = resistances.flatMap(({ character, verdict }) => (verdict !== 'resisted' && character) || [])
    if (held.length > 0) victims.set(id, [...new Set(held)])
    const payment = fact.payment && { ...fact.payment, namedLater: 0, waived: 0 }
    if (payment) payments.set(id, payment)
    return {
      fact: { ...rest, working, payment, outcome: fact.outcome && { ...fact.outcome, resistances } },
      step: !payment,
      struck,
      // Format 1 stored one that had no words for the players yet as GM only.
      ...(wanted === 'effect' && visibility === 'gm' && !effect && { visibility: 'effect' }),
    }
  }

  /** A Mark that was owed took the name of its working, or else of its consequence, as its cause. */
  function consequenceBehind({ sorcerer }: OldEntry, why: string): number | undefined {
    return claim(unmarked, (one) => {
      if (one.sorcerer !== sorcerer || !why) return false
      const working = past.entry<Cast>(one.follows)
      return working ? nameOf(working.fact) === why : one.fact.text.startsWith(why)
    })?.id
  }

  function titled(title: string, cause: number | undefined): object {
    return past.entry<Cast>(cause)?.fact.working.title ? { title, untitled: '' } : { title: '', untitled: title }
  }

  return {
    entry(old: OldEntry<Fact>) {
      const { id, fact, follows } = old
      const apart = past.isNpc(old.sorcerer)
      switch (fact.type) {
        case 'cast':
          return cast({ ...old, fact })
        case 'abandoned':
          return { fact: { ...fact, ...titled(fact.title, follows) }, step: true }
        case 'costs': {
          const payment = payments.get(follows)
          if (payment) payment.namedLater += fact.costs.length
          return { fact: { ...fact, ...titled(fact.title, follows) }, apart }
        }
        case 'consequence':
          if (!owedFor.has(id)) unmarked.push({ ...old, fact })
          return { fact, apart }
        case 'mark': {
          const { text, cause: why, removed } = fact
          return { fact: { type: 'mark', text, why }, cause: consequenceBehind(old, why), struck: removed || undefined }
        }
      }
    },

    sheet({ sheet }: OldSorcerer<Sheet>) {
      const marks = sheet.marks.map(({ cause: why, entry: cause, visibility, ...mark }) => ({
        ...mark,
        why,
        cause,
        visibility: past.choice(cause, visibility),
      }))
      return { ...sheet, marks }
    },

    timer({ entry, data }: OldTimer<{ entry: number } | null>) {
      if (!data) return { on: victims.get(entry) ?? [] }
      const { entry: cause, ...ritual } = data
      return { cause, data: ritual, effect: past.entry<Cast>(cause)?.fact.working.effect ?? '' }
    },

    owed({ required, data: { entry, title, visibility, named, ...data } }: OldOwed<Due>) {
      const inRitual = entry !== null && !past.entry<Cast>(entry)?.fact.outcome && past.fateOf(entry) === 'running'
      const lapses = data.type === 'costs' ? !inRitual : data.type === 'consequence' && !required
      return { data, cause: entry ?? undefined, lapses }
    },
  }
}
