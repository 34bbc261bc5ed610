<script lang="ts">
  import { count, dotted, PRESET_NAMES } from '../../../core/words'
  import Check from '../../widgets/Check.svelte'
  import Moon from '../../widgets/Moon.svelte'
  import Words from '../../widgets/Words.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { liveQuery, livePreview, send, type Fields } from '../host.svelte'
  import DropTarget from '../input/DropTarget.svelte'
  import { base64Of, MAX_BYTES, type Source } from '../input/files'

  const { given }: { given: Source } = $props()

  let source = $state.raw<Fields<'calendar.import'> | null>(null)
  let fault = $state('')
  let removeEvents = $state(false)
  let picker = $state<HTMLInputElement>()

  const events = liveQuery(() => ({ type: 'events' }))
  const command = $derived(source && ({ type: 'calendar.import', ...source, removeEvents } as const))
  const preview = livePreview(() => command)

  function choose(next: typeof source, why = ''): void {
    ;[source, fault] = [next, why]
  }

  async function take(taken: Source): Promise<void> {
    if (typeof taken === 'string') return choose(taken ? { text: taken } : null)
    if (taken.size > MAX_BYTES) return choose(null, `${taken.name} is over 5 MB. Export the calendar with fewer notes.`)
    const base64 = await base64Of(taken)
    if (base64 === null) return choose(null, `${taken.name} cannot be read. Choose a file, not a folder.`)
    choose({ base64, name: taken.name.replace(/(?<=.)\.\w+$/, '').slice(0, 100) })
  }

  $effect(() => void take(given))

  function picked({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    void take(input.files?.[0] ?? '')
    input.value = ''
  }
</script>

<Dialog
  title="Import a calendar"
  width={46}
  height={38}
  submit={preview.value && !preview.error ? 'Use this calendar' : undefined}
  onsubmit={() => command && send(command)}
>
  <DropTarget {take} />
  <div class="row drop">
    <p class="grow">Drop an export of Fantasy Calendar or Simple Calendar here.</p>
    <button type="button" data-first onclick={() => picker?.click()}>Choose a file</button>
    <input bind:this={picker} type="file" accept=".json,.txt" aria-label="Calendar file" hidden onchange={picked} />
  </div>
  <div class="row wrap" role="group" aria-label="Cresset’s own calendars">
    <span class="muted">Or start from</span>
    {#each Object.entries(PRESET_NAMES) as [preset, name] (preset)}
      <button type="button" class="slim" aria-pressed={source?.preset === preset} onclick={() => choose({ preset })}>
        {name}
      </button>
    {/each}
  </div>
  <div class="stack" aria-live="polite">
    {#if fault || preview.error}
      <p class="bad">{fault || preview.error}</p>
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
