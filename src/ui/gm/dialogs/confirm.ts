import { questioning } from '../input/type-ahead'
import Confirm from './Confirm.svelte'
import { open } from './overlays.svelte'

/** Asks before going on. `likely` puts the focus on going on, so that Enter allows it. */
export function confirm(message: string, label: string, likely: boolean): Promise<boolean> {
  return questioning(new Promise((answer) => open(Confirm, { message, label, likely, answer })))
}
