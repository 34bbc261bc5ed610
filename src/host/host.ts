import { EventEmitter } from 'node:events'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Game } from '../core/game'
import { refuse, Refusal } from '../core/refusal'
import { playerView, type PlayerView } from '../core/views/player-view'
import { Backups } from './backups'
import type { AppView, MenuAction, Screen } from './contract'
import type { Desktop } from './desktop'
import { OpenCampaign } from './open-campaign'
import { foldersOf, type Folders, type Looks, type Preferences } from './preferences'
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

/** The running app, with or without a campaign open. Pages join it through `connect`. */
export class Host extends EventEmitter<HostEvents> {
  readonly folders: Folders
  readonly backups: Backups
  readonly sharing: Sharing
  trouble: AppView['trouble'] = null
  playerUrl: string | null = null
  #open: OpenCampaign | null = null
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
    this.#remembered = {
      looks: preferences.get('looks'),
      recent: preferences.get('recent').filter(({ file }) => existsSync(file)),
    }
  }

  get file(): string | null {
    return this.#open?.file.path ?? null
  }

  get campaign(): OpenCampaign {
    return this.#open ?? refuse('no-campaign', 'No campaign is open. Open one, or make a new one.')
  }

  /** If the file will not open, the campaign in play stays open, and the screen says why. */
  open(path: string): void {
    const file = resolve(path)
    try {
      this.#adopt(OpenCampaign.open(file))
    } catch (fault) {
      if (fault instanceof Refusal) this.trouble = { file, code: fault.code, message: fault.message }
      this.publish()
      throw fault
    }
    this.backUp('on opening')
  }

  create(path: string, start: Game['demo']): void {
    this.#adopt(OpenCampaign.create(resolve(path), start))
  }

  closeCampaign(): void {
    this.#open?.file.close()
    this.#open = null
    this.trouble = null
    this.publish()
  }

  async stop(): Promise<void> {
    await this.sharing.stop()
    this.closeCampaign()
  }

  backUp(occasion: string): void {
    this.backups
      .take(this.campaign.file, occasion)
      .catch((fault: unknown) => console.error('The backup failed:', fault))
  }

  setLooks(looks: Partial<Looks>): void {
    this.#remember({ looks: { ...this.#remembered.looks, ...looks } })
    this.publish()
  }

  screen(): Screen {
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
    return { app, campaign: this.#open?.view() ?? null }
  }

  playerView(): PlayerView {
    return this.#open ? playerView(this.#open.world) : { curtain: true, campaign: 'Cresset' }
  }

  /** Call after anything that a page may show has changed. */
  publish(): void {
    if (this.listenerCount('screen') > 0) this.emit('screen', this.screen())
    const view = this.playerView()
    const text = JSON.stringify(view)
    if (text !== this.#sentToPlayers) this.emit('players', view)
    this.#sentToPlayers = text
  }

  #adopt(campaign: OpenCampaign): void {
    this.#open?.file.close()
    this.#open = campaign
    this.trouble = null
    const latest = { file: campaign.file.path, name: campaign.world.campaign.settings.name }
    this.#remember({
      recent: [latest, ...this.#remembered.recent.filter(({ file }) => file !== latest.file)].slice(0, RECENT_KEPT),
    })
    this.emit('opened', latest.file)
    this.publish()
  }

  #remember(change: Partial<Pick<AppView, 'looks' | 'recent'>>): void {
    Object.assign(this.#remembered, change)
    for (const [key, value] of Object.entries(change)) this.preferences.set(key as keyof typeof change, value)
  }
}
