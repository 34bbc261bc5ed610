// What the core and a game need from each other. See docs/adding-a-game.md.
import type * as z from 'zod'
import type { Campaign, House } from '../campaign/campaign'
import type { History } from '../campaign/history'
import type { Sorcerer } from '../characters/character'
import type { Roller } from '../dice/dice'
import type { Fold, Line } from '../gauges/line'
import type { Recovery } from '../gauges/recovery'
import type { Entry, Pool, Steps } from '../journal/entry'
import type { Report } from '../logs/log'
import type { Due, Owed } from '../owed/owed'
import type { SavedFoe } from '../prep/prep'
import type { FactKind, Guarded } from '../secrecy/readers'
import type { RandomTable } from '../tables/random-table'
import type { Timer } from '../timers/timer'
import { capital } from '../words'
import type { Card, PlayerCard } from './card'
import type { SeatRules } from './seat'
import type { Voice, Words } from './wording'

/** All that a rule may read. */
export interface World {
  campaign: Campaign
  games: readonly Game[]
  history: History
}

/** One command in progress. `campaign` is a draft to change freely: a refusal throws it all away. */
export interface Transaction extends World {
  /** The world as the command found it. */
  before: World
  roll: Roller
  newId(): string
  /** New and revised entries, by id. `history` has them too. */
  entries: Map<number, Entry>
  /** Changes to the owed tray, by id. Null takes a row out. */
  owed: Map<string, Owed | null>
  /** Changes to the saved foes, by id. Null removes one. */
  foes: Map<string, SavedFoe | null>
  /** Ledger lines that have moved their gauges, and wait for the next entry to carry them. */
  lines: Line[]
  /** During a reroll: the entry whose place the next one like it takes. */
  replacing?: Entry
  /** New blobs, by id. Add one with `keepBlob`. */
  blobs: Map<string, string>
  /** The ids of characters that the command's input referred to by a typed name. */
  typed: Set<string>
  warnings: string[]
  /** Dice rolled on the way, for a length or a modifier, in words for the command's main entry to tell. */
  sideRolls: string[]
}

export interface Action<Scope, Type extends string, Input, Result> {
  type: Type
  schema: z.ZodType<unknown, Input>
  run(scope: Scope, input: unknown): Result
}

/** Changes the campaign. */
export interface Command<Type extends string = string, Input = unknown, Result = unknown> extends Action<
  Transaction,
  Type,
  Input,
  Result
> {
  label: string
  undoable: boolean
  /** It throws `dice`, and answers with its `entry`, `total` and `succeeded`. So it can be played again as a reroll. */
  rerolls?: boolean
}

/** Answers the GM's page, and changes nothing. */
export type Query<Type extends string = string, Input = unknown, Result = unknown> = Action<World, Type, Input, Result>

/** A page of a game's rules reference. */
interface Article {
  id: string
  title: string
  /** The game's own rule, in paragraphs. */
  rule: string[]
  /** What Cresset decided where the game is silent. */
  rulings: string[]
}

/** The result of a strike. `refund` is stored and passed back to `lift`; `changes` are sentences for the GM. */
export interface Struck {
  refund?: unknown
  changes: string[]
}

/** Something that a fully rested sorcerer could cast, with its odds. */
export interface Prospect {
  /** Identifies it if its name can change. */
  id?: string
  name: string
  /** Null where nothing is rolled. */
  chance: number | null
  /** If they cast nothing else. Null where nothing limits it. */
  castsADay: number | null
  /** For a game that has no odds, the number that decides it. */
  total?: number
}

/** A figure with a maximum, as its sheet has it now. */
export interface Gauge {
  key: string
  /** For a correction's preview. Empty where it is told as part of the pool, or not at all. */
  name: string
  max: number
  /** More than `max` is an overdraft. */
  spent: number
  /** It counts toward the game's `pool`. */
  inPool?: boolean
  /** It is shown as how full it is, and not as what is left. */
  fills?: boolean
  /** What time, rests and the end of a scene return to it. */
  recovery?(): Recovery[]
  /** For a mob's health, or an NPC's: nothing returns to those who have fallen. */
  among?: { members: number; max: number } | undefined
  /** Writes it on the sheet. */
  set(spent: number): void
}

