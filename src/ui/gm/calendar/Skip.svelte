<script lang="ts">
  import { untrack } from 'svelte'
  import Check from '../../widgets/Check.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { livePreview } from '../host.svelte'
  import { inScene, skipTo, unfinishedSkip } from './skipping'
  import SkipPreview from './SkipPreview.svelte'

  /** A `goal` is a wait within the scene, such as for a rite. */
  const { goal = '' }: { goal?: string } = $props()

  const COMMON = ['10 minutes', '1 hour', 'dawn', '1 day', '1 week', 'the full moon', 'until everyone is full']

  const midScene = inScene()

  let to = $state(untrack(() => goal) || unfinishedSkip())
  let through = $state(false)
  let endScene = $state(midScene && !untrack(() => goal))

  const preview = livePreview(() => (to.trim() ? { type: 'clock.skip', to, through, endScene } : null))
</script>

<Dialog title="Skip time" submit="Skip" width={46} height={32} onsubmit={() => skipTo(to, { through, endScene })}>
  <TextField
    label="For how long, or until when"
    field="to"
    placeholder="3 days, 14:30, day 22, the new moon…"
    required
    bind:value={to}
  />
  <div class="row wrap">
    {#each COMMON as phrase (phrase)}
      <button type="button" class="slim" aria-pressed={to === phrase} onclick={() => (to = phrase)}>{phrase}</button>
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
    {#if midScene}<Check label="End the scene" bind:checked={endScene} />{/if}
    {#if through || preview.value?.result.stopped || preview.value?.result.range}<Check
        label="Do not stop early"
        bind:checked={through}
      />{/if}
  {/snippet}
</Dialog>

<style>
  .wrap {
    gap: 0.3rem;
  }
</style>
