import type * as z from 'zod'
import { allSorcerers, lookUp, sorcererIn, type Campaign } from '../campaign/campaign'
import type { OwedFilter } from '../campaign/history'
import type { Sorcerer } from '../characters/character'
import { knownSorcerers } from '../characters/roster'
import type { Entry, Fact as AnyFact } from '../journal/entry'
import { record, type NewEntry } from '../journal/record'
import type { Due as AnyDue, Owed } from '../owed/owed'
import { owe, settleOwn, type NewOwed } from '../owed/tray'
import { refuse } from '../refusal'
import { gameOf, type Transaction, type World } from './game'

type OfType<Some, Type> = Extract<Some, { type: Type }>

/** A game's typed handles on the campaign, where the core keeps its data as `unknown`. */
export interface Kit<Sheet, Rules, Fact extends AnyFact, Due extends AnyDue> {
  /** Refuses an id that is unknown or another game's. */
  sorcererOf(world: World, id: string, field?: string): Sorcerer<Sheet>
  /** Undefined for a character who has no sheet of this game. */
  sheetOf(world: World, id: string | null): Sheet | undefined
  sorcerersOf(world: World): Sorcerer<Sheet>[]
  /** For a command aimed at "everyone", which must not give away a hidden sorcerer. */
  knownSorcerersOf(world: World): Sorcerer<Sheet>[]
  rulesOf(world: { campaign: Pick<Campaign, 'houseRules'> }): Rules
  record<Held extends Fact>(tx: Transaction, entry: Omit<NewEntry<Held>, 'system'>): Entry<Held>
  /** The entry, if it holds this game's fact of that type. */
  entryOf<Type extends Fact['type']>(world: World, id: number | null, type: Type): Entry<OfType<Fact, Type>> | undefined
  owe(tx: Transaction, row: Omit<NewOwed<Due>, 'system'>): Owed<Due>
  /** Oldest first. */
  owedOf<Type extends Due['type']>(world: World, type: Type, filter: OwedFilter): Owed<OfType<Due, Type>>[]
  /** Takes a row out of the tray, and refuses one of another type. */
  settle<Type extends Due['type']>(tx: Transaction, type: Type, id: string): Owed<OfType<Due, Type>>
}

export function kit<Sheet, Rules, Fact extends AnyFact, Due extends AnyDue>(
  system: string,
  houseRules: z.ZodType<Rules>,
): Kit<Sheet, Rules, Fact, Due> {
  const defaults = houseRules.parse({})
  const isOurs = (one: { system: string | null }): boolean => one.system === system
  return {
    sorcererOf(world, id, field = 'sorcerer') {
      const sorcerer = sorcererIn(world.campaign, id, field)
      if (isOurs(sorcerer)) return sorcerer as Sorcerer<Sheet>
      const [theirs, ours] = [sorcerer.system, system].map((game) => gameOf(world, game).name)
      return refuse('wrong-game', `"${field}" must play ${ours}, and ${sorcerer.name} plays ${theirs}.`)
    },
    sheetOf({ campaign }, id) {
      const one = lookUp(campaign.characters, id)
      return one && isOurs(one) ? (one.sheet as Sheet) : undefined
    },
    sorcerersOf: ({ campaign }) => allSorcerers(campaign).filter(isOurs) as Sorcerer<Sheet>[],
    knownSorcerersOf: (world) => knownSorcerers(world).filter(isOurs) as Sorcerer<Sheet>[],
    rulesOf: ({ campaign }) => (campaign.houseRules[system] as Rules | undefined) ?? defaults,
    record: (tx, entry) => record<typeof entry.fact>(tx, { ...entry, system }),
    entryOf({ history }, id, type) {
      const entry = id === null ? undefined : history.entry(id)
      return entry && isOurs(entry) && entry.fact.type === type ? (entry as never) : undefined
    },
    owe: (tx, row) => owe(tx, { ...row, system }),
    owedOf: ({ history }, type, filter) => history.owed({ ...filter, type }).filter(isOurs) as never,
    settle: (tx, type, id) => settleOwn(tx, id, system, type) as never,
  }
}
