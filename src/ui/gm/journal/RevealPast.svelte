<script lang="ts">
  import Words from '../../widgets/Words.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { liveQuery, send, host } from '../host.svelte'

  /** After a character is revealed: which of the things they did, or had done to them, in secret do the players now learn? */
  const { character }: { character: string } = $props()

  const name = $derived(host.characters.get(character)?.name)
  const untold = liveQuery(() => ({ type: 'untold', character }))
  const lines = $derived(untold.value ?? [])
  let entries = $state<number[]>([])
</script>

<Dialog
  title="What do the players learn of {name}?"
  width={40}
  submit={entries.length > 0 ? `Reveal ${entries.length}` : 'Nothing yet'}
  onsubmit={() => entries.length === 0 || send({ type: 'journal.reveal', entries })}
>
  <p class="muted">
    {lines.length > 0
      ? 'What you check joins the players’ log, with what it left running. The rest stays secret.'
      : 'The journal holds no secrets of theirs.'}
  </p>
  {#each lines as { id, story, when } (id)}
    <label class="row">
      <input type="checkbox" value={id} bind:group={entries} /><span class="grow"><Words text={story} /></span><span
        class="muted small whole"
      >
        {when}
      </span>
    </label>
  {/each}
  {#snippet footer()}
    {#if lines.length > 0}<button type="button" onclick={() => (entries = lines.map(({ id }) => id))}>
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
