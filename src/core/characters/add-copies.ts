// Adds several characters at once, from a typed line or from prep.
import { allCharacters } from '../campaign/campaign'
import { rollAmount, type Amount } from '../dice/amount'
import { checked } from '../fields'
import { joinFight } from '../fight/join-and-leave'
import { roundsIn } from '../fight/order'
import { gameOf, type Transaction } from '../game/game'
import { record } from '../journal/record'
import { addCharacter, type Newcomer } from './roster'

export interface CharacterTemplate extends Omit<Newcomer, 'id' | 'health' | 'sheet'> {
  /** The health of each copy. Dice are rolled separately for each. */
  health?: Amount | null | undefined
  /** If given, the copies join the fight and share one turn. */
  initiative?: Amount | null | undefined
  /** The form of their sheet, where they have a `system`. */
  form?: unknown
}

/** "Ghoul", or "Ghoul 1" and "Ghoul 2". Known characters are numbered as if hidden ones did not exist. */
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

/** Returns the new characters' ids. */
export function addCopies(tx: Transaction, template: CharacterTemplate, copies: number): string[] {
  const { health, initiative, form, ...traits } = template
  const game = traits.system ? gameOf(tx, traits.system) : undefined
  const ids = namesFor(tx, template, copies).map((name) => {
    const max = health ? Math.max(1, rollAmount(tx.roll, health, 'health').total) * (traits.count ?? 1) : 0
    const sheet = game?.sheetFrom(tx, checked(game.form, form, 'sheet'), null)
    const { id } = addCharacter(tx, {
      ...traits,
      id: tx.newId(),
      name,
      sheet,
      health: max > 0 ? { current: max, max } : null,
    })
    record(tx, { kind: 'sheet', character: id, fact: { type: 'character', change: 'joined' } })
    return id
  })
  if (initiative === null || initiative === undefined) return ids
  let total: number | null = null
  for (const id of ids)
    if (total !== null && roundsIn(tx.campaign)?.sides === false) joinFight(tx, id, { with: ids[0] })
    else total = joinFight(tx, id, { initiative: total ?? initiative })
  return ids
}
