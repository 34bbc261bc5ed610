<script lang="ts">
  import EyeOff from '~icons/lucide/eye-off'
  import { comparable, dotted } from '../../../core/words'
  import Words from '../../widgets/Words.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { liveQuery } from '../host.svelte'
  import { openEvent } from './open'

  const MOST_SHOWN = 200

  let sought = $state('')
  const events = liveQuery(() => ({ type: 'events' }))
  const found = $derived(
    (events.value ?? []).filter(({ title }) => comparable(title).includes(comparable(sought.trim()))),
  )
</script>

<Dialog title="Events" width={40} height={36}>
  {#snippet tools()}
    <button type="button" class="slim" onclick={() => openEvent(null)}>Add an event</button>
  {/snippet}
  <input aria-label="Find an event" placeholder="Find an event" bind:value={sought} />
  <ul>
    {#each found.slice(0, MOST_SHOWN) as event (event.id)}
      <li>
        <button type="button" class={['item', { secret: event.hidden }]} onclick={() => openEvent(event)}>
          {#if event.hidden}<EyeOff /><span class="unseen">Hidden:</span>{/if}
          <span class="grow"><Words text={event.title} /></span>
          <span class={['small', event.stranded ? 'bad' : 'muted']}>
            {event.stranded ? 'Needs a day in this calendar' : dotted(event.rule, event.hour)}
          </span>
        </button>
      </li>
    {/each}
  </ul>
  {#if found.length > MOST_SHOWN}
    <p class="muted">Type part of a title to find the other {found.length - MOST_SHOWN}.</p>
  {:else if events.value && found.length === 0}
    <p class="muted">
      {sought
        ? 'No event has that in its title.'
        : 'Feasts, market days and plots go here. A skip tells you of each that it passes.'}
    </p>
  {/if}
</Dialog>
