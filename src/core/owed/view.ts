import * as z from 'zod'
import { nameOf } from '../characters/roster'
import * as field from '../fields'
import { query } from '../game/action'
import type { World } from '../game/game'
import { inheritedSight } from '../secrecy/causes'
import type { Visibility } from '../words'
import type { Due, Owed } from './owed'
import { owedWords } from './tray'

export interface GmOwed<Data extends Due = Due> extends Owed<Data> {
  who: string
  label: string
  /** What it is owed for. */
  reason: string
  /** The visibility of its cause. */
  visibility: Visibility
  /** How many rows are in its group. */
  alike: number
}

export function gmOwed(world: World, row: Owed, alike: number): GmOwed {
  const who = nameOf(world.campaign, row.sorcerer)
  return { ...row, ...owedWords(world, row), who, alike, visibility: inheritedSight(world, row).visibility }
}

/** The rows of one group of the owed tray. */
export const owedQuery = query(
  'owed',
  { sorcerer: field.id, group: z.string(), required: z.boolean(), limit: field.whole(1, 500) },
  (world, given) =>
    world.history
      .owed({ sorcerer: given.sorcerer, type: given.group, required: given.required })
      .slice(-given.limit)
      .map((row, _, all) => gmOwed(world, row, all.length)),
)
