import type { Sorcerer } from '../../core/characters/character'
import * as field from '../../core/fields'
import type { Transaction, World } from '../../core/game/game'
import type { Entry } from '../../core/journal/entry'
import type { Owed } from '../../core/owed/owed'
import { refuse } from '../../core/refusal'
import type { Cast, Due } from './facts'
import { entryOf, owe, owedOf, settle, sorcererOf } from './kit'
import { hasDamageToRoll, reachedTargets } from './landing'
import type { Sheet } from './sheet'

export const owedFields = {
  sorcerer: field.id,
  owed: field.id.optional().describe('Left out, the latest that is owed'),
}

const NONE_OWED = {
  pool: 'no miss that the Spell Pool could save. It must cover the shortfall, and never saves a backfire or a ritual',
  sorcery: 'no Sorcery rolls to make. They follow a successful cast',
  backfire: 'no backfire waiting in the owed tray',
}

/** Removes one row from the owed tray, and returns it with the step that caused it. */
export function settleDue<Type extends keyof typeof NONE_OWED>(
  tx: Transaction,
  given: { sorcerer: string; owed?: string | undefined },
  type: Type,
): { sorcerer: Sorcerer<Sheet>; due: Extract<Due, { type: Type }>; cause: Entry<Cast> } {
  const sorcerer = sorcererOf(tx, given.sorcerer)
  const row = owedOf(tx, type, { sorcerer: sorcerer.id, id: given.owed }).at(-1)
  const cause = row && entryOf(tx, row.cause, 'cast')
  if (!cause) refuse('not-found', `"${given.owed ? 'owed' : 'sorcerer'}": ${sorcerer.name} has ${NONE_OWED[type]}.`)
  return { sorcerer, due: settle(tx, type, row.id).data, cause }
}

export function lastCast(world: World, character: string): Entry<Cast> | undefined {
  const last = world.history.search({ character, kind: 'cast' }).find(({ struck }) => !struck)
  return last && entryOf(world, last.id, 'cast')
}

/** The desk asks only for the last cast's damage. Call this before another takes its place. */
export function oweUnrolledDamage(tx: Transaction, sorcerer: string): void {
  const last = lastCast(tx, sorcerer)
  if (!last || !hasDamageToRoll(last.fact) || owedOf(tx, 'damage', { cause: last.id }).length > 0) return
  const required = reachedTargets(last.fact).length > 0
  owe(tx, { sorcerer, cause: last.id, required, lapses: !required, data: { type: 'damage' } })
}

/** An offer of the Spell Pool lapses once the mage has moved on. */
export function lapseOffers(tx: Transaction, sorcerer: string): void {
  for (const { id } of owedOf(tx, 'pool', { sorcerer })) settle(tx, 'pool', id)
}

export function owedWords(world: World, { cause, data }: Owed): { label: string; reason: string } {
  const due = data as Due
  const spell = entryOf(world, cause, 'cast')?.fact.plan.spell.name ?? 'a spell'
  if (due.type === 'sorcery') return { label: `Sorcery for ${spell}`, reason: '' }
  if (due.type === 'damage') return { label: 'damage', reason: spell }
  return { label: due.type === 'pool' ? `missed by ${due.shortfall}` : 'a backfire', reason: spell }
}
