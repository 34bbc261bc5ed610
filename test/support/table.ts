import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { playerView } from '../../src/core/display/player-view'
import { sessionChapter } from '../../src/core/logs/session-log'
import { Refusal } from '../../src/core/refusal'
import { draftFor } from '../../src/core/seats/proposing'
import { seatView } from '../../src/core/seats/seat-view'
import { exportLog, piecesOf } from '../../src/host/campaign/export'
import { OpenCampaign } from '../../src/host/campaign/open-campaign'

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'cresset-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A campaign in a real file, with dice that fall as scripted and then by a seed. */
export class Table {
  readonly file = join(scratchFolder(), 'test.cresset')
  campaign: OpenCampaign
  seed = 1
  #script: number[] = []
  ids = 0
  #chance = {
    roll: (sides) => this.#script.shift() ?? ((this.seed = (this.seed * 48271) % 2147483647) % sides) + 1,
    newId: () => `id${++this.ids}`,
  }

  constructor(commands: readonly unknown[] = []) {
    this.campaign = OpenCampaign.create(this.file, { name: 'Test', commands }, this.#chance)
    onTestFinished(() => this.campaign.file.close())
  }

  /** The next dice that Cresset rolls. */
  rolling(...faces: number[]) {
    this.#script.push(...faces)
    return this
  }

  /** Gives the command's result, with its warnings and the stories it told. */
  do(type: string, fields: object = {}) {
    const { result, warnings, told } = this.campaign.act({ type, ...fields })
    return { ...(result as object), warnings, told: told.map(({ story }) => story) }
  }

  /** Gives the refusal, having checked that it changed nothing; null if the command went through. */
  refusal(type: string, fields: object = {}) {
    const before = this.state
    try {
      this.do(type, fields)
      return null
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault
      if (this.state !== before) throw new Error(`A refused ${type} changed the campaign.`, { cause: fault })
      return { code: fault.code, message: fault.message }
    }
  }

  ask(type: string, fields: object = {}) {
    return this.campaign.ask({ type, ...fields })
  }

  skip(to: string) {
    this.do('clock.skip', { to, through: true })
    return this
  }

  restart() {
    this.campaign.file.close()
    this.campaign = OpenCampaign.open(this.file, this.#chance)
    return this
  }

  get state() {
    return this.campaign.world.campaign
  }

  get entries() {
    return this.campaign.world.history.search({}).toArray().reverse()
  }

  get owed() {
    return this.campaign.world.history.owed({})
  }

  get view() {
    return this.campaign.view(Infinity)
  }

  get players() {
    return playerView(this.campaign.world)
  }

  /** Every format renders one model, so JSON stands for them all. */
  get allPlayersKnow() {
    const books = this.ask('books').map(({ id }) => this.log({ format: 'json', book: id }))
    return [
      JSON.stringify(this.players, null, 1),
      this.log({ format: 'json' }),
      this.log({ format: 'json', story: true }),
      ...books,
    ]
  }

  /** A seat's view, its log, and its form with the last choice of each question. */
  seatKnows(seat: string, withLog = true, nth?: number) {
    const { world } = this.campaign
    // Each thing that they can do, or only the `nth`, with the last answer to each of its questions.
    const [first] = draftFor(world, seat, {}).questions
    const deeds = first?.label === 'What you do' ? first.options : [{ label: '' }]
    const quotes = (nth === undefined ? deeds : [deeds[nth % deeds.length]]).map(({ label: deed }) => {
      const doing = { 'What you do': [deed] }
      const lastOf = draftFor(world, seat, doing).questions.map(({ label, options }) => [
        label,
        [options.at(-1)?.label ?? ''],
      ])
      const { questions, terms } = draftFor(world, seat, { ...Object.fromEntries(lastOf), ...doing })
      return [questions, terms]
    })
    return [seatView(world, seat), quotes, withLog && this.log({ format: 'json', seat })]
  }

  chapters(viewer) {
    return [sessionChapter(this.campaign.world, 1, viewer)]
  }

  line(id: number) {
    return this.ask('journal', { before: id + 1, limit: 1 })[0]
  }

  sorcerer(id: string) {
    return this.view.sorcerers.find((sorcerer) => sorcerer.id === id)!
  }

  log(request: object = {}) {
    return [...piecesOf(exportLog(this.campaign.world, { format: 'markdown', ...request }))].join('')
  }
}
