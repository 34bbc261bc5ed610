import { EventEmitter } from 'node:events'
import { dirname, resolve } from 'node:path'
import type { PlayerView } from '../core/display/player-view'
import type { Game } from '../core/game/game'
import { Refusal, refuse } from '../core/refusal'
import { Backups } from './backups/backups'
import { Keeper } from './backups/keeper'
import { asLoss, troubleWith } from './backups/trouble'
import { asRefusal } from './calls/as-refusal'
import { OpenCampaign } from './campaign/open-campaign'
import type { AppView, CampaignView, Done, GmSeats, MenuAction, Screen } from './contract'
import type { Desktop } from './desktop'
import { DEMOS } from './games/demos'
import { games } from './games/rulebook'
import { foldersIn, type Folders } from './preferences/folders'
import type { Preferences } from './preferences/preferences'
import { RecentAndLooks } from './preferences/recent-and-looks'
import { Seats } from './seats/seats'
import type { SeatsHost } from './seats/seats-host'
import { Sharing } from './web/sharing'

interface HostEvents {
  /** The GM's screen has changed. */
  screen: [Screen]
  /** The player view has changed, and only then: silence must not tell of a secret. */
  players: [PlayerView]
  menu: [MenuAction]
  opened: [file: string]
}

interface Views {
  gm: CampaignView
  players: PlayerView
  seats: GmSeats
}

const RECEIPTS_KEPT = 500

/** The screen stands still while it waits for another program's lock. */
const PATIENCE_MS = 700

