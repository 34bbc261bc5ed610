<script lang="ts">
  import type { JournalLine } from '../../../core/journal/view'
  import { dotted, LIMITS, VISIBILITY_NAMES } from '../../../core/words'
  import Words from '../../widgets/Words.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { notify } from '../dialogs/notices.svelte'
  import { screenOf } from '../games.svelte'
  import { send } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import { committing } from '../input/type-ahead'

  /** One journal entry in full, with what can still be done about it. */
  const { line, close }: { line: JournalLine; close: () => void } = $props()

  const { id, kind, visibility } = $derived(line)
  const editable = $derived(kind === 'note' && !line.struck)
  const amend = $derived(screenOf(line.system)?.amendment?.(line))
  const { fields } = new Form(
    () => ({ text: line.story }),
    () => ['note', 'entries', line.id],
  )

  const strike = committing(async () => {
    const done = await send({ type: line.struck ? 'journal.lift' : 'journal.strike', entry: id })
    if (!done) return
    notify([line.struck ? 'It counts again.' : 'It never happened.', ...done.result.changes].join(' '))
    close()
  })

  async function showTo(audience: 'public' | 'gm'): Promise<void> {
    const edited = fields.text === line.story ? undefined : fields.text
    if (await send({ type: 'journal.reveal', entries: [id], visibility: audience, text: edited })) close()
  }
</script>

<Dialog
  title={line.when}
  width={36}
  submit={editable ? 'Keep changes' : undefined}
  onsubmit={() => fields.text === line.story || send({ type: 'journal.edit', entry: id, text: fields.text })}
>
  <p class="muted small">
    {dotted(
      `Session ${line.session}`,
      line.round !== null && `round ${line.round}`,
      VISIBILITY_NAMES[visibility],
      line.amended && 'amended',
    )}
  </p>
  {#if editable}
    <textarea
      aria-label="Note"
      data-field="text"
      dir="auto"
      rows="6"
      required
      maxlength={LIMITS.text}
      bind:value={fields.text}></textarea>
  {:else}
    <p class="serif story"><Words text={line.story} /></p>
    {#each line.details as detail, index (index)}<p class="muted"><Words text={detail} /></p>{/each}
  {/if}
  {#snippet footer()}
    {#if amend && !line.struck}<button type="button" onclick={() => (amend(), close())}>Amend…</button>{/if}
    {#if line.struck !== null && fields.text === line.story}
      <button
        type="button"
        title={line.struck ? null : 'It never happened, and what it took comes back'}
        onclick={strike}
      >
        {line.struck ? 'Put it back on the record' : 'Strike from the record'}
      </button>
    {/if}
    {#if visibility !== 'public' || line.nameable}<button type="button" onclick={() => showTo('public')}>
        Reveal to the players
      </button>{/if}
    {#if visibility !== 'gm'}<button type="button" onclick={() => showTo('gm')}>Keep from the players</button>{/if}
  {/snippet}
</Dialog>

<style>
  .story {
    font-size: 1.25rem;
  }
</style>
