<script lang="ts">
  import Words from '../../widgets/Words.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { host, liveQuery, send } from '../host.svelte'
  import { Form } from '../input/form.svelte'

  /** After a character is revealed, asks which secret entries about them the players now learn. */
  const { character }: { character: string } = $props()

  const name = $derived(host.characters.get(character)?.name)
  const untold = liveQuery(() => ({ type: 'untold', character }))
  const lines = $derived(untold.value ?? [])
  const { fields } = new Form(
    () => ({ entries: [] as number[] }),
    () => ['reveal past', 'characters', character],
  )
</script>

<Dialog
  title="What do the players learn of {name}?"
  width={40}
  submit={fields.entries.length > 0 ? `Reveal ${fields.entries.length}` : 'Nothing yet'}
  onsubmit={() => fields.entries.length === 0 || send({ type: 'journal.reveal', entries: fields.entries })}
>
  <p class="muted">
    {lines.length > 0
      ? 'What you check joins the players’ log, with what it left running. The rest stays secret.'
      : 'The journal holds no secrets of theirs.'}
  </p>
  {#each lines as { id, story, when } (id)}
    <label class="row">
      <input type="checkbox" value={id} bind:group={fields.entries} /><span class="grow">
        <Words text={story} />
      </span><span class="muted small whole">
        {when}
      </span>
    </label>
  {/each}
  {#snippet footer()}
    {#if lines.length > 0}<button type="button" onclick={() => (fields.entries = lines.map(({ id }) => id))}>
        Check all
      </button>{/if}
  {/snippet}
</Dialog>

<style>
  label {
    flex: none;
    min-height: 24px;
  }
</style>
