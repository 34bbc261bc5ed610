// Bringing in several at once, from a typed line or from prep.
import { allCharacters } from '../campaign/campaign'
import { rollAmount, type Amount } from '../dice/amount'
import { checked } from '../fields'
import { joinFight } from '../fight/join-and-leave'
import { roundsIn } from '../fight/order'
import { gameOf, type Transaction } from '../game/game'
import { record } from '../journal/record'
import { addCharacter, type Newcomer } from './roster'

export interface CharacterTemplate extends Omit<Newcomer, 'id' | 'health' | 'sheet'> {
  /** Of each. Dice are rolled for each copy. */
  health?: Amount | null | undefined
  /** With it they join the fight, and all the copies share the turn. */
  initiative?: Amount | null | undefined
  /** The form of their sheet, where they have a `system`. */
  form?: unknown
}

/** "Ghoul", or "Ghoul 1" and "Ghoul 2". A hidden namesake takes no number from one whom players know. */
function namesFor(
  { campaign }: Transaction,
  { name, role = 'npc', hidden = role === 'npc' }: CharacterTemplate,
  copies: number,
): string[] {
  const taken = new Set(
    allCharacters(campaign).flatMap((one) => (one.presence === 'table' && (hidden || !one.hidden) ? one.name : [])),
  )
  if (copies === 1 && !taken.has(name)) return [name]
  const names: string[] = []
  for (let number = taken.has(name) ? 2 : 1; names.length < copies; number++)
    if (!taken.has(`${name} ${number}`)) names.push(`${name} ${number}`)
  return names
}

/** Gives their ids. */
export function addCopies(tx: Transaction, recruit: CharacterTemplate, copies: number): string[] {
  const { health, initiative, form, ...traits } = recruit
  const game = traits.system ? gameOf(tx, traits.system) : undefined
  const ids = namesFor(tx, recruit, copies).map((name) => {
    const max = health ? Math.max(1, rollAmount(tx.roll, health, 'health').total) * (traits.count ?? 1) : 0
    const { sheet, ledger } = game?.sheetFrom(tx, checked(game.form, form, 'sheet'), null) ?? {}
    const { id } = addCharacter(tx, {
      ...traits,
      id: tx.newId(),
      name,
      sheet,
      health: max > 0 ? { current: max, max } : null,
    })
    record(tx, { kind: 'sheet', character: id, ledger, fact: { type: 'character', change: 'joined' } })
    return id
  })
  if (initiative === null || initiative === undefined) return ids
  let total: number | null = null
  for (const id of ids)
    if (total !== null && roundsIn(tx.campaign)?.sides === false) joinFight(tx, id, { with: ids[0] })
    else total = joinFight(tx, id, { initiative: total ?? initiative })
  return ids
}
