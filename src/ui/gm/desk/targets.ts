import { sameName, type Took } from '../../../core/words'
import { host } from '../host.svelte'
import { people } from '../people/people.svelte'

/** A target: a character who was picked, or a new name. */
export interface DeskTarget {
  character?: string
  name?: string
  took: Took
  /** It falls on each member of a mob. */
  each?: boolean
}

function isCalled(name: string): boolean {
  return host.campaign.characters.some((one) =>
    [one.name, one.knownAs, ...one.aliases].some((other) => other && sameName(other, name)),
  )
}

/** The one character whose name starts with this word, unless the word is someone's whole name. */
export function byFirstWord(word: string): string | undefined {
  const [only, other] = host.campaign.characters.filter(({ name }) => sameName(name.split(/[\s,]/)[0] ?? '', word))
  return other || isCalled(word) ? undefined : only?.id
}

/** Splits at commas, unless the whole text is one name: "Suvarna, the Patient". */
export function aimsIn(typed: string): DeskTarget[] {
  const whole = typed.trim()
  if (!whole) return []
  const all = people.labeled
  const idOf = (name: string): string | undefined =>
    all.find(({ label }) => sameName(label, name))?.id ?? byFirstWord(name)
  const isOne = idOf(whole) ?? isCalled(whole)
  return (isOne ? [whole] : whole.split(',').flatMap((name) => name.trim() || [])).map((name) => {
    const character = idOf(name)
    return { ...(character ? { character } : { name }), took: 'full' }
  })
}
