import type { Component } from 'svelte'
import { SvelteMap } from 'svelte/reactivity'
import type { GmSorcerer } from '../../core/characters/gm-view'
import type { JournalLine } from '../../core/journal/view'
import type { GmOwed } from '../../core/owed/view'
import type { GmTimer } from '../../core/timers/view'
import type { Given } from '../../host/contract'
import type { DeskDraft } from './desk/draft.svelte'
import { holdingKeys } from './input/type-ahead'

/** Forgets a game's own types, which the shared screen has no use for. */
export function gameScreen<View, Sheet>(screen: GameScreen<View, Sheet>): GameScreen {
  return screen as unknown as GameScreen
}

type Loaders = Record<string, () => Promise<{ default: GameScreen }>>

let loaders: Loaders = {}

/** The games import this file, so the list of them is handed in from above. */
export function registerGames(games: Loaders): void {
  loaders = games
}

const loaded = new SvelteMap<string, GameScreen>()

export async function loadGame(system: string): Promise<GameScreen | undefined> {
  const screen = (await loaders[system]?.())?.default
  if (screen && !loaded.has(system)) loaded.set(system, screen)
  return screen
}

/** Undefined until it has loaded. A campaign loads only the games that it plays. */
export function screenOf(system: string | null | undefined): GameScreen | undefined {
  const screen = system ? loaded.get(system) : undefined
  if (system && !screen) void holdingKeys(loadGame(system))
  return screen
}

/** Hands a game file or spells to whichever game takes them. */
export async function previewInGame(kind: 'game' | 'spells', given: Given[]): Promise<void> {
  const screens = await Promise.all(Object.keys(loaders).map(loadGame))
  screens.find((screen) => screen?.previews)?.previews?.[kind](given)
}

export interface Action {
  label: string
  /** As the palette and the list of keys show it. */
  key?: string
  /** Other words that the palette finds it by. */
  keywords?: string
  run(): unknown
}

/** By id. Those that a dialog has a button for are named. */
export type Actions = Record<
  | 'add-clock'
  | 'backups'
  | 'curtain'
  | 'freeze'
  | 'keys'
  | 'new-campaign'
  | 'palette'
  | 'prep'
  | 'reference'
  | 'save-copy'
  | 'tables',
  Action
>

/** A game's part of the GM screen. `View` is what its `view` adds to a sorcerer, and `Sheet` its sheet's fields. */
export interface GameScreen<View = object, Sheet = Record<string, unknown>> {
  /** Drawn afresh for each sorcerer chosen, unless it `staysUp`. */
  Desk: Component<{ sorcerer: GmSorcerer & View }>
  /** The desk is given each next sorcerer of its game, and must keep nothing of the last. It makes a turn quicker. */
  staysUp?: boolean
  drafts: { of(character: string): Pick<DeskDraft, 'showProposal'> }
  /** The fields of the sheet, inside a `.fields` grid. While `brief`, it leaves out what has been spent or lost. */
  SheetFields: Component<{ sheet: Sheet; adding: boolean; brief: boolean }, object, 'sheet'>
  blankSheet(): Sheet
  /** The buttons on a row of the owed tray. */
  Owed?: Component<{ owed: GmOwed }>
  /** At the top of the side, while the game has a sorcerer in the campaign. */
  Side?: Component
  /** Its part of the fight's dialog, in a fight by ticks. `first` is a sorcerer who has come only to join. */
  Battle?: Component<{ first: string | undefined; close: () => void }>
  /** More controls for anyone's place in the order, while the game has a sorcerer in the campaign. */
  Turn?: Component<{ character: string }>
  /** Its page of the settings, in place of house rules. */
  Settings?: Component
  /** For the palette. `sorcerer` is the chosen one, if this game's. */
  actions?(sorcerer: (GmSorcerer & View) | undefined): Action[]
  /** Opens the preview of a dropped game file, or of spells. */
  previews?: Record<'game' | 'spells', (given: Given[]) => void>
  /** For the list of keys. In every game K is Costs, M Marks or motes, X More and Z rest, or they do nothing. */
  keys?: [keys: string, does: string][]
  /** One line on what the game reads in the rows of its random tables. */
  tableHint?: string
  openBadge?(sorcerer: GmSorcerer & View): void
  /** In place of the usual dialog, for a rite of this game. */
  openRite?(timer: GmTimer): void
  /** The same for its other timers. */
  openWorking?(timer: GmTimer): void
  /** How an entry of this game can be amended, if it can. */
  amendment?(line: JournalLine): (() => void) | null
}
