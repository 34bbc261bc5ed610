// Format 2 kept lines for one game's pool alone. The rest are made from what each entry says happened.
import { moving, type Before, type Line, type OldCharacter, type OldEntry } from '../../../../systems/format-2'
import { TO_FORMAT_3 } from '../../../../systems/migrations'

const HEALTH = ':health'

type CoreFact =
  | { type: 'health'; heals: boolean; changes: { character: string; amount: number; health: object | null }[] }
  | { type: 'downtime'; returns: { character: string; gained: number }[] }
  | { type: 'pool'; moved: number }

export class Ledger {
  readonly #characters: Map<string | null, OldCharacter>
  /** What the lines so far come to, by character and then by gauge. */
  readonly #spent = new Map<string, Map<string, number>>()

  constructor(
    private readonly today: OldCharacter[],
    private readonly before: Omit<Before<never>, 'sheet'>,
  ) {
    this.#characters = new Map(today.map((one) => [one.id, one]))
  }

  meet(one: OldCharacter): void {
    if (!this.#characters.has(one.id)) this.#characters.set(one.id, one)
  }

  #toPool(id: string | null, gained: number): Line[] {
    const one = this.#characters.get(id)
    const gauges = one?.system && TO_FORMAT_3[one.system]?.pool?.(one.sheet as never)
    return gauges ? [moving(one.id, gauges, -gained)] : []
  }

  #coreLines({ character, fact: held }: OldEntry): Line[] {
    const fact = held as CoreFact
    if (fact.type === 'pool') return this.#toPool(character, fact.moved)
    if (fact.type === 'downtime')
      return fact.returns.flatMap((back) =>
        this.#toPool(back.character, back.gained).map((line) => ({ ...line, stands: true })),
      )
    if (fact.type !== 'health') return []
    return fact.changes.flatMap((change) =>
      change.health ? moving(change.character, HEALTH, fact.heals ? -change.amount : change.amount) : [],
    )
  }

  giveLines(entry: OldEntry): void {
    const { system, sheet } = this.#characters.get(entry.character) ?? {}
    const own = system && TO_FORMAT_3[system]?.entry?.(entry as never, { ...this.before, sheet: sheet as never })
    const lines = [...(entry.system ? [] : this.#coreLines(entry)), ...(own || [])]
    entry.ledger = lines.length > 0 ? lines : undefined
  }

  /** Call for each entry of the journal in order, once it has its lines. */
  count({ ledger = [], struck }: OldEntry): void {
    for (const { character, gauges, rule, amount = 0, stands } of ledger as Line[]) {
      const spent = this.#spent.get(character) ?? new Map<string, number>()
      this.#spent.set(character, spent)
      let left = struck && !stands ? 0 : amount
      for (const gauge of gauges) {
        const was = spent.get(gauge) ?? 0
        const moved = rule === 'regain' ? Math.min(left, was) : left
        spent.set(gauge, rule === 'regain' ? was - moved : was + moved)
        left -= moved
      }
    }
  }

  /** A figure set by hand left no line, nor did some recovery. The last entry makes up the difference. */
  close(last: OldEntry): void {
    const lines = this.today.flatMap(({ id, health, system, sheet }) => {
      const own = system ? TO_FORMAT_3[system]?.spent?.(sheet as never) : {}
      const stored = { ...own, ...(health && { [HEALTH]: health.max - health.current }) }
      return Object.entries(stored).flatMap(([gauge, spent]): Line | [] => {
        const more = spent - (this.#spent.get(id)?.get(gauge) ?? 0)
        return more === 0 ? [] : { ...moving(id, gauge, more), stands: true, estimated: true }
      })
    })
    if (lines.length > 0) last.ledger = [...((last.ledger ?? []) as Line[]), ...lines]
  }
}
