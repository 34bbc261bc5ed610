import type { PlayerEvents } from '../host/contract'
import { changed, keepSame } from './changed'
import { link, type Link } from './link'

const CHECK_EVERY_MS = 20_000
const PATIENCE_MS = 4_000

/** A players' page: it shows what the host sends, and catches up by itself after sleep or a dropped connection. */
export class Following<View, Methods extends object> {
  /** Undefined until the host has answered. */
  view = $state.raw<View>()
  inTouch = $state(true)
  /** The host answers, but no longer at this address. It may again, if the GM goes back to this campaign. */
  isClosed = $state(false)
  readonly #link: Link<Methods>

  /** `ask` returns undefined to keep what is shown. */
  constructor(private readonly ask: (call: Link<Methods>['call']) => Promise<View | undefined>) {
    // Each change applies to the last view pushed, which a catch-up may since have replaced in `view`.
    let sent: View | undefined
    const events: PlayerEvents = { show: (change) => this.#show((sent = changed(sent, change))) }
    this.#link = link<Methods>(events, (connected) => {
      this.inTouch = connected
      if (!connected) return void this.#askIfClosed()
      this.isClosed = false
      this.#catchUp()
    })
    if (!this.#link.reconnect) return
    const wake = (): void => void (document.hidden || this.#catchUp())
    setInterval(this.#catchUp, CHECK_EVERY_MS)
    addEventListener('online', wake)
    document.addEventListener('visibilitychange', wake)
  }

  get call(): Link<Methods>['call'] {
    return this.#link.call
  }

  /** After sleep a socket can look open and be dead, so silence counts as a drop. */
  expect<Value>(answer: Promise<Value>): Promise<Value> {
    const { reconnect } = this.#link
    const silence = reconnect && setTimeout(reconnect, PATIENCE_MS)
    return answer.finally(() => clearTimeout(silence ?? undefined))
  }

  /** A refused socket does not say why. The header tells Cresset's 404 from a proxy's. */
  async #askIfClosed(): Promise<void> {
    const answer = await fetch(location.href, { method: 'HEAD' }).catch(() => null)
    if (answer && !this.inTouch) this.isClosed = answer.headers.get('cresset-link') === 'closed'
  }

  readonly #show = (next: View | undefined): void => {
    if (next !== undefined) this.view = keepSame(this.view, next)
  }

  readonly #catchUp = (): void => void this.expect(this.ask(this.call)).then(this.#show, () => {})
}
