import type { GmCharacter } from '../../../core/characters/gm-view'
import { host } from '../host.svelte'

/** Everyone as the GM's lists name them. */
class People {
  /** With a number after each name that two of them share. */
  readonly all = $derived.by(() => {
    const { characters } = host.campaign
    const namesakes = Map.groupBy(characters, ({ name }) => name)
    return characters.map((one) => {
      const alike = namesakes.get(one.name) ?? []
      return alike.length > 1 ? { ...one, name: `${one.name} (${alike.indexOf(one) + 1})` } : one
    })
  })
  readonly byId = $derived(new Map(this.all.map((one) => [one.id, one])))
  /** By id, with "hidden" in words, for a select that cannot show an icon. */
  readonly labels = $derived(new Map(this.all.map(({ id, name, hidden }) => [id, hidden ? `${name}, hidden` : name])))
  readonly labeled = $derived([...this.labels].map(([id, label]) => ({ id, label })))

  /** Derived by itself, since the rest of the fight changes at every turn. */
  readonly #order = $derived(host.campaign.fight?.order)

  /** Those in the fight, as `caster` would likely aim at them: the other side first, and the fallen last. */
  fightersFor(caster: string | undefined): (GmCharacter & { foe: boolean })[] {
    const side = this.byId.get(caster ?? '')?.ally
    return (this.#order ?? [])
      .flatMap((id) => this.byId.get(id) ?? [])
      .map((one) => ({ ...one, foe: one.ally !== side }))
      .sort((a, b) => Number(a.down) - Number(b.down) || Number(b.foe) - Number(a.foe))
  }
}
export const people = new People()
