import type { Component } from 'svelte'
import type { GmSorcerer } from '../../core/characters/gm-view'
import type { ProposedCast } from '../../core/game/seat'
import type { JournalLine } from '../../core/journal/view'
import type { GmOwed } from '../../core/owed/view'
import type { GmTimer } from '../../core/timers/view'

export interface Action {
  label: string
  /** As the palette and the list of keys show it. */
  key?: string
  /** Other words that the palette finds it by. */
  more?: string
  run(): unknown
}

/** A player's proposal, as it lies on the desk. */
export interface Laid {
  /** Its command, as the GM has changed it. */
  read(): ProposedCast
  /** Takes its terms and secrecy off their desk, which may no longer be the one that is `out`. */
  clear(out: boolean): void
}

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
  takeProposal?(working: ProposedCast): Laid
  /** How an entry of this game can be amended, if it can. */
  amendment?(line: JournalLine): (() => void) | null
}
