<script lang="ts">
  import Address from '../dialogs/Address.svelte'
  import Dialog from '../dialogs/Dialog.svelte'
  import { notify } from '../dialogs/notices.svelte'
  import { open, openLater } from '../dialogs/overlays.svelte'
  import { saveText } from '../export/copy-and-save'
  import { fetchLog } from '../export/logs'
  import { attempt } from '../host.svelte'
  import { playersCharacters, seats } from './seats'
  import Whisper from './Whisper.svelte'

  /** One code at a time, so that no phone takes a neighbor's seat. */
  let showing = $state<string>()
  const { origins, given } = $derived(seats())
  const people = $derived(
    playersCharacters().map(({ id, name }) => ({ id, name, seat: given.find(({ character }) => character === id) })),
  )
  const shownSeat = $derived(people.find(({ id }) => id === showing))

  async function showCode(character: string): Promise<void> {
    if ((await attempt('seat', 'give', character)).ok) showing = character
  }

  function print(ids: string[]): void {
    openLater(import('./Printing.svelte'), { ids })
  }

  async function saveLog(seat: string): Promise<void> {
    const request = { format: 'html', seat } as const
    const log = await fetchLog(request)
    if (!log.ok) return notify(log.error.message, 'refusal')
    const { fileName, mediaType, parts } = log.value
    const saved = await saveText(fileName, mediaType, parts.join(''), { request, asPdf: false })
    if (saved) notify(saved)
  }
</script>

<Dialog title="Seats" width={54}>
  <div class="halves">
    <ul>
      {#each people as { id, name, seat } (id)}
        <li class="row" aria-label={name}>
          <div class="grow">
            <p class="clip"><b>{name}</b></p>
            <p class={['small', seat?.connected ? 'good' : 'muted']}>
              {seat?.connected ? 'Connected' : seat ? 'Not connected' : 'No seat yet'}
            </p>
          </div>
          <button type="button" class="slim" disabled={!origins} onclick={() => showCode(id)}>Show code</button>
          <button type="button" class="slim" onclick={() => open(Whisper, { to: id })}>Whisper</button>
          <button type="button" class="slim" onclick={() => print([id])}>Sheet</button>
          <button type="button" class="slim" title="Save this player’s edition" onclick={() => saveLog(id)}>Log</button>
          <button type="button" class="slim" disabled={!seat} onclick={() => attempt('seat', 'revoke', id)}>
            Revoke
          </button>
        </li>
      {:else}
        <li class="muted">Each player’s character gets a seat here. Add one first.</li>
      {/each}
    </ul>
    <div class="stack code">
      {#if !origins}
        <p class="muted">Seats are served with the player display, while you share it.</p>
        <button type="button" class="primary" onclick={() => attempt('share', 'start')}>Share on this network</button>
      {:else if shownSeat?.seat}
        {const { name, seat } = $derived(shownSeat)}
        <h3>For {name}’s player only</h3>
        <Address urls={origins.map((origin) => origin + seat?.path)} label="Link to {name}’s seat" />
      {:else}
        <p class="muted">
          Show a player their code, and let their phone’s camera read it. The phone must be on this computer’s network.
        </p>
      {/if}
    </div>
  </div>
  {#snippet footer()}
    <button type="button" disabled={people.length === 0} onclick={() => print(people.map(({ id }) => id))}>
      Print every sheet
    </button>
  {/snippet}
</Dialog>

<style>
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 16rem;
    gap: 1.2rem;
  }
  li {
    gap: 0.3rem;
    padding-block: 0.4rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .code {
    --code: 16rem;
    min-height: 21rem;
  }
</style>
