import { randomBytes, randomInt } from 'node:crypto'
import { existsSync } from 'node:fs'
import { newCampaign, type Campaign } from '../core/campaign/campaign'
import { changedEntities } from '../core/campaign/entities'
import { checked } from '../core/fields'
import type { Command, Game, World } from '../core/game/game'
import { play, type Context, type Played } from '../core/play'
import { refuse, Refusal } from '../core/refusal'
import { searchWords } from '../core/journal/search'
import { seatWhisper } from '../core/seats/whispers'
import { gmView } from '../core/views/gm-view'
import { journalLine } from '../core/views/journal'
import { playerView, type PlayerView } from '../core/views/player-view'
import type { CampaignView, Done } from './contract'
import { CampaignFile, type Opening } from './file/campaign-file'
import type { Version } from './file/commits'
import { explained, moved, replaced } from './file/faults'
import { MIGRATIONS } from './file/migrations'
import type { Rehearsal } from './file/rehearsal'
import type { Direction, Swap } from './file/steps'
import { around } from './outside-undo'
import { commandFor, games, queryFor } from './rulebook'

export type Chance = Pick<Context, 'roll' | 'newId'>

interface Outcome {
  campaign: Campaign
  done: Done
  /** Of a command that was readied. */
  views?: { gm: CampaignView; players: PlayerView }
}

const TRUE_CHANCE: Chance = { roll: (sides) => randomInt(sides) + 1, newId: () => randomBytes(8).toString('hex') }

/** Gives what `read` makes of a new connection, and closes the connection if that fails. */
function orClose<Result>(file: CampaignFile, read: () => Result): Result {
  try {
    return explained(file.path, read)
  } catch (fault) {
    file.close()
    throw fault
  }
}

/** A migration cannot put entries into words, so it leaves the search index to this. */
function indexWords(file: CampaignFile): void {
  const { world } = new OpenCampaign(file)
  file.journal.rebuild((entry) => searchWords(world, entry))
}

const OPENING: Opening = { patienceMs: 5_000, migrations: MIGRATIONS, finish: indexWords }

