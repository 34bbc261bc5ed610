import { randomBytes, randomInt, randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { newCampaign, type Campaign } from '../../core/campaign/campaign'
import { playerView, type PlayerView } from '../../core/display/player-view'
import { checked } from '../../core/fields'
import type { Command, Game, World } from '../../core/game/game'
import type { ProposedCast } from '../../core/game/seat'
import { play, type Context } from '../../core/play'
import { refuse } from '../../core/refusal'
import { seatRoll } from '../../core/seats/own-roll'
import type { Moved, Rules } from '../../core/seats/proposal'
import { seatWhisper } from '../../core/seats/whispers'
import type { CampaignView, Done } from '../contract'
import type { CampaignFile } from '../file/campaign-file'
import { explained, moved, replaced } from '../file/faults'
import type { Inbox } from '../file/inbox'
import { createFile, openFile, type Opening } from '../file/opening'
import type { Direction } from '../file/steps'
import { commandFor, games, queryFor } from '../games/rulebook'
import { campaignView, OPENING } from './reading'
import { doneOf, writePlayed, writeStep, type Written } from './write'

export type Chance = Pick<Context, 'roll' | 'newId'>

const TRUE_CHANCE: Chance = { roll: (sides) => randomInt(sides) + 1, newId: () => randomBytes(8).toString('hex') }

const isStep = (type: string): type is Direction => type === 'undo' || type === 'redo'

/** Gives what `read` makes of a new connection, and closes the connection if that fails. */
function orClose<Result>(file: CampaignFile, read: () => Result): Result {
  try {
    return explained(file.path, read)
  } catch (fault) {
    file.close()
    throw fault
  }
}

/** A campaign in play. Each command goes one way: rules, one transaction, and only then memory. */
export class OpenCampaign {
  #campaign: Campaign

  constructor(
    public file: CampaignFile,
    private readonly chance = TRUE_CHANCE,
    readonly opening = OPENING,
  ) {
    this.#campaign = file.load()
  }

  /** A file of an older format is migrated only if `how` has a `backUp`. Otherwise it can only be read. */
  static open(path: string, chance?: Chance, how?: Partial<Opening>): OpenCampaign {
    const opening = { ...OPENING, ...how }
    const file = openFile(path, opening)
    return orClose(file, () => new OpenCampaign(file, chance, opening))
  }

  static create(path: string, { name, commands }: Game['demo'], chance?: Chance): OpenCampaign {
    createFile(path, newCampaign(name), (file) => {
      const fresh = new OpenCampaign(file, chance)
      for (const command of commands) fresh.act(command)
    })
    return OpenCampaign.open(path, chance)
  }

  get world(): World {
    return { campaign: this.#campaign, games, history: this.file.history }
  }

  /**
   * Takes in what another Cresset has added, and says whether there was any. A file that is gone, or that lacks our
   * last commit, is refused: what we had must be kept before `readFrom` lets it go.
   */
  refresh(): boolean {
    const { path, version } = this.file
    if (!this.file.isStale()) return false
    if (!existsSync(path)) throw moved(path)
    const found = openFile(path, this.opening)
    orClose(found, () => this.#checkDescent(found))
    this.readFrom(found)
    return found.version !== version
  }

  readFrom(file: CampaignFile): void {
    if (file.version !== this.file.version) this.#campaign = orClose(file, () => file.load())
    this.file.close()
    this.file = file
  }

  #checkDescent(file: CampaignFile): void {
    if (file.commits.includes(this.file.version)) return
    this.file.markStale()
    throw replaced(file.path)
  }

  act(input: unknown, careful = false): Done {
    const command = commandFor(input)
    const { version } = this.file
    return this.#commit((file) => {
      if (!isStep(command.type)) return this.#play(command, input, careful)
      checked(command.schema, input)
      if (file.version !== version)
        refuse('changed', 'Another Cresset has just changed this campaign. Look at it now, then try again.')
      return writeStep(file, this.world, command.type)
    })
  }

  /** Saves a player's whisper, which waits for the GM. */
  hear(seat: string, text: unknown): Done {
    return this.#commit(({ inbox }) => {
      const written = this.#playOutsideUndo(seatWhisper, { type: seatWhisper.type, seat, text })
      for (const { id } of written.done.told) inbox.markUnread(id)
      return written
    })
  }

  /** Saves a roll that a seat makes by itself. */
  rollFrom(seat: string, picks: unknown, dice: unknown): Done {
    return this.#commit(() => this.#playOutsideUndo(seatRoll, { type: seatRoll.type, seat, picks, dice }))
  }

  /** Saves a proposal's new state, together with its command if that is played. */
  moveProposal(move: (rules: Rules) => Moved): Done {
    let moved: Moved | undefined
    const done = this.#commit((file) => {
      const { world } = this
      const { proposal, sent } = (moved = move({
        world,
        newId: randomUUID,
        play: (input, careful) => play(world, commandFor(input), input, { ...this.chance, careful }),
      }))
      file.inbox.save(proposal)
      return sent && writePlayed(file, commandFor(sent.input), sent)
    })
    if (moved?.refusal) throw moved.refusal
    return done
  }

  changeInbox(change: (inbox: Inbox) => void): Done {
    return this.#commit(({ inbox }) => void change(inbox))
  }

  #play(command: Command, input: unknown, careful: boolean, before = this.world): Written {
    const played = play(before, command, input, { ...this.chance, careful })
    return writePlayed(this.file, command, { before, input: input as ProposedCast, played })
  }

  /** For a command that a seat sends by itself. Its entries take ids that no undone step holds. */
  #playOutsideUndo(command: Command, input: unknown): Written {
    const { world } = this
    const last = Math.max(world.history.lastId(), this.file.steps.reach())
    return this.#play(command, input, false, { ...world, history: { ...world.history, lastId: () => last } })
  }

  #commit(write: (file: CampaignFile) => Written | undefined): Done {
    this.refresh()
    const { file } = this
    const written = file.transact(() => {
      // Another Cresset may have committed while we waited for the lock.
      if (file.commits.latest() !== file.version) {
        this.#checkDescent(file)
        this.#campaign = file.load()
      }
      return write(file)
    })
    this.#campaign = written?.campaign ?? this.#campaign
    return written?.done ?? { result: null, warnings: [], told: [] }
  }

  /** The number of the game session that a command, just done, brought to an end. */
  sessionEndedBy(input: unknown): number | null {
    return commandFor(input).type === 'session.start' ? this.#campaign.clock.session - 1 : null
  }

  /** What a command would do, with nothing committed. */
  preview(input: unknown, careful = false): Done {
    return this.read((world) => doneOf(this.file, play(world, commandFor(input), input, { ...this.chance, careful })))
  }

  ask(input: unknown): unknown {
    return this.read((world) => queryFor(input).run(world, input))
  }

  /** A page gets the newest few of each group in the owed tray, so that a long tray slows no command. */
  view(owedRows = 3): CampaignView {
    return this.read((world) => campaignView(this.file, world, owedRows))
  }

  playerView(): PlayerView {
    return this.read(playerView)
  }

  /** Damage deep in a file shows only when that part is read. */
  read<Result>(reader: (world: World) => Result): Result {
    return this.file.reading(() => reader(this.world))
  }
}
