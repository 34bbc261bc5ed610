import type { GmCharacter } from '../../../core/views/gm-view'

/** For a list to pick from, in which two of one name can be told apart. */
export function labeled(characters: GmCharacter[]): { id: string; label: string }[] {
  const namesakes = Map.groupBy(characters, ({ name }) => name)
  return characters.map((one) => {
    const alike = namesakes.get(one.name) ?? []
    const number = alike.length > 1 ? ` (${alike.indexOf(one) + 1})` : ''
    return { id: one.id, label: `${one.name}${number}${one.hidden ? ', hidden' : ''}` }
  })
}
