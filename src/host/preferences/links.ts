import { randomBytes } from 'node:crypto'
import { EventEmitter } from 'node:events'
import { refuse } from '../../core/refusal'
import { explained } from '../file/faults'
import { stampOf, watchFolderOf } from '../file/watch'
import { readPreferences, type CampaignLinks, type Preferences } from './preferences'

/** Copies of a campaign share its id, and other campaigns can take its path. Only the two together identify it. */
export type Identity = Pick<CampaignLinks, 'id' | 'path'>

export function newToken(): string {
  return randomBytes(16).toString('base64url')
}

const isSame = (one: Identity | null, other: Identity | null): boolean =>
  one?.id === other?.id && one?.path === other?.path

/** The tokens that let players in to the open campaign. They live in the preferences, which every Cresset shares. */
export class Links extends EventEmitter<{ change: [isAnotherCampaign: boolean] }> {
  readonly stopWatching: () => void
  #campaign: Identity | null = null
  #all: CampaignLinks[] = []
  #stamp: string | undefined

  constructor(private readonly preferences: Preferences) {
    super()
    this.stopWatching = watchFolderOf(preferences.path, () => this.refresh())
  }

  /** Undefined until the campaign is first shared or given a seat. */
  get own(): CampaignLinks | undefined {
    return this.#all.find((links) => isSame(links, this.#campaign))
  }

  /** Those that it had at another path, until the GM has said whether to use them here. */
  get former(): CampaignLinks | undefined {
    if (this.own) return undefined
    return this.#all.findLast(({ id, shared, seats }) => id === this.#campaign?.id && (shared || seats.length > 0))
  }

  /** Listeners have cut off another campaign's players before this returns. */
  follow(campaign: Identity | null): void {
    if (isSame(campaign, this.#campaign)) return
    this.#campaign = campaign
    this.#load()
    this.emit('change', true)
  }

  /** Takes in what another Cresset has given or revoked. Call it before trusting a token. */
  refresh(): void {
    if (this.#load()) this.emit('change', false)
  }

  update(change: (own: CampaignLinks) => Partial<CampaignLinks> = () => ({})): void {
    const campaign = this.#campaign ?? refuse('no-campaign', 'No campaign is open. Open one first.')
    this.refresh()
    const own = this.own ?? { ...campaign, shared: false, display: newToken(), seats: [] }
    const others = this.#all.filter((links) => !isSame(links, campaign))
    this.#save([...others, { ...own, ...change(own) }])
  }

  /** Moves the links that this campaign has at another path here, so that they serve that file no longer. */
  takeFrom(path: string): void {
    this.refresh()
    const campaign = this.#campaign
    const moved = this.#all.find((links) => links.id === campaign?.id && links.path === path)
    if (!moved) return
    const others = this.#all.filter((links) => links !== moved && !isSame(links, campaign))
    this.#save([...others, { ...moved, ...campaign }])
  }

  #save(all: CampaignLinks[]): void {
    explained(this.preferences.path, () => this.preferences.set('links', all))
    this.#stamp = undefined
    this.refresh()
  }

  /** Says whether any changed. */
  #load(): boolean {
    const [stamp, before] = [stampOf(this.preferences.path)?.state, this.#all]
    if (stamp === this.#stamp) return false
    this.#all = readPreferences(this.preferences).links
    this.#stamp = stamp
    return JSON.stringify(before) !== JSON.stringify(this.#all)
  }
}
