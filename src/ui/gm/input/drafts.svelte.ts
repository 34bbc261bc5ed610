// The one store of whatever the GM has half done. The host keeps it, so it outlasts a reload and a restart.
import { untrack } from 'svelte'
import type { DraftKey } from '../../../host/contract'
import { notify } from '../dialogs/notices.svelte'
import { host, request } from '../host.svelte'

let owner: string | undefined
/** As JSON, by the JSON of its key. It is ahead of the host's copy, which is read only when a campaign opens. */
let drafts: Record<string, string> = {}

function current(): typeof drafts {
  const view = untrack(() => host.screen?.drafts)
  if (view && view.owner !== owner) [owner, drafts] = [view.owner, { ...view.saved }]
  // What these edited is gone, and its id may be given to something else.
  for (const id of view?.orphans ?? []) if (id in drafts) store(JSON.parse(id) as DraftKey, null)
  return drafts
}

function store(key: DraftKey, json: string | null): void {
  const id = JSON.stringify(key)
  if (!owner || json === (drafts[id] ?? null)) return
  if (json === null) delete drafts[id]
  else drafts[id] = json
  void request('saveDraft', owner, key, json).then((answer) => {
    if (!answer.ok && answer.error.code === 'limit') notify('This draft is too large to outlast a reload.', 'warning')
  })
}

$effect.root(() => {
  $effect(() => {
    void host.screen
    current()
  })
})

export function hasDraft(key: DraftKey): boolean {
  return JSON.stringify(key) in current()
}

/** One draft's place in the store. It belongs to the campaign that was open when it was made. */
export class DraftSlot<Value> {
  readonly #drafts = current()

  constructor(private readonly key: DraftKey) {}

  read(): Value | null {
    return JSON.parse(this.#drafts[JSON.stringify(this.key)] ?? 'null') as Value | null
  }

  /** Null discards it. */
  write(value: Value | null): void {
    if (this.#drafts === current()) store(this.key, value && JSON.stringify(value))
  }
}
