<script lang="ts">
  import { untrack } from 'svelte'
  import Check from '../../widgets/Check.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { livePreview } from '../host.svelte'
  import { Form } from '../input/form.svelte'
  import { inScene, skipTo, unfinishedSkip } from './skipping'
  import SkipPreview from './SkipPreview.svelte'

  /** A `goal` is a wait within the scene, such as for a rite. */
  const { goal = '' }: { goal?: string } = $props()

  const COMMON = ['10 minutes', '1 hour', 'dawn', '1 day', '1 week', 'the full moon', 'until everyone is full']

  const midScene = inScene()

  const { fields } = new Form(
    () => ({ to: untrack(() => goal) || unfinishedSkip(), through: false, endScene: midScene && !untrack(() => goal) }),
    () => [`skip ${goal}`],
  )

  const preview = livePreview(() =>
    fields.to.trim() ? { type: 'clock.skip', to: fields.to, through: fields.through, endScene: fields.endScene } : null,
  )
</script>

<Dialog
  title="Skip time"
  submit="Skip"
  width={46}
  height={32}
  onsubmit={() => skipTo(fields.to, { through: fields.through, endScene: fields.endScene })}
>
  <TextField
    label="For how long, or until when"
    field="to"
    placeholder="3 days, 14:30, day 22, the new moon…"
    required
    bind:value={fields.to}
  />
  <div class="row wrap snug">
    {#each COMMON as phrase (phrase)}
      <button type="button" class="slim" aria-pressed={fields.to === phrase} onclick={() => (fields.to = phrase)}>
        {phrase}
      </button>
    {/each}
  </div>
  <div class="stack" aria-live="polite">
    {#if preview.error}
      <p class="muted">{preview.error}</p>
    {:else if preview.value}
      <SkipPreview done={preview.value} />
    {:else}
      <p class="muted">What would return and what would end shows here, before anything happens.</p>
    {/if}
  </div>
  {#snippet footer()}
    {#if midScene}<Check label="End the scene" bind:checked={fields.endScene} />{/if}
    {#if fields.through || preview.value?.result.stopped || preview.value?.result.range}<Check
        label="Do not stop early"
        bind:checked={fields.through}
      />{/if}
  {/snippet}
</Dialog>
