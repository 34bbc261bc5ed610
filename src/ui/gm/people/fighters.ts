import type { GmCharacter } from '../../../core/views/gm-view'
import { shown } from '../host.svelte'
import { toldApart } from './labeled'

/** Those in the fight, told apart, as `caster` would likely aim at them: the other side first, and the fallen last. */
export function fightersFor(caster: string | undefined): (GmCharacter & { foe: boolean })[] {
  const { characters, fight } = shown.campaign
  const all = toldApart(characters)
  const side = shown.characters.get(caster ?? '')?.ally
  return (fight?.order ?? [])
    .flatMap((id) => all.find((one) => one.id === id) ?? [])
    .map((one) => ({ ...one, foe: one.ally !== side }))
    .sort((a, b) => Number(a.down) - Number(b.down) || Number(b.foe) - Number(a.foe))
}
