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

  /** Those in the fight, in its order, or with no fight those at the table. */
  readonly onStage = $derived(
    this.#order?.length
      ? this.#order.flatMap((id) => this.byId.get(id) ?? [])
      : this.all.filter(({ presence }) => presence === 'table'),
  )
}
export const people = new People()

/** "Held, Burning". */
export function conditionsOn({ conditions }: GmCharacter): string {
  return conditions.map((id) => host.campaign.timers.find((timer) => timer.id === id)?.title).join(', ')
}
