// Something half written outlasts its dialog and a reload, since it may be an evening's work.
import { untrack } from 'svelte'
import { notify } from '../dialogs/notices.svelte'
import { host } from '../host.svelte'

/** An id of null is a thing that has none yet. */
interface StoredDrafts<Value> {
  draftOf: (id: string | null) => Value | null
  keepDraft: (id: string | null, json: string | null) => void
}

export function storedDrafts<Value>(kind: string): StoredDrafts<Value> {
  const keyOf = (id: string | null): string => JSON.stringify([`${kind} draft`, host.app.file, id])
  return {
    draftOf: (id) => JSON.parse(localStorage.getItem(keyOf(id)) ?? 'null') as Value | null,
    keepDraft(id, json) {
      try {
        if (json === null) localStorage.removeItem(keyOf(id))
        else localStorage.setItem(keyOf(id), json)
      } catch {
        untrack(() => notify('There is no room for this draft. Keep your changes before you close it.', 'warning'))
      }
    },
  }
}
