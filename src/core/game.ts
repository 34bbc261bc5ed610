import type * as z from 'zod'
import type { Command, Query } from './action'
import type { Campaign, Sorcerer } from './campaign'
import type { Card, PlayerBoard, PlayerCard } from './card'
import type { Audience, Entry, History, Pool, Voice, Words } from './entry'
import type { Chapter } from './log'
import type { RandomTable } from './dice/random-table'
import type { Timer } from './timer'
import type { Turn } from './turn'

/** All that a rule may read. */
export interface World {
  campaign: Campaign
  games: readonly Game[]
  history: History
}

/** A page of a game's rules reference. */
interface Article {
  id: string
  title: string
  /** The game's own rule, in paragraphs. */
  rule: string[]
  /** What Cresset decided where the game is silent. */
  rulings: string[]
}

/** A document besides the session log that a game can export. */
export interface Book {
  id: string
  title: string
  /** Whether it can be narrowed to one sorcerer. */
  personal: boolean
  chapters(world: World, audience: Audience, sorcerer: string | null): Chapter[]
}

/** What the core needs from a game. See docs/adding-a-game.md. */
export interface Game<Form = unknown, Sheet = unknown, Fact = unknown> {
  id: string
  name: string
  /** What the GM fills in for a sorcerer. */
  form: z.ZodType<Form>
  /** Every field has a default, and a `title` and `description` from which the settings page is drawn. */
  houseRules: z.ZodObject
  commands: readonly Command[]
  queries: readonly Query[]
  reference: readonly Article[]
  /** Starter tables by id, which the GM may replace. */
  tables?: Record<string, RandomTable>
  books?: readonly Book[]
  /** The commands that play a new campaign up to the middle of a session. */
  demo: { name: string; commands: readonly unknown[] }

  /** Makes a new sorcerer's sheet, or carries an edited form onto the sheet `before`. */
  sheetFrom(turn: Turn, form: Form, before: Sheet | null): { sheet: Sheet; ledger?: unknown }
  /** The form that would make this sheet again, for editing it or copying it to another campaign. */
  formOf(sheet: Sheet): Form
  pool?(sheet: Sheet): Pool

  card(world: World, sorcerer: Sorcerer<Sheet>): Card
  playerCard(world: World, sorcerer: Sorcerer<Sheet>): PlayerCard
  /** The game's own fields on a sorcerer in the GM's view. */
  view(world: World, sorcerer: Sorcerer<Sheet>): object
  board?(world: World): unknown
  playerBoard?(world: World): PlayerBoard | null
  narrate(fact: Fact, voice: Voice): Words

  /** Recovery over (from, to]. One long call must equal many short ones, and cost no more. */
  passTime?(turn: Turn, sorcerer: Sorcerer<Sheet>, from: number, to: number): void
  /** A minute after now that no call of `passTime` may cross, so that what happens then is dated then. */
  stretchEndsAt?(world: World, sorcerer: Sorcerer<Sheet>): number
  /** When recovery alone will have done all that it can, given that the clock runs at least to `earliest`. */
  fullAt?(world: World, sorcerer: Sorcerer<Sheet>, earliest: number): number
  /** A rite's time is up. It stays, as ready, unless the game removes it. */
  riteDue?(turn: Turn, timer: Timer): void
  /** One of the game's timers ran out or was ended. */
  timerEnded?(turn: Turn, timer: Timer): void
  sceneEnded?(turn: Turn): void
  /** The GM set the clock, the moon or this game's house rules by hand. */
  worldChanged?(turn: Turn, sorcerer: Sorcerer<Sheet>): void
  /** The GM revealed or withheld one of the game's past entries. */
  entryShown?(turn: Turn, entry: Entry): void
  /** They were benched or removed. */
  sorcererLeft?(turn: Turn, sorcerer: Sorcerer<Sheet>): void
}

export function gameOf({ games }: World, system: string): Game {
  const game = games.find(({ id }) => id === system)
  if (!game) throw new Error(`No game is registered as "${system}".`)
  return game
}
