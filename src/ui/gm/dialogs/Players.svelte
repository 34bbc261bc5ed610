<script lang="ts">
  import Display from '../../player/Display.svelte'
  import { named } from '../../widgets/options'
  import SelectField from '../../widgets/SelectField.svelte'
  import Toggle from '../../widgets/Toggle.svelte'
  import type { Actions } from '../games.svelte'
  import { attempt, host, live, request, send } from '../host.svelte'
  import Seats from '../seats/Seats.svelte'
  import Dialog from './Dialog.svelte'

  /** With `toSeats`, the focus starts there. */
  const { actions, toSeats = false }: { actions: Actions; toSeats?: boolean } = $props()

  const POOLS = { exact: 'Exactly', vague: 'In a word', none: 'Not at all' }

  const seen = live(() => request('playerView'))
  const { display, settings } = $derived(host.campaign)
  const { monitors, playerUrl } = $derived(host.app)
</script>

<Dialog title="Player display and seats" place="side">
  <div class="preview" role="img" aria-label="What the players see now">
    {#if seen.value}<div inert><Display view={seen.value} /></div>{/if}
  </div>
  <div class="row wrap snug">
    <Toggle label="Curtain" title="Cover it all (C)" bind:on={() => display.curtain, actions.curtain.run} />
    <Toggle
      label="Freeze"
      title="Hold it as it is while you go on"
      bind:on={() => display.frozen, actions.freeze.run}
    />
    <button type="button" onclick={() => send({ type: 'display.clear' })}>
      Clear {display.stakes ? 'stakes' : display.picture ? 'picture' : 'cast'}
    </button>
  </div>

  {#if monitors}
    {const { place, all } = $derived(monitors)}
    <button
      type="button"
      class="primary"
      data-first={toSeats ? null : ''}
      onclick={() => attempt('placePlayers', 'other')}
    >
      Show on the other monitor
    </button>
    <SelectField
      label="Or put it"
      options={['closed', 'window', ...all.map(({ id }) => id)] as const}
      name={(option) => {
        const monitor = all.find(({ id }) => id === option)
        if (monitor) return `Full screen on ${monitor.label}${monitor.holdsGm ? ' (this one)' : ''}`
        return option === 'closed' ? 'Away' : 'In a plain window, to share in a call'
      }}
      bind:value={() => place, (chosen) => attempt('placePlayers', chosen)}
    />
  {:else if playerUrl}
    <button
      type="button"
      class="primary"
      data-first={toSeats ? null : ''}
      onclick={() => window.open(playerUrl, '_blank', 'popup,noopener,width=960,height=540')}
    >
      Open it in a window
    </button>
    <p class="muted small">Drag the window to the players’ monitor, and double-click it for full screen.</p>
  {/if}

  <SelectField
    label="Players see their own pools"
    {...named(POOLS)}
    bind:value={() => settings.pools, (pools) => send({ type: 'campaign.set', pools })}
  />
  <Seats first={toSeats} />
</Dialog>

<style>
  .preview {
    flex: none;
    aspect-ratio: 16 / 9;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .preview div {
    height: 100%;
  }
</style>
