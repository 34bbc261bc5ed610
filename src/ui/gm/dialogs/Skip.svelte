<script lang="ts">
  import Check from '../../widgets/Check.svelte'
  import TextField from '../../widgets/TextField.svelte'
  import { skipTo } from '../actions'
  import Dialog from '../Dialog.svelte'
  import { previewed, shown } from '../host.svelte'

  const COMMON = ['10 minutes', '1 hour', 'dawn', '1 day', '1 week', 'the full moon', 'until everyone is full']

  const { clock, timers } = shown.campaign
  const inScene = Boolean(clock.scene) || timers.some(({ counted }) => counted === 'scene')

  let to = $state('')
  let through = $state(false)
  let endScene = $state(inScene)

  const ahead = previewed(() => (to.trim() ? { type: 'clock.skip', to, through, endScene } : null))
</script>

<Dialog title="Skip time" submit="Skip" width={38} height={29} onsubmit={() => skipTo(to, { through, endScene })}>
  <TextField
    label="For how long, or until when"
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
    {#if ahead.error}
      <p class="muted">{ahead.error.replace('"to"', 'That')}</p>
    {:else if ahead.value}
      {const { result, told } = $derived(ahead.value)}
      <p class="serif arrival">{result.arrival}</p>
      {#if result.stopped}<p class="secret">
          Stops early, for “{result.stopped.title}”. The players are not told why.
        </p>{/if}
      {#each told as line (line.id)}
        <p class={{ secret: line.visibility !== 'public' }}>
          {#if line.kind !== 'time'}<span class="muted">{line.when}</span>{/if}
          {line.story}
          {#if line.details[0]}<br /><span class="good">{line.details[0]}</span>{/if}
        </p>
      {/each}
    {:else}
      <p class="muted">What would return and what would end shows here, before anything happens.</p>
    {/if}
  </div>
  {#snippet footer()}
    {#if inScene}<Check label="End the scene" bind:checked={endScene} />{/if}
    {#if through || ahead.value?.result.stopped}<Check label="Do not stop early" bind:checked={through} />{/if}
  {/snippet}
</Dialog>

<style>
  .arrival {
    color: var(--fire);
    font-size: 1.5rem;
  }
  .wrap {
    gap: 0.3rem;
  }
</style>
