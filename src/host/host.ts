import { EventEmitter } from 'node:events'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Game } from '../core/game/game'
import { refuse, Refusal } from '../core/refusal'
import { playerView, type PlayerView } from '../core/views/player-view'
import { Backups } from './backups'
import type { AppView, Done, MenuAction, Screen } from './contract'
import type { Desktop } from './desktop'
import { Keeper } from './keeping/keeper'
import { OpenCampaign } from './open-campaign'
import { foldersOf, readPreferences, type Folders, type Looks, type Preferences } from './preferences'
import { games } from './rulebook'
import { Sharing } from './web/sharing'

interface HostEvents {
  /** The GM's screen has changed. */
  screen: [Screen]
  /** The player view has changed, and only then: silence must not tell of a secret. */
  players: [PlayerView]
  menu: [MenuAction]
  opened: [file: string]
}

const RECENT_KEPT = 10
const RECEIPTS_KEPT = 500

const troubleOf = (file: string, { code, message }: Refusal): AppView['trouble'] => ({ file, code, message })

/** The running app, with or without a campaign open. Pages join it through `connect`. */
export class Host extends EventEmitter<HostEvents> {
  readonly folders: Folders
  readonly backups: Backups
  readonly sharing: Sharing
  trouble: AppView['trouble'] = null
  playerUrl: string | null = null
  #keeper: Keeper | null = null
  /** The answers to the latest commands, by key, for a page that lost one and sends the command again. */
  readonly #receipts = new Map<string, Done>()
  #sentToPlayers = ''
  // Held here because reading a preference reads its file.
  #remembered: Pick<AppView, 'looks' | 'recent'>

  constructor(
    private readonly preferences: Preferences,
    /** The folder of built pages. */
    readonly pages: string,
    readonly desktop: Desktop | null = null,
  ) {
    super()
    this.setMaxListeners(0)
    this.folders = foldersOf(preferences)
    this.backups = new Backups(this.folders.backups)
    this.sharing = new Sharing(this, preferences)
    const { looks, recent } = readPreferences(preferences)
    this.#remembered = { looks, recent: recent.filter(({ file }) => existsSync(file)) }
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
      this.#adopt(OpenCampaign.open(file, undefined, { backUp: this.backups.beforeUpgrade }))
    } catch (fault) {
      if (fault instanceof Refusal) this.#report(file, fault)
      throw fault
    }
  }

  create(path: string, start: Game['demo']): void {
    this.#adopt(OpenCampaign.create(resolve(path), start))
  }

  closeCampaign(): void {
    this.#release()
    this.publish()
  }

  /** Resolves once the last backup is made. */
  async stop(): Promise<void> {
    await this.sharing.stop()
    this.closeCampaign()
    await this.backups.settled()
  }

  /** Sent twice with one `key`, a command is done once. */
  act(command: unknown, key: string, careful: boolean): Done {
    const repeated = this.#receipts.get(key)
    if (repeated) return repeated
    try {
      const done = this.#kept.act(command, careful)
      this.#receipts.set(key, done)
      if (this.#receipts.size > RECEIPTS_KEPT) this.#receipts.delete(this.#receipts.keys().next().value ?? '')
      if (this.campaign.world.campaign.settings.name !== this.#remembered.recent[0]?.name) this.#noteRecent()
      return done
    } finally {
      this.publish()
    }
  }

  /** Checks now that the campaign's file is as we left it. */
  look(): void {
    this.#keeper?.look()
  }

  setLooks(looks: Partial<Looks>): void {
    this.#remember({ looks: { ...this.#remembered.looks, ...looks } })
    this.publish()
  }

  screen(): Screen {
    const campaign = this.#shown((open) => open.view())
    const app: AppView = {
      ...this.#remembered,
      file: this.file,
      trouble: this.trouble,
      games: games.map(({ id, name, demo }) => ({ id, name, demo: demo.name })),
      monitors: this.desktop?.monitors() ?? null,
      playerUrl: this.playerUrl,
      sharedUrls: this.sharing.urls,
      watching: this.listenerCount('players'),
    }
    return { app, campaign }
  }

  playerView(): PlayerView {
    return this.#shown((open) => open.read(playerView)) ?? { curtain: true, campaign: 'Cresset' }
  }

  /** Call after anything that a page may show has changed. */
  publish(): void {
    if (this.listenerCount('screen') > 0) this.emit('screen', this.screen())
    const view = this.playerView()
    const text = JSON.stringify(view)
    if (text !== this.#sentToPlayers) this.emit('players', view)
    this.#sentToPlayers = text
  }

  /** A view that cannot be built becomes trouble on the screen. It must not fail the command that was just saved. */
  #shown<View>(build: (campaign: OpenCampaign) => View): View | null {
    if (!this.#keeper) return null
    try {
      return build(this.campaign)
    } catch (fault) {
      const { path } = this.campaign.file
      const message = `Cresset cannot show ${path} (${String(fault)}). Restore a backup.`
      this.trouble = fault instanceof Refusal ? troubleOf(path, fault) : { file: path, code: 'fault', message }
      return null
    }
  }

  #report(file: string, fault: Refusal): void {
    this.trouble = troubleOf(file, fault)
    this.publish()
  }

  #release(): void {
    this.trouble = null
    this.#keeper?.close()
    this.#keeper = null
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
    keeper.begin()
    this.#noteRecent()
    this.emit('opened', path)
    this.publish()
  }

  #noteRecent(): void {
    const latest = { file: this.campaign.file.path, name: this.campaign.world.campaign.settings.name }
    const others = this.#remembered.recent.filter(({ file }) => file !== latest.file)
    this.#remember({ recent: [latest, ...others].slice(0, RECENT_KEPT) })
  }

  #remember(change: Partial<Pick<AppView, 'looks' | 'recent'>>): void {
    Object.assign(this.#remembered, change)
    try {
      for (const [key, value] of Object.entries(change)) this.preferences.set(key as keyof typeof change, value)
    } catch (fault) {
      // They hold until Cresset closes, and are not worth stopping play for.
      console.error(`Preferences were not saved: ${String(fault)}`)
    }
  }
}
