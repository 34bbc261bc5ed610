<script lang="ts">
  import { count, dotted, PRESET_NAMES } from '../../../core/words'
  import type { Given } from '../../../host/contract'
  import Check from '../../widgets/Check.svelte'
  import Moon from '../../widgets/Moon.svelte'
  import Words from '../../widgets/Words.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import ReadAs from '../drop/ReadAs.svelte'
  import { liveQuery, livePreview, send } from '../host.svelte'
  import { titleOf } from '../input/files'

  let { given }: { given: Given[] } = $props()

  /** In place of a source. */
  let preset = $state<string>()
  let removeEvents = $state(false)

  const events = liveQuery(() => ({ type: 'events' }))
  const source = $derived.by(() => {
    const [one] = given
    if (!one) return preset ? { preset } : null
    return 'text' in one ? one : { base64: one.base64, name: titleOf(one).slice(0, 100) }
  })
  const command = $derived(source && ({ type: 'calendar.import', ...source, removeEvents } as const))
  const preview = livePreview(() => command)
</script>

<Dialog
  title="Import a calendar"
  width={46}
  height={38}
  submit={preview.value && !preview.error ? 'Use this calendar' : undefined}
  onsubmit={() => command && send(command)}
>
  {#snippet tools()}<ReadAs kind="calendar" {given} take={(next) => ([given, preset] = [next, undefined])} />{/snippet}
  <p class="drop">Drop an export of Fantasy Calendar or Simple Calendar here.</p>
  <div class="row wrap" role="group" aria-label="Cresset’s own calendars">
    <span class="muted">Or start from</span>
    {#each Object.entries(PRESET_NAMES) as [id, name] (id)}
      <button type="button" class="slim" aria-pressed={preset === id} onclick={() => ([given, preset] = [[], id])}>
        {name}
      </button>
    {/each}
  </div>
  <div class="stack" aria-live="polite">
    {#if preview.error}
      <p class="bad">{preview.error}</p>
    {:else if preview.value}
      {const { result, warnings } = $derived(preview.value)}
      {const { sky } = $derived(result)}
      {const losses = $derived([...result.problems, ...warnings])}
      <h3><Words text={result.name} /></h3>
      <p>
        <span class="serif today"><Words text={sky.date} />, {sky.time}</span>
        <span class="muted">{dotted(sky.weekday, sky.season)}</span>
      </p>
      <p>{result.holds}</p>
      <ul>
        {#each sky.moons as { name, moon, moonAge }, index (index)}
          <li class="row">
            <Moon age={moonAge} label={moon} /><Words text={name} /> <span class="muted">{moon}</span>
          </li>
        {/each}
      </ul>
      <p class="muted">
        No time passes, and every timer stays as it is.
        {#if result.events.added > 0}Players will see {result.events.public || 'none'} of its events.{/if}
      </p>
      <h3>{losses.length > 0 ? 'Not kept as it was' : 'All of it is kept'}</h3>
      <ul class="losses">
        {#each losses as loss, index (index)}<li><Words text={loss} /></li>{/each}
      </ul>
    {:else}
      <p class="muted">You will see its date, and all that cannot be kept, before anything changes.</p>
    {/if}
  </div>
  {#snippet footer()}
    {#if events.value?.length}
      <Check label="Remove the {count(events.value.length, 'event')} on the calendar now" bind:checked={removeEvents} />
    {/if}
  {/snippet}
</Dialog>

<style>
  .drop {
    padding: 0.9rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
  }
  .today {
    margin-right: 0.4rem;
    color: var(--fire);
    font-size: 1.6rem;
  }
  .losses li {
    margin-bottom: 0.3rem;
    padding-left: 0.6rem;
    border-left: 2px solid var(--spark);
  }
</style>
