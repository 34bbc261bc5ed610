// A gauge is a figure with a maximum: health, a pool, a counter. Each change to one is a line on a journal entry.
// A line holds its rule and not its result, so it can be applied again to a past that has been corrected.
import { z } from 'zod'

const common = {
  character: z.string(),
  /** By key. An amount is dealt to each in turn, as far as it has room. */
  gauges: z.array(z.string()),
  /** No action made it: time passed, or the GM set a figure. It stands even if the entry that carries it is struck. */
  stands: z.literal(true).optional(),
  /** It stands in for changes that left no line, such as those made before format 3. */
  estimated: z.literal(true).optional(),
}

/** A mob, by how many it began with and their health in all, which is the line's last gauge. As `each`, the amount is for each who still stands. */
const each = z.object({ members: z.number(), max: z.number() }).optional()

export const ledgerLine = z.discriminatedUnion('rule', [
  /** With `limits`, one for each gauge, no more is spent than they hold. Without, the first is overdrawn. */
  z.object({ ...common, rule: z.literal('spend'), amount: z.number(), each, limits: z.array(z.number()).optional() }),
  z.object({
    ...common,
    rule: z.literal('regain'),
    amount: z.union([z.number(), z.literal('all')]),
    each,
    /** Nothing returns to those of them who have fallen. */
    among: each,
  }),
  z.object({ ...common, rule: z.literal('set'), amount: z.number() }),
  /** They have at least this much over the maximum. It does not add to what they had. */
  z.object({ ...common, rule: z.literal('exceed'), amount: z.number() }),
  /** For a game that folds its own ledger: see `Game.timedLedger`. */
  z.object({ ...common, rule: z.literal('terms'), terms: z.unknown() }),
])
export type Line = z.output<typeof ledgerLine>
type LineOf<Rule> = Extract<Line, { rule: Rule }>

/** A line with the id and the minute of the entry that carries it. */
export interface DatedLine {
  entry: number
  at: number
  line: Line
}

/** How much of each gauge is spent, by key. One that is missing is full. */
export type Spent = Map<string, number>

export function spend(character: string, gauges: string | string[], amount: number): LineOf<'spend'> {
  return { character, gauges: [gauges].flat(), rule: 'spend', amount }
}

export function regain(character: string, gauges: string | string[], amount: number | 'all'): LineOf<'regain'> {
  return { character, gauges: [gauges].flat(), rule: 'regain', amount }
}

/** A mob's health is one figure, and its members fall as that runs down. */
export function membersLeft(members: number, max: number, spent: number): number {
  return Math.max(0, Math.ceil(((max - spent) * members) / max))
}

function regainable(spent: number, among: z.output<typeof each>): number {
  const left = among ? membersLeft(among.members, among.max, spent) : 1
  return left === 0 ? 0 : spent - (among ? Math.ceil(among.max - (left * among.max) / among.members) : 0)
}

/** Live play and a corrected past both move a gauge through this alone. */
export function applyLine(spent: Spent, line: Line): void {
  if (line.rule === 'terms') return
  let left = line.amount === 'all' ? Infinity : line.amount
  if ('each' in line && line.each)
    left *= Math.max(1, membersLeft(line.each.members, line.each.max, spent.get(line.gauges.at(-1) ?? '') ?? 0))
  for (const [nth, key] of line.gauges.entries()) {
    const was = spent.get(key) ?? 0
    if (line.rule === 'set' || line.rule === 'exceed') {
      spent.set(key, line.rule === 'set' ? left : Math.min(was, -left))
      continue
    }
    const room = line.rule === 'regain' ? regainable(was, line.among) : (line.limits?.[nth] ?? Infinity) - was
    const moved = Math.max(0, Math.min(left, room))
    spent.set(key, line.rule === 'regain' ? was - moved : was + moved)
    left -= moved
  }
}

/** The lines of an entry that count: all of them, unless it is struck. */
export function linesIn({
  ledger = [],
  struck,
}: {
  ledger?: Line[] | undefined
  struck?: boolean | undefined
}): Line[] {
  return struck ? ledger.filter(({ stands }) => stands) : ledger
}

/** A ledger being replayed, oldest line first. */
export class Fold {
  readonly spent: Spent = new Map()

  apply({ line }: DatedLine): void {
    applyLine(this.spent, line)
  }

  /** Only where what time returns has no lines of its own. */
  passTo?(minute: number): void
}
