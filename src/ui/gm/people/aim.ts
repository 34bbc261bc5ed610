import { sameName, type Took } from '../../../core/words'
import { shown } from '../host.svelte'
import { labeled } from './labeled'

/** A target: a character who was picked, or a new name. */
export interface Aim {
  character?: string
  name?: string
  took: Took
}

/** Commas part the names, unless the whole is somebody's: "Suvarna, the Patient". */
export function aimsIn(typed: string): Aim[] {
  const whole = typed.trim()
  if (!whole) return []
  const { characters } = shown.campaign
  const all = labeled(characters)
  const idOf = (name: string): string | undefined => all.find(({ label }) => sameName(label, name))?.id
  const isOne =
    idOf(whole) ?? characters.some(({ name, aliases }) => [name, ...aliases].some((one) => sameName(one, whole)))
  return (isOne ? [whole] : whole.split(',').flatMap((name) => name.trim() || [])).map((name) => {
    const character = idOf(name)
    return { ...(character ? { character } : { name }), took: 'full' }
  })
}
