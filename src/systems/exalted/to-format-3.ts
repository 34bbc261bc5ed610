import { moving, type Before, type OldEntry, type ToFormat3 } from '../format-2'

type Motes = Record<'personal' | 'peripheral', number>

interface Shaping {
  cause: number
  paid: Motes
  spell: { circle: string; scale: string }
  rhythm?: object
}

interface OldSheet extends Motes {
  willpower: number
  now: Motes & { willpower: number }
  spells: { id: string; name: string }[]
  shaping: Shaping | null
  commitments: { timer: string; motes: Motes }[]
  shifts?: unknown
}

interface Research {
  type: 'research'
  spell: { name: string; circle: string }
  roll: { pool: { terms: { label: string }[] } }
  goal: number
  successes: number
  difficulty?: number
  effort?: number
}

type OldFact =
  | { type: 'shape'; spell: { circle: string }; dv?: number; payment: { paid: Motes; willpower: number } | null }
  | { type: 'anima'; paid: Motes | null }
  | { type: 'distraction'; levels: number; needs?: number }
  | { type: 'project'; change: string; closed?: object | undefined }
  | { type: 'bookkeeping' }
  | Research

interface OldRefund {
  back?: unknown
  shaping: { held: Shaping } | null
  commitments: unknown[]
}

const POOLS = ['personal', 'peripheral'] as const

const CIRCLES = ['terrestrial', 'celestial', 'solar', 'shadowlands', 'labyrinth', 'void']
const rankOf = ({ circle }: { circle: string }): number => (CIRCLES.indexOf(circle) % 3) + 1

// Format 1 had no house numbers, so wherever it left a number out, that was the game's own.
function fillRhythm(shaping: Shaping | null | undefined): void {
  if (!shaping) return
  const rank = rankOf(shaping.spell)
  shaping.rhythm ??= { of: shaping.spell.scale === 'dramatic' ? 1 : rank, dv: -(rank + 1), speed: 5 }
}

/** Format 1 kept nothing of a finished project, so it is worked out from its last roll and the book. */
function closedBy(roll: OldEntry | undefined, { spells }: OldSheet): object | undefined {
  const fact = roll?.fact as OldFact | undefined
  const learned = fact?.type === 'research' && spells.find(({ name }) => name === fact.spell.name)
  if (!roll || !learned) return undefined
  const { id: page, ...spell } = learned
  const notes = 100 - Math.floor((fact.goal * 10) / rankOf(fact.spell))
  const onLore = !fact.roll.pool.terms.some(({ label }) => label === 'Occult')
  const work = { notes: onLore || notes > 0 ? notes : null, successes: fact.successes, hoursADay: 10, effort: 0 }
  return { project: { id: `project-${roll.id}`, cause: roll.cause ?? roll.id, spell, ...work }, page, replaced: null }
}

function fillFact(fact: OldFact, cause: number | null, before: Before<OldSheet>): void {
  if (fact.type === 'shape') fact.dv ??= -(rankOf(fact.spell) + 1)
  if (fact.type === 'distraction') fact.needs ??= 1 + fact.levels
  if (fact.type === 'project' && fact.change !== 'begun') fact.closed ??= closedBy(before.entry(cause), before.sheet)
  if (fact.type !== 'research') return
  fact.difficulty ??= rankOf(fact.spell)
  fact.effort ??= 300 * 24 * 60
}

/** Whether the spell that began with this entry still holds its motes. They count as spent only when it lets them go. */
function isHeld(id: number, { sheet, entry, timer }: Before<OldSheet>): boolean {
  const began = (cause: number | null | undefined): boolean =>
    cause === id || (Boolean(entry(cause)?.step) && began(entry(cause)?.cause))
  return began(sheet.shaping?.cause) || sheet.commitments.some((one) => began(timer(one.timer)?.cause))
}

export const toFormat3: ToFormat3<OldSheet, OldFact, OldRefund> = {
  base: 'exalted',
  entry({ id, character, cause, fact, pool, suspended }, before) {
    const { refund } = suspended ?? {}
    delete refund?.back
    fillRhythm(refund?.shaping?.held)
    fillFact(fact, cause, before)
    const spending = (paid: Motes): ReturnType<typeof moving>[] => POOLS.map((key) => moving(character, key, paid[key]))
    if (fact.type === 'anima') return spending((fact.paid ??= { personal: 0 - (pool?.change ?? 0), peripheral: 0 }))
    if (fact.type === 'bookkeeping') return pool?.change ? [moving(character, [...POOLS], -pool.change)] : []
    if (fact.type !== 'shape' || !fact.payment) return []
    const held = refund ? refund.shaping || refund.commitments.length > 0 : isHeld(id, before)
    return [moving(character, 'willpower', fact.payment.willpower), ...(held ? [] : spending(fact.payment.paid))]
  },
  sheet(sheet) {
    delete sheet.shifts
    fillRhythm(sheet.shaping)
  },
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
