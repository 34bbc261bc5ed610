import type * as z from 'zod'
import { company, sorcererIn, type Sorcerer } from './campaign'
import type { Entry } from './entry'
import { gameOf, type World } from './game'
import { refuse } from './refusal'
import { record, type NewEntry, type Turn } from './turn'
import { present } from './words'

export interface Bookkeeping {
  type: 'bookkeeping'
  story: string
  details: string[]
}

/** A game's typed handles on the campaign, where the core keeps its data as `unknown`. */
export interface Kit<Sheet, Rules, Fact> {
  /** Refuses an id that is unknown or another game's. */
  sorcererOf(world: World, id: string, field?: string): Sorcerer<Sheet>
  sorcerersOf(world: World): Sorcerer<Sheet>[]
  rulesOf(world: Pick<World, 'campaign'>): Rules
  tell(turn: Turn, entry: Omit<NewEntry<Fact>, 'system'>): Entry<Fact>
  /** Notes a change to a sheet, which players never read. For a game that has `Bookkeeping` among its facts. */
  keepBooks(turn: Turn, sorcerer: string | null, story: string, ...details: (string | false)[]): void
}

export function kit<Sheet, Rules, Fact>(system: string, houseRules: z.ZodType<Rules>): Kit<Sheet, Rules, Fact> {
  const defaults = houseRules.parse({})
  return {
    sorcererOf(world, id, field = 'sorcerer') {
      const sorcerer = sorcererIn(world.campaign, id, field)
      if (sorcerer.system === system) return sorcerer as Sorcerer<Sheet>
      const [theirs, ours] = [sorcerer.system, system].map((game) => gameOf(world, game).name)
      return refuse('wrong-game', `"${field}" must play ${ours}, and ${sorcerer.name} plays ${theirs}.`)
    },
    sorcerersOf: ({ campaign }) => company(campaign).filter((one) => one.system === system) as Sorcerer<Sheet>[],
    rulesOf: ({ campaign }) => (campaign.houseRules[system] as Rules | undefined) ?? defaults,
    tell: (turn, entry) => record(turn, { ...entry, system }),
    keepBooks(turn, sorcerer, story, ...details) {
      const fact: Bookkeeping = { type: 'bookkeeping', story, details: present(...details) }
      record(turn, { kind: 'sheet', sorcerer, visibility: 'gm', fact, system })
    },
  }
}
