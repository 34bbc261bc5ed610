<script lang="ts">
  import { listed, quoted } from '../../../core/words'
  import { host } from '../host.svelte'
  import type { DeskDraft } from './draft.svelte'

  /** Asks, before a cast is paid for, what becomes of the workings that its caster maintains. */
  const { draft }: { draft: Pick<DeskDraft, 'sorcerer' | 'concentration'> } = $props()

  const held = $derived(
    host.campaign.timers.filter(
      ({ sorcerer, hold, purpose }) => sorcerer === draft.sorcerer && hold === 'concentration' && purpose === 'working',
    ),
  )
  const titles = $derived(listed([...new Set(held.map(({ title }) => quoted(title)))]))
</script>

{#if held.length > 0}
  <div class="row small">
    <span class="grow clip" title={titles}>Concentrating on {titles}</span>
    <button class="slim" aria-pressed={draft.concentration === 'drop'} onclick={() => (draft.concentration = 'drop')}>
      Drop it
    </button>
    <button class="slim" aria-pressed={draft.concentration === 'both'} onclick={() => (draft.concentration = 'both')}>
      Allow both
    </button>
  </div>
{/if}

<style>
  .row {
    flex: none;
    gap: 0.3rem;
  }
  span {
    color: var(--spark);
  }
</style>
