<script lang="ts">
  import Download from '~icons/lucide/download'
  import MessageCircle from '~icons/lucide/message-circle'
  import Printer from '~icons/lucide/printer'
  import Unlink from '~icons/lucide/unlink'
  import { tick } from 'svelte'
  import { possessive } from '../../../core/words'
  import Address from '../dialogs/Address.svelte'
  import { notify } from '../dialogs/notices.svelte'
  import { openLater } from '../dialogs/overlays.svelte'
  import { saveText } from '../export/copy-and-save'
  import { fetchLog } from '../export/logs'
  import { attempt, host } from '../host.svelte'
  import { nameOf, playersCharacters, seats } from './seats'

  /** All that is shared on the network: each player's seat, and the display. */
  const { first }: { first: boolean } = $props()

  const TOOLS = [
    ['Whisper', 'Whisper', MessageCircle, (to: string) => openLater(import('./Whisper.svelte'), { to })],
    ['Sheet', 'Print their sheet', Printer, (id: string) => print([id])],
    ['Log', 'Save this player’s log', Download, saveLog],
    ['Revoke', 'Revoke the link', Unlink, (id: string) => attempt('seat', 'revoke', id)],
  ] as const

  const { origins, given } = $derived(seats())
  const { sharedUrls, monitors } = $derived(host.app)
  const party = $derived(playersCharacters())
  /** One code at a time, so that no phone reads the wrong one: a character's, or else the display's. */
  let showing = $state<string>()
  const shown = $derived(given.find(({ character }) => character === showing))
  let code = $state<HTMLElement>()

  async function showCode(character?: string): Promise<void> {
    if (!(await (character ? attempt('seat', 'give', character) : attempt('share', 'start'))).ok) return
    showing = character
    await tick()
    code?.scrollIntoView({ block: 'nearest' })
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

<h3>On players’ phones, or a television</h3>
{#if !sharedUrls}
  <button type="button" data-first={first || null} onclick={() => showCode()}>Share on this network</button>
  <p class="muted small">Whoever has a link can watch the display, or take that one seat.</p>
{/if}
<ul>
  {#each party as { id, name } (id)}
    {const seat = $derived(given.find(({ character }) => character === id))}
    <li class="row" aria-label={name}>
      <div class="grow">
        <p class="clip"><b>{name}</b></p>
        {#if seat}
          <p class={['small clip', seat.connected ? 'good' : 'muted']}>
            {seat.connected ? 'Connected' : 'Not connected'}
          </p>
        {/if}
      </div>
      <button
        type="button"
        class="slim"
        disabled={!origins}
        data-first={first || null}
        aria-pressed={seat && seat === shown}
        onclick={() => showCode(id)}
      >
        Show code
      </button>
      {#each TOOLS as [label, title, Icon, run] (label)}
        <button
          type="button"
          class="quiet"
          aria-label={label}
          {title}
          disabled={label === 'Revoke' && !seat}
          onclick={() => run(id)}
        >
          <Icon />
        </button>
      {/each}
    </li>
  {/each}
</ul>
{#if party.length > 0}
  <button type="button" class="slim" onclick={() => print(party.map(({ id }) => id))}>Print every sheet</button>
{/if}
<div class="stack" bind:this={code}>
  {#if origins && shown}
    {const name = $derived(nameOf(shown.character))}
    <h3>For {possessive(name)} player only</h3>
    <Address urls={origins.map((origin) => origin + shown.path)} label="Link to {possessive(name)} seat" />
  {:else if sharedUrls}
    <h3>The display, for anyone to watch</h3>
    <Address urls={sharedUrls} label="Link to the player display" />
  {/if}
</div>
{#if sharedUrls}
  <div class="row">
    <button type="button" onclick={() => attempt('share', 'stop')}>Stop sharing</button>
    {#if shown}
      <button type="button" onclick={() => (showing = undefined)}>The display’s code</button>
    {:else}
      <button type="button" title="The old link stops working" onclick={() => attempt('share', 'renew')}>
        Renew the link
      </button>
    {/if}
  </div>
  <p class="muted small">
    This file is shared again whenever you open it on this computer, until you stop.
    {monitors
      ? 'The computer stays awake meanwhile, unless you close its lid.'
      : 'Keep this tab in sight, or the computer may sleep.'}
  </p>
{/if}

<style>
  li {
    gap: 0.1rem;
    min-height: 2.5rem;
  }
</style>
