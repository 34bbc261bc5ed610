// The seat's one way to the host.
import type { Answer, SeatMethods, SeatScreen } from '../../host/contract'
import { Following } from '../following.svelte'

export const host = new Following<SeatScreen, SeatMethods>((call) =>
  call.view().then((answer) => (answer.ok ? answer.value : undefined)),
)

type Reply<Name extends keyof SeatMethods> = Awaited<ReturnType<SeatMethods[Name]>>

const OFFLINE = { ok: false, error: { code: 'offline', message: 'Out of touch with the GM’s screen. Try again.' } }

export async function request<Name extends keyof SeatMethods>(
  name: Name,
  ...args: Parameters<SeatMethods[Name]>
): Promise<Reply<Name>> {
  const call = host.call[name] as (...sent: unknown[]) => Promise<unknown>
  return (host.inTouch ? await host.expect(call(...args)).catch(() => OFFLINE) : OFFLINE) as Reply<Name>
}

/** A refusal opens with a field's name in quotes, which is for programs. */
export function refusalWords({ message }: { message: string }): string {
  return message.replace(/^"(dice|text)"/, 'That')
}

/** A double tap is over by then, so its second half never lands on the button that came next. */
const SETTLE_MS = 400

/** The page takes no taps while any is settling. */
export const taps = $state({ settling: 0 })

/** What a tap sends: one at a time, with the reason if it is refused. */
export class Sending {
  refusal = $state('')
  #busy = false

  async run(send: () => Promise<Answer<unknown>>): Promise<boolean> {
    if (this.#busy) return false
    this.#busy = true
    taps.settling++
    const answer = await send()
    this.#busy = false
    setTimeout(() => taps.settling--, SETTLE_MS)
    this.refusal = answer.ok ? '' : refusalWords(answer.error)
    return answer.ok
  }
}
