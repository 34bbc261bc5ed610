<script lang="ts">
  import Plus from '~icons/lucide/plus'
  import { count, LIMITS } from '../../../core/words'
  import Field from '../../widgets/Field.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { notify } from '../dialogs/notices.svelte'
  import { ask, liveQuery, send, host } from '../host.svelte'
  import { committing } from '../input/type-ahead'
  import { blankDraft, draftOf, drafts, type Draft } from './drafts.svelte'
  import EncounterForm from './EncounterForm.svelte'
  import FoeFields from './FoeFields.svelte'
  import Workings from './Workings.svelte'

  const { close }: { close: () => void } = $props()

  const GROUPS = [
    ['encounter', 'Encounters', 'New encounter'],
    ['foe', 'Foes', 'New foe'],
  ] as const

  const prepared = liveQuery(() => ({ type: 'prep' }))
  const all = $derived(prepared.value ?? [])
  drafts[host.app.file ?? ''] ??= {}
  const open = drafts[host.app.file ?? ''] as Record<string, Draft>

  /** An id, or the kind of a new one. */
  let wanted = $state<string>()
  const key = $derived(
    wanted ??
      (prepared.value &&
        (Object.keys(open)[0] ?? (all.find(({ kind }) => kind === 'encounter') ?? all[0])?.id ?? 'encounter')),
  )
  const saved = $derived(all.find(({ id }) => id === key))

  function fresh(of: string): Draft | undefined {
    const kept = all.find(({ id }) => id === of)
    return kept ? draftOf(kept) : of === 'foe' || of === 'encounter' ? blankDraft(of) : undefined
  }

  const isEdited = (of: string): boolean => of in open && JSON.stringify(open[of]) !== JSON.stringify(fresh(of))

  $effect.pre(() => {
    const made = key && !open[key] && fresh(key)
    if (made) open[key] = made
    wanted ??= key
  })
  // An untouched draft would go stale behind an undo.
  $effect(() => () => Object.keys(open).forEach((of) => isEdited(of) || delete open[of]))

  const draft = $derived(key ? open[key] : undefined)
  const edited = $derived(Boolean(key && isEdited(key)))

  async function save(): Promise<void> {
    if (!draft || !key) return
    const [was, { id }] = [key, draft]
    const done = await (draft.kind === 'foe'
      ? send({ type: 'prep.foe', id, ...draft.item })
      : send({ type: 'prep.encounter', id, ...draft.item }))
    if (!done) return
    const now = await ask({ type: 'prep' })
    const kept = now.ok && now.value.find((item) => item.id === done.result.id)
    delete open[was]
    if (kept) open[kept.id] = draftOf(kept)
    wanted = done.result.id
  }

  const play = committing(async () => saved && (await send({ type: 'prep.play', prep: saved.id })) && close())

  async function remove(prep: string): Promise<void> {
    if (!(await send({ type: 'prep.remove', prep }))) return
    notify('Removed. Undo brings it back.')
    delete open[prep]
    wanted = 'encounter'
  }
</script>

<!-- Not before there is something to take the focus. -->
{#if prepared.value}<Dialog title="Prep" width={66} height={44} onsubmit={save}>
    {#snippet tools()}<span class="muted small">
        Nothing here is in the log or before the players until you put it in play.
      </span>{/snippet}
    <div class="parts">
      <nav class="stack scroll" aria-label="Prepared">
        {#each GROUPS as [kind, title, adding] (kind)}
          <h3>{title}</h3>
          <ul>
            {#each all.filter((item) => item.kind === kind) as { id, name } (id)}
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
            <li>
              <button type="button" class="item muted" aria-current={kind === key} onclick={() => (wanted = kind)}>
                <Plus />{adding}
              </button>
            </li>
          </ul>
        {/each}
      </nav>
      <div class="stack scroll editor">
        {#key key}
          {#if draft?.kind === 'encounter'}
            <EncounterForm bind:encounter={draft.item} foes={all.filter(({ kind }) => kind === 'foe')} />
          {:else if draft}
            <div class="fields">
              <FoeFields bind:foe={draft.item} />
              <Field label="Your notes" field="notes" span="all">
                <textarea rows="3" dir="auto" maxlength={LIMITS.text} bind:value={draft.item.notes}></textarea>
              </Field>
            </div>
            <p class="muted small">
              {draft.item.system
                ? 'Each copy has the sheet that this foe was saved with.'
                : 'To prepare a sorcerer, open their sheet and choose Save as a foe.'}
            </p>
            <Workings bind:workings={draft.item.workings} />
          {/if}
          {#if draft?.item.casts.length}<p class="muted small">
              It also plays {count(draft.item.casts.length, 'prepared cast')}.
            </p>{/if}
        {/key}
      </div>
    </div>
    {#snippet footer()}
      {#if saved}<button type="button" onclick={() => remove(saved.id)}>Remove</button>{/if}
      <span class="grow"></span>
      {#if edited && key}<button type="button" onclick={() => delete open[key]}>Discard changes</button>{/if}
      {#if saved && !edited}
        <button type="button" class="primary" data-first onclick={play}>Put in play</button>
      {:else}
        <button class="primary">Keep it</button>
      {/if}
    {/snippet}
  </Dialog>{/if}

<style>
  .parts {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 14rem minmax(0, 1fr);
    gap: 1rem;
    min-height: 0;
  }

  nav {
    gap: 0.3rem;
  }

  .editor {
    padding: 0.2rem;
  }
</style>
