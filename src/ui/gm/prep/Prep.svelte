<script lang="ts">
  import Plus from '~icons/lucide/plus'
  import type { Prepared } from '../../../core/prep/prep'
  import { count } from '../../../core/words'
  import Columns from '../../widgets/Columns.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { notify } from '../dialogs/notices.svelte'
  import { previewAs } from '../drop/previews'
  import { liveQuery, send } from '../host.svelte'
  import { hasDraft } from '../input/drafts.svelte'
  import { onEnter } from '../input/hotkeys'
  import { matching } from '../../matching'
  import { committing, onceRead } from '../input/type-ahead'
  import { draftKeyOf } from './items'
  import PrepForm from './PrepForm.svelte'

  /** `first` is the id of what it opens on. */
  const { first, close }: { first?: string; close: () => void } = $props()

  const GROUPS = [
    ['encounter', 'Encounters', 'New encounter'],
    ['foe', 'Foes', 'New foe'],
  ] as const

  const MOST_LISTED = 100

  const encounters = liveQuery(() => ({ type: 'prep' }))
  const foes = liveQuery(() => ({ type: 'foes' }))
  const lists = $derived(encounters.value && foes.value && { encounter: encounters.value, foe: foes.value })
  const all = $derived([...(lists?.encounter ?? []), ...(lists?.foe ?? [])])
  let typed = $state('')
  const found = (kind: Prepared['kind']): { id: string; name: string }[] =>
    matching<{ id: string; name: string }>(lists?.[kind] ?? [], typed, ({ name }) => [name, ''])
  /** An id, or the kind of a new one. */
  let wanted = $state<string>()
  const keys = $derived([...all.map(({ id }) => id), 'encounter', 'foe'])
  // It opens on a draft, if there is one.
  $effect.pre(() => {
    if (!lists) return
    wanted ??= first ?? keys.find((one) => hasDraft(draftKeyOf(one))) ?? keys[0]
  })
  const key = $derived(wanted && (keys.includes(wanted) ? wanted : 'encounter'))
  const isNew = $derived(key === 'foe' || key === 'encounter')
  const read = liveQuery(() => (key && !isNew ? { type: 'prepared', prep: key } : null))
  const saved = $derived(read.value?.id === key ? read.value : undefined)
  let isOpen = $state(false)
  $effect.pre(() => void (isOpen ||= Boolean(isNew || saved)))

  let form = $state<PrepForm>()
  const edited = $derived(form?.isChanged())
  const isEdited = (id: string): unknown => (id === key ? edited : hasDraft(draftKeyOf(id)))

  async function save(): Promise<void> {
    const id = await form?.save()
    if (id) onceRead(() => (wanted = id))
  }

  const play = committing(async () => saved && (await send({ type: 'prep.play', prep: saved.id })) && close())

  async function remove(prep: string): Promise<void> {
    if (!(await send({ type: 'prep.remove', prep }))) return
    notify('Removed. Undo brings it back.')
    wanted = 'encounter'
  }
</script>

<!-- Drawn once loaded, so that there is something to focus. -->
{#if isOpen}<Dialog title="Prep" width={66} height={44} onsubmit={save}>
    {#snippet tools()}<span class="muted small">
        Nothing here is in the log or before the players until you put it in play.
      </span><button type="button" onclick={() => previewAs('foes')}>Import foes…</button>{/snippet}
    <Columns widths="14rem 1fr">
      <nav class="stack snug scroll" aria-label="Prepared">
        {#if all.length > 0}
          <input
            type="search"
            aria-label="Find a foe or an encounter"
            placeholder="Find"
            bind:value={typed}
            onkeydown={onEnter(() => (wanted = [...found('encounter'), ...found('foe')][0]?.id ?? wanted))}
          />
        {/if}
        {#each GROUPS as [kind, title, adding] (kind)}
          {const items = $derived(found(kind))}
          <h3>{title}</h3>
          <ul>
            <li>
              <button type="button" class="item muted" aria-current={kind === key} onclick={() => (wanted = kind)}>
                <Plus />{adding}
              </button>
            </li>
            {#each items.slice(0, MOST_LISTED) as { id, name } (id)}
              <li>
                <button
                  type="button"
                  class="item"
                  aria-current={id === key}
                  data-first={id === key || null}
                  onclick={() => (wanted = id)}
                >
                  <bdi class="clip grow">{name}</bdi>{#if isEdited(id)}<span class="muted small whole">
                      edited
                    </span>{/if}
                </button>
              </li>
            {/each}
            {#if items.length > MOST_LISTED}
              <li class="muted small">And {count(items.length - MOST_LISTED, 'other')}. Type to find one.</li>
            {/if}
          </ul>
        {/each}
      </nav>
      <div class="stack scroll editor">
        {#key key}{#if isNew || saved}<PrepForm
              bind:this={form}
              kind={saved?.kind ?? (key === 'foe' ? key : 'encounter')}
              {saved}
              foes={lists?.foe ?? []}
            />{/if}{/key}
      </div>
    </Columns>
    {#snippet footer()}
      {#if saved}<button type="button" onclick={() => remove(saved.id)}>Remove</button>{/if}
      <span class="grow"></span>

      {#if saved && !edited}
        <button type="button" class="primary" data-first onclick={play}>Put in play</button>
      {:else}
        <button class="primary">Keep it</button>
      {/if}
    {/snippet}
  </Dialog>{/if}

<style>
  .editor {
    padding: 0.2rem;
  }
</style>