/** The running app, with or without a campaign open. Pages join it through `connect`. */
export class Host extends EventEmitter<HostEvents> implements SeatsHost {
  readonly folders: Folders
  readonly backups: Backups
  readonly sharing: Sharing
  readonly seats: Seats
  readonly habits: RecentAndLooks
  trouble: AppView['trouble'] = null
  playerUrl: string | null = null
  #keeper: Keeper | null = null
  /** The answers to the latest commands, by key, for a page that lost one and sends the command again. */
  readonly #receipts = new Map<string, Done>()
  #sentToPlayers = ''
  /** They stay on the screens while another program has the file locked. */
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
    this.seats = new Seats(this, preferences)
    this.sharing = new Sharing(this, this.seats, preferences)
    this.habits = new RecentAndLooks(preferences, this.folders.demos, this.backups)
  }

  get file(): string | null {
    return this.#keeper?.campaign.file.path ?? null
  }

  get campaign(): OpenCampaign {
    return this.#kept.campaign
  }

  get #kept(): Keeper {
    return this.#keeper ?? refuse('no-campaign', 'No campaign is open. Open one, or make a new one.')
  }

  /** If the file will not open, the campaign in play stays open, and the screen says why. */
  open(path: string): void {
    const file = resolve(path)
    try {
      this.#adopt(OpenCampaign.open(file, undefined, { backUp: this.backups.beforeUpgrade, patienceMs: PATIENCE_MS }))
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault
      const told = asLoss(file, fault, this.backups)
      this.#report(file, told)
      throw told
    }
  }

  create(path: string, start: Game['demo']): void {
    OpenCampaign.create(resolve(path), start).file.close()
    this.open(path)
  }

  closeCampaign(): void {
    this.#release()
    void this.#share(null)
    this.publish()
  }

  /** Resolves once the last backup is made. */
  async stop(): Promise<void> {
    this.#release()
    await Promise.all([this.#share(null), this.backups.settled()])
  }

  /** Sent twice with one `key`, a command is done once. */
  act(command: unknown, key: string, careful: boolean): Done {
    const repeated = this.#receipts.get(key)
    if (repeated) return repeated
    try {
      const done = this.#kept.act(command, careful)
      // It may hold what has just been hidden, so a lock that comes before the next view draws the curtain.
      delete this.#lastShown.players
      this.#receipts.set(key, done)
      if (this.#receipts.size > RECEIPTS_KEPT) this.#receipts.delete(this.#receipts.keys().next().value ?? '')
      this.#noteRecent()
      this.seats.proposals.noteCast(done)
      if (this.trouble?.spare) void this.#renewOffer()
      return done
    } finally {
      this.publish()
    }
  }

  hear(seat: string, text: unknown): void {
    this.#kept.write((campaign) => campaign.hear(seat, text))
  }

  /** A lock or damage that the reader meets is told on the screen too. */
  read<Result>(reader: (campaign: OpenCampaign) => Result): Result {
    return this.#kept.read(reader)
  }

  /** A campaign that is gone, and that the GM does not want back, leaves the recent ones. */
  dismissTrouble(): void {
    const gone = this.trouble?.code === 'not-found' && this.trouble.file
    if (gone) this.habits.forget(gone)
    this.trouble = null
    this.publish()
  }

  /** Checks now that the campaign's file is as we left it. */
  look(): void {
    this.#keeper?.look()
  }

  screen(): Screen {
    const campaign = this.#shown('gm', (open) => open.view())
    const app: AppView = {
      ...this.habits.held,
      file: this.file,
      trouble: this.trouble,
      games: games.map(({ id, name }) => ({ id, name })),
      demos: DEMOS.map(({ id, title, name }) => ({ id, title, name })),
      monitors: this.desktop?.monitors() ?? null,
      playerUrl: this.playerUrl,
      sharedUrls: this.sharing.urls,
      watching: this.listenerCount('players'),
    }
    const seats = this.#shown('seats', (open) => open.read((world) => this.seats.forGm(world, this.sharing.urls)))
    return { app, campaign, seats }
  }

  playerView(): PlayerView {
    return this.#shown('players', (open) => open.playerView()) ?? { curtain: true, campaign: 'Cresset' }
  }

  image(id: string): string | undefined {
    return this.read((campaign) => campaign.read(({ history }) => history.image(id)))
  }

  watch(show: (view: PlayerView) => void): () => void {
    this.on('players', show).publish()
    return () => this.off('players', show).publish()
  }

  /** Call after anything that a page may show has changed. */
  publish(): void {
    if (this.listenerCount('screen') > 0) this.emit('screen', this.screen())
    const view = this.playerView()
    const text = JSON.stringify(view)
    if (text !== this.#sentToPlayers) this.emit('players', view)
    this.#sentToPlayers = text
    this.seats.publish()
  }

  /** A view that cannot be built becomes trouble on the screen. It must not fail the command that was just saved. */
  #shown<Name extends keyof Views>(name: Name, build: (campaign: OpenCampaign) => Views[Name]): Views[Name] | null {
    if (!this.#keeper) return null
    try {
      return (this.#lastShown[name] = this.read(build))
    } catch (fault) {
      if (fault instanceof Refusal && fault.code === 'busy') return this.#lastShown[name] ?? null
      const { path } = this.campaign.file
      const unknown = new Refusal('fault', `Cresset cannot show ${path} (${String(fault)}). Restore a backup.`)
      this.trouble = troubleWith(path, fault instanceof Refusal ? fault : unknown, this.backups, this.campaign.file)
      return null
    }
  }

  /** Play can go on in a damaged file, and the spare on offer grows with it. */
  async #renewOffer(): Promise<void> {
    await this.backups.settled()
    if (this.trouble?.spare) this.#report(this.trouble.file, this.trouble)
  }

  #report(file: string, fault: Pick<Refusal, 'code' | 'message'>): void {
    this.trouble = troubleWith(file, fault, this.backups, this.#keeper?.campaign.file)
    this.publish()
  }

  #release(): void {
    this.trouble = null
    this.#keeper?.close()
    this.#keeper = null
    this.#lastShown = {}
  }

  #share(origin: string | null): Promise<void> {
    this.seats.follow(origin)
    return this.sharing.follow(origin).then(
      () => this.publish(),
      (fault: unknown) => this.#report(this.file ?? '', asRefusal(fault)),
    )
  }

  #adopt(campaign: OpenCampaign): void {
    const { path } = campaign.file
    const keeper = new Keeper(campaign, this.backups, {
      trouble: (fault) => this.#report(path, fault),
      mended: ({ message }) => {
        if (this.trouble?.message === message) this.trouble = null
        this.publish()
      },
      changed: () => this.publish(),
    })
    this.#release()
    this.#keeper = keeper
    void this.#share(campaign.file.origin)
    keeper.begin()
    this.#noteRecent()
    this.emit('opened', path)
    this.publish()
  }

  #noteRecent(): void {
    this.habits.played(this.campaign.file.path, this.campaign.world.campaign.settings.name)
  }
}
