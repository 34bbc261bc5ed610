import * as z from 'zod'
import * as field from '../../core/fields'
import type { Transaction } from '../../core/game/game'
import { bookFrom } from '../../core/game/spell-book'
import { refuse } from '../../core/refusal'
import { ceilingOf, circlesIn, GAUGES, traits, type Gauges, type Sheet } from './sheet'
import { spell, type Spell } from './spell'
import { ARTS } from './words'

export const MOST_SPELLS = 300

const level = field.whole(-1_000_000, 999).optional().describe('Left out, it is full')

export const form = z.strictObject({
  ...traits,
  willpowerNow: level,
  personalNow: level,
  peripheralNow: level,
  spells: z
    .array(z.strictObject({ id: field.id.optional(), ...spell.shape }))
    .max(MOST_SPELLS)
    .default([]),
})
export type SheetForm = z.output<typeof form>

export function formOf(sheet: Sheet): SheetForm {
  const { now, opened, shaping, commitments, anima, breath, projects, ...kept } = sheet
  return {
    ...kept,
    sorcery: circlesIn(sheet, 'sorcery'),
    necromancy: circlesIn(sheet, 'necromancy'),
    willpowerNow: now.willpower,
    personalNow: now.personal,
    peripheralNow: now.peripheral,
  }
}

/**
 * A gauge's level after a sheet edit. A newly typed level is used as it is; otherwise the amount spent stays the same,
 * even if the maximum changes.
 */
function levelOf(gauge: keyof Gauges, given: SheetForm, before: Sheet | null): number {
  const committed = before ? before[gauge] - ceilingOf(before, gauge) : 0
  const room = given[gauge] - committed
  const typed = given[`${gauge}Now`]
  if (before && typed === before.now[gauge])
    return Math.min(room, Math.max(Math.min(0, typed), typed + given[gauge] - before[gauge]))
  if (typed !== undefined && typed > room) {
    const fix = committed > 0 ? `${committed} motes are committed` : `raise "sheet.${gauge}" for more`
    refuse('invalid', `"sheet.${gauge}Now" must be at most ${room}: ${fix}.`)
  }
  return typed ?? room
}

export function sheetFrom(tx: Transaction, given: SheetForm, before: Sheet | null): Sheet {
  const { willpowerNow, personalNow, peripheralNow, ...kept } = given
  const sheet: Sheet = {
    ...(before ?? { opened: [], shaping: null, commitments: [], anima: 0, breath: 0, projects: [] }),
    ...kept,
    spells: bookFrom<Spell>(tx, given.spells, before?.spells),
    now: Object.fromEntries(GAUGES.map((gauge) => [gauge, levelOf(gauge, given, before)])) as Gauges,
  }
  // An edit of something else must not publish a circle that a secret trial opened.
  for (const art of ARTS)
    if (before && given[art] === circlesIn(before, art)) sheet[art] = before[art]
    else sheet.opened = sheet.opened.filter((one) => one.art !== art)
  return sheet
}
