// All that passes between the host and a page, as JSON text over IPC or a WebSocket. Types only.
import type * as z from 'zod'
import type { PlayerView } from '../core/display/player-view'
import type { Spotlight } from '../core/game/wording'
import type { GmView } from '../core/gm-view'
import type { JournalLine } from '../core/journal/view'
import type { Refused } from '../core/refusal'
import type { Picks } from '../core/seats/form'
import type { verdict } from '../core/seats/proposal'
import type { GmProposal, SeatProposal } from '../core/seats/proposal-view'
import type { Quote } from '../core/seats/proposing'
import type { SeatView } from '../core/seats/seat-view'
import type { RandomTable } from '../core/tables/random-table'
import type { Choice as ColumnChoice } from '../formats/grid'
import type { SourceKind } from '../formats/kind-of'
import type { WrittenLog } from '../formats/logs'
import type { RecordKind, RecordPreview } from '../formats/records'
import type { Choice, Reading } from '../formats/tables'
import type { Backup, WayOut } from './backups/backups'
import type { exportRequest } from './campaign/export'
import type { Loss } from './file/file-tasks'
import type { UnreadWhisper } from './file/inbox'
import type { GameFile } from './games/read-game-file'
import type { AnyCommand, AnyQuery, QueryResult } from './games/rulebook'
import type { DraftKeySchema } from './preferences/drafts'
import type { Looks, ShareSettings } from './preferences/preferences'

/** What the GM pasted, or a file as bytes for the host to decode. */
export type Given = { text: string } | { name: string; base64: string }

export type Role = 'gm' | 'player'

export type Answer<Value> = { ok: true; value: Value } | Refused

export interface Done<Result = unknown> {
  result: Result
  warnings: string[]
  /** The journal entries it wrote, oldest first. */
  told: JournalLine[]
}

export type ExportRequest = z.input<typeof exportRequest>

/** A log may be larger than any message, so `export?request=` sends it as lines of JSON: this, and then each part. */
export type ExportHead = Answer<Omit<WrittenLog, 'parts'>>

export interface CampaignView extends GmView {
  /** What would be taken back, or done again. */
  undo: string | null
  redo: string | null
}

/** A table that the campaign can roll on. A game's table has a `slot`, which the GM's own can fill. */
export interface ListedTable extends Omit<QueryResult<'tables'>[number], 'table'> {
  name: string
  dice: string
  size: number
  /** Changes whenever the table does. */
  stamp: string
}

/** Where the player window is: nowhere, a plain window, or full screen on the monitor with this id. */
export type PlayerPlace = 'closed' | 'window' | number

export interface Monitors {
  place: PlayerPlace
  all: { id: number; label: string; holdsGm: boolean }[]
}

export interface SharingView {
  /** Each way to this computer, in the order of `sharedUrls`. */
  addresses: { id: string; label: string }[]
  remote: ShareSettings['remote']
  port: number
  /** The port that the GM wants, if another program has it. */
  takenPort: number | null
  /** Whether another device has opened a link since sharing began. */
  visited: boolean
  /** Why the players' links may no longer work, until the GM dismisses it. */
  news: 'port' | 'moved' | null
}

export interface AppView {
  file: string | null
  /** A file that would not open, or the open one gone wrong. */
  trouble: ({ file: string; code: string; message: string } & WayOut) | null
  recent: { file: string; name: string }[]
  games: { id: string; name: string }[]
  demos: { id: string; title: string; name: string }[]
  looks: Looks
  /** Null in the browser edition. */
  monitors: Monitors | null
  /** In the browser edition, the player display's address on this machine. */
  playerUrl: string | null
  /** The player display's links while it is shared, the chosen one first. */
  sharedUrls: string[] | null
  sharing: SharingView | null
  /** Another path at which this campaign has players' links, until the GM has said whether to use them here. */
  oldLinksOf: string | null
  /** How many player displays are connected. */
  watching: number
}

export type Verdict = z.input<typeof verdict>

export interface GmSeats {
  /** Where each seat's path is served, or null while seats are not. */
  origins: string[] | null
  given: { character: string; path: string; connected: boolean }[]
  /** Oldest first. */
  proposals: GmProposal[]
  /** Players' whispers that the GM has not put away. The journal has them too. */
  unread: UnreadWhisper[]
}

/** Names a form, and then the kind and id of what it edits, if that exists already. */
export type DraftKey = z.input<DraftKeySchema>

export interface DraftsView {
  /** Stands for this campaign at this path. */
  owner: string
  /** Each draft as JSON, by the JSON of its key. */
  saved: Record<string, string>
  /** The keys of drafts whose subject is gone, for the page to discard. */
  orphans: string[]
}

export interface Screen {
  app: AppView
  campaign: CampaignView | null
  seats: GmSeats | null
  drafts: DraftsView | null
}

/** Where a method takes a file and is given none, the desktop app asks with a native dialog. */
export interface GmCalls {
  screen(): Screen
  /** Sent twice with one `key`, it is done once. */
  act(command: AnyCommand, key: string, careful: boolean): Done
  preview(command: AnyCommand): Done
  ask(query: AnyQuery): unknown
  playerView(): PlayerView

