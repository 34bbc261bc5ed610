import { quoted } from '../../../core/words'
import { notify } from '../dialogs/notices.svelte'
import { send, host } from '../host.svelte'

let interrupted: { goal: string; minute: number; file: string | null } | null = null

/** Where the last skip was going, if it stopped early and the clock has not moved since. */
export function unfinishedSkip(): string {
  return interrupted?.minute === host.campaign.clock.minute && interrupted.file === host.app.file
    ? interrupted.goal
    : ''
}

/** Whether a skip would by default end a scene. */
export function inScene(): boolean {
  const { clock, timers, sorcerers } = host.campaign
  return (
    Boolean(clock.scene) || timers.some(({ counted }) => counted === 'scene') || sorcerers.some((one) => one.inScene)
  )
}

export async function skipTo(to: string, options: { through?: boolean; endScene?: boolean } = {}): Promise<boolean> {
  const done = await send({ type: 'clock.skip', to, ...options })
  const stopped = done?.result.stopped
  if (stopped) {
    interrupted = { goal: stopped.goal, minute: host.campaign.clock.minute, file: host.app.file }
    notify(`Stopped for ${quoted(stopped.title)}. Skip again to go on to ${stopped.goal}.`, 'warning')
  }
  return Boolean(done)
}