/** For a game in which the timing of recovery can itself be corrected afterward. Time writes no lines in its ledger. */
export interface TimedLedger<Sheet> {
  /** All that decides the timing. A `terms` line holds it whenever an edit of the sheet changes it. */
  terms(world: World, sheet: Sheet): unknown
  newFold(): Fold
  /** What else a correction changes, in sentences. */
  changes(tx: Transaction, sorcerer: Sorcerer<Sheet>): string[]
}

export interface Demo {
  name: string
  commands: readonly unknown[]
}

/** A combatant's own tick, beside the fight's. */
export interface SeenTicks {
  next: number | null
  tick: number
  past: number
}

/** How a game's sorcerers take part in the fight. */
export interface FightHooks<Sheet = unknown, SeenSheet = unknown> {
  /** If every sorcerer's game sets this, a new fight goes by ticks. */
  byTicks?: boolean
  /**
   * A note beside their place in the order: "Cast on 15". `ticks` is null in a fight by rounds, or if the reader may
   * not know them.
   */
  note?(sheet: SeenSheet, ticks: SeenTicks | null, world: { campaign: House }): string
  /**
   * Their turn has come in a fight by ticks. Return true if it was handled; otherwise they act at their usual speed.
   */
  act?(tx: Transaction, sorcerer: Sorcerer<Sheet>): boolean
  /** They were given a tick or an opening roll, were put out of the order or left the fight; or it is ending. */
  placed?(tx: Transaction, sorcerer: Sorcerer<Sheet>): void
}

export interface Game<Form = unknown, Sheet = unknown, SeenSheet = unknown, SeenFact = unknown> {
  id: string
  name: string
  /** How ordinary rolls work in a campaign whose first player's sorcerer plays this. */
  base: string
  /** For a game that is its own base game, with pools of d10s: the lowest faces that are one success, and two. */
  poolFaces?(world: World): { hit: number; double: number }
  /** What the GM fills in for a sorcerer. */
  form: z.ZodType<Form>
  sheet: Guarded<Sheet, SeenSheet>
  facts: readonly FactKind[]
  /** The rest of what the game stores: a timer's and an owed row's `data`, a strike's refund, and a document. */
  stored: { timer?: z.ZodType; due?: z.ZodType<Due>; refund?: z.ZodType; document?: z.ZodType }
  /** Every field has a default, and a `title` and `description` from which the settings page is drawn. */
  houseRules: z.ZodObject
  /** Its tables of numbers, made with settings/house-numbers.ts. The editor is drawn from them. */
  numbers?: z.ZodObject
  commands: readonly Command[]
  queries: readonly Query[]
  reference: readonly Article[]
  /** Starter tables by id, which the GM may replace. */
  tables?: Record<string, RandomTable>
  reports?: readonly Report<SeenSheet, SeenFact>[]
  /** The commands that play a new campaign up to the middle of a session. */
  demo: Demo
  /** For a game that plays game files: a demo for each bundled file, by id, offered in place of `demo`. */
  demos?: Record<string, Demo & { title: string }>
  /** Checks what a game file holds. `document` is null where it does not even have the right form. */
  readDocument?(json: unknown): { name: string | null; problems: string[]; document: unknown }
  /** As much of a document as these sheets draw on. A frozen display keeps a copy of only that. */
  documentInUse?(world: World, id: string, sheets: Sheet[]): unknown

