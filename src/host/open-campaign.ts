import { randomBytes, randomInt } from 'node:crypto'
import { newCampaign, type Campaign } from '../core/campaign'
import { changedEntities, withEntities } from '../core/entities'
import type { Entry } from '../core/entry'
import { checked } from '../core/fields'
import type { Game, World } from '../core/game'
import { play, type Context, type Played } from '../core/play'
import { refuse } from '../core/refusal'
import { tell } from '../core/telling'
import { gmView } from '../core/views/gm-view'
import { journalLine } from '../core/views/journal'
import type { CampaignView, Done } from './contract'
import { CampaignFile } from './file/campaign-file'
import type { Direction, Swap } from './file/steps'
import { commandFor, games, queryFor } from './rulebook'

export type Chance = Pick<Context, 'roll' | 'newId'>

const TRUE_CHANCE: Chance = { roll: (sides) => randomInt(sides) + 1, newId: () => randomBytes(8).toString('hex') }

/** A campaign in play. Each command goes one way: rules, one transaction, and only then memory. */
export class OpenCampaign {
  #campaign: Campaign

  constructor(
    readonly file: CampaignFile,
    private readonly chance = TRUE_CHANCE,
  ) {
    this.#campaign = file.load()
  }

  static open(path: string, chance?: Chance): OpenCampaign {
    const file = CampaignFile.open(path)
    try {
      return new OpenCampaign(file, chance)
    } catch (fault) {
      file.close()
      throw fault
    }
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
    return { campaign, games, history: this.file.journal }
  }

  /** Takes in what another process has written. Says whether there was any. */
  refresh(): boolean {
    const changed = this.file.changedElsewhere()
    if (changed) this.#campaign = this.file.load()
    return changed
  }

  act(input: unknown, careful = false): Done {
    const command = commandFor(input)
    const { campaign, done } = this.file.transact(() => {
      const stale = this.refresh()
      if (command.type === 'undo' || command.type === 'redo') {
        checked(command.schema, input)
        if (stale) refuse('changed', 'Another Cresset has just changed this campaign. Look at it now, then try again.')
        return this.#step(command.type)
      }
      const played = play(this.world, command, input, { ...this.chance, careful })
      const done = this.#doneOf(played)
      for (const [id, url] of played.images) this.file.journal.keepImage(id, url)
      const entities = changedEntities(this.#campaign, played.campaign)
      const entries = played.entries.map((entry) => ({ id: entry.id, entry }))
      const back = this.#exchange({ entities, entries }, played.campaign)
      if (command.undoable && entities.length + entries.length > 0)
        this.file.steps.add(done.told.find(({ kind }) => kind === 'cast')?.story ?? command.label, back)
      return { campaign: played.campaign, done }
    })
    this.#campaign = campaign
    return done
  }

  /** What a command would do, with nothing committed. */
  preview(input: unknown): Done {
    return this.#doneOf(play(this.world, commandFor(input), input, this.chance))
  }

  ask(input: unknown): unknown {
    return queryFor(input).run(this.world, input)
  }

  view(): CampaignView {
    const { steps } = this.file
    return { ...gmView(this.world), undo: steps.next('undo')?.label ?? null, redo: steps.next('redo')?.label ?? null }
  }

  #doneOf({ campaign, entries, warnings, result }: Played): Done {
    const lastId = this.file.journal.lastId()
    const told = entries.filter(({ id }) => id > lastId).map((entry) => journalLine(this.#worldOf(campaign), entry))
    return { result, warnings, told }
  }

  #step(direction: Direction): { campaign: Campaign; done: Done } {
    const step =
      this.file.steps.next(direction) ?? refuse(`nothing-to-${direction}`, `There is nothing to ${direction}.`)
    let campaign = this.#campaign
    this.file.steps.take(step.id, (swap) => {
      campaign = withEntities(campaign, swap.entities)
      return this.#exchange(swap, campaign)
    })
    return { campaign, done: { result: { step: step.label }, warnings: [], told: [] } }
  }

  /** Writes a change that leads to the campaign `after`, and returns the change that leads back. */
  #exchange({ entities, entries }: Swap, after: Campaign): Swap {
    const { journal } = this.file
    const back = entries.map(({ id }) => ({ id, entry: journal.entry(id) ?? null }))
    this.file.write(entities)
    for (const { id, entry } of entries)
      if (entry) journal.write(entry, searchWords(this.#worldOf(after), entry))
      else journal.erase(id)
    return { entities: changedEntities(after, this.#campaign), entries: back }
  }
}

function searchWords(world: World, entry: Entry): string {
  const { story, details } = tell(world, entry, 'gm')
  return [story, ...details, entry.scene].join('\n')
}
