// Bringing in several at once, from a typed line or from prep.
import { everyone } from '../campaign/campaign'
import { rollAmount, type Amount } from '../dice/amount'
import { checked } from '../fields'
import { joinFight } from '../fight/join-and-leave'
import { roundsIn } from '../fight/order'
import { gameOf, type Turn } from '../game/game'
import { record } from '../journal/record'
import { addCharacter, type Newcomer } from './roster'

export interface Recruit extends Omit<Newcomer, 'id' | 'health' | 'sheet'> {
  /** Of each. Dice are rolled for each copy. */
  health?: Amount | null | undefined
  /** With it they join the fight, and all the copies share the turn. */
  initiative?: Amount | null | undefined
  /** The form of their sheet, where they have a `system`. */
  form?: unknown
}

/** "Ghoul", or "Ghoul 1" and "Ghoul 2". A hidden namesake takes no number from one whom players know. */
function namesFor(
  { campaign }: Turn,
  { name, role = 'npc', hidden = role === 'npc' }: Recruit,
  copies: number,
): string[] {
  const taken = new Set(
    everyone(campaign).flatMap((one) => (one.presence === 'table' && (hidden || !one.hidden) ? one.name : [])),
  )
  if (copies === 1 && !taken.has(name)) return [name]
  const names: string[] = []
  for (let number = taken.has(name) ? 2 : 1; names.length < copies; number++)
    if (!taken.has(`${name} ${number}`)) names.push(`${name} ${number}`)
  return names
}

/** Gives their ids. */
export function muster(turn: Turn, recruit: Recruit, copies: number): string[] {
  const { health, initiative, form, ...traits } = recruit
  const game = traits.system ? gameOf(turn, traits.system) : undefined
  const ids = namesFor(turn, recruit, copies).map((name) => {
    const max = health ? Math.max(1, rollAmount(turn.roll, health, 'health').total) * (traits.count ?? 1) : 0
    const { sheet, ledger } = game?.sheetFrom(turn, checked(game.form, form, 'sheet'), null) ?? {}
    const { id } = addCharacter(turn, {
      ...traits,
      id: turn.newId(),
      name,
      sheet,
      health: max > 0 ? { current: max, max } : null,
    })
    record(turn, { kind: 'sheet', character: id, ledger, fact: { type: 'character', change: 'joined' } })
    return id
  })
  if (initiative === null || initiative === undefined) return ids
  let total: number | null = null
  for (const id of ids)
    if (total !== null && roundsIn(turn.campaign)?.sides === false) joinFight(turn, id, { with: ids[0] })
    else total = joinFight(turn, id, { initiative: total ?? initiative })
  return ids
}
