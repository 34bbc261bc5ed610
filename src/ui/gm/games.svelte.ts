import type { Component } from 'svelte'
import { SvelteMap } from 'svelte/reactivity'
import type { GmOwed, GmSorcerer } from '../../core/views/gm-view'
import type { JournalLine } from '../../core/views/journal'
import type { GmTimer } from '../../core/views/timers'
import { GAME_SCREENS } from '../systems'
import type { Action } from './actions'

/** A game's part of the GM screen. `View` is what its `view` adds to a sorcerer, and `Form` is its sheet's form. */
export interface GameScreen<View = object, Form = Record<string, unknown>> {
  /** Drawn afresh for each sorcerer chosen. */
  Desk: Component<{ sorcerer: GmSorcerer & View }>
  /** The fields of the sheet, inside a `.fields` grid. */
  SheetFields: Component<{ sheet: Form; adding: boolean }, object, 'sheet'>
  blankSheet(): Form
  /** The buttons on a row of the owed tray. */
  Owed?: Component<{ owed: GmOwed }>
  /** At the top of the side, while the game has a sorcerer in the campaign. */
  Side?: Component
  /** Its fights are not counted in rounds. */
  roundless?: boolean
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
  /** How an entry of this game can be amended, if it can. */
  amendment?(line: JournalLine): (() => void) | null
}

/** Forgets a game's own types, which the shared screen has no use for. */
export function gameScreen<View, Form>(screen: GameScreen<View, Form>): GameScreen {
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
  if (system && !screen) void loadGame(system)
  return screen
}
