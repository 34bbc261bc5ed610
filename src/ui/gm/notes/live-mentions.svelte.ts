import { host, live, liveQuery, request } from '../host.svelte'
import { Mentions, type Mention } from './mentions'

/** The value stays the same object until a name changes, so that play does not redraw the page being read. */
export function liveMentions(): { readonly value: Mentions } {
  const tables = live(() => request('listTables'))
  const prep = liveQuery(() => ({ type: 'prep' }))
  const json = $derived.by(() => {
    const { characters } = host.campaign
    return JSON.stringify([
      ...characters.flatMap(({ id, name, aliases, hidden }) =>
        [name, ...aliases].map((called) => ({ kind: 'character', id, name: called, hidden })),
      ),
      ...(prep.value ?? []).map(({ kind, id, name }) => ({ kind, id, name })),
      ...(tables.value ?? []).flatMap(({ id, name, own, system }) =>
        own || characters.some((one) => one.system === system) ? { kind: 'table', id, name } : [],
      ),
    ])
  })
  const mentions = $derived(new Mentions(JSON.parse(json) as Mention[]))
  return {
    get value() {
      return mentions
    },
  }
}
