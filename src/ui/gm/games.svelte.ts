import type { Component } from 'svelte'
import { SvelteMap } from 'svelte/reactivity'
import type { GmSorcerer } from '../../core/characters/gm-view'
import type { ProposedCast } from '../../core/game/seat'
import type { JournalLine } from '../../core/journal/view'
import type { GmOwed } from '../../core/owed/view'
import type { GmTimer } from '../../core/timers/view'
import { GAME_SCREENS } from '../systems'
import { holdingKeys } from './input/type-ahead'

/** Forgets a game's own types, which the shared screen has no use for. */
export function gameScreen<View, Sheet>(screen: GameScreen<View, Sheet>): GameScreen {
  return screen as unknown as GameScreen
}

const loaded = new SvelteMap<string, GameScreen>()

export async function loadGame(system: string): Promise<GameScreen | undefined> {
  const screen = (await GAME_SCREENS[system]?.())?.default
  if (screen && !loaded.has(system)) loaded.set(system, screen)
  return screen
}

/** Undefined until it has loaded. A campaign loads only the games that it plays. */
export function screenOf(system: string | null | undefined): GameScreen | undefined {
  const screen = system ? loaded.get(system) : undefined
  if (system && !screen) void holdingKeys(loadGame(system))
  return screen
}

export interface Action {
  label: string
  /** As the palette and the list of keys show it. */
  key?: string
  /** Other words that the palette finds it by. */
  keywords?: string
  run(): unknown
}

/** A player's proposal, as it lies on the desk. */
export interface ProposalOnDesk {
  /** Its command, as the GM has changed it. */
  read(): ProposedCast
  /** Takes its terms and secrecy off their desk, which may no longer be the one that is `out`. */
  clear(out: boolean): void
}

/** A game's part of the GM screen. `View` is what its `view` adds to a sorcerer, and `Sheet` is its sheet, as a form holds it. */
export interface GameScreen<View = object, Sheet = Record<string, unknown>> {
  /** Drawn afresh for each sorcerer chosen. */
  Desk: Component<{ sorcerer: GmSorcerer & View }>
  /** The fields of the sheet, inside a `.fields` grid. */
  SheetFields: Component<{ sheet: Sheet; adding: boolean }, object, 'sheet'>
  blankSheet(): Sheet
  /** The buttons on a row of the owed tray. */
  Owed?: Component<{ owed: GmOwed }>
  /** At the top of the side, while the game has a sorcerer in the campaign. */
  Side?: Component
  /** More buttons for anyone's place in the order, in the same campaigns. */
  Turn?: Component<{ character: string }>
  /** Its page of the settings, in place of house rules. */
  Settings?: Component
  /** For the palette. `sorcerer` is the chosen one, if this game's. */
  actions?(sorcerer: (GmSorcerer & View) | undefined): Action[]
  /** For the list of keys. */
  keys?: [keys: string, does: string][]
  /** One line on what the game reads in the rows of its random tables. */
  tableHint?: string
  openBadge?(sorcerer: GmSorcerer & View): void
  /** In place of the usual dialog, for a rite of this game. */
  openRite?(timer: GmTimer): void
  /** The same for its other timers. */
  openWorking?(timer: GmTimer): void
  /** Lays a player's proposal on the desk, which is out. */
  takeProposal?(working: ProposedCast): ProposalOnDesk
  /** How an entry of this game can be amended, if it can. */
  amendment?(line: JournalLine): (() => void) | null
}
