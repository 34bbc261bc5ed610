import { moving, type Before, type ToFormat3 } from '../format-2'

type Motes = Record<'personal' | 'peripheral', number>

interface OldSheet extends Motes {
  willpower: number
  now: Motes & { willpower: number }
  shaping: { cause: number; paid: Motes } | null
  commitments: { timer: string; motes: Motes }[]
  shifts?: unknown
}

type OldFact =
  | { type: 'shape'; payment: { paid: Motes; willpower: number } | null }
  | { type: 'anima'; paid: Motes | null }
  | { type: 'bookkeeping' }

interface OldRefund {
  back?: unknown
  shaping: unknown
  commitments: unknown[]
}

const POOLS = ['personal', 'peripheral'] as const

/** Whether the spell that began with this entry still holds its motes. They count as spent only when it lets them go. */
function isHeld(id: number, { sheet, entry, timer }: Before<OldSheet>): boolean {
  const began = (cause: number | null | undefined): boolean =>
    cause === id || (Boolean(entry(cause)?.step) && began(entry(cause)?.cause))
  return began(sheet.shaping?.cause) || sheet.commitments.some((one) => began(timer(one.timer)?.cause))
}

export const toFormat3: ToFormat3<OldSheet, OldFact, OldRefund> = {
  entry({ id, character, fact, pool, suspended }, before) {
    const { refund } = suspended ?? {}
    delete refund?.back
    const spending = (paid: Motes): ReturnType<typeof moving>[] => POOLS.map((key) => moving(character, key, paid[key]))
    if (fact.type === 'anima') return spending((fact.paid ??= { personal: 0 - (pool?.change ?? 0), peripheral: 0 }))
    if (fact.type === 'bookkeeping') return pool?.change ? [moving(character, [...POOLS], -pool.change)] : []
    if (fact.type !== 'shape' || !fact.payment) return []
    const held = refund ? refund.shaping || refund.commitments.length > 0 : isHeld(id, before)
    return [moving(character, 'willpower', fact.payment.willpower), ...(held ? [] : spending(fact.payment.paid))]
  },
  sheet: (sheet) => void delete sheet.shifts,
  pool: () => [...POOLS],
  spent(sheet) {
    const held = [...sheet.commitments.map(({ motes }) => motes), ...(sheet.shaping ? [sheet.shaping.paid] : [])]
    const free = (key: keyof Motes): number =>
      held.reduce((left, motes) => left - motes[key], sheet[key] - sheet.now[key])
    return {
      personal: free('personal'),
      peripheral: free('peripheral'),
      willpower: sheet.willpower - sheet.now.willpower,
    }
  },
}