  newCampaign(name: string, demo: string | null): Promise<void>
  openCampaign(file: string | null): Promise<void>
  closeCampaign(): void
  /** Gives the copy's path, or null if the GM canceled. */
  saveCopy(file: string | null): Promise<string | null>
  /** Of the file in trouble, or else the open one. Newest first. */
  backups(): Backup[]
  /** What a backup lacks of the latest play, or null if nothing is left to compare it with. */
  lossIfRestored(id: string): Promise<Loss | null>
  /** Opens it as a new file beside the old, which is left as it is. */
  restoreBackup(id: string): Promise<void>
  /** Puts the banner away. */
  dismissTrouble(): void

  /** Desktop only. A log goes by its request, since it may be larger than a message. Null if the GM canceled. */
  saveFile(fileName: string, contents: string | ExportRequest, asPdf: boolean): Promise<string | null>
  /** Without their rows, so that it is cheap to ask after every command. */
  listTables(): ListedTable[]
  keptTable(id: string): Promise<{ table: RandomTable; problems: string[]; written: string; hasEffects: boolean }>
  checkTable(table: RandomTable): Promise<string[]>

  kindOf(source: Given): Promise<SourceKind>
  readText(source: Given): Promise<string>
  readRecords(kind: RecordKind, sources: Given[], choice: ColumnChoice<string>): Promise<RecordPreview<RecordKind>>
  /** Pasted text has no file name. `choices` are by each reading's id. */
  readTables(source: Given, fileName: string, choices?: Record<string, Choice>): Promise<Reading[]>
  readGame(source: Given): Promise<GameFile>

  /** Null discards it. */
  saveDraft(owner: string, key: DraftKey, json: string | null): void
  setLooks(looks: Partial<Looks>): void
  /** Desktop only. `other` is whichever monitor does not hold the GM's window. */
  placePlayers(place: PlayerPlace | 'other'): void
  /** `adopt` and `decline` answer `oldLinksOf`. */
  share(action: 'start' | 'stop' | 'renew' | 'adopt' | 'decline' | 'dismiss'): Promise<void>
  setSharing(change: Partial<ShareSettings>): Promise<void>

  /** Revoking shuts out whoever has the link. The next one given is new. */
  seat(action: 'give' | 'revoke', character: string): void
  /** Gives what was done, if the verdict cast the working. */
  answerProposal(id: string, verdict: Verdict): Done | null
  markRead(whisper: number): void
}

type Methods<Calls extends Record<keyof Calls, (...args: never[]) => unknown>> = {
  [Name in keyof Calls]: (...args: Parameters<Calls[Name]>) => Promise<Answer<Awaited<ReturnType<Calls[Name]>>>>
}

export type GmMethods = Methods<GmCalls>

/** What a native menu item asks of the GM's page. */
export type MenuAction =
  | 'new-campaign'
  | 'undo'
  | 'redo'
  | 'palette'
  | 'add-sorcerer'
  | 'next-round'
  | 'end-scene'
  | 'skip'
  | 'new-session'
  | 'journal'
  | 'export'
  | 'tables'
  | 'settings'
  | 'backups'
  | 'players'
  | 'curtain'
  | 'freeze'
  | 'reference'
  | 'keys'

/** From one value to the next. A number in `items` is the place in the old list of an item that is unchanged. */
export type Change =
  { is: unknown } | { fields: [string, Change][] } | { items: (number | { from?: number; change: Change })[] }

/** Any message to the GM's page may bring the change in its `Screen`, so that a command and its result come as one. */
export interface GmMessage {
  change?: Change | undefined
}

export interface GmEvents {
  /** Brings a change that no answer is about to. The first has the whole screen. */
  show(): void
  menu(action: MenuAction): void
}

export interface PlayerMethods {
  view(): PlayerView
}

/** For the display and the seats. */
export interface PlayerEvents {
  /** From what the last `show` on this connection left. The first has the whole view. */
  show(change: Change): void
}

/** Null where the seat is revoked, or its character is no longer a player's. */
export type SeatScreen = (SeatView & { proposal: SeatProposal | null }) | null

export interface SeatCalls {
  view(): SeatScreen
  /** The form as these picks leave it, with its price and odds. */
  quote(picks: Picks, unaskedOnly?: boolean): Quote
  /** Takes the place of any that the seat has made. */
  propose(picks: Picks): void
  withdraw(): void
  agree(proposal: string): void
  /** With null, Cresset rolls. */
  roll(proposal: string, dice: string | null, damageDice?: string | null): void
  /** A plain roll, which needs no word from the GM. The result is null while the display is frozen. */
  rollUnasked(picks: Picks, dice: string | null): Spotlight | null
  /** Sent twice with one `key`, it is saved once. */
  whisper(text: string, key: string): void
}

export type SeatMethods = Methods<SeatCalls>

/** One end of a connection. The preload gives each window one, as `window.cresset`. */
export interface Channel {
  post(message: string): void
  on(listener: (message: string) => void): void
}
