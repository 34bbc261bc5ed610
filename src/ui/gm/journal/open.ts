import { openLater } from '../dialogs/overlays.svelte'
import { ask } from '../host.svelte'

/** After a character is revealed, asks about their past, if they have one. */
export async function offerToRevealPast(character: string): Promise<void> {
  const past = await ask({ type: 'untold', character })
  if (past.ok && past.value.length > 0) openLater(import('./RevealPast.svelte'), { character })
}

export function editSession(number: number): void {
  openLater(import('./Session.svelte'), { number })
}