  /** Makes a new sorcerer's sheet, or applies an edited form to the sheet `before`. */
  sheetFrom(tx: Transaction, form: Form, before: Sheet | null): Sheet
  /** The form that would make this sheet again, for editing it or copying it to another campaign. */
  formOf(sheet: Sheet, world: World): Form
  /** The sheet's numbers that show in its stat block, so that nobody types them twice. */
  statNumbers?(world: World, sheet: Sheet): Record<string, number>
  /** Players see the meter of a game that has a pool, as far as the GM shows pools. */
  pool?(sheet: Sheet): Pool
  /** The figures on a sheet that play spends and regains. Move them only with `post`, so that a strike can take it back. */
  gauges?(world: World, sheet: Sheet): Gauge[]
  timedLedger?: TimedLedger<Sheet>
  card(world: World, sorcerer: Sorcerer<Sheet>): Card
  /** The sheet from which `card` draws the players' meter: the true figures, with no label that a secret left. */
  publicSheet?(world: World, sheet: Sheet): Sheet
  /** The game's own fields on a sorcerer in the GM's view. */
  view(world: World, sorcerer: Sorcerer<Sheet>): object
  /** Compared before and after a change of rules, to show the GM what it does. */
  prospects?(world: World, sorcerer: Sorcerer<Sheet>): Prospect[]
  /** State shared by all the game's sorcerers, for the GM's view. */
  board?(world: World): unknown
  /** A row of the owed tray: "Minor consequence", and what it is owed for. */
  owedWords?(world: World, owed: Owed): { label: string; reason: string }

  // These two are given only what their reader may know.
  playerCard(sheet: SeenSheet, world: { campaign: House }): PlayerCard
  /** Puts a fact into words. Null if the part that the reader may see is not worth telling. */
  narrate(fact: SeenFact, voice: Voice): Words | null

  /** What a player's own page shows and may propose. It too is given only what that player may know. */
  seat?: SeatRules

  /** What time does besides its gauges' rules of recovery, over (from, to]. One long call must equal many short ones, and cost no more. */
  passTime?(tx: Transaction, sorcerer: Sorcerer<Sheet>, from: number, to: number): void
  /** The next minute at which a skip must pause, so that what happens then gets the right date. */
  nextStopAt?(world: World, sorcerer: Sorcerer<Sheet>): number
  /** The minute at which they will have recovered all that they can, if the clock runs at least to `earliest`. */
  fullAt?(world: World, sorcerer: Sorcerer<Sheet>, earliest: number): number
  /** One of the game's timers has ripened, or a rite's time is up. A rite stays, as ready, unless the game removes it. */
  timerDue?(tx: Transaction, timer: Timer): void
  /** The rites that others have begun on one of the game's timers. A strike of its cast takes them back too. */
  ritesOn?(world: World, timer: Timer): Timer[]
  /** One of the game's timers ran out or was ended. */
  timerEnded?(tx: Transaction, timer: Timer): void
  sceneEnded?(tx: Transaction, sorcerer: Sorcerer<Sheet>): void
  /** Whether they have something that lasts until the scene ends. A skip then offers to end it. */
  inScene?(world: World, sorcerer: Sorcerer<Sheet>): boolean
  fight?: FightHooks<Sheet, SeenSheet>
  /** The ledger line by which an effect gives or takes points of their pool. Null if it has none to move. */
  poolLine?(sorcerer: Sorcerer<Sheet>, by: number): Line | null
  /** They took a wound, in or out of a fight. `cause` is the entry that tells of it. */
  wounded?(tx: Transaction, sorcerer: Sorcerer<Sheet>, wound: { amount: number; cause: number }): void
  /** The GM set the clock, the moon or a game's house rules or numbers by hand. */
  worldChanged?(tx: Transaction, sorcerer: Sorcerer<Sheet>): void
  /** One of the game's owed rows was waived or lapsed, and has left the tray. */
  waived?(tx: Transaction, owed: Owed): void
  /** Takes back what an action did besides moving gauges. Its steps are marked as struck, and the first holds what is suspended. */
  strike?(tx: Transaction, sorcerer: Sorcerer<Sheet>, steps: Steps): Struck
  /** The exact inverse of `strike`. The suspended timers and owed rows have already been restored. */
  lift?(tx: Transaction, sorcerer: Sorcerer<Sheet>, steps: Steps, refund: unknown): Pick<Struck, 'changes'>
}

export function gameOf({ games }: Pick<World, 'games'>, system: string): Game {
  const game = games.find(({ id }) => id === system)
  if (!game) throw new Error(`No game is registered as "${system}".`)
  return game
}

/** Lets a bent rule through. The GM is told, and the journal keeps it. */
export function warn(tx: Transaction, warning: string): void {
  tx.warnings.push(capital(warning))
}
