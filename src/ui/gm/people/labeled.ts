import type { GmCharacter } from '../../../core/views/gm-view'

/** The same characters, with a number after each name that two of them share. */
export function toldApart(characters: GmCharacter[]): GmCharacter[] {
  const namesakes = Map.groupBy(characters, ({ name }) => name)
  return characters.map((one) => {
    const alike = namesakes.get(one.name) ?? []
    return alike.length > 1 ? { ...one, name: `${one.name} (${alike.indexOf(one) + 1})` } : one
  })
}

/** For a list to pick from, which has room for words alone. */
export function labeled(characters: GmCharacter[]): { id: string; label: string }[] {
  return toldApart(characters).map(({ id, name, hidden }) => ({ id, label: hidden ? `${name}, hidden` : name }))
}
