import { EventEmitter } from 'node:events'
import { resolve } from 'node:path'
import { Refusal, refuse } from '../../core/refusal'
import type { Backups, Notice } from '../backups/backups'
import { FileGuard } from '../backups/file-guard'
import { asLoss, restoredAs, troubleWith } from '../backups/trouble'
import type { AppView, Done } from '../contract'
import type { Identity } from '../preferences/links'
import { OpenCampaign } from './open-campaign'

/** Short, because the screen stands still while it waits for another program's lock. */
const LOCK_TIMEOUT_MS = 700

/** Which campaign the app has open, if any, and what the banner says of its file. */
export class CurrentCampaign extends EventEmitter<{ change: []; opened: [file: string] }> {
  trouble: AppView['trouble'] = null
  #guard: FileGuard | null = null

  constructor(private readonly backups: Backups) {
    super()
  }

  get identity(): Identity | null {
    const file = this.#guard?.campaign.file
    return file ? { id: file.origin, path: file.path } : null
  }

  /** The way to read or write it. */
  get guard(): FileGuard {
    return this.#guard ?? refuse('no-campaign', 'No campaign is open. Open one, or make a new one.')
  }

  /** If the file will not open, the campaign in play stays open, and the banner says why. */
  open(path: string): void {
    const restored = this.backups.replacementOf(resolve(path))
    const file = restored ?? resolve(path)
    try {
      this.#switchTo(OpenCampaign.open(file, undefined, { ...this.backups.forPlay, lockTimeoutMs: LOCK_TIMEOUT_MS }))
      if (restored && !this.trouble) this.report(file, restoredAs(resolve(path), restored))
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault
      const told = asLoss(file, fault, this.backups)
      this.report(file, told)
      throw told
    }
  }

  close(): void {
    this.trouble = null
    this.#guard?.close()
    this.#guard = null
  }

  act(command: unknown, careful: boolean): Done {
    const done = this.guard.act(command, careful)
    if (this.trouble?.spare) void this.#renewOffer()
    return done
  }

  /** Sets the banner without sending a screen, for a fault that is met while one is being built. */
  setTrouble(file: string, fault: Notice): void {
    this.trouble = troubleWith(file, fault, this.backups, this.#guard?.campaign.file)
  }

  report(file: string, fault: Notice): void {
    this.setTrouble(file, fault)
    this.emit('change')
  }

  /** Play can go on in a damaged file, and the spare on offer grows with it. */
  async #renewOffer(): Promise<void> {
    await this.backups.settled()
    if (this.trouble?.spare) this.report(this.trouble.file, this.trouble)
  }

  #switchTo(campaign: OpenCampaign): void {
    const { path } = campaign.file
    const guard = new FileGuard(campaign, this.backups, {
      trouble: (fault) => this.report(path, fault),
      mended: ({ message }) => {
        if (this.trouble?.message === message) this.trouble = null
        this.emit('change')
      },
      changed: () => this.emit('change'),
    })
    this.close()
    this.#guard = guard
    guard.begin()
    this.emit('opened', path)
    this.emit('change')
  }
}