/** A campaign in play. Each command goes one way: rules, one transaction, and only then memory. */
export class OpenCampaign {
  #campaign: Campaign
  /** The latest of each type of command. */
  readonly #readied = new Map<string, { version: Version; input: string; rehearsal: Rehearsal<Outcome> }>()
  #foreseen: { version: Version; views: Outcome['views'] } | undefined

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
    const file = CampaignFile.open(path, opening)
    return orClose(file, () => new OpenCampaign(file, chance, opening))
  }

  static create(path: string, { name, commands }: Game['demo'], chance?: Chance): OpenCampaign {
    CampaignFile.create(path, newCampaign(name), (file) => {
      const fresh = new OpenCampaign(file, chance)
      for (const command of commands) fresh.act(command)
    })
    return OpenCampaign.open(path, chance)
  }

  get world(): World {
    return this.#worldOf(this.#campaign)
  }

  #worldOf(campaign: Campaign): World {
    return { campaign, games, history: this.file.history }
  }

  /**
   * Takes in what another Cresset has added, and says whether there was any. A file that is gone, or that lacks our
   * last commit, is refused: what we had must be kept before `readFrom` lets it go.
   */
  refresh(): boolean {
    const { path, version } = this.file
    if (!this.file.touched()) return false
    if (!existsSync(path)) throw moved(path)
    const found = CampaignFile.open(path, this.opening)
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
    this.file.distrust()
    throw replaced(file.path)
  }

  act(input: unknown, careful = false): Done {
    return this.#commit(commandFor(input), input, careful)
  }

  /** Saves a player's whisper, under a number that no redo can want back. */
  hear(seat: string, text: unknown): Done {
    return this.#commit(seatWhisper, { type: seatWhisper.type, seat, text }, false, (world) => {
      const last = Math.max(world.history.lastId(), this.file.steps.reach())
      return { ...world, history: { ...world.history, lastId: () => last } }
    })
  }

  /**
   * Works out a command that is likely to come next, and the screens that would follow, so that `act` has only to save
   * it. Nothing of it is kept or shown otherwise, so its dice are as fair as any. A refusal is left for `act` to meet.
   */
  ready(input: unknown): void {
    const { file } = this
    const command = commandFor(input)
    if (file.touched() || this.#readyFor(command, input)) return
    try {
      const rehearsal = file.rehearse(() => {
        if (file.commits.latest() !== file.version) refuse('changed', 'Another Cresset has changed this campaign.')
        const outcome = this.#apply(command, input, true, this.world)
        const after = this.#worldOf(outcome.campaign)
        return { ...outcome, views: { gm: this.#viewOf(after), players: playerView(after) } }
      })
      this.#readied.set(command.type, { version: file.version, input: JSON.stringify(input), rehearsal })
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault
    }
  }

  #readyFor({ type }: Command, input: unknown): Rehearsal<Outcome> | undefined {
    const readied = this.#readied.get(type)
    return readied?.version === this.file.version && readied.input === JSON.stringify(input)
      ? readied.rehearsal
      : undefined
  }

  #commit(command: Command, input: unknown, careful: boolean, within = (world: World) => world): Done {
    const { version } = this.file
    this.refresh()
    const { campaign, done, views } = this.file.transact((): Outcome => {
      // Another Cresset may have committed while we waited for the lock.
      if (this.file.commits.latest() !== this.file.version) {
        this.#checkDescent(this.file)
        this.#campaign = this.file.load()
      }
      if (command.type === 'undo' || command.type === 'redo') {
        checked(command.schema, input)
        if (this.file.version !== version)
          refuse('changed', 'Another Cresset has just changed this campaign. Look at it now, then try again.')
        return this.#step(command.type)
      }
      const rehearsal = this.#readyFor(command, input)
      this.#readied.delete(command.type)
      return rehearsal ? this.file.perform(rehearsal) : this.#apply(command, input, careful, within(this.world))
    })
    this.#campaign = campaign
    this.#foreseen = views && { version: this.file.version, views }
    return done
  }

  /** Plays a command, and writes what it changed and the step that undoes it. */
  #apply(command: Command, input: unknown, careful: boolean, world: World): Outcome {
    const played = play(world, command, input, { ...this.chance, careful })
    const { campaign } = played.after
    const done = this.#doneOf(played)
    for (const [id, url] of played.images) this.file.journal.keepImage(id, url)
    const entities = changedEntities(this.#campaign, campaign)
    const entries = played.entries.map((entry) => ({ id: entry.id, entry }))
    const owed = [...played.owed].map(([id, row]) => ({ id, row }))
    const back = this.#exchange({ entities, entries, owed }, campaign)
    if (command.undoable && entities.length + entries.length + owed.length > 0)
      this.file.steps.add(
        done.told.find(({ kind }) => kind === 'cast')?.story ?? command.label,
        back,
        this.file.journal.lastId(),
      )
    return { campaign, done }
  }

  /** The number of the game session that a command, just done, brought to an end. */
  sessionEndedBy(input: unknown): number | null {
    return commandFor(input).type === 'session.start' ? this.#campaign.clock.session - 1 : null
  }

  /** What a command would do, with nothing committed. */
  preview(input: unknown, careful = false): Done {
    return this.read((world) => this.#doneOf(play(world, commandFor(input), input, { ...this.chance, careful })))
  }

  ask(input: unknown): unknown {
    return this.read((world) => queryFor(input).run(world, input))
  }

  view(owedRows?: number): CampaignView {
    return (!owedRows && this.#views?.gm) || this.read((world) => this.#viewOf(world, owedRows))
  }

  playerView(): PlayerView {
    return this.#views?.players ?? this.read(playerView)
  }

  get #views(): Outcome['views'] {
    return this.#foreseen?.version === this.file.version ? this.#foreseen.views : undefined
  }

  /** A page gets the newest few of each group in the owed tray, so that no command pays for the rest. */
  #viewOf(world: World, owedRows = 3): CampaignView {
    const { steps } = this.file
    return {
      ...gmView(world, owedRows),
      undo: steps.next('undo')?.label ?? null,
      redo: steps.next('redo')?.label ?? null,
    }
  }

  /** Damage deep in a file shows only when that part is read. */
  read<Result>(reader: (world: World) => Result): Result {
    return this.file.reading(() => reader(this.world))
  }

  #doneOf({ after, entries, warnings, result }: Played): Done {
    const lastId = this.file.journal.lastId()
    const told = entries.filter(({ id }) => id > lastId).map((entry) => journalLine(after, entry))
    return { result, warnings, told }
  }

  #step(direction: Direction): Outcome {
    const step =
      this.file.steps.next(direction) ?? refuse(`nothing-to-${direction}`, `There is nothing to ${direction}.`)
    let campaign = this.#campaign
    this.file.steps.take(step.id, (held, last) => {
      const { journal } = this.file
      const { swap, after, redated } = around(
        journal.search({ kind: 'whisper', after: last }).toArray(),
        held,
        campaign,
      )
      const back = this.#exchange(swap, (campaign = after))
      for (const entry of redated) journal.write(entry, searchWords(this.#worldOf(after), entry))
      return back
    })
    return { campaign, done: { result: { step: step.label }, warnings: [], told: [] } }
  }

  /** Writes a change that leads to the campaign `after`, and returns the change that leads back. */
  #exchange({ entities, entries, owed }: Swap, after: Campaign): Swap {
    const { journal, tray, history } = this.file
    const back: Swap = {
      // Undo never lifts the curtain, nor shows again on a frozen display what was hidden.
      entities: changedEntities(after, this.#campaign).filter(({ kind }) => kind !== 'display'),
      entries: entries.map(({ id }) => ({ id, entry: journal.entry(id) ?? null })),
      owed: owed.map(({ id }) => ({ id, row: history.owed({ id })[0] ?? null })),
    }
    this.file.write(entities)
    for (const { id, row } of owed) tray.write(id, row)
    for (const { id, entry } of entries.toSorted((a, b) => a.id - b.id))
      if (entry) journal.write(entry, searchWords(this.#worldOf(after), entry))
      else journal.erase(id)
    return back
  }
}
