// The options of a `SelectField` or a `Choice`, each with its name. Spread them on it: `<Choice {...among(rests)}>`.

interface Options<Value> {
  options: Value[]
  name: (option: Value) => string
}

/** The ids of some things. With `none`, an empty id of that name comes first. */
export function among(items: readonly { id: string; name: string }[], none?: string): Options<string> {
  const names = new Map(items.map(({ id, name }) => [id, name]))
  return { options: [...(none ? [''] : []), ...names.keys()], name: (id) => names.get(id) ?? none ?? '' }
}

/** The keys of a table of names, or `only` some of them. */
export function named<Key extends string>(names: Record<Key, string>, only?: readonly NoInfer<Key>[]): Options<Key> {
  return { options: [...(only ?? (Object.keys(names) as Key[]))], name: (key) => names[key] }
}

/** False, then true. */
export function either(no: string, yes: string): Options<boolean> {
  return { options: [false, true], name: (is) => (is ? yes : no) }
}
