import { EventEmitter } from 'node:events'
import { dirname, resolve } from 'node:path'
import type { PlayerView } from '../core/display/player-view'
import type { Game } from '../core/game/game'
import { Refusal } from '../core/refusal'
import { Backups } from './backups/backups'
import { CurrentCampaign } from './campaign/current-campaign'
import { OpenCampaign } from './campaign/open-campaign'
import type { AppView, CampaignView, Done, DraftsView, GmSeats, MenuAction, Screen } from './contract'
import type { Desktop } from './desktop'
import { DEMOS } from './games/demos'
import { games } from './games/rulebook'
import { Drafts } from './preferences/drafts'
import { foldersIn, type Folders } from './preferences/folders'
import { Links } from './preferences/links'
import type { Preferences } from './preferences/preferences'
import { RecentAndLooks } from './preferences/recent-and-looks'
import { Seats } from './seats/seats'
import type { SeatsHost } from './seats/seats-host'
import { Sharing } from './web/sharing'

interface HostEvents {
  /** The GM's screen has changed. */
  screen: [Screen]
  /** The player view has changed, and only then: even an empty message would tell of a secret command. */
  players: [PlayerView]
  menu: [MenuAction]
}

interface Views {
  gm: CampaignView
  players: PlayerView
  seats: GmSeats
  drafts: DraftsView
}

const RECEIPTS_KEPT = 500

/** The running app: it takes the pages' commands and sends them their views. Pages join it through `connect`. */
export class Host extends EventEmitter<HostEvents> implements SeatsHost {
  readonly folders: Folders
  readonly backups: Backups
  readonly current: CurrentCampaign
  readonly links: Links
  readonly sharing: Sharing
  readonly seats: Seats
  readonly drafts: Drafts
  readonly recentAndLooks: RecentAndLooks
  playerUrl: string | null = null
  /** The answers to the latest commands, by key, for a page that lost one and sends the command again. */
  readonly #receipts = new Map<string, Done>()
  #sentToPlayers = ''
  /** The last views, which stay on the screens while another program has the file locked. */
  #lastShown: Partial<Views> = {}

  constructor(
    preferences: Preferences,
    readonly pages: string,
    readonly desktop: Desktop | null = null,
  ) {
    super()
    this.setMaxListeners(0)
    this.folders = foldersIn(dirname(preferences.path))
    this.backups = new Backups(this.folders.backups)
    this.current = new CurrentCampaign(this.backups)
    this.links = new Links(preferences)
    this.drafts = new Drafts(this.folders.drafts)
    this.seats = new Seats(this, this.links)
    this.sharing = new Sharing(this.links, this.seats, preferences, (fault) =>
      this.current.report(this.file ?? '', fault),
    )
    this.recentAndLooks = new RecentAndLooks(preferences, this.folders.demos, this.backups)
    this.current.on('change', () => this.publish()).on('opened', () => this.#noteRecent())
    this.links.on('change', (isAnotherCampaign) => {
      if (isAnotherCampaign) this.#lastShown = {}
      // Not at once, since this may be in the middle of building a view.
      else queueMicrotask(() => this.publish())
    })
  }

  get file(): string | null {
    return this.current.identity?.path ?? null
  }

  get campaign(): OpenCampaign {
    return this.current.guard.campaign
  }

  get trouble(): AppView['trouble'] {
    return this.current.trouble
  }

  open(path: string): void {
    this.current.open(path)
  }

  create(path: string, start: Game['demo']): void {
    OpenCampaign.create(resolve(path), start).file.close()
    this.open(path)
  }

  closeCampaign(): void {
    this.current.close()
    this.publish()
  }

  /** Resolves once the last backup is made. */
  async stop(): Promise<void> {
    this.closeCampaign()
    this.links.stopWatching()
    await Promise.all([this.sharing.settled, this.backups.settled(), this.drafts.written])
  }

  /** Sent twice with one `key`, a command is done once. */
  act(command: unknown, key: string, careful: boolean): Done {
    const repeated = this.#receipts.get(key)
    if (repeated) return repeated
    try {
      const done = this.#saved(this.current.act(command, careful))
      this.#receipts.set(key, done)
      if (this.#receipts.size > RECEIPTS_KEPT) this.#receipts.delete(this.#receipts.keys().next().value ?? '')
      return done
    } finally {
      this.publish()
    }
  }

  write(writer: (campaign: OpenCampaign) => Done): Done {
    return this.#saved(this.current.guard.write(writer))
  }

  #saved(done: Done): Done {
    // The last view may show what was just hidden. If a lock stops the next, the display gets the curtain.
    delete this.#lastShown.players
    this.#noteRecent()
    return done
  }

  /** A lock or damage that the reader meets is told on the screen too. */
  read<Result>(reader: (campaign: OpenCampaign) => Result): Result {
    return this.current.guard.read(reader)
  }

  /** A campaign that is gone, and that the GM does not want back, leaves the recent ones. */
  dismissTrouble(): void {
    const gone = this.trouble?.code === 'not-found' && this.trouble.file
    if (gone) this.recentAndLooks.forget(gone)
    this.current.trouble = null
    this.publish()
  }

  screen(): Screen {
    const campaign = this.#view('gm', (open) => open.view())
    const app: AppView = {
      ...this.recentAndLooks.held,
      file: this.file,
      trouble: this.trouble,
      games: games.map(({ id, name }) => ({ id, name })),
      demos: DEMOS.map(({ id, title, name }) => ({ id, title, name })),
      monitors: this.desktop?.monitors() ?? null,
      playerUrl: this.playerUrl,
      sharedUrls: this.sharing.urls,
      sharing: this.sharing.view,
      oldLinksOf: this.links.former?.path ?? null,
      watching: this.listenerCount('players'),
    }
    const seats = this.#view('seats', (open) => open.read((world) => this.seats.forGm(world, this.sharing.urls)))
    return { app, campaign, seats, drafts: this.#view('drafts', (open) => this.drafts.view(open)) }
  }

  playerView(): PlayerView {
    return this.#view('players', (open) => open.playerView()) ?? { curtain: true, campaign: 'Cresset' }
  }

  image(id: string): string | undefined {
    return this.read((campaign) => campaign.read(({ history }) => history.blob(id)))
  }

  watch(show: (view: PlayerView) => void): () => void {
    this.on('players', show).publish()
    return () => this.off('players', show).publish()
  }

  /** Call after anything that a page may show has changed. */
  publish(): void {
    // First, so that no view of one campaign goes to the players of another.
    this.links.follow(this.current.identity)
    if (this.listenerCount('screen') > 0) this.emit('screen', this.screen())
    const view = this.playerView()
    const text = JSON.stringify(view)
    if (text !== this.#sentToPlayers) this.emit('players', view)
    this.#sentToPlayers = text
    this.seats.publish()
  }

  /** A view that cannot be built becomes trouble on the screen. It must not fail the command that was just saved. */
  #view<Name extends keyof Views>(name: Name, build: (campaign: OpenCampaign) => Views[Name]): Views[Name] | null {
    if (!this.file) return null
    try {
      return (this.#lastShown[name] = this.read(build))
    } catch (fault) {
      if (fault instanceof Refusal && fault.code === 'busy') return this.#lastShown[name] ?? null
      const { path } = this.campaign.file
      const unknown = new Refusal('fault', `Cresset cannot show ${path} (${String(fault)}). Restore a backup.`)
      this.current.setTrouble(path, fault instanceof Refusal ? fault : unknown)
      return null
    }
  }

  #noteRecent(): void {
    this.recentAndLooks.played(this.campaign.file.path, this.campaign.world.campaign.settings.name)
  }
}
